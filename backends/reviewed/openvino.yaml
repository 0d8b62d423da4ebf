# The classes are model-labelled. docs/reports.md has the keys.
framework: OpenVINO
roles: {openvino-onnx: ONNX runtime}
place: 10
backends: [openvino, openvino-onnx]
faults:
  - title: A crop past the end of its axis corrupts the heap
    kind: bug
    versions: 2026.5.1
    cases: [pad/overcrop/constant]
  - title: A fill that is an input is ignored
    kind: bug
    versions: 2026.5.1
    cases: [fed_fill=true]
    verdicts: [wrong]
  - title: 64-bit cells are narrowed to 32 bits
    kind: documented
    versions: 2026.5.1
    cases: [dtype=int64|uint64|float64]
    source: its CPU device page lists no i64 or f64
    link: https://github.com/openvinotoolkit/openvino/issues/24072
  - title: A fill of -0.0 becomes 0.0
    kind: pedantic
    versions: 2026.5.1
    cases: [fill=negative-zero]
  - title: A 32-bit integer fill past 2^24 is rounded, and the largest overflows
    kind: bug
    versions: 2026.5.1
    cases: [dtype=int32|uint32;fill=beyond-float32]
  - title: A quantised average counts its padding as a stored 0, not as the zero point
    kind: bug
    versions: 2026.5.1
    cases: [operator=quantised;steps=avg_pool;count_padding=true]
  - title: A SAME ConvTranspose whose stride is longer than its kernel is too short
    kind: bug
    versions: 2026.5.1
    cases: [implicit/same-long-stride operator=conv_transpose]
    backends: [openvino-onnx]
  - title: In ceil mode, an average counts the cells by which its last window passes the padding
    kind: bug
    versions: 2026.5.1
    cases: [operator=avg_pool;ceil_mode=true;count_padding=true]
    backends: [openvino-onnx]
  - title: A width that is computed from a shape throws when it is negative
    kind: bug
    versions: 2026.5.1
    cases: [operator=computed_pad;crop=true]
    verdicts: [refused]
    message: isCompatible

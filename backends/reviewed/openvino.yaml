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
  - title: Widths whose sum overflows crash, or are accepted
    kind: bug
    versions: 2026.5.1
    cases: [overflow]
  - title: A fill that is an input, or is computed from one, is taken as zero
    kind: bug
    versions: 2026.5.1
    cases: [fed_fill=true, fill_as=minimum|maximum]
    verdicts: [wrong]
  - title: The maximum of cells that are all minus infinity is the lowest finite number, and its index is 0
    kind: bug
    versions: 2026.5.1
    cases: [implicit/max-infinity, operator=max_pool_indices;data=minus-infinity]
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
  - title: In ceil mode, MaxPool keeps a last window that starts in the padding, which opset 22 drops
    kind: bug
    versions: 2026.5.1
    cases: [implicit/ceil-last-window operator=max_pool]
    backends: [openvino-onnx]
  - title: With an output_shape and SAME_UPPER, ConvTranspose cuts the odd cell at the start, and not at the end
    kind: bug
    versions: 2026.5.1
    cases: [operator=conv_transpose_to;padding=same]
    backends: [openvino-onnx]
    row: implicit/output-shape
  - title: Resize ignores antialias
    kind: bug
    versions: 2026.5.1
    cases: [operator=resize;antialias=true]
    backends: [openvino-onnx]
  - title: Resize ignores exclude_outside
    kind: bug
    versions: 2026.5.1
    cases: [operator=resize;exclude_outside=true]
    backends: [openvino-onnx]
  - title: A QLinearConv of int8 rounds its odd weights to even ones
    kind: documented
    versions: 2026.5.1
    cases: [operator=qlinear_conv;dtype=int8]
    backends: [openvino-onnx]
    setting: an x86 CPU without VNNI
    source: oneDNN, which runs it, halves the weights there so that sums do not saturate ("Nuances of int8 Computations")
  - title: A width that is computed from a shape throws when it is negative
    kind: bug
    versions: 2026.5.1
    cases: [operator=computed_pad;crop=true]
    verdicts: [refused]
    message: isCompatible

# The classes are model-labelled. docs/reports.md has the keys.
framework: onnxsim
role: ONNX optimiser
place: 21
backends: [onnxsim]
faults:
  - title: A pad is merged into a ceil-mode average, which then loses its last window
    kind: bug
    versions: 0.8.1
    cases: [operator=chain;ceil_mode=true]
    setting: opset 22 or later, which drops a window that starts in the padding
  - title: A Pad whose axes are out of order is merged into a window as if they were in order
    kind: bug
    versions: 0.8.1
    cases: ['spelling/fused:windows:spelling=all-axes-shuffled']
  - title: A stride of 0 crashes the simplifier
    kind: bug
    versions: 0.8.1
    cases: [implicit/reject]
    verdicts: [crash]
  - title: A pad is merged into a pool whose kernel it fills, and ONNX Runtime no longer loads the model
    kind: documented
    versions: 0.8.1
    cases: [operator=chain|pad_graph]
    verdicts: [refused]
    message: pads[dim] < kernel
    source: ONNX's pools allow padding as wide as the kernel, so the limit is ONNX Runtime's
    link: https://github.com/microsoft/onnxruntime/issues/801

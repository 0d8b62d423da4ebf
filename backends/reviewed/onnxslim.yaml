# The classes are model-labelled. docs/reports.md has the keys.
framework: onnxslim
role: ONNX optimiser
place: 23
backends: [onnxslim]
faults:
  - title: A Pad whose axes are out of order is merged into a convolution as if they were in order
    kind: bug
    versions: 0.1.99
    cases: ['spelling/fused:windows:spelling=all-axes-shuffled']

# The classes are model-labelled. docs/reports.md has the keys.
framework: onnxslim
role: ONNX optimiser
place: 23
backends: [onnxslim]

# The classes are model-labelled. docs/reports.md has the keys.
framework: onnxsim
role: ONNX optimiser
place: 21
backends: [onnxsim]
faults:
  - title: A pad is merged into a ceil-mode average, which then loses its last window on ONNX Runtime
    kind: documented
    versions: 0.8.1
    cases: [operator=chain;ceil_mode=true]
    source: the merged model is right by its opset, 19, whose formula keeps that window; ONNX Runtime drops it, as opset 22 does
  - title: A pad is merged into a pool whose kernel it fills, and ONNX Runtime no longer loads the model
    kind: documented
    versions: 0.8.1
    cases: [operator=chain|pad_graph]
    verdicts: [refused]
    message: pads[dim] < kernel
    source: ONNX's pools allow padding as wide as the kernel, so the limit is ONNX Runtime's
    link: https://github.com/microsoft/onnxruntime/issues/801

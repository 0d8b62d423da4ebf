# The classes are model-labelled. docs/reports.md has the keys.
framework: ONNX Script
role: ONNX optimiser
place: 24
backends: [onnxscript-optimizer]
faults:
  - title: The optimiser leaves the dilation out when it turns SAME into widths
    kind: bug
    versions: 0.7.2
    cases: [dilated=true;padding=same|same_lower]
    link: https://github.com/microsoft/onnxscript/pull/3037

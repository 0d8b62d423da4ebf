# The classes are model-labelled. docs/reports.md has the keys.
framework: tract
role: ONNX runtime
place: 20
backends: [tract]
faults:
  - title: Cropped cells come back as the next convolution's padding
    kind: bug
    versions: 0.23.9
    cases: [operator=chain|pad_graph;crop=true]
    verdicts: [wrong]
  - title: Copying from an empty axis aborts the process, or gives zeros
    kind: bug
    versions: 0.23.9
    cases: [pad/reject/empty-axis]
  - title: A negative width aborts the process
    kind: bug
    versions: 0.23.9
    cases: [crop=true]
    verdicts: [crash]

# The classes are model-labelled. docs/reports.md has the keys.
framework: IREE
role: ONNX runtime
place: 18
backends: [iree]
faults:
  - title: Reflect beside a crop moves cells into other rows
    kind: bug
    versions: 3.14.0
    cases: [mode=reflect;crop=true]
    verdicts: [wrong]
  - title: GridSample reads outside the image for a point more than a cell past the border
    kind: bug
    versions: 3.14.0
    cases: [sampling/grid-zeros]
    verdicts: [wrong]
  - title: A SAME ConvTranspose whose stride is longer than its kernel is too short
    kind: bug
    versions: 3.14.0
    cases: [implicit/same-long-stride operator=conv_transpose]
    setting: the importer's first step, ONNX's own shape inference, which gives that short length too
  - title: The compiler hangs on wrap
    kind: bug
    versions: 3.14.0
    cases: [mode=wrap, operator=chain]
    verdicts: [timeout]
    link: https://github.com/iree-org/iree/issues/24585
  - title: At ranks 7 and 8, the compiler hangs on some edge and reflect pads of an axis before the last three
    kind: bug
    versions: 3.14.0
    cases: [mode=edge|reflect;rank=7..8;last_axes=4..]
    verdicts: [timeout]
  - title: An edge pad by 65,536 cells takes longer to compile than the suite waits
    kind: documented
    versions: 3.14.0
    cases: [mode=edge;rank=1..6]
    verdicts: [timeout]
    source: IREE's and ONNX's documents leave the time to compile undefined
  - title: A negative width that is an input crashes
    kind: bug
    versions: 3.14.0
    cases: [operator=computed_pad;crop=true]
    verdicts: [crash]

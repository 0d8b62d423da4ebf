# The classes are model-labelled. docs/reports.md has the keys.
framework: MXNet
place: 25
backends: [mxnet, mxnet-np]
faults:
  - title: Widths whose output is too large to count are accepted, or crash
    kind: bug
    versions: 1.9.1
    cases: [overflow, "implicit/reject:overflow|overflow-of-three-axes|transposed-overflow"]
  - title: np.pad accepts a list of widths that is longer than the rank
    kind: bug
    versions: 1.9.1
    cases: [lists]
    backends: [mxnet-np]
  - title: Negative widths are not refused, and their gradient is wrong
    kind: documented
    versions: 1.9.1
    cases: [check=gradient;crop=true]
    source: the docstrings of nd.pad and np.pad speak only of adding cells
  - title: At rank 5, reflect past the length of the axis reads and writes outside the tensor
    kind: bug
    versions: 1.9.1
    cases: [mode=reflect;wide=true;rank=5]
    backends: [mxnet]
  - title: The largest float64 fill, of either sign, loses its last digits
    kind: bug
    versions: 1.9.1
    cases: [operator=pad;dtype=float64;mode=constant]
    backends: [mxnet]
  - title: np.pad crashes, or makes up cells, when it copies from an empty axis
    kind: bug
    versions: 1.9.1
    cases: [pad/reject/empty-axis]
    backends: [mxnet-np]
  - title: np.pad ignores constant_values
    kind: bug
    versions: 1.9.1
    cases: [mode=constant, operator=chain;fill=default|other]
    backends: [mxnet-np]
  - title: np.pad does not refuse negative widths, and gives garbage beside a deep crop
    kind: documented
    versions: 1.9.1
    cases: [deep_crop=true]
    backends: [mxnet-np]
    source: its docstring speaks only of adding cells
  - title: The maximum of cells that are all minus infinity is the lowest finite number
    kind: bug
    versions: 1.9.1
    cases: [implicit/max-infinity]
    backends: [mxnet]
  - title: A resize to one cell takes the first cell, and not the centre
    kind: bug
    versions: 1.9.1
    cases: ["resize/*:*:input=to-one-cell"]
    backends: [mxnet]
  - title: im2col and col2im fail on one or three axes, which their documents allow
    kind: bug
    versions: 1.9.1
    cases: [operator=unfold|fold]
    verdicts: [refused]
    backends: [mxnet]
    message: Check failed
  - title: Deconvolution fails if its target_shape cuts any cell
    kind: bug
    versions: 1.9.1
    cases: [operator=conv_transpose_to]
    verdicts: [refused]
    backends: [mxnet]
    message: could not create a descriptor

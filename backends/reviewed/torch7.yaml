# The classes are model-labelled. docs/reports.md has the keys.
framework: Torch7
place: 27
backends: [torch7]
faults:
  - title: SpatialReflectionPadding reads and writes outside the tensor past the length of the axis
    kind: bug
    versions: nn, built from source
    cases: [mode=reflect;wide=true]
  - title: Cells of a half tensor are left unwritten
    kind: bug
    versions: nn, built from source
    cases: [dtype=float16]
  - title: An empty axis is dropped from the shape
    kind: bug
    versions: nn, built from source
    cases: [empty=true;invalid=false]
  - title: A request that has no answer is not refused
    kind: bug
    versions: nn, built from source
    cases: [invalid=true]
  - title: The maximum of cells that are all minus infinity is the lowest finite number
    kind: bug
    versions: nn, built from source
    cases: [implicit/max-infinity]

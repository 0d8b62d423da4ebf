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
    cases: [empty=true;invalid=false, pad/overcrop/copying empty=true]
  - title: A convolution does not refuse negative widths, and crops only the far side
    kind: documented
    versions: nn, built from source
    cases: [operator=conv;crop=true]
    source: the documents of SpatialConvolution speak only of adding zeros
  - title: A strided convolution gives one window where the kernel is longer than the input
    kind: bug
    versions: nn, built from source
    cases: [implicit/too-long operator=conv]
  - title: Cropping more than an axis has is not refused, and gives cells that were never written
    kind: bug
    versions: nn, built from source
    cases: [invalid=true;crop=true]
  - title: The maximum of cells that are all minus infinity is the lowest finite number
    kind: bug
    versions: nn, built from source
    cases: [implicit/max-infinity]
  - title: VolumetricDilatedMaxPooling leaves cells out of a window that starts in the padding
    kind: bug
    versions: nn, built from source
    cases: [operator=max_pool;rank=5;dilated=true]

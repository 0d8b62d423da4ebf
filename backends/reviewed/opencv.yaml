# The classes are model-labelled. docs/reports.md has the keys.
framework: OpenCV
roles: {opencv-dnn: ONNX runtime}
words: {constant: BORDER_CONSTANT, edge: BORDER_REPLICATE, reflect: BORDER_REFLECT_101, symmetric: BORDER_REFLECT, wrap: BORDER_WRAP}
place: 7
backends: [opencv, opencv-dnn]
faults:
  - title: copyMakeBorder and resize return float32 for bfloat16
    kind: documented
    versions: 5.1.0
    cases: [dtype=bfloat16]
    backends: [opencv]
    source: a comment in its Python bindings, which widen it on purpose because NumPy has no such dtype
  - title: copyMakeBorder returns int32 for an int64 image whose cells all fit in it
    kind: documented
    versions: 5.1.0
    cases: [dtype=int64]
    backends: [opencv]
    source: its Python bindings narrow int64 on purpose, and a maintainer declined to change that
    link: https://github.com/opencv/opencv/pull/26514
  - title: A cubic remap reads a wrong cell for a point far outside, in the modes that mirror or wrap
    kind: bug
    versions: 5.1.0
    cases: [operator=map_coordinates;interpolation=cubic;mode=reflect|symmetric|wrap]
    backends: [opencv]
  - title: A uint64 fill past 2^53 is rounded
    kind: documented
    versions: 5.1.0
    cases: [dtype=uint64;fill=beyond-float64]
    backends: [opencv]
    source: copyMakeBorder's value is a Scalar, which holds doubles
  - title: dnn pads with 127 for a negative int8 fill, and keeps only the low byte of a uint16 fill
    kind: bug
    versions: 5.1.0
    cases: [dtype=int8|uint16;fill=other]
    backends: [opencv-dnn]
  - title: dnn flushes a subnormal fill to zero
    kind: pedantic
    versions: 5.1.0
    cases: [fill=tiny]
    backends: [opencv-dnn]
  - title: dnn crashes, hangs or makes up cells when it copies from an empty axis
    kind: bug
    versions: 5.1.0
    cases: [pad/reject/empty-axis]
    backends: [opencv-dnn]
  - title: dnn returns an empty float16 tensor as float32
    kind: pedantic
    versions: 5.1.0
    cases: [dtype=float16;empty=true]
    backends: [opencv-dnn]
  - title: dnn accepts widths whose sum overflows, or crashes on them
    kind: bug
    versions: 5.1.0
    cases: [overflow, "implicit/reject:overflow|overflow-of-three-axes|transposed-overflow"]
    backends: [opencv-dnn]
  - title: dnn crashes on a stride of 0, and can corrupt the heap on a negative one
    kind: bug
    versions: 5.1.0
    cases: [implicit/reject]
    verdicts: [crash]
    backends: [opencv-dnn]
  - title: dnn's ConvTranspose accepts a dilation of less than 1
    kind: bug
    versions: 5.1.0
    cases: ['implicit/reject:transposed-dilation']
    verdicts: [wrong]
    backends: [opencv-dnn]
  - title: dnn's Pad accepts an axis that the input does not have
    kind: bug
    versions: 5.1.0
    cases: [lists/missing-axis]
    verdicts: [wrong]
    backends: [opencv-dnn]
  - title: In dnn, a strided pool gives one window where the kernel is longer than the input
    kind: bug
    versions: 5.1.0
    cases: [implicit/too-long operator=max_pool|avg_pool;strided=true]
    verdicts: [wrong]
    backends: [opencv-dnn]
  - title: In dnn, a pool hangs where the kernel is two cells or more longer than the input
    kind: bug
    versions: 5.1.0
    cases: [implicit/too-long]
    verdicts: [timeout]
    backends: [opencv-dnn]
  - title: In dnn, the maximum of cells that are all minus infinity can be the lowest finite number
    kind: bug
    versions: 5.1.0
    cases: [implicit/max-infinity]
    backends: [opencv-dnn]
  - title: dnn's Resize ignores exclude_outside when it antialiases
    kind: bug
    versions: 5.1.0
    cases: [operator=resize;antialias=true;exclude_outside=true]
    backends: [opencv-dnn]
  - title: dnn's Resize ignores its scale where the lengths stay the same
    kind: bug
    versions: 5.1.0
    cases: [resize/scales coordinates=half_pixel_symmetric]
    backends: [opencv-dnn]
  - title: In dnn, a quantised MaxPool ignores its dilation
    kind: bug
    versions: 5.1.0
    cases: [operator=quantised;steps=max_pool;dilated=true]
    backends: [opencv-dnn]
    row: quantised/pool
  - title: dnn's MaxPool works out its indices as if SAME put no padding at the start
    kind: bug
    versions: 5.1.0
    cases: [operator=max_pool_indices;padding=same|same_lower]
    backends: [opencv-dnn]
  - title: dnn's ConvTranspose leaves output_padding out when it works out its padding from an output_shape
    kind: bug
    versions: 5.1.0
    cases: [operator=conv_transpose_to;output_padding=true]
    backends: [opencv-dnn]
  - title: dnn's linear GridSample in border mode gives wrong cells for a point past the largest int32
    kind: bug
    versions: 5.1.0
    cases: ['sampling/grid-combined:very-far']
    backends: [opencv-dnn]
    row: sampling/grid-border

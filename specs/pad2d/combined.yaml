format: 1
id: pad2d/combined
says: "A layer stays right where conditions meet: every mode, both layouts, fills, crops, dtypes, shapes and gradients."
variants:
  crop-first: The cropped cells are removed, and what is left is padded.
  pad-first: The whole axis is padded, and then cropped.
examples:
  - name: image-batch-shape
    pad2d: {mode: reflect, padding: 3}
    shape: [16, 3, 224, 224]
    expect_shape: [16, 3, 230, 230]
  - name: fill
    pad2d: {padding: [1, 0, 0, 1], value: -2.5}
    rank: 4
    input: [[1, 2]]
    expect: [[-2.5, 1, 2], [-2.5, -2.5, -2.5]]
  - name: float64
    dtype: float64
    <<: &sides
      pad2d: {padding: [1, 2, 3, 0]}
      rank: 4
      input: [[1, 2]]
      expect: [[0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 1, 2, 0, 0]]
      quick: false
  - {name: int32, dtype: int32, <<: *sides}
  - {name: int64, dtype: int64, <<: *sides}
sweeps:
  - name: modes-and-formats
    for:
      mode: &modes [constant, reflect, symmetric, edge, wrap]
      format: &formats [NCHW, NHWC]
      check: [forward, gradient, second-gradient, shape]
      widths:
        one: {padding: 2}
        narrow: {padding: [3, 1, 0, 2]}
        full: {padding: [2, 3, 1, 2]}
        wide: {padding: [9, 4, 5, 13]}
        crop: {padding: [-1, -2, 2, 1]}
    check: $check
    pad2d: {mode: $mode, padding: $padding, data_format: $format}
    shape: [2, 3, 4, 5]
    quick:
      - format=NHWC;check=forward;widths=full;mode=reflect|symmetric|edge|wrap
      - format=NCHW;check=forward;widths=full;mode=symmetric|wrap
      - format=NHWC;check=gradient;widths=full;mode=constant|reflect
      - format=NHWC;check=shape;widths=narrow;mode=constant
  - name: crops
    for:
      mode: [constant, reflect, edge]
      format: *formats
      check: [forward, gradient]
      padding: [-1, [-1, 0, 0, 0], [0, 0, 0, -2], [-2, 3, 1, 0], [2, -1, -1, 2], [1, 0, 3, -2]]
    check: $check
    pad2d: {mode: $mode, padding: $padding, data_format: $format}
    shape: [2, 4, 5, 4]
    quick: ["mode=constant;format=NCHW;padding=[2,-1,-1,2]"]
  - name: fills
    for:
      dtype: [int32, int64, uint8, float16, float32, float64]
      fill: [7, max]
      format: *formats
      form: [tuple, tensor]
    pad2d: {padding: [1, 2, 0, 1], value: $fill, data_format: $format, given_as: $form}
    dtype: $dtype
    shape: [1, 2, 3, 4]
    quick: [dtype=int64;fill=max;format=NHWC;form=tensor]
  - name: anything
    for:
      mode: *modes
      format: *formats
      form: [list, tuple, tensor]
      dtype: [int32, int64, uint8, float16, float32, float64]
      shape: [[1, 3, 3, 3], [2, 3, 4, 5], [1, 17, 9, 16], [0, 3, 4, 3]]
      padding: [[1, 2, 0, 1], [2, 0, 1, 2], [0, 0, 2, 1]]
    sample: 150
    pad2d: {mode: $mode, padding: $padding, data_format: $format, given_as: $form}
    dtype: $dtype
    data: precise
    shape: $shape
    quick: 3
  - name: layouts
    for: {mode: *modes, format: *formats, layout: [contiguous, strided, permuted, fortran]}
    pad2d: {mode: $mode, padding: [2, 1, 0, 2], data_format: $format}
    layout: $layout
    shape: [2, 3, 4, 5]
    quick: [mode=constant;format=NCHW;layout=permuted]
  - name: unknown
    for: {mode: *modes, format: *formats, shape: [[null, 3, 4, 5], [2, null, 4, null], [2, 3, null, 5]]}
    check: shape
    pad2d: {mode: $mode, padding: [2, 1, 0, 2], data_format: $format}
    shape: $shape
    quick: 0
  - name: dtypes
    for:
      dtype: [bool, int8, int16, int32, int64, uint8, float16, bfloat16, float32, float64, complex64]
      data: [plain, precise, limits]
    pad2d: {padding: [1, 2, 0, 1]}
    dtype: $dtype
    data: $data
    shape: [1, 2, 3, 4]
    quick: [data=precise;dtype=int32|int64|float16|float64]

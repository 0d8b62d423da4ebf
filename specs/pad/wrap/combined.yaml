format: 1
id: pad/wrap/combined
says: >-
  Wrap stays right where conditions meet: other dtypes, ranks, layouts and sizes, crops, unknown dimensions and
  earlier calls, forward and backward.
variants:
  crop-first: The cropped cells are removed, and what is left is padded.
  pad-first: The whole axis is padded, and then cropped.
examples:
  - name: float64-gradient
    pad: {mode: wrap, pads: [[2, 1]]}
    dtype: float64
    rank: 4
    input: [1, 2, 3]
    upstream: [1, 2, 1000000000001, 8, 16, 32]
    gradient: [1000000000033, 9, 18]
sweeps:
  - name: dtypes
    for:
      dtype: &dtypes
        [bool, int8, int16, int32, int64, uint8, uint16, uint32, uint64, float16, bfloat16, float32, float64, complex64,
         complex128, string]
      data: [plain, negative, precise, limits, non-finite, subnormal]
    pad: {mode: wrap, pads: [..., [2, 1], [2, 3]]}
    dtype: $dtype
    data: $data
    shape: [1, 2, 3, 4]
    quick:
      - data=precise;dtype=bool|int8|int16|int32|int64|uint8|uint64|float16|bfloat16|float64|complex128|string
      - data=non-finite;dtype=float32
  - name: dtypes-and-ranks
    for:
      dtype: *dtypes
      rank: &ranks
        1: {shape: [4], narrow: [[2, 1]]}
        2: {shape: [3, 4], narrow: [[1, 2], [3, 0]]}
        3: {shape: [2, 3, 4], narrow: [[1, 0], [0, 2], [2, 1]]}
        4: {shape: [2, 3, 2, 4], narrow: [[0, 1], [2, 0], [1, 0], [1, 2]]}
        5: {shape: [2, 1, 2, 3, 4], narrow: [..., [0, 1], [2, 0], [1, 2]]}
        6: {shape: [2, 1, 2, 1, 3, 3], narrow: [[1, 0], ..., [0, 2], [2, 1]]}
        7: {shape: [2, 2, 1, 2, 1, 1, 3], narrow: [[0, 0], [0, 1], ..., [1, 2]]}
        8: {shape: [2, 1, 1, 2, 1, 1, 2, 3], narrow: [[0, 1], ..., [1, 0], [2, 1]]}
    pad: {mode: wrap, pads: $narrow}
    dtype: $dtype
    data: precise
    shape: $shape
    quick: 1
  - name: layouts
    for:
      layout: [contiguous, strided, sliced, reversed, permuted, fortran, read-only]
      check: [forward, gradient]
      axes: {last-two: {pads: [..., [1, 2], [3, 1]]}, first: {pads: [[1, 0], ...]}, none: {pads: [...]}}
    check: $check
    pad: {mode: wrap, pads: $pads}
    layout: $layout
    shape: [2, 3, 4, 5]
    quick: [check=forward;axes=last-two;layout=strided|reversed|permuted|fortran|read-only]
  - name: gradients
    for:
      dtype: [float16, bfloat16, float32, float64, complex64]
      rank: *ranks
      widths: {narrow: {pads: $narrow}, wide: {pads: [..., [5, 9]]}}
    check: gradient
    pad: {mode: wrap, pads: $pads}
    dtype: $dtype
    shape: $shape
    quick: [dtype=float32;widths=narrow;rank=1|5, dtype=float16;widths=narrow;rank=4]
  - name: wide-gradients
    for: {n: 1..4, before: [0, 1, n, 2n, 4n+1], after: [0, n, n+1, 2n-1, 4n+2]}
    check: gradient
    pad: {mode: wrap, pads: [..., [$before, $after]]}
    shape: [1, 2, 2, $n]
    quick: [n=3;before=6;after=14]
  - name: crop-gradients
    for: {height: [[0, 0], [-1, 2], [1, -2]], before: [-2, -1, 0, 2, 4], after: [-2, -1, 0, 1, 3]}
    check: gradient
    pad: {mode: wrap, pads: [..., $height, [$before, $after]]}
    shape: [1, 2, 4, 5]
    quick: ["height=[1,-2];before=-2;after=3"]
  - name: second-gradients
    for: {widths: [[0, 0], [2, 1], [0, 3], [5, 9], [-1, 2], [1, -2]], top: 0..1}
    check: second-gradient
    pad: {mode: wrap, pads: [..., [$top, 2], $widths]}
    shape: [1, 2, 3, 4]
    quick: ["top=1;widths=[2,1]"]
  - name: long-axes
    for:
      n: [255, 256, 257, 65537]
      along:
        batch: {shape: [n, 1, 1, 2], pads: [..., [1, 0]]}
        channel: {shape: [1, n, 1, 2], pads: [..., [0, 1]]}
        height: {shape: [1, 1, n, 1], pads: [..., [1, 2], [0, 0]]}
        width: {shape: [1, 1, 1, n], pads: [..., [2, 3]]}
      check: [forward, gradient]
    check: $check
    pad: {mode: wrap, pads: $pads}
    shape: $shape
    quick: [n=65537;along=batch;check=forward, n=65537;along=width|channel;check=gradient]
  - name: long-widths
    for: {n: [256, 257, 65535, 65536, 65537]}
    pad: {mode: wrap, pads: [..., [2, $n-1]]}
    shape: [1, 1, 1, $n]
    quick: [n=65537]
  - name: empty
    for: {shape: [[0, 2, 3, 4], [2, 0, 3, 4], [2, 3, 0, 4]], widths: [[0, 0], [2, 1]], check: [forward, gradient]}
    check: $check
    pad: {mode: wrap, pads: [..., $widths]}
    shape: $shape
    quick: ["shape=[0,2,3,4];widths=[2,1];check=forward"]
  - name: shapes
    for:
      shape: [[2, 3, 4, 5], [null, 3, 4, 5], [2, 3, null, 5], [null, null, 4, null], [4, null], [null, 2, 3, 4, 5]]
      widths: [[0, 0], [3, 1], [-1, 2], [-1, -2]]
    check: shape
    pad: {mode: wrap, pads: [..., [1, 2], $widths]}
    shape: $shape
    quick: ["shape=[2,3,null,5];widths=[-1,2]"]
  - name: free
    for:
      shape: [[null, 2, 4, 5], [1, 2, null, 5], [1, 2, 4, null], [null, null, null, null]]
      widths: [[2, 1], [0, 3], [-1, 1], [4, 7]]
    check: free
    pad: {mode: wrap, pads: [..., [1, 2], $widths]}
    shape: $shape
    sizes: [5, 4, 7]
    quick: ["shape=[1,2,4,null];widths=[2,1]"]
  - name: after
    says: A call that differs in one thing comes first, to catch a plan or a buffer that is kept under too short a key.
    for:
      check: [forward, gradient]
      earlier:
        mode: {change: {pad: {mode: reflect}}}
        fill: {change: {pad: {mode: constant, value: 4}}}
        sides: {change: {pad: {pads: [..., [2, 1], [1, 3]]}}}
        shape: {change: {shape: [1, 2, 7, 4]}}
        dtype: {change: {dtype: float64}}
    check: $check
    pad: {mode: wrap, pads: [..., [1, 2], [3, 1]]}
    shape: [1, 2, 4, 7]
    after: $change
    quick: [check=forward;earlier=shape]
  - name: negative-length
    for: {widths: [[-4, 0], [0, -4], [-2, -2], [-5, 1]]}
    pad: {mode: wrap, pads: [..., [1, 1], $widths]}
    shape: [1, 2, 2, 3]
    reject: true
    control: {pad: {pads: [..., [1, 1], [-1, -1]]}}
    quick: 0
  - name: anything
    for:
      dtype: *dtypes
      rank: *ranks
      layout: [contiguous, strided, sliced, reversed, permuted, fortran]
      data: [plain, precise, limits, zeros]
      widths:
        narrow: {pads: $narrow}
        wide: {pads: [..., [9, 4]]}
        crop-first-axis: {pads: [[-1, 1], ...]}
        crop-last-axis: {pads: [..., [2, -1]]}
    sample: 80
    pad: {mode: wrap, pads: $pads}
    dtype: $dtype
    data: $data
    layout: $layout
    shape: $shape
    quick: 1

format: 1
id: interior_pad/combined
says: "Interior padding stays right where conditions meet: empty axes, ranks, dtypes, sizes, shapes and gradients."
examples:
  - name: empty-axis
    says: An empty axis has no neighbours, so it gets only the widths.
    interior_pad: {pads: [[1, 2]], interior: [2], value: 9}
    input: []
    expect: [9, 9, 9]
  - name: gradient
    interior_pad: {pads: [[1, -1]], interior: [1], value: 9}
    input: [1, 2, 3]
    upstream: [1, 2, 4, 8, 16]
    gradient: [2, 8, 0]
    fill_gradient: 21
sweeps:
  - name: checks
    for:
      check: [gradient, second-gradient, fill-gradient, shape]
      n: [0, 1, 4]
      gap: 0..2
      widths: [[0, 0], [2, 1]]
    check: $check
    interior_pad: {pads: [..., [1, 0], $widths], interior: [..., 1, $gap], value: -7}
    shape: [1, 2, 3, $n]
    quick: ["n=4;gap=2;widths=[2,1];check=gradient|shape", "n=0;gap=2;widths=[2,1];check=shape"]
  - name: crop-gradients
    for: {gap: 0..2, before: -2..1, after: -1..1}
    check: gradient
    interior_pad: {pads: [..., [$before, $after]], interior: [..., $gap]}
    shape: [1, 2, 2, 4]
    quick: [gap=2;before=-2;after=1]
  - name: dtypes-and-ranks
    for:
      dtype: [bool, int8, int32, int64, uint8, uint64, float16, bfloat16, float32, float64, complex64]
      shape: [[3, 2], [2, 2, 3], [2, 1, 2, 1, 3], [2, 1, 1, 2, 1, 1, 1, 3]]
      fill: [0, max]
    interior_pad: {pads: [[0, 1], ..., [2, 0]], interior: [2, ..., 1], value: $fill}
    dtype: $dtype
    data: precise
    shape: $shape
    quick: ["dtype=int64;shape=[2,1,2,1,3];fill=max"]
  - name: unknown
    for: {shape: [[null, 3], [2, null], [null, null]], gap: 0..2}
    check: shape
    interior_pad: {pads: [[1, 0], [2, 1]], interior: [1, $gap]}
    shape: $shape
    quick: ["shape=[null,3];gap=2"]
  - name: long
    for: {size: {many-cells: {n: 32769, gap: 1}, some-cells: {n: 257, gap: 2}, long-gaps: {n: 3, gap: 256}}}
    interior_pad: {pads: [[1, 2]], interior: [$gap], value: -7}
    shape: [$n]
    quick: [size=many-cells]
  - name: layouts
    for: {layout: [contiguous, strided, reversed, permuted, fortran, read-only]}
    interior_pad: {pads: [..., [1, 2]], interior: [1, 0, 2], value: -7}
    layout: $layout
    shape: [2, 3, 4]
    quick: 0
  - name: negative-length
    for: {widths: [[-6, 0], [-3, -3], [1, -7]]}
    interior_pad: {pads: [$widths], interior: [1]}
    shape: [3]
    reject: true
    control: {shape: [5]}
    quick: ["widths=[-3,-3]"]
  - name: anything
    for:
      n: &lengths [1, 2, 3, 17, 257]
      gap: 0..3
      widths: &widths
        equal: {h: [1, 1], w: [2, 2]}
        same-pair: {h: [1, 2], w: [1, 2]}
        before: {h: [2, 0], w: [3, 0]}
        after: {h: [0, 1], w: [0, 3]}
        wide: {h: [1, 2], w: [2n+7, 2]}
        mixed: {h: [-1, 2], w: [3, 1]}
      form: &forms
        1: {shape: [n], pads: [$w], interior: [gap]}
        2: {shape: [n, 3], pads: [$w, $h], interior: [gap, 0]}
        3: {shape: [2, 3, n], pads: [$h, $h, $w], interior: [1, 0, gap]}
        4: {shape: [2, 3, n, 2], pads: [..., $h, $w, [0, 0]], interior: [0, 1, gap, 0]}
        6: {shape: [2, 1, 1, 1, 3, n], pads: [..., $h, $w], interior: [1, ..., gap]}
      dtype:
        [bool, int8, int16, int32, int64, uint8, uint16, uint32, uint64, float16, bfloat16, float32, float64, complex64,
         complex128]
      fill: [1, min]
    sample: 80
    interior_pad: {pads: $pads, interior: $interior, value: $fill}
    dtype: $dtype
    data: precise
    shape: $shape
    quick:
      - dtype=uint8;fill=1;form=3;gap=2;n=1;widths=mixed
  - name: any-gradient
    for:
      n: *lengths
      gap: 0..3
      widths: *widths
      form: *forms
      dtype: [float16, float32, float64]
      check: [gradient, second-gradient, fill-gradient]
    sample: 30
    check: $check
    interior_pad: {pads: $pads, interior: $interior, value: -7}
    dtype: $dtype
    shape: $shape
    quick:
      - check=second-gradient;dtype=float64;form=4;gap=2;n=2;widths=same-pair
  - name: any-values
    for:
      n: *lengths
      gap: 0..3
      widths: *widths
      form: *forms
      dtype: [float16, float32, float64]
      data: [plain, negative, non-finite]
      fill: [0, 0.1, nan, -inf]
      check: [forward, gradient]
    sample: 24
    check: $check
    interior_pad: {pads: $pads, interior: $interior, value: $fill}
    dtype: $dtype
    data: $data
    shape: $shape
    quick:
      - check=forward;data=negative;dtype=float16;fill=-inf;form=6;gap=3;n=17;widths=before
  - name: any-free
    for: {shape: [[null, 3], [2, null], [null, null]], gap: 0..2}
    check: free
    interior_pad: {pads: [[1, 0], [2, 1]], interior: [1, $gap], value: -7}
    shape: $shape
    sizes: [3, 1, 17]
    quick: 0

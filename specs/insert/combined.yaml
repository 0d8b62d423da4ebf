format: 1
id: insert/combined
says: "Insert stays right where conditions meet: other dtypes, fills, ranks, sizes, layouts and kinds of check."
examples:
  - name: into-an-empty-axis
    insert: {axis: 0, count: 2, side: after, value: -7}
    input: []
    expect: [-7, -7]
sweeps:
  - name: dtypes
    for:
      dtype: [bool, int8, int32, int64, uint8, uint64, float16, bfloat16, float32, float64, complex64]
      fill: [0, max]
      side: &sides [before, after]
    insert: {axis: 1, count: 2, side: $side, offset: 1, value: $fill}
    dtype: $dtype
    data: precise
    shape: [2, 3]
    quick: [dtype=int64|float64;fill=max;side=before]
  - name: ranks-and-checks
    for:
      shape: [[3, 4], [2, 3, 1, 2, 2], [2, 3, 1, 2, 1, 2, 1, 2], [0, 3], [2, 257]]
      check: [forward, gradient, second-gradient, fill-gradient, shape]
      side: *sides
    check: $check
    insert: {axis: 1, count: 3, side: $side, offset: 1, value: -7}
    shape: $shape
    quick: ["shape=[2,3,1,2,2];side=after;check=second-gradient|fill-gradient"]
  - name: unknown
    for: {shape: [[null, 3, 4], [2, null, 4], [2, 3, null]], axis: 0..1, sample_rank: [null, 2]}
    check: shape
    insert: {axis: $axis, count: 3, side: after, sample_rank: $sample_rank}
    shape: $shape
    quick: ["shape=[null,3,4];axis=0;sample_rank=2"]
  - name: long
    for: {n: [256, 65537], check: [forward, gradient], side: *sides}
    check: $check
    insert: {axis: 0, count: 257, side: $side, offset: $n-1, value: -7}
    shape: [$n]
    quick: [n=65537;check=forward;side=before]
  - name: layouts
    for: {layout: [contiguous, strided, reversed, permuted, fortran, read-only], axis: 0..1, of: 2..3}
    insert: {axis: $axis, count: 2, side: before, offset: 1, value: -7, sample_rank: $of}
    layout: $layout
    shape: [2, 3, 4]
    quick: [layout=permuted;axis=0;of=2]
  - name: anything
    for:
      n: &lengths [1, 2, 3, 17, 257]
      count: [1, 2, 9]
      side: *sides
      offset: [0, 1, n]
      form: &forms
        1: {shape: [n], axis: 0, of: null}
        2: {shape: [3, n], axis: 1, of: 2}
        2-batched: {shape: [3, n], axis: 0, of: 1}
        3: {shape: [n, 2, 3], axis: 0, of: null}
        4-batched: {shape: [2, 2, n, 3], axis: 1, of: 3}
        6: {shape: [2, n, 1, 2, 1, 2], axis: 1, of: null}
      dtype:
        [bool, int8, int16, int32, int64, uint8, uint16, uint32, uint64, float16, bfloat16, float32, float64, complex64,
         complex128]
      fill: [1, min]
    sample: 80
    insert: {axis: $axis, count: $count, side: $side, offset: $offset, value: $fill, sample_rank: $of}
    dtype: $dtype
    data: precise
    shape: $shape
    quick: 0
  - name: any-gradient
    for: {n: *lengths, side: *sides, offset: [0, 1, n], form: *forms, dtype: [float16, float32, float64]}
    sample: 20
    check: gradient
    insert: {axis: $axis, count: 2, side: $side, offset: $offset, sample_rank: $of}
    dtype: $dtype
    shape: $shape
    quick: 0
  - name: any-values
    for:
      n: *lengths
      side: *sides
      offset: [0, 1, n]
      form: *forms
      dtype: [float16, float32, float64]
      data: [plain, negative, non-finite]
      fill: [0, 0.1, nan, -inf]
      check: [forward, gradient]
    sample: 24
    check: $check
    insert: {axis: $axis, count: 2, side: $side, offset: $offset, value: $fill, sample_rank: $of}
    dtype: $dtype
    data: $data
    shape: $shape
    quick: 0
  - name: any-free
    for: {shape: [[null], [null, 3], [2, null, 3]], side: *sides, offset: 0..1}
    check: free
    insert: {axis: 0, count: 2, side: $side, offset: $offset, value: -7}
    shape: $shape
    sizes: [3, 1, 17]
    quick: 0
  - name: strings
    for: {side: *sides}
    insert: {axis: 1, count: 2, side: $side, offset: 1, value: pad}
    dtype: string
    shape: [2, 3]
    quick: 0

format: 1
id: centre-crop/combined
says: A centred crop or pad is right in every dtype, at free sizes, in its shape and in its gradient.
examples:
  - name: one-graph-crops-and-pads
    check: free
    center_crop_pad: {lengths: [3], axes: [2]}
    shape: [1, 1, null, 1]
    inputs: [[[[[1], [2]]]], [[[[1], [2], [3], [4], [5], [6]]]]]
    expect: [[[[[1], [2], [0]]]], [[[[2], [3], [4]]]]]
sweeps:
  - name: dtypes
    for: {dtype: [bool, int8, uint8, int16, int32, int64, float16, bfloat16, float64], lengths: [[2, 7], [7, 2]]}
    center_crop_pad: {lengths: $lengths, axes: [1, 2]}
    dtype: $dtype
    data: precise
    shape: [2, 4, 5, 3]
    quick: ["dtype=uint8;lengths=[2,7]"]
  - name: checks
    for: {check: [shape, gradient], rows: [1, 4, 7], columns: [2, 8]}
    check: $check
    center_crop_pad: {lengths: [$rows, $columns], axes: [1, 2]}
    shape: [2, 4, 5, 3]
    quick: 0
  - name: free
    for: {rows: [3, 4], columns: [4, 5]}
    check: free
    center_crop_pad: {lengths: [$rows, $columns], axes: [1, 2]}
    shape: [1, null, null, 2]
    sizes: [[2, 7], [7, 2], [4, 4], [1, 8]]
    quick: 0
  - name: long-rows
    for: {n: [16, 33, 128], more: [-9, -1, 1, 17]}
    center_crop_pad: {lengths: [3, $n+more], axes: [1, 2]}
    shape: [1, 2, $n, 1]
    quick: 0
  - name: empty
    for:
      empty: {input: {shape: [1, 0, 3, 2], rows: 2}, output: {shape: [1, 2, 3, 2], rows: 0}, batch: {shape: [0, 2, 3, 2], rows: 3}}
    center_crop_pad: {lengths: [$rows, 4], axes: [1, 2]}
    shape: $shape
    quick: 0

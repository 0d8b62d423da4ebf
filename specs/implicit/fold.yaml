format: 1
id: implicit/fold
says: Folding adds each column to the cells of its window, and drops what falls on the padding.
values:
  # Along one axis, `fit` windows of k taps fit in n cells. The output has two channels.
  windows:
    plain: {k: 3, s: 1, d: 1, n: count+6-before-after, fit: count+4}
    tiled: {k: 2, s: 2, d: 1, n: 2count+4-before-after, fit: count+2}
    strided: {k: 3, s: 2, d: 1, n: 2count+4-before-after, fit: count+1}
    gaps: {k: 2, s: 3, d: 1, n: 3count+2-before-after, fit: count+1}
    dilated: {k: 2, s: 1, d: 2, n: count+4-before-after, fit: count+2}
  forms:
    NCW: {kernel: [k], stride: [s], dilation: [d], padding: [[before, after]], sizes: [n], rows: 2k, columns: fit}
    NCHW:
      {kernel: [k, 2], stride: [s, 2], dilation: [d, 1], padding: [[before, after], [1, 1]], sizes: [n, 4], rows: 4k,
       columns: 3fit}
    NCHW-last:
      {kernel: [3, k], stride: [1, s], dilation: [1, d], padding: [[1, 1], [before, after]], sizes: [2, n], rows: 6k,
       columns: 2fit}
    NCDHW:
      {kernel: [2, k, 1], stride: [1, s, 2], dilation: [1, d, 1], padding: [[0, 0], [before, after], [0, 0]],
       sizes: [3, n, 3], rows: 4k, columns: 4fit}
examples:
  - name: padded
    fold: {kernel: [1, 2], padding: [[0, 0], [1, 1]], output_shape: [1, 3]}
    input: [[[1, 2, 3, 4], [10, 20, 30, 40]]]
    expect: [[[[12, 23, 34]]]]
sweeps:
  - name: windows
    for: {count: [2, 5, 17], before: 0..2, after: 0..2, window: $windows, form: $forms}
    sample: 120
    fold: {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, output_shape: $sizes}
    shape: [2, $rows, $columns]
    quick: 1
  - name: equal-sides
    for: {count: [4, 33, 65], before: 0..1, after: [before], window: $windows, form: $forms}
    sample: 40
    fold: {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, output_shape: $sizes}
    shape: [2, $rows, $columns]
    quick: 1
  - name: dtypes
    for: {dtype: [float16, bfloat16, float64]}
    fold: {kernel: [2, 3], padding: [[1, 1], [1, 1]], output_shape: [3, 4]}
    shape: [1, 12, 16]
    dtype: $dtype
    quick: 0
  - name: gradient
    for: {count: [3], before: 0..1, after: [before], window: $windows, form: $forms}
    sample: 15
    fold: {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, output_shape: $sizes}
    shape: [2, $rows, $columns]
    check: gradient
    quick: 0
  - name: wrong-input
    for: {shape: [[1, 6, 15], [1, 6, 17], [1, 7, 16]]}
    fold: {kernel: [2, 3], padding: [[1, 1], [1, 1]], output_shape: [3, 4]}
    shape: $shape
    reject: true
    control: {shape: [1, 6, 16]}
    quick: 0

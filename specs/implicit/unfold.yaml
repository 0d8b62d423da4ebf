format: 1
id: implicit/unfold
says: Unfolding copies each window into a column, with zeros for its padding.
include: ../tiles.inc
examples:
  - name: padded
    unfold: {kernel: [1, 2], padding: [[0, 0], [1, 1]]}
    input: [[[[1, 2, 3]]]]
    expect: [[[0, 1, 2, 3], [1, 2, 3, 0]]]
sweeps:
  - name: windows
    for: {n: [4, 7], k: 2..3, s: 1..2, d: 1..2, p: [1], o: [0], c: [2], side: $sides, form: $usual_forms, rule: $rules}
    sample: 70
    unfold: {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding}
    shape: $shape
    quick: 1
  - name: sizes
    for: {n: [5, 8, 17, 33, 64], axis: $long_axes, window: $convs}
    sample: 35
    unfold: {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding}
    shape: [$b, $c, $h, $w]
    quick: 1
  - name: dtypes
    for: {rows: [2], cols: [3], window: $usual_convs, dtype: [float16, bfloat16, float64]}
    sample: 10
    unfold: {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding}
    shape: [1, 2, $h, $w]
    dtype: $dtype
    data: precise
    quick: 0
  - name: layouts
    for: {layout: [strided, sliced, permuted]}
    unfold: {kernel: [2, 3], padding: [[1, 1], [1, 1]]}
    shape: [2, 2, 3, 4]
    layout: $layout
    quick: 0
  - name: gradient
    for:
      n: [4, 7]
      k: 2..3
      s: 1..2
      d: 1..2
      p: [1]
      o: [0]
      c: [2]
      side: $sides
      form: $usual_forms
      rule: {explicit: {padding: $pairs}, valid: {padding: valid}}
    sample: 20
    unfold: {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding}
    shape: $shape
    check: gradient
    quick: 0

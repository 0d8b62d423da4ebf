format: 1
id: implicit/output-shape
says: A transposed convolution that is told its output's size cuts what is over, or takes it as output padding.
values:
  steps: {one: {s: 1, whole: n+k-1}, two: {s: 2, whole: 2n+k-2}, three: {s: 3, whole: 3n+k-3}}
  split_ranks:
    NCW: {format: NCHW, shape: [2, 2, n], kernel: [k], stride: [s], sizes: [whole-cut]}
    NCHW: {format: NCHW, shape: [1, 2, 3, n], kernel: [3, k], stride: [2, s], sizes: [6, whole-cut]}
    NHWC: {format: NHWC, shape: [1, n, 3, 2], kernel: [k, 2], stride: [s, 1], sizes: [whole-cut, 4]}
    NCDHW: {format: NCHW, shape: [1, 2, n, 2, 3], kernel: [k, 2, 3], stride: [s, 2, 1], sizes: [whole-cut, 4, 3]}
examples:
  - name: odd-cell-before
    conv_transpose_to: {kernel: [3], stride: [2], padding: same_lower, output_shape: [4]}   # whole: 1 2 13 20 30
    input: [[[1, 10]]]
    expect: [[[2, 13, 20, 30]]]
  - name: picks-output-padding
    conv_transpose_to: {kernel: [3], stride: [2], padding: [[1, 1]], output_shape: [4]}
    input: [[[1, 10]]]
    expect: [[[2, 13, 20, 30]]]
sweeps:
  - name: split
    for: {n: [2, 5], k: 3..4, step: $steps, cut: 0..3, padding: [same, same_lower], rank: $split_ranks}
    sample: 110
    conv_transpose_to:
      {kernel: $kernel, stride: $stride, padding: $padding, output_shape: $sizes, channels: 2, data_format: $format}
    shape: $shape
    tolerance: 1.0e-4
    quick: 1
  - name: dilated
    for: {cut: 0..3, padding: [same, same_lower], more: 0..1}
    conv_transpose_to:
      {kernel: [3], stride: [2], dilation: [2], padding: $padding, output_padding: [$more],
       output_shape: [$11+more-cut]}
    shape: [1, 1, 4]
    quick: 0
  - name: picked
    for: {n: [2, 5], k: 3..4, step: $steps, p: 0..1, more: 0..s-1, g: 1..2}
    sample: 50
    conv_transpose_to:
      {kernel: [3, $k], stride: [2, $s], padding: [[1, 1], [$p, $p]], output_shape: [6, $whole-2p+more], channels: 2,
       groups: $g}
    shape: [2, 2, 3, $n]
    tolerance: 1.0e-4
    quick: 1
  - name: gradients
    for: {padding: [same, same_lower, [[1, 1], [1, 1]]], check: [gradient, weight-gradient]}
    conv_transpose_to: {kernel: [3, 3], stride: [2, 2], padding: $padding, output_shape: [6, 7], channels: 2}
    shape: [2, 2, 3, 4]
    check: $check
    quick: 0
  - name: out-of-reach
    for: {size: [4, 7, 20]}
    conv_transpose_to: {kernel: [3, 3], stride: [2, 2], padding: [[1, 1], [1, 1]], output_shape: [6, $size]}
    shape: [1, 1, 3, 3]
    reject: true
    control: {conv_transpose_to: {output_shape: [6, 6]}}
    quick: 0

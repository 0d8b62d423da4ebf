format: 1
id: implicit/conv-explicit
says: A convolution adds the zeros that it is given for each side, and none when it is VALID.
examples:
  - name: valid
    conv: {kernel: [2], stride: [2]}   # weights [1, 2]
    input: [[[1, 2, 3, 4, 5]]]
    expect: [[[5, 11]]]
  - name: one-each-side
    conv: {kernel: [1, 2], padding: [[0, 0], [1, 1]]}
    input: [[[[1, 2, 3]]]]
    expect: [[[[2, 5, 8, 3]]]]
sweeps:
  - name: one-axis
    for: {n: [1, 4], k: 1..3, s: 1..2, d: 1..2, padding: [valid, [[1, 1]], [[3, 3]], [[2, 0]], [[0, 1]]]}
    conv: {kernel: [$k], stride: [$s], dilation: [$d], padding: $padding, channels: 2}
    shape: [2, 2, $n]
    quick: 3
  - name: two-axes
    for:
      kernel: [[2, 3], [3, 1]]
      padding: [valid, [[1, 1], [2, 2]], [[0, 0], [1, 1]], [[0, 1], [3, 2]]]
      step:
        plain: {stride: [1, 1], dilation: [1, 1]}
        strided: {stride: [2, 3], dilation: [1, 1]}
        dilated: {stride: [1, 1], dilation: [2, 1]}
      layout:
        NCHW: {format: NCHW, shape: [2, 2, 5, 6]}
        NHWC: {format: NHWC, shape: [2, 5, 6, 2]}
    conv: {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, channels: 2, data_format: $format}
    shape: $shape
    quick: 3

format: 1
id: implicit/transposed-same
says: SAME cuts a transposed convolution's output to n * stride cells, and an odd cell comes off the end.
examples:
  - name: odd-cell-off-the-end
    conv_transpose: {kernel: [3], stride: [2], padding: same}   # weights [1, 2, 3]
    input: [[[1, 10]]]
    expect: [[[1, 2, 13, 20]]]
sweeps:
  - name: one-axis
    for: {n: 2..4, k: 1..5, s: 1..k, d: 1..2}
    conv_transpose: {kernel: [$k], stride: [$s], dilation: [$d], padding: same, channels: 2}
    shape: [2, 2, $n]
    quick: [n=3;k=5;s=2;d=1, n=4;k=4;s=1;d=1, n=3;k=3;s=1;d=2, n=2;k=4;s=3;d=2]
  - name: two-axes
    for:
      kernel: [[2, 3], [3, 4], [5, 2]]
      stride: [[1, 1], [2, 2], [2, 1]]
      layout:
        NCHW: {format: NCHW, shape: [2, 2, 3, 4]}
        NHWC: {format: NHWC, shape: [2, 3, 4, 2]}
    conv_transpose: {kernel: $kernel, stride: $stride, padding: same, channels: 2, data_format: $format}
    shape: $shape

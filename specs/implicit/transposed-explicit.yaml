format: 1
id: implicit/transposed-explicit
says: A transposed convolution's padding is cut from its output, and nothing is when it is VALID.
variants:
  ends-with-kernel: With a stride longer than the kernel, VALID gives (n - 1) * stride + kernel cells.
  ends-with-stride: With a stride longer than the kernel, zeros follow, up to n * stride cells.
examples:
  - name: valid
    conv_transpose: {kernel: [3], stride: [2]}   # weights [1, 2, 3]
    input: [[[1, 10]]]
    expect: [[[1, 2, 13, 20, 30]]]
  - name: one-each-side
    conv_transpose: {kernel: [3], stride: [2], padding: [[1, 1]]}
    input: [[[1, 10]]]
    expect: [[[2, 13, 20]]]
  - name: stride-three
    conv_transpose: {kernel: [2], stride: [3]}   # weights [1, 2]
    input: [[[1, 10]]]
    expect: {ends-with-kernel: [[[1, 2, 0, 10, 20]]], ends-with-stride: [[[1, 2, 0, 10, 20, 0]]]}
sweeps:
  - name: one-axis
    for: {n: [1, 4], k: 2..4, s: 1..2, d: 1..2, padding: [valid, [[1, 1]], [[2, 2]], [[2, 0]], [[0, 1]]]}
    conv_transpose: {kernel: [$k], stride: [$s], dilation: [$d], padding: $padding, channels: 2}
    shape: [2, 2, $n]
    quick: 3
  - name: two-axes
    for:
      padding: [valid, [[1, 1], [2, 2]], [[0, 1], [2, 0]]]
      step:
        plain: {stride: [1, 1], dilation: [1, 1]}
        strided: {stride: [2, 3], dilation: [1, 1]}
        dilated: {stride: [1, 1], dilation: [2, 1]}
    conv_transpose: {kernel: [2, 3], stride: $stride, dilation: $dilation, padding: $padding, channels: 2}
    shape: [2, 2, 3, 4]
  - name: long-strides
    for:
      n: [1, 3]
      k: 1..3
      s: k+1..k+3
      axes:
        one: {kernel: [k], stride: [s], shape: [2, 2, n]}
        two: {kernel: [k, 3], stride: [s, 2], shape: [2, 2, n, 2]}
    conv_transpose: {kernel: $kernel, stride: $stride, channels: 2}
    shape: $shape

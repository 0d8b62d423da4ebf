format: 1
id: implicit/transposed-long-stride
says: With a stride longer than its kernel, a VALID transposed convolution ends with its last kernel or its last stride.
variants:
  ends-with-kernel: The output has (n - 1) * stride + kernel cells.
  ends-with-stride: Zeros follow, up to n * stride cells.
examples:
  - name: stride-three
    conv_transpose: {kernel: [2], stride: [3]}   # weights [1, 2]
    input: [[[1, 10]]]
    expect: {ends-with-kernel: [[[1, 2, 0, 10, 20]]], ends-with-stride: [[[1, 2, 0, 10, 20, 0]]]}
sweeps:
  - name: lengths
    for:
      n: [1, 3]
      k: 1..3
      s: k+1..k+3
      axes:
        one: {kernel: [k], stride: [s], shape: [2, 2, n]}
        two: {kernel: [k, 3], stride: [s, 2], shape: [2, 2, n, 2]}
    conv_transpose: {kernel: $kernel, stride: $stride, channels: 2}
    shape: $shape

format: 1
id: implicit/same-lower
says: SAME_LOWER is SAME with the odd cell before, in convolutions and pools alike.
examples:
  - name: odd-cell-before
    conv: {kernel: [2], padding: same_lower}   # weights [1, 2]
    input: [[[1, 2, 3]]]
    expect: [[[2, 5, 8]]]
sweeps:
  - name: conv
    for: &windows
      n: [1, 4, 5]
      k: 2..4
      s: 1..2
      axes:
        one: {kernel: [k], stride: [s], dilation: [1], shape: [2, 2, n]}
        dilated: {kernel: [k], stride: [s], dilation: [3], shape: [2, 2, n]}
        two: {kernel: [k, 2], stride: [s, 1], dilation: [1, 1], shape: [2, 2, n, 3]}
    conv: {kernel: $kernel, stride: $stride, dilation: $dilation, padding: same_lower, channels: 2}
    shape: $shape
    quick: [n=4;k=3;s=2;axes=two, n=5;k=2;s=1;axes=dilated]
  - name: transposed
    for: *windows
    conv_transpose: {kernel: $kernel, stride: $stride, dilation: $dilation, padding: same_lower, channels: 2}
    shape: $shape
    quick: [n=4;k=3;s=2;axes=two, n=5;k=4;s=1;axes=one]
  - name: max-pool
    for: &pools
      n: [1, 4, 5]
      k: 2..4
      s: 1..2
      axes:
        one: {kernel: [k], stride: [s], shape: [2, 2, n]}
        two: {kernel: [k, 2], stride: [s, 1], shape: [2, 2, n, 3]}
    max_pool: {kernel: $kernel, stride: $stride, padding: same_lower}
    shape: $shape
    data: negative
    quick: [n=4;k=3;s=2;axes=two]
  - name: avg-pool
    for: *pools
    avg_pool: {kernel: $kernel, stride: $stride, padding: same_lower}
    shape: $shape
    tolerance: 1.0e-5
    quick: [n=4;k=3;s=2;axes=two]

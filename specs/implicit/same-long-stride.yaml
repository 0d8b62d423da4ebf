format: 1
id: implicit/same-long-stride
says: When the stride is longer than the kernel, SAME may need no padding at all.
examples:
  - name: no-cell-is-skipped
    conv: {kernel: [1], stride: [3], padding: same}   # weights [1]
    input: [[[1, 2, 3, 4, 5, 6]]]
    expect: [[[1, 4]]]
sweeps:
  - name: conv
    for: &windows
      k: 1..2
      s: k+1..k+3
      n: [s+1, 2s]
      axes:
        one: {kernel: [k], stride: [s], shape: [2, 2, n]}
        two: {kernel: [k, k], stride: [s, s], shape: [2, 2, n, 2s-1]}
    conv: {kernel: $kernel, stride: $stride, padding: same, channels: 2}
    shape: $shape
    quick: [k=1;s=4;n=8;axes=two]
  - name: transposed
    for: *windows
    conv_transpose: {kernel: $kernel, stride: $stride, padding: same, channels: 2}
    shape: $shape
    quick: [k=1;s=3;n=4;axes=one]
  - name: max-pool
    for: *windows
    max_pool: {kernel: $kernel, stride: $stride, padding: same}
    shape: $shape
    data: negative
    quick: [k=2;s=5;n=10;axes=two]
  - name: avg-pool
    for: *windows
    avg_pool: {kernel: $kernel, stride: $stride, padding: same}
    shape: $shape
    quick: [k=2;s=5;n=10;axes=one]

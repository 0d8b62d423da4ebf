format: 1
id: implicit/same-long-stride
says: When the stride is longer than the kernel, SAME can come to fewer than no cells, and still gives the same length.
variants:
  all-after: The first window starts at the first cell. A transposed convolution ends with zeros.
  split-odd-after: The negative width is split between the two ends, and an odd cell goes after.
  split-odd-before: The negative width is split between the two ends, and an odd cell goes before.
examples:
  - name: three-cells-over
    conv: {kernel: [1], stride: [4], padding: same}   # weights [1]
    input: [[[1, 2, 3, 4, 5, 6, 7, 8]]]
    expect: {all-after: [[[1, 5]]], split-odd-after: [[[2, 6]]], split-odd-before: [[[3, 7]]]}
sweeps:
  - name: conv
    for: &windows
      k: 1..2
      s: k+1..k+4
      n: [s+1, 2s]
      axes:
        one: {kernel: [k], stride: [s], shape: [2, 2, n]}
        two: {kernel: [k, k], stride: [s, s], shape: [2, 2, n, 2s-1]}
    conv: {kernel: $kernel, stride: $stride, padding: same, channels: 2}
    shape: $shape
    quick: [k=1;s=5;n=10;axes=two]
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

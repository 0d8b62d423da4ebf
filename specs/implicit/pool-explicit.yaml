format: 1
id: implicit/pool-explicit
says: A pool takes the padding that it is given, or none when VALID. It never wins a maximum, nor counts in an average.
examples:
  - name: padding-never-wins
    max_pool: {kernel: [2], padding: [[1, 1]]}
    input: [[[-3, -1, -2]]]
    expect: [[[-3, -1, -1, -2]]]
  - name: padding-is-not-counted
    avg_pool: {kernel: [2], padding: [[1, 1]]}
    input: [[[2, 4, 8]]]
    expect: [[[2, 3, 6, 8]]]
sweeps:
  - name: max
    for: &windows
      n: [2, 5]
      s: 1..2
      d: 1..2
      window:
        valid: {kernel: [2], padding: valid, stride: [s], dilation: [d], shape: [2, 2, n]}
        one: {kernel: [3], padding: [[1, 1]], stride: [s], dilation: [d], shape: [2, 2, n]}
        two: {kernel: [4], padding: [[2, 2]], stride: [s], dilation: [d], shape: [2, 2, n]}
        before: {kernel: [3], padding: [[2, 0]], stride: [s], dilation: [d], shape: [2, 2, n]}
        after: {kernel: [2], padding: [[0, 1]], stride: [s], dilation: [d], shape: [2, 2, n]}
        valid-2d: {kernel: [2, 3], padding: valid, stride: [s, 2], dilation: [d, 1], shape: [2, 2, n, 6]}
        even-2d: {kernel: [3, 4], padding: [[1, 1], [2, 2]], stride: [s, 2], dilation: [d, 1], shape: [2, 2, n, 6]}
        uneven-2d: {kernel: [3, 4], padding: [[0, 1], [3, 2]], stride: [s, 1], dilation: [d, 1], shape: [2, 2, n, 6]}
    max_pool: {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding}
    shape: $shape
    data: negative
    quick: &quick
      - n=5;s=2;d=1;window=valid-2d
      - n=5;s=2;d=1;window=even-2d
      - n=2;s=1;d=1;window=uneven-2d
      - n=5;s=1;d=2;window=one
  - name: average
    for: *windows
    avg_pool: {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding}
    shape: $shape
    tolerance: 1.0e-5
    quick: *quick

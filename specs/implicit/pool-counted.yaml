format: 1
id: implicit/pool-counted
says: Asked to count its padding, an average pool divides every window by its full size.
examples:
  - name: zeros-count
    avg_pool: {kernel: [2], padding: [[1, 1]], count_padding: true}
    input: [[[2, 4, 8]]]
    expect: [[[1, 3, 6, 4]]]
sweeps:
  - name: windows
    for:
      n: [1, 4, 5]
      s: 1..2
      window:
        one: {kernel: [3], padding: [[1, 1]], stride: [s], shape: [2, 2, n]}
        two: {kernel: [4], padding: [[2, 2]], stride: [s], shape: [2, 2, n]}
        before: {kernel: [3], padding: [[2, 0]], stride: [s], shape: [2, 2, n]}
        same: {kernel: [4], padding: same, stride: [s], shape: [2, 2, n]}
        same-lower: {kernel: [4], padding: same_lower, stride: [s], shape: [2, 2, n]}
        even-2d: {kernel: [3, 4], padding: [[1, 1], [2, 2]], stride: [s, 2], shape: [2, 2, n, 5]}
        uneven-2d: {kernel: [2, 4], padding: [[0, 1], [3, 2]], stride: [s, 1], shape: [2, 2, n, 5]}
        same-2d: {kernel: [2, 3], padding: same, stride: [s, 2], shape: [2, 2, n, 6]}
    avg_pool: {kernel: $kernel, stride: $stride, padding: $padding, count_padding: true}
    shape: $shape
    tolerance: 1.0e-5
    quick: [n=5;s=2;window=even-2d, n=4;s=1;window=uneven-2d, n=5;s=2;window=same]

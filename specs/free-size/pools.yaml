format: 1
id: free-size/pools
says: A pool that is built once for free sizes finds its last window, and what that divides by, anew for each size.
variants:
  overhang-not-counted: The input and the padding count, and the cells beyond them do not.
  overhang-counted: Every window is divided by the size of the kernel.
examples:
  - name: odd-then-even
    check: free
    avg_pool: {kernel: [3], stride: [2], padding: [[1, 1]], ceil_mode: true, count_padding: true}
    shape: [1, 1, null]
    inputs: [[[[3, 6, 9]]], [[[3, 6, 9, 12]]]]
    expect:
      overhang-not-counted: [[[[3, 5]]], [[[3, 9, 6]]]]
      overhang-counted: [[[[3, 5]]], [[[3, 9, 4]]]]
    tolerance: 1.0e-5
sweeps:
  - name: averages
    for:
      counted: [true, false]
      window:
        padded: {k: 3, p: 1}
        unpadded: {k: 3, p: 0}
        even: {k: 2, p: 0}
      order: {odd-first: {sizes: [[7, 7], [6, 6], [5, 8]]}, even-first: {sizes: [[6, 6], [7, 7], [8, 5]]}}
    check: free
    avg_pool: {kernel: [$k, $k], stride: [2, 2], padding: [[$p, $p], [$p, $p]], ceil_mode: true, count_padding: $counted}
    shape: [1, 2, null, null]
    sizes: $sizes
    tolerance: 1.0e-5
    quick: [counted=true;window=padded;order=odd-first]

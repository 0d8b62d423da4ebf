# Written by `python -m tools.crossing`, which only ever appends. A released case must stay as it is.
format: 1
id: crossed/max_pool/combined
says: Each pair of edge values of `max_pool` meets in some case.
sweeps:
  - name: free-1
    quick: false
    max_pool: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    sizes: $sizes
    for:
      case:
        1: {op: {kernel: [3], padding: [[1, 0]], stride: [3], dilation: [7], data_format: NHWC, ceil_mode: true}, check: free, data: negative, dtype: float16, shape: [null, 17, 1], sizes: [1, 2, 4]}
        2: {op: {kernel: [2, 4], padding: same_lower, stride: [1, 4]}, check: inferred, data: negative, dtype: float16, shape: [1, 7, 2, null], sizes: [1]}
        3: {op: {kernel: [1, 3], padding: [[0, 0], [1, 1]], stride: [2, 3], dilation: [3, 2], ceil_mode: true}, check: inferred, data: plain, dtype: float64, shape: [2, null, 1, 17], sizes: [17]}
        4: {op: {kernel: [2, 4], padding: same, stride: [2, 4], dilation: [1, 2]}, check: free, data: plain, dtype: float64, shape: [1, 7, null, 2], sizes: [1, 2, 4]}
        5: {op: {kernel: [2, 2, 2], padding: [[1, 0], [-2, -2], [0, 1]], stride: [3, 1, 1]}, check: free, data: plain, dtype: float32, shape: [2, null, 1, 7, 7], sizes: [1, 2, 4]}
        6: {op: {kernel: [2, 2, 2], padding: [[1, 0], [-2, -2], [0, 1]], stride: [3, 1, 1]}, check: inferred, data: plain, dtype: float32, shape: [5, 1, 1, 7, null], sizes: [32]}
        7: {op: {kernel: [3], padding: same_lower, stride: [2], dilation: [5], data_format: NHWC}, check: inferred, data: plain, dtype: float64, shape: [null, 9, 2], sizes: [1]}
        8: {op: {kernel: [1, 4], padding: same, stride: [3, 1]}, check: inferred, data: plain, dtype: float32, shape: [2, 2, null, 63], sizes: [4]}
        9: {op: {kernel: [3, 4], padding: [[1, 1], [1, 1]], stride: [1, 3], data_format: NHWC, ceil_mode: true}, check: free, data: plain, dtype: float32, shape: [2, null, 2, 17], sizes: [2, 3, 5]}
        10: {op: {kernel: [1, 1, 1], padding: causal, stride: [3, 3, 3], dilation: [3, 3, 5], data_format: NHWC}, check: free, data: plain, dtype: float32, shape: [1, 9, 9, null, 1], sizes: [4, 5, 7]}
        11: {op: {kernel: [7]}, check: inferred, data: plain, dtype: float32, shape: [2, null, 33], sizes: [4]}
        12: {op: {kernel: [3], ceil_mode: true}, check: free, data: plain, dtype: float32, shape: [1, null, 31], sizes: [2, 3, 5]}
        13: {op: {kernel: [1, 3], padding: causal, stride: [2, 2], dilation: [3, 2]}, check: inferred, data: plain, dtype: float32, shape: [2, null, 1, 7], sizes: [1]}
        14: {op: {kernel: [3], padding: same_lower, stride: [2], dilation: [5], data_format: NHWC}, check: free, data: plain, dtype: float32, shape: [null, 5, 16], sizes: [1, 2, 4]}
        15: {op: {kernel: [1, 3], padding: [[0, 0], [0, 0]], stride: [2, 2], dilation: [3, 2]}, check: free, data: plain, dtype: float32, shape: [null, 1, 1, 33], sizes: [2, 3, 5]}
  - name: laid-out-1
    quick: false
    max_pool: $op
    check: $check
    data: $data
    dtype: $dtype
    layout: $layout
    shape: $shape
    for:
      case:
        1: {op: {kernel: [1, 3], padding: [[0, 0], [-2, 0]], stride: [3, 7], dilation: [4, 3]}, check: forward, data: plain, dtype: float64, layout: fortran, shape: [5, 1, 1, 127]}
        2: {op: {kernel: [5], padding: [[2, 1]], stride: [3], dilation: [3], data_format: NHWC, ceil_mode: true}, check: forward, data: plain, dtype: bfloat16, layout: reversed, shape: [2, 17, 1]}
        3: {op: {kernel: [1, 3], padding: [[0, 0], [-2, 0]], stride: [2, 2], dilation: [4, 2]}, check: gradient, data: plain, dtype: bfloat16, layout: sliced, shape: [2, 1, 1, 33]}
        4: {op: {kernel: [7, 2], padding: same, data_format: NHWC}, check: forward, data: plain, dtype: float32, layout: fortran, shape: [2, 9, 17, 2]}
        5: {op: {kernel: [7, 2], padding: causal, stride: [3, 1], dilation: [5, 1], data_format: NHWC}, check: gradient, data: plain, dtype: float64, layout: permuted, shape: [2, 7, 2, 32]}
        6: {op: {kernel: [3], padding: same_lower, stride: [2], dilation: [5], data_format: NHWC}, check: forward, data: plain, dtype: float32, layout: fortran, shape: [1, 5, 2]}
  - name: plain-1
    quick: false
    max_pool: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    for:
      case:
        1: {op: {kernel: [3], padding: [[2, 1]], stride: [3], dilation: [7], data_format: NHWC, ceil_mode: true}, check: shape, data: plain, dtype: float64, shape: [8, 17, 1]}
        2: {op: {kernel: [2, 4], padding: causal}, check: shape, data: plain, dtype: float16, shape: [1, 7, 5, 31]}
        3: {op: {kernel: [1, 5], padding: [[0, 0], [0, -2]], stride: [2, 2], dilation: [3, 2]}, check: shape, data: plain, dtype: bfloat16, shape: [2, 9, 1, 17]}
        4: {op: {kernel: [3], stride: [3]}, check: shape, data: plain, dtype: float32, shape: [1, null, 65]}
        5: {op: {kernel: [1, 3], padding: [[0, 0], [-1, 0]], stride: [2, 2], dilation: [3, 2]}, check: forward, data: plain, dtype: float32, shape: [2, 7, 1, 8]}
        6: {op: {kernel: [3, 1], padding: [[0, 0], [-1, 0]], stride: [3, 1], dilation: [2, 1], data_format: NHWC}, check: forward, data: plain, dtype: float32, shape: [2, 5, 2, 1]}
        7: {op: {kernel: [1, 1], padding: [[0, 0], [0, 0]], stride: [1, 3], dilation: [5, 3], ceil_mode: true}, check: forward, data: negative, dtype: float32, shape: [3, 7, 1, 31]}
        8: {op: {kernel: [2, 3], padding: causal, stride: [2, 4], dilation: [1, 7], data_format: NHWC}, check: forward, data: negative, dtype: float32, shape: [3, 1, 1, 31]}
        9: {op: {kernel: [7, 2], padding: causal, stride: [7, 3], dilation: [5, 1], data_format: NHWC}, check: forward, data: plain, dtype: float32, shape: [2, 7, 2, 65]}
        10: {op: {kernel: [4, 3, 4], padding: same_lower, stride: [3, 3, 3], dilation: [2, 3, 5], data_format: NHWC}, check: forward, data: plain, dtype: float32, shape: [4, 2, 9, 15, 1]}
        11: {op: {kernel: [4, 1], padding: causal, stride: [1, 3], dilation: [1, 2]}, check: forward, data: plain, dtype: float32, shape: [3, 1, 7, 16]}
        12: {op: {kernel: [3], padding: [[0, 1]], stride: [3], dilation: [7], data_format: NHWC, ceil_mode: true}, check: forward, data: plain, dtype: float32, shape: [3, 17, 63]}
        13: {op: {kernel: [2, 1], padding: same, stride: [2, 1], dilation: [2, 5]}, check: forward, data: plain, dtype: float32, shape: [1, 15, 2, 9]}
        14: {op: {kernel: [4, 3], padding: same, stride: [3, 2], dilation: [1, 2]}, check: forward, data: plain, dtype: float32, shape: [5, 7, 1, 33]}
        15: {op: {kernel: [7], padding: causal, dilation: [3], data_format: NHWC}, check: forward, data: plain, dtype: float32, shape: [1, 17, 17]}
        16: {op: {kernel: [7, 2], padding: causal, stride: [3, 1], dilation: [5, 1], data_format: NHWC}, check: forward, data: plain, dtype: float32, shape: [2, 2, 1, 15]}
        17: {op: {kernel: [2, 1, 2], padding: causal, stride: [3, 1, 1], dilation: [1, 5, 1]}, check: forward, data: plain, dtype: float32, shape: [2, 17, 1, 1, 2]}
        18: {op: {kernel: [3], padding: same, dilation: [2], data_format: NHWC}, check: forward, data: plain, dtype: float32, shape: [2, 2, 63]}
        19: {op: {kernel: [1, 3], padding: same_lower, stride: [2, 2], dilation: [3, 2]}, check: forward, data: plain, dtype: float32, shape: [2, 1, 15, 33]}
        20: {op: {kernel: [2, 2, 2], padding: [[1, 0], [2, 1], [0, 1]], stride: [3, 1, 1], dilation: [1, 3, 1], ceil_mode: true}, check: forward, data: plain, dtype: float32, shape: [2, 15, 1, 9, 15]}
        21: {op: {kernel: [1, 3], padding: same_lower, stride: [2, 2], dilation: [7, 7]}, check: forward, data: plain, dtype: float32, shape: [2, 7, 1, 64]}
        22: {op: {kernel: [1, 3], padding: [[0, 0], [2, 1]], stride: [2, 2], dilation: [3, 2]}, check: forward, data: plain, dtype: float32, shape: [2, 1, 7, 31]}
        23: {op: {kernel: [3], dilation: [4]}, check: forward, data: plain, dtype: float32, shape: [9, 15, 9]}
        24: {op: {kernel: [2, 3], padding: causal, stride: [2, 1], dilation: [2, 5]}, check: forward, data: plain, dtype: float32, shape: [1, 15, 2, 1]}
        25: {op: {kernel: [3], padding: same_lower, stride: [2], dilation: [2]}, check: forward, data: plain, dtype: float32, shape: [2, 1, 15]}
        26: {op: {kernel: [7, 7, 3], padding: [[0, 0], [5, 0], [0, 2]], stride: [1, 3, 3], ceil_mode: true}, check: forward, data: plain, dtype: float32, shape: [2, 6, 8, 2, 4]}
        27: {op: {kernel: [7, 2, 2], padding: [[0, 0], [0, 1], [0, 0]], stride: [2, 1, 1], dilation: [1, 2, 3]}, check: forward, data: plain, dtype: float32, shape: [1, 4, 8, 2, 31]}
        28: {op: {kernel: [3], padding: [[2, 1]], data_format: NHWC, ceil_mode: true}, check: forward, data: plain, dtype: float32, shape: [1, 4, 33]}
        29: {op: {kernel: [1, 3], padding: same_lower, stride: [2, 2], dilation: [3, 2]}, check: forward, data: plain, dtype: float32, shape: [2, 9, 1, 31]}
        30: {op: {kernel: [2, 4]}, check: forward, data: plain, dtype: float32, shape: [1, 17, 5, 16]}

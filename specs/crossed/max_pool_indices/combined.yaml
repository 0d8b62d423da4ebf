# Written by `python -m tools.crossing`, which only ever appends. A released case must stay as it is.
format: 1
id: crossed/max_pool_indices/combined
says: Each pair of edge values of `max_pool_indices` meets in some case.
sweeps:
  - name: free-1
    quick: false
    max_pool_indices: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    sizes: $sizes
    for:
      case:
        1: {op: {kernel: [4, 3], padding: causal, stride: [5, 3], dilation: [2, 3], data_format: NHWC, within: tensor, column_major: true}, check: free, data: negative, dtype: float16, shape: [null, 9, 1, 1], sizes: [1, 2, 4]}
        2: {op: {kernel: [7, 2], padding: same, stride: [3, 1], dilation: [4, 1], data_format: NHWC, within: sample}, check: inferred, data: negative, dtype: bfloat16, shape: [1, 2, null, 15], sizes: [1]}
        3: {op: {kernel: [1, 3, 3], padding: [[0, 0], [1, 1], [1, 0]], stride: [5, 5, 5], dilation: [2, 3, 1], ceil_mode: true, within: tensor, column_major: true}, check: inferred, data: plain, dtype: float64, shape: [null, 7, 1, 9, 2], sizes: [2]}
        4: {op: {kernel: [1, 3, 3], padding: [[0, 0], [1, 1], [0, 1]], stride: [2, 1, 2], dilation: [7, 1, 1], data_format: NHWC, ceil_mode: true}, check: free, data: plain, dtype: float64, shape: [2, 1, null, 2, 7], sizes: [1, 2, 4]}
        5: {op: {kernel: [2, 2, 3], padding: [[1, 1], [1, 0], [-1, 1]], stride: [2, 2, 1], dilation: [1, 5, 1], data_format: NHWC}, check: free, data: plain, dtype: float16, shape: [1, 2, 9, null, 2], sizes: [9, 10, 12]}
        6: {op: {kernel: [1], padding: [[-1, -1]], stride: [2], data_format: NHWC}, check: inferred, data: plain, dtype: float64, shape: [4, 5, null], sizes: [31]}
        7: {op: {kernel: [1, 3, 3], padding: [[0, 0], [1, 1], [1, 1]], stride: [2, 1, 2], data_format: NHWC, ceil_mode: true, within: tensor}, check: inferred, data: plain, dtype: float32, shape: [2, null, 1, 7, 1], sizes: [1]}
        8: {op: {kernel: [3], padding: same_lower, dilation: [5], within: sample}, check: free, data: plain, dtype: float32, shape: [null, 1, 17], sizes: [1, 2, 4]}
        9: {op: {kernel: [1, 1], padding: [[0, 0], [0, -2]], stride: [2, 3], data_format: NHWC, within: tensor, column_major: true}, check: free, data: plain, dtype: float32, shape: [1, 15, null, 1], sizes: [7, 8, 10]}
        10: {op: {kernel: [1, 3], padding: same_lower, dilation: [2, 5], data_format: NHWC, within: tensor}, check: inferred, data: plain, dtype: float32, shape: [1, 9, null, 33], sizes: [2]}
        11: {op: {kernel: [2, 4], padding: causal, within: tensor}, check: inferred, data: plain, dtype: float64, shape: [1, 1, null, 32], sizes: [2]}
        12: {op: {kernel: [3, 7], padding: [[2, 0], [6, 7]], stride: [2, 3], within: sample, column_major: true}, check: free, data: plain, dtype: float32, shape: [1, null, 8, 8], sizes: [17, 18, 20]}
        13: {op: {kernel: [2], padding: [[-2, 1]], column_major: true}, check: inferred, data: plain, dtype: float32, shape: [1, 1, null], sizes: [7]}
        14: {op: {kernel: [3], padding: [[0, -2]], stride: [3], data_format: NHWC, within: tensor, column_major: true}, check: free, data: plain, dtype: float32, shape: [null, 5, 65], sizes: [1, 2, 4]}
        15: {op: {kernel: [3], padding: [[-1, -1]], stride: [3], data_format: NHWC, within: tensor, column_major: true}, check: free, data: plain, dtype: float32, shape: [1, 5, null], sizes: [127, 128, 130]}
        16: {op: {kernel: [3, 7], padding: [[2, 0], [6, 7]], stride: [2, 3], within: sample, column_major: true}, check: inferred, data: plain, dtype: float16, shape: [null, 17, 8, 8], sizes: [1]}
        17: {op: {kernel: [4, 2], padding: same, stride: [2, 2]}, check: free, data: plain, dtype: float32, shape: [1, 1, null, 4], sizes: [1, 2, 4]}
        18: {op: {kernel: [3], stride: [2], within: tensor}, check: free, data: plain, dtype: float32, shape: [null, 2, 8], sizes: [2, 3, 5]}
        19: {op: {kernel: [3], stride: [3], data_format: NHWC, within: tensor, column_major: true}, check: inferred, data: plain, dtype: float32, shape: [null, 5, 17], sizes: [1]}
  - name: laid-out-1
    quick: false
    max_pool_indices: $op
    check: $check
    data: $data
    dtype: $dtype
    layout: $layout
    shape: $shape
    for:
      case:
        1: {op: {kernel: [5, 1], padding: [[1, 9], [0, -1]], stride: [4, 3], dilation: [2, 3], data_format: NHWC, within: sample, column_major: true}, check: forward, data: negative, dtype: float64, layout: strided, shape: [8, 9, 7, 1]}
        2: {op: {kernel: [1, 3], padding: causal, dilation: [2, 5], data_format: NHWC, within: tensor}, check: forward, data: plain, dtype: float16, layout: fortran, shape: [1, 15, 1, 31]}
        3: {op: {kernel: [3], padding: [[0, 0]], stride: [3], data_format: NHWC, ceil_mode: true, within: tensor, column_major: true}, check: forward, data: plain, dtype: float32, layout: sliced, shape: [1, 9, 17]}
        4: {op: {kernel: [1, 3], padding: same_lower, dilation: [2, 5], data_format: NHWC, within: tensor}, check: forward, data: plain, dtype: bfloat16, layout: fortran, shape: [1, 1, 1, 33]}
        5: {op: {kernel: [4, 4, 3], padding: same, stride: [1, 3, 3], within: tensor}, check: forward, data: plain, dtype: float32, layout: strided, shape: [2, 2, 8, 9, 2]}
        6: {op: {kernel: [1, 3], padding: same_lower, dilation: [2, 5], data_format: NHWC, within: tensor}, check: forward, data: plain, dtype: float32, layout: permuted, shape: [1, 1, 1, 7]}
        7: {op: {kernel: [2], padding: same, stride: [2], within: tensor, column_major: true}, check: forward, data: plain, dtype: float32, layout: reversed, shape: [1, 2, 32]}
  - name: plain-1
    quick: false
    max_pool_indices: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    for:
      case:
        1: {op: {kernel: [4, 2, 3], padding: same_lower, stride: [2, 4, 3], dilation: [1, 1, 4], within: tensor}, check: shape, data: plain, dtype: float64, shape: [2, 1, 8, 1, 2]}
        2: {op: {kernel: [1], padding: [[0, 0]], dilation: [2], data_format: NHWC, ceil_mode: true, column_major: true}, check: shape, data: plain, dtype: float16, shape: [1, 9, 32]}
        3: {op: {kernel: [3, 2], padding: [[1, 0], [0, -1]], dilation: [1, 3], within: sample}, check: shape, data: plain, dtype: float32, shape: [2, 15, 2, 9]}
        4: {op: {kernel: [2, 1], dilation: [3, 5], data_format: NHWC, within: tensor}, check: shape, data: plain, dtype: float16, shape: [8, 9, 15, null]}
        5: {op: {kernel: [4, 2], padding: same, stride: [2, 2]}, check: shape, data: plain, dtype: float64, shape: [1, 2, null, 65]}
        6: {op: {kernel: [4, 3], padding: causal, stride: [2, 3], within: tensor}, check: shape, data: plain, dtype: float32, shape: [2, null, 4, 127]}
        7: {op: {kernel: [1, 2], padding: [[0, 0], [0, -2]], data_format: NHWC, within: tensor}, check: forward, data: plain, dtype: float32, shape: [1, 1, 9, 2]}
        8: {op: {kernel: [1, 3], padding: same_lower, dilation: [2, 5], data_format: NHWC, within: tensor}, check: shape, data: plain, dtype: float32, shape: [null, 1, 1, 1]}
        9: {op: {kernel: [3, 7], padding: [[2, 0], [6, 7]], stride: [2, 3], within: sample, column_major: true}, check: shape, data: plain, dtype: float32, shape: [1, null, 8, 7]}
        10: {op: {kernel: [1, 3], padding: causal, stride: [4, 3], dilation: [3, 5], data_format: NHWC, within: sample, column_major: true}, check: forward, data: negative, dtype: float32, shape: [8, 7, 1, 33]}
        11: {op: {kernel: [2, 7], padding: [[0, 1], [3, 5]], stride: [1, 3], ceil_mode: true, within: tensor, column_major: true}, check: forward, data: negative, dtype: float32, shape: [3, 9, 1, 1]}
        12: {op: {kernel: [4], padding: same, stride: [7], data_format: NHWC}, check: forward, data: plain, dtype: float32, shape: [2, 1, 32]}
        13: {op: {kernel: [3, 5], padding: causal, stride: [1, 7], dilation: [2, 5], data_format: NHWC, within: tensor}, check: forward, data: negative, dtype: float32, shape: [1, 1, 33, 127]}
        14: {op: {kernel: [4, 1], padding: same_lower, dilation: [5, 3], data_format: NHWC, column_major: true}, check: forward, data: plain, dtype: float32, shape: [2, 8, 15, 1]}
        15: {op: {kernel: [4, 4, 3], padding: same, stride: [7, 3, 3], dilation: [3, 1, 7], within: sample, column_major: true}, check: forward, data: plain, dtype: float32, shape: [2, 1, 8, 9, 9]}
        16: {op: {kernel: [3, 1, 3], padding: same_lower, stride: [3, 1, 5], dilation: [2, 2, 2], data_format: NHWC}, check: forward, data: plain, dtype: float32, shape: [5, 2, 8, 9, 5]}
        17: {op: {kernel: [3, 1], padding: [[0, 0], [0, 0]], stride: [4, 1], dilation: [5, 3], data_format: NHWC, ceil_mode: true, within: sample}, check: forward, data: plain, dtype: float32, shape: [1, 17, 2, 1]}
        18: {op: {kernel: [2, 2, 2], padding: [[0, 0], [1, 0], [1, 1]], stride: [2, 1, 3], dilation: [2, 1, 3], data_format: NHWC, ceil_mode: true, within: tensor, column_major: true}, check: forward, data: plain, dtype: float32, shape: [1, 15, 1, 7, 9]}
        19: {op: {kernel: [3, 7], padding: [[1, 2], [6, 7]], stride: [2, 3], within: sample, column_major: true}, check: forward, data: negative, dtype: float32, shape: [2, 7, 2, 31]}
        20: {op: {kernel: [3, 1, 7], padding: same, stride: [3, 1, 2], dilation: [1, 1, 2], data_format: NHWC}, check: forward, data: plain, dtype: float32, shape: [1, 2, 1, 1, 129]}
        21: {op: {kernel: [3, 7], padding: [[2, 0], [0, 7]], stride: [4, 3], dilation: [7, 1], data_format: NHWC, within: tensor}, check: forward, data: plain, dtype: float32, shape: [1, 17, 17, 16]}
        22: {op: {kernel: [2], padding: causal, stride: [2], data_format: NHWC, column_major: true}, check: forward, data: plain, dtype: float32, shape: [3, 2, 32]}
        23: {op: {kernel: [4, 4], padding: same, stride: [7, 7], dilation: [1, 3], data_format: NHWC}, check: forward, data: plain, dtype: float32, shape: [9, 1, 7, 7]}
        24: {op: {kernel: [1, 2], stride: [3, 5], dilation: [3, 3], ceil_mode: true, within: sample, column_major: true}, check: forward, data: plain, dtype: float32, shape: [2, 1, 1, 16]}
        25: {op: {kernel: [1, 3, 3], padding: [[0, 0], [1, 1], [0, 1]], stride: [2, 1, 2], dilation: [3, 1, 1], data_format: NHWC, ceil_mode: true, within: tensor}, check: forward, data: plain, dtype: float32, shape: [2, 9, 1, 2, 31]}
        26: {op: {kernel: [7, 1], stride: [1, 2], dilation: [1, 2], data_format: NHWC, ceil_mode: true, within: tensor, column_major: true}, check: forward, data: plain, dtype: float32, shape: [5, 9, 1, 17]}
        27: {op: {kernel: [1], padding: causal, stride: [3], dilation: [3], within: sample, column_major: true}, check: forward, data: plain, dtype: float32, shape: [1, 9, 17]}
        28: {op: {kernel: [2, 7], padding: [[2, 2], [6, 7]], stride: [5, 3], dilation: [2, 1], column_major: true}, check: forward, data: plain, dtype: float32, shape: [5, 1, 1, 2]}
        29: {op: {kernel: [4, 2], padding: same, stride: [2, 2], within: tensor}, check: forward, data: plain, dtype: float32, shape: [2, 9, 1, 65]}
        30: {op: {kernel: [2, 2, 2], padding: causal, stride: [1, 2, 1], dilation: [5, 2, 5], data_format: NHWC, within: tensor}, check: forward, data: plain, dtype: float32, shape: [2, 2, 9, 2, 1]}
        31: {op: {kernel: [8], padding: [[6, 8]], stride: [4], within: sample, column_major: true}, check: forward, data: plain, dtype: float32, shape: [1, 7, 9]}
        32: {op: {kernel: [1, 1], dilation: [3, 5], data_format: NHWC, ceil_mode: true, within: tensor}, check: forward, data: plain, dtype: float32, shape: [2, 2, 9, 2]}
        33: {op: {kernel: [2, 4], padding: causal, within: tensor}, check: forward, data: plain, dtype: float32, shape: [1, 33, 7, 2]}
        34: {op: {kernel: [4], dilation: [4], data_format: NHWC, ceil_mode: true, within: sample, column_major: true}, check: forward, data: plain, dtype: float32, shape: [2, 17, 1]}
        35: {op: {kernel: [3, 7], padding: [[2, 0], [0, 7]], stride: [2, 3], dilation: [3, 1], within: sample, column_major: true}, check: forward, data: plain, dtype: float32, shape: [1, 7, 17, 7]}
        36: {op: {kernel: [3, 7], padding: [[2, 0], [6, 7]], stride: [1, 3], within: sample, column_major: true}, check: forward, data: plain, dtype: float32, shape: [1, 1, 2, 65]}
        37: {op: {kernel: [3], padding: same, dilation: [5], data_format: NHWC, within: tensor}, check: forward, data: plain, dtype: float32, shape: [8, 1, 63]}
        38: {op: {kernel: [4, 2], padding: same, stride: [2, 2]}, check: forward, data: plain, dtype: float32, shape: [1, 7, 1, 1]}
        39: {op: {kernel: [3], padding: [[0, 0]], stride: [3], data_format: NHWC, ceil_mode: true, within: tensor, column_major: true}, check: forward, data: plain, dtype: float32, shape: [1, 15, 65]}
        40: {op: {kernel: [3, 1, 3], padding: same_lower, stride: [3, 1, 1], dilation: [7, 1, 1], within: tensor}, check: forward, data: plain, dtype: float32, shape: [1, 17, 8, 1, 15]}
        41: {op: {kernel: [1, 3], padding: same_lower, dilation: [2, 5], data_format: NHWC, within: tensor}, check: forward, data: plain, dtype: float32, shape: [1, 1, 1, 1]}
        42: {op: {kernel: [1, 3], padding: same_lower, dilation: [2, 5], data_format: NHWC, within: tensor}, check: forward, data: plain, dtype: float32, shape: [1, 31, 1, 32]}
        43: {op: {kernel: [3], padding: causal, stride: [3], data_format: NHWC, within: tensor, column_major: true}, check: forward, data: plain, dtype: float32, shape: [1, 1, 17]}
        44: {op: {kernel: [3], padding: same_lower, dilation: [5], data_format: NHWC, within: tensor}, check: forward, data: plain, dtype: float32, shape: [1, 9, 33]}
        45: {op: {kernel: [4], padding: same, stride: [2], data_format: NHWC}, check: forward, data: plain, dtype: float32, shape: [9, 1, 2]}
        46: {op: {kernel: [1], padding: [[0, 0]], ceil_mode: true, within: tensor, column_major: true}, check: forward, data: plain, dtype: float32, shape: [3, 1, 15]}
        47: {op: {kernel: [3, 7], padding: [[2, 0], [6, 7]], stride: [2, 3], within: sample, column_major: true}, check: forward, data: plain, dtype: float32, shape: [1, 2, 8, 1]}
        48: {op: {kernel: [3], padding: causal, stride: [3], data_format: NHWC, within: tensor, column_major: true}, check: forward, data: plain, dtype: float32, shape: [2, 2, 15]}
        49: {op: {kernel: [2, 2, 3], padding: [[1, 2], [1, 1], [1, 1]], stride: [2, 2, 1], data_format: NHWC, within: tensor, column_major: true}, check: forward, data: plain, dtype: float32, shape: [2, 4, 9, 9, 2]}
        50: {op: {kernel: [3], stride: [3], data_format: NHWC, within: tensor, column_major: true}, check: forward, data: plain, dtype: float32, shape: [1, 5, 65]}
        51: {op: {kernel: [3, 1, 7], padding: same, stride: [3, 1, 2], data_format: NHWC, within: sample}, check: forward, data: plain, dtype: float32, shape: [2, 15, 1, 1, 2]}
        52: {op: {kernel: [1], padding: [[0, 0]], ceil_mode: true, within: tensor, column_major: true}, check: forward, data: plain, dtype: float32, shape: [3, 1, 31]}
        53: {op: {kernel: [2], padding: same, stride: [2], within: tensor, column_major: true}, check: forward, data: plain, dtype: float32, shape: [1, 7, 32]}
        54: {op: {kernel: [3, 1, 7], padding: same, stride: [3, 1, 2], data_format: NHWC, within: sample}, check: forward, data: plain, dtype: float32, shape: [2, 2, 1, 1, 128]}
        55: {op: {kernel: [3], padding: same_lower, stride: [2], column_major: true}, check: forward, data: plain, dtype: float32, shape: [2, 1, 9]}
        56: {op: {kernel: [3], padding: same_lower, dilation: [5], data_format: NHWC, within: tensor}, check: forward, data: plain, dtype: float32, shape: [1, 1, 63]}
        57: {op: {kernel: [1, 1], stride: [2, 3], data_format: NHWC, within: tensor, column_major: true}, check: forward, data: plain, dtype: float32, shape: [1, 15, 9, 1]}

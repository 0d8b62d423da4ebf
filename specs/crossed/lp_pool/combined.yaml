# Written by `python -m tools.crossing`, which only ever appends. A released case must stay as it is.
format: 1
id: crossed/lp_pool/combined
says: Each pair of edge values of `lp_pool` meets in some case.
sweeps:
  - name: free-rounded-1
    quick: false
    lp_pool: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    sizes: $sizes
    tolerance: $tolerance
    for:
      case:
        1: {op: {kernel: [7], padding: [[0, -1]], stride: [7], dilation: [2], data_format: NHWC}, check: free, data: negative, dtype: float16, shape: [2, null, 1], sizes: [17, 18, 20], tolerance: 0.01}
        2: {op: {kernel: [4, 7], padding: causal, stride: [1, 2], dilation: [3, 5], data_format: NHWC}, check: inferred, data: negative, dtype: bfloat16, shape: [1, 9, null, 9], sizes: [1], tolerance: 0.05}
        3: {op: {kernel: [2], padding: same, stride: [3], p: 1}, check: inferred, data: plain, dtype: float64, shape: [3, 17, null], sizes: [1], tolerance: 1e-05}
        4: {op: {kernel: [2, 7], padding: same_lower, stride: [2, 3], dilation: [3, 5], data_format: NHWC, p: 1}, check: free, data: plain, dtype: float64, shape: [null, 31, 1, 17], sizes: [1, 2, 4], tolerance: 1e-05}
        5: {op: {kernel: [3, 7, 1], padding: [[-1, -1], [3, 4], [0, 0]], stride: [2, 1, 7], dilation: [2, 1, 3], data_format: NHWC, p: 1}, check: inferred, data: plain, dtype: float32, shape: [2, null, 4, 1, 2], sizes: [9], tolerance: 1e-05}
        6: {op: {kernel: [1], padding: [[-1, -1]], stride: [3], dilation: [5], data_format: NHWC}, check: inferred, data: plain, dtype: float64, shape: [3, 7, null], sizes: [31], tolerance: 1e-05}
        7: {op: {kernel: [3, 7, 1], padding: [[4, 0], [3, 4], [0, 0]], stride: [2, 1, 1], dilation: [2, 1, 3], data_format: NHWC, p: 1, ceil_mode: true}, check: free, data: plain, dtype: float32, shape: [2, 1, 4, 2, null], sizes: [2, 3, 5], tolerance: 1e-05}
        8: {op: {kernel: [2], padding: [[1, 1]], ceil_mode: true}, check: free, data: plain, dtype: float16, shape: [null, 7, 16], sizes: [2, 3, 5], tolerance: 0.01}
        9: {op: {kernel: [4, 7], padding: same, stride: [3, 3], data_format: NHWC}, check: free, data: plain, dtype: float16, shape: [3, 9, null, 2], sizes: [5, 6, 8], tolerance: 0.01}
        10: {op: {kernel: [1], padding: [[-1, -1]], stride: [3], data_format: NHWC}, check: free, data: plain, dtype: bfloat16, shape: [1, 5, null], sizes: [31, 32, 34], tolerance: 0.05}
        11: {op: {kernel: [1], padding: [[-1, -1]], stride: [3], data_format: NHWC}, check: inferred, data: plain, dtype: float16, shape: [1, 5, null], sizes: [33], tolerance: 0.01}
        12: {op: {kernel: [1, 1], padding: [[0, 0], [-1, 0]], data_format: NHWC, p: 1}, check: inferred, data: plain, dtype: float32, shape: [null, 1, 2, 7], sizes: [2], tolerance: 1e-05}
        13: {op: {kernel: [4], stride: [2], p: 1, ceil_mode: true}, check: inferred, data: plain, dtype: float64, shape: [1, null, 128], sizes: [1], tolerance: 1e-05}
        14: {op: {kernel: [3, 4], padding: causal, stride: [1, 2], dilation: [2, 1], p: 3}, check: free, data: plain, dtype: float32, shape: [2, 2, 2, null], sizes: [4, 5, 7], tolerance: 1e-05}
        15: {op: {kernel: [1, 1], padding: same_lower, dilation: [3, 5], data_format: NHWC}, check: inferred, data: plain, dtype: float32, shape: [2, null, 1, 1], sizes: [2], tolerance: 1e-05}
        16: {op: {kernel: [4, 7], padding: same_lower, dilation: [3, 5], data_format: NHWC}, check: inferred, data: plain, dtype: float32, shape: [2, null, 1, 1], sizes: [7], tolerance: 1e-05}
        17: {op: {kernel: [1], stride: [3], data_format: NHWC}, check: free, data: plain, dtype: float32, shape: [1, null, 33], sizes: [5, 6, 8], tolerance: 1e-05}
  - name: laid-out-rounded-1
    quick: false
    lp_pool: $op
    check: $check
    data: $data
    dtype: $dtype
    layout: $layout
    shape: $shape
    tolerance: $tolerance
    for:
      case:
        1: {op: {kernel: [3, 7, 2], padding: [[4, -1], [4, 0], [0, 0]], stride: [3, 1, 7], dilation: [2, 1, 3], data_format: NHWC, p: 1}, check: forward, data: negative, dtype: float64, layout: reversed, shape: [1, 9, 4, 15, 2], tolerance: 1e-05}
        2: {op: {kernel: [1, 1], padding: same_lower, stride: [2, 3], dilation: [3, 5], data_format: NHWC}, check: gradient, data: negative, dtype: bfloat16, layout: sliced, shape: [9, 1, 1, 2], tolerance: 0.05}
        3: {op: {kernel: [1, 7, 2], padding: [[-1, -1], [1, 6], [0, 0]], stride: [2, 5, 1], dilation: [2, 1, 3], data_format: NHWC, p: 1}, check: gradient, data: plain, dtype: float16, layout: permuted, shape: [2, 7, 4, 7, 2], tolerance: 0.01}
        4: {op: {kernel: [3], padding: causal}, check: gradient, data: plain, dtype: float64, layout: reversed, shape: [2, 9, 15], tolerance: 1e-05}
        5: {op: {kernel: [7, 2], padding: same, stride: [2, 1], data_format: NHWC, p: 3}, check: forward, data: plain, dtype: float32, layout: strided, shape: [1, 2, 2, 1], tolerance: 1e-05}
        6: {op: {kernel: [1], padding: [[-1, -1]], stride: [3], data_format: NHWC}, check: forward, data: plain, dtype: float32, layout: strided, shape: [1, 5, 9], tolerance: 1e-05}
        7: {op: {kernel: [7, 2], data_format: NHWC, p: 1, ceil_mode: true}, check: gradient, data: plain, dtype: float64, layout: sliced, shape: [1, 9, 4, 33], tolerance: 1e-05}
        8: {op: {kernel: [3], padding: causal, data_format: NHWC}, check: forward, data: plain, dtype: float32, layout: permuted, shape: [2, 9, 31], tolerance: 1e-05}
        9: {op: {kernel: [4], padding: [[1, 1]], stride: [2], p: 1, ceil_mode: true}, check: gradient, data: plain, dtype: float32, layout: reversed, shape: [1, 1, 128], tolerance: 1e-05}
  - name: rounded-1
    quick: false
    lp_pool: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    tolerance: $tolerance
    for:
      case:
        1: {op: {kernel: [1, 7], padding: causal, stride: [2, 1], dilation: [3, 5], data_format: NHWC}, check: shape, data: plain, dtype: float64, shape: [2, 1, 1, null], tolerance: 1e-05}
        2: {op: {kernel: [2], padding: [[-1, -1]], stride: [7], p: 1}, check: shape, data: plain, dtype: bfloat16, shape: [null, 2, 15], tolerance: 0.05}
        3: {op: {kernel: [3, 3], padding: [[0, 2], [2, 1]], stride: [3, 1], dilation: [2, 2], data_format: NHWC, p: 1, ceil_mode: true}, check: shape, data: plain, dtype: float32, shape: [1, 9, 9, 1], tolerance: 1e-05}
        4: {op: {kernel: [4, 2], padding: same_lower, data_format: NHWC, p: 3}, check: shape, data: plain, dtype: float32, shape: [4, 2, 7, 2], tolerance: 1e-05}
        5: {op: {kernel: [4, 1, 7], stride: [2, 1, 1], data_format: NHWC}, check: shape, data: plain, dtype: float32, shape: [1, 15, 1, null, 17], tolerance: 1e-05}
        6: {op: {kernel: [1], padding: same}, check: shape, data: plain, dtype: float32, shape: [3, 2, null], tolerance: 1e-05}
        7: {op: {kernel: [1], padding: [[-1, -1]], stride: [3], data_format: NHWC}, check: shape, data: plain, dtype: float32, shape: [1, null, 33], tolerance: 1e-05}
        8: {op: {kernel: [3], padding: causal, data_format: NHWC}, check: shape, data: plain, dtype: float32, shape: [2, null, 31], tolerance: 1e-05}
        9: {op: {kernel: [4, 7], padding: same_lower, dilation: [3, 5], data_format: NHWC}, check: gradient, data: plain, dtype: float32, shape: [2, 8, 1, 1], tolerance: 1e-05}
        10: {op: {kernel: [4], padding: [[1, 1]], stride: [2], p: 1, ceil_mode: true}, check: shape, data: plain, dtype: float32, shape: [null, 1, 128], tolerance: 1e-05}
        11: {op: {kernel: [1], padding: [[-1, -1]], stride: [3], data_format: NHWC}, check: gradient, data: plain, dtype: float32, shape: [1, 5, 63], tolerance: 1e-05}
        12: {op: {kernel: [1, 3], padding: [[0, 0], [1, 1]], stride: [2, 3], dilation: [7, 1], p: 3, ceil_mode: true}, check: forward, data: negative, dtype: float32, shape: [3, 1, 17, 1], tolerance: 1e-05}
        13: {op: {kernel: [5, 3], padding: same, stride: [4, 2], dilation: [2, 3], p: 1}, check: forward, data: negative, dtype: float32, shape: [5, 17, 1, 16], tolerance: 1e-05}
        14: {op: {kernel: [2, 7], padding: same_lower, stride: [3, 7], dilation: [3, 5], data_format: NHWC}, check: forward, data: negative, dtype: float32, shape: [1, 7, 15, 31], tolerance: 1e-05}
        15: {op: {kernel: [7, 2, 3], padding: [[4, 6], [0, 1], [1, 0]], stride: [1, 3, 1], dilation: [1, 3, 1], data_format: NHWC, ceil_mode: true}, check: forward, data: negative, dtype: float32, shape: [8, 2, 4, 2, 16], tolerance: 1e-05}
        16: {op: {kernel: [7, 2], padding: causal, stride: [1, 4], dilation: [7, 3], data_format: NHWC, p: 1}, check: forward, data: negative, dtype: float32, shape: [2, 1, 17, 9], tolerance: 1e-05}
        17: {op: {kernel: [4], padding: [[0, 2]], stride: [7], dilation: [2], data_format: NHWC, p: 1, ceil_mode: true}, check: forward, data: negative, dtype: float32, shape: [1, 9, 1], tolerance: 1e-05}
        18: {op: {kernel: [5, 1], padding: same_lower, stride: [3, 1], dilation: [5, 1], data_format: NHWC}, check: forward, data: negative, dtype: float32, shape: [2, 17, 9, 2], tolerance: 1e-05}
        19: {op: {kernel: [3], padding: causal, stride: [3], dilation: [2], data_format: NHWC, p: 1}, check: forward, data: plain, dtype: float32, shape: [3, 1, 31], tolerance: 1e-05}
        20: {op: {kernel: [2, 1], padding: causal, stride: [2, 5], dilation: [1, 7]}, check: forward, data: plain, dtype: float32, shape: [1, 7, 2, 1], tolerance: 1e-05}
        21: {op: {kernel: [4, 2], padding: same_lower, data_format: NHWC, p: 3}, check: forward, data: plain, dtype: float32, shape: [1, 1, 2, 129], tolerance: 1e-05}
        22: {op: {kernel: [4, 3, 3], padding: [[2, 2], [0, 0], [1, 1]], stride: [2, 5, 1], dilation: [1, 2, 5], p: 1, ceil_mode: true}, check: forward, data: plain, dtype: float32, shape: [2, 7, 1, 31, 17], tolerance: 1e-05}
        23: {op: {kernel: [4, 1, 3], padding: [[3, 1], [0, 0], [0, 2]], stride: [2, 2, 1], dilation: [1, 2, 4], ceil_mode: true}, check: forward, data: plain, dtype: float32, shape: [2, 9, 1, 1, 63], tolerance: 1e-05}
        24: {op: {kernel: [3, 3], padding: same, stride: [3, 5], dilation: [5, 3], data_format: NHWC, p: 1}, check: forward, data: negative, dtype: float32, shape: [5, 5, 9, 7], tolerance: 1e-05}
        25: {op: {kernel: [3, 4], padding: causal, stride: [1, 4], dilation: [1, 3], data_format: NHWC, p: 1}, check: forward, data: plain, dtype: float32, shape: [2, 2, 1, 1], tolerance: 1e-05}
        26: {op: {kernel: [4], stride: [7], dilation: [5], p: 1, ceil_mode: true}, check: forward, data: plain, dtype: float32, shape: [1, 9, 128], tolerance: 1e-05}
        27: {op: {kernel: [1, 3], stride: [3, 1], dilation: [3, 2], p: 1}, check: forward, data: plain, dtype: float32, shape: [9, 1, 7, 16], tolerance: 1e-05}
        28: {op: {kernel: [4, 1, 2], padding: causal, stride: [4, 3, 4], dilation: [2, 1, 1], data_format: NHWC}, check: forward, data: plain, dtype: float32, shape: [1, 9, 1, 7, 65], tolerance: 1e-05}
        29: {op: {kernel: [4, 1, 7], padding: causal, stride: [2, 1, 3], data_format: NHWC}, check: forward, data: plain, dtype: float32, shape: [1, 9, 1, 2, 17], tolerance: 1e-05}
        30: {op: {kernel: [4, 7], padding: same_lower, dilation: [3, 5], data_format: NHWC}, check: forward, data: plain, dtype: float32, shape: [4, 7, 1, 33], tolerance: 1e-05}
        31: {op: {kernel: [3], padding: [[2, 1]], data_format: NHWC, p: 1}, check: forward, data: plain, dtype: float32, shape: [8, 1, 17], tolerance: 1e-05}
        32: {op: {kernel: [4, 1, 1], padding: [[0, 3], [0, 0], [0, 0]], stride: [7, 1, 1], data_format: NHWC, ceil_mode: true}, check: forward, data: plain, dtype: float32, shape: [3, 1, 4, 1, 2], tolerance: 1e-05}
        33: {op: {kernel: [4, 7], padding: same, stride: [2, 3], p: 1}, check: forward, data: plain, dtype: float32, shape: [2, 1, 7, 1], tolerance: 1e-05}
        34: {op: {kernel: [4, 1, 3], padding: [[0, 3], [0, 0], [2, 0]]}, check: forward, data: plain, dtype: float32, shape: [1, 7, 1, 33, 1], tolerance: 1e-05}
        35: {op: {kernel: [1], padding: causal, dilation: [3], data_format: NHWC}, check: forward, data: plain, dtype: float32, shape: [2, 2, 2], tolerance: 1e-05}
        36: {op: {kernel: [4, 2], padding: same_lower, dilation: [1, 2], data_format: NHWC, p: 3}, check: forward, data: plain, dtype: float32, shape: [1, 1, 2, 63], tolerance: 1e-05}
        37: {op: {kernel: [3], padding: same, dilation: [5], p: 3}, check: forward, data: plain, dtype: float32, shape: [2, 17, 31], tolerance: 1e-05}
        38: {op: {kernel: [1, 2], stride: [2, 2], data_format: NHWC, p: 1}, check: forward, data: plain, dtype: float32, shape: [1, 9, 16, 1], tolerance: 1e-05}
        39: {op: {kernel: [7, 2], padding: [[2, 2], [1, 1]], data_format: NHWC, p: 1, ceil_mode: true}, check: forward, data: plain, dtype: float32, shape: [1, 9, 1, 7], tolerance: 1e-05}
        40: {op: {kernel: [2, 3], stride: [1, 2], dilation: [4, 4], p: 3, ceil_mode: true}, check: forward, data: plain, dtype: float32, shape: [1, 2, 9, 63], tolerance: 1e-05}
        41: {op: {kernel: [4, 7], padding: same, stride: [2, 3], p: 1}, check: forward, data: plain, dtype: float32, shape: [2, 7, 1, 7], tolerance: 1e-05}
        42: {op: {kernel: [2, 4], padding: [[1, 1], [0, 0]], stride: [2, 3], dilation: [1, 3], data_format: NHWC, p: 3, ceil_mode: true}, check: forward, data: plain, dtype: float32, shape: [1, 2, 31, 2], tolerance: 1e-05}
        43: {op: {kernel: [3, 4], padding: [[2, 2], [0, 1]], stride: [1, 2], dilation: [2, 1], p: 3}, check: forward, data: plain, dtype: float32, shape: [2, 2, 2, 65], tolerance: 1e-05}
        44: {op: {kernel: [2, 3], padding: causal, stride: [2, 1], p: 1}, check: forward, data: plain, dtype: float32, shape: [1, 7, 1, 16], tolerance: 1e-05}
        45: {op: {kernel: [3, 2], padding: same}, check: forward, data: plain, dtype: float32, shape: [9, 2, 2, 9], tolerance: 1e-05}
        46: {op: {kernel: [3], padding: same, dilation: [5], p: 3}, check: forward, data: plain, dtype: float32, shape: [2, 17, 33], tolerance: 1e-05}
        47: {op: {kernel: [4, 7], padding: same_lower, dilation: [3, 5], data_format: NHWC}, check: forward, data: plain, dtype: float32, shape: [2, 8, 1, 1], tolerance: 1e-05}
        48: {op: {kernel: [7], padding: causal, stride: [2], p: 3}, check: forward, data: plain, dtype: float32, shape: [1, 15, 15], tolerance: 1e-05}
        49: {op: {kernel: [4, 7], padding: same, stride: [2, 3], p: 1}, check: forward, data: plain, dtype: float32, shape: [2, 7, 1, 2], tolerance: 1e-05}
        50: {op: {kernel: [1], padding: [[0, 0]], dilation: [2], data_format: NHWC, p: 3}, check: forward, data: plain, dtype: float32, shape: [2, 4, 31], tolerance: 1e-05}
        51: {op: {kernel: [4, 2], padding: same_lower, data_format: NHWC, p: 3}, check: forward, data: plain, dtype: float32, shape: [1, 1, 2, 7], tolerance: 1e-05}
        52: {op: {kernel: [4, 2], padding: same_lower, data_format: NHWC, p: 3}, check: forward, data: plain, dtype: float32, shape: [1, 9, 2, 16], tolerance: 1e-05}
        53: {op: {kernel: [3], padding: same_lower, data_format: NHWC, p: 1}, check: forward, data: plain, dtype: float32, shape: [1, 4, 17], tolerance: 1e-05}
        54: {op: {kernel: [3, 1], data_format: NHWC, p: 1, ceil_mode: true}, check: forward, data: plain, dtype: float32, shape: [1, 7, 9, 6], tolerance: 1e-05}

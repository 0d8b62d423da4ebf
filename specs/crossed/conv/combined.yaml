# Written by `python -m tools.crossing`, which only ever appends. A released case must stay as it is.
format: 1
id: crossed/conv/combined
says: Each pair of edge values of `conv` meets in some case.
sweeps:
  - name: free-rounded-1
    quick: false
    conv: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    sizes: $sizes
    tolerance: $tolerance
    for:
      case:
        1: {op: {kernel: [4, 2], padding: same, stride: [3, 1], dilation: [3, 1], padding_mode: edge, multiplier: 2}, check: free, data: negative, dtype: float16, shape: [3, 1, null, 1], sizes: [1, 2, 4], tolerance: 0.01}
        2: {op: {kernel: [4], padding: causal, stride: [5], dilation: [7], padding_mode: reflect}, check: inferred, data: negative, dtype: bfloat16, shape: [null, 1, 9], sizes: [1], tolerance: 0.05}
        3: {op: {kernel: [1, 1, 3], padding: [[0, 0], [1, 2], [0, 1]], stride: [2, 2, 1], dilation: [2, 1, 1], data_format: NHWC, channels: 2, padding_mode: edge, groups: 2, weight_period: 11, filters: 6}, check: inferred, data: plain, dtype: float64, shape: [2, 1, null, 2, 2], sizes: [8], tolerance: 0.0001}
        4: {op: {kernel: [1, 1, 3], padding: [[0, 0], [1, 0], [1, 3]], stride: [2, 7, 1], dilation: [4, 2, 2], data_format: NHWC, channels: 2, padding_mode: reflect, groups: 2, weight_period: 11, filters: 6}, check: free, data: plain, dtype: float64, shape: [1, null, 8, 4, 2], sizes: [2, 3, 5], tolerance: 0.0001}
        5: {op: {kernel: [1, 4, 3], padding: [[0, 0], [-2, -2], [1, 1]], stride: [2, 2, 1], data_format: NHWC, channels: 4, groups: 2, weight_period: 11, filters: 6}, check: free, data: plain, dtype: float16, shape: [1, null, 8, 7, 4], sizes: [7, 8, 10], tolerance: 0.01}
        6: {op: {kernel: [3, 2], padding: [[0, 0], [9, -2]], stride: [3, 2], dilation: [1, 3], data_format: NHWC, channels: 6, groups: 2, multiplier: 2, weight_period: 11}, check: inferred, data: plain, dtype: float32, shape: [null, 7, 9, 6], sizes: [5], tolerance: 0.0001}
        7: {op: {kernel: [7], padding: same_lower, stride: [2], channels: 33, padding_mode: wrap, multiplier: 2}, check: free, data: plain, dtype: float64, shape: [null, 33, 9], sizes: [1, 2, 4], tolerance: 0.0001}
        8: {op: {kernel: [3, 7], padding: causal, stride: [2, 1], dilation: [1, 2], channels: 17, padding_mode: symmetric, weight_period: 11, filters: 1}, check: free, data: plain, dtype: float32, shape: [1, 17, 1, null], sizes: [31, 32, 34], tolerance: 0.0001}
        9: {op: {kernel: [7, 1], padding: same, channels: 17, padding_mode: symmetric, weight_period: 11, filters: 1}, check: inferred, data: plain, dtype: float32, shape: [1, 17, 31, null], sizes: [1], tolerance: 0.0001}
        10: {op: {kernel: [7], padding: same_lower, channels: 17, padding_mode: wrap, groups: 17, weight_period: 11}, check: inferred, data: plain, dtype: float32, shape: [2, 17, null], sizes: [31], tolerance: 0.0001}
        11: {op: {kernel: [1, 1], padding: [[0, 0], [0, 3]], stride: [1, 2], channels: 2, weight_period: 11, filters: 3}, check: free, data: plain, dtype: float32, shape: [2, 2, null, 7], sizes: [9, 10, 12], tolerance: 0.0001}
        12: {op: {kernel: [1, 1], padding: [[0, 0], [0, -1]], stride: [1, 2], channels: 2, weight_period: 11, filters: 3}, check: inferred, data: plain, dtype: float32, shape: [2, 2, 9, null], sizes: [33], tolerance: 0.0001}
        13: {op: {kernel: [3, 1], padding: [[0, 0], [-1, -1]], stride: [13, 12], dilation: [1, 3], data_format: NHWC, channels: 16, groups: 2, weight_period: 11}, check: inferred, data: plain, dtype: float32, shape: [null, 8, 8, 16], sizes: [2], tolerance: 0.0001}
        14: {op: {kernel: [4, 2], padding_mode: edge, multiplier: 2}, check: free, data: plain, dtype: float32, shape: [1, 1, null, 33], sizes: [8, 9, 11], tolerance: 0.0001}
        15: {op: {kernel: [4], dilation: [2], multiplier: 2}, check: inferred, data: plain, dtype: float32, shape: [null, 1, 7], sizes: [1], tolerance: 0.0001}
  - name: laid-out-rounded-1
    quick: false
    conv: $op
    check: $check
    data: $data
    dtype: $dtype
    layout: $layout
    shape: $shape
    tolerance: $tolerance
    for:
      case:
        1: {op: {kernel: [1, 1], padding: [[2, 0], [1, -1]], stride: [3, 5], dilation: [3, 7], weight_period: 11, filters: 1}, check: forward, data: negative, dtype: float64, layout: permuted, shape: [8, 1, 1, 31], tolerance: 0.0001}
        2: {op: {kernel: [4, 2], padding: same_lower, padding_mode: symmetric, multiplier: 2}, check: forward, data: plain, dtype: float16, layout: strided, shape: [1, 1, 33, 1], tolerance: 0.01}
        3: {op: {kernel: [4], padding: causal, stride: [7], dilation: [5], padding_mode: symmetric, multiplier: 2}, check: gradient, data: negative, dtype: float32, layout: permuted, shape: [1, 1, 32], tolerance: 0.0001}
        4: {op: {kernel: [4, 2], padding: same, channels: 17, padding_mode: edge, multiplier: 2}, check: forward, data: plain, dtype: float32, layout: strided, shape: [1, 17, 8, 2], tolerance: 0.0001}
        5: {op: {kernel: [1, 3, 3], padding: [[0, 0], [1, 1], [1, 1]], stride: [2, 2, 1], data_format: NHWC, channels: 4, padding_mode: reflect, groups: 2, weight_period: 11, filters: 6}, check: forward, data: plain, dtype: float32, layout: sliced, shape: [1, 7, 8, 4, 4], tolerance: 0.0001}
        6: {op: {kernel: [4], padding: causal, dilation: [2], padding_mode: wrap, multiplier: 2}, check: forward, data: plain, dtype: float32, layout: fortran, shape: [1, 1, 33], tolerance: 0.0001}
  - name: rounded-1
    quick: false
    conv: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    tolerance: $tolerance
    for:
      case:
        1: {op: {kernel: [4, 2], padding: same, stride: [4, 1], channels: 15, padding_mode: symmetric, groups: 3, multiplier: 2}, check: shape, data: plain, dtype: float64, shape: [9, 15, null, 1], tolerance: 0.0001}
        2: {op: {kernel: [1, 3, 3], padding: [[0, 0], [4, 3], [1, 1]], stride: [2, 2, 1], dilation: [7, 1, 1], data_format: NHWC, channels: 4, padding_mode: wrap, groups: 2, weight_period: 11, filters: 6}, check: shape, data: plain, dtype: bfloat16, shape: [1, 7, 8, null, 4], tolerance: 0.05}
        3: {op: {kernel: [1, 5], padding: [[2, 0], [-1, -1]], channels: 17, weight_period: 11, filters: 1}, check: shape, data: plain, dtype: float64, shape: [1, 17, null, 7], tolerance: 0.0001}
        4: {op: {kernel: [4], padding: causal, stride: [7], dilation: [3], padding_mode: symmetric, multiplier: 2}, check: weight-gradient, data: negative, dtype: float64, shape: [1, 1, 32], tolerance: 0.0001}
        5: {op: {kernel: [1, 1], padding: same, stride: [2, 1], dilation: [1, 2], weight_period: 11, filters: 1}, check: gradient, data: plain, dtype: float32, shape: [1, 1, 1, 2], tolerance: 0.0001}
        6: {op: {kernel: [2], padding: [[7, 7]], stride: [3], dilation: [5], data_format: NHWC, channels: 4, padding_mode: wrap, groups: 4, weight_period: 11}, check: weight-gradient, data: plain, dtype: float32, shape: [1, 4, 4], tolerance: 0.0001}
        7: {op: {kernel: [4], padding: causal, dilation: [2], multiplier: 2}, check: shape, data: plain, dtype: bfloat16, shape: [1, 1, 31], tolerance: 0.05}
        8: {op: {kernel: [4], padding: causal, dilation: [2], multiplier: 2}, check: shape, data: plain, dtype: float32, shape: [null, 1, 65], tolerance: 0.0001}
        9: {op: {kernel: [4], padding: [[2, -2]], stride: [2], data_format: NHWC, channels: 17, groups: 17, multiplier: 2}, check: forward, data: plain, dtype: float32, shape: [1, 18, 17], tolerance: 0.0001}
        10: {op: {kernel: [3, 7], padding: same, stride: [2, 1], dilation: [1, 2], channels: 17, weight_period: 11, filters: 1}, check: weight-gradient, data: plain, dtype: float32, shape: [1, 17, 1, 2], tolerance: 0.0001}
        11: {op: {kernel: [1, 3, 3], padding: [[0, 0], [1, 1], [1, 1]], stride: [14, 14, 13], data_format: NHWC, channels: 16, groups: 2, weight_period: 11, filters: 6}, check: shape, data: plain, dtype: float32, shape: [1, 5, 8, null, 16], tolerance: 0.0001}
        12: {op: {kernel: [2, 4, 3], padding: [[0, 0], [2, -2], [1, 1]], stride: [2, 1, 3], channels: 6, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [2, 6, 9, 5, 1], tolerance: 0.0001}
        13: {op: {kernel: [1, 3, 2], padding: causal, stride: [3, 1, 5], dilation: [5, 1, 1], padding_mode: symmetric, weight_period: 11, filters: 1}, check: forward, data: negative, dtype: float32, shape: [9, 1, 2, 2, 63], tolerance: 0.0001}
        14: {op: {kernel: [3, 4], padding: same, stride: [2, 7], dilation: [3, 5], data_format: NHWC, channels: 16, padding_mode: reflect, multiplier: 2}, check: forward, data: negative, dtype: float32, shape: [5, 1, 8, 16], tolerance: 0.0001}
        15: {op: {kernel: [7], padding: same_lower, stride: [2], dilation: [5], data_format: NHWC, channels: 17, padding_mode: symmetric, weight_period: 11, filters: 1}, check: forward, data: negative, dtype: float32, shape: [2, 7, 17], tolerance: 0.0001}
        16: {op: {kernel: [1], padding: [[1, 3]], stride: [4], dilation: [3], data_format: NHWC, channels: 31, padding_mode: edge, filters: 1}, check: forward, data: negative, dtype: float32, shape: [5, 1, 31], tolerance: 0.0001}
        17: {op: {kernel: [2, 3, 3], padding: causal, stride: [3, 4, 4], dilation: [3, 2, 7], data_format: NHWC, channels: 15, padding_mode: wrap, weight_period: 11, filters: 3}, check: forward, data: negative, dtype: float32, shape: [2, 1, 5, 9, 15], tolerance: 0.0001}
        18: {op: {kernel: [4, 2], padding: same, stride: [5, 1], channels: 7, padding_mode: symmetric, multiplier: 2}, check: forward, data: negative, dtype: float32, shape: [1, 7, 1, 2], tolerance: 0.0001}
        19: {op: {kernel: [7, 3], padding: causal, stride: [3, 3], dilation: [2, 5], data_format: NHWC, padding_mode: edge, multiplier: 2}, check: forward, data: negative, dtype: float32, shape: [9, 7, 31, 1], tolerance: 0.0001}
        20: {op: {kernel: [7], padding: same_lower, stride: [4], padding_mode: wrap, multiplier: 2}, check: forward, data: plain, dtype: float32, shape: [4, 1, 64], tolerance: 0.0001}
        21: {op: {kernel: [2, 3], padding: causal, stride: [5, 3], dilation: [4, 3], channels: 9, padding_mode: symmetric, groups: 9, multiplier: 2}, check: forward, data: negative, dtype: float32, shape: [1, 9, 2, 129], tolerance: 0.0001}
        22: {op: {kernel: [4, 2], padding: same_lower, dilation: [3, 3], channels: 7, padding_mode: reflect, multiplier: 2}, check: forward, data: plain, dtype: float32, shape: [2, 7, 2, 33], tolerance: 0.0001}
        23: {op: {kernel: [3, 1, 4], padding: [[8, 1], [0, 0], [0, 16]], stride: [3, 1, 1], dilation: [1, 1, 5], channels: 15, padding_mode: wrap, weight_period: 11, filters: 4}, check: forward, data: plain, dtype: float32, shape: [1, 15, 8, 7, 9], tolerance: 0.0001}
        24: {op: {kernel: [1, 2], padding: same, stride: [1, 2], dilation: [2, 4], data_format: NHWC, channels: 2, padding_mode: symmetric, weight_period: 11, filters: 1}, check: forward, data: plain, dtype: float32, shape: [2, 2, 17, 2], tolerance: 0.0001}
        25: {op: {kernel: [2, 3], padding: causal, stride: [1, 2], padding_mode: wrap, filters: 1}, check: forward, data: plain, dtype: float32, shape: [1, 1, 2, 65], tolerance: 0.0001}
        26: {op: {kernel: [4, 2], padding: same_lower, padding_mode: edge, multiplier: 2}, check: forward, data: plain, dtype: float32, shape: [1, 1, 9, 7], tolerance: 0.0001}
        27: {op: {kernel: [14, 14], padding: causal, stride: [1, 3], dilation: [2, 3], data_format: NHWC, channels: 16, padding_mode: reflect, weight_period: 11, filters: 1}, check: forward, data: plain, dtype: float32, shape: [1, 9, 2, 16], tolerance: 0.0001}
        28: {op: {kernel: [7], padding: same, dilation: [2], channels: 17, weight_period: 11, filters: 1}, check: forward, data: plain, dtype: float32, shape: [2, 17, 63], tolerance: 0.0001}
        29: {op: {kernel: [2, 3], padding: causal, stride: [1, 2], channels: 2, padding_mode: wrap, groups: 2}, check: forward, data: plain, dtype: float32, shape: [1, 2, 2, 1], tolerance: 0.0001}
        30: {op: {kernel: [3], padding: same_lower, stride: [4], dilation: [5], channels: 4, padding_mode: reflect, groups: 2, weight_period: 11, filters: 6}, check: forward, data: plain, dtype: float32, shape: [3, 4, 63], tolerance: 0.0001}
        31: {op: {kernel: [3, 7], padding: [[2, 0], [7, 8]], stride: [13, 13], data_format: NHWC, channels: 15, padding_mode: reflect, groups: 3, multiplier: 2, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [2, 1, 7, 15], tolerance: 0.0001}
        32: {op: {kernel: [4], padding: [[1, 15]], channels: 2, padding_mode: edge, weight_period: 11, filters: 5}, check: forward, data: plain, dtype: float32, shape: [1, 2, 16], tolerance: 0.0001}
        33: {op: {kernel: [3, 7], padding: same, stride: [2, 1], dilation: [1, 2], channels: 17, padding_mode: edge, weight_period: 11, filters: 1}, check: forward, data: plain, dtype: float32, shape: [1, 17, 1, 15], tolerance: 0.0001}
        34: {op: {kernel: [2, 1, 3], padding: [[3, 2], [0, 0], [0, 0]], stride: [1, 1, 2], data_format: NHWC, channels: 2, padding_mode: symmetric, groups: 2, weight_period: 11, filters: 2}, check: forward, data: plain, dtype: float32, shape: [1, 1, 8, 4, 2], tolerance: 0.0001}
        35: {op: {kernel: [3, 4], stride: [5, 5], channels: 31, groups: 31, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [2, 31, 9, 4], tolerance: 0.0001}
        36: {op: {kernel: [1, 3, 3], padding: [[0, 0], [1, 1], [1, 1]], stride: [14, 14, 13], data_format: NHWC, channels: 16, padding_mode: symmetric, groups: 2, weight_period: 11, filters: 6}, check: forward, data: plain, dtype: float32, shape: [1, 7, 8, 4, 16], tolerance: 0.0001}
        37: {op: {kernel: [2, 3, 1], padding: same, stride: [1, 3, 1], channels: 6, padding_mode: edge, groups: 2, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [2, 6, 2, 2, 65], tolerance: 0.0001}
        38: {op: {kernel: [3, 1, 4], stride: [3, 1, 1], weight_period: 11, filters: 1}, check: forward, data: plain, dtype: float32, shape: [9, 1, 8, 2, 9], tolerance: 0.0001}
        39: {op: {kernel: [2, 1], stride: [1, 2], dilation: [7, 7], data_format: NHWC}, check: forward, data: plain, dtype: float32, shape: [1, 8, 9, 1], tolerance: 0.0001}
        40: {op: {kernel: [2, 4], padding: same, data_format: NHWC, channels: 6, weight_period: 11, filters: 1}, check: forward, data: plain, dtype: float32, shape: [1, 7, 5, 6], tolerance: 0.0001}
        41: {op: {kernel: [3], padding: causal, stride: [2], channels: 2, padding_mode: wrap, groups: 2, multiplier: 3}, check: forward, data: plain, dtype: float32, shape: [1, 2, 31], tolerance: 0.0001}
        42: {op: {kernel: [1, 1], padding: [[0, 0], [0, 3]], stride: [1, 2], channels: 2, weight_period: 11, filters: 3}, check: forward, data: plain, dtype: float32, shape: [2, 2, 9, 33], tolerance: 0.0001}
        43: {op: {kernel: [3, 7], padding: same_lower, stride: [1, 2], dilation: [3, 1], channels: 17, multiplier: 2, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [1, 17, 1, 63], tolerance: 0.0001}
        44: {op: {kernel: [2, 1], padding: [[1, 1], [0, 0]], stride: [1, 3], data_format: NHWC, padding_mode: reflect, filters: 1}, check: forward, data: plain, dtype: float32, shape: [1, 1, 2, 1], tolerance: 0.0001}
        45: {op: {kernel: [4], padding: causal, dilation: [2], padding_mode: symmetric, multiplier: 2}, check: forward, data: plain, dtype: float32, shape: [1, 1, 7], tolerance: 0.0001}
        46: {op: {kernel: [4], padding: causal, dilation: [2], padding_mode: symmetric, multiplier: 2}, check: forward, data: plain, dtype: float32, shape: [1, 1, 1], tolerance: 0.0001}
        47: {op: {kernel: [3, 1], padding: [[0, 0], [3, 0]], stride: [3, 2], dilation: [1, 3], data_format: NHWC, channels: 6, groups: 2, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [2, 9, 8, 6], tolerance: 0.0001}
        48: {op: {kernel: [4, 2], channels: 7, padding_mode: edge, multiplier: 2}, check: forward, data: plain, dtype: float32, shape: [1, 7, 8, 31], tolerance: 0.0001}
        49: {op: {kernel: [3, 4], padding: causal, stride: [1, 3], data_format: NHWC, channels: 4, groups: 2, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [1, 2, 66, 4], tolerance: 0.0001}

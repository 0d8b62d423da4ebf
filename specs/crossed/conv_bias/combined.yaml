# Written by `python -m tools.crossing`, which only ever appends. A released case must stay as it is.
format: 1
id: crossed/conv_bias/combined
says: Each pair of edge values of `conv_bias` meets in some case.
sweeps:
  - name: free-rounded-1
    quick: false
    conv_bias: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    sizes: $sizes
    tolerance: $tolerance
    for:
      case:
        1: {op: {kernel: [2], padding: causal, stride: [3], data_format: NHWC, padding_mode: reflect, multiplier: 2}, check: free, data: negative, dtype: bfloat16, shape: [2, null, 1], sizes: [1, 2, 4], tolerance: 0.05}
        2: {op: {kernel: [2], padding: same, stride: [2], data_format: NHWC, channels: 2, padding_mode: symmetric, filters: 1}, check: inferred, data: negative, dtype: bfloat16, shape: [5, null, 2], sizes: [1], tolerance: 0.05}
        3: {op: {kernel: [3, 5], padding: same_lower, stride: [7, 3], dilation: [2, 4], channels: 17, padding_mode: edge, multiplier: 2, weight_period: 11}, check: inferred, data: plain, dtype: float64, shape: [1, 17, null, 9], sizes: [2], tolerance: 0.0001}
        4: {op: {kernel: [1, 3], padding: [[0, 0], [6, -1]], stride: [4, 2], dilation: [7, 2], data_format: NHWC, channels: 17, weight_period: 11, filters: 3}, check: free, data: plain, dtype: float64, shape: [1, 2, null, 17], sizes: [7, 8, 10], tolerance: 0.0001}
        5: {op: {kernel: [1], padding: [[-2, -2]], dilation: [3], data_format: NHWC, channels: 4, groups: 2, weight_period: 11, filters: 2}, check: inferred, data: plain, dtype: float32, shape: [null, 7, 4], sizes: [2], tolerance: 0.0001}
        6: {op: {kernel: [7, 7, 7], padding: same, dilation: [1, 1, 3], padding_mode: wrap, weight_period: 11, filters: 1}, check: free, data: plain, dtype: float64, shape: [null, 1, 8, 9, 2], sizes: [2, 3, 5], tolerance: 0.0001}
        7: {op: {kernel: [3], padding: [[11, 3]], data_format: NHWC, channels: 31, padding_mode: reflect, groups: 31, weight_period: 11}, check: inferred, data: plain, dtype: float64, shape: [null, 9, 31], sizes: [2], tolerance: 0.0001}
        8: {op: {kernel: [2, 1], padding: [[0, 0], [0, 1]], dilation: [1, 3], data_format: NHWC, channels: 4, padding_mode: edge, groups: 2, weight_period: 11}, check: free, data: plain, dtype: float32, shape: [null, 2, 17, 4], sizes: [2, 3, 5], tolerance: 0.0001}
        9: {op: {kernel: [3, 1], padding: same_lower, stride: [2, 3], channels: 17, padding_mode: symmetric, multiplier: 2, weight_period: 11}, check: free, data: plain, dtype: float32, shape: [1, 17, null, 4], sizes: [1, 2, 4], tolerance: 0.0001}
        10: {op: {kernel: [1, 1], padding: [[0, 0], [0, 0]], stride: [15, 16], dilation: [1, 3], data_format: NHWC, channels: 15, weight_period: 11, filters: 3}, check: free, data: plain, dtype: float32, shape: [1, null, 2, 15], sizes: [7, 8, 10], tolerance: 0.0001}
        11: {op: {kernel: [4], padding: causal, channels: 4, padding_mode: wrap, weight_period: 11}, check: inferred, data: plain, dtype: float64, shape: [2, 4, null], sizes: [33], tolerance: 0.0001}
        12: {op: {kernel: [2, 3], stride: [1, 3], weight_period: 11, filters: 1}, check: inferred, data: plain, dtype: float16, shape: [1, 1, null, 128], sizes: [2], tolerance: 0.01}
        13: {op: {kernel: [1, 1, 1], padding: [[0, 1], [1, -1], [0, 0]], data_format: NHWC, weight_period: 11}, check: inferred, data: plain, dtype: float32, shape: [null, 2, 2, 9, 1], sizes: [1], tolerance: 0.0001}
        14: {op: {kernel: [1], stride: [3], channels: 6, padding_mode: edge, groups: 6, weight_period: 11, filters: 6}, check: free, data: plain, dtype: float32, shape: [null, 6, 63], sizes: [1, 2, 4], tolerance: 0.0001}
        15: {op: {kernel: [1, 1], padding: [[0, 0], [0, 0]], stride: [1, 2], dilation: [1, 3], data_format: NHWC, channels: 7, weight_period: 11, filters: 3}, check: inferred, data: plain, dtype: float32, shape: [null, 7, 2, 7], sizes: [1], tolerance: 0.0001}
        16: {op: {kernel: [2, 3], padding: [[0, 0], [0, 0]], stride: [1, 3], weight_period: 11, filters: 1}, check: free, data: plain, dtype: float32, shape: [1, 1, 2, null], sizes: [128, 129, 131], tolerance: 0.0001}
  - name: laid-out-rounded-1
    quick: false
    conv_bias: $op
    check: $check
    data: $data
    dtype: $dtype
    layout: $layout
    shape: $shape
    tolerance: $tolerance
    for:
      case:
        1: {op: {kernel: [2, 1, 1], padding: [[0, 0], [0, 0], [-1, 0]], stride: [1, 7, 3], dilation: [1, 3, 1], weight_period: 11, filters: 1}, check: gradient, data: negative, dtype: float64, layout: fortran, shape: [5, 1, 2, 1, 2], tolerance: 0.0001}
        2: {op: {kernel: [1], padding: [[1, 3]], stride: [5], dilation: [4], data_format: NHWC, padding_mode: edge, multiplier: 2}, check: gradient, data: plain, dtype: bfloat16, layout: reversed, shape: [1, 2, 1], tolerance: 0.05}
        3: {op: {kernel: [7, 4], padding: [[2, 5], [0, 3]], stride: [3, 2], data_format: NHWC, channels: 17, padding_mode: reflect, groups: 17, multiplier: 2, weight_period: 11}, check: gradient, data: plain, dtype: float32, layout: strided, shape: [2, 2, 7, 17], tolerance: 0.0001}
        4: {op: {kernel: [3, 1], padding: same_lower, stride: [2, 3], dilation: [2, 2], channels: 17, padding_mode: symmetric, multiplier: 2, weight_period: 11}, check: gradient, data: plain, dtype: float32, layout: strided, shape: [1, 17, 1, 31], tolerance: 0.0001}
        5: {op: {kernel: [7, 3], padding: causal, stride: [3, 2], dilation: [3, 2], data_format: NHWC, channels: 15, padding_mode: wrap, groups: 3, filters: 3}, check: gradient, data: plain, dtype: float64, layout: reversed, shape: [2, 7, 17, 15], tolerance: 0.0001}
        6: {op: {kernel: [1, 3], padding: [[0, 0], [-1, -1]], stride: [3, 1], channels: 2, groups: 2}, check: gradient, data: plain, dtype: bfloat16, layout: sliced, shape: [2, 2, 1, 33], tolerance: 0.05}
        7: {op: {kernel: [1], stride: [3], channels: 4, groups: 2, weight_period: 11}, check: gradient, data: plain, dtype: float32, layout: reversed, shape: [1, 4, 64], tolerance: 0.0001}
        8: {op: {kernel: [7, 3], padding: same, stride: [1, 3], channels: 17, weight_period: 11}, check: gradient, data: plain, dtype: float32, layout: permuted, shape: [1, 17, 1, 4], tolerance: 0.0001}
  - name: rounded-1
    quick: false
    conv_bias: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    tolerance: $tolerance
    for:
      case:
        1: {op: {kernel: [4], padding: causal, stride: [2], dilation: [2], data_format: NHWC, padding_mode: reflect, multiplier: 2}, check: shape, data: plain, dtype: float64, shape: [2, 2, 1], tolerance: 0.0001}
        2: {op: {kernel: [2, 1], padding: [[0, 0], [1, -1]], stride: [7, 2], dilation: [1, 3], data_format: NHWC, channels: 4, groups: 2, multiplier: 2, weight_period: 11}, check: weight-gradient, data: negative, dtype: float16, shape: [2, 7, 2, 4], tolerance: 0.01}
        3: {op: {kernel: [3, 1], padding: same_lower, stride: [1, 3], dilation: [1, 2], channels: 17, padding_mode: wrap, weight_period: 11, filters: 1}, check: shape, data: plain, dtype: bfloat16, shape: [1, 17, 1, 4], tolerance: 0.05}
        4: {op: {kernel: [3, 1], padding: causal, stride: [1, 3], dilation: [2, 4], channels: 17, padding_mode: symmetric, weight_period: 11, filters: 1}, check: weight-gradient, data: plain, dtype: float64, shape: [1, 17, 1, 15], tolerance: 0.0001}
        5: {op: {kernel: [2, 1, 1], padding: [[0, 0], [0, 0], [-1, 1]], stride: [4, 4, 4], dilation: [1, 3, 1], weight_period: 11, filters: 3}, check: shape, data: plain, dtype: float16, shape: [8, 1, 2, 9, 2], tolerance: 0.01}
        6: {op: {kernel: [3, 7, 3], padding: [[0, 0], [1, 1], [0, 0]], stride: [1, 2, 1], padding_mode: edge, weight_period: 11, filters: 4}, check: weight-gradient, data: plain, dtype: float32, shape: [9, 1, 8, 5, 4], tolerance: 0.0001}
        7: {op: {kernel: [2], padding: same, stride: [2], data_format: NHWC, channels: 128, padding_mode: reflect, groups: 128, multiplier: 2, weight_period: 11}, check: weight-gradient, data: plain, dtype: float64, shape: [1, 7, 128], tolerance: 0.0001}
        8: {op: {kernel: [4, 3, 3], padding: same_lower, stride: [1, 3, 1], data_format: NHWC, padding_mode: wrap, multiplier: 2, weight_period: 11}, check: weight-gradient, data: plain, dtype: float32, shape: [1, 2, 1, 9, 1], tolerance: 0.0001}
        9: {op: {kernel: [7], padding: [[44, -1]], stride: [2], dilation: [7], channels: 15, multiplier: 2}, check: shape, data: plain, dtype: bfloat16, shape: [1, 15, 63], tolerance: 0.05}
        10: {op: {kernel: [7], padding: [[0, 1]], stride: [2], padding_mode: edge, multiplier: 2}, check: shape, data: plain, dtype: float16, shape: [null, 1, 7], tolerance: 0.01}
        11: {op: {kernel: [1, 4, 4], padding: same, channels: 2, padding_mode: symmetric, groups: 2, weight_period: 11}, check: shape, data: plain, dtype: float32, shape: [1, 2, 2, null, 9], tolerance: 0.0001}
        12: {op: {kernel: [4], channels: 4, padding_mode: wrap, groups: 2, weight_period: 11}, check: shape, data: plain, dtype: float32, shape: [null, 4, 33], tolerance: 0.0001}
        13: {op: {kernel: [7], padding: [[1, -1]], stride: [2], multiplier: 2}, check: forward, data: plain, dtype: float32, shape: [1, 1, 7], tolerance: 0.0001}
        14: {op: {kernel: [1], stride: [3]}, check: weight-gradient, data: plain, dtype: float16, shape: [1, 1, 9], tolerance: 0.01}
        15: {op: {kernel: [1], padding: [[2, 2]], multiplier: 2}, check: weight-gradient, data: plain, dtype: float32, shape: [1, 1, 2], tolerance: 0.0001}
        16: {op: {kernel: [1], stride: [3], channels: 6, padding_mode: edge, groups: 6, weight_period: 11, filters: 6}, check: weight-gradient, data: plain, dtype: float32, shape: [1, 6, 33], tolerance: 0.0001}
        17: {op: {kernel: [1, 3], padding: [[0, 0], [0, -1]], stride: [16, 16], data_format: NHWC, channels: 16, weight_period: 11, filters: 5}, check: shape, data: plain, dtype: float32, shape: [3, 9, 5, 16], tolerance: 0.0001}
        18: {op: {kernel: [1], stride: [3], channels: 6, padding_mode: edge, groups: 6, weight_period: 11, filters: 6}, check: weight-gradient, data: plain, dtype: float32, shape: [1, 6, 63], tolerance: 0.0001}
        19: {op: {kernel: [3, 1], padding: [[0, 0], [0, 0]], stride: [1, 2], dilation: [1, 3], data_format: NHWC, channels: 17, weight_period: 11, filters: 3}, check: shape, data: plain, dtype: float32, shape: [1, 7, 2, 17], tolerance: 0.0001}
        20: {op: {kernel: [2, 2, 7], padding: [[1, 1], [6, 6], [0, 0]], stride: [2, 3, 7], dilation: [1, 3, 1], data_format: NHWC, padding_mode: edge, weight_period: 11, filters: 1}, check: forward, data: negative, dtype: float32, shape: [3, 1, 2, 9, 1], tolerance: 0.0001}
        21: {op: {kernel: [3, 7], padding: causal, stride: [5, 3], dilation: [3, 5], data_format: NHWC, channels: 33, padding_mode: reflect, weight_period: 11, filters: 2}, check: forward, data: negative, dtype: float32, shape: [2, 7, 1, 33], tolerance: 0.0001}
        22: {op: {kernel: [3, 3, 3], padding: same, stride: [2, 2, 3], dilation: [1, 3, 5], data_format: NHWC, channels: 32, padding_mode: symmetric, weight_period: 11, filters: 1}, check: forward, data: negative, dtype: float32, shape: [1, 2, 1, 2, 32], tolerance: 0.0001}
        23: {op: {kernel: [7, 1], padding: causal, stride: [3, 4], dilation: [4, 2], data_format: NHWC, channels: 2, padding_mode: wrap, multiplier: 2}, check: forward, data: negative, dtype: float32, shape: [4, 17, 31, 2], tolerance: 0.0001}
        24: {op: {kernel: [2, 1], padding: [[0, 0], [2, 1]], stride: [3, 1], dilation: [3, 5], channels: 7, padding_mode: wrap, weight_period: 11, filters: 1}, check: forward, data: negative, dtype: float32, shape: [2, 7, 7, 1], tolerance: 0.0001}
        25: {op: {kernel: [1, 1, 1], padding: [[0, 0], [0, 1], [1, 3]], stride: [1, 15, 17], dilation: [2, 2, 2], data_format: NHWC, channels: 31, padding_mode: reflect, multiplier: 2, weight_period: 11}, check: forward, data: negative, dtype: float32, shape: [3, 1, 9, 1, 31], tolerance: 0.0001}
        26: {op: {kernel: [3, 7, 7], padding: same_lower, stride: [3, 3, 5], dilation: [3, 5, 3], channels: 4, padding_mode: edge, groups: 2, multiplier: 2, weight_period: 11}, check: forward, data: negative, dtype: float32, shape: [1, 4, 5, 9, 9], tolerance: 0.0001}
        27: {op: {kernel: [3, 4, 3], padding: same, stride: [3, 2, 1], dilation: [1, 1, 3], channels: 6, padding_mode: wrap, weight_period: 11, filters: 3}, check: forward, data: negative, dtype: float32, shape: [1, 6, 5, 9, 7], tolerance: 0.0001}
        28: {op: {kernel: [2, 1, 2], padding: causal, stride: [3, 2, 1], dilation: [1, 2, 1], data_format: NHWC, channels: 17, padding_mode: symmetric, weight_period: 11, filters: 1}, check: forward, data: plain, dtype: float32, shape: [8, 15, 1, 1, 17], tolerance: 0.0001}
        29: {op: {kernel: [3, 2, 2], padding: same_lower, stride: [2, 2, 4], dilation: [2, 1, 3], data_format: NHWC, padding_mode: reflect, multiplier: 3, weight_period: 11}, check: forward, data: negative, dtype: float32, shape: [1, 1, 1, 2, 1], tolerance: 0.0001}
        30: {op: {kernel: [4], padding: [[6, 4]], stride: [4], data_format: NHWC, channels: 33, padding_mode: symmetric, multiplier: 2}, check: forward, data: negative, dtype: float32, shape: [1, 2, 33], tolerance: 0.0001}
        31: {op: {kernel: [1], padding: [[1, 0]], stride: [125], dilation: [2], data_format: NHWC, channels: 128, padding_mode: edge, groups: 4, weight_period: 11, filters: 4}, check: forward, data: negative, dtype: float32, shape: [8, 1, 128], tolerance: 0.0001}
        32: {op: {kernel: [7, 2], padding: causal, stride: [3, 2], dilation: [5, 2], padding_mode: wrap, filters: 3}, check: forward, data: plain, dtype: float32, shape: [2, 1, 17, 31], tolerance: 0.0001}
        33: {op: {kernel: [1], stride: [3], dilation: [3], channels: 4, groups: 2, weight_period: 11, filters: 2}, check: forward, data: negative, dtype: float32, shape: [1, 4, 1], tolerance: 0.0001}
        34: {op: {kernel: [3], padding: same_lower, stride: [3], dilation: [3], channels: 17, padding_mode: symmetric, groups: 17, weight_period: 11}, check: forward, data: negative, dtype: float32, shape: [2, 17, 2], tolerance: 0.0001}
        35: {op: {kernel: [3, 1], padding: same, stride: [2, 1], dilation: [1, 7], channels: 17, padding_mode: edge, multiplier: 2, weight_period: 11}, check: forward, data: negative, dtype: float32, shape: [2, 17, 1, 7], tolerance: 0.0001}
        36: {op: {kernel: [2], padding: causal, stride: [4], dilation: [4], channels: 17, padding_mode: reflect, groups: 17, multiplier: 4, weight_period: 11}, check: forward, data: negative, dtype: float32, shape: [1, 17, 16], tolerance: 0.0001}
        37: {op: {kernel: [2, 7], padding: causal, data_format: NHWC, channels: 6, padding_mode: symmetric, groups: 2, weight_period: 11, filters: 6}, check: forward, data: plain, dtype: float32, shape: [2, 1, 2, 6], tolerance: 0.0001}
        38: {op: {kernel: [2, 3], padding: causal, stride: [3, 4], dilation: [5, 3], channels: 17, weight_period: 11, filters: 1}, check: forward, data: negative, dtype: float32, shape: [1, 17, 1, 1], tolerance: 0.0001}
        39: {op: {kernel: [2, 7], padding: same_lower, stride: [1, 4], data_format: NHWC, channels: 7, padding_mode: reflect, weight_period: 11, filters: 1}, check: forward, data: plain, dtype: float32, shape: [8, 2, 1, 7], tolerance: 0.0001}
        40: {op: {kernel: [2, 3], stride: [7, 3], dilation: [4, 4], weight_period: 11, filters: 1}, check: forward, data: plain, dtype: float32, shape: [2, 1, 7, 128], tolerance: 0.0001}
        41: {op: {kernel: [7, 2], padding: same, stride: [7, 2], dilation: [2, 2], padding_mode: wrap, multiplier: 2, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [3, 1, 1, 33], tolerance: 0.0001}
        42: {op: {kernel: [3, 2, 2], padding: same, stride: [2, 2, 3], dilation: [2, 1, 2], data_format: NHWC, padding_mode: wrap, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [2, 2, 1, 2, 1], tolerance: 0.0001}
        43: {op: {kernel: [4], padding: [[5, 1]], stride: [2], channels: 6, padding_mode: reflect, groups: 2, multiplier: 2, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [1, 6, 2], tolerance: 0.0001}
        44: {op: {kernel: [1], stride: [3], padding_mode: edge, weight_period: 11, filters: 1}, check: forward, data: plain, dtype: float32, shape: [1, 1, 33], tolerance: 0.0001}
        45: {op: {kernel: [3, 7], padding: causal, data_format: NHWC, channels: 2, padding_mode: edge, filters: 1}, check: forward, data: plain, dtype: float32, shape: [1, 2, 2, 2], tolerance: 0.0001}
        46: {op: {kernel: [6], padding: same_lower, stride: [3], dilation: [3], channels: 7, padding_mode: edge, weight_period: 11, filters: 1}, check: forward, data: plain, dtype: float32, shape: [1, 7, 31], tolerance: 0.0001}
        47: {op: {kernel: [4], padding: [[1, 1]], stride: [2], dilation: [5], channels: 6, padding_mode: wrap, groups: 2, multiplier: 2, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [1, 6, 63], tolerance: 0.0001}
        48: {op: {kernel: [30], padding: same, stride: [3], dilation: [3], channels: 31, padding_mode: reflect, weight_period: 11, filters: 5}, check: forward, data: plain, dtype: float32, shape: [1, 31, 31], tolerance: 0.0001}
        49: {op: {kernel: [1, 1, 1], padding: [[0, 3], [1, 1], [1, 0]], channels: 15, padding_mode: edge, groups: 15, multiplier: 2, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [2, 15, 4, 1, 1], tolerance: 0.0001}
        50: {op: {kernel: [7, 3], padding: same_lower, stride: [3, 3], dilation: [5, 3], padding_mode: wrap, multiplier: 2, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [2, 1, 7, 33], tolerance: 0.0001}
        51: {op: {kernel: [7, 3], padding: same, stride: [3, 3], dilation: [5, 3], channels: 17, padding_mode: wrap, groups: 17, multiplier: 2, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [2, 17, 1, 33], tolerance: 0.0001}
        52: {op: {kernel: [3, 2], padding: same_lower, stride: [3, 2], data_format: NHWC, channels: 2, groups: 2, filters: 2}, check: forward, data: plain, dtype: float32, shape: [1, 1, 17, 2], tolerance: 0.0001}
        53: {op: {kernel: [1, 1], padding: same_lower, stride: [2, 3], channels: 15, groups: 3, multiplier: 2, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [1, 15, 7, 7], tolerance: 0.0001}
        54: {op: {kernel: [2, 1, 1], padding: [[0, 0], [0, 0], [0, 1]], stride: [1, 1, 2], channels: 7, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [2, 7, 2, 9, 2], tolerance: 0.0001}
        55: {op: {kernel: [1], stride: [3], channels: 4, groups: 2, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [1, 4, 33], tolerance: 0.0001}
        56: {op: {kernel: [7, 3, 4], padding: [[2, 9], [1, 1], [0, 0]], stride: [2, 1, 1], data_format: NHWC, padding_mode: symmetric, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [1, 9, 2, 31, 1], tolerance: 0.0001}
        57: {op: {kernel: [3], padding: [[0, 13]], stride: [13], dilation: [5], data_format: NHWC, channels: 16, padding_mode: wrap, weight_period: 11, filters: 3}, check: forward, data: plain, dtype: float32, shape: [1, 8, 16], tolerance: 0.0001}
        58: {op: {kernel: [1, 1], padding: [[0, 0], [3, 3]], dilation: [1, 3], data_format: NHWC, channels: 17, padding_mode: reflect, weight_period: 11, filters: 3}, check: forward, data: plain, dtype: float32, shape: [1, 1, 2, 17], tolerance: 0.0001}
        59: {op: {kernel: [1], stride: [3], dilation: [3], channels: 2, padding_mode: reflect, weight_period: 11, filters: 5}, check: forward, data: plain, dtype: float32, shape: [1, 2, 31], tolerance: 0.0001}
        60: {op: {kernel: [2, 7], padding: causal, stride: [1, 2], data_format: NHWC, padding_mode: reflect, weight_period: 11, filters: 1}, check: forward, data: plain, dtype: float32, shape: [1, 9, 31, 1], tolerance: 0.0001}
        61: {op: {kernel: [1, 1], padding: same_lower, stride: [2, 3], channels: 15, multiplier: 2, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [1, 15, 1, 16], tolerance: 0.0001}
        62: {op: {kernel: [7, 3], padding: same, stride: [3, 3], dilation: [5, 3], channels: 7, padding_mode: wrap, groups: 7, multiplier: 2, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [2, 7, 7, 9], tolerance: 0.0001}
        63: {op: {kernel: [2, 1, 1], padding: [[0, 0], [0, 0], [1, 1]], stride: [1, 1, 2], padding_mode: symmetric, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [2, 1, 2, 9, 7], tolerance: 0.0001}
        64: {op: {kernel: [7, 3], padding: same, stride: [1, 3], channels: 17, padding_mode: symmetric, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [1, 17, 1, 63], tolerance: 0.0001}
        65: {op: {kernel: [7, 3], padding: same, stride: [1, 3], channels: 17, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [1, 17, 1, 16], tolerance: 0.0001}
        66: {op: {kernel: [7], padding: causal, stride: [2], multiplier: 2}, check: forward, data: plain, dtype: float32, shape: [1, 1, 15], tolerance: 0.0001}
        67: {op: {kernel: [1, 7, 1], padding: [[0, 0], [3, 2], [0, 0]], stride: [2, 1, 1], data_format: NHWC, channels: 33, padding_mode: edge, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [2, 8, 2, 4, 33], tolerance: 0.0001}
        68: {op: {kernel: [3], stride: [3], dilation: [3], channels: 17, padding_mode: reflect, weight_period: 11, filters: 5}, check: forward, data: plain, dtype: float32, shape: [1, 17, 65], tolerance: 0.0001}
        69: {op: {kernel: [4], padding: [[0, 1]], channels: 4, padding_mode: wrap, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [2, 4, 33], tolerance: 0.0001}
        70: {op: {kernel: [3, 1], padding: [[0, 0], [0, 1]], stride: [15, 16], dilation: [1, 3], data_format: NHWC, channels: 31, weight_period: 11, filters: 3}, check: forward, data: plain, dtype: float32, shape: [1, 7, 2, 31], tolerance: 0.0001}
        71: {op: {kernel: [2, 1], padding: [[0, 0], [0, 0]], dilation: [1, 3], data_format: NHWC, channels: 4, groups: 2, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [2, 2, 17, 4], tolerance: 0.0001}
        72: {op: {kernel: [7], padding: [[8, 1]], stride: [2], multiplier: 2}, check: forward, data: plain, dtype: float32, shape: [1, 1, 15], tolerance: 0.0001}
        73: {op: {kernel: [2, 7], stride: [1, 3], data_format: NHWC, channels: 6, groups: 3, multiplier: 2, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [1, 9, 9, 6], tolerance: 0.0001}

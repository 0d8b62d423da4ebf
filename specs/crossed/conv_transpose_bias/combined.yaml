# Written by `python -m tools.crossing`, which only ever appends. A released case must stay as it is.
format: 1
id: crossed/conv_transpose_bias/combined
says: Each pair of edge values of `conv_transpose_bias` meets in some case.
sweeps:
  - name: free-rounded-1
    quick: false
    conv_transpose_bias: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    sizes: $sizes
    tolerance: $tolerance
    for:
      case:
        1: {op: {kernel: [2, 2], padding: same_lower, stride: [2, 1], dilation: [3, 2], data_format: NHWC}, check: free, data: negative, dtype: float16, shape: [1, 1, null, 1], sizes: [1, 2, 4], tolerance: 0.01}
        2: {op: {kernel: [1], padding: [[1, -1]], stride: [3], dilation: [3], channels: 17, groups: 17, multiplier: 3, weight_period: 11}, check: inferred, data: negative, dtype: float16, shape: [null, 17, 2], sizes: [9], tolerance: 0.01}
        3: {op: {kernel: [4, 2], padding: same, stride: [7, 2], dilation: [7, 2], data_format: NHWC, channels: 6, weight_period: 11, filters: 1}, check: inferred, data: plain, dtype: float64, shape: [1, 7, null, 6], sizes: [2], tolerance: 0.0001}
        4: {op: {kernel: [1], padding: [[0, 1]], stride: [3], data_format: NHWC, channels: 7, output_padding: [2], groups: 7, multiplier: 3, weight_period: 11}, check: free, data: plain, dtype: float64, shape: [null, 17, 7], sizes: [1, 2, 4], tolerance: 0.0001}
        5: {op: {kernel: [3, 5], padding: [[0, 0], [4, -1]], stride: [3, 1], dilation: [7, 1], channels: 17, output_padding: [1, 0], filters: 1}, check: free, data: plain, dtype: float64, shape: [null, 17, 1, 33], sizes: [1, 2, 4], tolerance: 0.0001}
        6: {op: {kernel: [3], padding: same_lower, channels: 7, weight_period: 11, filters: 3}, check: inferred, data: plain, dtype: float32, shape: [2, 7, null], sizes: [1], tolerance: 0.0001}
        7: {op: {kernel: [2, 1, 1], padding: [[7, 0], [0, 0], [0, 0]], stride: [1, 5, 2], channels: 2, groups: 2, weight_period: 11, filters: 6}, check: free, data: plain, dtype: float32, shape: [null, 2, 8, 7, 2], sizes: [1, 2, 4], tolerance: 0.0001}
        8: {op: {kernel: [2, 7], padding: [[1, 0], [3, 4]], stride: [1, 3], data_format: NHWC, channels: 6, output_padding: [0, 1], groups: 2, multiplier: 2, weight_period: 11}, check: inferred, data: plain, dtype: float32, shape: [1, 1, null, 6], sizes: [1], tolerance: 0.0001}
        9: {op: {kernel: [2, 7], padding: [[0, 0], [9, 0]], stride: [3, 2], channels: 2, output_padding: [2, 1], weight_period: 11, filters: 1}, check: inferred, data: plain, dtype: float32, shape: [null, 2, 4, 9], sizes: [2], tolerance: 0.0001}
        10: {op: {kernel: [3], padding: [[1, 1]], stride: [3], data_format: NHWC, channels: 63, output_padding: [2], groups: 63, weight_period: 11}, check: inferred, data: plain, dtype: float64, shape: [null, 4, 63], sizes: [1], tolerance: 0.0001}
        11: {op: {kernel: [1, 1], stride: [1, 2], channels: 15, output_padding: [0, 1], weight_period: 11, filters: 5}, check: free, data: plain, dtype: float16, shape: [1, 15, null, 1], sizes: [8, 9, 11], tolerance: 0.01}
        12: {op: {kernel: [1], channels: 17, weight_period: 11}, check: inferred, data: plain, dtype: float16, shape: [2, 17, null], sizes: [65], tolerance: 0.01}
        13: {op: {kernel: [1, 1], padding: [[0, 0], [0, 0]], stride: [1, 2], channels: 17, output_padding: [0, 1], groups: 17, multiplier: 2, weight_period: 11}, check: inferred, data: plain, dtype: float32, shape: [2, 17, null, 7], sizes: [1], tolerance: 0.0001}
        14: {op: {kernel: [1, 7], padding: same, dilation: [3, 3], channels: 4, groups: 4, weight_period: 11, filters: 20}, check: inferred, data: plain, dtype: float32, shape: [2, 4, null, 16], sizes: [1], tolerance: 0.0001}
        15: {op: {kernel: [4, 1, 3], padding: [[1, 1], [0, 0], [0, 0]], stride: [1, 2, 2], channels: 4, groups: 2, weight_period: 11, filters: 6}, check: inferred, data: plain, dtype: float16, shape: [1, 4, 8, 1, null], sizes: [4], tolerance: 0.01}
        16: {op: {kernel: [3], padding: same}, check: free, data: plain, dtype: float32, shape: [null, 1, 31], sizes: [2, 3, 5], tolerance: 0.0001}
        17: {op: {kernel: [2, 7], padding: [[0, 0], [0, 0]], stride: [1, 3], channels: 6, groups: 2, multiplier: 2, weight_period: 11}, check: free, data: plain, dtype: float32, shape: [1, 6, null, 2], sizes: [4, 5, 7], tolerance: 0.0001}
        18: {op: {kernel: [4, 3], stride: [2, 2], channels: 2, output_padding: [1, 0]}, check: free, data: plain, dtype: float32, shape: [1, 2, 1, null], sizes: [16, 17, 19], tolerance: 0.0001}
  - name: laid-out-rounded-1
    quick: false
    conv_transpose_bias: $op
    check: $check
    data: $data
    dtype: $dtype
    layout: $layout
    shape: $shape
    tolerance: $tolerance
    for:
      case:
        1: {op: {kernel: [3, 1], padding: [[2, 1], [-1, -1]], stride: [3, 1], dilation: [2, 1], output_padding: [1, 0]}, check: gradient, data: negative, dtype: float64, layout: fortran, shape: [1, 1, 1, 9], tolerance: 0.0001}
        2: {op: {kernel: [4, 1], padding: [[0, 0], [0, -1]], stride: [2, 4], dilation: [1, 5], data_format: NHWC, output_padding: [1, 2], filters: 1}, check: gradient, data: plain, dtype: bfloat16, layout: reversed, shape: [2, 2, 7, 1], tolerance: 0.05}
        3: {op: {kernel: [2, 2], padding: same_lower, stride: [2, 1], dilation: [3, 1], channels: 17, multiplier: 2}, check: gradient, data: plain, dtype: float32, layout: permuted, shape: [4, 17, 2, 2], tolerance: 0.0001}
        4: {op: {kernel: [1], padding: [[-1, -1]], stride: [3], output_padding: [2], filters: 2}, check: forward, data: plain, dtype: float16, layout: reversed, shape: [2, 1, 31], tolerance: 0.01}
        5: {op: {kernel: [1], dilation: [3], channels: 17, groups: 17}, check: gradient, data: plain, dtype: float64, layout: sliced, shape: [2, 17, 32], tolerance: 0.0001}
        6: {op: {kernel: [4, 1, 3], padding: [[-2, 4], [0, 0], [0, 0]], stride: [1, 2, 2], channels: 4, groups: 2, weight_period: 11, filters: 6}, check: gradient, data: plain, dtype: float64, layout: strided, shape: [1, 4, 8, 1, 7], tolerance: 0.0001}
        7: {op: {kernel: [7, 3], padding: [[0, 0], [1, 1]], stride: [3, 1], data_format: NHWC, multiplier: 2}, check: gradient, data: plain, dtype: float32, layout: reversed, shape: [1, 7, 4, 1], tolerance: 0.0001}
        8: {op: {kernel: [3], padding: [[1, 4]], stride: [3], data_format: NHWC, channels: 33, output_padding: [2], groups: 33, weight_period: 11}, check: gradient, data: plain, dtype: float64, layout: permuted, shape: [1, 4, 33], tolerance: 0.0001}
        9: {op: {kernel: [4, 3], padding: same, stride: [2, 1], channels: 2}, check: gradient, data: plain, dtype: float32, layout: strided, shape: [2, 2, 1, 63], tolerance: 0.0001}
  - name: rounded-1
    quick: false
    conv_transpose_bias: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    tolerance: $tolerance
    for:
      case:
        1: {op: {kernel: [7, 2], padding: same_lower, stride: [2, 5], dilation: [3, 5], data_format: NHWC, channels: 2, groups: 2, filters: 2}, check: shape, data: plain, dtype: float64, shape: [2, 2, 15, 2], tolerance: 0.0001}
        2: {op: {kernel: [1, 2], padding: [[1, 3], [-1, 0]], stride: [3, 1], dilation: [1, 3], output_padding: [1, 0], filters: 4}, check: weight-gradient, data: negative, dtype: float16, shape: [1, 1, 2, 15], tolerance: 0.01}
        3: {op: {kernel: [1], padding: [[1, 1]], stride: [3], data_format: NHWC, channels: 9, output_padding: [2], groups: 3, multiplier: 4, weight_period: 11}, check: shape, data: plain, dtype: bfloat16, shape: [1, 1, 9], tolerance: 0.05}
        4: {op: {kernel: [3], padding: [[1, 1]], stride: [5], dilation: [2], data_format: NHWC, output_padding: [2], multiplier: 2, weight_period: 11}, check: weight-gradient, data: plain, dtype: float64, shape: [2, 1, 1], tolerance: 0.0001}
        5: {op: {kernel: [3, 3], padding: [[1, 0], [126, -1]], stride: [3, 1], dilation: [1, 2], output_padding: [1, 0], filters: 1}, check: shape, data: plain, dtype: float32, shape: [9, 1, null, 127], tolerance: 0.0001}
        6: {op: {kernel: [3, 2], padding: same, channels: 17, weight_period: 11}, check: shape, data: plain, dtype: bfloat16, shape: [2, 17, 2, 16], tolerance: 0.05}
        7: {op: {kernel: [7, 1], padding: same_lower, stride: [2, 1], dilation: [4, 1], data_format: NHWC, channels: 2, groups: 2}, check: weight-gradient, data: plain, dtype: float32, shape: [3, 15, 7, 2], tolerance: 0.0001}
        8: {op: {kernel: [2, 7], padding: [[0, 1], [8, 8]], stride: [1, 3], data_format: NHWC, channels: 6, output_padding: [0, 2], groups: 2, multiplier: 2, weight_period: 11}, check: weight-gradient, data: plain, dtype: float64, shape: [1, 2, 9, 6], tolerance: 0.0001}
        9: {op: {kernel: [3, 1], stride: [1, 2], channels: 17, output_padding: [0, 1], weight_period: 11, filters: 1}, check: weight-gradient, data: plain, dtype: float32, shape: [1, 17, 8, 9], tolerance: 0.0001}
        10: {op: {kernel: [3], stride: [3], data_format: NHWC, channels: 33, output_padding: [2], groups: 33, weight_period: 11}, check: shape, data: plain, dtype: float32, shape: [1, null, 33], tolerance: 0.0001}
        11: {op: {kernel: [1, 1], data_format: NHWC, multiplier: 2}, check: shape, data: plain, dtype: float32, shape: [1, 31, 9, 1], tolerance: 0.0001}
        12: {op: {kernel: [3, 3, 3], padding: same, stride: [3, 3, 3], data_format: NHWC, channels: 2, groups: 2, weight_period: 11}, check: weight-gradient, data: plain, dtype: float32, shape: [1, 4, 8, 1, 2], tolerance: 0.0001}
        13: {op: {kernel: [3], padding: [[1, 1]], stride: [3], data_format: NHWC, channels: 33, output_padding: [2], groups: 33, weight_period: 11}, check: weight-gradient, data: plain, dtype: float32, shape: [1, 4, 33], tolerance: 0.0001}
        14: {op: {kernel: [1, 1], padding: [[-2, 2], [0, 0]], stride: [1, 2], channels: 15, output_padding: [0, 1], weight_period: 11, filters: 5}, check: forward, data: plain, dtype: float64, shape: [1, 15, 8, 1], tolerance: 0.0001}
        15: {op: {kernel: [3], padding: [[1, 1]], stride: [3], data_format: NHWC, channels: 7, output_padding: [2], groups: 7, weight_period: 11}, check: shape, data: plain, dtype: float32, shape: [1, 4, 7], tolerance: 0.0001}
        16: {op: {kernel: [4, 1, 3], padding: [[1, 1], [0, 0], [0, 0]], stride: [1, 2, 2], channels: 4, groups: 2, weight_period: 11, filters: 6}, check: shape, data: plain, dtype: float32, shape: [1, 4, null, 1, 4], tolerance: 0.0001}
        17: {op: {kernel: [3], padding: [[1, -1]], stride: [3], data_format: NHWC, channels: 32, output_padding: [2], groups: 32, weight_period: 11}, check: weight-gradient, data: plain, dtype: float32, shape: [1, 4, 32], tolerance: 0.0001}
        18: {op: {kernel: [3], padding: same_lower}, check: weight-gradient, data: plain, dtype: float32, shape: [2, 1, 31], tolerance: 0.0001}
        19: {op: {kernel: [1, 1], padding: [[1, 1], [2, 2]], stride: [3, 4], dilation: [5, 3], channels: 7, output_padding: [2, 0], weight_period: 11, filters: 1}, check: forward, data: negative, dtype: float32, shape: [8, 7, 9, 8], tolerance: 0.0001}
        20: {op: {kernel: [1], padding: [[1, 2]], stride: [3], dilation: [3], data_format: NHWC, channels: 33, output_padding: [1], groups: 3, multiplier: 2}, check: forward, data: negative, dtype: float32, shape: [1, 2, 33], tolerance: 0.0001}
        21: {op: {kernel: [7, 2], padding: [[6, 0], [2, 1]], stride: [4, 3], dilation: [1, 3], channels: 2, output_padding: [0, 2], filters: 4}, check: forward, data: negative, dtype: float32, shape: [9, 2, 1, 1], tolerance: 0.0001}
        22: {op: {kernel: [3, 2], padding: same, stride: [1, 2], dilation: [4, 2], weight_period: 11, filters: 1}, check: forward, data: negative, dtype: float32, shape: [3, 1, 2, 16], tolerance: 0.0001}
        23: {op: {kernel: [5], padding: [[31, 1]], dilation: [5], channels: 7, output_padding: [1], weight_period: 11, filters: 1}, check: forward, data: negative, dtype: float32, shape: [2, 7, 31], tolerance: 0.0001}
        24: {op: {kernel: [1, 7], padding: same_lower, dilation: [3, 7], channels: 2, groups: 2, multiplier: 4, weight_period: 11}, check: forward, data: negative, dtype: float32, shape: [1, 2, 17, 16], tolerance: 0.0001}
        25: {op: {kernel: [3, 3], padding: same, stride: [3, 2], dilation: [1, 3], data_format: NHWC, channels: 6, groups: 2, weight_period: 11, filters: 2}, check: forward, data: plain, dtype: float32, shape: [2, 1, 9, 6], tolerance: 0.0001}
        26: {op: {kernel: [2, 2], padding: [[0, 0], [0, 8]], stride: [2, 1], dilation: [2, 5], data_format: NHWC, channels: 9, output_padding: [1, 2], weight_period: 11, filters: 2}, check: forward, data: negative, dtype: float32, shape: [1, 15, 9, 9], tolerance: 0.0001}
        27: {op: {kernel: [4, 3], stride: [7, 1], dilation: [2, 2], channels: 2, output_padding: [1, 0], filters: 1}, check: forward, data: negative, dtype: float32, shape: [1, 2, 1, 129], tolerance: 0.0001}
        28: {op: {kernel: [3], padding: same_lower, stride: [3], dilation: [2], filters: 3}, check: forward, data: plain, dtype: float32, shape: [3, 1, 31], tolerance: 0.0001}
        29: {op: {kernel: [3, 3], padding: [[30, 2], [0, 0]], stride: [1, 2], dilation: [1, 2], channels: 15, output_padding: [0, 1], weight_period: 11, filters: 1}, check: forward, data: plain, dtype: float32, shape: [5, 15, 31, 1], tolerance: 0.0001}
        30: {op: {kernel: [3, 2], padding: [[0, 0], [0, 5]], stride: [7, 2], dilation: [3, 5], channels: 17, output_padding: [2, 0], multiplier: 2, weight_period: 11}, check: forward, data: negative, dtype: float32, shape: [2, 17, 2, 1], tolerance: 0.0001}
        31: {op: {kernel: [3, 1], padding: same_lower, stride: [5, 1], dilation: [2, 1], multiplier: 2}, check: forward, data: plain, dtype: float32, shape: [9, 1, 2, 17], tolerance: 0.0001}
        32: {op: {kernel: [5], padding: [[11, 11]], stride: [4], dilation: [3], channels: 2, output_padding: [2], groups: 2, weight_period: 11, filters: 2}, check: forward, data: negative, dtype: float32, shape: [9, 2, 7], tolerance: 0.0001}
        33: {op: {kernel: [3, 7, 3], padding: same, stride: [3, 3, 3], dilation: [3, 3, 3], data_format: NHWC, channels: 2, groups: 2, weight_period: 11, filters: 2}, check: forward, data: negative, dtype: float32, shape: [2, 4, 8, 1, 2], tolerance: 0.0001}
        34: {op: {kernel: [1], padding: same, dilation: [4], channels: 6, groups: 2, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [1, 6, 1], tolerance: 0.0001}
        35: {op: {kernel: [2, 7], padding: [[0, 0], [10, 7]], stride: [3, 2], channels: 7, output_padding: [0, 1], weight_period: 11, filters: 1}, check: forward, data: plain, dtype: float32, shape: [2, 7, 1, 7], tolerance: 0.0001}
        36: {op: {kernel: [1, 7], stride: [4, 1], dilation: [5, 1], channels: 4, output_padding: [2, 0], groups: 2, weight_period: 11, filters: 20}, check: forward, data: plain, dtype: float32, shape: [5, 4, 1, 16], tolerance: 0.0001}
        37: {op: {kernel: [1], padding: [[0, 1]], stride: [5], dilation: [3], data_format: NHWC, channels: 31, output_padding: [2], groups: 31, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [1, 15, 31], tolerance: 0.0001}
        38: {op: {kernel: [3, 2, 4], padding: [[1, 0], [0, 1], [3, 4]], stride: [1, 1, 3], dilation: [2, 4, 1], output_padding: [0, 2, 1], weight_period: 11, filters: 1}, check: forward, data: plain, dtype: float32, shape: [4, 1, 4, 1, 9], tolerance: 0.0001}
        39: {op: {kernel: [4, 2, 3], padding: [[9, 0], [0, 0], [0, 0]], stride: [1, 4, 2], channels: 4, groups: 2, weight_period: 11, filters: 6}, check: forward, data: plain, dtype: float32, shape: [2, 4, 8, 1, 33], tolerance: 0.0001}
        40: {op: {kernel: [2, 7], padding: same, stride: [1, 3], dilation: [3, 1], data_format: NHWC, channels: 17, groups: 17, multiplier: 2, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [3, 9, 1, 17], tolerance: 0.0001}
        41: {op: {kernel: [7, 2, 3], padding: same_lower, stride: [1, 1, 3], channels: 7, weight_period: 11, filters: 1}, check: forward, data: plain, dtype: float32, shape: [2, 7, 2, 2, 16], tolerance: 0.0001}
        42: {op: {kernel: [1, 1], padding: [[2, 2], [0, 0]], stride: [1, 2], dilation: [5, 1], channels: 15, output_padding: [2, 1], weight_period: 11, filters: 5}, check: forward, data: plain, dtype: float32, shape: [1, 15, 8, 33], tolerance: 0.0001}
        43: {op: {kernel: [3, 1], padding: [[0, 0], [2, 1]], stride: [4, 4], dilation: [5, 5], channels: 6, output_padding: [0, 1], groups: 2, weight_period: 11, filters: 10}, check: forward, data: plain, dtype: float32, shape: [4, 6, 2, 2], tolerance: 0.0001}
        44: {op: {kernel: [1, 1, 1], stride: [3, 1, 1], dilation: [3, 3, 3], data_format: NHWC, output_padding: [1, 0, 0], weight_period: 11, filters: 1}, check: forward, data: plain, dtype: float32, shape: [1, 1, 5, 9, 1], tolerance: 0.0001}
        45: {op: {kernel: [2, 3, 3], padding: same_lower, stride: [2, 1, 2], dilation: [3, 2, 3], data_format: NHWC, channels: 2, groups: 2, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [2, 2, 8, 2, 2], tolerance: 0.0001}
        46: {op: {kernel: [2], padding: same_lower, stride: [2], channels: 6, groups: 2, multiplier: 3, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [2, 6, 31], tolerance: 0.0001}
        47: {op: {kernel: [3, 3], padding: same_lower, stride: [2, 1], multiplier: 2}, check: forward, data: plain, dtype: float32, shape: [2, 1, 2, 127], tolerance: 0.0001}
        48: {op: {kernel: [3, 3], padding: [[8, 7], [3, 2]], stride: [3, 1], channels: 9, output_padding: [1, 0], weight_period: 11, filters: 2}, check: forward, data: plain, dtype: float32, shape: [2, 9, 7, 32], tolerance: 0.0001}
        49: {op: {kernel: [7, 7], padding: same, stride: [4, 1], channels: 7, multiplier: 2}, check: forward, data: plain, dtype: float32, shape: [2, 7, 1, 31], tolerance: 0.0001}
        50: {op: {kernel: [3], padding: [[5, 2]], stride: [3], data_format: NHWC, channels: 33, output_padding: [2], groups: 33, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [1, 7, 33], tolerance: 0.0001}
        51: {op: {kernel: [3, 3], padding: [[9, 9], [2, 2]], stride: [3, 1], channels: 2, output_padding: [1, 0], groups: 2, weight_period: 11, filters: 2}, check: forward, data: plain, dtype: float32, shape: [2, 2, 9, 63], tolerance: 0.0001}
        52: {op: {kernel: [7, 2], padding: same, channels: 17, groups: 17, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [1, 17, 2, 33], tolerance: 0.0001}
        53: {op: {kernel: [7, 1], padding: same_lower, stride: [2, 1], dilation: [4, 1], data_format: NHWC, channels: 7, groups: 7}, check: forward, data: plain, dtype: float32, shape: [3, 1, 31, 7], tolerance: 0.0001}
        54: {op: {kernel: [3], padding: same, channels: 17, groups: 17, multiplier: 2, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [1, 17, 1], tolerance: 0.0001}
        55: {op: {kernel: [4, 7], padding: same, data_format: NHWC, channels: 6, groups: 3, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [1, 15, 17, 6], tolerance: 0.0001}
        56: {op: {kernel: [9, 7], padding: [[1, 0], [1, 1]], channels: 9, weight_period: 11, filters: 1}, check: forward, data: plain, dtype: float32, shape: [2, 9, 33, 2], tolerance: 0.0001}
        57: {op: {kernel: [7, 2, 3], padding: same_lower, stride: [1, 1, 3], weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [3, 1, 2, 1, 65], tolerance: 0.0001}
        58: {op: {kernel: [2], padding: [[2, 2]], stride: [3], data_format: NHWC, output_padding: [1], multiplier: 2}, check: forward, data: plain, dtype: float32, shape: [1, 5, 1], tolerance: 0.0001}
        59: {op: {kernel: [2, 7], padding: [[0, 0], [0, 7]], stride: [3, 2], channels: 2, output_padding: [0, 1], weight_period: 11, filters: 1}, check: forward, data: plain, dtype: float32, shape: [2, 2, 4, 9], tolerance: 0.0001}
        60: {op: {kernel: [3], padding: [[0, 0]], stride: [2], data_format: NHWC, channels: 17, groups: 17, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [2, 1, 17], tolerance: 0.0001}
        61: {op: {kernel: [1, 1], padding: [[0, 0], [0, 8]], stride: [2, 1], dilation: [2, 5], data_format: NHWC, channels: 7, output_padding: [1, 0], weight_period: 11, filters: 1}, check: forward, data: plain, dtype: float32, shape: [2, 1, 9, 7], tolerance: 0.0001}
        62: {op: {kernel: [7, 2, 3], padding: same_lower, stride: [1, 1, 3], weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [2, 1, 2, 1, 31], tolerance: 0.0001}
        63: {op: {kernel: [3], padding: [[0, 0]], stride: [2], data_format: NHWC, channels: 32, groups: 32, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [2, 1, 32], tolerance: 0.0001}
        64: {op: {kernel: [2, 1, 1], padding: [[1, 1], [0, 0], [0, 0]], stride: [1, 2, 2], channels: 2, groups: 2, weight_period: 11, filters: 6}, check: forward, data: plain, dtype: float32, shape: [1, 2, 8, 7, 4], tolerance: 0.0001}
        65: {op: {kernel: [3], padding: same, stride: [3], channels: 6, groups: 2, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [2, 6, 9], tolerance: 0.0001}
        66: {op: {kernel: [3, 1], stride: [2, 2], channels: 17, output_padding: [0, 1], weight_period: 11, filters: 3}, check: forward, data: plain, dtype: float32, shape: [1, 17, 1, 31], tolerance: 0.0001}
        67: {op: {kernel: [1], padding: same_lower, data_format: NHWC, multiplier: 2}, check: forward, data: plain, dtype: float32, shape: [2, 1, 1], tolerance: 0.0001}
        68: {op: {kernel: [7, 1], stride: [2, 1], data_format: NHWC, channels: 2, groups: 2}, check: forward, data: plain, dtype: float32, shape: [3, 15, 4, 2], tolerance: 0.0001}
        69: {op: {kernel: [1], padding: [[0, 1]], channels: 17, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [2, 17, 33], tolerance: 0.0001}
        70: {op: {kernel: [3, 3], padding: same, dilation: [1, 2], data_format: NHWC, channels: 6, groups: 2, weight_period: 11, filters: 2}, check: forward, data: plain, dtype: float32, shape: [2, 2, 9, 6], tolerance: 0.0001}
        71: {op: {kernel: [1, 3], padding: [[0, 0], [0, 1]], stride: [1, 3], channels: 4, output_padding: [0, 2], groups: 4, multiplier: 2, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [1, 4, 8, 2], tolerance: 0.0001}
        72: {op: {kernel: [2, 7], padding: [[0, 1], [3, 4]], stride: [1, 3], data_format: NHWC, channels: 6, output_padding: [0, 2], groups: 2, multiplier: 2, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [1, 9, 5, 6], tolerance: 0.0001}

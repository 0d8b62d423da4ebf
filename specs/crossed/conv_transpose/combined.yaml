# Written by `python -m tools.crossing`, which only ever appends. A released case must stay as it is.
format: 1
id: crossed/conv_transpose/combined
says: Each pair of edge values of `conv_transpose` meets in some case.
sweeps:
  - name: free-rounded-1
    quick: false
    conv_transpose: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    sizes: $sizes
    tolerance: $tolerance
    for:
      case:
        1: {op: {kernel: [7, 2], padding: same, stride: [3, 2], dilation: [4, 2], data_format: NHWC, multiplier: 4, weight_period: 11}, check: free, data: negative, dtype: float16, shape: [2, 1, null, 1], sizes: [4, 5, 7], tolerance: 0.01}
        2: {op: {kernel: [1, 3], padding: [[1, 0], [0, 0]], stride: [3, 4], dilation: [2, 3], channels: 7, output_padding: [2, 0], groups: 7}, check: inferred, data: negative, dtype: float16, shape: [null, 7, 1, 2], sizes: [5], tolerance: 0.01}
        3: {op: {kernel: [7, 3, 2], padding: same, stride: [3, 2, 1], dilation: [1, 1, 4], channels: 17, weight_period: 11, filters: 1}, check: inferred, data: plain, dtype: float64, shape: [1, 17, 9, 2, null], sizes: [1], tolerance: 0.0001}
        4: {op: {kernel: [3, 1], padding: [[1, 0], [3, 1]], stride: [1, 4], channels: 7, output_padding: [0, 1], groups: 7}, check: free, data: plain, dtype: float64, shape: [null, 7, 1, 2], sizes: [1, 2, 4], tolerance: 0.0001}
        5: {op: {kernel: [3, 3], padding: [[6, 0], [0, -1]], stride: [1, 3], dilation: [3, 1], channels: 2, output_padding: [0, 2], groups: 2, multiplier: 2}, check: free, data: plain, dtype: float32, shape: [1, 2, 2, null], sizes: [9, 10, 12], tolerance: 0.0001}
        6: {op: {kernel: [28], padding: [[30, -1]], data_format: NHWC, channels: 15, groups: 3, multiplier: 4, weight_period: 11}, check: inferred, data: plain, dtype: float64, shape: [null, 17, 15], sizes: [2], tolerance: 0.0001}
        7: {op: {kernel: [3], padding: same_lower, dilation: [3], data_format: NHWC, channels: 4, weight_period: 11, filters: 1}, check: free, data: plain, dtype: float32, shape: [2, null, 4], sizes: [33, 34, 36], tolerance: 0.0001}
        8: {op: {kernel: [3, 3], padding: [[2, 2], [0, 0]], stride: [3, 2], output_padding: [2, 1], filters: 2}, check: inferred, data: plain, dtype: float32, shape: [2, 1, 15, null], sizes: [9], tolerance: 0.0001}
        9: {op: {kernel: [7], padding: [[1, 1]], stride: [2], weight_period: 11, filters: 5}, check: free, data: plain, dtype: float16, shape: [2, 1, null], sizes: [31, 32, 34], tolerance: 0.01}
        10: {op: {kernel: [7, 3, 3], stride: [3, 2, 1], channels: 17, weight_period: 11, filters: 3}, check: free, data: plain, dtype: float32, shape: [1, 17, 9, null, 1], sizes: [2, 3, 5], tolerance: 0.0001}
        11: {op: {kernel: [30], padding: same_lower, dilation: [3], data_format: NHWC, channels: 31, weight_period: 11, filters: 1}, check: inferred, data: plain, dtype: float64, shape: [null, 4, 31], sizes: [2], tolerance: 0.0001}
        12: {op: {kernel: [3, 3], stride: [3, 2], channels: 2, output_padding: [2, 1], groups: 2}, check: inferred, data: plain, dtype: float64, shape: [2, 2, null, 33], sizes: [1], tolerance: 0.0001}
        13: {op: {kernel: [3], padding: [[0, 0]], stride: [2], output_padding: [1], multiplier: 2}, check: inferred, data: plain, dtype: float32, shape: [null, 1, 32], sizes: [1], tolerance: 0.0001}
        14: {op: {kernel: [1], padding: [[-1, -1]], data_format: NHWC, channels: 33, groups: 3, weight_period: 11}, check: free, data: plain, dtype: float32, shape: [2, null, 33], sizes: [9, 10, 12], tolerance: 0.0001}
        15: {op: {kernel: [4], padding: [[0, 0]], stride: [3], dilation: [5], channels: 4, output_padding: [3], weight_period: 11, filters: 1}, check: inferred, data: plain, dtype: float64, shape: [2, 4, null], sizes: [9], tolerance: 0.0001}
        16: {op: {kernel: [3], padding: same, stride: [3]}, check: free, data: plain, dtype: float32, shape: [2, 1, null], sizes: [15, 16, 18], tolerance: 0.0001}
        17: {op: {kernel: [4], padding: [[0, 0]], stride: [3], dilation: [5], channels: 4, output_padding: [3], weight_period: 11, filters: 1}, check: free, data: plain, dtype: float32, shape: [2, 4, null], sizes: [9, 10, 12], tolerance: 0.0001}
  - name: laid-out-rounded-1
    quick: false
    conv_transpose: $op
    check: $check
    data: $data
    dtype: $dtype
    layout: $layout
    shape: $shape
    tolerance: $tolerance
    for:
      case:
        1: {op: {kernel: [2, 4, 3], padding: [[0, 0], [-1, 0], [2, 1]], stride: [5, 3, 3], dilation: [3, 2, 1], data_format: NHWC, output_padding: [0, 2, 1], weight_period: 11, filters: 1}, check: forward, data: negative, dtype: float64, layout: sliced, shape: [4, 1, 9, 1, 1], tolerance: 0.0001}
        2: {op: {kernel: [3], padding: same_lower, stride: [3], dilation: [7], channels: 2, filters: 1}, check: forward, data: plain, dtype: bfloat16, layout: reversed, shape: [1, 2, 65], tolerance: 0.05}
        3: {op: {kernel: [1], padding: [[-1, 2]], dilation: [7], data_format: NHWC, channels: 6, output_padding: [3], groups: 2, multiplier: 4, weight_period: 11}, check: gradient, data: negative, dtype: float16, layout: sliced, shape: [2, 9, 6], tolerance: 0.01}
        4: {op: {kernel: [4], padding: [[0, 4]], channels: 7, weight_period: 11, filters: 3}, check: forward, data: plain, dtype: float64, layout: sliced, shape: [2, 7, 2], tolerance: 0.0001}
        5: {op: {kernel: [7, 3, 3], padding: same, stride: [3, 2, 1], channels: 17, weight_period: 11, filters: 3}, check: forward, data: plain, dtype: float32, layout: strided, shape: [1, 17, 9, 2, 1], tolerance: 0.0001}
        6: {op: {kernel: [3], padding: same, stride: [3]}, check: forward, data: plain, dtype: bfloat16, layout: sliced, shape: [2, 1, 9], tolerance: 0.05}
        7: {op: {kernel: [4], padding: [[0, -1]], weight_period: 11, filters: 3}, check: forward, data: plain, dtype: float32, layout: fortran, shape: [2, 1, 127], tolerance: 0.0001}
        8: {op: {kernel: [3], padding: same, stride: [3]}, check: forward, data: plain, dtype: float32, layout: sliced, shape: [2, 1, 7], tolerance: 0.0001}
        9: {op: {kernel: [3], padding: same, stride: [3]}, check: forward, data: plain, dtype: float32, layout: sliced, shape: [2, 1, 16], tolerance: 0.0001}
        10: {op: {kernel: [7, 7], padding: same_lower, stride: [2, 2], dilation: [5, 5], data_format: NHWC, channels: 2, groups: 2}, check: forward, data: plain, dtype: float32, layout: sliced, shape: [1, 7, 9, 2], tolerance: 0.0001}
  - name: rounded-1
    quick: false
    conv_transpose: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    tolerance: $tolerance
    for:
      case:
        1: {op: {kernel: [3], padding: same_lower, dilation: [7], data_format: NHWC, channels: 17, multiplier: 2, weight_period: 11}, check: shape, data: plain, dtype: float64, shape: [2, null, 17], tolerance: 0.0001}
        2: {op: {kernel: [2, 3, 3], padding: [[0, 0], [-1, 0], [6, 0]], stride: [1, 3, 5], dilation: [4, 1, 3], data_format: NHWC, output_padding: [3, 2, 0], weight_period: 11, filters: 1}, check: weight-gradient, data: negative, dtype: float16, shape: [1, 1, 9, 1, 1], tolerance: 0.01}
        3: {op: {kernel: [14], dilation: [3], data_format: NHWC, channels: 15, weight_period: 11, filters: 1}, check: shape, data: plain, dtype: bfloat16, shape: [8, 4, 15], tolerance: 0.05}
        4: {op: {kernel: [1], padding: [[2, -1]], stride: [2], data_format: NHWC, channels: 16, output_padding: [1], filters: 2}, check: shape, data: plain, dtype: float64, shape: [1, 15, 16], tolerance: 0.0001}
        5: {op: {kernel: [3], padding: same, stride: [3], data_format: NHWC, weight_period: 11, filters: 1}, check: gradient, data: plain, dtype: float32, shape: [2, 1, 1], tolerance: 0.0001}
        6: {op: {kernel: [3], padding: same, stride: [3]}, check: shape, data: plain, dtype: float32, shape: [null, 1, 33], tolerance: 0.0001}
        7: {op: {kernel: [4], padding: [[4, 2]], weight_period: 11, filters: 3}, check: shape, data: plain, dtype: float32, shape: [null, 1, 127], tolerance: 0.0001}
        8: {op: {kernel: [7, 7], padding: [[2, 2], [13, 2]], stride: [1, 2], dilation: [1, 2]}, check: gradient, data: plain, dtype: float32, shape: [2, 1, 1, 5], tolerance: 0.0001}
        9: {op: {kernel: [7, 7], padding: [[2, 2], [13, 2]], stride: [1, 2], dilation: [1, 2]}, check: weight-gradient, data: plain, dtype: float32, shape: [2, 1, 1, 5], tolerance: 0.0001}
        10: {op: {kernel: [2, 3, 3], padding: [[0, 0], [-1, 0], [1, 0]], stride: [1, 3, 3], data_format: NHWC, output_padding: [0, 2, 0], weight_period: 11}, check: shape, data: plain, dtype: float32, shape: [1, 15, 9, 2, 1], tolerance: 0.0001}
        11: {op: {kernel: [2, 3, 3], padding: [[0, 0], [-1, 0], [1, 0]], stride: [1, 3, 3], data_format: NHWC, output_padding: [0, 2, 0], weight_period: 11}, check: forward, data: plain, dtype: float16, shape: [1, 17, 9, 2, 1], tolerance: 0.01}
        12: {op: {kernel: [7], padding: [[1, 9]], stride: [2], weight_period: 11, filters: 5}, check: weight-gradient, data: plain, dtype: float32, shape: [2, 1, 5], tolerance: 0.0001}
        13: {op: {kernel: [3, 4], padding: same, stride: [1, 3], dilation: [3, 5], filters: 1}, check: forward, data: negative, dtype: float32, shape: [5, 1, 1, 16], tolerance: 0.0001}
        14: {op: {kernel: [2, 2], padding: [[1, 3], [4, 2]], stride: [2, 5], dilation: [4, 1], data_format: NHWC, channels: 17, output_padding: [3, 2], weight_period: 11, filters: 1}, check: forward, data: negative, dtype: float32, shape: [4, 1, 15, 17], tolerance: 0.0001}
        15: {op: {kernel: [3, 1], padding: [[0, 12], [0, 0]], stride: [1, 3], dilation: [5, 2], output_padding: [1, 0], multiplier: 2}, check: forward, data: negative, dtype: float32, shape: [2, 1, 2, 31], tolerance: 0.0001}
        16: {op: {kernel: [3, 2], padding: [[0, 6], [5, 6]], dilation: [2, 5], data_format: NHWC, channels: 4, output_padding: [0, 2], groups: 2, multiplier: 2, weight_period: 11}, check: forward, data: negative, dtype: float32, shape: [4, 7, 9, 4], tolerance: 0.0001}
        17: {op: {kernel: [7], padding: same_lower, stride: [5], dilation: [5], data_format: NHWC, channels: 33, groups: 33}, check: forward, data: negative, dtype: float32, shape: [1, 9, 33], tolerance: 0.0001}
        18: {op: {kernel: [4], padding: [[2, 2]], stride: [3], dilation: [4], data_format: NHWC, channels: 15, output_padding: [3], weight_period: 11, filters: 6}, check: forward, data: negative, dtype: float32, shape: [8, 1, 15], tolerance: 0.0001}
        19: {op: {kernel: [7, 7], padding: same_lower, stride: [5, 3], dilation: [3, 5], data_format: NHWC, filters: 1}, check: forward, data: negative, dtype: float32, shape: [2, 7, 15, 1], tolerance: 0.0001}
        20: {op: {kernel: [1], padding: [[28, 0]], stride: [4], dilation: [2], channels: 15, output_padding: [3], weight_period: 11, filters: 3}, check: forward, data: negative, dtype: float32, shape: [1, 15, 64], tolerance: 0.0001}
        21: {op: {kernel: [18, 21], padding: [[1, 3], [20, 0]], stride: [4, 2], dilation: [2, 1], data_format: NHWC, channels: 31, output_padding: [2, 1], weight_period: 11, filters: 1}, check: forward, data: plain, dtype: float32, shape: [1, 1, 9, 31], tolerance: 0.0001}
        22: {op: {kernel: [3, 3], padding: [[1, 0], [9, 11]], stride: [1, 3], dilation: [3, 4], channels: 2, output_padding: [0, 2], groups: 2, multiplier: 2}, check: forward, data: negative, dtype: float32, shape: [1, 2, 1, 15], tolerance: 0.0001}
        23: {op: {kernel: [15], padding: same, dilation: [3], data_format: NHWC, channels: 16, groups: 2, filters: 2}, check: forward, data: plain, dtype: float32, shape: [2, 9, 16], tolerance: 0.0001}
        24: {op: {kernel: [7, 7], padding: same_lower, stride: [2, 2], dilation: [5, 5], data_format: NHWC, channels: 9, groups: 9}, check: forward, data: negative, dtype: float32, shape: [1, 9, 9, 9], tolerance: 0.0001}
        25: {op: {kernel: [3, 3], padding: [[2, 0], [0, 0]], stride: [3, 2], dilation: [1, 3], channels: 15, output_padding: [2, 1], groups: 15}, check: forward, data: plain, dtype: float32, shape: [2, 15, 1, 33], tolerance: 0.0001}
        26: {op: {kernel: [1, 3], padding: [[0, 0], [0, 3]], stride: [2, 3], data_format: NHWC, channels: 17, output_padding: [0, 1], weight_period: 11, filters: 1}, check: forward, data: plain, dtype: float32, shape: [1, 7, 2, 17], tolerance: 0.0001}
        27: {op: {kernel: [1, 3, 2], padding: [[0, 0], [3, 2], [0, 1]], stride: [3, 2, 1], dilation: [1, 1, 2], data_format: NHWC, channels: 33, output_padding: [2, 0, 0], weight_period: 11, filters: 51}, check: forward, data: negative, dtype: float32, shape: [2, 1, 4, 1, 33], tolerance: 0.0001}
        28: {op: {kernel: [3, 3], padding: same, data_format: NHWC, channels: 33, filters: 1}, check: forward, data: plain, dtype: float32, shape: [3, 2, 7, 33], tolerance: 0.0001}
        29: {op: {kernel: [3], padding: [[4, 4]], stride: [2], output_padding: [1], multiplier: 2}, check: forward, data: plain, dtype: float32, shape: [1, 1, 33], tolerance: 0.0001}
        30: {op: {kernel: [4], padding: same_lower, dilation: [3], weight_period: 11, filters: 1}, check: forward, data: negative, dtype: float32, shape: [3, 1, 127], tolerance: 0.0001}
        31: {op: {kernel: [3, 3, 2], stride: [1, 1, 3], dilation: [1, 4, 2], data_format: NHWC, channels: 7, output_padding: [0, 0, 2], weight_period: 11, filters: 1}, check: forward, data: negative, dtype: float32, shape: [5, 1, 4, 2, 7], tolerance: 0.0001}
        32: {op: {kernel: [7], padding: [[0, 31]], stride: [2], dilation: [5], channels: 4, output_padding: [3], groups: 2, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [2, 4, 127], tolerance: 0.0001}
        33: {op: {kernel: [4], padding: [[4, 5]], stride: [2], data_format: NHWC, channels: 2, output_padding: [1], groups: 2, weight_period: 11, filters: 6}, check: forward, data: negative, dtype: float32, shape: [1, 9, 2], tolerance: 0.0001}
        34: {op: {kernel: [1], padding: same, data_format: NHWC, channels: 31, groups: 31}, check: forward, data: plain, dtype: float32, shape: [1, 31, 31], tolerance: 0.0001}
        35: {op: {kernel: [3, 3], padding: [[1, 3], [0, 0]], stride: [3, 2], channels: 9, output_padding: [2, 1], groups: 3}, check: forward, data: plain, dtype: float32, shape: [2, 9, 1, 33], tolerance: 0.0001}
        36: {op: {kernel: [3, 3], padding: same, dilation: [1, 7], data_format: NHWC, channels: 2, groups: 2}, check: forward, data: plain, dtype: float32, shape: [3, 1, 8, 2], tolerance: 0.0001}
        37: {op: {kernel: [7, 7], padding: same_lower, stride: [2, 2], dilation: [5, 5], data_format: NHWC, channels: 7, groups: 7}, check: forward, data: plain, dtype: float32, shape: [1, 7, 7, 7], tolerance: 0.0001}
        38: {op: {kernel: [4, 2], padding: [[1, 1], [1, 1]], stride: [2, 1], dilation: [5, 1], data_format: NHWC, channels: 6, output_padding: [1, 0], groups: 2, multiplier: 2, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [2, 9, 2, 6], tolerance: 0.0001}
        39: {op: {kernel: [4], padding: [[0, 0]], stride: [3], dilation: [5], channels: 4, weight_period: 11, filters: 1}, check: forward, data: plain, dtype: float32, shape: [2, 4, 2], tolerance: 0.0001}
        40: {op: {kernel: [3], padding: [[3, 0]], stride: [2], output_padding: [1], multiplier: 2}, check: forward, data: plain, dtype: float32, shape: [4, 1, 32], tolerance: 0.0001}
        41: {op: {kernel: [4], padding: [[0, 1]], stride: [3], dilation: [5], channels: 4, output_padding: [3], weight_period: 11, filters: 1}, check: forward, data: plain, dtype: float32, shape: [2, 4, 33], tolerance: 0.0001}
        42: {op: {kernel: [3, 2, 3], padding: same_lower, stride: [1, 1, 2], dilation: [1, 3, 2], weight_period: 11, filters: 2}, check: forward, data: plain, dtype: float32, shape: [5, 1, 4, 15, 1], tolerance: 0.0001}
        43: {op: {kernel: [3, 3], padding: [[1, 1], [0, 0]], stride: [3, 2], channels: 15, output_padding: [2, 1], groups: 15}, check: forward, data: plain, dtype: float32, shape: [2, 15, 1, 16], tolerance: 0.0001}
        44: {op: {kernel: [7, 3, 3], padding: same, stride: [3, 2, 1], channels: 17, weight_period: 11, filters: 1}, check: forward, data: plain, dtype: float32, shape: [1, 17, 9, 9, 1], tolerance: 0.0001}
        45: {op: {kernel: [3, 2, 3], padding: same_lower, stride: [1, 1, 2], dilation: [1, 3, 2], channels: 7, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [1, 7, 4, 1, 31], tolerance: 0.0001}
        46: {op: {kernel: [7], padding: [[0, 1]], stride: [2], dilation: [5], channels: 4, output_padding: [1], groups: 2, multiplier: 2, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [2, 4, 9], tolerance: 0.0001}
        47: {op: {kernel: [2, 3, 3], padding: [[0, 0], [5, 5], [1, 3]], stride: [1, 3, 3], data_format: NHWC, output_padding: [0, 2, 0], weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [1, 17, 9, 2, 1], tolerance: 0.0001}
        48: {op: {kernel: [7, 3, 3], padding: same, stride: [3, 2, 1], channels: 17, weight_period: 11, filters: 3}, check: forward, data: plain, dtype: float32, shape: [1, 17, 9, 2, 16], tolerance: 0.0001}
        49: {op: {kernel: [3, 3], padding: [[0, 0], [0, 0]], dilation: [3, 1], data_format: NHWC, channels: 4, groups: 2, multiplier: 2, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [1, 1, 4, 4], tolerance: 0.0001}
        50: {op: {kernel: [2], padding: same_lower, weight_period: 11, filters: 5}, check: forward, data: plain, dtype: float32, shape: [1, 1, 16], tolerance: 0.0001}
        51: {op: {kernel: [4, 2], padding: [[1, 1], [1, 1]], stride: [2, 1], dilation: [5, 1], data_format: NHWC, channels: 6, output_padding: [1, 0], groups: 2, multiplier: 2, weight_period: 11}, check: forward, data: plain, dtype: float32, shape: [2, 2, 2, 6], tolerance: 0.0001}
        52: {op: {kernel: [3, 3], padding: same, data_format: NHWC}, check: forward, data: plain, dtype: float32, shape: [3, 15, 4, 1], tolerance: 0.0001}

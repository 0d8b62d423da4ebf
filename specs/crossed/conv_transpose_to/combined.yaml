# Written by `python -m tools.crossing`, which only ever appends. A released case must stay as it is.
format: 1
id: crossed/conv_transpose_to/combined
says: Each pair of edge values of `conv_transpose_to` meets in some case.
sweeps:
  - name: free-rounded-1
    quick: false
    conv_transpose_to: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    sizes: $sizes
    tolerance: $tolerance
    for:
      case:
        1: {op: {kernel: [3], padding: same, stride: [2], weight_period: 11, output_shape: [1]}, check: free, data: negative, dtype: bfloat16, shape: [null, 1, 2], sizes: [1, 2, 4], tolerance: 0.05}
        2: {op: {kernel: [2], padding: same_lower, stride: [4], dilation: [3], channels: 2, output_padding: [1], groups: 2, weight_period: 11, filters: 2, output_shape: [2]}, check: inferred, data: negative, dtype: bfloat16, shape: [null, 2, 1], sizes: [1], tolerance: 0.05}
        3: {op: {kernel: [2], padding: same, stride: [3], data_format: NHWC, channels: 2, multiplier: 2, output_shape: [1]}, check: inferred, data: negative, dtype: float64, shape: [null, 1, 2], sizes: [2], tolerance: 0.0001}
        4: {op: {kernel: [4, 2], padding: same_lower, stride: [1, 7], dilation: [3, 2], channels: 2, output_padding: [1, 1], multiplier: 2, output_shape: [2, 3]}, check: free, data: plain, dtype: float64, shape: [null, 2, 2, 1], sizes: [2, 3, 5], tolerance: 0.0001}
        5: {op: {kernel: [1, 3], weight_period: 11, filters: 1, output_shape: [4, 4]}, check: free, data: plain, dtype: bfloat16, shape: [null, 1, 4, 2], sizes: [1, 2, 4], tolerance: 0.05}
        6: {op: {kernel: [7, 3], padding: [[5, 6], [2, 2]], stride: [2, 1], filters: 1, output_shape: [3, 3]}, check: inferred, data: plain, dtype: float32, shape: [null, 1, 4, 5], sizes: [4], tolerance: 0.0001}
        7: {op: {kernel: [4, 2, 3], padding: [[2, 2], [1, 1], [2, 0]], stride: [1, 1, 3], data_format: NHWC, channels: 4, groups: 2, weight_period: 11, filters: 2, output_shape: [4, 8, 13]}, check: free, data: plain, dtype: float64, shape: [null, 5, 9, 5, 4], sizes: [1, 2, 4], tolerance: 0.0001}
        8: {op: {kernel: [3, 7], padding: [[1, 1], [1, 1]], dilation: [1, 2], channels: 2, weight_period: 11, filters: 3, output_shape: [9, 12]}, check: inferred, data: plain, dtype: float64, shape: [null, 2, 9, 2], sizes: [2], tolerance: 0.0001}
        9: {op: {kernel: [3], padding: [[1, 1]], data_format: NHWC, channels: 4, groups: 2, multiplier: 2, weight_period: 11, output_shape: [7]}, check: inferred, data: plain, dtype: float32, shape: [null, 7, 4], sizes: [2], tolerance: 0.0001}
        10: {op: {kernel: [3, 1], padding: same, dilation: [1, 7], channels: 9, multiplier: 2, output_shape: [9, 2]}, check: free, data: plain, dtype: float32, shape: [null, 9, 7, 2], sizes: [2, 3, 5], tolerance: 0.0001}
        11: {op: {kernel: [4], padding: same, dilation: [5], channels: 4, multiplier: 2, weight_period: 11, output_shape: [139]}, check: inferred, data: plain, dtype: float64, shape: [null, 4, 127], sizes: [1], tolerance: 0.0001}
        12: {op: {kernel: [2, 4], padding: [[0, 0], [2, 1]], channels: 7, groups: 7, multiplier: 2, weight_period: 11, output_shape: [6, 5]}, check: free, data: plain, dtype: float16, shape: [null, 7, 5, 5], sizes: [3, 4, 6], tolerance: 0.01}
        13: {op: {kernel: [4], channels: 4, groups: 4, weight_period: 11, output_shape: [36]}, check: inferred, data: plain, dtype: float64, shape: [null, 4, 33], sizes: [1], tolerance: 0.0001}
        14: {op: {kernel: [3, 7], padding: [[1, 1], [1, 1]], dilation: [1, 2], channels: 9, weight_period: 11, filters: 3, output_shape: [9, 12]}, check: inferred, data: plain, dtype: float32, shape: [null, 9, 9, 2], sizes: [2], tolerance: 0.0001}
        15: {op: {kernel: [2], padding: [[1, 1]], channels: 2, weight_period: 11, filters: 3, output_shape: [15]}, check: inferred, data: plain, dtype: float64, shape: [null, 2, 16], sizes: [2], tolerance: 0.0001}
        16: {op: {kernel: [7, 3, 3], padding: [[3, 3], [1, 1], [0, 0]], stride: [2, 1, 3], channels: 4, groups: 2, weight_period: 11, output_shape: [4, 2, 25]}, check: inferred, data: plain, dtype: float32, shape: [null, 4, 2, 2, 8], sizes: [2], tolerance: 0.0001}
        17: {op: {kernel: [3], padding: same, stride: [2], channels: 17, groups: 17, weight_period: 11, output_shape: [9]}, check: free, data: plain, dtype: float32, shape: [null, 17, 31], sizes: [2, 3, 5], tolerance: 0.0001}
        18: {op: {kernel: [7, 3], padding: [[5, 6], [2, 2]], stride: [2, 1], channels: 7, output_shape: [3, 3]}, check: inferred, data: plain, dtype: float32, shape: [null, 7, 4, 5], sizes: [2], tolerance: 0.0001}
        19: {op: {kernel: [7], padding: same, data_format: NHWC, channels: 7, multiplier: 2, output_shape: [10]}, check: inferred, data: plain, dtype: float32, shape: [null, 9, 7], sizes: [2], tolerance: 0.0001}
        20: {op: {kernel: [3, 1], padding: same_lower, stride: [2, 2], channels: 4, groups: 4, weight_period: 11, output_shape: [4, 1]}, check: inferred, data: plain, dtype: float32, shape: [null, 4, 2, 9], sizes: [1], tolerance: 0.0001}
        21: {op: {kernel: [3, 1], padding: same, multiplier: 2, output_shape: [9, 2]}, check: free, data: plain, dtype: float32, shape: [null, 1, 8, 15], sizes: [2, 3, 5], tolerance: 0.0001}
        22: {op: {kernel: [2], padding: [[0, 0]], channels: 17, weight_period: 11, output_shape: [10]}, check: free, data: plain, dtype: float32, shape: [null, 17, 9], sizes: [2, 3, 5], tolerance: 0.0001}
        23: {op: {kernel: [2], padding: [[1, 1]], channels: 2, weight_period: 11, filters: 3, output_shape: [15]}, check: free, data: plain, dtype: float32, shape: [null, 2, 16], sizes: [2, 3, 5], tolerance: 0.0001}
        24: {op: {kernel: [4], padding: [[0, 0]], channels: 4, groups: 4, weight_period: 11, output_shape: [36]}, check: free, data: plain, dtype: float32, shape: [null, 4, 33], sizes: [1, 2, 4], tolerance: 0.0001}
  - name: laid-out-rounded-1
    quick: false
    conv_transpose_to: $op
    check: $check
    data: $data
    dtype: $dtype
    layout: $layout
    shape: $shape
    tolerance: $tolerance
    for:
      case:
        1: {op: {kernel: [3, 4], padding: [[1, 1], [0, 0]], stride: [1, 3], dilation: [2, 1], data_format: NHWC, channels: 4, groups: 2, multiplier: 2, weight_period: 11, output_shape: [10, 5]}, check: gradient, data: negative, dtype: float16, layout: permuted, shape: [1, 8, 1, 4], tolerance: 0.01}
        2: {op: {kernel: [1, 1], padding: [[0, 0], [2, 1]], dilation: [3, 4], channels: 7, groups: 7, weight_period: 11, output_shape: [2, 2]}, check: gradient, data: plain, dtype: float64, layout: reversed, shape: [3, 7, 2, 5], tolerance: 0.0001}
        3: {op: {kernel: [2], padding: same, stride: [4], data_format: NHWC, output_padding: [1], multiplier: 2, output_shape: [1]}, check: gradient, data: plain, dtype: float32, layout: fortran, shape: [2, 9, 1], tolerance: 0.0001}
        4: {op: {kernel: [7, 3], padding: [[5, 6], [2, 2]], stride: [2, 1], filters: 1, output_shape: [3, 3]}, check: gradient, data: plain, dtype: float32, layout: fortran, shape: [2, 1, 4, 5], tolerance: 0.0001}
        5: {op: {kernel: [1, 3], padding: same_lower, channels: 2, weight_period: 11, filters: 1, output_shape: [3, 3]}, check: forward, data: plain, dtype: bfloat16, layout: strided, shape: [1, 2, 15, 2], tolerance: 0.05}
        6: {op: {kernel: [3, 3], padding: [[1, 0], [1, 1]], stride: [2, 1], channels: 17, groups: 17, multiplier: 2, weight_period: 11, output_shape: [8, 1]}, check: forward, data: plain, dtype: float64, layout: sliced, shape: [1, 17, 4, 1], tolerance: 0.0001}
        7: {op: {kernel: [2, 3], data_format: NHWC, channels: 17, weight_period: 11, filters: 2, output_shape: [9, 3]}, check: gradient, data: plain, dtype: float64, layout: fortran, shape: [1, 8, 1, 17], tolerance: 0.0001}
        8: {op: {kernel: [3, 3], padding: same, stride: [2, 1], channels: 2, multiplier: 2, output_shape: [9, 15]}, check: gradient, data: plain, dtype: float64, layout: permuted, shape: [1, 2, 7, 15], tolerance: 0.0001}
        9: {op: {kernel: [3], padding: same, stride: [2], channels: 17, groups: 17, weight_period: 11, output_shape: [9]}, check: gradient, data: plain, dtype: bfloat16, layout: strided, shape: [2, 17, 31], tolerance: 0.05}
        10: {op: {kernel: [4], padding: [[0, 0]], channels: 4, groups: 4, weight_period: 11, output_shape: [36]}, check: forward, data: plain, dtype: float32, layout: reversed, shape: [1, 4, 33], tolerance: 0.0001}
        11: {op: {kernel: [3, 3, 4], padding: [[1, 2], [1, 1], [2, 3]], stride: [3, 1, 2], dilation: [1, 3, 2], data_format: NHWC, channels: 16, weight_period: 11, output_shape: [3, 8, 4]}, check: gradient, data: plain, dtype: float32, layout: fortran, shape: [1, 2, 4, 2, 16], tolerance: 0.0001}
  - name: rounded-1
    quick: false
    conv_transpose_to: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    tolerance: $tolerance
    for:
      case:
        1: {op: {kernel: [7, 3], padding: [[5, 6], [2, 2]], stride: [2, 1], output_shape: [3, 3]}, check: shape, data: plain, dtype: float64, shape: [1, 1, 4, 5], tolerance: 0.0001}
        2: {op: {kernel: [1], padding: [[1, 0]], stride: [3], dilation: [4], data_format: NHWC, channels: 4, groups: 2, multiplier: 2, weight_period: 11, output_shape: [1]}, check: shape, data: plain, dtype: float16, shape: [2, 1, 4], tolerance: 0.01}
        3: {op: {kernel: [4], padding: [[2, 1]], channels: 17, groups: 17, multiplier: 2, weight_period: 11, output_shape: [17]}, check: weight-gradient, data: negative, dtype: float64, shape: [1, 17, 17], tolerance: 0.0001}
        4: {op: {kernel: [2], padding: [[1, 1]], data_format: NHWC, channels: 4, groups: 2, multiplier: 2, weight_period: 11, output_shape: [1]}, check: weight-gradient, data: plain, dtype: float16, shape: [5, 2, 4], tolerance: 0.01}
        5: {op: {kernel: [2, 3], padding: same, stride: [4, 4], dilation: [2, 1], data_format: NHWC, channels: 6, output_padding: [1, 1], weight_period: 11, filters: 1, output_shape: [2, 22]}, check: shape, data: plain, dtype: float64, shape: [4, 9, 15, 6], tolerance: 0.0001}
        6: {op: {kernel: [2, 3], padding: [[1, 1], [0, 0]], stride: [1, 3], dilation: [2, 1], data_format: NHWC, channels: 4, groups: 2, multiplier: 2, weight_period: 11, output_shape: [7, 4]}, check: weight-gradient, data: plain, dtype: float64, shape: [2, 7, 1, 4], tolerance: 0.0001}
        7: {op: {kernel: [1], padding: [[1, 1]], stride: [7], dilation: [3], data_format: NHWC, multiplier: 2, weight_period: 11, output_shape: [2]}, check: weight-gradient, data: plain, dtype: float32, shape: [2, 1, 1], tolerance: 0.0001}
        8: {op: {kernel: [7, 3], padding: [[5, 6], [2, 2]], stride: [2, 1], filters: 1, output_shape: [3, 3]}, check: weight-gradient, data: plain, dtype: float32, shape: [2, 1, 4, 5], tolerance: 0.0001}
        9: {op: {kernel: [3, 3], padding: [[1, 1], [1, 1]], stride: [2, 1], channels: 17, groups: 17, multiplier: 2, weight_period: 11, output_shape: [8, 1]}, check: gradient, data: plain, dtype: float16, shape: [1, 17, 4, 1], tolerance: 0.01}
        10: {op: {kernel: [3, 3, 4], padding: same_lower, stride: [3, 1, 2], dilation: [1, 3, 2], data_format: NHWC, weight_period: 11, filters: 3, output_shape: [3, 8, 4]}, check: shape, data: plain, dtype: float32, shape: [1, 2, 4, 2, 1], tolerance: 0.0001}
        11: {op: {kernel: [3], padding: same, stride: [2], channels: 17, groups: 17, weight_period: 11, output_shape: [9]}, check: shape, data: plain, dtype: bfloat16, shape: [null, 17, 7], tolerance: 0.05}
        12: {op: {kernel: [2], padding: [[1, 1]], channels: 2, weight_period: 11, filters: 3, output_shape: [8]}, check: shape, data: plain, dtype: float16, shape: [2, 2, 9], tolerance: 0.01}
        13: {op: {kernel: [3, 1], padding: same, dilation: [5, 1], channels: 9, multiplier: 2, output_shape: [9, 2]}, check: weight-gradient, data: plain, dtype: float32, shape: [2, 9, 15, 2], tolerance: 0.0001}
        14: {op: {kernel: [2], padding: same, data_format: NHWC, channels: 2, multiplier: 2, output_shape: [10]}, check: shape, data: plain, dtype: float32, shape: [null, 9, 2], tolerance: 0.0001}
        15: {op: {kernel: [4], channels: 4, groups: 4, weight_period: 11, output_shape: [36]}, check: shape, data: plain, dtype: float16, shape: [1, 4, 33], tolerance: 0.01}
        16: {op: {kernel: [4], padding: same, dilation: [5], channels: 4, multiplier: 2, weight_period: 11, output_shape: [139]}, check: shape, data: plain, dtype: float32, shape: [1, 4, 127], tolerance: 0.0001}
        17: {op: {kernel: [3], padding: same, stride: [2], channels: 17, output_padding: [1], groups: 17, weight_period: 11, output_shape: [9]}, check: weight-gradient, data: plain, dtype: float32, shape: [2, 17, 7], tolerance: 0.0001}
        18: {op: {kernel: [2], padding: [[1, 1]], channels: 2, weight_period: 11, filters: 3, output_shape: [15]}, check: weight-gradient, data: plain, dtype: float16, shape: [2, 2, 16], tolerance: 0.01}
        19: {op: {kernel: [4], channels: 4, groups: 4, weight_period: 11, output_shape: [36]}, check: weight-gradient, data: plain, dtype: float32, shape: [1, 4, 33], tolerance: 0.0001}
        20: {op: {kernel: [3, 1, 2], stride: [3, 2, 1], data_format: NHWC, weight_period: 11, output_shape: [26, 16, 2]}, check: weight-gradient, data: plain, dtype: float16, shape: [1, 8, 8, 1, 1], tolerance: 0.01}
        21: {op: {kernel: [3], padding: [[1, 1]], data_format: NHWC, channels: 2, groups: 2, multiplier: 2, weight_period: 11, output_shape: [1]}, check: gradient, data: plain, dtype: float32, shape: [2, 1, 2], tolerance: 0.0001}
        22: {op: {kernel: [4], padding: [[0, 0]], channels: 4, groups: 4, weight_period: 11, output_shape: [36]}, check: gradient, data: plain, dtype: float32, shape: [1, 4, 33], tolerance: 0.0001}
        23: {op: {kernel: [4], padding: same, dilation: [5], channels: 4, multiplier: 2, weight_period: 11, output_shape: [139]}, check: weight-gradient, data: plain, dtype: float32, shape: [1, 4, 127], tolerance: 0.0001}
        24: {op: {kernel: [2], padding: [[1, 1]], channels: 2, weight_period: 11, filters: 3, output_shape: [15]}, check: shape, data: plain, dtype: float32, shape: [2, 2, 16], tolerance: 0.0001}
        25: {op: {kernel: [7, 3], padding: [[5, 6], [2, 2]], stride: [2, 1], channels: 7, output_shape: [3, 3]}, check: shape, data: plain, dtype: float32, shape: [2, 7, 4, 5], tolerance: 0.0001}
        26: {op: {kernel: [1], padding: [[1, 1]], stride: [4], dilation: [3], channels: 17, multiplier: 2, weight_period: 11, output_shape: [1]}, check: forward, data: negative, dtype: float32, shape: [3, 17, 1], tolerance: 0.0001}
        27: {op: {kernel: [2], padding: same, stride: [5], dilation: [7], channels: 4, output_padding: [1], groups: 2, weight_period: 11, filters: 4, output_shape: [2]}, check: forward, data: negative, dtype: float32, shape: [8, 4, 33], tolerance: 0.0001}
        28: {op: {kernel: [4, 2, 1], padding: [[2, 2], [0, 0], [0, 0]], stride: [2, 1, 1], dilation: [1, 1, 4], data_format: NHWC, multiplier: 2, weight_period: 11, output_shape: [3, 10, 1]}, check: forward, data: negative, dtype: float32, shape: [2, 2, 9, 1, 1], tolerance: 0.0001}
        29: {op: {kernel: [1, 3], padding: same, stride: [4, 3], dilation: [2, 3], data_format: NHWC, channels: 64, output_padding: [0, 1], groups: 4, multiplier: 2, weight_period: 11, output_shape: [1, 1]}, check: forward, data: negative, dtype: float32, shape: [1, 1, 2, 64], tolerance: 0.0001}
        30: {op: {kernel: [3, 7], padding: [[1, 1], [1, 1]], dilation: [1, 2], channels: 7, weight_period: 11, filters: 1, output_shape: [9, 12]}, check: forward, data: negative, dtype: float32, shape: [2, 7, 9, 2], tolerance: 0.0001}
        31: {op: {kernel: [3, 1], padding: [[0, 2], [0, 0]], stride: [2, 3], dilation: [1, 5], data_format: NHWC, channels: 9, weight_period: 11, filters: 1, output_shape: [2, 2]}, check: forward, data: negative, dtype: float32, shape: [9, 1, 1, 9], tolerance: 0.0001}
        32: {op: {kernel: [2, 6], padding: same_lower, stride: [1, 4], data_format: NHWC, channels: 4, output_padding: [0, 1], groups: 2, multiplier: 2, weight_period: 11, output_shape: [1, 3]}, check: forward, data: negative, dtype: float32, shape: [2, 33, 7, 4], tolerance: 0.0001}
        33: {op: {kernel: [4, 2], padding: same_lower, stride: [1, 5], dilation: [2, 3], channels: 2, output_padding: [1, 0], groups: 2, filters: 2, output_shape: [3, 8]}, check: forward, data: negative, dtype: float32, shape: [3, 2, 2, 16], tolerance: 0.0001}
        34: {op: {kernel: [2], padding: same, stride: [4], data_format: NHWC, channels: 2, output_padding: [1], multiplier: 2, output_shape: [2]}, check: forward, data: plain, dtype: float32, shape: [1, 9, 2], tolerance: 0.0001}
        35: {op: {kernel: [3, 1], padding: same_lower, stride: [1, 2], dilation: [5, 3], channels: 4, groups: 4, multiplier: 4, weight_period: 11, output_shape: [4, 1]}, check: forward, data: plain, dtype: float32, shape: [1, 4, 15, 65], tolerance: 0.0001}
        36: {op: {kernel: [2, 7], padding: same_lower, stride: [2, 1], dilation: [7, 3], data_format: NHWC, channels: 6, output_padding: [1, 1], groups: 2, multiplier: 2, weight_period: 11, output_shape: [2, 3]}, check: forward, data: plain, dtype: float32, shape: [2, 7, 17, 6], tolerance: 0.0001}
        37: {op: {kernel: [2, 1], stride: [3, 1], dilation: [3, 7], channels: 17, weight_period: 11, filters: 6, output_shape: [7, 7]}, check: forward, data: negative, dtype: float32, shape: [2, 17, 2, 7], tolerance: 0.0001}
        38: {op: {kernel: [3, 7], padding: same, stride: [5, 2], dilation: [1, 2], channels: 9, groups: 9, weight_period: 11, output_shape: [2, 3]}, check: forward, data: negative, dtype: float32, shape: [1, 9, 1, 63], tolerance: 0.0001}
        39: {op: {kernel: [4, 7], padding: [[2, 2], [3, 3]], channels: 15, groups: 3, weight_period: 11, output_shape: [30, 2]}, check: forward, data: plain, dtype: float32, shape: [1, 15, 31, 2], tolerance: 0.0001}
        40: {op: {kernel: [3, 2, 2], padding: [[2, 0], [0, 1], [0, 1]], stride: [3, 3, 1], dilation: [2, 1, 1], data_format: NHWC, weight_period: 11, filters: 3, output_shape: [12, 24, 2]}, check: forward, data: plain, dtype: float32, shape: [1, 4, 8, 2, 1], tolerance: 0.0001}
        41: {op: {kernel: [1, 3, 4], padding: [[1, 0], [1, 1], [2, 3]], stride: [3, 1, 2], dilation: [4, 3, 2], data_format: NHWC, channels: 15, weight_period: 11, filters: 1, output_shape: [3, 8, 4]}, check: forward, data: plain, dtype: float32, shape: [4, 2, 4, 2, 15], tolerance: 0.0001}
        42: {op: {kernel: [1, 4], padding: same, stride: [1, 3], dilation: [2, 1], channels: 4, output_padding: [1, 1], groups: 2, weight_period: 11, filters: 4, output_shape: [1, 1]}, check: forward, data: plain, dtype: float32, shape: [2, 4, 31, 1], tolerance: 0.0001}
        43: {op: {kernel: [1], stride: [2], data_format: NHWC, channels: 32, weight_period: 11, filters: 1, output_shape: [65]}, check: forward, data: plain, dtype: float32, shape: [1, 33, 32], tolerance: 0.0001}
        44: {op: {kernel: [3], padding: [[0, 1]], stride: [61], data_format: NHWC, channels: 64, groups: 2, multiplier: 2, weight_period: 11, output_shape: [2]}, check: forward, data: plain, dtype: float32, shape: [2, 1, 64], tolerance: 0.0001}
        45: {op: {kernel: [2, 7], stride: [2, 1], multiplier: 4, output_shape: [9, 15]}, check: forward, data: plain, dtype: float32, shape: [5, 1, 4, 9], tolerance: 0.0001}
        46: {op: {kernel: [3, 2], padding: same, stride: [2, 1], dilation: [1, 3], channels: 2, output_padding: [1, 1], multiplier: 2, output_shape: [1, 15]}, check: forward, data: plain, dtype: float32, shape: [2, 2, 4, 63], tolerance: 0.0001}
        47: {op: {kernel: [3], data_format: NHWC, channels: 7, groups: 7, multiplier: 2, output_shape: [10]}, check: forward, data: plain, dtype: float32, shape: [1, 8, 7], tolerance: 0.0001}
        48: {op: {kernel: [1, 4], padding: same, stride: [4, 4], dilation: [2, 1], data_format: NHWC, channels: 17, output_padding: [0, 1], groups: 17, multiplier: 2, weight_period: 11, output_shape: [3, 1]}, check: forward, data: plain, dtype: float32, shape: [1, 9, 2, 17], tolerance: 0.0001}
        49: {op: {kernel: [3, 3], padding: same, stride: [4, 3], data_format: NHWC, channels: 7, output_padding: [0, 1], weight_period: 11, filters: 1, output_shape: [1, 22]}, check: forward, data: plain, dtype: float32, shape: [4, 9, 17, 7], tolerance: 0.0001}
        50: {op: {kernel: [2], padding: [[1, 1]], channels: 31, weight_period: 11, filters: 1, output_shape: [15]}, check: forward, data: plain, dtype: float32, shape: [4, 31, 16], tolerance: 0.0001}
        51: {op: {kernel: [1, 1], padding: same, stride: [4, 3], dilation: [3, 3], data_format: NHWC, channels: 6, weight_period: 11, filters: 4, output_shape: [1, 1]}, check: forward, data: plain, dtype: float32, shape: [9, 7, 1, 6], tolerance: 0.0001}
        52: {op: {kernel: [9], padding: same_lower, dilation: [5], channels: 9, weight_period: 11, filters: 2, output_shape: [37]}, check: forward, data: plain, dtype: float32, shape: [2, 9, 9], tolerance: 0.0001}
        53: {op: {kernel: [6, 6], padding: same, stride: [1, 3], dilation: [3, 3], data_format: NHWC, channels: 9, groups: 3, weight_period: 11, output_shape: [8, 22]}, check: forward, data: plain, dtype: float32, shape: [1, 15, 7, 9], tolerance: 0.0001}
        54: {op: {kernel: [7, 3, 1], padding: same, stride: [64, 64, 3], dilation: [2, 1, 1], data_format: NHWC, channels: 65, output_padding: [1, 0, 0], weight_period: 11, filters: 1, output_shape: [3, 3, 8]}, check: forward, data: plain, dtype: float32, shape: [2, 1, 2, 15, 65], tolerance: 0.0001}
        55: {op: {kernel: [3, 3, 4], padding: [[1, 2], [1, 1], [2, 3]], stride: [3, 1, 2], dilation: [1, 3, 2], data_format: NHWC, channels: 7, weight_period: 11, output_shape: [3, 8, 4]}, check: forward, data: plain, dtype: float32, shape: [1, 2, 4, 2, 7], tolerance: 0.0001}
        56: {op: {kernel: [2, 3], data_format: NHWC, channels: 33, weight_period: 11, output_shape: [9, 3]}, check: forward, data: plain, dtype: float32, shape: [1, 8, 1, 33], tolerance: 0.0001}
        57: {op: {kernel: [3, 1, 2], stride: [3, 2, 5], dilation: [2, 1, 1], data_format: NHWC, weight_period: 11, filters: 1, output_shape: [26, 16, 2]}, check: forward, data: plain, dtype: float32, shape: [1, 8, 8, 1, 1], tolerance: 0.0001}
        58: {op: {kernel: [3, 3, 4], padding: [[1, 2], [1, 1], [2, 3]], stride: [3, 1, 2], dilation: [1, 3, 2], data_format: NHWC, channels: 2, groups: 2, weight_period: 11, output_shape: [3, 8, 4]}, check: forward, data: plain, dtype: float32, shape: [3, 2, 4, 2, 2], tolerance: 0.0001}
        59: {op: {kernel: [3, 7], padding: same, stride: [3, 3], dilation: [1, 7], channels: 6, groups: 3, weight_period: 11, output_shape: [2, 129]}, check: forward, data: plain, dtype: float32, shape: [1, 6, 2, 63], tolerance: 0.0001}
        60: {op: {kernel: [3, 1], padding: same, multiplier: 2, output_shape: [9, 2]}, check: forward, data: plain, dtype: float32, shape: [9, 1, 9, 31], tolerance: 0.0001}
        61: {op: {kernel: [3, 7], padding: [[2, 1], [1, 2]], channels: 9, weight_period: 11, output_shape: [8, 11]}, check: forward, data: plain, dtype: float32, shape: [2, 9, 9, 8], tolerance: 0.0001}
        62: {op: {kernel: [3, 3, 4], padding: [[1, 2], [1, 1], [2, 3]], stride: [3, 1, 2], dilation: [1, 3, 2], data_format: NHWC, channels: 9, groups: 3, weight_period: 11, output_shape: [3, 8, 4]}, check: forward, data: plain, dtype: float32, shape: [1, 2, 4, 2, 9], tolerance: 0.0001}
        63: {op: {kernel: [3, 7], padding: [[1, 1], [1, 1]], dilation: [1, 2], weight_period: 11, filters: 3, output_shape: [9, 12]}, check: forward, data: plain, dtype: float32, shape: [2, 1, 9, 2], tolerance: 0.0001}
        64: {op: {kernel: [1, 1], padding: [[0, 0], [1, 1]], stride: [1, 2], data_format: NHWC, channels: 15, groups: 3, multiplier: 2, output_shape: [7, 1]}, check: forward, data: plain, dtype: float32, shape: [1, 7, 2, 15], tolerance: 0.0001}
        65: {op: {kernel: [3, 3], padding: [[1, 1], [1, 1]], stride: [2, 1], channels: 17, groups: 17, multiplier: 2, weight_period: 11, output_shape: [8, 1]}, check: forward, data: plain, dtype: float32, shape: [1, 17, 4, 1], tolerance: 0.0001}
        66: {op: {kernel: [2], stride: [2], data_format: NHWC, channels: 4, groups: 2, weight_period: 11, output_shape: [62]}, check: forward, data: plain, dtype: float32, shape: [2, 31, 4], tolerance: 0.0001}
        67: {op: {kernel: [1, 3], channels: 2, weight_period: 11, filters: 1, output_shape: [4, 4]}, check: forward, data: plain, dtype: float32, shape: [1, 2, 4, 2], tolerance: 0.0001}
        68: {op: {kernel: [1, 1], padding: same, channels: 9, multiplier: 2, output_shape: [2, 1]}, check: forward, data: plain, dtype: float32, shape: [2, 9, 2, 65], tolerance: 0.0001}
        69: {op: {kernel: [3, 3], padding: same, stride: [1, 3], data_format: NHWC, channels: 6, weight_period: 11, output_shape: [8, 22]}, check: forward, data: plain, dtype: float32, shape: [1, 15, 8, 6], tolerance: 0.0001}
        70: {op: {kernel: [1, 1], padding: same_lower, dilation: [4, 4], weight_period: 11, filters: 1, output_shape: [1, 1]}, check: forward, data: plain, dtype: float32, shape: [1, 1, 1, 15], tolerance: 0.0001}
        71: {op: {kernel: [7], padding: same_lower, dilation: [5], channels: 4, weight_period: 11, output_shape: [37]}, check: forward, data: plain, dtype: float32, shape: [2, 4, 16], tolerance: 0.0001}
        72: {op: {kernel: [7], stride: [2], dilation: [5], data_format: NHWC, channels: 2, groups: 2, weight_period: 11, filters: 10, output_shape: [39]}, check: forward, data: plain, dtype: float32, shape: [1, 5, 2], tolerance: 0.0001}
        73: {op: {kernel: [4, 7], padding: [[2, 2], [3, 3]], channels: 33, groups: 33, weight_period: 11, output_shape: [30, 2]}, check: forward, data: plain, dtype: float32, shape: [2, 33, 31, 2], tolerance: 0.0001}
        74: {op: {kernel: [1, 1], padding: same_lower, stride: [1, 3], data_format: NHWC, weight_period: 11, output_shape: [8, 22]}, check: forward, data: plain, dtype: float32, shape: [1, 15, 8, 1], tolerance: 0.0001}
        75: {op: {kernel: [6, 9, 7], padding: same, stride: [1, 2, 2], channels: 9, weight_period: 11, filters: 3, output_shape: [4, 12, 9]}, check: forward, data: plain, dtype: float32, shape: [1, 9, 4, 5, 16], tolerance: 0.0001}
        76: {op: {kernel: [3, 3], padding: [[1, 1], [1, 2]], channels: 15, groups: 15, multiplier: 2, output_shape: [9, 3]}, check: forward, data: plain, dtype: float32, shape: [2, 15, 9, 4], tolerance: 0.0001}
        77: {op: {kernel: [1, 2], padding: same_lower, channels: 7, groups: 7, output_shape: [2, 8]}, check: forward, data: plain, dtype: float32, shape: [2, 7, 2, 31], tolerance: 0.0001}
        78: {op: {kernel: [3], padding: [[1, 1]], stride: [3], dilation: [3], data_format: NHWC, channels: 17, weight_period: 11, output_shape: [7]}, check: forward, data: plain, dtype: float32, shape: [1, 1, 17], tolerance: 0.0001}
        79: {op: {kernel: [3, 3], padding: same, stride: [2, 1], channels: 2, multiplier: 2, output_shape: [9, 15]}, check: forward, data: plain, dtype: float32, shape: [1, 2, 9, 129], tolerance: 0.0001}
        80: {op: {kernel: [2, 3], padding: [[1, 1], [0, 0]], stride: [1, 3], dilation: [2, 1], data_format: NHWC, channels: 16, groups: 2, multiplier: 2, weight_period: 11, output_shape: [7, 4]}, check: forward, data: plain, dtype: float32, shape: [2, 7, 1, 16], tolerance: 0.0001}
        81: {op: {kernel: [3], padding: same, stride: [2], channels: 17, groups: 17, weight_period: 11, output_shape: [9]}, check: forward, data: plain, dtype: float32, shape: [2, 17, 4], tolerance: 0.0001}
        82: {op: {kernel: [1, 1], padding: same, stride: [3, 3], data_format: NHWC, channels: 15, output_shape: [2, 2]}, check: forward, data: plain, dtype: float32, shape: [1, 2, 15, 15], tolerance: 0.0001}
        83: {op: {kernel: [7, 3, 3], padding: same, data_format: NHWC, channels: 2, weight_period: 11, output_shape: [3, 3, 8]}, check: forward, data: plain, dtype: float32, shape: [2, 2, 2, 33, 2], tolerance: 0.0001}
        84: {op: {kernel: [3], padding: [[1, 0]], stride: [2], data_format: NHWC, channels: 31, multiplier: 2, output_shape: [35]}, check: forward, data: plain, dtype: float32, shape: [1, 17, 31], tolerance: 0.0001}
        85: {op: {kernel: [3, 1], padding: same_lower, stride: [2, 2], weight_period: 11, output_shape: [4, 1]}, check: forward, data: plain, dtype: float32, shape: [1, 1, 2, 16], tolerance: 0.0001}
        86: {op: {kernel: [3, 1], padding: same_lower, stride: [2, 2], channels: 7, weight_period: 11, output_shape: [4, 1]}, check: forward, data: plain, dtype: float32, shape: [1, 7, 2, 33], tolerance: 0.0001}
        87: {op: {kernel: [14], padding: same, channels: 15, weight_period: 11, filters: 1, output_shape: [6]}, check: forward, data: plain, dtype: float32, shape: [2, 15, 63], tolerance: 0.0001}
        88: {op: {kernel: [3], padding: [[1, 1]], data_format: NHWC, channels: 63, weight_period: 11, filters: 3, output_shape: [5]}, check: forward, data: plain, dtype: float32, shape: [2, 5, 63], tolerance: 0.0001}
        89: {op: {kernel: [4, 3], stride: [2, 1], dilation: [5, 5], output_shape: [16, 11]}, check: forward, data: plain, dtype: float32, shape: [2, 1, 1, 1], tolerance: 0.0001}
        90: {op: {kernel: [2], padding: [[1, 1]], channels: 2, weight_period: 11, filters: 3, output_shape: [128]}, check: forward, data: plain, dtype: float32, shape: [2, 2, 129], tolerance: 0.0001}
        91: {op: {kernel: [1, 2], padding: same_lower, output_shape: [2, 8]}, check: forward, data: plain, dtype: float32, shape: [2, 1, 2, 9], tolerance: 0.0001}
        92: {op: {kernel: [3, 7], padding: same, stride: [1, 2], weight_period: 11, output_shape: [2, 129]}, check: forward, data: plain, dtype: float32, shape: [1, 1, 1, 65], tolerance: 0.0001}
        93: {op: {kernel: [1, 1], dilation: [30, 30], data_format: NHWC, channels: 31, output_shape: [7, 1]}, check: forward, data: plain, dtype: float32, shape: [2, 7, 1, 31], tolerance: 0.0001}

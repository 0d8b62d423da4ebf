# Written by `python -m tools.crossing`, which only ever appends. A released case must stay as it is.
format: 1
id: crossed/conv_integer/combined
says: Each pair of edge values of `conv_integer` meets in some case.
sweeps:
  - name: free-1
    quick: false
    conv_integer: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    sizes: $sizes
    for:
      case:
        1: {op: {kernel: [3, 2], padding: [[-1, 8], [1, 0]], stride: [7, 3], dilation: [2, 1], channels: 9, groups: 3, weight_period: 2, zero_point: 1, weight_dtype: uint8, weight_zero_points: [125, 128, 128, 133, 128, 125, 125, 128, 128]}, check: free, data: plain, dtype: uint8, shape: [1, 9, null, 1], sizes: [9, 10, 12]}
        2: {op: {kernel: [7, 1, 2], padding: [[13, -1], [0, 0], [0, 1]], stride: [1, 5, 2], dilation: [2, 1, 1], data_format: NHWC, channels: 2, groups: 2, multiplier: 2, weight_period: 2, zero_point: 128, weight_zero_points: [5, -1, 0, 0]}, check: inferred, data: plain, dtype: uint8, shape: [3, 2, 4, null, 2], sizes: [1]}
        3: {op: {kernel: [3], padding: [[-2, 32]], stride: [3], dilation: [5], channels: 2, weight_period: 2, filters: 1, weight_dtype: uint8, weight_zero_points: [1]}, check: inferred, data: plain, dtype: uint8, shape: [1, 2, null], sizes: [33]}
        4: {op: {kernel: [1, 7, 3], padding: same, stride: [1, 3, 1], dilation: [3, 5, 5], weight_period: 2, filters: 1, zero_point: 7}, check: free, data: plain, dtype: uint8, shape: [null, 1, 4, 1, 2], sizes: [1, 2, 4]}
        5: {op: {kernel: [1], padding: causal, stride: [2], data_format: NHWC, channels: 4, groups: 4, multiplier: 2, weight_period: 2, zero_point: -100, weight_zero_points: [5, -3, -3, -3, -3, 2, 1, -3]}, check: free, data: negative, dtype: int8, shape: [null, 2, 4], sizes: [1, 2, 4]}
        6: {op: {kernel: [7, 7], padding: same, stride: [1, 2], dilation: [3, 2], data_format: NHWC, multiplier: 2, weight_period: 2, zero_point: 1, weight_zero_points: [-3, 2]}, check: inferred, data: plain, dtype: uint8, shape: [2, null, 7, 1], sizes: [1]}
        7: {op: {kernel: [3, 3], padding: causal, stride: [1, 3], data_format: NHWC, channels: 7, weight_period: 2, zero_point: -100, weight_zero_points: [3, 5, 0, 5, 0, 5, 0]}, check: inferred, data: negative, dtype: int8, shape: [null, 7, 9, 7], sizes: [1]}
        8: {op: {kernel: [3], padding: [[0, -1]], channels: 4, groups: 2, weight_period: 2, filters: 10, weight_zero_points: [3, 3, 3, 3, 3, 3, 3, 3, 3, 3]}, check: free, data: plain, dtype: int8, shape: [1, 4, null], sizes: [4, 5, 7]}
        9: {op: {kernel: [2], padding: [[0, -2]], channels: 6, groups: 3, weight_period: 2, zero_point: 7, weight_dtype: uint8, weight_zero_points: [133, 133, 128, 128, 133, 128]}, check: inferred, data: plain, dtype: uint8, shape: [1, 6, null], sizes: [9]}
        10: {op: {kernel: [3, 3], stride: [3, 1], channels: 9, weight_period: 2, filters: 4, zero_point: -100}, check: inferred, data: plain, dtype: int8, shape: [1, 9, 9, null], sizes: [16]}
        11: {op: {kernel: [2], padding: [[-1, -1]], channels: 6, weight_period: 2, zero_point: 7, weight_dtype: uint8, weight_zero_points: [133, 133, 128, 128, 133, 128]}, check: inferred, data: plain, dtype: uint8, shape: [1, 6, null], sizes: [127]}
        12: {op: {kernel: [3, 2], padding: same_lower, channels: 7, weight_period: 2, zero_point: 128, weight_dtype: uint8, weight_zero_points: [125, 128, 128, 133, 128, 125, 125]}, check: free, data: plain, dtype: uint8, shape: [2, 7, null, 1], sizes: [4, 5, 7]}
        13: {op: {kernel: [3], padding: [[3, -2]], channels: 4, groups: 2, weight_period: 2, filters: 10, zero_point: 20, weight_zero_points: [-3, -3, 0, -3, -3, 5, 0, 5, 0, -3]}, check: free, data: plain, dtype: int8, shape: [1, 4, null], sizes: [31, 32, 34]}
        14: {op: {kernel: [3, 7], stride: [2, 1], channels: 2, weight_period: 2, zero_point: 20, weight_zero_points: [-3]}, check: free, data: plain, dtype: int8, shape: [1, 2, 9, null], sizes: [8, 9, 11]}
        15: {op: {kernel: [3, 2], padding: same_lower, channels: 6, weight_period: 2, zero_point: 128, weight_dtype: uint8, weight_zero_points: [125, 128, 128, 133, 128, 125]}, check: inferred, data: plain, dtype: uint8, shape: [null, 6, 4, 1], sizes: [2]}
        16: {op: {kernel: [1, 3], padding: [[0, 0], [1, 1]], stride: [3, 1], weight_period: 2, zero_point: 20, weight_dtype: uint8, weight_zero_points: [128]}, check: free, data: plain, dtype: int8, shape: [1, 1, null, 65], sizes: [2, 3, 5]}
  - name: laid-out-1
    quick: false
    conv_integer: $op
    check: $check
    data: $data
    dtype: $dtype
    layout: $layout
    shape: $shape
    for:
      case:
        1: {op: {kernel: [7, 3, 2], padding: [[3, 3], [0, 0], [1, -1]], stride: [1, 1, 2], data_format: NHWC, channels: 2, groups: 2, multiplier: 2, weight_period: 2, zero_point: 128, weight_zero_points: [5, 0, 2, 0]}, check: forward, data: plain, dtype: uint8, layout: reversed, shape: [1, 1, 4, 2, 2]}
        2: {op: {kernel: [1, 1, 1], padding: [[3, -2], [0, 0], [0, 1]], stride: [7, 3, 3], dilation: [1, 3, 2], channels: 7, weight_period: 2, zero_point: -100, weight_zero_points: [-3, 3, -3, 3, -3, 1, -3]}, check: forward, data: negative, dtype: int8, layout: permuted, shape: [2, 7, 8, 1, 1]}
        3: {op: {kernel: [3, 2], padding: causal, stride: [1, 3], dilation: [5, 1], channels: 2, weight_period: 2, filters: 1, weight_dtype: uint8, weight_zero_points: [5]}, check: forward, data: plain, dtype: int8, layout: reversed, shape: [4, 2, 7, 9]}
        4: {op: {kernel: [3, 2], padding: same, stride: [2, 1], data_format: NHWC, channels: 6, groups: 2, weight_period: 2, zero_point: 1, weight_dtype: uint8, weight_zero_points: [125, 128, 133, 128, 128, 128]}, check: forward, data: plain, dtype: uint8, layout: permuted, shape: [2, 9, 1, 6]}
        5: {op: {kernel: [14], channels: 17, weight_period: 2, filters: 5, zero_point: 7}, check: forward, data: plain, dtype: uint8, layout: reversed, shape: [1, 17, 15]}
        6: {op: {kernel: [2], padding: [[0, 0]], channels: 6, weight_period: 2, zero_point: 7, weight_dtype: uint8, weight_zero_points: [133, 133, 128, 128, 133, 128]}, check: forward, data: plain, dtype: uint8, layout: reversed, shape: [1, 6, 127]}
        7: {op: {kernel: [4, 2], padding: same_lower, stride: [2, 1], weight_period: 2, zero_point: 20, weight_zero_points: [-3]}, check: forward, data: plain, dtype: int8, layout: reversed, shape: [2, 1, 1, 33]}
        8: {op: {kernel: [3], padding: [[0, 2]], channels: 4, groups: 2, weight_period: 2, filters: 10, zero_point: 20, weight_zero_points: [-3, -3, 0, -3, -3, 5, 0, 5, 0, -3]}, check: forward, data: plain, dtype: int8, layout: strided, shape: [1, 4, 16]}
  - name: plain-1
    quick: false
    conv_integer: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    for:
      case:
        1: {op: {kernel: [1, 1], padding: [[-1, 3], [0, 1]], stride: [5, 1], dilation: [3, 1], channels: 2, weight_period: 2, weight_dtype: uint8, weight_zero_points: [1, 3]}, check: shape, data: plain, dtype: uint8, shape: [2, 2, 15, 1]}
        2: {op: {kernel: [7, 2, 2], padding: [[12, 0], [0, 0], [1, 1]], stride: [3, 3, 3], dilation: [2, 2, 2], data_format: NHWC, channels: 2, groups: 2, multiplier: 2, weight_period: 2, zero_point: 128, weight_zero_points: [5, 2, -2, 0]}, check: shape, data: plain, dtype: uint8, shape: [1, 17, null, 2, 2]}
        3: {op: {kernel: [3], padding: same, stride: [2], dilation: [7], data_format: NHWC, channels: 17, weight_period: 2, filters: 1, zero_point: 1}, check: shape, data: plain, dtype: uint8, shape: [4, 1, 17]}
        4: {op: {kernel: [3], padding: causal, stride: [2], channels: 17, weight_period: 2, filters: 3, zero_point: -100, weight_dtype: uint8, weight_zero_points: [128]}, check: shape, data: plain, dtype: int8, shape: [1, 17, null]}
        5: {op: {kernel: [3], channels: 4, groups: 2, weight_period: 2, filters: 10, zero_point: 20, weight_zero_points: [-3, -3, 0, -3, -3, 5, 0, 5, 0, -3]}, check: shape, data: plain, dtype: int8, shape: [1, 4, 33]}
        6: {op: {kernel: [3], padding: same_lower, channels: 4, groups: 2, weight_period: 2, filters: 10, zero_point: 20, weight_zero_points: [-3, -3, 0, -3, -3, 5, 0, 5, 0, -3]}, check: shape, data: plain, dtype: int8, shape: [1, 4, 31]}
        7: {op: {kernel: [7, 2, 2], padding: [[3, 3], [0, 0], [1, 1]], stride: [1, 1, 2], data_format: NHWC, channels: 2, groups: 2, multiplier: 2, weight_period: 2, zero_point: 128, weight_zero_points: [5, 0, 0, 0]}, check: shape, data: plain, dtype: uint8, shape: [1, 1, null, 5, 2]}
        8: {op: {kernel: [2], padding: [[0, 0]], channels: 6, weight_period: 2, zero_point: 7, weight_dtype: uint8, weight_zero_points: [133, 133, 128, 128, 133, 128]}, check: shape, data: plain, dtype: uint8, shape: [1, 6, 15]}
        9: {op: {kernel: [3, 2], padding: [[1, 1], [1, 1]], channels: 7, weight_period: 2, zero_point: 128, weight_dtype: uint8, weight_zero_points: [125, 128, 128, 133, 128, 125, 125]}, check: shape, data: plain, dtype: uint8, shape: [2, 7, null, 16]}
        10: {op: {kernel: [4], padding: [[-1, 1]], dilation: [3], data_format: NHWC, channels: 4, weight_period: 2, zero_point: -100}, check: forward, data: plain, dtype: int8, shape: [2, 65, 4]}
        11: {op: {kernel: [2, 1], padding: [[9, 9], [1, 1]], stride: [7, 2], dilation: [3, 2], weight_period: 2, filters: 1, zero_point: 1, weight_dtype: uint8, weight_zero_points: [3]}, check: forward, data: negative, dtype: int8, shape: [9, 1, 9, 33]}
        12: {op: {kernel: [1, 1], padding: [[2, 1], [0, 1]], stride: [3, 7], dilation: [3, 4], data_format: NHWC, multiplier: 2, weight_period: 2, zero_point: 1, weight_zero_points: [2, 1]}, check: forward, data: plain, dtype: uint8, shape: [8, 1, 2, 1]}
        13: {op: {kernel: [2, 4, 2], padding: same, stride: [3, 5, 2], dilation: [5, 3, 1], data_format: NHWC, channels: 32, groups: 2, weight_period: 2, zero_point: 1, weight_zero_points: [0, 5, 0, 0, 0, 0, -3, 0, 0, -3, -3, 0, 0, 0, 0, 0, 5, 3, 5, 0, 0, 0, 0, -3, 0, 0, -3, -3, 0, 0, 0, 0]}, check: forward, data: plain, dtype: uint8, shape: [2, 7, 2, 1, 32]}
        14: {op: {kernel: [3, 7], padding: causal, stride: [1, 3], dilation: [2, 5], data_format: NHWC, channels: 17, weight_period: 2, filters: 3, zero_point: 1, weight_dtype: uint8, weight_zero_points: [128, 2, 1]}, check: forward, data: plain, dtype: uint8, shape: [1, 1, 1, 17]}
        15: {op: {kernel: [2, 3, 5], padding: causal, stride: [4, 3, 1], dilation: [5, 1, 3], channels: 2, groups: 2, weight_period: 2, filters: 2, zero_point: -100, weight_zero_points: [3, 1]}, check: forward, data: negative, dtype: int8, shape: [1, 2, 8, 2, 33]}
        16: {op: {kernel: [1], padding: [[0, 4]], stride: [3], dilation: [4], channels: 17, multiplier: 2, weight_period: 2, weight_zero_points: [5, -3, 0, -3, -3, 0, -3, 0, 0, -3, 0, 0, 0, 0, -3, 5, 2, 0, 0, -3, 0, -3, 0, 0, 0, 0, 0, 0, -3, 0, 5, -3, 5, 0]}, check: forward, data: negative, dtype: int8, shape: [5, 17, 2]}
        17: {op: {kernel: [3, 2], padding: same_lower, stride: [7, 7], dilation: [5, 3], channels: 4, groups: 2, weight_period: 2, filters: 4, zero_point: 128, weight_dtype: uint8, weight_zero_points: [3]}, check: forward, data: plain, dtype: uint8, shape: [3, 4, 9, 31]}
        18: {op: {kernel: [3, 2], padding: [[4, 0], [2, 1]], stride: [1, 2], channels: 31, weight_period: 2, weight_dtype: uint8, weight_zero_points: [125, 128, 128, 133, 128, 125, 125, 128, 128, 133, 3, 125, 125, 128, 128, 133, 128, 125, 125, 128, 2, 133, 128, 125, 125, 128, 128, 133, 128, 125, 125]}, check: forward, data: plain, dtype: uint8, shape: [2, 31, 15, 1]}
        19: {op: {kernel: [1, 1], stride: [5, 3], dilation: [5, 1], data_format: NHWC, channels: 15, weight_period: 2, filters: 1, zero_point: 1, weight_dtype: uint8}, check: forward, data: negative, dtype: int8, shape: [9, 1, 15, 15]}
        20: {op: {kernel: [7, 7], padding: same_lower, stride: [1, 7], dilation: [5, 3], data_format: NHWC, channels: 6, groups: 3, multiplier: 2, weight_period: 2, weight_zero_points: [1, 5, 5, 0, -3, 3, -3, 2, -3, -3, 5, 0]}, check: forward, data: negative, dtype: int8, shape: [1, 17, 9, 6]}
        21: {op: {kernel: [3, 4, 1], padding: causal, stride: [3, 2, 2], dilation: [1, 2, 1], data_format: NHWC, channels: 16, groups: 16, multiplier: 2, weight_period: 2, zero_point: 7, weight_dtype: uint8, weight_zero_points: [1]}, check: forward, data: plain, dtype: uint8, shape: [4, 7, 5, 1, 16]}
        22: {op: {kernel: [7, 2, 2], padding: causal, stride: [7, 7, 7], dilation: [1, 3, 4], data_format: NHWC, channels: 2, groups: 2, multiplier: 2, weight_period: 2, weight_zero_points: [-2, 1, 0, 0]}, check: forward, data: plain, dtype: uint8, shape: [2, 1, 4, 7, 2]}
        23: {op: {kernel: [4, 7], padding: same, data_format: NHWC, channels: 2, groups: 2, multiplier: 2, weight_period: 2, zero_point: -100, weight_dtype: uint8, weight_zero_points: [1, 2, 1, 1]}, check: forward, data: negative, dtype: int8, shape: [5, 1, 4, 2]}
        24: {op: {kernel: [7, 7], padding: same_lower, stride: [1, 3], dilation: [1, 2], channels: 6, groups: 2, multiplier: 2, weight_period: 2, zero_point: -100, weight_zero_points: [5, 0, 5, 0, 5, 5, -3, 0, 5, 5, 5, 0]}, check: forward, data: negative, dtype: int8, shape: [2, 6, 1, 1]}
        25: {op: {kernel: [4, 3], padding: [[7, 9], [1, 0]], stride: [27, 3], dilation: [2, 3], channels: 33, weight_period: 2, filters: 1, zero_point: 20}, check: forward, data: negative, dtype: int8, shape: [1, 33, 1, 17]}
        26: {op: {kernel: [5], padding: [[13, 15]], stride: [5], dilation: [3], channels: 4, groups: 2, weight_period: 2, filters: 10, zero_point: -2, weight_zero_points: [1, 2, 1, 1, 1, 1, 3, 1, 1, 1]}, check: forward, data: plain, dtype: int8, shape: [1, 4, 15]}
        27: {op: {kernel: [3, 3], padding: [[1, 2], [4, 11]], stride: [1, 3], data_format: NHWC, channels: 32, groups: 4, weight_period: 2, weight_zero_points: [0, 5, 0, 5, 0, 5, 0, 5, 0, 5, 0, 5, 0, 5, 0, 5, 0, 2, 0, 5, 0, 5, 0, 5, 0, 5, 0, 5, 0, 5, 0, 5]}, check: forward, data: negative, dtype: int8, shape: [1, 2, 9, 32]}
        28: {op: {kernel: [4, 2], padding: same, stride: [2, 1], dilation: [2, 1], channels: 7, weight_period: 2, filters: 1, weight_zero_points: [1]}, check: forward, data: negative, dtype: int8, shape: [2, 7, 2, 31]}
        29: {op: {kernel: [4, 2], padding: same, stride: [2, 1], multiplier: 3, weight_period: 2, zero_point: 20, weight_zero_points: [-3]}, check: forward, data: plain, dtype: int8, shape: [2, 1, 1, 33]}
        30: {op: {kernel: [1, 7, 3], padding: same, stride: [1, 3, 1], channels: 2, weight_period: 2, filters: 1, zero_point: 1, weight_zero_points: [2]}, check: forward, data: plain, dtype: uint8, shape: [1, 2, 4, 9, 1]}
        31: {op: {kernel: [1, 1], dilation: [3, 1], data_format: NHWC, channels: 33, groups: 3, weight_period: 2, weight_zero_points: [0, 5, 0, 5, 0, 5, 0, 5, 0, 5, 2, 5, 0, 5, 0, 5, 3, 5, 0, 5, 0, 5, 0, 5, 0, 5, 0, 5, 0, 5, 0, 5, 0]}, check: forward, data: plain, dtype: int8, shape: [1, 15, 1, 33]}
        32: {op: {kernel: [4, 1], padding: causal, stride: [1, 3], channels: 4, groups: 2, multiplier: 2, weight_period: 2, zero_point: 128}, check: forward, data: plain, dtype: uint8, shape: [8, 4, 2, 17]}
        33: {op: {kernel: [4, 2], padding: same, stride: [2, 1], channels: 15, weight_period: 2, filters: 1, zero_point: -1, weight_zero_points: [-3]}, check: forward, data: plain, dtype: int8, shape: [2, 15, 1, 17]}
        34: {op: {kernel: [1], padding: causal, stride: [3], channels: 4, groups: 2, weight_period: 2, filters: 10, zero_point: 1, weight_zero_points: [-3, -3, 0, 2, -3, 5, 0, 5, 0, -3]}, check: forward, data: plain, dtype: int8, shape: [1, 4, 31]}
        35: {op: {kernel: [1, 1], padding: same_lower, dilation: [5, 5], weight_period: 2, filters: 1, zero_point: 1, weight_zero_points: [7]}, check: forward, data: plain, dtype: int8, shape: [1, 1, 2, 32]}
        36: {op: {kernel: [3], padding: [[0, 3]], channels: 4, groups: 2, weight_period: 2, filters: 10, zero_point: 1, weight_zero_points: [-3, 3, 0, -3, -3, 5, 0, 5, 0, -3]}, check: forward, data: plain, dtype: int8, shape: [1, 4, 2]}
        37: {op: {kernel: [1], data_format: NHWC, multiplier: 2, weight_period: 2, zero_point: -100}, check: forward, data: plain, dtype: int8, shape: [1, 33, 1]}
        38: {op: {kernel: [1, 3], padding: [[0, 0], [3, 3]], stride: [1, 3], dilation: [5, 1], data_format: NHWC, channels: 31, weight_period: 2, zero_point: 128, weight_zero_points: [-3, 0, 0, 0, -3, 5, -3, 0, 0, 0, -3, 5, -3, 0, 0, 0, -3, 5, -3, 0, 0, 0, -3, 5, -3, 0, 0, 0, -3, 5, -3]}, check: forward, data: plain, dtype: uint8, shape: [2, 1, 1, 31]}
        39: {op: {kernel: [3, 2], padding: causal, stride: [2, 1], data_format: NHWC, channels: 2, weight_period: 2, filters: 1, zero_point: 1, weight_dtype: uint8, weight_zero_points: [125]}, check: forward, data: plain, dtype: uint8, shape: [4, 9, 2, 2]}
        40: {op: {kernel: [3, 7], padding: causal, stride: [3, 1], dilation: [5, 3], channels: 4, groups: 4, weight_period: 2, filters: 4, zero_point: 1, weight_dtype: uint8, weight_zero_points: [3]}, check: forward, data: plain, dtype: uint8, shape: [1, 4, 9, 9]}
        41: {op: {kernel: [2], padding: same, channels: 7, weight_period: 2, zero_point: 7, weight_dtype: uint8, weight_zero_points: [133, 133, 128, 128, 133, 128, 133]}, check: forward, data: plain, dtype: uint8, shape: [1, 7, 33]}
        42: {op: {kernel: [3, 2], padding: causal, stride: [2, 1], data_format: NHWC, channels: 33, weight_period: 2, zero_point: 128, weight_dtype: uint8, weight_zero_points: [125, 128, 133, 128, 128, 128, 125, 128, 133, 128, 128, 128, 125, 128, 133, 128, 128, 128, 125, 128, 133, 128, 128, 128, 125, 128, 133, 128, 128, 128, 125, 128, 133]}, check: forward, data: plain, dtype: uint8, shape: [2, 9, 1, 33]}
        43: {op: {kernel: [1, 1], padding: causal, data_format: NHWC, channels: 7, weight_period: 2, zero_point: -100, weight_zero_points: [0, 5, 0, 5, 0, 5, 0]}, check: forward, data: plain, dtype: int8, shape: [1, 31, 1, 7]}
        44: {op: {kernel: [3, 3], padding: same_lower, stride: [1, 3], data_format: NHWC, channels: 2, weight_period: 2, zero_point: -100, weight_zero_points: [0, 5]}, check: forward, data: plain, dtype: int8, shape: [1, 31, 9, 2]}
        45: {op: {kernel: [7, 2, 2], padding: [[8, 7], [0, 0], [1, 1]], stride: [1, 1, 2], data_format: NHWC, channels: 2, groups: 2, multiplier: 2, weight_period: 2, zero_point: 128, weight_zero_points: [5, 0, 0, 0]}, check: forward, data: plain, dtype: uint8, shape: [1, 2, 4, 1, 2]}
        46: {op: {kernel: [3], padding: [[0, 32]], channels: 4, groups: 2, weight_period: 2, filters: 10, zero_point: 20, weight_zero_points: [-3, -3, 0, -3, -3, 5, 0, 5, 0, -3]}, check: forward, data: plain, dtype: int8, shape: [1, 4, 33]}
        47: {op: {kernel: [1], padding: causal, channels: 4, groups: 4, weight_period: 2, filters: 12, zero_point: 20, weight_dtype: uint8, weight_zero_points: [128]}, check: forward, data: plain, dtype: int8, shape: [1, 4, 1]}
        48: {op: {kernel: [2], padding: same_lower, weight_period: 2, filters: 1, zero_point: 20, weight_zero_points: [-3]}, check: forward, data: plain, dtype: int8, shape: [2, 1, 33]}
        49: {op: {kernel: [2], padding: [[2, 0]], channels: 31, weight_period: 2, zero_point: 7, weight_dtype: uint8, weight_zero_points: [133, 133, 128, 128, 133, 128, 133, 133, 128, 128, 133, 128, 133, 133, 128, 128, 133, 128, 133, 133, 128, 128, 133, 128, 133, 133, 128, 128, 133, 128, 133]}, check: forward, data: plain, dtype: uint8, shape: [1, 31, 16]}
        50: {op: {kernel: [3, 3], padding: [[1, 10], [1, 0]], stride: [1, 3], data_format: NHWC, channels: 15, weight_period: 2, zero_point: -100, weight_zero_points: [0, 5, 0, 5, 0, 5, 0, 5, 0, 5, 0, 5, 0, 5, 0]}, check: forward, data: plain, dtype: int8, shape: [1, 8, 2, 15]}
        51: {op: {kernel: [3, 2], stride: [2, 1], data_format: NHWC, weight_period: 2, zero_point: 128, weight_dtype: uint8, weight_zero_points: [125]}, check: forward, data: plain, dtype: uint8, shape: [2, 9, 7, 1]}
        52: {op: {kernel: [1], stride: [128], data_format: NHWC, channels: 129, weight_period: 2, zero_point: 7}, check: forward, data: plain, dtype: uint8, shape: [1, 5, 129]}
        53: {op: {kernel: [3], padding: [[0, 1]], data_format: NHWC, channels: 9, groups: 9, weight_period: 2, filters: 18, zero_point: 128, weight_zero_points: [0, 5, -3, 5, 0, -3, 0, 0, 0, 0, 5, -3, 0, 5, 0, 5, 0, 5]}, check: forward, data: plain, dtype: uint8, shape: [2, 2, 9]}
        54: {op: {kernel: [3, 3, 2], padding: [[2, 0], [2, 0], [1, 30]], stride: [3, 2, 3], multiplier: 2, weight_period: 2, zero_point: 128, weight_zero_points: [5, 0]}, check: forward, data: plain, dtype: uint8, shape: [5, 1, 5, 2, 31]}
        55: {op: {kernel: [3, 2], padding: causal, stride: [2, 1], data_format: NHWC, channels: 31, weight_period: 2, zero_point: 128, weight_dtype: uint8, weight_zero_points: [125, 128, 133, 128, 128, 128, 125, 128, 133, 128, 128, 128, 125, 128, 133, 128, 128, 128, 125, 128, 133, 128, 128, 128, 125, 128, 133, 128, 128, 128, 125]}, check: forward, data: plain, dtype: uint8, shape: [2, 9, 1, 31]}
        56: {op: {kernel: [3, 2], padding: causal, stride: [2, 1], data_format: NHWC, channels: 16, weight_period: 2, zero_point: 128, weight_dtype: uint8, weight_zero_points: [125, 128, 133, 128, 128, 128, 125, 128, 133, 128, 128, 128, 125, 128, 133, 128]}, check: forward, data: plain, dtype: uint8, shape: [2, 9, 1, 16]}
        57: {op: {kernel: [1], stride: [31], data_format: NHWC, channels: 32, weight_period: 2, zero_point: 7}, check: forward, data: plain, dtype: uint8, shape: [1, 5, 32]}
        58: {op: {kernel: [1], stride: [62], data_format: NHWC, channels: 63, weight_period: 2, zero_point: 7}, check: forward, data: plain, dtype: uint8, shape: [1, 7, 63]}

# Written by `python -m tools.crossing`, which only ever appends. A released case must stay as it is.
format: 1
id: crossed/quantised/combined
says: Each pair of edge values of `quantised` meets in some case.
sweeps:
  - name: free-1
    quick: false
    quantised: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    sizes: $sizes
    for:
      case:
        1: {op: {step: {pad: {pads: [[0, 0], [0, 0], [1, -2]], mode: edge, value: 0}}, zero_point: 0, scale: 0.5}, check: free, data: plain, dtype: uint8, shape: [9, 2, null], sizes: [17, 18, 20]}
        2: {op: {step: {max_pool: {kernel: [2, 3], padding: [[0, 1], [-1, 1]], stride: [4, 2], dilation: [1, 3], data_format: NHWC}}, zero_point: 1, scale: 0.5}, check: inferred, data: negative, dtype: int8, shape: [1, null, 31, 1], sizes: [2]}
        3: {op: {step: {conv: {kernel: [1, 7, 2], padding: causal, stride: [2, 3, 1], dilation: [3, 1, 5], data_format: NHWC, weight_period: 2, filters: 1}}, zero_point: 128, sums: true}, check: free, data: plain, dtype: uint8, shape: [1, null, 2, 1, 1], sizes: [1, 2, 4]}
        4: {op: {step: {pad: {pads: [[0, 0], [1, 0]], mode: edge, value: 0}}, zero_point: -100, scale: 0.5}, check: inferred, data: plain, dtype: int8, shape: [null, 1], sizes: [1]}
        5: {op: {step: {avg_pool: {kernel: [2, 3], padding: same, stride: [5, 5], dilation: [1, 2]}}, zero_point: 1, scale: 0.5}, check: free, data: plain, dtype: uint8, shape: [2, null, 7, 2], sizes: [4, 5, 7]}
        6: {op: {step: {conv: {kernel: [3, 7, 1], padding: causal, stride: [1, 3, 2], dilation: [2, 2, 4], data_format: NHWC, channels: 2, padding_mode: reflect, weight_period: 2, filters: 1}}, zero_point: 0, sums: true}, check: inferred, data: plain, dtype: int8, shape: [null, 1, 4, 2, 2], sizes: [2]}
        7: {op: {step: {pad: {pads: [[-1, 6], [1, 1]], mode: reflect, value: 0}}, zero_point: -1}, check: free, data: negative, dtype: int8, shape: [null, 31], sizes: [9, 10, 12]}
        8: {op: {step: {conv: {kernel: [2, 2], padding: same, stride: [1, 2], channels: 7, padding_mode: symmetric, weight_period: 2, filters: 5}}, zero_point: 20}, check: inferred, data: plain, dtype: int8, shape: [1, 7, null, 9], sizes: [9]}
        9: {op: {step: {conv: {kernel: [3], padding: same_lower, stride: [3], data_format: NHWC, channels: 4, padding_mode: wrap, groups: 4, multiplier: 3, weight_period: 2}}, zero_point: 7, scale: 0.5}, check: inferred, data: plain, dtype: uint8, shape: [9, null, 4], sizes: [31]}
        10: {op: {step: {avg_pool: {kernel: [2, 1], padding: [[0, 0], [0, 0]], dilation: [5, 2], data_format: NHWC, ceil_mode: true}}, zero_point: -100, scale: 0.5}, check: inferred, data: plain, dtype: int8, shape: [9, 9, null, 2], sizes: [2]}
        11: {op: {step: {conv: {kernel: [7, 3], padding: same_lower, stride: [2, 1], dilation: [5, 2], channels: 17, padding_mode: symmetric, groups: 17, weight_period: 2, filters: 51}}, zero_point: 20, scale: 0.5}, check: free, data: plain, dtype: int8, shape: [1, 17, 8, null], sizes: [4, 5, 7]}
        12: {op: {step: {avg_pool: {kernel: [2], dilation: [2], count_padding: true, ceil_mode: true}}, zero_point: 7, scale: 0.5}, check: free, data: plain, dtype: uint8, shape: [1, 4, null], sizes: [64, 65, 67]}
        13: {op: {step: {pad: {pads: [[0, -1]], mode: wrap, value: 0}}, zero_point: 128, scale: 0.5}, check: free, data: plain, dtype: uint8, shape: [null], sizes: [128, 129, 131]}
        14: {op: {step: {pad: {pads: [[0, 0], [2, 0]], value: 0}}, zero_point: 128, scale: 0.5}, check: free, data: plain, dtype: uint8, shape: [null, 3], sizes: [1, 2, 4]}
        15: {op: {step: {conv: {kernel: [2, 7], padding: [[1, 1], [3, 6]], dilation: [2, 1], data_format: NHWC, channels: 6, groups: 2, weight_period: 2}}, zero_point: 20, scale: 0.5, sums: true}, check: inferred, data: plain, dtype: int8, shape: [1, 2, null, 6], sizes: [9]}
        16: {op: {step: {avg_pool: {kernel: [2], count_padding: true}}, zero_point: 20}, check: inferred, data: plain, dtype: int8, shape: [1, 2, null], sizes: [63]}
        17: {op: {step: {max_pool: {kernel: [3, 4, 2], padding: [[2, 0], [-2, 0], [0, 1]], stride: [2, 2, 3]}}, zero_point: 7}, check: free, data: plain, dtype: uint8, shape: [2, 4, 2, null, 2], sizes: [9, 10, 12]}
        18: {op: {step: {pad: {pads: [[-1, -1]], mode: edge, value: 0}}, zero_point: 128, scale: 0.5}, check: inferred, data: plain, dtype: uint8, shape: [null], sizes: [33]}
        19: {op: {step: {pad: {pads: [[0, 0], [1, 7]], mode: reflect, value: 0}}, zero_point: 20, scale: 0.5}, check: inferred, data: plain, dtype: int8, shape: [null, 16], sizes: [1]}
        20: {op: {step: {conv: {kernel: [2, 7], padding: [[1, 1], [3, 6]], dilation: [2, 1], data_format: NHWC, channels: 6, padding_mode: wrap, groups: 2, multiplier: 4, weight_period: 2}}, zero_point: 20, scale: 0.5, sums: true}, check: free, data: plain, dtype: int8, shape: [1, 2, null, 6], sizes: [9, 10, 12]}
        21: {op: {step: {pad: {pads: [[0, 1], [1, 0], [0, 0], [0, 0], [1, 1], [0, -3]], mode: symmetric, value: 0}}, zero_point: 20, scale: 0.5}, check: inferred, data: plain, dtype: int8, shape: [1, 1, 4, null, 1, 7], sizes: [5]}
        22: {op: {step: {pad: {pads: [[0, 0], [2, 0]], value: 0}}, zero_point: 128, scale: 0.5}, check: inferred, data: plain, dtype: uint8, shape: [1, null], sizes: [3]}
        23: {op: {step: {conv: {kernel: [2], padding: [[0, 0]], data_format: NHWC, multiplier: 2, weight_period: 2}}, zero_point: 20}, check: free, data: plain, dtype: int8, shape: [null, 8, 1], sizes: [2, 3, 5]}
        24: {op: {step: {pad: {pads: [[0, 1], [1, 0], [0, 0], [0, 0], [1, 1], [0, -3]], mode: symmetric, value: 0}}, zero_point: 20, scale: 0.5}, check: free, data: plain, dtype: int8, shape: [1, 1, 4, null, 1, 4], sizes: [5, 6, 8]}
  - name: laid-out-1
    quick: false
    quantised: $op
    check: $check
    data: $data
    dtype: $dtype
    layout: $layout
    shape: $shape
    for:
      case:
        1: {op: {step: {pad: {pads: [[0, 0], [0, 0], [0, 18], [-1, 1]], value: 0}}, zero_point: 20, scale: 0.5}, check: forward, data: negative, dtype: int8, layout: sliced, shape: [1, 1, 1, 2]}
        2: {op: {step: {conv: {kernel: [7, 2, 3], padding: same, stride: [3, 2, 1], dilation: [3, 1, 1], channels: 2, padding_mode: edge, weight_period: 2, filters: 1}}, zero_point: 0, scale: 0.5, sums: true}, check: forward, data: plain, dtype: uint8, layout: fortran, shape: [2, 2, 4, 15, 1]}
        3: {op: {step: {avg_pool: {kernel: [2, 1], padding: causal, stride: [4, 1], dilation: [2, 1], data_format: NHWC, count_padding: true}}, zero_point: -100}, check: forward, data: plain, dtype: int8, layout: reversed, shape: [8, 17, 2, 1]}
        4: {op: {step: {max_pool: {kernel: [1], dilation: [5], data_format: NHWC, ceil_mode: true}}, zero_point: 1}, check: forward, data: plain, dtype: uint8, layout: permuted, shape: [1, 9, 17]}
        5: {op: {step: {pad: {pads: [[0, 0], [1, 7]], mode: reflect, value: 0}}, zero_point: 20, scale: 0.5}, check: forward, data: plain, dtype: int8, layout: reversed, shape: [1, 7]}
        6: {op: {step: {conv: {kernel: [4, 1], padding: [[0, 0], [-1, 0]], dilation: [1, 5], data_format: NHWC, channels: 2, groups: 2, multiplier: 2, weight_period: 2}}, zero_point: 20}, check: forward, data: plain, dtype: int8, layout: sliced, shape: [1, 15, 5, 2]}
        7: {op: {step: {conv: {kernel: [7, 3], padding: same_lower, stride: [2, 1], dilation: [5, 2], channels: 17, padding_mode: symmetric, groups: 17, weight_period: 2, filters: 51}}, zero_point: 20, scale: 0.5}, check: forward, data: plain, dtype: int8, layout: sliced, shape: [1, 17, 8, 4]}
        8: {op: {step: {conv: {kernel: [2, 7], padding: [[1, 1], [3, 6]], dilation: [2, 1], data_format: NHWC, channels: 6, padding_mode: wrap, groups: 2, weight_period: 2}}, zero_point: 20, scale: 0.5, sums: true}, check: forward, data: plain, dtype: int8, layout: fortran, shape: [1, 2, 9, 6]}
        9: {op: {step: {pad: {pads: [[-1, -1]], mode: edge, value: 0}}, zero_point: 128, scale: 0.5}, check: forward, data: plain, dtype: uint8, layout: reversed, shape: [31]}
        10: {op: {step: {pad: {pads: [[0, 1], [1, 0], [0, 0], [0, 0], [1, 1], [0, -3]], mode: wrap, value: 0}}, zero_point: 20, scale: 0.5}, check: forward, data: plain, dtype: int8, layout: strided, shape: [1, 1, 4, 5, 1, 4]}
        11: {op: {step: {pad: {pads: [[0, 0], [1, 7]], mode: reflect, value: 0}}, zero_point: 20, scale: 0.5}, check: forward, data: plain, dtype: int8, layout: reversed, shape: [1, 65]}
        12: {op: {step: {pad: {pads: [[0, 0], [1, 7]], mode: reflect, value: 0}}, zero_point: 20, scale: 0.5}, check: forward, data: plain, dtype: int8, layout: reversed, shape: [1, 64]}
        13: {op: {step: {avg_pool: {kernel: [2, 1], padding: [[0, 0], [0, 0]], dilation: [5, 2], data_format: NHWC}}, zero_point: -100, scale: 0.5}, check: forward, data: plain, dtype: int8, layout: fortran, shape: [9, 8, 2, 2]}
        14: {op: {step: {pad: {pads: [], mode: edge, value: 0}}, zero_point: 20}, check: forward, data: plain, dtype: int8, layout: reversed, shape: []}
  - name: plain-1
    quick: false
    quantised: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    for:
      case:
        1: {op: {step: {max_pool: {kernel: [7, 3], padding: [[1, 0], [-1, 1]], stride: [3, 7], dilation: [5, 1], data_format: NHWC}}, zero_point: -100, scale: 0.5}, check: shape, data: plain, dtype: int8, shape: [2, 33, 9, 1]}
        2: {op: {step: {conv: {kernel: [1], padding: [[-2, 7]], dilation: [2], data_format: NHWC, channels: 15, weight_period: 2, filters: 1}}, zero_point: 20, sums: true}, check: shape, data: plain, dtype: int8, shape: [1, 8, 15]}
        3: {op: {step: {pad: {pads: [[0, 0], [0, 0], [1, 6], [0, 1]], value: 0}}, zero_point: 0}, check: shape, data: plain, dtype: uint8, shape: [4, 1, 1, 2]}
        4: {op: {step: {pad: {pads: [[0, 1], [1, 0], [0, 0], [0, 0], [1, 1], [0, -3]], mode: symmetric, value: 0}}, zero_point: 1, scale: 0.5}, check: shape, data: plain, dtype: int8, shape: [1, 7, 4, 5, 2, 4]}
        5: {op: {step: {avg_pool: {kernel: [2, 1], padding: causal, stride: [3, 2], dilation: [3, 1], count_padding: true}}, zero_point: 20}, check: shape, data: plain, dtype: int8, shape: [1, 2, 31, null]}
        6: {op: {step: {conv: {kernel: [1, 1], padding: same, stride: [1, 2], channels: 6, weight_period: 2, filters: 5}}, zero_point: 20}, check: shape, data: plain, dtype: int8, shape: [1, 6, 9, 9]}
        7: {op: {step: {pad: {pads: [[0, 0], [1, 7]], mode: reflect, value: 0}}, zero_point: 20, scale: 0.5}, check: shape, data: plain, dtype: int8, shape: [1, null]}
        8: {op: {step: {avg_pool: {kernel: [2], padding: [[1, 0]], dilation: [2], ceil_mode: true}}, zero_point: 7, scale: 0.5}, check: shape, data: plain, dtype: uint8, shape: [1, null, 65]}
        9: {op: {step: {avg_pool: {kernel: [2], padding: [[-1, -1]], data_format: NHWC}}, zero_point: 20, scale: 0.5}, check: shape, data: plain, dtype: int8, shape: [1, 9, 16]}
        10: {op: {step: {avg_pool: {kernel: [2], count_padding: true}}, zero_point: 20}, check: shape, data: plain, dtype: int8, shape: [1, null, 63]}
        11: {op: {step: {pad: {pads: [[0, 2]], mode: wrap, value: 0}}, zero_point: -100}, check: shape, data: plain, dtype: int8, shape: [null]}
        12: {op: {step: {conv: {kernel: [2, 7], padding: same_lower, dilation: [2, 1], data_format: NHWC, channels: 6, padding_mode: edge, groups: 2, multiplier: 4, weight_period: 2}}, zero_point: 20, scale: 0.5, sums: true}, check: shape, data: plain, dtype: int8, shape: [1, 2, null, 6]}
        13: {op: {step: {pad: {pads: [], mode: edge, value: 0}}, zero_point: 7}, check: shape, data: plain, dtype: uint8, shape: []}
        14: {op: {step: {pad: {pads: [[0, 0], [0, 0], [1, 0], [0, 0], [1, 0]], mode: wrap, value: 0}}, zero_point: -100}, check: shape, data: plain, dtype: int8, shape: [3, 4, 1, 1, 1]}
        15: {op: {step: {conv: {kernel: [3, 3], padding: [[1, 1], [0, 0]], stride: [2, 1], data_format: NHWC, channels: 4, groups: 4, multiplier: 2, weight_period: 2}}, zero_point: 128, scale: 0.5}, check: shape, data: plain, dtype: uint8, shape: [1, 18, null, 4]}
        16: {op: {step: {conv: {kernel: [2, 7], padding: [[1, 1], [-1, -1]], dilation: [2, 1], data_format: NHWC, channels: 6, groups: 2, weight_period: 2, filters: 4}}, zero_point: 20, scale: 0.5, sums: true}, check: forward, data: plain, dtype: int8, shape: [1, 2, 9, 6]}
        17: {op: {step: {avg_pool: {kernel: [2], padding: [[1, 0]], stride: [3], data_format: NHWC, count_padding: true, ceil_mode: true}}, zero_point: 1, scale: 0.5}, check: forward, data: plain, dtype: uint8, shape: [3, 1, 65]}
        18: {op: {step: {pad: {pads: [[0, 0], [0, 0], [2, 1]], value: 0}}, zero_point: 1, scale: 0.5}, check: forward, data: plain, dtype: uint8, shape: [2, 2, 1]}
        19: {op: {step: {pad: {pads: [[0, 6], [1, 1]], mode: reflect, value: 0}}, zero_point: 1}, check: forward, data: negative, dtype: int8, shape: [1, 1]}
        20: {op: {step: {conv: {kernel: [7, 3], padding: causal, stride: [3, 5], dilation: [5, 2], data_format: NHWC, channels: 63, padding_mode: wrap, weight_period: 2, filters: 1}}, zero_point: 1, scale: 0.5, sums: true}, check: forward, data: negative, dtype: int8, shape: [8, 1, 1, 63]}
        21: {op: {step: {conv: {kernel: [2, 1], padding: [[2, 1], [3, 14]], stride: [59, 3], dilation: [2, 3], data_format: NHWC, channels: 64, padding_mode: edge, groups: 2, weight_period: 2, filters: 4}}, zero_point: 0, scale: 0.5, sums: true}, check: forward, data: negative, dtype: int8, shape: [2, 1, 15, 64]}
        22: {op: {step: {conv: {kernel: [3, 4], padding: causal, stride: [5, 3], dilation: [3, 5], data_format: NHWC, padding_mode: symmetric, multiplier: 2, weight_period: 2}}, zero_point: 20}, check: forward, data: negative, dtype: int8, shape: [1, 7, 9, 1]}
        23: {op: {step: {conv: {kernel: [1, 4], padding: causal, stride: [2, 1], dilation: [1, 3], data_format: NHWC, channels: 17, padding_mode: symmetric, weight_period: 2, filters: 4}}, zero_point: 1, scale: 0.5, sums: true}, check: forward, data: plain, dtype: uint8, shape: [8, 9, 2, 17]}
        24: {op: {step: {pad: {pads: [[0, 0], [0, 0], [1, 2], [0, 0], [0, 1]], mode: wrap, value: 0}}, zero_point: -100}, check: forward, data: negative, dtype: int8, shape: [2, 7, 1, 1, 31]}
        25: {op: {step: {conv: {kernel: [7, 2, 3], padding: same, stride: [5, 2, 1], dilation: [7, 1, 1], channels: 2, padding_mode: wrap, weight_period: 2, filters: 1}}, zero_point: 0, scale: 0.5, sums: true}, check: forward, data: plain, dtype: uint8, shape: [2, 2, 4, 1, 65]}
        26: {op: {step: {avg_pool: {kernel: [2], padding: [[1, 1]], stride: [5]}}, zero_point: 1, scale: 0.5}, check: forward, data: negative, dtype: int8, shape: [3, 7, 1]}
        27: {op: {step: {max_pool: {kernel: [3, 7], padding: [[1, 1], [0, 0]], stride: [7, 3], dilation: [3, 2], ceil_mode: true}}, zero_point: -100}, check: forward, data: negative, dtype: int8, shape: [9, 1, 9, 32]}
        28: {op: {step: {avg_pool: {kernel: [5, 1], padding: causal, stride: [3, 1], dilation: [1, 5]}}, zero_point: -100}, check: forward, data: negative, dtype: int8, shape: [4, 7, 2, 2]}
        29: {op: {step: {conv: {kernel: [3, 7, 2], padding: same_lower, stride: [2, 5, 1], dilation: [3, 3, 3], data_format: NHWC, channels: 7, padding_mode: reflect, multiplier: 2, weight_period: 2}}, zero_point: 1, scale: 0.5, sums: true}, check: forward, data: negative, dtype: int8, shape: [3, 1, 5, 2, 7]}
        30: {op: {step: {max_pool: {kernel: [4, 4], padding: same_lower, stride: [2, 3], dilation: [1, 2], data_format: NHWC}}, zero_point: 0, scale: 0.5}, check: forward, data: plain, dtype: int8, shape: [3, 15, 7, 1]}
        31: {op: {step: {avg_pool: {kernel: [4, 2], padding: causal, stride: [3, 1], dilation: [1, 3], data_format: NHWC, count_padding: true}}, zero_point: -100}, check: forward, data: negative, dtype: int8, shape: [2, 2, 1, 1]}
        32: {op: {step: {pad: {pads: [[0, 0], [0, 2]], mode: edge, value: 0}}, zero_point: 1, scale: 0.5}, check: forward, data: plain, dtype: int8, shape: [9, 2]}
        33: {op: {step: {conv: {kernel: [1, 7, 2], padding: [[0, 0], [3, 2], [0, 8]], stride: [2, 3, 1], dilation: [3, 1, 5], data_format: NHWC, padding_mode: edge, weight_period: 2, filters: 1}}, zero_point: 128}, check: forward, data: plain, dtype: uint8, shape: [1, 33, 2, 9, 1]}
        34: {op: {step: {conv: {kernel: [7, 3], padding: causal, stride: [3, 7], dilation: [5, 2], channels: 17, padding_mode: reflect, groups: 17, weight_period: 2, filters: 51}}, zero_point: 1, scale: 0.5}, check: forward, data: negative, dtype: int8, shape: [1, 17, 1, 16]}
        35: {op: {step: {pad: {pads: [[0, 0], [0, 0], [1, 6], [0, 9]], value: 0}}, zero_point: 128}, check: forward, data: plain, dtype: uint8, shape: [4, 1, 7, 9]}
        36: {op: {step: {avg_pool: {kernel: [2, 2], padding: same, stride: [3, 4], dilation: [3, 2]}}, zero_point: 1}, check: forward, data: negative, dtype: int8, shape: [3, 1, 5, 2]}
        37: {op: {step: {pad: {pads: [[0, 1], [1, 1]], mode: symmetric, value: 0}}, zero_point: -100, scale: 0.5}, check: forward, data: plain, dtype: int8, shape: [1, 2]}
        38: {op: {step: {pad: {pads: [[0, 30]], mode: symmetric, value: 0}}, zero_point: 0}, check: forward, data: negative, dtype: int8, shape: [31]}
        39: {op: {step: {conv: {kernel: [7, 3], padding: same_lower, stride: [3, 7], dilation: [5, 3], channels: 17, padding_mode: edge, groups: 17, weight_period: 2, filters: 51}}, zero_point: 20, scale: 0.5}, check: forward, data: negative, dtype: int8, shape: [8, 17, 1, 9]}
        40: {op: {step: {conv: {kernel: [2, 2], padding: same_lower, stride: [2, 1], dilation: [5, 2], channels: 17, padding_mode: symmetric, groups: 17, weight_period: 2, filters: 51}}, zero_point: -1, scale: 0.5}, check: forward, data: plain, dtype: int8, shape: [2, 17, 9, 4]}
        41: {op: {step: {conv: {kernel: [2, 7], padding: causal, dilation: [2, 3], data_format: NHWC, channels: 6, padding_mode: wrap, groups: 2, multiplier: 4, weight_period: 2}}, zero_point: 1, scale: 0.5, sums: true}, check: forward, data: plain, dtype: int8, shape: [1, 2, 2, 6]}
        42: {op: {step: {pad: {pads: [[0, 0], [0, 0], [1, 0], [1, 1]], value: 0}}, zero_point: 128}, check: forward, data: plain, dtype: uint8, shape: [4, 17, 1, 7]}
        43: {op: {step: {pad: {pads: [[0, 0], [32, 32]], value: 0}}, zero_point: 128, scale: 0.5}, check: forward, data: plain, dtype: uint8, shape: [17, 33]}
        44: {op: {step: {conv: {kernel: [2, 1], padding: same, stride: [1, 2], channels: 7, padding_mode: reflect, weight_period: 2, filters: 1}}, zero_point: 1, sums: true}, check: forward, data: plain, dtype: int8, shape: [2, 7, 9, 9]}
        45: {op: {step: {conv: {kernel: [2, 7], padding: [[1, 1], [3, 6]], dilation: [2, 1], data_format: NHWC, channels: 6, padding_mode: reflect, groups: 2, multiplier: 3, weight_period: 2}}, zero_point: 20, scale: 0.5, sums: true}, check: forward, data: plain, dtype: int8, shape: [3, 2, 1, 6]}
        46: {op: {step: {avg_pool: {kernel: [4], padding: [[2, 1]], dilation: [3], count_padding: true, ceil_mode: true}}, zero_point: 7, scale: 0.5}, check: forward, data: plain, dtype: uint8, shape: [1, 2, 31]}
        47: {op: {step: {pad: {pads: [], mode: wrap, value: 0}}, zero_point: -100, scale: 0.5}, check: forward, data: negative, dtype: int8, shape: []}
        48: {op: {step: {pad: {pads: [[0, 0], [14, 0]], mode: wrap, value: 0}}, zero_point: 2, scale: 0.5}, check: forward, data: plain, dtype: int8, shape: [7, 15]}
        49: {op: {step: {pad: {pads: [[1, 33]], mode: symmetric, value: 0}}, zero_point: -2}, check: forward, data: negative, dtype: int8, shape: [33]}
        50: {op: {step: {pad: {pads: [[0, 0], [1, 0]], mode: edge, value: 0}}, zero_point: -100, scale: 0.5}, check: forward, data: plain, dtype: int8, shape: [2, 7]}
        51: {op: {step: {avg_pool: {kernel: [1, 1], stride: [3, 3], dilation: [3, 2], data_format: NHWC}}, zero_point: 1}, check: forward, data: plain, dtype: uint8, shape: [1, 1, 1, 129]}
        52: {op: {step: {avg_pool: {kernel: [5], stride: [4], dilation: [4], count_padding: true}}, zero_point: 20}, check: forward, data: negative, dtype: int8, shape: [1, 2, 32]}
        53: {op: {step: {pad: {pads: [[0, 0], [2, 0]], value: 0}}, zero_point: 128, scale: 0.5}, check: forward, data: plain, dtype: uint8, shape: [9, 63]}
        54: {op: {step: {conv: {kernel: [3], padding: same, channels: 2, padding_mode: symmetric, weight_period: 2, filters: 1}}, zero_point: -100}, check: forward, data: plain, dtype: int8, shape: [2, 2, 16]}
        55: {op: {step: {conv: {kernel: [1, 7, 2], padding: causal, stride: [2, 3, 1], dilation: [3, 1, 5], data_format: NHWC, channels: 7, weight_period: 2, filters: 1}}, zero_point: 0, sums: true}, check: forward, data: plain, dtype: uint8, shape: [1, 1, 2, 15, 7]}
        56: {op: {step: {conv: {kernel: [3, 7, 4], padding: causal, stride: [2, 3, 1], padding_mode: edge, multiplier: 2, weight_period: 2}}, zero_point: -100, scale: 0.5, sums: true}, check: forward, data: plain, dtype: int8, shape: [3, 1, 5, 2, 33]}
        57: {op: {step: {conv: {kernel: [7, 2, 1], padding: same, stride: [1, 2, 1], channels: 2, padding_mode: edge, weight_period: 2, filters: 3}}, zero_point: 128, scale: 0.5, sums: true}, check: forward, data: plain, dtype: uint8, shape: [2, 2, 4, 1, 63]}
        58: {op: {step: {conv: {kernel: [3], padding: same, channels: 9, padding_mode: wrap, weight_period: 2, filters: 2}}, zero_point: -100}, check: forward, data: plain, dtype: int8, shape: [2, 9, 1]}
        59: {op: {step: {avg_pool: {kernel: [2, 1], padding: [[0, 0], [0, 0]], dilation: [5, 2], data_format: NHWC, count_padding: true, ceil_mode: true}}, zero_point: -100, scale: 0.5}, check: forward, data: plain, dtype: int8, shape: [9, 7, 2, 1]}
        60: {op: {step: {pad: {pads: [[0, 0], [0, 7]], mode: reflect, value: 0}}, zero_point: 20, scale: 0.5}, check: forward, data: plain, dtype: int8, shape: [7, 65]}
        61: {op: {step: {pad: {pads: [[33, 0]], value: 0}}, zero_point: 1}, check: forward, data: negative, dtype: int8, shape: [32]}
        62: {op: {step: {pad: {pads: [], mode: edge, value: 0}}, zero_point: 20}, check: forward, data: plain, dtype: int8, shape: []}
        63: {op: {step: {pad: {pads: [[0, 0], [0, 0], [1, 0]], value: 0}}, zero_point: 128, scale: 0.5}, check: forward, data: plain, dtype: uint8, shape: [5, 3, 2]}
        64: {op: {step: {conv: {kernel: [1, 2], padding: [[1, 1], [31, 6]], dilation: [2, 1], data_format: NHWC, channels: 2, padding_mode: symmetric, groups: 2, weight_period: 2}}, zero_point: 20, scale: 0.5, sums: true}, check: forward, data: plain, dtype: int8, shape: [1, 2, 31, 2]}
        65: {op: {step: {avg_pool: {kernel: [2, 2], padding: causal, stride: [2, 1], count_padding: true}}, zero_point: -100}, check: forward, data: plain, dtype: int8, shape: [2, 17, 4, 33]}
        66: {op: {step: {conv: {kernel: [3, 3], padding: [[2, 2], [0, 0]], stride: [2, 1], data_format: NHWC, channels: 127, padding_mode: reflect, groups: 127, multiplier: 2, weight_period: 2}}, zero_point: 128, scale: 0.5}, check: forward, data: plain, dtype: uint8, shape: [1, 1, 5, 127]}
        67: {op: {step: {conv: {kernel: [1, 1], padding: [[0, 1], [0, 0]], stride: [2, 1], data_format: NHWC, channels: 2, padding_mode: wrap, groups: 2, multiplier: 2, weight_period: 2}}, zero_point: 128, scale: 0.5}, check: forward, data: plain, dtype: uint8, shape: [1, 17, 5, 2]}
        68: {op: {step: {conv: {kernel: [2, 7], padding: [[1, 1], [3, 6]], dilation: [5, 1], data_format: NHWC, channels: 6, groups: 2, weight_period: 2, filters: 4}}, zero_point: 20, scale: 0.5, sums: true}, check: forward, data: plain, dtype: int8, shape: [1, 7, 9, 6]}
        69: {op: {step: {conv: {kernel: [4], padding: same_lower, dilation: [3], channels: 6, padding_mode: wrap, weight_period: 2, filters: 1}}, zero_point: 128}, check: forward, data: plain, dtype: uint8, shape: [2, 6, 32]}
        70: {op: {step: {conv: {kernel: [3, 3], padding: [[1, 1], [0, 0]], stride: [2, 1], data_format: NHWC, channels: 32, padding_mode: edge, groups: 32, multiplier: 2, weight_period: 2}}, zero_point: 128, scale: 0.5}, check: forward, data: plain, dtype: uint8, shape: [1, 15, 5, 32]}
        71: {op: {step: {pad: {pads: [[0, 0], [0, 0]], mode: reflect, value: 0}}, zero_point: 20, scale: 0.5}, check: forward, data: plain, dtype: int8, shape: [1, 16]}
        72: {op: {step: {conv: {kernel: [1, 7, 2], padding: [[0, 0], [3, 2], [1, 1]], stride: [2, 3, 1], dilation: [3, 1, 5], data_format: NHWC, channels: 2, padding_mode: reflect, weight_period: 2, filters: 1}}, zero_point: 128}, check: forward, data: plain, dtype: uint8, shape: [1, 4, 2, 8, 2]}
        73: {op: {step: {conv: {kernel: [7, 3], padding: same_lower, stride: [2, 1], dilation: [5, 2], channels: 17, groups: 17, weight_period: 2, filters: 51}}, zero_point: 20, scale: 0.5}, check: forward, data: plain, dtype: int8, shape: [1, 17, 8, 1]}
        74: {op: {step: {pad: {pads: [[0, 1], [1, 0], [0, 0], [0, 0], [1, 1], [1, 2]], mode: symmetric, value: 0}}, zero_point: 20, scale: 0.5}, check: forward, data: negative, dtype: int8, shape: [2, 1, 4, 5, 1, 1]}
        75: {op: {step: {avg_pool: {kernel: [2], padding: same_lower, dilation: [2], count_padding: true}}, zero_point: 7, scale: 0.5}, check: forward, data: plain, dtype: uint8, shape: [1, 4, 65]}
        76: {op: {step: {conv: {kernel: [3, 3], padding: [[1, 1], [0, 0]], stride: [2, 1], data_format: NHWC, channels: 33, padding_mode: symmetric, groups: 33, multiplier: 2, weight_period: 2}}, zero_point: 128, scale: 0.5}, check: forward, data: plain, dtype: uint8, shape: [1, 7, 5, 33]}
        77: {op: {step: {pad: {pads: [], mode: wrap, value: 0}}, zero_point: 1, scale: 0.5}, check: forward, data: plain, dtype: int8, shape: []}
        78: {op: {step: {max_pool: {kernel: [3, 4], padding: [[2, 0], [3, 3]], stride: [2, 3], data_format: NHWC, ceil_mode: true}}, zero_point: 1, scale: 0.5}, check: forward, data: plain, dtype: int8, shape: [3, 1, 4, 33]}
        79: {op: {step: {max_pool: {kernel: [2], padding: causal, dilation: [4]}}, zero_point: 128, scale: 0.5}, check: forward, data: plain, dtype: uint8, shape: [2, 17, 8]}
        80: {op: {step: {avg_pool: {kernel: [1, 2], stride: [2, 2], data_format: NHWC, count_padding: true}}, zero_point: 7, scale: 0.5}, check: forward, data: plain, dtype: uint8, shape: [1, 1, 9, 2]}
        81: {op: {step: {pad: {pads: [[2, 2]], mode: wrap, value: 0}}, zero_point: 2}, check: forward, data: plain, dtype: int8, shape: [9]}
        82: {op: {step: {pad: {pads: [[0, 0], [0, 0], [0, 0], [0, 1]], value: 0}}, zero_point: 128}, check: forward, data: plain, dtype: uint8, shape: [4, 31, 1, 4]}
        83: {op: {step: {conv: {kernel: [3, 3], padding: [[1, 1], [0, 0]], stride: [2, 1], data_format: NHWC, channels: 9, padding_mode: wrap, groups: 3, multiplier: 2, weight_period: 2}}, zero_point: 128, scale: 0.5}, check: forward, data: plain, dtype: uint8, shape: [1, 17, 5, 9]}
        84: {op: {step: {pad: {pads: [[0, 1]], mode: symmetric, value: 0}}, zero_point: 20}, check: forward, data: plain, dtype: int8, shape: [7]}
        85: {op: {step: {pad: {pads: [[0, 1]], mode: edge, value: 0}}, zero_point: 20}, check: forward, data: plain, dtype: int8, shape: [1]}
        86: {op: {step: {pad: {pads: [[0, 0], [0, 0], [0, 0], [0, 0], [1, 0]], mode: symmetric, value: 0}}, zero_point: -100}, check: forward, data: plain, dtype: int8, shape: [3, 4, 1, 1, 16]}
        87: {op: {step: {pad: {pads: [[0, 0], [0, 0]], mode: reflect, value: 0}}, zero_point: 20, scale: 0.5}, check: forward, data: plain, dtype: int8, shape: [1, 9]}
        88: {op: {step: {conv: {kernel: [2, 7], padding: causal, dilation: [2, 1], data_format: NHWC, channels: 6, padding_mode: symmetric, groups: 2, weight_period: 2}}, zero_point: 20, scale: 0.5, sums: true}, check: forward, data: plain, dtype: int8, shape: [1, 2, 9, 6]}
        89: {op: {step: {pad: {pads: [[0, 1]], mode: reflect, value: 0}}, zero_point: 20}, check: forward, data: plain, dtype: int8, shape: [2]}
        90: {op: {step: {conv: {kernel: [4, 3], stride: [1, 2], data_format: NHWC, channels: 65, weight_period: 2, filters: 3}}, zero_point: 7, sums: true}, check: forward, data: plain, dtype: uint8, shape: [1, 5, 5, 65]}
        91: {op: {step: {conv: {kernel: [4, 3], stride: [1, 2], data_format: NHWC, weight_period: 2, filters: 1}}, zero_point: 7, sums: true}, check: forward, data: plain, dtype: uint8, shape: [1, 5, 5, 1]}
        92: {op: {step: {conv: {kernel: [4, 1], padding: same, stride: [2, 1], channels: 4, weight_period: 2, filters: 3}}, zero_point: 128, scale: 0.5}, check: forward, data: plain, dtype: uint8, shape: [5, 4, 1, 7]}
        93: {op: {step: {pad: {pads: [], mode: wrap, value: 0}}, zero_point: 0, scale: 0.5}, check: forward, data: plain, dtype: int8, shape: []}
        94: {op: {step: {avg_pool: {kernel: [2, 2], stride: [2, 1]}}, zero_point: -100}, check: forward, data: plain, dtype: int8, shape: [1, 2, 8, 16]}
        95: {op: {step: {avg_pool: {kernel: [2], padding: same_lower, count_padding: true}}, zero_point: 20}, check: forward, data: plain, dtype: int8, shape: [1, 2, 63]}
        96: {op: {step: {conv: {kernel: [1], weight_period: 2, filters: 3}}, zero_point: 7}, check: forward, data: plain, dtype: uint8, shape: [1, 1, 2]}

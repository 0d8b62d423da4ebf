# Written by `python -m tools.crossing`, which only ever appends. A released case must stay as it is.
format: 1
id: crossed/statistic_pad/combined
says: Each pair of edge values of `statistic_pad` meets in some case.
sweeps:
  - name: free-rounded-1
    quick: false
    statistic_pad: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    sizes: $sizes
    tolerance: $tolerance
    for:
      case:
        1: {op: {pads: [[0, 3], [2, 1], [2, 0]], statistic: minimum}, check: inferred, data: negative, dtype: float64, shape: [1, 2, null], sizes: [7], tolerance: 1e-05}
        2: {op: {pads: [[0, 1], [0, 0], [6, 6], [2, 1]], statistic: mean, stat_length: [[9, 1], [9, 2], [2, 9], [2, 2]]}, check: free, data: negative, dtype: float64, shape: [1, null, 7, 31], sizes: [1, 2, 4], tolerance: 1e-05}
        3: {op: {pads: [[1, 2], [0, 0], [2, 2], [2, 1]], statistic: mean, stat_length: [[9, 1], [9, 2], [2, 9], [2, 2]]}, check: inferred, data: plain, dtype: float32, shape: [2, 1, 9, null], sizes: [1], tolerance: 1e-05}
        4: {op: {pads: [[0, 0], [2, 1], [0, 2]], statistic: maximum}, check: inferred, data: plain, dtype: float32, shape: [3, 7, null], sizes: [2], tolerance: 1e-05}
        5: {op: {pads: [[0, 0], [0, 0], [0, 0], [2, 0]], statistic: maximum}, check: free, data: plain, dtype: float32, shape: [null, 9, 1, 1], sizes: [1, 2, 4], tolerance: 1e-05}
        6: {op: {pads: [[0, 0], [0, 2]], statistic: median}, check: inferred, data: plain, dtype: float32, shape: [1, null], sizes: [63], tolerance: 1e-05}
        7: {op: {pads: [[1, 2], [0, 0], [2, 2], [2, 1]], statistic: median, stat_length: [[9, 1], [9, 2], [2, 9], [2, 2]]}, check: free, data: plain, dtype: float64, shape: [null, 7, 2, 2], sizes: [5, 6, 8], tolerance: 1e-05}
        8: {op: {pads: [[0, 2]], statistic: mean}, check: inferred, data: plain, dtype: float32, shape: [null], sizes: [33], tolerance: 1e-05}
        9: {op: {pads: [[0, 0], [0, 0], [0, 0], [2, 2]], statistic: mean}, check: inferred, data: plain, dtype: float64, shape: [1, null, 3, 9], sizes: [9], tolerance: 1e-05}
        10: {op: {pads: [[1, 3], [2, 1], [2, 0]], statistic: minimum}, check: inferred, data: plain, dtype: float32, shape: [3, 2, null], sizes: [16], tolerance: 1e-05}
        11: {op: {pads: [[0, 0], [0, 0], [0, 0], [2, 2]], statistic: mean}, check: inferred, data: plain, dtype: float32, shape: [1, null, 3, 3], sizes: [2], tolerance: 1e-05}
        12: {op: {pads: [[1, 3], [2, 1], [2, 0]], statistic: minimum}, check: free, data: plain, dtype: float32, shape: [3, null, 7], sizes: [9, 10, 12], tolerance: 1e-05}
        13: {op: {pads: [[0, 0], [0, 0], [0, 0], [2, 2]], statistic: mean}, check: inferred, data: plain, dtype: float32, shape: [1, null, 3, 3], sizes: [7], tolerance: 1e-05}
        14: {op: {pads: [[0, 0], [3, 2]], statistic: mean}, check: free, data: plain, dtype: float32, shape: [1, null], sizes: [64, 65, 67], tolerance: 1e-05}
        15: {op: {pads: [[0, 2]], statistic: mean}, check: free, data: plain, dtype: float32, shape: [null], sizes: [9, 10, 12], tolerance: 1e-05}
  - name: laid-out-rounded-1
    quick: false
    statistic_pad: $op
    check: $check
    data: $data
    dtype: $dtype
    layout: $layout
    shape: $shape
    tolerance: $tolerance
    for:
      case:
        1: {op: {pads: [[0, 3], [2, 1], [2, 0]], statistic: minimum}, check: forward, data: negative, dtype: float64, layout: permuted, shape: [1, 2, 64], tolerance: 1e-05}
        2: {op: {pads: [[1, 2], [0, 0], [2, 2], [2, 1]], statistic: mean, stat_length: [[9, 1], [9, 2], [2, 9], [2, 2]]}, check: forward, data: plain, dtype: float32, layout: permuted, shape: [2, 9, 1, 1], tolerance: 1e-05}
        3: {op: {pads: [[1, 2], [0, 0], [2, 2], [2, 1]], statistic: maximum, stat_length: [[9, 1], [9, 2], [2, 9], [2, 2]]}, check: forward, data: plain, dtype: float32, layout: strided, shape: [5, 1, 7, 9], tolerance: 1e-05}
        4: {op: {pads: [[1, 0]], statistic: median, stat_length: [[2, 2]]}, check: forward, data: plain, dtype: float32, layout: reversed, shape: [2], tolerance: 1e-05}
        5: {op: {pads: [[0, 0], [0, 0], [0, 0], [0, 1]], statistic: maximum}, check: forward, data: plain, dtype: float32, layout: strided, shape: [1, 2, 9, 15], tolerance: 1e-05}
        6: {op: {pads: [[0, 0], [0, 3]], statistic: minimum, stat_length: [[2, 1], [9, 9]]}, check: forward, data: plain, dtype: float32, layout: fortran, shape: [1, 31], tolerance: 1e-05}
        7: {op: {pads: [[0, 0], [0, 0], [0, 0], [2, 2]], statistic: mean}, check: forward, data: plain, dtype: float32, layout: permuted, shape: [1, 7, 3, 33], tolerance: 1e-05}
  - name: rounded-1
    quick: false
    statistic_pad: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    tolerance: $tolerance
    for:
      case:
        1: {op: {pads: [[0, 2], [0, 0], [2, 2], [2, 1]], statistic: mean, stat_length: [[9, 1], [9, 2], [2, 9], [2, 2]]}, check: shape, data: plain, dtype: float64, shape: [3, 1, 1, 17], tolerance: 1e-05}
        2: {op: {pads: [[0, 0], [0, 0], [0, 0], [2, 0]], statistic: maximum}, check: shape, data: plain, dtype: float32, shape: [1, 9, 2, null], tolerance: 1e-05}
        3: {op: {pads: [[1, 3], [2, 1], [2, 0]], statistic: minimum}, check: shape, data: plain, dtype: float32, shape: [3, null, 1], tolerance: 1e-05}
        4: {op: {pads: [[0, 0], [0, 0], [0, 0], [2, 2]], statistic: median}, check: shape, data: plain, dtype: float64, shape: [null, 2, 9, 33], tolerance: 1e-05}
        5: {op: {pads: [[2, 1]], statistic: mean, stat_length: [[2, 2]]}, check: shape, data: plain, dtype: float32, shape: [2], tolerance: 1e-05}
        6: {op: {pads: [[1, 3], [2, 1]], statistic: minimum}, check: shape, data: plain, dtype: float32, shape: [null, 7], tolerance: 1e-05}
        7: {op: {pads: [[0, 0], [0, 0], [0, 0], [2, 2]], statistic: mean}, check: shape, data: plain, dtype: float32, shape: [2, null, 7, 16], tolerance: 1e-05}
        8: {op: {pads: [[0, 0], [2, 1], [0, 2]], statistic: mean}, check: shape, data: plain, dtype: float32, shape: [3, null, 63], tolerance: 1e-05}
        9: {op: {pads: [[0, 0], [0, 0], [0, 0], [2, 2]], statistic: mean}, check: shape, data: plain, dtype: float32, shape: [1, 15, 3, null], tolerance: 1e-05}
        10: {op: {pads: [[2, 3], [0, 2], [35, 35]], statistic: mean}, check: forward, data: negative, dtype: float32, shape: [3, 9, 33], tolerance: 1e-05}
        11: {op: {pads: [[3, 3], [0, 2], [1, 0], [7, 1]], statistic: minimum}, check: forward, data: negative, dtype: float32, shape: [9, 1, 7, 7], tolerance: 1e-05}
        12: {op: {pads: [[0, 0], [0, 1], [18, 0], [1, 1]], statistic: maximum, stat_length: [[1, 1], [1, 1], [1, 2], [9, 1]]}, check: forward, data: negative, dtype: float32, shape: [1, 2, 17, 16], tolerance: 1e-05}
        13: {op: {pads: [[1, 2], [0, 0], [0, 2], [2, 2]], statistic: mean, stat_length: [[9, 1], [9, 2], [2, 9], [2, 2]]}, check: forward, data: negative, dtype: float32, shape: [2, 7, 15, 9], tolerance: 1e-05}
        14: {op: {pads: [[0, 0], [2, 2]], statistic: minimum}, check: forward, data: negative, dtype: float32, shape: [2, 1], tolerance: 1e-05}
        15: {op: {pads: [[2, 0], [0, 0], [0, 2], [4, 1]], statistic: maximum, stat_length: [[9, 1], [9, 2], [2, 9], [2, 2]]}, check: forward, data: negative, dtype: float32, shape: [2, 7, 1, 31], tolerance: 1e-05}
        16: {op: {pads: [[0, 0], [3, 2], [3, 1]], statistic: maximum, stat_length: [[1, 2], [1, 9], [1, 1]]}, check: forward, data: plain, dtype: float32, shape: [3, 2, 32], tolerance: 1e-05}
        17: {op: {pads: [[30, 0]], statistic: minimum, stat_length: [[1, 2]]}, check: forward, data: negative, dtype: float32, shape: [31], tolerance: 1e-05}
        18: {op: {pads: [[0, 2], [0, 0], [2, 0], [2, 1]], statistic: mean, stat_length: [[9, 1], [9, 2], [2, 9], [2, 2]]}, check: forward, data: negative, dtype: float32, shape: [2, 9, 1, 32], tolerance: 1e-05}
        19: {op: {pads: [[0, 0], [2, 1], [0, 6]], statistic: median}, check: forward, data: negative, dtype: float32, shape: [2, 33, 7], tolerance: 1e-05}
        20: {op: {pads: [[0, 0], [0, 0], [0, 0], [2, 2]], statistic: median}, check: forward, data: plain, dtype: float32, shape: [8, 9, 1, 9], tolerance: 1e-05}
        21: {op: {pads: [[0, 0], [0, 0], [0, 0], [1, 0]], statistic: median}, check: forward, data: plain, dtype: float32, shape: [1, 15, 2, 33], tolerance: 1e-05}
        22: {op: {pads: [[0, 0], [0, 0], [10, 0]], statistic: minimum, stat_length: [[1, 1], [2, 2], [2, 9]]}, check: forward, data: plain, dtype: float32, shape: [1, 9, 9], tolerance: 1e-05}
        23: {op: {pads: [[1, 2], [0, 0], [2, 2], [2, 1]], statistic: maximum, stat_length: [[9, 1], [9, 2], [2, 9], [2, 2]]}, check: forward, data: negative, dtype: float32, shape: [2, 9, 2, 2], tolerance: 1e-05}
        24: {op: {pads: [[0, 0], [3, 3], [3, 1]], statistic: mean, stat_length: [[1, 2], [1, 9], [1, 1]]}, check: forward, data: plain, dtype: float32, shape: [1, 7, 127], tolerance: 1e-05}
        25: {op: {pads: [[1, 2], [0, 0], [2, 2], [2, 1]], statistic: median, stat_length: [[9, 1], [9, 2], [2, 9], [2, 2]]}, check: forward, data: plain, dtype: float32, shape: [2, 1, 7, 32], tolerance: 1e-05}
        26: {op: {pads: [[0, 0], [2, 0]], statistic: maximum}, check: forward, data: plain, dtype: float32, shape: [7, 1], tolerance: 1e-05}
        27: {op: {pads: [[0, 0], [2, 0]], statistic: median}, check: forward, data: plain, dtype: float32, shape: [9, 31], tolerance: 1e-05}
        28: {op: {pads: [[0, 3]], statistic: minimum}, check: forward, data: plain, dtype: float32, shape: [16], tolerance: 1e-05}
        29: {op: {pads: [[1, 0]], statistic: maximum}, check: forward, data: plain, dtype: float32, shape: [33], tolerance: 1e-05}
        30: {op: {pads: [[1, 2], [0, 0], [2, 2], [2, 1]], statistic: mean, stat_length: [[9, 1], [9, 2], [2, 9], [2, 2]]}, check: forward, data: plain, dtype: float32, shape: [5, 1, 2, 63], tolerance: 1e-05}
        31: {op: {pads: [[0, 0], [3, 2]], statistic: minimum}, check: forward, data: plain, dtype: float32, shape: [1, 33], tolerance: 1e-05}
        32: {op: {pads: [[0, 0], [0, 0], [0, 0], [2, 2]], statistic: mean}, check: forward, data: plain, dtype: float32, shape: [2, 2, 7, 33], tolerance: 1e-05}
        33: {op: {pads: [[0, 0], [0, 0], [0, 0], [0, 1]], statistic: maximum}, check: forward, data: plain, dtype: float32, shape: [4, 2, 1, 31], tolerance: 1e-05}
        34: {op: {pads: [[0, 0], [0, 0], [0, 0], [2, 2]], statistic: minimum}, check: forward, data: plain, dtype: float32, shape: [1, 9, 3, 33], tolerance: 1e-05}
        35: {op: {pads: [[0, 0], [0, 0], [0, 0], [2, 2]], statistic: mean}, check: forward, data: plain, dtype: float32, shape: [1, 7, 1, 7], tolerance: 1e-05}
        36: {op: {pads: [[0, 0], [0, 0], [0, 0], [2, 2]], statistic: minimum}, check: forward, data: plain, dtype: float32, shape: [4, 7, 9, 1], tolerance: 1e-05}
        37: {op: {pads: [[1, 0]], statistic: maximum}, check: forward, data: plain, dtype: float32, shape: [9], tolerance: 1e-05}
        38: {op: {pads: [[0, 0], [0, 0]], statistic: mean}, check: forward, data: plain, dtype: float32, shape: [1, 16], tolerance: 1e-05}
        39: {op: {pads: [[0, 2], [1, 2]], statistic: minimum}, check: forward, data: plain, dtype: float32, shape: [2, 9], tolerance: 1e-05}
        40: {op: {pads: [[0, 0], [0, 0], [0, 0], [3, 0]], statistic: maximum}, check: forward, data: plain, dtype: float32, shape: [1, 2, 2, 15], tolerance: 1e-05}
        41: {op: {pads: [[0, 0], [0, 0], [0, 0], [2, 2]], statistic: mean}, check: forward, data: plain, dtype: float32, shape: [1, 31, 3, 16], tolerance: 1e-05}
        42: {op: {pads: [[0, 3], [0, 2], [1, 0], [2, 1]], statistic: median}, check: forward, data: plain, dtype: float32, shape: [1, 1, 3, 33], tolerance: 1e-05}
        43: {op: {pads: [[0, 0], [0, 0], [0, 0], [2, 2]], statistic: mean}, check: forward, data: plain, dtype: float32, shape: [1, 9, 7, 1], tolerance: 1e-05}
        44: {op: {pads: [[0, 0], [0, 0]], statistic: minimum, stat_length: [[2, 9], [2, 2]]}, check: forward, data: plain, dtype: float32, shape: [2, 7], tolerance: 1e-05}
        45: {op: {pads: [[0, 0], [0, 0], [0, 0], [2, 2]], statistic: mean}, check: forward, data: plain, dtype: float32, shape: [1, 9, 3, 127], tolerance: 1e-05}
        46: {op: {pads: [[0, 0]], statistic: mean}, check: forward, data: plain, dtype: float32, shape: [7], tolerance: 1e-05}
        47: {op: {pads: [[1, 2], [0, 0], [2, 2], [2, 1]], statistic: mean, stat_length: [[9, 1], [9, 2], [2, 9], [2, 2]]}, check: forward, data: plain, dtype: float32, shape: [5, 1, 9, 2], tolerance: 1e-05}
        48: {op: {pads: [[1, 1]], statistic: maximum}, check: forward, data: plain, dtype: float32, shape: [1], tolerance: 1e-05}
        49: {op: {pads: [[0, 0], [0, 0], [1, 0], [1, 1]], statistic: mean}, check: forward, data: plain, dtype: float32, shape: [3, 15, 2, 2], tolerance: 1e-05}
        50: {op: {pads: [[2, 2], [1, 1]], statistic: minimum, stat_length: [[9, 2], [1, 1]]}, check: forward, data: plain, dtype: float32, shape: [7, 2], tolerance: 1e-05}
        51: {op: {pads: [[0, 0], [0, 0], [0, 0], [0, 1]], statistic: maximum}, check: forward, data: plain, dtype: float32, shape: [1, 2, 5, 9], tolerance: 1e-05}
        52: {op: {pads: [[0, 0], [0, 0], [0, 0], [3, 1]], statistic: maximum, stat_length: [[2, 9], [2, 2], [2, 1], [2, 9]]}, check: forward, data: plain, dtype: float32, shape: [1, 1, 1, 9], tolerance: 1e-05}
        53: {op: {pads: [[0, 0], [0, 0], [0, 0], [2, 2]], statistic: mean}, check: forward, data: plain, dtype: float32, shape: [1, 9, 9, 15], tolerance: 1e-05}

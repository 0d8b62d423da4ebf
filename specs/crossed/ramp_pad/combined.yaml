# Written by `python -m tools.crossing`, which only ever appends. A released case must stay as it is.
format: 1
id: crossed/ramp_pad/combined
says: Each pair of edge values of `ramp_pad` meets in some case.
sweeps:
  - name: free-rounded-1
    quick: false
    ramp_pad: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    sizes: $sizes
    tolerance: $tolerance
    for:
      case:
        1: {op: {pads: [[0, 0], [3, 1], [3, 0], [0, 1]], values: [[6, 12], [6, 6], [6, 6], [12, 0]]}, check: inferred, data: negative, dtype: float64, shape: [4, 1, null, 2], sizes: [9], tolerance: 1e-05}
        2: {op: {pads: [[0, 0], [3, 1], [3, 0], [0, 1]], values: [[6, 12], [6, 6], [6, 6], [12, 0]]}, check: free, data: negative, dtype: float64, shape: [null, 1, 1, 2], sizes: [1, 2, 4], tolerance: 1e-05}
        3: {op: {pads: [[3, 3], [3, 2]], values: [[0, 12], [0, 12]]}, check: free, data: plain, dtype: float32, shape: [null, 1], sizes: [2, 3, 5], tolerance: 1e-05}
        4: {op: {pads: [[0, 0], [0, 0], [2, 2]], values: [[0, 0], [6, 12], [12, 0]]}, check: inferred, data: plain, dtype: float32, shape: [null, 7, 1], sizes: [1], tolerance: 1e-05}
        5: {op: {pads: [[0, 0], [0, 0], [2, 1], [2, 3]], values: [[12, 0], [6, 0], [6, 0], [12, 0]]}, check: free, data: plain, dtype: float32, shape: [1, 17, null, 1], sizes: [7, 8, 10], tolerance: 1e-05}
        6: {op: {pads: [[1, 2]], values: [[12, 6]]}, check: free, data: plain, dtype: float64, shape: [null], sizes: [15, 16, 18], tolerance: 1e-05}
        7: {op: {pads: [[0, 0], [0, 0], [0, 0], [2, 3]], values: [[0, 0], [6, 6], [6, 0], [6, 0]]}, check: inferred, data: plain, dtype: float64, shape: [2, null, 1, 31], sizes: [7], tolerance: 1e-05}
        8: {op: {pads: [[0, 0], [3, 1], [3, 3], [0, 1]], values: [[6, 12], [6, 6], [6, 6], [12, 0]]}, check: free, data: plain, dtype: float32, shape: [1, 7, 9, null], sizes: [2, 3, 5], tolerance: 1e-05}
        9: {op: {pads: [[0, 0], [2, 0]], values: [[0, 0], [12, 0]]}, check: inferred, data: plain, dtype: float32, shape: [null, 33], sizes: [2], tolerance: 1e-05}
        10: {op: {pads: [[0, 0], [0, 0], [0, 0], [2, 3]], values: [[0, 0], [6, 6], [6, 0], [6, 0]]}, check: inferred, data: plain, dtype: float32, shape: [2, null, 2, 7], sizes: [9], tolerance: 1e-05}
        11: {op: {pads: [[1, 2]], values: [[12, 6]]}, check: inferred, data: plain, dtype: float32, shape: [null], sizes: [32], tolerance: 1e-05}
        12: {op: {pads: [[0, 0], [0, 0], [1, 2], [0, 2]], values: [[12, 12], [6, 12], [12, 6], [6, 0]]}, check: free, data: plain, dtype: float32, shape: [2, null, 1, 17], sizes: [2, 3, 5], tolerance: 1e-05}
        13: {op: {pads: [[0, 0], [0, 0], [2, 0]], values: [[0, 0], [6, 12], [12, 0]]}, check: free, data: plain, dtype: float32, shape: [5, null, 31], sizes: [2, 3, 5], tolerance: 1e-05}
        14: {op: {pads: [[0, 0], [0, 0], [1, 2], [0, 2]], values: [[12, 12], [6, 12], [12, 6], [6, 0]]}, check: inferred, data: plain, dtype: float32, shape: [2, 2, 1, null], sizes: [9], tolerance: 1e-05}
        15: {op: {pads: [[1, 2]], values: [[12, 6]]}, check: free, data: plain, dtype: float32, shape: [null], sizes: [65, 66, 68], tolerance: 1e-05}
  - name: laid-out-rounded-1
    quick: false
    ramp_pad: $op
    check: $check
    data: $data
    dtype: $dtype
    layout: $layout
    shape: $shape
    tolerance: $tolerance
    for:
      case:
        1: {op: {pads: [[0, 0], [3, 1], [3, 0], [0, 1]], values: [[6, 12], [6, 6], [6, 6], [12, 0]]}, check: forward, data: negative, dtype: float64, layout: permuted, shape: [1, 1, 1, 2], tolerance: 1e-05}
        2: {op: {pads: [[0, 0], [0, 0], [0, 0], [2, 2]], values: [[6, 0], [12, 12], [0, 6], [12, 6]]}, check: forward, data: plain, dtype: float32, layout: permuted, shape: [2, 9, 2, 1], tolerance: 1e-05}
        3: {op: {pads: [[1, 2]], values: [[12, 6]]}, check: forward, data: plain, dtype: float64, layout: fortran, shape: [17], tolerance: 1e-05}
        4: {op: {pads: [[0, 0], [0, 0], [2, 1], [3, 3]], values: [[12, 0], [6, 6], [12, 0], [0, 0]]}, check: forward, data: plain, dtype: float32, layout: reversed, shape: [3, 2, 7, 1], tolerance: 1e-05}
        5: {op: {pads: [[0, 0], [2, 1]], values: [[6, 0], [6, 0]]}, check: forward, data: plain, dtype: float32, layout: strided, shape: [17, 7], tolerance: 1e-05}
        6: {op: {pads: [[1, 2]], values: [[12, 6]]}, check: forward, data: plain, dtype: float32, layout: fortran, shape: [31], tolerance: 1e-05}
        7: {op: {pads: [[0, 0], [0, 0], [2, 0]], values: [[0, 0], [6, 12], [12, 0]]}, check: forward, data: plain, dtype: float32, layout: reversed, shape: [5, 2, 33], tolerance: 1e-05}
        8: {op: {pads: [[0, 0], [0, 0], [0, 0], [2, 3]], values: [[0, 0], [6, 6], [6, 0], [6, 0]]}, check: forward, data: plain, dtype: float32, layout: reversed, shape: [2, 15, 2, 16], tolerance: 1e-05}
  - name: rounded-1
    quick: false
    ramp_pad: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    tolerance: $tolerance
    for:
      case:
        1: {op: {pads: [[0, 0], [10, 9], [3, 3], [0, 1]], values: [[6, 12], [6, 6], [6, 6], [12, 0]]}, check: shape, data: plain, dtype: float64, shape: [1, 9, 7, 2], tolerance: 1e-05}
        2: {op: {pads: [[2, 0]], values: [[12, 6]]}, check: shape, data: plain, dtype: float32, shape: [1], tolerance: 1e-05}
        3: {op: {pads: [[0, 0], [0, 0], [2, 0]], values: [[0, 0], [6, 12], [12, 0]]}, check: shape, data: plain, dtype: float32, shape: [2, 1, 9], tolerance: 1e-05}
        4: {op: {pads: [[1, 1], [3, 2]], values: [[12, 0], [6, 12]]}, check: shape, data: plain, dtype: float64, shape: [2, 33], tolerance: 1e-05}
        5: {op: {pads: [[0, 0], [0, 0], [0, 0], [2, 1]], values: [[6, 0], [12, 12], [0, 6], [12, 6]]}, check: shape, data: plain, dtype: float32, shape: [3, 1, 17, null], tolerance: 1e-05}
        6: {op: {pads: [[0, 0], [0, 0], [2, 0]], values: [[0, 0], [6, 12], [12, 0]]}, check: shape, data: plain, dtype: float32, shape: [null, 2, 31], tolerance: 1e-05}
        7: {op: {pads: [[0, 0], [0, 0], [1, 2], [0, 2]], values: [[12, 12], [6, 12], [12, 6], [6, 0]]}, check: shape, data: plain, dtype: float32, shape: [2, 2, null, 7], tolerance: 1e-05}
        8: {op: {pads: [[0, 0], [0, 0], [2, 0]], values: [[0, 0], [6, 12], [12, 0]]}, check: shape, data: plain, dtype: float32, shape: [5, 2, 16], tolerance: 1e-05}
        9: {op: {pads: [[0, 0], [3, 1], [3, 3], [0, 1]], values: [[6, 12], [6, 6], [6, 6], [12, 0]]}, check: shape, data: plain, dtype: float32, shape: [1, 15, 3, null], tolerance: 1e-05}
        10: {op: {pads: [[0, 0], [1, 1], [2, 0], [0, 1]], values: [[12, 12], [12, 6], [6, 6], [12, 12]]}, check: forward, data: negative, dtype: float32, shape: [9, 2, 3, 33], tolerance: 1e-05}
        11: {op: {pads: [[1, 3], [2, 0], [0, 6], [1, 1]], values: [[0, 12], [0, 0], [0, 12], [6, 0]]}, check: forward, data: negative, dtype: float32, shape: [1, 7, 7, 15], tolerance: 1e-05}
        12: {op: {pads: [[0, 0], [0, 0], [9, 1], [0, 17]], values: [[12, 12], [6, 12], [12, 6], [6, 0]]}, check: forward, data: negative, dtype: float32, shape: [4, 2, 9, 16], tolerance: 1e-05}
        13: {op: {pads: [[0, 0], [0, 0], [2, 1], [3, 3]], values: [[12, 0], [6, 6], [12, 0], [0, 0]]}, check: forward, data: negative, dtype: float32, shape: [2, 17, 2, 1], tolerance: 1e-05}
        14: {op: {pads: [[0, 1]], values: [[12, 6]]}, check: forward, data: negative, dtype: float32, shape: [63], tolerance: 1e-05}
        15: {op: {pads: [[1, 3], [1, 1], [3, 0]], values: [[0, 6], [6, 0], [0, 0]]}, check: forward, data: negative, dtype: float32, shape: [2, 1, 64], tolerance: 1e-05}
        16: {op: {pads: [[0, 0], [0, 0], [2, 1], [0, 3]], values: [[12, 0], [6, 0], [6, 0], [12, 0]]}, check: forward, data: negative, dtype: float32, shape: [1, 17, 1, 17], tolerance: 1e-05}
        17: {op: {pads: [[0, 0], [0, 0], [0, 0], [65, 66]], values: [[0, 0], [6, 6], [6, 0], [6, 0]]}, check: forward, data: plain, dtype: float32, shape: [2, 7, 1, 65], tolerance: 1e-05}
        18: {op: {pads: [[0, 0], [0, 0], [8, 0]], values: [[0, 0], [6, 12], [12, 0]]}, check: forward, data: plain, dtype: float32, shape: [2, 9, 9], tolerance: 1e-05}
        19: {op: {pads: [[0, 0], [0, 0], [2, 2], [3, 0]], values: [[12, 0], [6, 0], [6, 0], [12, 0]]}, check: forward, data: negative, dtype: float32, shape: [3, 17, 2, 2], tolerance: 1e-05}
        20: {op: {pads: [[0, 0], [0, 0], [0, 0], [2, 2]], values: [[6, 0], [12, 12], [0, 6], [12, 6]]}, check: forward, data: plain, dtype: float32, shape: [3, 15, 2, 9], tolerance: 1e-05}
        21: {op: {pads: [[0, 0], [0, 0], [0, 0], [3, 0]], values: [[0, 0], [6, 6], [6, 0], [6, 0]]}, check: forward, data: negative, dtype: float32, shape: [2, 1, 15, 64], tolerance: 1e-05}
        22: {op: {pads: [[0, 0], [0, 0], [0, 0], [2, 2]], values: [[6, 0], [12, 12], [0, 6], [12, 6]]}, check: forward, data: plain, dtype: float32, shape: [3, 1, 7, 1], tolerance: 1e-05}
        23: {op: {pads: [[6, 8], [0, 31]], values: [[12, 0], [0, 12]]}, check: forward, data: negative, dtype: float32, shape: [7, 31], tolerance: 1e-05}
        24: {op: {pads: [[0, 0], [1, 1]], values: [[6, 0], [12, 12]]}, check: forward, data: plain, dtype: float32, shape: [9, 7], tolerance: 1e-05}
        25: {op: {pads: [[2, 2]], values: [[0, 6]]}, check: forward, data: plain, dtype: float32, shape: [33], tolerance: 1e-05}
        26: {op: {pads: [[0, 0], [0, 0], [0, 0], [3, 0]], values: [[0, 0], [6, 6], [6, 0], [6, 0]]}, check: forward, data: plain, dtype: float32, shape: [1, 1, 17, 31], tolerance: 1e-05}
        27: {op: {pads: [[0, 0], [3, 1], [2, 2]], values: [[12, 12], [12, 0], [6, 6]]}, check: forward, data: plain, dtype: float32, shape: [3, 1, 31], tolerance: 1e-05}
        28: {op: {pads: [[0, 0], [3, 2]], values: [[12, 6], [12, 6]]}, check: forward, data: plain, dtype: float32, shape: [2, 33], tolerance: 1e-05}
        29: {op: {pads: [[0, 0], [0, 0], [2, 0]], values: [[0, 0], [6, 12], [12, 0]]}, check: forward, data: plain, dtype: float32, shape: [1, 7, 33], tolerance: 1e-05}
        30: {op: {pads: [[0, 0], [0, 0], [0, 0], [2, 3]], values: [[0, 0], [6, 6], [6, 0], [6, 0]]}, check: forward, data: plain, dtype: float32, shape: [2, 2, 2, 31], tolerance: 1e-05}
        31: {op: {pads: [[0, 0], [0, 0], [2, 1], [2, 3]], values: [[12, 0], [6, 0], [6, 0], [12, 0]]}, check: forward, data: plain, dtype: float32, shape: [1, 17, 2, 33], tolerance: 1e-05}
        32: {op: {pads: [[0, 0], [3, 1], [3, 3], [0, 1]], values: [[6, 12], [6, 6], [6, 6], [12, 0]]}, check: forward, data: plain, dtype: float32, shape: [1, 15, 9, 1], tolerance: 1e-05}
        33: {op: {pads: [[1, 0]], values: [[12, 0]]}, check: forward, data: plain, dtype: float32, shape: [2], tolerance: 1e-05}
        34: {op: {pads: [[0, 0], [0, 2]], values: [[0, 6], [12, 12]]}, check: forward, data: plain, dtype: float32, shape: [1, 16], tolerance: 1e-05}
        35: {op: {pads: [[0, 0], [0, 0], [0, 0], [0, 2]], values: [[6, 0], [6, 6], [0, 0], [0, 12]]}, check: forward, data: plain, dtype: float32, shape: [2, 1, 9, 2], tolerance: 1e-05}
        36: {op: {pads: [[1, 2]], values: [[6, 0]]}, check: forward, data: plain, dtype: float32, shape: [32], tolerance: 1e-05}
        37: {op: {pads: [[2, 3], [1, 0], [2, 0]], values: [[12, 0], [6, 6], [6, 0]]}, check: forward, data: plain, dtype: float32, shape: [3, 2, 7], tolerance: 1e-05}
        38: {op: {pads: [[0, 0], [0, 0], [0, 0], [2, 3]], values: [[0, 0], [6, 6], [6, 0], [6, 0]]}, check: forward, data: plain, dtype: float32, shape: [2, 7, 2, 32], tolerance: 1e-05}
        39: {op: {pads: [[0, 0], [0, 0], [0, 0], [2, 3]], values: [[0, 0], [6, 6], [6, 0], [6, 0]]}, check: forward, data: plain, dtype: float32, shape: [2, 1, 9, 65], tolerance: 1e-05}
        40: {op: {pads: [[0, 0], [0, 0], [1, 2], [0, 2]], values: [[12, 12], [6, 12], [12, 6], [6, 0]]}, check: forward, data: plain, dtype: float32, shape: [2, 2, 7, 17], tolerance: 1e-05}
        41: {op: {pads: [[0, 0], [0, 0], [0, 0], [2, 3]], values: [[0, 0], [6, 6], [6, 0], [6, 0]]}, check: forward, data: plain, dtype: float32, shape: [2, 9, 2, 31], tolerance: 1e-05}
        42: {op: {pads: [[0, 0]], values: [[0, 0]]}, check: forward, data: plain, dtype: float32, shape: [7], tolerance: 1e-05}
        43: {op: {pads: [[0, 0], [0, 0], [2, 1], [2, 3]], values: [[12, 0], [6, 0], [6, 0], [12, 0]]}, check: forward, data: plain, dtype: float32, shape: [1, 17, 2, 16], tolerance: 1e-05}
        44: {op: {pads: [[1, 1]], values: [[12, 0]]}, check: forward, data: plain, dtype: float32, shape: [9], tolerance: 1e-05}
        45: {op: {pads: [[0, 0], [0, 0], [1, 2], [0, 2]], values: [[12, 12], [6, 12], [12, 6], [6, 0]]}, check: forward, data: plain, dtype: float32, shape: [2, 2, 1, 7], tolerance: 1e-05}
        46: {op: {pads: [[0, 0], [3, 1], [3, 3], [0, 1]], values: [[6, 12], [6, 6], [6, 6], [12, 0]]}, check: forward, data: plain, dtype: float32, shape: [1, 15, 15, 2], tolerance: 1e-05}
        47: {op: {pads: [[0, 0], [2, 3]], values: [[6, 0], [6, 0]]}, check: forward, data: plain, dtype: float32, shape: [2, 9], tolerance: 1e-05}
        48: {op: {pads: [[0, 0], [0, 0], [0, 0], [2, 3]], values: [[0, 0], [6, 6], [6, 0], [6, 0]]}, check: forward, data: plain, dtype: float32, shape: [2, 1, 2, 7], tolerance: 1e-05}
        49: {op: {pads: [[0, 0], [0, 0], [0, 0], [2, 3]], values: [[0, 0], [6, 6], [6, 0], [6, 0]]}, check: forward, data: plain, dtype: float32, shape: [2, 7, 2, 63], tolerance: 1e-05}
        50: {op: {pads: [[0, 0], [0, 0], [2, 1], [2, 3]], values: [[12, 0], [6, 0], [6, 0], [12, 0]]}, check: forward, data: plain, dtype: float32, shape: [1, 17, 7, 7], tolerance: 1e-05}
        51: {op: {pads: [[0, 0], [0, 0], [2, 0]], values: [[6, 12], [12, 12], [6, 12]]}, check: forward, data: plain, dtype: float32, shape: [2, 3, 2], tolerance: 1e-05}
        52: {op: {pads: [[0, 0], [3, 2], [1, 2], [0, 0]], values: [[0, 12], [6, 12], [6, 12], [0, 12]]}, check: forward, data: plain, dtype: float32, shape: [1, 1, 1, 9], tolerance: 1e-05}
        53: {op: {pads: [[0, 0], [0, 0], [2, 1], [2, 3]], values: [[12, 0], [6, 0], [6, 0], [12, 0]]}, check: forward, data: plain, dtype: float32, shape: [1, 17, 9, 1], tolerance: 1e-05}

# Written by `python -m tools.crossing`, which only ever appends. A released case must stay as it is.
format: 1
id: crossed/center_crop_pad/combined
says: Each pair of edge values of `center_crop_pad` meets in some case.
sweeps:
  - name: free-1
    quick: false
    center_crop_pad: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    sizes: $sizes
    for:
      case:
        1: {op: {lengths: [8, 3, 1], axes: [1, 2, -1]}, check: inferred, data: limits, dtype: complex128, shape: [null, 1, 2, 7], sizes: [2]}
        2: {op: {lengths: [8, 1, 3], axes: [1, 0, -1]}, check: free, data: limits, dtype: uint8, shape: [2, 1, 1, null], sizes: [31, 32, 34]}
        3: {op: {lengths: [3, 3], axes: [1, 3]}, check: free, data: limits, dtype: float16, shape: [null, 1, 33, 2], sizes: [1, 2, 4]}
        4: {op: {lengths: [6, 2], axes: [0, 3]}, check: inferred, data: plain, dtype: int8, shape: [3, 2, 7, null], sizes: [1]}
        5: {op: {lengths: [6], axes: [-2]}, check: inferred, data: plain, dtype: float16, shape: [1, null], sizes: [17]}
        6: {op: {lengths: [3], axes: [-2]}, check: inferred, data: limits, dtype: float64, shape: [1, null], sizes: [31]}
        7: {op: {lengths: [2], axes: [-1]}, check: free, data: plain, dtype: float64, shape: [null], sizes: [7, 8, 10]}
        8: {op: {lengths: [6], axes: [0]}, check: free, data: plain, dtype: complex64, shape: [null, 65], sizes: [7, 8, 10]}
        9: {op: {lengths: [6, 3], axes: [0, 3]}, check: inferred, data: limits, dtype: uint32, shape: [1, 9, null, 2], sizes: [1]}
        10: {op: {lengths: [8, 1, 1], axes: [1, 2, -1]}, check: free, data: plain, dtype: int64, shape: [4, 1, 2, null], sizes: [1, 2, 4]}
        11: {op: {lengths: [6, 1], axes: [0, 3]}, check: inferred, data: plain, dtype: bool, shape: [null, 15, 1, 128], sizes: [1]}
        12: {op: {lengths: [6, 1], axes: [1, 3]}, check: free, data: plain, dtype: bool, shape: [null, 17, 2, 9], sizes: [1, 2, 4]}
        13: {op: {lengths: [6], axes: [-2]}, check: inferred, data: plain, dtype: bool, shape: [9, null], sizes: [1]}
        14: {op: {lengths: [3], axes: [-1]}, check: inferred, data: plain, dtype: int64, shape: [null], sizes: [65]}
        15: {op: {lengths: [1, 1, 1], axes: [-3, 1, -1]}, check: free, data: plain, dtype: bool, shape: [3, null, 15], sizes: [1, 2, 4]}
        16: {op: {lengths: [1, 1, 1], axes: [-3, 1, -1]}, check: inferred, data: plain, dtype: float32, shape: [null, 1, 1], sizes: [3]}
  - name: laid-out-1
    quick: false
    center_crop_pad: $op
    check: $check
    data: $data
    dtype: $dtype
    layout: $layout
    shape: $shape
    for:
      case:
        1: {op: {lengths: [3, 1, 2], axes: [1, 2, -1]}, check: forward, data: limits, dtype: bool, layout: permuted, shape: [1, 1, 2, 129]}
        2: {op: {lengths: [8, 1, 1], axes: [3, 2, 0]}, check: gradient, data: plain, dtype: float16, layout: fortran, shape: [5, 2, 2, 1]}
        3: {op: {lengths: [6], axes: [-2]}, check: forward, data: plain, dtype: int16, layout: sliced, shape: [33, 7]}
        4: {op: {lengths: [3], axes: [-1]}, check: forward, data: plain, dtype: uint8, layout: permuted, shape: [2]}
        5: {op: {lengths: [3], axes: [-1]}, check: gradient, data: plain, dtype: complex128, layout: fortran, shape: [32]}
        6: {op: {lengths: [6], axes: [-2]}, check: gradient, data: plain, dtype: float64, layout: reversed, shape: [1, 9]}
        7: {op: {lengths: [6, 1], axes: [1, 3]}, check: gradient, data: plain, dtype: float32, layout: fortran, shape: [1, 9, 7, 31]}
        8: {op: {lengths: [6, 1], axes: [1, 3]}, check: forward, data: plain, dtype: int8, layout: fortran, shape: [1, 31, 2, 7]}
        9: {op: {lengths: [6], axes: [-2]}, check: gradient, data: plain, dtype: float32, layout: fortran, shape: [2, 2, 2]}
  - name: plain-1
    quick: false
    center_crop_pad: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    for:
      case:
        1: {op: {lengths: [3, 1, 1], axes: [1, 2, 3]}, check: fill-gradient, data: plain, dtype: complex128, shape: [1, 1, 2, 17]}
        2: {op: {lengths: [3, 3, 2], axes: [1, 2, -1]}, check: shape, data: plain, dtype: complex64, shape: [null, 2, 1, 1]}
        3: {op: {lengths: [6, 1], axes: [0, 3]}, check: shape, data: plain, dtype: float64, shape: [1, 33, 2, 2]}
        4: {op: {lengths: [2, 1, 7], axes: [1, 2, -1]}, check: second-gradient, data: plain, dtype: float32, shape: [1, 1, 1, 33]}
        5: {op: {lengths: [3], axes: [-1]}, check: shape, data: plain, dtype: bfloat16, shape: [15]}
        6: {op: {lengths: [1], axes: [-2]}, check: shape, data: plain, dtype: int32, shape: [7, 9]}
        7: {op: {lengths: [6], axes: [-2]}, check: shape, data: plain, dtype: uint8, shape: [9, 33]}
        8: {op: {lengths: [8, 3, 1], axes: [0, 2, -1]}, check: second-gradient, data: plain, dtype: bfloat16, shape: [2, 7, 2, 32]}
        9: {op: {lengths: [6, 1], axes: [1, 3]}, check: second-gradient, data: plain, dtype: complex128, shape: [4, 9, 17, 2]}
        10: {op: {lengths: [8, 1, 1], axes: [1, 2, -1]}, check: fill-gradient, data: plain, dtype: float16, shape: [2, 1, 31, 31]}
        11: {op: {lengths: [8, 1, 1], axes: [1, 2, -1]}, check: second-gradient, data: plain, dtype: float64, shape: [3, 2, 15, 1]}
        12: {op: {lengths: [8, 1, 1], axes: [1, 2, -1]}, check: shape, data: plain, dtype: bool, shape: [null, 1, 9, 31]}
        13: {op: {lengths: [2], axes: [0]}, check: fill-gradient, data: plain, dtype: float64, shape: [17, 16]}
        14: {op: {lengths: [6, 1], axes: [1, 3]}, check: fill-gradient, data: plain, dtype: float32, shape: [8, 2, 1, 1]}
        15: {op: {lengths: [6, 1], axes: [1, 3]}, check: fill-gradient, data: plain, dtype: complex128, shape: [1, 7, 2, 2]}
        16: {op: {lengths: [3], axes: [0]}, check: second-gradient, data: plain, dtype: float32, shape: [1, 2, 7]}
        17: {op: {lengths: [6, 1], axes: [1, 3]}, check: forward, data: plain, dtype: bool, shape: [1, 2, 15, 2]}
        18: {op: {lengths: [3], axes: [-1]}, check: second-gradient, data: plain, dtype: float32, shape: [17]}
        19: {op: {lengths: [7, 6], axes: [0, -2]}, check: fill-gradient, data: plain, dtype: float32, shape: [3, 1, 7]}
        20: {op: {lengths: [6], axes: [-2]}, check: second-gradient, data: plain, dtype: float32, shape: [2, 127]}
        21: {op: {lengths: [5], axes: [-1]}, check: forward, data: plain, dtype: bool, shape: [2]}
        22: {op: {lengths: [8, 1, 1], axes: [1, 2, -1]}, check: fill-gradient, data: plain, dtype: float16, shape: [2, 9, 2, 33]}
        23: {op: {lengths: [8, 1, 1], axes: [1, 2, -1]}, check: forward, data: plain, dtype: uint8, shape: [2, 9, 2, 17]}
        24: {op: {lengths: [8, 1, 1], axes: [1, 2, -1]}, check: gradient, data: plain, dtype: float64, shape: [2, 7, 2, 65]}
        25: {op: {lengths: [6], axes: [-2]}, check: forward, data: plain, dtype: int64, shape: [2, 16]}
        26: {op: {lengths: [6, 2], axes: [-3, 1]}, check: shape, data: plain, dtype: int8, shape: [3, 3, 1]}
        27: {op: {lengths: [6, 1], axes: [1, 3]}, check: gradient, data: plain, dtype: float32, shape: [1, 3, 33, 7]}
        28: {op: {lengths: [6], axes: [0]}, check: forward, data: plain, dtype: uint64, shape: [1, 3, 63]}
        29: {op: {lengths: [1, 1], axes: [1, 2]}, check: forward, data: plain, dtype: complex128, shape: [1, 2, 127]}
        30: {op: {lengths: [7, 6], axes: [0, -2]}, check: forward, data: plain, dtype: float64, shape: [3, 1, 3]}
        31: {op: {lengths: [3], axes: [0]}, check: fill-gradient, data: plain, dtype: float32, shape: [1]}
        32: {op: {lengths: [8, 1, 1], axes: [1, 2, -1]}, check: gradient, data: plain, dtype: float32, shape: [2, 1, 2, 1]}
        33: {op: {lengths: [6, 1], axes: [1, 3]}, check: forward, data: plain, dtype: uint16, shape: [1, 15, 2, 2]}
        34: {op: {lengths: [6, 1], axes: [1, 3]}, check: forward, data: plain, dtype: uint32, shape: [1, 2, 2, 2]}
        35: {op: {lengths: [8, 1, 1], axes: [1, 2, -1]}, check: forward, data: plain, dtype: float64, shape: [2, 1, 2, 1]}
        36: {op: {lengths: [3], axes: [-1]}, check: shape, data: plain, dtype: float32, shape: [16]}
        37: {op: {lengths: [1, 1, 1], axes: [-3, 1, -1]}, check: forward, data: plain, dtype: float16, shape: [3, 1, 1]}
        38: {op: {lengths: [6, 1], axes: [1, 3]}, check: shape, data: plain, dtype: float32, shape: [1, 7, 2, 2]}
        39: {op: {lengths: [3], axes: [-2]}, check: forward, data: limits, dtype: float32, shape: [2, 129]}
        40: {op: {lengths: [7, 3], axes: [0, 2]}, check: forward, data: limits, dtype: float32, shape: [2, 15, 2]}
        41: {op: {lengths: [6, 2], axes: [0, -1]}, check: forward, data: limits, dtype: float32, shape: [1, 7, 2, 1]}
        42: {op: {lengths: [3, 3], axes: [0, -1]}, check: forward, data: limits, dtype: float32, shape: [2, 33, 1, 1]}
        43: {op: {lengths: [3, 2], axes: [-2, 1]}, check: forward, data: limits, dtype: float32, shape: [5, 2, 1, 32]}
        44: {op: {lengths: [1]}, check: forward, data: limits, dtype: float32, shape: [1]}
        45: {op: {lengths: [7], axes: [-2]}, check: forward, data: limits, dtype: float32, shape: [2, 15]}
        46: {op: {lengths: [3], axes: [1]}, check: forward, data: limits, dtype: float32, shape: [9, 2, 31]}
        47: {op: {lengths: [1, 3], axes: [0, -2]}, check: forward, data: limits, dtype: float32, shape: [1, 1, 9]}
        48: {op: {lengths: [6, 2], axes: [0, -1]}, check: forward, data: limits, dtype: float32, shape: [1, 17, 17, 1]}
        49: {op: {lengths: [2, 3], axes: [0, 2]}, check: forward, data: limits, dtype: float32, shape: [1, 1, 2, 128]}
        50: {op: {lengths: [1], axes: [1]}, check: forward, data: plain, dtype: float32, shape: [31, 1]}
        51: {op: {lengths: [8], axes: [1]}, check: forward, data: plain, dtype: float32, shape: [4, 1, 65]}
        52: {op: {lengths: [2], axes: [-3]}, check: forward, data: plain, dtype: float32, shape: [1, 1, 7, 33]}
        53: {op: {lengths: [4], axes: [0]}, check: forward, data: plain, dtype: float32, shape: [1, 127]}
        54: {op: {lengths: [6], axes: [0]}, check: forward, data: plain, dtype: float32, shape: [1, 9, 16]}
        55: {op: {lengths: [2], axes: [1]}, check: forward, data: plain, dtype: float32, shape: [17, 2]}
        56: {op: {lengths: [6], axes: [1]}, check: forward, data: plain, dtype: float32, shape: [2, 1, 9, 17]}
        57: {op: {lengths: [1], axes: [-3]}, check: forward, data: plain, dtype: float32, shape: [5, 1, 9, 31]}
        58: {op: {lengths: [5, 1, 4], axes: [1, -2, -1]}, check: forward, data: plain, dtype: float32, shape: [1, 1, 1, 3]}
        59: {op: {lengths: [8, 2], axes: [0, 2]}, check: forward, data: plain, dtype: float32, shape: [2, 2, 2, 63]}
        60: {op: {lengths: [2], axes: [-2]}, check: forward, data: plain, dtype: float32, shape: [3, 1, 1]}
        61: {op: {lengths: [3], axes: [-2]}, check: forward, data: plain, dtype: float32, shape: [2, 7]}
        62: {op: {lengths: [4], axes: [0]}, check: forward, data: plain, dtype: float32, shape: [1]}
        63: {op: {lengths: [4], axes: [0]}, check: forward, data: plain, dtype: float32, shape: [2, 7, 1, 129]}
        64: {op: {lengths: [1, 1], axes: [0, -2]}, check: forward, data: plain, dtype: float32, shape: [1, 1, 15]}
        65: {op: {lengths: [8, 2], axes: [0, 1]}, check: forward, data: plain, dtype: float32, shape: [2, 2, 15, 15]}
        66: {op: {lengths: [6, 5], axes: [1, 2]}, check: forward, data: plain, dtype: float32, shape: [4, 1, 3, 15]}
        67: {op: {lengths: [6], axes: [-2]}, check: forward, data: plain, dtype: float32, shape: [2, 32]}
        68: {op: {lengths: [3, 3], axes: [3, 2]}, check: forward, data: limits, dtype: float32, shape: [5, 1, 2, 2]}
        69: {op: {lengths: [4], axes: [3]}, check: forward, data: plain, dtype: float32, shape: [1, 7, 9, 2]}
        70: {op: {lengths: [8, 2], axes: [0, 2]}, check: forward, data: plain, dtype: float32, shape: [5, 9, 1, 9]}
        71: {op: {lengths: [7, 5], axes: [-2, 3]}, check: forward, data: plain, dtype: float32, shape: [2, 33, 2, 5]}
        72: {op: {lengths: [1], axes: [3]}, check: forward, data: plain, dtype: float32, shape: [5, 31, 7, 1]}
        73: {op: {lengths: [1, 5], axes: [1, 2]}, check: forward, data: plain, dtype: float32, shape: [1, 1, 2, 33]}
        74: {op: {lengths: [6], axes: [-3]}, check: forward, data: plain, dtype: float32, shape: [3, 2, 1, 2]}
        75: {op: {lengths: [6], axes: [-3]}, check: forward, data: plain, dtype: float32, shape: [3, 2, 1, 33]}
        76: {op: {lengths: [3], axes: [0]}, check: forward, data: plain, dtype: float32, shape: [1, 15, 31]}
        77: {op: {lengths: [3], axes: [-2]}, check: forward, data: plain, dtype: float32, shape: [2, 9]}
        78: {op: {lengths: [3], axes: [0]}, check: forward, data: plain, dtype: float32, shape: [1]}
        79: {op: {lengths: [6], axes: [-2]}, check: forward, data: plain, dtype: float32, shape: [2, 2, 32]}
        80: {op: {lengths: [5], axes: [-1]}, check: forward, data: plain, dtype: float32, shape: [2]}
        81: {op: {lengths: [2]}, check: forward, data: plain, dtype: float32, shape: [1]}
        82: {op: {lengths: [6], axes: [-3]}, check: forward, data: plain, dtype: float32, shape: [3, 2, 1, 17]}

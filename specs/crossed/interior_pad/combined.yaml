# Written by `python -m tools.crossing`, which only ever appends. A released case must stay as it is.
format: 1
id: crossed/interior_pad/combined
says: Each pair of edge values of `interior_pad` meets in some case.
sweeps:
  - name: free-1
    quick: false
    interior_pad: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    sizes: $sizes
    for:
      case:
        1: {op: {pads: [[7, 0], [-1, 2]], interior: [4, 1]}, check: inferred, data: limits, dtype: complex64, shape: [7, null], sizes: [7]}
        2: {op: {pads: [[0, 0], [0, 0], [1, 1], [0, -1]], interior: [0, 4, 0, 3], value: 0}, check: free, data: limits, dtype: int8, shape: [1, 1, null, 31], sizes: [7, 8, 10]}
        3: {op: {pads: [[0, 0], [0, 0], [3, 1], [0, -1]], interior: [0, 4, 0, 3], value: false}, check: inferred, data: limits, dtype: bool, shape: [3, 1, null, 33], sizes: [2]}
        4: {op: {pads: [[-1, 6]], interior: [4]}, check: free, data: limits, dtype: float16, shape: [null], sizes: [15, 16, 18]}
        5: {op: {pads: [[3, 3]], interior: [2]}, check: inferred, data: plain, dtype: int8, shape: [null], sizes: [64]}
        6: {op: {pads: [[0, 0], [0, 1], [0, -1]], interior: [0, 0, 0], value: 5}, check: inferred, data: plain, dtype: bfloat16, shape: [1, null, 63], sizes: [9]}
        7: {op: {pads: [[0, 0], [0, 0], [0, 1], [0, -1]], interior: [0, 4, 0, 0]}, check: inferred, data: limits, dtype: float64, shape: [1, 7, null, 2], sizes: [1]}
        8: {op: {pads: [[0, 0], [0, 0], [0, 1]], interior: [0, 4, 0], value: 0}, check: free, data: plain, dtype: float64, shape: [4, null, 33], sizes: [1, 2, 4]}
        9: {op: {pads: [[0, 0], [0, 0], [0, 1], [0, -1]], interior: [0, 4, 0, 0], value: 0}, check: free, data: plain, dtype: complex64, shape: [1, 17, null, 2], sizes: [1, 2, 4]}
        10: {op: {pads: [[0, 0], [0, 0], [0, 1], [0, -1]], interior: [0, 4, 0, 0]}, check: inferred, data: limits, dtype: uint64, shape: [1, 2, null, 17], sizes: [7]}
        11: {op: {pads: [[0, 0], [0, 0], [0, 1], [0, -1]], interior: [0, 4, 0, 0], value: 0}, check: free, data: plain, dtype: int32, shape: [2, 7, null, 7], sizes: [1, 2, 4]}
        12: {op: {pads: [[0, 0], [0, 0], [0, 1], [1, 0]], interior: [3, 4, 2, 0], value: pad}, check: inferred, data: plain, dtype: string, shape: [2, 1, null, 1], sizes: [2]}
        13: {op: {pads: [[3, 3]], interior: [4], value: false}, check: free, data: plain, dtype: bool, shape: [null], sizes: [15, 16, 18]}
        14: {op: {pads: [[2, 0], [-1, 2]], interior: [0, 0]}, check: free, data: plain, dtype: string, shape: [7, null], sizes: [31, 32, 34]}
        15: {op: {pads: [[0, 0], [0, 0], [0, 1], [0, -1]], interior: [0, 4, 0, 0], value: 0}, check: inferred, data: plain, dtype: float32, shape: [4, 17, null, 4], sizes: [1]}
        16: {op: {pads: [[0, 0], [0, 0], [0, 1], [0, -1]], interior: [0, 4, 0, 0], value: 0}, check: free, data: plain, dtype: complex64, shape: [4, 2, null, 4], sizes: [1, 2, 4]}
  - name: laid-out-1
    quick: false
    interior_pad: $op
    check: $check
    data: $data
    dtype: $dtype
    layout: $layout
    shape: $shape
    for:
      case:
        1: {op: {pads: [[0, 1]], interior: [3]}, check: forward, data: limits, dtype: bool, layout: permuted, shape: [1]}
        2: {op: {pads: [[-1, 1]], interior: [4], value: ""}, check: forward, data: limits, dtype: string, layout: strided, shape: [2]}
        3: {op: {pads: [], interior: [], value: 5}, check: forward, data: plain, dtype: bfloat16, layout: fortran, shape: []}
        4: {op: {pads: [[2, 0], [2, 2]], interior: [0, 0]}, check: forward, data: plain, dtype: int64, layout: strided, shape: [1, 31]}
        5: {op: {pads: [], interior: [], value: 5}, check: forward, data: plain, dtype: int8, layout: sliced, shape: []}
        6: {op: {pads: [], interior: [], value: 5}, check: gradient, data: plain, dtype: complex64, layout: fortran, shape: []}
        7: {op: {pads: [], interior: [], value: 0}, check: forward, data: plain, dtype: float64, layout: strided, shape: []}
        8: {op: {pads: [[0, 0], [0, 0], [0, 1], [0, -1]], interior: [0, 4, 0, 0], value: 0}, check: forward, data: plain, dtype: uint8, layout: strided, shape: [4, 2, 2, 7]}
        9: {op: {pads: [[2, 0], [-1, 2]], interior: [0, 0]}, check: forward, data: plain, dtype: string, layout: sliced, shape: [9, 7]}
        10: {op: {pads: [[0, 0], [0, 0], [2, 3], [2, 2]], interior: [4, 0, 2, 0], value: ""}, check: forward, data: plain, dtype: string, layout: sliced, shape: [1, 17, 7, 9]}
        11: {op: {pads: [[1, 6]], interior: [0]}, check: forward, data: plain, dtype: string, layout: reversed, shape: [65]}
        12: {op: {pads: [[0, 0], [0, 0], [0, 1], [0, -1]], interior: [0, 4, 0, 0], value: 0}, check: forward, data: plain, dtype: uint32, layout: strided, shape: [4, 1, 1, 32]}
        13: {op: {pads: [[0, 0], [0, 0], [2, 3], [2, 2]], interior: [4, 0, 2, 0], value: false}, check: forward, data: plain, dtype: bool, layout: reversed, shape: [1, 7, 5, 4]}
  - name: plain-1
    quick: false
    interior_pad: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    for:
      case:
        1: {op: {pads: [[-2, -2]], interior: [3], value: 0}, check: shape, data: plain, dtype: complex128, shape: [31]}
        2: {op: {pads: [[-2, 4]], interior: [7]}, check: second-gradient, data: plain, dtype: float32, shape: [15]}
        3: {op: {pads: [[0, 2], [2, 2]], interior: [1, 0]}, check: shape, data: plain, dtype: string, shape: [1, null]}
        4: {op: {pads: [], interior: [], value: 5}, check: shape, data: plain, dtype: float16, shape: []}
        5: {op: {pads: [], interior: [], value: 5}, check: shape, data: plain, dtype: int32, shape: []}
        6: {op: {pads: [], interior: [], value: 5}, check: second-gradient, data: plain, dtype: complex128, shape: []}
        7: {op: {pads: [], interior: [], value: false}, check: shape, data: plain, dtype: bool, shape: []}
        8: {op: {pads: [[0, 3]], interior: [4], value: 0}, check: fill-gradient, data: plain, dtype: complex128, shape: [33]}
        9: {op: {pads: [[0, 0], [0, 0], [2, 3], [2, 2]], interior: [4, 0, 2, 0], value: false}, check: shape, data: plain, dtype: bool, shape: [1, 17, null, 2]}
        10: {op: {pads: [[0, 0], [0, 0], [1, 0]], interior: [2, 2, 1], value: 0}, check: second-gradient, data: plain, dtype: float32, shape: [5, 7, 1]}
        11: {op: {pads: [[0, 0], [0, 0], [0, 1], [0, -1]], interior: [0, 4, 0, 0], value: 0}, check: gradient, data: plain, dtype: float32, shape: [4, 33, 1, 4]}
        12: {op: {pads: [[0, 0], [0, 0], [2, 3], [2, 2]], interior: [4, 0, 2, 0], value: 0}, check: fill-gradient, data: plain, dtype: complex64, shape: [1, 7, 1, 16]}
        13: {op: {pads: [], interior: [], value: 5}, check: fill-gradient, data: plain, dtype: float32, shape: []}
        14: {op: {pads: [[0, 0], [0, 1], [0, -1]], interior: [0, 0, 0], value: ""}, check: shape, data: plain, dtype: string, shape: [4, null, 9]}
        15: {op: {pads: [[1, 6]], interior: [0], value: 5}, check: fill-gradient, data: plain, dtype: float64, shape: [15]}
        16: {op: {pads: [[0, 0], [0, 0], [0, 1], [0, -1]], interior: [0, 4, 0, 0], value: false}, check: forward, data: plain, dtype: bool, shape: [4, 2, 7, 4]}
        17: {op: {pads: [[0, 0], [0, 0], [0, 1], [0, -1]], interior: [0, 4, 0, 0], value: 0}, check: fill-gradient, data: plain, dtype: bfloat16, shape: [4, 2, 7, 4]}
        18: {op: {pads: [[1, 6]], interior: [0]}, check: shape, data: plain, dtype: uint8, shape: [65]}
        19: {op: {pads: [[0, 0], [0, 0], [0, 1], [0, -1]], interior: [0, 4, 0, 0], value: false}, check: shape, data: plain, dtype: bool, shape: [null, 1, 33, 15]}
        20: {op: {pads: [[1, 6]], interior: [0]}, check: second-gradient, data: plain, dtype: float32, shape: [31]}
        21: {op: {pads: [[0, 0], [0, 0], [4, 1]], interior: [4, 2, 0], value: 0}, check: shape, data: plain, dtype: float64, shape: [2, 31, null]}
        22: {op: {pads: [[0, 0], [0, 0], [2, 3], [2, 2]], interior: [4, 0, 2, 0], value: 0}, check: fill-gradient, data: plain, dtype: float32, shape: [1, 17, 9, 4]}
        23: {op: {pads: [[0, 0], [0, 0], [0, 1], [0, -1]], interior: [0, 4, 0, 0], value: 0}, check: forward, data: plain, dtype: int8, shape: [4, 31, 1, 4]}
        24: {op: {pads: [[0, 0], [15, -1], [1, 1], [1, 1]], interior: [0, 1, 0, 0], value: ""}, check: forward, data: plain, dtype: string, shape: [5, 2, 2, 1]}
        25: {op: {pads: [[0, 0], [0, 0], [2, 3], [2, 2]], interior: [4, 0, 2, 0], value: ""}, check: forward, data: plain, dtype: string, shape: [1, 7, 5, 4]}
        26: {op: {pads: [[0, 0], [0, 0], [2, 3], [2, 2]], interior: [4, 0, 2, 0], value: 0}, check: forward, data: plain, dtype: uint8, shape: [1, 17, 5, 4]}
        27: {op: {pads: [[0, 0], [0, 0], [2, 3], [2, 2]], interior: [4, 0, 2, 0], value: 0}, check: forward, data: plain, dtype: uint16, shape: [1, 17, 5, 4]}
        28: {op: {pads: [[1, 6]], interior: [0], value: 5}, check: fill-gradient, data: plain, dtype: float64, shape: [31]}
        29: {op: {pads: [[0, 0], [0, 0], [2, 3], [2, 2]], interior: [4, 0, 2, 0], value: 0}, check: second-gradient, data: plain, dtype: float32, shape: [1, 17, 5, 4]}
        30: {op: {pads: [[2, 0], [-1, 2]], interior: [0, 0]}, check: gradient, data: plain, dtype: float32, shape: [7, 7]}
        31: {op: {pads: [[0, 0], [0, 0], [2, 3], [2, 2]], interior: [4, 0, 2, 0], value: 0}, check: forward, data: plain, dtype: float64, shape: [1, 17, 5, 1]}
        32: {op: {pads: [], interior: [], value: pad}, check: forward, data: plain, dtype: string, shape: []}
        33: {op: {pads: [[0, 0], [0, 0], [2, 3], [2, 2]], interior: [4, 0, 2, 0], value: 0}, check: gradient, data: plain, dtype: bfloat16, shape: [1, 7, 9, 4]}
        34: {op: {pads: [[3, 3]], interior: [4], value: 0}, check: gradient, data: plain, dtype: float64, shape: [16]}
        35: {op: {pads: [[1, 6]], interior: [0]}, check: forward, data: plain, dtype: int16, shape: [65]}
        36: {op: {pads: [[1, 6]], interior: [0]}, check: gradient, data: plain, dtype: float32, shape: [65]}
        37: {op: {pads: [[0, 0], [0, 0], [2, 3], [2, 2]], interior: [4, 0, 2, 0], value: 0}, check: forward, data: plain, dtype: float16, shape: [1, 17, 5, 4]}
        38: {op: {pads: [[3, 3]], interior: [4], value: 0}, check: shape, data: plain, dtype: float32, shape: [16]}
        39: {op: {pads: [[1, 6]], interior: [0]}, check: second-gradient, data: plain, dtype: float32, shape: [65]}
        40: {op: {pads: [[1, 6]], interior: [0]}, check: forward, data: plain, dtype: float16, shape: [65]}
        41: {op: {pads: [[0, 0], [0, 0], [0, 1], [0, -1]], interior: [0, 4, 0, 0], value: 0}, check: shape, data: plain, dtype: float32, shape: [null, 31, 1, 4]}
        42: {op: {pads: [[0, 0], [15, -1], [1, 1], [1, 1]], interior: [0, 1, 0, 0], value: 0}, check: forward, data: plain, dtype: float64, shape: [5, 2, 2, 1]}
        43: {op: {pads: [[1, 6]], interior: [0]}, check: second-gradient, data: plain, dtype: float32, shape: [128]}
        44: {op: {pads: [[0, 0], [0, 0], [2, 3], [2, 2]], interior: [4, 0, 2, 0], value: 0}, check: second-gradient, data: plain, dtype: float32, shape: [1, 7, 5, 4]}
        45: {op: {pads: [[1, 6]], interior: [0]}, check: gradient, data: plain, dtype: float32, shape: [31]}
        46: {op: {pads: [[1, 6]], interior: [0]}, check: forward, data: plain, dtype: bool, shape: [31]}
        47: {op: {pads: [[0, 65]], interior: [4]}, check: forward, data: limits, dtype: float32, shape: [65]}
        48: {op: {pads: [[0, 0], [0, 0], [1, 33], [15, 15]], interior: [4, 3, 2, 0]}, check: forward, data: limits, dtype: float32, shape: [1, 1, 31, 15]}
        49: {op: {pads: [[0, 1], [0, 0], [8, 0], [0, 0]], interior: [2, 1, 0, 4]}, check: forward, data: limits, dtype: float32, shape: [5, 1, 9, 9]}
        50: {op: {pads: [[11, 11]], interior: [4], value: 0}, check: forward, data: limits, dtype: float32, shape: [2]}
        51: {op: {pads: [[0, 0], [0, 0], [6, 0], [1, 1]], interior: [4, 0, 1, 3], value: 0}, check: forward, data: limits, dtype: float32, shape: [1, 7, 7, 4]}
        52: {op: {pads: [[0, 0], [0, 0], [17, 18]], interior: [3, 0, 4], value: 5}, check: forward, data: limits, dtype: float32, shape: [9, 1, 17]}
        53: {op: {pads: [[2, 1], [32, 0]], interior: [4, 3]}, check: forward, data: limits, dtype: float32, shape: [2, 16]}
        54: {op: {pads: [[0, 0], [0, 0], [0, 6], [1, 1]], interior: [4, 0, 2, 0]}, check: forward, data: limits, dtype: float32, shape: [2, 7, 1, 31]}
        55: {op: {pads: [[0, 4], [1, 2], [1, 1]], interior: [1, 0, 0], value: 0}, check: forward, data: plain, dtype: float32, shape: [4, 9, 32]}
        56: {op: {pads: [[30, 0]], interior: [3], value: 5}, check: forward, data: plain, dtype: float32, shape: [31]}
        57: {op: {pads: [[1, 1], [0, 3]], interior: [4, 2], value: 5}, check: forward, data: plain, dtype: float32, shape: [1, 16]}
        58: {op: {pads: [[0, 0], [0, 0], [1, 0], [2, 1]], interior: [4, 0, 2, 0], value: 5}, check: forward, data: limits, dtype: float32, shape: [1, 17, 17, 1]}
        59: {op: {pads: [[0, 0], [0, 0], [0, 3], [2, 2]], interior: [1, 0, 3, 0], value: 0}, check: forward, data: plain, dtype: float32, shape: [1, 17, 2, 9]}
        60: {op: {pads: [[0, 0], [0, 0], [1, 3], [33, 0]], interior: [4, 0, 1, 0], value: 5}, check: forward, data: plain, dtype: float32, shape: [1, 7, 2, 33]}
        61: {op: {pads: [[0, 0], [0, 0], [0, 6]], interior: [4, 2, 1], value: 0}, check: forward, data: plain, dtype: float32, shape: [1, 15, 7]}
        62: {op: {pads: [[0, 0], [0, 0], [2, 3], [2, 2]], interior: [4, 0, 2, 0], value: 0}, check: forward, data: plain, dtype: float32, shape: [1, 7, 5, 9]}
        63: {op: {pads: [[0, 0], [0, 0], [2, 4], [2, 2]], interior: [4, 0, 2, 0]}, check: forward, data: plain, dtype: float32, shape: [1, 17, 5, 4]}
        64: {op: {pads: [[0, 0], [0, 0], [2, 3], [2, 2]], interior: [4, 0, 2, 0], value: 5}, check: forward, data: plain, dtype: float32, shape: [1, 1, 15, 16]}
        65: {op: {pads: [[4, 2], [0, 1]], interior: [0, 0]}, check: forward, data: plain, dtype: float32, shape: [15, 1]}
        66: {op: {pads: [[4, 3], [2, 0], [0, 1]], interior: [1, 4, 2]}, check: forward, data: plain, dtype: float32, shape: [4, 1, 1]}
        67: {op: {pads: [[2, 14], [3, 17]], interior: [0, 1], value: 0}, check: forward, data: plain, dtype: float32, shape: [2, 31]}
        68: {op: {pads: [[0, 0], [1, 0]], interior: [1, 3], value: 5}, check: forward, data: plain, dtype: float32, shape: [17, 15]}
        69: {op: {pads: [], interior: [], value: 5}, check: forward, data: limits, dtype: float32, shape: []}
        70: {op: {pads: [[0, 0], [0, 0], [2, 3], [2, 2]], interior: [4, 0, 2, 0], value: 0}, check: forward, data: plain, dtype: float32, shape: [1, 1, 7, 31]}
        71: {op: {pads: [[0, 2]], interior: [0], value: 0}, check: forward, data: plain, dtype: float32, shape: [1]}
        72: {op: {pads: [[0, 0], [0, 0], [4, 4]], interior: [2, 0, 1], value: 0}, check: forward, data: plain, dtype: float32, shape: [2, 1, 33]}
        73: {op: {pads: [[0, 0], [0, 0], [1, 2]], interior: [0, 0, 4]}, check: forward, data: plain, dtype: float32, shape: [4, 2, 2]}
        74: {op: {pads: [[1, 1], [0, 3]], interior: [4, 3]}, check: forward, data: plain, dtype: float32, shape: [1, 33]}
        75: {op: {pads: [[0, 0], [0, 0], [2, 3], [2, 2]], interior: [4, 0, 2, 0], value: 0}, check: forward, data: limits, dtype: float32, shape: [1, 2, 31, 33]}
        76: {op: {pads: [[0, 0], [0, 0], [2, 3], [2, 2]], interior: [4, 0, 2, 0], value: 0}, check: forward, data: plain, dtype: float32, shape: [1, 7, 1, 7]}
        77: {op: {pads: [[0, 0], [0, 0], [2, 3], [2, 2]], interior: [4, 0, 2, 0], value: 0}, check: forward, data: plain, dtype: float32, shape: [1, 7, 9, 2]}
        78: {op: {pads: [[0, 0], [0, 0], [1, 2]], interior: [0, 0, 2]}, check: forward, data: plain, dtype: float32, shape: [5, 3, 31]}
        79: {op: {pads: [[3, 0], [0, 0], [1, 18]], interior: [0, 0, 0], value: 0}, check: forward, data: plain, dtype: float32, shape: [3, 7, 2]}
        80: {op: {pads: [[0, 0], [0, 0], [2, 3], [2, 2]], interior: [4, 0, 2, 0], value: 0}, check: forward, data: plain, dtype: float32, shape: [1, 7, 5, 1]}
        81: {op: {pads: [[0, 0]], interior: [1]}, check: forward, data: plain, dtype: float32, shape: [16]}
        82: {op: {pads: [[0, 0], [0, 0], [4, 1]], interior: [4, 2, 0], value: 0}, check: forward, data: plain, dtype: float32, shape: [2, 2, 7]}
        83: {op: {pads: [[0, 0], [0, 0], [2, 3], [2, 2]], interior: [4, 0, 2, 0], value: 0}, check: forward, data: plain, dtype: float32, shape: [1, 7, 5, 16]}
        84: {op: {pads: [[0, 0], [0, 0], [2, 3], [2, 2]], interior: [4, 0, 2, 0], value: 0}, check: forward, data: plain, dtype: float32, shape: [1, 17, 1, 2]}
        85: {op: {pads: [[0, 0], [0, 0], [2, 3], [2, 2]], interior: [4, 0, 2, 0]}, check: forward, data: plain, dtype: float32, shape: [1, 2, 33, 4]}
        86: {op: {pads: [[0, 0], [0, 0], [1, 2]], interior: [0, 0, 2]}, check: forward, data: plain, dtype: float32, shape: [5, 3, 7]}
        87: {op: {pads: [[0, 1]], interior: [0]}, check: forward, data: plain, dtype: float32, shape: [15]}
        88: {op: {pads: [[0, 0], [0, 0], [4, 1]], interior: [4, 2, 0], value: 0}, check: forward, data: plain, dtype: float32, shape: [2, 15, 17]}
        89: {op: {pads: [[0, 0], [0, 0], [2, 3], [2, 2]], interior: [4, 0, 2, 0], value: 0}, check: forward, data: plain, dtype: float32, shape: [1, 17, 5, 16]}
        90: {op: {pads: [[0, 0]], interior: [2], value: 5}, check: forward, data: plain, dtype: float32, shape: [9]}
        91: {op: {pads: [[0, 0], [0, 0], [4, 1]], interior: [4, 2, 0], value: 0}, check: forward, data: plain, dtype: float32, shape: [2, 3, 16]}
        92: {op: {pads: [[3, 5], [0, 0]], interior: [0, 1], value: 5}, check: forward, data: plain, dtype: float32, shape: [1, 9]}
        93: {op: {pads: [[0, 0], [0, 0], [2, 3], [2, 2]], interior: [4, 0, 2, 0], value: 0}, check: forward, data: plain, dtype: float32, shape: [1, 1, 33, 33]}
        94: {op: {pads: [[0, 0], [0, 0], [2, 3], [2, 2]], interior: [4, 0, 2, 0], value: 0}, check: forward, data: plain, dtype: float32, shape: [1, 1, 5, 1]}
        95: {op: {pads: [[0, 0], [0, 0], [2, 3], [2, 2]], interior: [4, 0, 2, 0], value: 0}, check: forward, data: plain, dtype: float32, shape: [1, 17, 7, 4]}
        96: {op: {pads: [[3, 0], [0, 0], [1, 18]], interior: [0, 0, 0], value: 0}, check: forward, data: plain, dtype: float32, shape: [3, 4, 65]}
        97: {op: {pads: [[0, 0], [0, 0], [4, 1]], interior: [4, 2, 0], value: 0}, check: forward, data: plain, dtype: float32, shape: [2, 17, 5]}
        98: {op: {pads: [[0, 0], [0, 0], [2, 3], [2, 2]], interior: [4, 0, 2, 0], value: 0}, check: forward, data: plain, dtype: float32, shape: [1, 17, 5, 7]}

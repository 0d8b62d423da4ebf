# Written by `python -m tools.crossing`, which only ever appends. A released case must stay as it is.
format: 1
id: crossed/sequence_pad/combined
says: Each pair of edge values of `sequence_pad` meets in some case.
sweeps:
  - name: free-1
    quick: false
    sequence_pad: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    sizes: $sizes
    for:
      case:
        1: {op: {lengths: [2], pads: [0, -1], value: 0}, check: inferred, data: limits, dtype: complex64, shape: [1, 2, null, 17], sizes: [7]}
        2: {op: {lengths: [1], pads: [0, 20], mode: reflect}, check: free, data: limits, dtype: uint8, shape: [1, null, 2, 1, 9], sizes: [1, 2, 4]}
        3: {op: {lengths: [5, 6, 4], pads: [4, -2], mode: edge}, check: inferred, data: limits, dtype: bool, shape: [3, null, 1, 15], sizes: [7]}
        4: {op: {lengths: [2], pads: [-1, 2], mode: edge}, check: free, data: limits, dtype: float16, shape: [1, 7, 2, null], sizes: [63, 64, 66]}
        5: {op: {lengths: [1, 0], pads: [1, 2], value: 5}, check: inferred, data: plain, dtype: uint8, shape: [2, null, 1, 17, 3], sizes: [1]}
        6: {op: {lengths: [1, 3, 4, 5], pads: [3, 0], mode: reflect}, check: inferred, data: plain, dtype: bfloat16, shape: [4, 7, null], sizes: [33]}
        7: {op: {lengths: [1, 1, 1], pads: [1, 1], mode: symmetric}, check: inferred, data: limits, dtype: float64, shape: [3, 1, 2, null], sizes: [16]}
        8: {op: {lengths: [1, 1, 1], pads: [3, 0], mode: edge}, check: free, data: plain, dtype: float64, shape: [3, 2, 1, null], sizes: [65, 66, 68]}
        9: {op: {lengths: [1, 1, 1], pads: [1, 1], mode: edge}, check: free, data: plain, dtype: complex64, shape: [3, 1, 9, null], sizes: [7, 8, 10]}
        10: {op: {lengths: [5], pads: [-1, 0], mode: wrap}, check: inferred, data: limits, dtype: int16, shape: [1, 7, 1, null], sizes: [127]}
        11: {op: {lengths: [0, 0], pads: [1, 2], value: 5}, check: free, data: plain, dtype: int64, shape: [2, 17, 1, null, 1], sizes: [7, 8, 10]}
        12: {op: {lengths: [2, 0], pads: [3, 3], value: pad}, check: inferred, data: plain, dtype: string, shape: [2, null, 1, 2, 1], sizes: [3]}
        13: {op: {lengths: [1, 3, 4, 5], pads: [1, 1], mode: edge}, check: free, data: plain, dtype: bool, shape: [4, null], sizes: [7, 8, 10]}
        14: {op: {lengths: [1, 3, 4, 5, 1, 3, 4], pads: [1, 0], mode: edge}, check: free, data: plain, dtype: string, shape: [7, null], sizes: [7, 8, 10]}
        15: {op: {lengths: [5, 4, 3], pads: [-2, 1], mode: symmetric}, check: inferred, data: plain, dtype: float32, shape: [3, null], sizes: [5]}
        16: {op: {lengths: [30, 30], pads: [26, 28], value: 0}, check: free, data: plain, dtype: int8, shape: [2, null], sizes: [32, 33, 35]}
        17: {op: {lengths: [15, 16, 14], pads: [11, 10], mode: wrap}, check: inferred, data: plain, dtype: bool, shape: [3, 17, 1, null], sizes: [2]}
        18: {op: {lengths: [1], pads: [0, 1]}, check: inferred, data: plain, dtype: bool, shape: [1, null, 17, 31], sizes: [2]}
  - name: laid-out-1
    quick: false
    sequence_pad: $op
    check: $check
    data: $data
    dtype: $dtype
    layout: $layout
    shape: $shape
    for:
      case:
        1: {op: {lengths: [0], pads: [2, 0], value: false}, check: forward, data: limits, dtype: bool, layout: reversed, shape: [1, 1, 1, 7, 9]}
        2: {op: {lengths: [6], pads: [-2, 0], mode: reflect}, check: forward, data: limits, dtype: string, layout: strided, shape: [1, 6, 2, 17, 1]}
        3: {op: {lengths: [0, 0], pads: [1, 2], value: 5}, check: forward, data: plain, dtype: bfloat16, layout: reversed, shape: [2, 2, 1, 9, 7]}
        4: {op: {lengths: [1, 1], pads: [1, 1], value: 5}, check: forward, data: plain, dtype: int16, layout: fortran, shape: [2, 1, 1, 5, 32]}
        5: {op: {lengths: [5, 6, 4], pads: [-2, 0], mode: edge}, check: forward, data: plain, dtype: uint8, layout: strided, shape: [3, 7, 1, 63]}
        6: {op: {lengths: [15], pads: [9, 10], mode: edge}, check: gradient, data: plain, dtype: complex64, layout: sliced, shape: [1, 17, 1, 32]}
        7: {op: {lengths: [5, 6, 4], pads: [1, -1], mode: reflect}, check: gradient, data: plain, dtype: float64, layout: sliced, shape: [3, 7, 1, 17]}
        8: {op: {lengths: [127, 3, 4, 2], pads: [1, 1], mode: edge}, check: forward, data: plain, dtype: bool, layout: reversed, shape: [4, 129]}
  - name: plain-1
    quick: false
    sequence_pad: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    for:
      case:
        1: {op: {lengths: [1], pads: [3, 0], mode: reflect}, check: shape, data: plain, dtype: complex64, shape: [1, null, 2, 1, 31]}
        2: {op: {lengths: [3], pads: [-1, 0], mode: edge}, check: shape, data: plain, dtype: float64, shape: [1, 33, 7, 7]}
        3: {op: {lengths: [2], pads: [0, -1], value: 5}, check: fill-gradient, data: plain, dtype: float32, shape: [1, 2, 1, 65]}
        4: {op: {lengths: [5], pads: [-2, 0], mode: edge}, check: second-gradient, data: plain, dtype: float32, shape: [1, 7, 1, 1]}
        5: {op: {lengths: [5, 6, 1], pads: [0, 5], mode: edge}, check: shape, data: plain, dtype: string, shape: [3, 7, 1, 17]}
        6: {op: {lengths: [1, 3, 4, 5], pads: [1, 1], mode: symmetric}, check: shape, data: plain, dtype: float16, shape: [4, null, 1]}
        7: {op: {lengths: [3, 0], pads: [1, 2]}, check: shape, data: plain, dtype: int64, shape: [2, null, 1, 9, 2]}
        8: {op: {lengths: [1, 1, 1], pads: [1, 1], mode: wrap}, check: shape, data: plain, dtype: uint8, shape: [3, 1, 31, null]}
        9: {op: {lengths: [1, 3, 4, 5], pads: [0, 3], mode: edge}, check: second-gradient, data: plain, dtype: float16, shape: [4, 7, 17]}
        10: {op: {lengths: [1, 1], pads: [1, 1], mode: reflect}, check: second-gradient, data: plain, dtype: complex64, shape: [2, 1, 2, 3, 33]}
        11: {op: {lengths: [1, 3, 4, 5], pads: [3, 0], mode: edge}, check: fill-gradient, data: plain, dtype: float16, shape: [4, 7, 1]}
        12: {op: {lengths: [2, 1], pads: [2, 7], mode: symmetric}, check: second-gradient, data: plain, dtype: float64, shape: [2, 2, 2, 9, 2]}
        13: {op: {lengths: [1, 3, 4, 5], pads: [1, 0], mode: edge}, check: shape, data: plain, dtype: bool, shape: [4, null, 32]}
        14: {op: {lengths: [5, 6, 4], pads: [5, 5], mode: reflect}, check: fill-gradient, data: plain, dtype: float64, shape: [3, 7, 1, 31]}
        15: {op: {lengths: [1, 1, 1], pads: [1, 1], mode: symmetric}, check: fill-gradient, data: plain, dtype: complex64, shape: [3, 1, 9, 2]}
        16: {op: {lengths: [4, 0, 3], pads: [1, 0], value: 0}, check: second-gradient, data: plain, dtype: float32, shape: [3, 6, 15]}
        17: {op: {lengths: [127, 127], pads: [-2, 3], value: ""}, check: shape, data: plain, dtype: string, shape: [2, 129]}
        18: {op: {lengths: [3, 0], pads: [1, 2], value: 0}, check: fill-gradient, data: plain, dtype: float32, shape: [2, 3, 1, 5, 7]}
        19: {op: {lengths: [6, 2, 4, 1], pads: [8, 4], mode: edge}, check: forward, data: plain, dtype: complex128, shape: [4, 7, 2, 1]}
        20: {op: {lengths: [1, 1, 1], pads: [1, 1], mode: edge}, check: forward, data: plain, dtype: string, shape: [3, 1, 1, 32]}
        21: {op: {lengths: [1, 3, 4, 5], pads: [1, 0], mode: wrap}, check: second-gradient, data: plain, dtype: float32, shape: [4, 7, 31]}
        22: {op: {lengths: [15, 16, 14], pads: [11, 10], mode: wrap}, check: fill-gradient, data: plain, dtype: float32, shape: [3, 17, 1, 17]}
        23: {op: {lengths: [1], pads: [2, 1], mode: symmetric}, check: gradient, data: plain, dtype: bfloat16, shape: [1, 1, 7, 15]}
        24: {op: {lengths: [2], pads: [0, 1], value: pad}, check: forward, data: plain, dtype: string, shape: [1, 2, 1, 31]}
        25: {op: {lengths: [7, 1, 1], pads: [1, 1], mode: wrap}, check: forward, data: plain, dtype: int8, shape: [3, 9, 2, 2, 7]}
        26: {op: {lengths: [2], pads: [0, 1], value: 5}, check: shape, data: plain, dtype: int32, shape: [1, 2, 1, 7]}
        27: {op: {lengths: [7, 1, 1], pads: [1, 1], mode: wrap}, check: second-gradient, data: plain, dtype: float32, shape: [3, 9, 2, 2, 1]}
        28: {op: {lengths: [0, 0], pads: [1, 2], value: 5}, check: gradient, data: plain, dtype: float32, shape: [2, 2, 1, 17, 3]}
        29: {op: {lengths: [5], pads: [1, 0]}, check: second-gradient, data: plain, dtype: float32, shape: [1, 6, 64]}
        30: {op: {lengths: [1, 6, 9], pads: [0, 7], mode: edge}, check: forward, data: plain, dtype: int16, shape: [3, 9]}
        31: {op: {lengths: [15, 16, 14], pads: [11, 10], mode: edge}, check: forward, data: plain, dtype: string, shape: [3, 17, 1, 5]}
        32: {op: {lengths: [127, 3, 4, 2], pads: [1, 1], mode: edge}, check: forward, data: plain, dtype: uint16, shape: [4, 129]}
        33: {op: {lengths: [127, 3, 4, 2], pads: [1, 1], mode: edge}, check: gradient, data: plain, dtype: float32, shape: [4, 129]}
        34: {op: {lengths: [4, 0, 3], pads: [1, 0], value: 0}, check: forward, data: plain, dtype: complex128, shape: [3, 6, 1]}
        35: {op: {lengths: [7, 1, 1], pads: [1, 1], mode: wrap}, check: forward, data: plain, dtype: float16, shape: [3, 9, 2, 2, 1]}
        36: {op: {lengths: [4, 0, 3], pads: [1, 0], value: 0}, check: forward, data: plain, dtype: float64, shape: [3, 6, 1]}
        37: {op: {lengths: [1, 3, 4, 5], pads: [1, 0], mode: edge}, check: gradient, data: plain, dtype: float32, shape: [4, 7, 31]}
        38: {op: {lengths: [5, 6, 4], pads: [1, 0], mode: edge}, check: fill-gradient, data: plain, dtype: float32, shape: [3, 7, 1, 32]}
        39: {op: {lengths: [127, 3, 4, 2, 127, 1, 4, 0, 127, 3, 4, 2, 127, 3, 4], pads: [0, 1], value: 0}, check: forward, data: limits, dtype: float32, shape: [15, 129]}
        40: {op: {lengths: [1], pads: [3, 1], mode: edge}, check: forward, data: limits, dtype: float32, shape: [1, 7, 9, 15]}
        41: {op: {lengths: [1], pads: [2, 1], mode: wrap}, check: forward, data: limits, dtype: float32, shape: [1, 1, 1, 1]}
        42: {op: {lengths: [2, 5], pads: [18, 0], mode: reflect}, check: forward, data: limits, dtype: float32, shape: [2, 7, 1, 1, 9]}
        43: {op: {lengths: [1, 2, 1, 1, 1, 1, 3], pads: [31, 1], mode: symmetric}, check: forward, data: limits, dtype: float32, shape: [7, 31]}
        44: {op: {lengths: [0, 1, 2, 1], pads: [3, 1], value: 5}, check: forward, data: limits, dtype: float32, shape: [4, 2, 1, 1, 32]}
        45: {op: {lengths: [3], pads: [0, 2], value: 0}, check: forward, data: plain, dtype: float32, shape: [1, 3, 1, 9, 7]}
        46: {op: {lengths: [1], pads: [1, 1], mode: symmetric}, check: forward, data: limits, dtype: float32, shape: [1, 17, 5, 2, 17]}
        47: {op: {lengths: [2], pads: [7, 0], mode: wrap}, check: forward, data: plain, dtype: float32, shape: [1, 9, 2, 9, 1]}
        48: {op: {lengths: [1], pads: [3, 0], mode: reflect}, check: forward, data: limits, dtype: float32, shape: [1, 1, 1, 7, 31]}
        49: {op: {lengths: [3, 3, 6, 3, 0], pads: [0, 2]}, check: forward, data: limits, dtype: float32, shape: [5, 7, 15, 9]}
        50: {op: {lengths: [0], pads: [7, 7]}, check: forward, data: limits, dtype: float32, shape: [1, 1, 2, 17, 2]}
        51: {op: {lengths: [3], pads: [0, 2], value: 5}, check: forward, data: plain, dtype: float32, shape: [1, 9, 1, 9]}
        52: {op: {lengths: [0, 0], pads: [2, 0], value: 0}, check: forward, data: plain, dtype: float32, shape: [2, 9, 16]}
        53: {op: {lengths: [0], pads: [0, 1], value: 0}, check: forward, data: plain, dtype: float32, shape: [1, 2, 1, 31]}
        54: {op: {lengths: [1, 1], pads: [2, 2], mode: edge}, check: forward, data: limits, dtype: float32, shape: [2, 1, 65]}
        55: {op: {lengths: [5], pads: [3, 3], mode: wrap}, check: forward, data: plain, dtype: float32, shape: [1, 7, 2, 33]}
        56: {op: {lengths: [1, 3], pads: [1, 3], mode: wrap}, check: forward, data: plain, dtype: float32, shape: [2, 7, 17]}
        57: {op: {lengths: [15, 2], pads: [3, 0], mode: edge}, check: forward, data: plain, dtype: float32, shape: [2, 17, 2, 7]}
        58: {op: {lengths: [3], pads: [0, 4], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [1, 7, 1, 32]}
        59: {op: {lengths: [1, 1, 1], pads: [1, 1], mode: edge}, check: forward, data: plain, dtype: float32, shape: [3, 1, 7, 32]}
        60: {op: {lengths: [1, 3, 4, 5], pads: [1, 1], mode: edge}, check: forward, data: plain, dtype: float32, shape: [4, 7, 1]}
        61: {op: {lengths: [1, 1, 1, 1, 1, 1, 1, 1, 1], pads: [8, 8], mode: wrap}, check: forward, data: plain, dtype: float32, shape: [9, 2, 1, 7]}
        62: {op: {lengths: [1], pads: [2, 0], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [1, 2, 9, 65]}
        63: {op: {lengths: [5, 7, 4, 7], pads: [7, 2], mode: reflect}, check: forward, data: plain, dtype: float32, shape: [4, 9, 1, 33]}
        64: {op: {lengths: [14, 12], pads: [10, 0], mode: wrap}, check: forward, data: plain, dtype: float32, shape: [2, 16]}
        65: {op: {lengths: [7, 2, 7, 5, 2, 7, 2, 7, 5, 2, 7, 2, 7, 5, 2, 7, 2, 7, 5, 2, 7, 2, 0, 5, 2, 7, 2, 7, 5, 2, 7, 2, 7], pads: [7, 0], value: 5}, check: forward, data: plain, dtype: float32, shape: [33, 7]}
        66: {op: {lengths: [1], pads: [0, 2], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [1, 1, 15, 15]}
        67: {op: {lengths: [4, 0, 3], pads: [3, 0], value: 0}, check: forward, data: plain, dtype: float32, shape: [3, 6, 1]}
        68: {op: {lengths: [3, 5, 6, 7], pads: [3, 3], mode: edge}, check: forward, data: plain, dtype: float32, shape: [4, 9, 31]}
        69: {op: {lengths: [1, 6, 9, 1, 6, 9, 1, 6, 9, 1, 6, 9, 1, 6, 9, 1, 6], pads: [0, 7], mode: edge}, check: forward, data: plain, dtype: float32, shape: [17, 9]}
        70: {op: {lengths: [33], pads: [0, 33], mode: reflect}, check: forward, data: plain, dtype: float32, shape: [1, 33, 7]}
        71: {op: {lengths: [0], pads: [31, 0]}, check: forward, data: plain, dtype: float32, shape: [1, 33, 1, 16]}
        72: {op: {lengths: [5, 5], pads: [0, 3]}, check: forward, data: plain, dtype: float32, shape: [2, 7]}
        73: {op: {lengths: [1, 1], pads: [1, 0], value: 5}, check: forward, data: plain, dtype: float32, shape: [2, 1, 1, 15, 33]}
        74: {op: {lengths: [3, 3], pads: [2, 0], value: 5}, check: forward, data: plain, dtype: float32, shape: [2, 7, 2, 31]}
        75: {op: {lengths: [2, 0, 3], pads: [0, 1]}, check: forward, data: plain, dtype: float32, shape: [3, 31]}
        76: {op: {lengths: [5, 4, 2, 5, 6], pads: [0, 1], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [5, 7, 5, 1]}
        77: {op: {lengths: [2], pads: [0, 1], mode: edge}, check: forward, data: plain, dtype: float32, shape: [1, 2, 31, 2]}
        78: {op: {lengths: [1, 1, 1], pads: [0, 1], mode: edge}, check: forward, data: plain, dtype: float32, shape: [3, 1, 5, 1, 17]}
        79: {op: {lengths: [7, 7], pads: [3, 0], value: 0}, check: forward, data: plain, dtype: float32, shape: [2, 9]}
        80: {op: {lengths: [1, 5], pads: [1, 0], mode: wrap}, check: forward, data: plain, dtype: float32, shape: [2, 31]}
        81: {op: {lengths: [15, 16, 14], pads: [0, 10], mode: edge}, check: forward, data: plain, dtype: float32, shape: [3, 17, 7, 2]}
        82: {op: {lengths: [2], pads: [0, 11], mode: reflect}, check: forward, data: plain, dtype: float32, shape: [1, 32]}
        83: {op: {lengths: [1], pads: [0, 1]}, check: forward, data: plain, dtype: float32, shape: [1, 3, 33]}
        84: {op: {lengths: [5, 5, 0, 4, 3], pads: [0, 1], value: 0}, check: forward, data: plain, dtype: float32, shape: [5, 7, 2, 1, 2]}
        85: {op: {lengths: [7, 1, 1], pads: [0, 0], mode: wrap}, check: forward, data: plain, dtype: float32, shape: [3, 9, 2, 2, 31]}
        86: {op: {lengths: [1, 1], pads: [0, 8], mode: reflect}, check: forward, data: plain, dtype: float32, shape: [2, 2, 5, 1]}
        87: {op: {lengths: [9, 7], pads: [0, 8], value: 0}, check: forward, data: plain, dtype: float32, shape: [2, 9, 1, 5, 3]}
        88: {op: {lengths: [1], pads: [0, 1]}, check: forward, data: plain, dtype: float32, shape: [1, 2, 3, 9]}

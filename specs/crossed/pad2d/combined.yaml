# Written by `python -m tools.crossing`, which only ever appends. A released case must stay as it is.
format: 1
id: crossed/pad2d/combined
says: Each pair of edge values of `pad2d` meets in some case.
sweeps:
  - name: free-1
    quick: false
    pad2d: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    sizes: $sizes
    for:
      case:
        1: {op: {padding: [3, 2, 0, 1], value: 0, data_format: NHWC}, check: inferred, data: limits, dtype: complex128, shape: [5, 1, null, 7], sizes: [1]}
        2: {op: {padding: [2, -1, 7, 2], value: 5, data_format: NHWC, given_as: list}, check: free, data: limits, dtype: uint8, shape: [null, 1, 7, 1], sizes: [5, 6, 8]}
        3: {op: {padding: [5, 0, -2, 1], mode: symmetric, data_format: NHWC, given_as: tensor}, check: free, data: plain, dtype: bfloat16, shape: [5, 9, null, 1], sizes: [7, 8, 10]}
        4: {op: {padding: [5, -2, 1, 1], mode: symmetric, given_as: list}, check: inferred, data: plain, dtype: int8, shape: [null, 7, 2, 33], sizes: [1]}
        5: {op: {padding: [5, 0, 1, 1], mode: edge, data_format: NHWC, given_as: tensor}, check: inferred, data: plain, dtype: bfloat16, shape: [2, 1, null, 1], sizes: [17]}
        6: {op: {padding: [-2, 0, 0, 0], mode: reflect, data_format: NHWC}, check: inferred, data: plain, dtype: float64, shape: [4, 2, 7, null], sizes: [7]}
        7: {op: {padding: 2, value: 0, data_format: NHWC}, check: free, data: plain, dtype: float64, shape: [5, 15, 3, null], sizes: [1, 2, 4]}
        8: {op: {padding: [5, 0, 1, 1], mode: symmetric, data_format: NHWC, given_as: tensor}, check: free, data: plain, dtype: complex64, shape: [5, 1, null, 31], sizes: [1, 2, 4]}
        9: {op: {padding: 2, data_format: NHWC}, check: inferred, data: plain, dtype: int32, shape: [null, 9, 15, 2], sizes: [5]}
        10: {op: {padding: [5, 0, 1, 1], mode: symmetric, data_format: NHWC, given_as: tensor}, check: free, data: plain, dtype: int64, shape: [5, 15, null, 1], sizes: [1, 2, 4]}
        11: {op: {padding: [5, 2, 0, 1], mode: reflect, data_format: NHWC}, check: inferred, data: limits, dtype: string, shape: [2, 1, null, 9], sizes: [1]}
        12: {op: {padding: 2, value: true, data_format: NHWC}, check: inferred, data: plain, dtype: bool, shape: [5, null, 3, 1], sizes: [9]}
        13: {op: {padding: [5, 0, 1, 1], mode: symmetric, data_format: NHWC, given_as: tensor}, check: free, data: plain, dtype: bool, shape: [5, 1, null, 7], sizes: [1, 2, 4]}
        14: {op: {padding: 2, data_format: NHWC}, check: free, data: plain, dtype: string, shape: [5, 1, 9, null], sizes: [1, 2, 4]}
        15: {op: {padding: [5, 0, 1, 1], mode: wrap, data_format: NHWC, given_as: tensor}, check: inferred, data: plain, dtype: string, shape: [5, null, 1, 16], sizes: [1]}
        16: {op: {padding: [5, 0, 1, 1], mode: symmetric, data_format: NHWC, given_as: tensor}, check: inferred, data: plain, dtype: float32, shape: [5, 1, null, 31], sizes: [1]}
        17: {op: {padding: [5, 0, 1, 1], mode: symmetric, data_format: NHWC, given_as: tensor}, check: free, data: plain, dtype: bool, shape: [null, 1, 1, 33], sizes: [5, 6, 8]}
  - name: laid-out-1
    quick: false
    pad2d: $op
    check: $check
    data: $data
    dtype: $dtype
    layout: $layout
    shape: $shape
    for:
      case:
        1: {op: {padding: [5, 0, 1, 1], mode: symmetric, data_format: NHWC, given_as: tensor}, check: forward, data: limits, dtype: bool, layout: strided, shape: [5, 1, 31, 1]}
        2: {op: {padding: [5, 0, 1, 1], mode: symmetric, data_format: NHWC, given_as: list}, check: forward, data: plain, dtype: bfloat16, layout: reversed, shape: [5, 7, 1, 7]}
        3: {op: {padding: 2, value: 5, data_format: NHWC}, check: forward, data: plain, dtype: int32, layout: permuted, shape: [5, 17, 3, 1]}
        4: {op: {padding: 2, value: 0, data_format: NHWC}, check: forward, data: plain, dtype: int8, layout: permuted, shape: [5, 1, 3, 1]}
        5: {op: {padding: [5, 0, 1, 1], mode: symmetric, data_format: NHWC, given_as: tensor}, check: gradient, data: plain, dtype: complex128, layout: sliced, shape: [5, 1, 1, 33]}
        6: {op: {padding: [5, 0, 1, 1], mode: symmetric, data_format: NHWC, given_as: tensor}, check: forward, data: plain, dtype: string, layout: reversed, shape: [5, 2, 7, 1]}
        7: {op: {padding: [5, 0, 1, 1], mode: symmetric, data_format: NHWC, given_as: tensor}, check: forward, data: plain, dtype: float64, layout: strided, shape: [5, 1, 1, 31]}
  - name: plain-1
    quick: false
    pad2d: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    for:
      case:
        1: {op: {padding: [2, -1, 2, 0], value: 5, data_format: NHWC}, check: shape, data: plain, dtype: complex128, shape: [1, 7, 7, 1]}
        2: {op: {padding: [5, 0, 1, 1], mode: symmetric, data_format: NHWC, given_as: tensor}, check: shape, data: plain, dtype: float64, shape: [5, 9, 1, null]}
        3: {op: {padding: [-1, 0, 3, 1], value: "", given_as: list}, check: shape, data: plain, dtype: string, shape: [1, 1, 2, 63]}
        4: {op: {padding: 0, mode: reflect, data_format: NHWC}, check: shape, data: plain, dtype: float16, shape: [null, 2, 9, 33]}
        5: {op: {padding: 2, data_format: NHWC}, check: shape, data: plain, dtype: uint16, shape: [5, null, 3, 15]}
        6: {op: {padding: 2, data_format: NHWC}, check: shape, data: plain, dtype: uint8, shape: [null, 17, 3, 2]}
        7: {op: {padding: 2, value: 5, data_format: NHWC, given_as: list}, check: second-gradient, data: plain, dtype: complex64, shape: [5, 33, 1, 1]}
        8: {op: {padding: [5, 0, 1, 1], mode: symmetric, data_format: NHWC, given_as: tensor}, check: fill-gradient, data: plain, dtype: bfloat16, shape: [5, 1, 1, 1]}
        9: {op: {padding: [5, 0, 1, 1], mode: symmetric, data_format: NHWC, given_as: tensor}, check: shape, data: plain, dtype: bool, shape: [null, 7, 1, 17]}
        10: {op: {padding: [2, 1, 0, 1], value: 0, data_format: NHWC, given_as: list}, check: fill-gradient, data: plain, dtype: float64, shape: [5, 9, 7, 3]}
        11: {op: {padding: [5, 0, 1, 1], mode: edge, data_format: NHWC, given_as: tensor}, check: fill-gradient, data: plain, dtype: complex128, shape: [5, 7, 1, 1]}
        12: {op: {padding: [5, 0, 1, 1], mode: symmetric, data_format: NHWC, given_as: tensor}, check: forward, data: plain, dtype: int8, shape: [5, 1, 1, 31]}
        13: {op: {padding: 2, value: 0, data_format: NHWC, given_as: tensor}, check: second-gradient, data: plain, dtype: float32, shape: [5, 1, 15, 1]}
        14: {op: {padding: [5, 0, 1, 1], mode: edge, data_format: NHWC, given_as: tensor}, check: forward, data: plain, dtype: string, shape: [5, 7, 1, 7]}
        15: {op: {padding: [2, 2, 1, 0], mode: reflect, given_as: tensor}, check: fill-gradient, data: plain, dtype: float32, shape: [2, 4, 1, 7]}
        16: {op: {padding: [5, 0, 1, 1], mode: symmetric, data_format: NHWC, given_as: tensor}, check: gradient, data: plain, dtype: float32, shape: [5, 17, 7, 1]}
        17: {op: {padding: 0, mode: reflect, data_format: NHWC}, check: forward, data: plain, dtype: string, shape: [4, 2, 4, 33]}
        18: {op: {padding: [0, 0, -2, 2], value: pad, data_format: NHWC, given_as: tensor}, check: forward, data: plain, dtype: string, shape: [4, 33, 1, 3]}
        19: {op: {padding: 3, mode: wrap}, check: fill-gradient, data: plain, dtype: float16, shape: [2, 3, 4, 31]}
        20: {op: {padding: 3, mode: edge}, check: second-gradient, data: plain, dtype: float32, shape: [2, 3, 4, 31]}
        21: {op: {padding: [0, 0, 1, 0], mode: reflect, given_as: list}, check: gradient, data: plain, dtype: float32, shape: [2, 31, 2, 7]}
        22: {op: {padding: 0, mode: reflect, data_format: NHWC}, check: fill-gradient, data: plain, dtype: float32, shape: [4, 2, 4, 33]}
        23: {op: {padding: 0, mode: reflect, data_format: NHWC}, check: forward, data: plain, dtype: int16, shape: [4, 2, 4, 65]}
        24: {op: {padding: [5, 0, 1, 1], mode: symmetric, data_format: NHWC, given_as: tensor}, check: second-gradient, data: plain, dtype: float64, shape: [5, 1, 1, 33]}
        25: {op: {padding: 0, mode: reflect, data_format: NHWC}, check: forward, data: plain, dtype: int64, shape: [4, 2, 4, 63]}
        26: {op: {padding: [0, 3, 3, 0], mode: reflect, given_as: tensor}, check: forward, data: plain, dtype: uint8, shape: [5, 4, 4, 7]}
        27: {op: {padding: [5, 0, 1, 1], mode: symmetric, data_format: NHWC, given_as: tensor}, check: shape, data: plain, dtype: float32, shape: [5, null, 1, 16]}
        28: {op: {padding: 0, mode: reflect, data_format: NHWC}, check: second-gradient, data: plain, dtype: float32, shape: [4, 7, 4, 7]}
        29: {op: {padding: 0, mode: reflect, data_format: NHWC}, check: second-gradient, data: plain, dtype: float32, shape: [4, 2, 4, 16]}
        30: {op: {padding: 3, mode: edge}, check: gradient, data: plain, dtype: float32, shape: [2, 3, 4, 31]}
        31: {op: {padding: 0, mode: reflect, data_format: NHWC}, check: forward, data: plain, dtype: bool, shape: [4, 2, 4, 31]}
        32: {op: {padding: [6, 0, 1, 2], value: 0, data_format: NHWC, given_as: list}, check: forward, data: limits, dtype: float32, shape: [5, 1, 7, 33]}
        33: {op: {padding: [0, 1, 3, 2], value: 0, given_as: tensor}, check: forward, data: limits, dtype: float32, shape: [5, 15, 2, 7]}
        34: {op: {padding: [1, 1, 0, 0], mode: symmetric, data_format: NHWC}, check: forward, data: limits, dtype: float32, shape: [4, 2, 1, 32]}
        35: {op: {padding: [0, 3, 1, 1], mode: symmetric, given_as: tensor}, check: forward, data: limits, dtype: float32, shape: [1, 17, 7, 9]}
        36: {op: {padding: [5, 0, 1, 1], mode: wrap, data_format: NHWC, given_as: list}, check: forward, data: limits, dtype: float32, shape: [2, 1, 2, 63]}
        37: {op: {padding: [8, 0, 18, 1], mode: wrap, data_format: NHWC}, check: forward, data: limits, dtype: float32, shape: [5, 17, 9, 1]}
        38: {op: {padding: [0, 0, 30, 0], mode: reflect, data_format: NHWC}, check: forward, data: limits, dtype: float32, shape: [1, 31, 7, 7]}
        39: {op: {padding: [2, 30, 0, 1], value: 0}, check: forward, data: limits, dtype: float32, shape: [1, 33, 1, 31]}
        40: {op: {padding: [2, 5, 0, 3], value: 5, given_as: list}, check: forward, data: limits, dtype: float32, shape: [2, 1, 9, 32]}
        41: {op: {padding: 2, data_format: NHWC}, check: forward, data: limits, dtype: float32, shape: [5, 7, 1, 17]}
        42: {op: {padding: 2, value: 5, data_format: NHWC, given_as: list}, check: forward, data: plain, dtype: float32, shape: [2, 17, 1, 7]}
        43: {op: {padding: [3, 3, 0, 1], mode: edge}, check: forward, data: limits, dtype: float32, shape: [1, 31, 1, 33]}
        44: {op: {padding: 6, value: 0, data_format: NHWC, given_as: list}, check: forward, data: plain, dtype: float32, shape: [2, 15, 9, 1]}
        45: {op: {padding: [5, 0, 1, 1], mode: wrap, data_format: NHWC, given_as: tensor}, check: forward, data: plain, dtype: float32, shape: [2, 2, 7, 33]}
        46: {op: {padding: [5, 0, 1, 1], mode: symmetric, data_format: NHWC, given_as: tensor}, check: forward, data: plain, dtype: float32, shape: [5, 1, 31, 1]}
        47: {op: {padding: 3, value: 0}, check: forward, data: limits, dtype: float32, shape: [5, 2, 7, 2]}
        48: {op: {padding: [3, 2, 5, 1], mode: symmetric, given_as: list}, check: forward, data: plain, dtype: float32, shape: [2, 2, 2, 65]}
        49: {op: {padding: [0, 3, 9, 0], mode: edge}, check: forward, data: plain, dtype: float32, shape: [5, 2, 9, 7]}
        50: {op: {padding: [0, 1, 0, 0], mode: reflect, data_format: NHWC, given_as: tensor}, check: forward, data: plain, dtype: float32, shape: [1, 9, 2, 16]}
        51: {op: {padding: [5, 0, 1, 1], mode: edge, data_format: NHWC, given_as: tensor}, check: forward, data: plain, dtype: float32, shape: [5, 1, 1, 16]}
        52: {op: {padding: [0, 20, 0, 0], mode: reflect, data_format: NHWC, given_as: list}, check: forward, data: plain, dtype: float32, shape: [2, 3, 4, 65]}
        53: {op: {padding: 3, value: 5}, check: forward, data: plain, dtype: float32, shape: [5, 2, 7, 31]}
        54: {op: {padding: 1, mode: edge, data_format: NHWC}, check: forward, data: plain, dtype: float32, shape: [3, 33, 1, 2]}
        55: {op: {padding: [2, 1, 0, 1], value: 0, data_format: NHWC, given_as: list}, check: forward, data: plain, dtype: float32, shape: [5, 1, 9, 9]}
        56: {op: {padding: 0, mode: reflect, data_format: NHWC}, check: forward, data: plain, dtype: float32, shape: [4, 9, 4, 33]}
        57: {op: {padding: 3}, check: forward, data: plain, dtype: float32, shape: [5, 2, 15, 16]}
        58: {op: {padding: 2, data_format: NHWC}, check: forward, data: plain, dtype: float32, shape: [5, 1, 3, 7]}
        59: {op: {padding: [1, 1, 0, 0], mode: wrap, data_format: NHWC}, check: forward, data: plain, dtype: float32, shape: [1, 7, 4, 32]}
        60: {op: {padding: [1, 3, 4, 2], value: 5, data_format: NHWC, given_as: tensor}, check: forward, data: plain, dtype: float32, shape: [3, 15, 4, 1]}
        61: {op: {padding: [6, 0, 0, 1], mode: edge, data_format: NHWC}, check: forward, data: plain, dtype: float32, shape: [1, 1, 15, 17]}
        62: {op: {padding: [0, 3, 0, 1], given_as: tensor}, check: forward, data: plain, dtype: float32, shape: [2, 7, 2, 63]}
        63: {op: {padding: [2, 1, 1, 0], mode: reflect, given_as: list}, check: forward, data: plain, dtype: float32, shape: [4, 3, 2, 1]}
        64: {op: {padding: [0, 1, 2, 0], mode: wrap}, check: forward, data: plain, dtype: float32, shape: [1, 1, 4, 17]}
        65: {op: {padding: [0, 2, 2, 2], data_format: NHWC}, check: forward, data: plain, dtype: float32, shape: [5, 1, 3, 33]}
        66: {op: {padding: [0, 3, 3, 0], mode: edge}, check: forward, data: plain, dtype: float32, shape: [2, 3, 9, 31]}
        67: {op: {padding: [2, 2, 1, 0], mode: reflect, given_as: tensor}, check: forward, data: plain, dtype: float32, shape: [2, 4, 1, 63]}
        68: {op: {padding: [0, 0, 1, 0], mode: symmetric, given_as: list}, check: forward, data: plain, dtype: float32, shape: [2, 31, 2, 2]}
        69: {op: {padding: [0, 0, 4, 0], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [1, 1, 4, 15]}
        70: {op: {padding: 0, mode: reflect, data_format: NHWC}, check: forward, data: plain, dtype: float32, shape: [4, 2, 9, 33]}
        71: {op: {padding: [1, 2, 1, 1], value: 5, given_as: list}, check: forward, data: plain, dtype: float32, shape: [4, 1, 2, 33]}
        72: {op: {padding: [1, 1, 3, 2], value: 0, data_format: NHWC, given_as: list}, check: forward, data: plain, dtype: float32, shape: [2, 5, 2, 16]}
        73: {op: {padding: [0, 1, 2, 0], mode: wrap}, check: forward, data: plain, dtype: float32, shape: [1, 1, 4, 15]}
        74: {op: {padding: 0, data_format: NHWC}, check: forward, data: plain, dtype: float32, shape: [5, 1, 9, 2]}
        75: {op: {padding: [5, 0, 1, 1], mode: symmetric, data_format: NHWC, given_as: tensor}, check: forward, data: plain, dtype: float32, shape: [5, 1, 1, 63]}
        76: {op: {padding: [0, 1, 1, 1], given_as: tensor}, check: forward, data: plain, dtype: float32, shape: [5, 17, 1, 1]}

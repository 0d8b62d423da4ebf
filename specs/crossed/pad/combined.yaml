# Written by `python -m tools.crossing`, which only ever appends. A released case must stay as it is.
format: 1
id: crossed/pad/combined
says: Each pair of edge values of `pad` meets in some case.
sweeps:
  - name: free-1
    quick: false
    pad: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    sizes: $sizes
    for:
      case:
        1: {op: {pads: [[-1, 0], [0, 0], [0, 0]], mode: symmetric}, check: inferred, data: limits, dtype: complex64, shape: [null, 7, 33], sizes: [3]}
        2: {op: {pads: [[-1, 0], [0, 0], [0, 0]], mode: symmetric}, check: inferred, data: plain, dtype: uint8, shape: [3, null, 63], sizes: [1]}
        3: {op: {pads: [[0, 15], [3, 4]], value: 0}, check: inferred, data: plain, dtype: float16, shape: [null, 1], sizes: [15]}
        4: {op: {pads: [[3, 0]], mode: wrap}, check: inferred, data: plain, dtype: float64, shape: [null], sizes: [7]}
        5: {op: {pads: [[-1, 0], [0, 0], [0, 0]], mode: symmetric}, check: inferred, data: plain, dtype: int32, shape: [3, null, 2], sizes: [7]}
        6: {op: {pads: [[-1, 0], [0, 0], [0, 0]], mode: symmetric}, check: inferred, data: plain, dtype: string, shape: [3, null, 9], sizes: [7]}
        7: {op: {pads: [[-1, 1], [3, 4]], mode: edge}, check: inferred, data: plain, dtype: bool, shape: [null, 15], sizes: [7]}
        8: {op: {pads: [[-1, 1], [3, 4]], value: 5}, check: inferred, data: plain, dtype: float32, shape: [9, null], sizes: [16]}
        9: {op: {pads: [[0, 0], [0, 0], [1, 0], [1, 0]], mode: wrap}, check: inferred, data: plain, dtype: float32, shape: [2, 17, 1, null], sizes: [2]}
        10: {op: {pads: [[-2, 0], [0, 1], [0, 0], [2, 0], [-2, 0]]}, check: inferred, data: plain, dtype: float32, shape: [4, 1, 1, 4, null], sizes: [3]}
        11: {op: {pads: [[-1, 0], [0, 0], [0, 0]], mode: symmetric}, check: free, data: limits, dtype: float64, shape: [3, 1, null], sizes: [63, 64, 66]}
        12: {op: {pads: [[1, 0], [0, 0], [0, 0], [1, 0], [0, 0], [0, 0]], mode: edge}, check: inferred, data: plain, dtype: bfloat16, shape: [null, 7, 2, 2, 4, 2], sizes: [2]}
        13: {op: {pads: [[-1, 1], [3, 4]], value: 5}, check: free, data: plain, dtype: float16, shape: [null, 65], sizes: [2, 3, 5]}
  - name: laid-out-1
    quick: false
    pad: $op
    check: $check
    data: $data
    dtype: $dtype
    layout: $layout
    shape: $shape
    for:
      case:
        1: {op: {pads: [[0, 0], [0, 0], [3, -2], [2, 0]], value: 5}, check: gradient, data: plain, dtype: complex128, layout: permuted, shape: [2, 7, 7, 3]}
        2: {op: {pads: [[-1, 0], [0, 0], [0, 0]], mode: symmetric}, check: forward, data: limits, dtype: string, layout: fortran, shape: [3, 1, 33]}
        3: {op: {pads: [[-1, 0], [0, 0], [0, 0]], mode: symmetric}, check: forward, data: plain, dtype: bool, layout: fortran, shape: [3, 1, 63]}
        4: {op: {pads: [], mode: edge}, check: gradient, data: plain, dtype: float32, layout: permuted, shape: []}
        5: {op: {pads: [[0, 0], [0, 0], [1, 0], [1, 0]], mode: wrap}, check: forward, data: plain, dtype: int8, layout: fortran, shape: [2, 15, 1, 7]}
  - name: plain-1
    quick: false
    pad: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    for:
      case:
        1: {op: {pads: [[0, 0], [0, 0], [1, 0], [1, 0]], mode: wrap}, check: shape, data: plain, dtype: string, shape: [null, 17, 1, 15]}
        2: {op: {pads: [[-1, 1], [3, 4]], value: 0}, check: shape, data: plain, dtype: complex128, shape: [9, null]}
        3: {op: {pads: [[0, 0], [0, 0], [1, 2], [0, 0]], mode: reflect}, check: fill-gradient, data: plain, dtype: float32, shape: [5, 7, 7, 1]}
        4: {op: {pads: [[-1, 0], [0, 0], [0, 0]], mode: symmetric}, check: fill-gradient, data: plain, dtype: bfloat16, shape: [3, 9, 7]}
        5: {op: {pads: [], mode: edge}, check: fill-gradient, data: plain, dtype: float32, shape: []}
        6: {op: {pads: [[-1, 1], [3, 4]], mode: edge}, check: fill-gradient, data: plain, dtype: bfloat16, shape: [2, 63]}
        7: {op: {pads: [[-1, 0], [0, 0], [0, 0]], mode: symmetric}, check: shape, data: plain, dtype: int8, shape: [null, 15, 33]}
        8: {op: {pads: [], mode: edge}, check: second-gradient, data: plain, dtype: float32, shape: []}
        9: {op: {pads: [[0, 0], [0, 0], [1, 0], [1, 0]], mode: wrap}, check: forward, data: plain, dtype: bool, shape: [2, 15, 1, 2]}
        10: {op: {pads: [[-1, 1], [3, 4]], mode: symmetric}, check: fill-gradient, data: plain, dtype: float32, shape: [2, 129]}
        11: {op: {pads: [[-1, 1], [3, 4]], value: 5}, check: second-gradient, data: plain, dtype: float32, shape: [7, 63]}
        12: {op: {pads: [[0, 0], [0, 0], [1, 0], [1, 0]], mode: wrap}, check: fill-gradient, data: plain, dtype: float32, shape: [2, 17, 1, 2]}
        13: {op: {pads: [[-1, 0], [0, 0], [0, 0]], mode: symmetric}, check: second-gradient, data: plain, dtype: complex64, shape: [3, 9, 7]}
        14: {op: {pads: [[-1, 0], [0, 0], [0, 0]], mode: symmetric}, check: shape, data: plain, dtype: complex128, shape: [null, 1, 63]}
        15: {op: {pads: [[0, 0], [0, 0], [3, -2], [2, 0]], value: pad}, check: forward, data: plain, dtype: string, shape: [2, 7, 5, 3]}
        16: {op: {pads: [], mode: edge}, check: forward, data: plain, dtype: complex64, shape: []}
        17: {op: {pads: [[0, 0], [0, 0], [1, 0], [1, 0]], mode: wrap}, check: shape, data: plain, dtype: float64, shape: [null, 15, 7, 2]}
        18: {op: {pads: [], mode: wrap}, check: forward, data: plain, dtype: uint64, shape: []}
        19: {op: {pads: [], mode: edge}, check: forward, data: plain, dtype: int8, shape: []}
        20: {op: {pads: [], mode: symmetric}, check: forward, data: plain, dtype: string, shape: []}
        21: {op: {pads: [], mode: wrap}, check: forward, data: plain, dtype: float64, shape: []}
        22: {op: {pads: [], mode: edge}, check: shape, data: plain, dtype: bool, shape: []}
        23: {op: {pads: [[0, 0], [0, 0], [1, 0], [1, 0]], mode: wrap}, check: forward, data: plain, dtype: int32, shape: [2, 15, 1, 2]}
        24: {op: {pads: [[-1, 0], [0, 0], [0, 0]], mode: symmetric}, check: forward, data: plain, dtype: uint16, shape: [3, 1, 33]}
        25: {op: {pads: [[-1, 1], [3, 4]], value: 5}, check: gradient, data: plain, dtype: float32, shape: [2, 33]}
        26: {op: {pads: [[-1, 1], [3, 4]], value: 5}, check: second-gradient, data: plain, dtype: float64, shape: [2, 65]}
        27: {op: {pads: [[-1, 1], [3, 4]], value: 5}, check: forward, data: plain, dtype: uint32, shape: [2, 63]}
        28: {op: {pads: [], mode: reflect}, check: forward, data: plain, dtype: float16, shape: []}
        29: {op: {pads: [[-1, 0], [0, 0], [0, 0]], mode: symmetric}, check: forward, data: plain, dtype: int32, shape: [3, 1, 7]}
        30: {op: {pads: [[0, 0], [0, 0], [3, -2], [2, 0]], value: 5}, check: second-gradient, data: plain, dtype: float32, shape: [2, 7, 5, 3]}
        31: {op: {pads: [[-1, 0], [0, 0], [0, 0]], mode: symmetric}, check: gradient, data: plain, dtype: float32, shape: [3, 1, 31]}
        32: {op: {pads: [[-1, 1], [3, 4]], value: true}, check: forward, data: plain, dtype: bool, shape: [2, 65]}
        33: {op: {pads: [[-1, 1], [3, 4]], value: pad}, check: forward, data: plain, dtype: string, shape: [2, 63]}
        34: {op: {pads: [[3, 5], [0, 0], [1, 1]], mode: edge}, check: forward, data: limits, dtype: float32, shape: [3, 31, 2]}
        35: {op: {pads: [[0, 0], [0, 0], [1, 1], [0, 32]], mode: wrap}, check: forward, data: limits, dtype: float32, shape: [2, 17, 1, 31]}
        36: {op: {pads: [[0, 0], [0, 0], [6, 9], [1, 0]], mode: wrap}, check: forward, data: limits, dtype: float32, shape: [2, 15, 7, 1]}
        37: {op: {pads: [[2, 4], [0, 0]]}, check: forward, data: limits, dtype: float32, shape: [2, 129]}
        38: {op: {pads: [[3, 4]], value: 0}, check: forward, data: limits, dtype: float32, shape: [63]}
        39: {op: {pads: [[0, 0], [0, 0], [32, 0]], value: 0}, check: forward, data: limits, dtype: float32, shape: [1, 17, 32]}
        40: {op: {pads: [[0, 0], [0, 0], [0, 0], [0, 0], [15, 0]], mode: edge}, check: forward, data: limits, dtype: float32, shape: [3, 9, 2, 1, 16]}
        41: {op: {pads: [[0, 0], [0, 0], [4, 4], [0, 0]], mode: symmetric}, check: forward, data: limits, dtype: float32, shape: [2, 9, 9, 9]}
        42: {op: {pads: [[0, 0], [0, 0], [1, 0], [1, 0]], mode: wrap}, check: forward, data: plain, dtype: float32, shape: [3, 15, 1, 33]}
        43: {op: {pads: [[0, 0], [0, 2], [0, 0], [2, 0], [0, 0]], value: 0}, check: forward, data: limits, dtype: float32, shape: [4, 1, 3, 9, 7]}
        44: {op: {pads: [[0, 0], [0, 0], [1, 0], [1, 0]], mode: wrap}, check: forward, data: plain, dtype: float32, shape: [5, 15, 1, 9]}
        45: {op: {pads: [[0, 0], [0, 8]], value: 0}, check: forward, data: plain, dtype: float32, shape: [1, 15]}
        46: {op: {pads: [[4, 2], [2, 1]], mode: edge}, check: forward, data: plain, dtype: float32, shape: [7, 63]}
        47: {op: {pads: [], mode: edge}, check: forward, data: limits, dtype: float32, shape: []}
        48: {op: {pads: [[1, 7]], value: 5}, check: forward, data: plain, dtype: float32, shape: [33]}
        49: {op: {pads: [[0, 0], [0, 0], [8, 0], [0, 0]], mode: edge}, check: forward, data: plain, dtype: float32, shape: [5, 1, 9, 31]}
        50: {op: {pads: [[0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], mode: edge}, check: forward, data: plain, dtype: float32, shape: [3, 1, 2, 7, 9]}
        51: {op: {pads: [[1, 0], [0, 0], [0, 0], [1, 0], [0, 0], [0, 0]], mode: edge}, check: forward, data: limits, dtype: float32, shape: [2, 1, 2, 2, 7, 33]}
        52: {op: {pads: [[0, 0], [0, 0], [1, 0], [1, 0]], mode: reflect}, check: forward, data: plain, dtype: float32, shape: [2, 17, 1, 33]}
        53: {op: {pads: [[0, 0], [0, 0], [27, 0]], value: 5}, check: forward, data: plain, dtype: float32, shape: [4, 15, 7]}
        54: {op: {pads: [[0, 0], [0, 0], [1, 0], [1, 0]], mode: wrap}, check: forward, data: plain, dtype: float32, shape: [2, 15, 2, 15]}
        55: {op: {pads: [[0, 0], [0, 8]], value: 0}, check: forward, data: plain, dtype: float32, shape: [7, 33]}
        56: {op: {pads: [[0, 0], [0, 0], [0, 7]], value: 5}, check: forward, data: plain, dtype: float32, shape: [5, 17, 1]}
        57: {op: {pads: [[0, 0], [0, 0], [1, 0], [1, 0]], mode: wrap}, check: forward, data: plain, dtype: float32, shape: [2, 17, 2, 2]}
        58: {op: {pads: [[0, 0], [0, 0], [1, 0], [3, 4]], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [3, 2, 7, 16]}
        59: {op: {pads: [[0, 0], [0, 0], [1, 2], [0, 0]], mode: reflect}, check: forward, data: plain, dtype: float32, shape: [5, 9, 15, 1]}
        60: {op: {pads: [[0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], mode: edge}, check: forward, data: plain, dtype: float32, shape: [3, 7, 2, 1, 127]}
        61: {op: {pads: [[0, 0], [0, 0], [1, 0], [3, 4]], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [3, 2, 9, 5]}
        62: {op: {pads: [[1, 0], [0, 0], [0, 0], [1, 0], [0, 0], [0, 0]], mode: edge}, check: forward, data: plain, dtype: float32, shape: [2, 7, 2, 2, 9, 2]}
        63: {op: {pads: [[1, 0], [0, 0], [0, 0], [1, 0], [0, 0], [0, 0]], mode: edge}, check: forward, data: plain, dtype: float32, shape: [2, 3, 2, 2, 4, 7]}
        64: {op: {pads: [[0, 0], [0, 0], [0, 0], [2, 1]], value: 0}, check: forward, data: plain, dtype: float32, shape: [2, 7, 4, 3]}
        65: {op: {pads: [[0, 0]], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [7]}
        66: {op: {pads: [[0, 0], [0, 0], [27, 0]], value: 5}, check: forward, data: plain, dtype: float32, shape: [4, 3, 31]}
        67: {op: {pads: [[1, 0], [0, 0], [0, 0], [1, 0], [0, 0], [0, 0]], mode: edge}, check: forward, data: plain, dtype: float32, shape: [2, 9, 2, 2, 4, 2]}
        68: {op: {pads: [[0, 0], [0, 0], [0, 0], [2, 1]], value: 0}, check: forward, data: plain, dtype: float32, shape: [2, 17, 4, 7]}
        69: {op: {pads: [[1, 0], [0, 0], [0, 0], [1, 0], [0, 0], [0, 0]], mode: edge}, check: forward, data: plain, dtype: float32, shape: [2, 3, 2, 2, 4, 31]}

# Written by `python -m tools.crossing`, which only ever appends. A released case must stay as it is.
format: 1
id: crossed/odd_pad/combined
says: Each pair of edge values of `odd_pad` meets in some case.
sweeps:
  - name: free-1
    quick: false
    odd_pad: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    sizes: $sizes
    for:
      case:
        1: {op: {pads: [[0, 0], [2, 0], [2, 1]], mode: symmetric}, check: free, data: negative, dtype: int8, shape: [1, 1, null], sizes: [3, 4, 6]}
        2: {op: {pads: [[0, 0], [2, 2], [0, 1]]}, check: inferred, data: negative, dtype: int8, shape: [2, 2, null], sizes: [2]}
        3: {op: {pads: [[1, 0], [1, 2], [2, 0], [0, 2]], mode: symmetric}, check: inferred, data: negative, dtype: float64, shape: [1, null, 1, 9], sizes: [7]}
        4: {op: {pads: [[0, 0], [0, 3], [0, 0], [1, 1]]}, check: free, data: plain, dtype: float64, shape: [null, 17, 9, 1], sizes: [1, 2, 4]}
        5: {op: {pads: [[1, 0], [2, 2], [2, 0], [0, 2]], mode: symmetric}, check: inferred, data: negative, dtype: int16, shape: [null, 1, 7, 5], sizes: [3]}
        6: {op: {pads: [[0, 0]], mode: symmetric}, check: free, data: plain, dtype: int16, shape: [null], sizes: [15, 16, 18]}
        7: {op: {pads: [[0, 0], [3, 0]], mode: symmetric}, check: free, data: plain, dtype: int8, shape: [2, null], sizes: [63, 64, 66]}
        8: {op: {pads: [[0, 0], [3, 0]], mode: symmetric}, check: inferred, data: plain, dtype: float32, shape: [9, null], sizes: [1]}
        9: {op: {pads: [[0, 0], [0, 0], [0, 0], [3, 1]]}, check: inferred, data: plain, dtype: int8, shape: [null, 2, 2, 65], sizes: [2]}
        10: {op: {pads: [[0, 1]], mode: symmetric}, check: inferred, data: plain, dtype: float64, shape: [null], sizes: [31]}
        11: {op: {pads: [[0, 0], [0, 3], [0, 0], [0, 2]], mode: symmetric}, check: free, data: plain, dtype: float32, shape: [1, null, 7, 2], sizes: [31, 32, 34]}
        12: {op: {pads: [[0, 0], [0, 3], [0, 0], [0, 2]], mode: symmetric}, check: inferred, data: plain, dtype: int32, shape: [1, null, 9, 15], sizes: [9]}
        13: {op: {pads: [[0, 1]], mode: symmetric}, check: inferred, data: plain, dtype: float64, shape: [null], sizes: [16]}
        14: {op: {pads: [[0, 0], [0, 3], [0, 0], [0, 2]], mode: symmetric}, check: free, data: plain, dtype: float32, shape: [1, null, 5, 9], sizes: [1, 2, 4]}
        15: {op: {pads: [[0, 1]], mode: symmetric}, check: free, data: plain, dtype: float32, shape: [null], sizes: [33, 34, 36]}
  - name: laid-out-1
    quick: false
    odd_pad: $op
    check: $check
    data: $data
    dtype: $dtype
    layout: $layout
    shape: $shape
    for:
      case:
        1: {op: {pads: [[1, 0], [1, 2], [2, 2], [0, 2]], mode: symmetric}, check: forward, data: negative, dtype: int16, layout: strided, shape: [1, 2, 1, 31]}
        2: {op: {pads: [[0, 0], [2, 0], [2, 1]]}, check: forward, data: plain, dtype: int8, layout: strided, shape: [5, 9, 9]}
        3: {op: {pads: [[0, 1]], mode: symmetric}, check: forward, data: plain, dtype: float64, layout: reversed, shape: [7]}
        4: {op: {pads: [[0, 0], [0, 3], [0, 0], [0, 2]], mode: symmetric}, check: forward, data: plain, dtype: float32, layout: permuted, shape: [2, 9, 2, 1]}
        5: {op: {pads: [[0, 0], [0, 0], [0, 0], [3, 2]], mode: symmetric}, check: forward, data: plain, dtype: int8, layout: reversed, shape: [3, 1, 7, 2]}
        6: {op: {pads: [[0, 0], [0, 0]], mode: symmetric}, check: forward, data: plain, dtype: float32, layout: reversed, shape: [3, 16]}
        7: {op: {pads: [[0, 0], [0, 3], [0, 0], [0, 2]], mode: symmetric}, check: forward, data: plain, dtype: int8, layout: permuted, shape: [1, 31, 5, 1]}
        8: {op: {pads: [[0, 1]], mode: symmetric}, check: forward, data: plain, dtype: int32, layout: reversed, shape: [33]}
  - name: plain-1
    quick: false
    odd_pad: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    for:
      case:
        1: {op: {pads: [[0, 1], [1, 2], [18, 0], [2, 2]], mode: symmetric}, check: shape, data: plain, dtype: float64, shape: [3, 2, 7, null]}
        2: {op: {pads: [[0, 0], [0, 3], [0, 0], [0, 2]]}, check: shape, data: plain, dtype: int32, shape: [1, 15, 1, 17]}
        3: {op: {pads: [[0, 1]], mode: symmetric}, check: shape, data: plain, dtype: int8, shape: [1]}
        4: {op: {pads: [[0, 0], [0, 3], [0, 0], [0, 2]], mode: symmetric}, check: shape, data: plain, dtype: int8, shape: [2, 9, 2, 7]}
        5: {op: {pads: [[0, 0], [0, 0]], mode: symmetric}, check: shape, data: plain, dtype: float32, shape: [null, 2]}
        6: {op: {pads: [[0, 0], [2, 1]], mode: symmetric}, check: shape, data: plain, dtype: float64, shape: [9, 65]}
        7: {op: {pads: [[0, 1]], mode: symmetric}, check: shape, data: plain, dtype: float32, shape: [31]}
        8: {op: {pads: [[0, 0], [2, 2], [1, 0], [0, 2]]}, check: shape, data: plain, dtype: float32, shape: [1, 1, null, 64]}
        9: {op: {pads: [[0, 0], [1, 2], [1, 2]], mode: symmetric}, check: shape, data: plain, dtype: float32, shape: [5, null, 1]}
        10: {op: {pads: [[0, 0], [2, 0], [1, 2], [3, 3]], mode: symmetric}, check: forward, data: negative, dtype: float32, shape: [4, 1, 1, 129]}
        11: {op: {pads: [[4, 4], [1, 2], [2, 0], [0, 2]]}, check: forward, data: negative, dtype: float32, shape: [2, 2, 7, 7]}
        12: {op: {pads: [[1, 1], [1, 2], [2, 0], [0, 2]], mode: symmetric}, check: forward, data: negative, dtype: float32, shape: [1, 2, 9, 32]}
        13: {op: {pads: [[1, 0], [6, 2], [2, 2], [0, 2]], mode: symmetric}, check: forward, data: negative, dtype: float32, shape: [3, 7, 2, 17]}
        14: {op: {pads: [[0, 0], [7, 0], [0, 0], [0, 1]], mode: symmetric}, check: forward, data: negative, dtype: float32, shape: [1, 7, 7, 63]}
        15: {op: {pads: [[0, 2], [1, 3], [1, 1]]}, check: forward, data: negative, dtype: float32, shape: [3, 2, 1]}
        16: {op: {pads: [[0, 0], [2, 2], [1, 0], [0, 2]]}, check: forward, data: plain, dtype: float32, shape: [2, 31, 9, 1]}
        17: {op: {pads: [[0, 0], [0, 3], [0, 0], [31, 34]]}, check: forward, data: negative, dtype: float32, shape: [5, 9, 1, 32]}
        18: {op: {pads: [[30, 1]]}, check: forward, data: negative, dtype: float32, shape: [31]}
        19: {op: {pads: [[0, 0], [1, 1], [0, 0], [2, 0]], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [1, 9, 2, 17]}
        20: {op: {pads: [[0, 0], [0, 3], [0, 0], [32, 2]]}, check: forward, data: plain, dtype: float32, shape: [1, 31, 1, 33]}
        21: {op: {pads: [[0, 0], [2, 2], [0, 0]]}, check: forward, data: plain, dtype: float32, shape: [2, 1, 9]}
        22: {op: {pads: [[0, 0], [0, 0], [0, 0], [3, 2]], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [2, 1, 2, 16]}
        23: {op: {pads: [[1, 0], [0, 0]]}, check: forward, data: negative, dtype: float32, shape: [7, 1]}
        24: {op: {pads: [[0, 0], [32, 32]]}, check: forward, data: plain, dtype: float32, shape: [9, 31]}
        25: {op: {pads: [[0, 1]], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [33]}
        26: {op: {pads: [[0, 0], [0, 0], [0, 0], [2, 2]], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [2, 1, 1, 31]}
        27: {op: {pads: [[1, 0], [1, 2], [2, 0], [0, 2]], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [3, 1, 9, 9]}
        28: {op: {pads: [[0, 0], [3, 0]], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [2, 33]}
        29: {op: {pads: [[1, 2], [2, 0], [0, 2]], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [1, 7, 33]}
        30: {op: {pads: [[0, 0], [0, 0], [0, 0], [1, 0]], mode: symmetric}, check: forward, data: negative, dtype: float32, shape: [9, 2, 1, 2]}
        31: {op: {pads: [[0, 0], [0, 0], [0, 0], [3, 3]]}, check: forward, data: plain, dtype: float32, shape: [3, 2, 2, 31]}
        32: {op: {pads: [[0, 0], [0, 3], [0, 0], [0, 2]], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [1, 9, 5, 65]}
        33: {op: {pads: [[0, 0], [0, 0], [2, 0]]}, check: forward, data: plain, dtype: float32, shape: [2, 9, 33]}
        34: {op: {pads: [[0, 0], [2, 0], [2, 1]], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [1, 1, 15]}
        35: {op: {pads: [[0, 0], [0, 3], [0, 0], [0, 2]], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [3, 7, 2, 7]}
        36: {op: {pads: [[0, 0], [9, 9], [0, 0], [0, 2]], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [2, 9, 9, 2]}
        37: {op: {pads: [[3, 1], [1, 1]], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [15, 32]}
        38: {op: {pads: [[0, 0], [2, 0], [1, 2], [1, 3]], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [1, 1, 7, 2]}
        39: {op: {pads: [[0, 0], [0, 0], [0, 0], [2, 2]], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [3, 1, 7, 7]}
        40: {op: {pads: [[0, 0], [0, 0]], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [2, 2]}
        41: {op: {pads: [[0, 1]], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [16]}
        42: {op: {pads: [[0, 0], [0, 0], [0, 0], [3, 1]]}, check: forward, data: plain, dtype: float32, shape: [2, 2, 2, 65]}
        43: {op: {pads: [[0, 0], [3, 0]], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [9, 7]}
        44: {op: {pads: [[0, 0], [0, 3], [0, 0], [0, 2]], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [1, 31, 5, 16]}
        45: {op: {pads: [[0, 0], [0, 3], [0, 0], [0, 2]], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [1, 9, 7, 1]}
        46: {op: {pads: [[0, 0], [0, 3], [0, 0], [0, 2]], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [1, 9, 5, 31]}
        47: {op: {pads: [[0, 1]], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [15]}
        48: {op: {pads: [[0, 0], [0, 3], [0, 2]], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [1, 5, 63]}
        49: {op: {pads: [[3, 0]], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [9]}
        50: {op: {pads: [[0, 0], [0, 3], [0, 0], [0, 2]], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [1, 31, 5, 2]}
        51: {op: {pads: [[0, 0], [0, 2]]}, check: forward, data: plain, dtype: float32, shape: [15, 9]}
        52: {op: {pads: [[0, 0], [0, 3], [0, 0], [0, 2]], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [1, 2, 5, 1]}
        53: {op: {pads: [[0, 0], [0, 0], [0, 0], [3, 1]]}, check: forward, data: plain, dtype: float32, shape: [2, 2, 2, 9]}
        54: {op: {pads: [[0, 0], [0, 0], [1, 3]], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [2, 1, 64]}
        55: {op: {pads: [[0, 0], [0, 3], [0, 0], [0, 2]], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [1, 9, 5, 7]}

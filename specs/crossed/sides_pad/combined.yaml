# Written by `python -m tools.crossing`, which only ever appends. A released case must stay as it is.
format: 1
id: crossed/sides_pad/combined
says: Each pair of edge values of `sides_pad` meets in some case.
sweeps:
  - name: free-1
    quick: false
    sides_pad: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    sizes: $sizes
    for:
      case:
        1: {op: {pads: [[1, 2], [0, 17]], values: [[12, 0], [0, 12]]}, check: free, data: negative, dtype: int8, shape: [2, null], sizes: [127, 128, 130]}
        2: {op: {pads: [[1, 3], [0, 6]], values: [[12, 0], [0, 12]]}, check: inferred, data: negative, dtype: int8, shape: [null, 7], sizes: [1]}
        3: {op: {pads: [[2, 0]], values: [[0, 0]]}, check: inferred, data: negative, dtype: float64, shape: [null], sizes: [32]}
        4: {op: {pads: [[2, 0]], values: [[6, 0]]}, check: free, data: plain, dtype: float64, shape: [null], sizes: [1, 2, 4]}
        5: {op: {pads: [[2, 2]], values: [[6, 0]]}, check: inferred, data: plain, dtype: uint32, shape: [null], sizes: [9]}
        6: {op: {pads: [[3, 3], [3, 0]], values: [[12, 0], [0, 12]]}, check: free, data: plain, dtype: uint32, shape: [7, null], sizes: [7, 8, 10]}
        7: {op: {pads: [[0, 0], [0, 0], [1, 1]], values: [[0, 6], [12, 12], [6, 12]]}, check: inferred, data: plain, dtype: int8, shape: [3, 15, null], sizes: [1]}
        8: {op: {pads: [[1, 1], [0, 2], [2, 3], [0, 3]], values: [[0, 12], [0, 0], [12, 6], [12, 6]]}, check: inferred, data: plain, dtype: float32, shape: [null, 1, 17, 2], sizes: [1]}
        9: {op: {pads: [[1, 1], [0, 2], [2, 3], [0, 3]], values: [[0, 12], [0, 0], [12, 6], [12, 6]]}, check: free, data: plain, dtype: float64, shape: [null, 33, 1, 1], sizes: [1, 2, 4]}
        10: {op: {pads: [[0, 2]], values: [[12, 0]]}, check: inferred, data: plain, dtype: float64, shape: [null], sizes: [31]}
        11: {op: {pads: [[1, 1], [0, 2], [2, 3], [0, 3]], values: [[0, 12], [0, 0], [12, 6], [12, 6]]}, check: free, data: plain, dtype: float32, shape: [1, null, 3, 1], sizes: [31, 32, 34]}
        12: {op: {pads: [[2, 2]], values: [[6, 0]]}, check: inferred, data: plain, dtype: float64, shape: [null], sizes: [33]}
        13: {op: {pads: [[1, 1], [0, 2], [2, 3], [0, 3]], values: [[0, 12], [0, 0], [12, 6], [12, 6]]}, check: inferred, data: plain, dtype: int8, shape: [2, null, 2, 1], sizes: [33]}
        14: {op: {pads: [[0, 0], [1, 1], [3, 2], [3, 3]], values: [[6, 6], [0, 0], [12, 12], [12, 12]]}, check: free, data: plain, dtype: uint8, shape: [1, null, 9, 17], sizes: [1, 2, 4]}
        15: {op: {pads: [[0, 0], [0, 1], [0, 0], [0, 0]], values: [[0, 0], [0, 6], [12, 12], [12, 6]]}, check: inferred, data: plain, dtype: float32, shape: [1, 2, 2, null], sizes: [1]}
        16: {op: {pads: [[1, 1], [0, 2], [2, 3], [0, 3]], values: [[0, 12], [0, 0], [12, 6], [12, 6]]}, check: inferred, data: plain, dtype: float64, shape: [null, 31, 3, 1], sizes: [1]}
        17: {op: {pads: [[1, 0], [0, 1], [0, 1]], values: [[12, 6], [6, 12], [0, 0]]}, check: free, data: plain, dtype: float32, shape: [1, 2, null], sizes: [33, 34, 36]}
  - name: laid-out-1
    quick: false
    sides_pad: $op
    check: $check
    data: $data
    dtype: $dtype
    layout: $layout
    shape: $shape
    for:
      case:
        1: {op: {pads: [[1, 0], [0, 3]], values: [[12, 0], [0, 12]]}, check: forward, data: negative, dtype: int16, layout: sliced, shape: [1, 1]}
        2: {op: {pads: [[1, 16]], values: [[6, 0]]}, check: forward, data: plain, dtype: uint8, layout: strided, shape: [17]}
        3: {op: {pads: [[2, 2]], values: [[6, 0]]}, check: forward, data: plain, dtype: float64, layout: strided, shape: [15]}
        4: {op: {pads: [[1, 1], [0, 2], [2, 3], [0, 3]], values: [[0, 12], [0, 0], [12, 6], [12, 6]]}, check: forward, data: plain, dtype: float32, layout: reversed, shape: [1, 33, 2, 2]}
        5: {op: {pads: [[0, 0], [0, 0], [0, 0], [3, 3]], values: [[6, 12], [6, 6], [0, 12], [6, 0]]}, check: forward, data: plain, dtype: uint16, layout: permuted, shape: [4, 1, 9, 16]}
        6: {op: {pads: [[0, 0], [0, 0], [0, 0], [2, 2]], values: [[0, 12], [6, 0], [6, 0], [6, 6]]}, check: forward, data: plain, dtype: float32, layout: strided, shape: [2, 2, 1, 63]}
        7: {op: {pads: [[3, 0], [3, 0]], values: [[12, 0], [0, 12]]}, check: forward, data: plain, dtype: uint16, layout: reversed, shape: [7, 33]}
        8: {op: {pads: [[1, 1], [0, 2], [2, 3], [0, 3]], values: [[0, 12], [0, 0], [12, 6], [12, 6]]}, check: forward, data: plain, dtype: uint16, layout: strided, shape: [1, 31, 3, 1]}
        9: {op: {pads: [[0, 0], [0, 0], [1, 1]], values: [[0, 6], [12, 12], [6, 12]]}, check: forward, data: plain, dtype: float32, layout: fortran, shape: [3, 2, 1]}
  - name: plain-1
    quick: false
    sides_pad: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    for:
      case:
        1: {op: {pads: [[1, 2], [0, 3]], values: [[12, 0], [0, 12]]}, check: shape, data: plain, dtype: float64, shape: [1, 17]}
        2: {op: {pads: [[30, 0]], values: [[6, 0]]}, check: shape, data: plain, dtype: uint32, shape: [31]}
        3: {op: {pads: [[2, 2]], values: [[6, 0]]}, check: shape, data: plain, dtype: int8, shape: [33]}
        4: {op: {pads: [[1, 1], [0, 2], [2, 3], [0, 3]], values: [[0, 12], [0, 0], [12, 6], [12, 6]]}, check: shape, data: plain, dtype: float32, shape: [1, 33, null, 1]}
        5: {op: {pads: [[2, 0], [2, 3]], values: [[12, 6], [0, 0]]}, check: shape, data: plain, dtype: float64, shape: [9, null]}
        6: {op: {pads: [[1, 0], [0, 1], [0, 1]], values: [[12, 6], [6, 12], [0, 0]]}, check: shape, data: plain, dtype: float64, shape: [2, 31, 2]}
        7: {op: {pads: [[1, 1], [0, 2], [2, 3], [0, 3]], values: [[0, 12], [0, 0], [12, 6], [12, 6]]}, check: shape, data: plain, dtype: int8, shape: [5, 31, null, 1]}
        8: {op: {pads: [[0, 0], [0, 0], [1, 3], [0, 3]], values: [[12, 6], [0, 0], [0, 12], [6, 12]]}, check: shape, data: plain, dtype: float32, shape: [2, 1, 2, 15]}
        9: {op: {pads: [[0, 0], [0, 1], [0, 0], [0, 0]], values: [[0, 0], [0, 6], [12, 12], [12, 6]]}, check: shape, data: plain, dtype: float32, shape: [1, 2, null, 32]}
        10: {op: {pads: [[1, 1], [0, 2], [2, 3], [0, 3]], values: [[0, 12], [0, 0], [12, 6], [12, 6]]}, check: forward, data: plain, dtype: int16, shape: [1, 33, 3, 1]}
        11: {op: {pads: [[0, 7], [2, 1], [3, 0]], values: [[0, 0], [6, 12], [6, 0]]}, check: forward, data: negative, dtype: float32, shape: [5, 2, 129]}
        12: {op: {pads: [[3, 0], [1, 2], [0, 2], [1, 1]], values: [[6, 0], [6, 12], [12, 0], [12, 12]]}, check: forward, data: negative, dtype: float32, shape: [4, 1, 15, 9]}
        13: {op: {pads: [[1, 1], [1, 2], [0, 2], [0, 0]], values: [[6, 0], [6, 0], [6, 12], [0, 12]]}, check: forward, data: negative, dtype: float32, shape: [1, 2, 9, 32]}
        14: {op: {pads: [[2, 1], [2, 2], [3, 0], [0, 3]], values: [[0, 12], [0, 0], [12, 6], [12, 6]]}, check: forward, data: negative, dtype: float32, shape: [2, 7, 31, 1]}
        15: {op: {pads: [[0, 0], [0, 1], [0, 0], [0, 0]], values: [[0, 0], [0, 6], [12, 12], [12, 6]]}, check: forward, data: negative, dtype: float32, shape: [1, 33, 2, 1]}
        16: {op: {pads: [[2, 1], [0, 2], [3, 0]], values: [[0, 0], [6, 12], [6, 0]]}, check: forward, data: negative, dtype: float32, shape: [5, 1, 64]}
        17: {op: {pads: [[1, 1], [2, 0], [2, 3], [0, 3]], values: [[0, 12], [0, 0], [12, 6], [12, 6]]}, check: forward, data: negative, dtype: float32, shape: [1, 17, 1, 15]}
        18: {op: {pads: [[0, 1]], values: [[6, 6]]}, check: forward, data: negative, dtype: float32, shape: [63]}
        19: {op: {pads: [[1, 1], [0, 2], [2, 3], [0, 3]], values: [[0, 12], [0, 0], [12, 6], [12, 6]]}, check: forward, data: plain, dtype: float32, shape: [1, 33, 3, 9]}
        20: {op: {pads: [[0, 0], [19, 2], [3, 0]], values: [[0, 6], [0, 0], [6, 0]]}, check: forward, data: plain, dtype: float32, shape: [2, 17, 17]}
        21: {op: {pads: [[1, 1], [0, 2], [2, 3], [0, 3]], values: [[0, 12], [0, 0], [12, 6], [12, 6]]}, check: forward, data: plain, dtype: float32, shape: [1, 31, 1, 9]}
        22: {op: {pads: [[0, 0], [0, 0], [1, 3], [0, 3]], values: [[12, 6], [0, 0], [0, 12], [6, 12]]}, check: forward, data: plain, dtype: float32, shape: [2, 1, 2, 32]}
        23: {op: {pads: [[0, 0], [62, 63]], values: [[12, 12], [6, 6]]}, check: forward, data: negative, dtype: float32, shape: [15, 63]}
        24: {op: {pads: [[0, 0], [0, 0], [0, 0], [3, 3]], values: [[6, 12], [6, 6], [0, 12], [6, 0]]}, check: forward, data: plain, dtype: float32, shape: [1, 1, 1, 33]}
        25: {op: {pads: [[2, 0], [2, 3]], values: [[12, 6], [0, 0]]}, check: forward, data: plain, dtype: float32, shape: [9, 1]}
        26: {op: {pads: [[1, 0]], values: [[12, 0]]}, check: forward, data: plain, dtype: float32, shape: [33]}
        27: {op: {pads: [[0, 0], [0, 0], [3, 0], [3, 3]], values: [[12, 6], [0, 0], [0, 12], [6, 12]]}, check: forward, data: plain, dtype: float32, shape: [2, 1, 1, 63]}
        28: {op: {pads: [[0, 0], [0, 0], [1, 1], [3, 1]], values: [[6, 6], [0, 6], [12, 6], [0, 12]]}, check: forward, data: negative, dtype: float32, shape: [3, 9, 7, 2]}
        29: {op: {pads: [[0, 0], [0, 1], [0, 0], [0, 0]], values: [[0, 0], [0, 6], [12, 12], [12, 6]]}, check: forward, data: plain, dtype: float32, shape: [1, 2, 31, 7]}
        30: {op: {pads: [[3, 0], [3, 0]], values: [[12, 0], [0, 12]]}, check: forward, data: plain, dtype: float32, shape: [7, 65]}
        31: {op: {pads: [[0, 0], [0, 1], [0, 0], [0, 0]], values: [[0, 0], [0, 6], [12, 12], [12, 6]]}, check: forward, data: plain, dtype: float32, shape: [5, 2, 2, 31]}
        32: {op: {pads: [[0, 0], [0, 0], [0, 0], [2, 2]], values: [[0, 12], [6, 0], [6, 0], [6, 6]]}, check: forward, data: plain, dtype: float32, shape: [2, 2, 1, 33]}
        33: {op: {pads: [[0, 0], [0, 0], [1, 1]], values: [[0, 6], [12, 12], [6, 12]]}, check: forward, data: plain, dtype: float32, shape: [2, 2, 7]}
        34: {op: {pads: [[1, 1], [0, 2], [2, 3], [0, 3]], values: [[0, 12], [0, 0], [12, 6], [12, 6]]}, check: forward, data: plain, dtype: float32, shape: [1, 31, 2, 7]}
        35: {op: {pads: [[1, 1], [0, 2], [2, 3], [0, 3]], values: [[0, 12], [0, 0], [12, 6], [12, 6]]}, check: forward, data: plain, dtype: float32, shape: [1, 31, 9, 2]}
        36: {op: {pads: [[2, 3], [1, 3]], values: [[6, 0], [0, 0]]}, check: forward, data: plain, dtype: float32, shape: [7, 32]}
        37: {op: {pads: [[0, 0], [0, 0], [1, 1], [3, 1]], values: [[6, 6], [0, 6], [12, 6], [0, 12]]}, check: forward, data: plain, dtype: float32, shape: [3, 1, 9, 2]}
        38: {op: {pads: [[3, 0], [3, 0]], values: [[12, 0], [0, 12]]}, check: forward, data: plain, dtype: float32, shape: [2, 9]}
        39: {op: {pads: [[2, 2]], values: [[12, 12]]}, check: forward, data: plain, dtype: float32, shape: [16]}
        40: {op: {pads: [[2, 0], [2, 3]], values: [[12, 6], [0, 0]]}, check: forward, data: plain, dtype: float32, shape: [9, 7]}
        41: {op: {pads: [[1, 0], [0, 1], [0, 1]], values: [[12, 6], [6, 12], [0, 0]]}, check: forward, data: plain, dtype: float32, shape: [1, 7, 31]}
        42: {op: {pads: [[0, 0], [0, 0], [0, 0], [3, 3]], values: [[0, 12], [12, 0], [12, 12], [0, 0]]}, check: forward, data: plain, dtype: float32, shape: [3, 15, 1, 1]}
        43: {op: {pads: [[0, 0], [1, 0], [1, 0], [2, 2]], values: [[0, 12], [0, 6], [6, 6], [12, 6]]}, check: forward, data: plain, dtype: float32, shape: [3, 1, 5, 7]}
        44: {op: {pads: [[2, 0], [2, 3]], values: [[12, 6], [0, 0]]}, check: forward, data: plain, dtype: float32, shape: [9, 31]}
        45: {op: {pads: [[2, 0]], values: [[0, 0]]}, check: forward, data: plain, dtype: float32, shape: [7]}
        46: {op: {pads: [[2, 0]], values: [[0, 0]]}, check: forward, data: plain, dtype: float32, shape: [9]}
        47: {op: {pads: [[2, 0], [2, 3]], values: [[12, 6], [0, 0]]}, check: forward, data: plain, dtype: float32, shape: [9, 65]}
        48: {op: {pads: [[0, 0], [3, 3]], values: [[12, 0], [0, 6]]}, check: forward, data: plain, dtype: float32, shape: [2, 2]}
        49: {op: {pads: [[0, 0], [0, 0], [0, 0], [2, 2]], values: [[0, 12], [6, 0], [6, 0], [6, 6]]}, check: forward, data: plain, dtype: float32, shape: [2, 9, 1, 32]}
        50: {op: {pads: [[0, 0], [0, 0], [0, 0], [3, 3]], values: [[6, 12], [6, 6], [0, 12], [6, 0]]}, check: forward, data: plain, dtype: float32, shape: [2, 1, 1, 1]}
        51: {op: {pads: [[0, 0], [0, 0], [0, 0], [2, 2]], values: [[0, 12], [6, 0], [6, 0], [6, 6]]}, check: forward, data: plain, dtype: float32, shape: [2, 2, 1, 9]}
        52: {op: {pads: [[1, 1], [0, 2], [2, 3], [0, 3]], values: [[0, 12], [0, 0], [12, 6], [12, 6]]}, check: forward, data: plain, dtype: float32, shape: [1, 33, 9, 1]}

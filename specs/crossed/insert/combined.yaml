# Written by `python -m tools.crossing`, which only ever appends. A released case must stay as it is.
format: 1
id: crossed/insert/combined
says: Each pair of edge values of `insert` meets in some case.
sweeps:
  - name: free-1
    quick: false
    insert: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    sizes: $sizes
    for:
      case:
        1: {op: {axis: 2, count: 1, side: before, offset: 1, sample_rank: 0}, check: inferred, data: limits, dtype: complex128, shape: [null, 1, 3, 7, 1], sizes: [1]}
        2: {op: {axis: 2, count: 0, side: before, offset: 2, value: 5, sample_rank: 0}, check: free, data: limits, dtype: int8, shape: [1, 1, 3, 2, null], sizes: [15, 16, 18]}
        3: {op: {axis: 2, count: 1, side: before, offset: 1, sample_rank: -1}, check: free, data: limits, dtype: float16, shape: [null, 2, 3, 33], sizes: [1, 2, 4]}
        4: {op: {axis: 0, count: 4, side: after, offset: 2}, check: inferred, data: plain, dtype: uint8, shape: [null], sizes: [9]}
        5: {op: {axis: 1, count: 0, side: before, value: 5, sample_rank: 5}, check: inferred, data: plain, dtype: bfloat16, shape: [2, 7, 3, 1, null, 15], sizes: [1]}
        6: {op: {axis: 0, count: 2, side: before, offset: 1, value: 0}, check: inferred, data: limits, dtype: float64, shape: [null], sizes: [31]}
        7: {op: {axis: 1, count: 2, side: before, offset: 1, value: 0, sample_rank: 5}, check: free, data: plain, dtype: float64, shape: [1, 31, 1, 15, null], sizes: [1, 2, 4]}
        8: {op: {axis: 2, count: 0, side: before, offset: 1, value: 5, sample_rank: 1}, check: free, data: plain, dtype: complex64, shape: [9, 9, 3, 1, 1, null], sizes: [1, 2, 4]}
        9: {op: {axis: 2, count: 0, side: before, offset: 1, value: 5, sample_rank: -2}, check: inferred, data: limits, dtype: int64, shape: [8, 2, 3, 1, null, 1], sizes: [2]}
        10: {op: {axis: 0, count: 2, side: before, offset: 1, value: 0}, check: free, data: plain, dtype: int32, shape: [null], sizes: [15, 16, 18]}
        11: {op: {axis: 1, count: 0, side: before, offset: 2, value: pad, sample_rank: 5}, check: inferred, data: limits, dtype: string, shape: [null, 9, 2], sizes: [1]}
        12: {op: {axis: 0, count: 0, side: before, value: true, sample_rank: 1}, check: inferred, data: plain, dtype: bool, shape: [null], sizes: [16]}
        13: {op: {axis: 2, count: 2, side: before, offset: 1, sample_rank: 5}, check: free, data: plain, dtype: bool, shape: [1, 2, 1, 1, null], sizes: [127, 128, 130]}
        14: {op: {axis: 0, count: 2, side: before, offset: 1, value: ""}, check: free, data: plain, dtype: string, shape: [null], sizes: [31, 32, 34]}
        15: {op: {axis: 0, count: 2, side: before, offset: 1, value: 5}, check: inferred, data: plain, dtype: float32, shape: [null], sizes: [33]}
        16: {op: {axis: 2, count: 2, side: before, offset: 1, value: pad, sample_rank: -1}, check: inferred, data: plain, dtype: string, shape: [null, 9, 1, 17], sizes: [1]}
        17: {op: {axis: 0, count: 2, side: after, value: 5, sample_rank: 1}, check: inferred, data: plain, dtype: float16, shape: [7, null], sizes: [1]}
  - name: laid-out-1
    quick: false
    insert: $op
    check: $check
    data: $data
    dtype: $dtype
    layout: $layout
    shape: $shape
    for:
      case:
        1: {op: {axis: 0, count: 0, side: after, value: true, sample_rank: 0}, check: forward, data: limits, dtype: bool, layout: strided, shape: [3, 1, 7, 9]}
        2: {op: {axis: 2, count: 1, side: before, offset: 1, sample_rank: 0}, check: forward, data: plain, dtype: float16, layout: reversed, shape: [1, 2, 3, 1, 16]}
        3: {op: {axis: 0, count: 2, side: before, offset: 4, value: 0}, check: forward, data: plain, dtype: int16, layout: sliced, shape: [65]}
        4: {op: {axis: 2, count: 2, side: before, offset: 1, value: 5, sample_rank: -1}, check: forward, data: plain, dtype: uint8, layout: reversed, shape: [5, 17, 3, 1, 2, 1]}
        5: {op: {axis: 0, count: 4, side: after, offset: 2}, check: gradient, data: plain, dtype: complex128, layout: reversed, shape: [127]}
        6: {op: {axis: 2, count: 2, side: before, offset: 1, value: "", sample_rank: 0}, check: forward, data: plain, dtype: string, layout: strided, shape: [2, 2, 3, 1, 1, 7]}
        7: {op: {axis: 0, count: 0, side: before, value: 5, sample_rank: 1}, check: forward, data: plain, dtype: float64, layout: fortran, shape: [2]}
        8: {op: {axis: 2, count: 2, side: before, offset: 1, value: 5, sample_rank: 0}, check: gradient, data: plain, dtype: float32, layout: reversed, shape: [1, 15, 3, 1, 1, 15]}
        9: {op: {axis: 0, count: 2, side: after, value: true, sample_rank: 1}, check: forward, data: plain, dtype: bool, layout: sliced, shape: [33, 7]}
  - name: plain-1
    quick: false
    insert: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    for:
      case:
        1: {op: {axis: 0, count: 1, side: before, offset: 2, value: 0}, check: shape, data: plain, dtype: complex64, shape: [9]}
        2: {op: {axis: 2, count: 0, side: before, offset: 1, value: 5, sample_rank: 0}, check: shape, data: plain, dtype: float64, shape: [1, null, 3, 1, 9, 15]}
        3: {op: {axis: 0, count: 1, side: before, sample_rank: 1}, check: shape, data: plain, dtype: string, shape: [3, 1, 7, 1]}
        4: {op: {axis: 0, count: 0, side: before, value: 5, sample_rank: 1}, check: shape, data: plain, dtype: float16, shape: [null]}
        5: {op: {axis: 2, count: 2, side: before, offset: 1, sample_rank: 0}, check: shape, data: plain, dtype: int16, shape: [1, 2, null, 7, 63]}
        6: {op: {axis: 0, count: 0, side: before, value: 5, sample_rank: 1}, check: shape, data: plain, dtype: int8, shape: [null]}
        7: {op: {axis: 0, count: 1, side: before, sample_rank: 1}, check: second-gradient, data: plain, dtype: bfloat16, shape: [127]}
        8: {op: {axis: 0, count: 0, side: before, offset: 2, value: 5, sample_rank: -1}, check: second-gradient, data: plain, dtype: complex64, shape: [1, 9, 15]}
        9: {op: {axis: 0, count: 1, side: before, value: 0, sample_rank: 1}, check: fill-gradient, data: plain, dtype: bfloat16, shape: [1]}
        10: {op: {axis: 2, count: 2, side: before, offset: 1, value: 0, sample_rank: 5}, check: second-gradient, data: plain, dtype: float64, shape: [8, 17, 1, 1]}
        11: {op: {axis: 2, count: 0, side: before, offset: 2, value: 5, sample_rank: -2}, check: fill-gradient, data: plain, dtype: float64, shape: [1, 1, 31, 32]}
        12: {op: {axis: 2, count: 2, side: before, offset: 1, value: 5, sample_rank: 5}, check: fill-gradient, data: plain, dtype: complex128, shape: [5, 7, 3, 1, 1, 1]}
        13: {op: {axis: 2, count: 2, side: before, offset: 1, value: true, sample_rank: -2}, check: shape, data: plain, dtype: bool, shape: [1, 9, 3, 1, 1, 33]}
        14: {op: {axis: 0, count: 2, side: before, offset: 1, value: 0}, check: forward, data: plain, dtype: int8, shape: [31]}
        15: {op: {axis: 0, count: 2, side: after, value: 5, sample_rank: 0}, check: fill-gradient, data: plain, dtype: float32, shape: [9, 17]}
        16: {op: {axis: 0, count: 2, side: before, offset: 1, value: ""}, check: forward, data: plain, dtype: string, shape: [65]}
        17: {op: {axis: 0, count: 2, side: before, offset: 1, value: 0}, check: gradient, data: plain, dtype: complex128, shape: [16]}
        18: {op: {axis: 0, count: 2, side: before, offset: 1, value: 0}, check: second-gradient, data: plain, dtype: float32, shape: [9]}
        19: {op: {axis: 1, count: 5, side: after, offset: 2, value: 0, sample_rank: 2}, check: fill-gradient, data: plain, dtype: float32, shape: [1, 2, 15]}
        20: {op: {axis: 2, count: 2, side: before, offset: 1, value: true, sample_rank: 5}, check: forward, data: plain, dtype: bool, shape: [1, 31, 3, 1, 1, 1]}
        21: {op: {axis: 0, count: 2, side: after, value: 5, sample_rank: 1}, check: forward, data: plain, dtype: uint8, shape: [33, 1]}
        22: {op: {axis: 2, count: 2, side: before, offset: 1, value: 5, sample_rank: 5}, check: fill-gradient, data: plain, dtype: float32, shape: [1, 9, 3, 1, 1, 1]}
        23: {op: {axis: 2, count: 2, side: before, offset: 1, value: 5, sample_rank: 5}, check: forward, data: plain, dtype: uint8, shape: [1, 7, 3, 1, 1, 1]}
        24: {op: {axis: 0, count: 2, side: after, value: 5, sample_rank: 1}, check: forward, data: plain, dtype: int8, shape: [7, 33]}
        25: {op: {axis: 2, count: 2, side: before, offset: 1, value: pad, sample_rank: 5}, check: forward, data: plain, dtype: string, shape: [1, 7, 3, 1, 1]}
        26: {op: {axis: 2, count: 2, side: before, offset: 1, value: 5, sample_rank: 5}, check: forward, data: plain, dtype: int16, shape: [1, 15, 3, 1, 9, 1]}
        27: {op: {axis: 0, count: 2, side: after, value: 5, sample_rank: -1}, check: gradient, data: plain, dtype: float32, shape: [7, 129]}
        28: {op: {axis: 0, count: 1, side: after, offset: 2, value: 0, sample_rank: 0}, check: second-gradient, data: plain, dtype: float32, shape: [15, 32]}
        29: {op: {axis: 2, count: 2, side: before, offset: 1, value: 5, sample_rank: 5}, check: fill-gradient, data: plain, dtype: float32, shape: [1, 2, 3, 1, 1, 31]}
        30: {op: {axis: 0, count: 0, side: before, value: 5, sample_rank: 1}, check: fill-gradient, data: plain, dtype: float32, shape: [33]}
        31: {op: {axis: 0, count: 2, side: after, value: 5, sample_rank: 1}, check: gradient, data: plain, dtype: float32, shape: [33, 1]}
        32: {op: {axis: 0, count: 0, side: before, value: 5, sample_rank: 1}, check: second-gradient, data: plain, dtype: float64, shape: [33]}
        33: {op: {axis: 0, count: 2, side: before, offset: 1, value: 0}, check: shape, data: plain, dtype: float32, shape: [32]}
        34: {op: {axis: 2, count: 2, side: before, offset: 1, value: 5, sample_rank: 5}, check: shape, data: plain, dtype: float32, shape: [1, 15, 3, 1, 1, 1]}
        35: {op: {axis: 0, count: 4, side: after, offset: 2}, check: forward, data: plain, dtype: complex64, shape: [33]}
        36: {op: {axis: 2, count: 2, side: before, offset: 1, value: 5, sample_rank: 5}, check: second-gradient, data: plain, dtype: float32, shape: [1, 2, 3, 1, 1, 1]}
        37: {op: {axis: 2, count: 2, side: before, offset: 1, value: 5, sample_rank: 5}, check: second-gradient, data: plain, dtype: float32, shape: [1, 15, 3, 1, 1, 1]}
        38: {op: {axis: 2, count: 2, side: before, offset: 1, value: 5, sample_rank: 5}, check: second-gradient, data: plain, dtype: float32, shape: [1, 1, 3, 1, 1, 1]}
        39: {op: {axis: 0, count: 2, side: after, value: 5, sample_rank: 1}, check: forward, data: plain, dtype: bfloat16, shape: [33, 1]}
        40: {op: {axis: 0, count: 1, side: before, offset: 2, value: 0, sample_rank: 0}, check: forward, data: limits, dtype: float32, shape: [1, 7, 129]}
        41: {op: {axis: 3, count: 1, side: after, offset: 3}, check: forward, data: limits, dtype: float32, shape: [5, 2, 9, 32]}
        42: {op: {axis: 2, count: 1, side: after, value: 0, sample_rank: 1}, check: forward, data: limits, dtype: float32, shape: [1, 1, 3, 1, 1, 15]}
        43: {op: {axis: 1, count: 0, side: before, offset: 1, value: 0, sample_rank: -2}, check: forward, data: limits, dtype: float32, shape: [2, 1, 9, 63]}
        44: {op: {axis: 1, count: 1, side: after, offset: 1, sample_rank: -2}, check: forward, data: limits, dtype: float32, shape: [1, 7, 3, 2, 17]}
        45: {op: {axis: 0, count: 3, side: before, value: 5, sample_rank: -2}, check: forward, data: limits, dtype: float32, shape: [5, 9, 1, 7, 7]}
        46: {op: {axis: 2, count: 0, side: before, value: 5, sample_rank: 0}, check: forward, data: limits, dtype: float32, shape: [4, 31, 3, 1, 1, 1]}
        47: {op: {axis: 1, count: 0, side: before, offset: 1, value: 5}, check: forward, data: plain, dtype: float32, shape: [1, 2, 4, 7, 32]}
        48: {op: {axis: 0, count: 1, side: after, offset: 2, sample_rank: 5}, check: forward, data: limits, dtype: float32, shape: [2, 7, 3, 1, 7, 1]}
        49: {op: {axis: 1, count: 5, side: after, offset: 1, value: 0, sample_rank: 0}, check: forward, data: plain, dtype: float32, shape: [1, 9, 2, 1]}
        50: {op: {axis: 2, count: 2, side: before, offset: 4, value: 0, sample_rank: 4}, check: forward, data: plain, dtype: float32, shape: [5, 1, 1, 9, 7]}
        51: {op: {axis: 0, count: 1, side: after, sample_rank: 1}, check: forward, data: limits, dtype: float32, shape: [31]}
        52: {op: {axis: 0, count: 2, side: after, value: 5, sample_rank: 0}, check: forward, data: limits, dtype: float32, shape: [33, 32]}
        53: {op: {axis: 0, count: 0, side: before, offset: 1, value: 5, sample_rank: 5}, check: forward, data: plain, dtype: float32, shape: [1, 1, 3, 1, 1, 64]}
        54: {op: {axis: 2, count: 0, side: before, offset: 1, value: 5, sample_rank: 1}, check: forward, data: plain, dtype: float32, shape: [3, 9, 3, 1, 2, 9]}
        55: {op: {axis: 4, count: 2, side: after, offset: 1, value: 5, sample_rank: -1}, check: forward, data: plain, dtype: float32, shape: [1, 7, 3, 1, 1, 129]}
        56: {op: {axis: 1, count: 0, side: before, offset: 2, value: 0, sample_rank: -2}, check: forward, data: plain, dtype: float32, shape: [3, 1, 9]}
        57: {op: {axis: 0, count: 2, side: before, offset: 1, value: 0, sample_rank: 5}, check: forward, data: plain, dtype: float32, shape: [1, 2, 3, 1, 1, 31]}
        58: {op: {axis: 0, count: 0, side: after, offset: 2, value: 0, sample_rank: -2}, check: forward, data: limits, dtype: float32, shape: [7, 2]}
        59: {op: {axis: 1, count: 0, side: before, value: 5}, check: forward, data: plain, dtype: float32, shape: [3, 1, 4, 1, 1]}
        60: {op: {axis: 1, count: 0, side: after, value: 0, sample_rank: 0}, check: forward, data: plain, dtype: float32, shape: [2, 1, 2, 33]}
        61: {op: {axis: 0, count: 5, side: after, offset: 1, value: 0, sample_rank: -2}, check: forward, data: plain, dtype: float32, shape: [2, 7, 2, 32]}
        62: {op: {axis: 1, count: 4, side: after, offset: 2}, check: forward, data: plain, dtype: float32, shape: [1, 31]}
        63: {op: {axis: 0, count: 0, side: before, offset: 1, value: 5, sample_rank: 1}, check: forward, data: plain, dtype: float32, shape: [15]}
        64: {op: {axis: 0, count: 4, side: after, offset: 1, sample_rank: 1}, check: forward, data: plain, dtype: float32, shape: [65]}
        65: {op: {axis: 0, count: 1, side: after, offset: 2, value: 0, sample_rank: 2}, check: forward, data: plain, dtype: float32, shape: [7, 17]}
        66: {op: {axis: 0, count: 0, side: before, offset: 5, value: 5, sample_rank: 1}, check: forward, data: plain, dtype: float32, shape: [32]}
        67: {op: {axis: 2, count: 14, side: after, offset: 1, sample_rank: 1}, check: forward, data: plain, dtype: float32, shape: [1, 1, 5, 7, 2]}
        68: {op: {axis: 0, count: 0, side: after, offset: 1, value: 0, sample_rank: 0}, check: forward, data: plain, dtype: float32, shape: [8, 2, 31, 2]}
        69: {op: {axis: 0, count: 0, side: after, value: 5, sample_rank: 1}, check: forward, data: plain, dtype: float32, shape: [33, 9]}
        70: {op: {axis: 1, count: 0, side: before, offset: 1, value: 5, sample_rank: 2}, check: forward, data: plain, dtype: float32, shape: [1, 65]}
        71: {op: {axis: 0, count: 2, side: after, offset: 1, sample_rank: 0}, check: forward, data: plain, dtype: float32, shape: [1, 9, 1]}
        72: {op: {axis: 1, count: 5, side: after, offset: 2, value: 0, sample_rank: 2}, check: forward, data: plain, dtype: float32, shape: [1, 9, 2]}
        73: {op: {axis: 2, count: 0, side: before, offset: 1, value: 5, sample_rank: 5}, check: forward, data: plain, dtype: float32, shape: [1, 9, 3, 1, 1, 33]}
        74: {op: {axis: 1, count: 0, side: after, offset: 2, value: 0, sample_rank: 0}, check: forward, data: plain, dtype: float32, shape: [2, 2, 7]}
        75: {op: {axis: 2, count: 0, side: before, offset: 4, value: 5, sample_rank: 0}, check: forward, data: plain, dtype: float32, shape: [2, 7, 1, 9, 7]}
        76: {op: {axis: 1, count: 1, side: before}, check: forward, data: plain, dtype: float32, shape: [1, 7]}
        77: {op: {axis: 1, count: 0, side: before, offset: 1, value: 5}, check: forward, data: plain, dtype: float32, shape: [4, 2, 127]}
        78: {op: {axis: 2, count: 0, side: before, offset: 1, value: 5, sample_rank: -1}, check: forward, data: plain, dtype: float32, shape: [1, 2, 3, 1, 9, 1]}
        79: {op: {axis: 3, count: 0, side: after, offset: 3}, check: forward, data: plain, dtype: float32, shape: [5, 2, 1, 33]}
        80: {op: {axis: 2, count: 0, side: before, offset: 1, value: 5, sample_rank: 1}, check: forward, data: plain, dtype: float32, shape: [1, 31, 3, 1, 1, 1]}
        81: {op: {axis: 0, count: 0, side: after, value: 5, sample_rank: 0}, check: forward, data: plain, dtype: float32, shape: [1, 9]}
        82: {op: {axis: 2, count: 2, side: before, offset: 1, value: 5, sample_rank: 0}, check: forward, data: plain, dtype: float32, shape: [1, 1, 3, 1, 31]}
        83: {op: {axis: 2, count: 0, side: before, offset: 1, value: 5, sample_rank: 5}, check: forward, data: plain, dtype: float32, shape: [1, 9, 3, 1, 1, 31]}
        84: {op: {axis: 0, count: 0, side: after, offset: 1, value: 0, sample_rank: 1}, check: forward, data: plain, dtype: float32, shape: [2, 2, 2, 17]}
        85: {op: {axis: 2, count: 0, side: before, offset: 1, value: 5, sample_rank: 5}, check: forward, data: plain, dtype: float32, shape: [1, 9, 3, 1, 1, 16]}
        86: {op: {axis: 0, count: 2, side: before, offset: 1, value: 0}, check: forward, data: plain, dtype: float32, shape: [1]}
        87: {op: {axis: 0, count: 0, side: after, offset: 1, value: 0, sample_rank: 4}, check: forward, data: plain, dtype: float32, shape: [2, 2, 2, 7]}
        88: {op: {axis: 5, count: 0, side: before, offset: 2, value: 0}, check: forward, data: plain, dtype: float32, shape: [5, 7, 1, 3, 1, 2]}
        89: {op: {axis: 2, count: 0, side: after}, check: forward, data: plain, dtype: float32, shape: [1, 3, 16]}
        90: {op: {axis: 2, count: 0, side: before, offset: 4, value: 5, sample_rank: 4}, check: forward, data: plain, dtype: float32, shape: [2, 1, 1, 9, 65]}
        91: {op: {axis: 2, count: 0, side: before, offset: 1, value: 5, sample_rank: 5}, check: forward, data: plain, dtype: float32, shape: [1, 7, 3, 1, 1, 31]}
        92: {op: {axis: 2, count: 2, side: before, offset: 1, sample_rank: 5}, check: forward, data: plain, dtype: float32, shape: [1, 9, 3, 1, 17, 1]}
        93: {op: {axis: 2, count: 0, side: before, offset: 1, value: 5, sample_rank: 5}, check: forward, data: plain, dtype: float32, shape: [1, 1, 3, 1, 1, 17]}
        94: {op: {axis: 0, count: 0, side: after, value: 5, sample_rank: 1}, check: forward, data: plain, dtype: float32, shape: [7, 127]}

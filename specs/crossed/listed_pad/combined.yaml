# Written by `python -m tools.crossing`, which only ever appends. A released case must stay as it is.
format: 1
id: crossed/listed_pad/combined
says: Each pair of edge values of `listed_pad` meets in some case.
sweeps:
  - name: free-1
    quick: false
    listed_pad: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    sizes: $sizes
    for:
      case:
        1: {op: {count: 8, last_axes: 4, mode: edge}, check: inferred, data: negative, dtype: float32, shape: [1, 2, 1, null], sizes: [1]}
        2: {op: {count: 2, last_axes: 1, mode: reflect}, check: free, data: negative, dtype: float32, shape: [1, null], sizes: [1, 2, 4]}
        3: {op: {count: 4, last_axes: 2, mode: reflect}, check: inferred, data: plain, dtype: float32, shape: [2, 9, null], sizes: [2]}
        4: {op: {count: 2, last_axes: 1}, check: inferred, data: plain, dtype: float32, shape: [31, null], sizes: [17]}
        5: {op: {count: 2, last_axes: 1}, check: free, data: plain, dtype: float32, shape: [1, null, 2], sizes: [1, 2, 4]}
        6: {op: {count: 6, last_axes: 3, mode: edge}, check: free, data: plain, dtype: float32, shape: [2, null, 2, 2], sizes: [33, 34, 36]}
        7: {op: {count: 2, last_axes: 1, mode: wrap}, check: inferred, data: plain, dtype: float32, shape: [null], sizes: [31]}
        8: {op: {count: 4, last_axes: 2, mode: symmetric}, check: free, data: plain, dtype: float32, shape: [null, 15, 7, 3], sizes: [1, 2, 4]}
        9: {op: {count: 2, last_axes: 1, mode: symmetric}, check: inferred, data: plain, dtype: float32, shape: [null], sizes: [65]}
        10: {op: {count: 4, last_axes: 2, mode: symmetric}, check: inferred, data: plain, dtype: float32, shape: [5, 9, 2, null], sizes: [15]}
        11: {op: {count: 2, last_axes: 1, mode: wrap}, check: inferred, data: plain, dtype: float32, shape: [null], sizes: [16]}
        12: {op: {count: 2, last_axes: 1, mode: wrap}, check: free, data: plain, dtype: float32, shape: [5, 1, 3, null], sizes: [31, 32, 34]}
        13: {op: {count: 4, last_axes: 2, mode: symmetric}, check: free, data: plain, dtype: float32, shape: [1, 2, 9, null], sizes: [7, 8, 10]}
        14: {op: {count: 2, last_axes: 1, mode: wrap}, check: inferred, data: plain, dtype: float32, shape: [null, 1, 3, 3], sizes: [5]}
        15: {op: {count: 4, last_axes: 2, mode: symmetric}, check: inferred, data: plain, dtype: float32, shape: [1, 15, null, 3], sizes: [3]}
        16: {op: {count: 2, last_axes: 1}, check: free, data: plain, dtype: float32, shape: [null], sizes: [9, 10, 12]}
        17: {op: {count: 2, last_axes: 1, mode: wrap}, check: free, data: plain, dtype: float32, shape: [null], sizes: [33, 34, 36]}
  - name: laid-out-1
    quick: false
    listed_pad: $op
    check: $check
    data: $data
    dtype: $dtype
    layout: $layout
    shape: $shape
    for:
      case:
        1: {op: {count: 4, last_axes: 2, mode: symmetric}, check: forward, data: negative, dtype: float32, layout: fortran, shape: [1, 9, 1, 2]}
        2: {op: {count: 2, last_axes: 1}, check: forward, data: plain, dtype: float32, layout: reversed, shape: [9]}
        3: {op: {count: 2, last_axes: 1, mode: reflect}, check: forward, data: plain, dtype: float32, layout: permuted, shape: [2, 1]}
        4: {op: {count: 2, last_axes: 1, mode: wrap}, check: forward, data: plain, dtype: float32, layout: sliced, shape: [2, 1, 7, 15]}
        5: {op: {count: 6, last_axes: 3, mode: edge}, check: forward, data: plain, dtype: float32, layout: strided, shape: [8, 17, 1]}
        6: {op: {count: 4, last_axes: 2, mode: symmetric}, check: forward, data: plain, dtype: float32, layout: sliced, shape: [1, 2, 3, 32]}
        7: {op: {count: 2, last_axes: 1, mode: reflect}, check: forward, data: plain, dtype: float32, layout: sliced, shape: [3, 31]}
        8: {op: {count: 2, last_axes: 1}, check: forward, data: plain, dtype: float32, layout: reversed, shape: [65]}
        9: {op: {count: 4, last_axes: 2, mode: symmetric}, check: forward, data: plain, dtype: float32, layout: permuted, shape: [1, 15, 3, 3]}
  - name: plain-1
    quick: false
    listed_pad: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    for:
      case:
        1: {op: {count: 6, last_axes: 3, mode: reflect}, check: shape, data: plain, dtype: float32, shape: [null, 33, 2, 1]}
        2: {op: {count: 2, last_axes: 1, mode: edge}, check: shape, data: plain, dtype: float32, shape: [1, 9]}
        3: {op: {count: 2, last_axes: 1, mode: symmetric}, check: shape, data: plain, dtype: float32, shape: [7, 33]}
        4: {op: {count: 4, last_axes: 2, mode: wrap}, check: shape, data: plain, dtype: float32, shape: [33, 2]}
        5: {op: {count: 4, last_axes: 2, mode: symmetric}, check: shape, data: plain, dtype: float32, shape: [2, 1, null]}
        6: {op: {count: 2, last_axes: 1}, check: shape, data: plain, dtype: float32, shape: [31]}
        7: {op: {count: 4, last_axes: 2, mode: symmetric}, check: shape, data: plain, dtype: float32, shape: [1, 1, null, 7]}
        8: {op: {count: 8, last_axes: 4, mode: symmetric}, check: shape, data: plain, dtype: float32, shape: [5, 2, null, 32]}
        9: {op: {count: 4, last_axes: 2, mode: symmetric}, check: shape, data: plain, dtype: float32, shape: [1, 15, null, 3]}
        10: {op: {count: 8, last_axes: 4}, check: forward, data: negative, dtype: float32, shape: [1, 1, 2, 33]}
        11: {op: {count: 4, last_axes: 2, mode: symmetric}, check: forward, data: negative, dtype: float32, shape: [2, 1, 2]}
        12: {op: {count: 2, last_axes: 1, mode: edge}, check: forward, data: negative, dtype: float32, shape: [1]}
        13: {op: {count: 4, last_axes: 2, mode: reflect}, check: forward, data: negative, dtype: float32, shape: [5, 2, 1, 9]}
        14: {op: {count: 6, last_axes: 3, mode: wrap}, check: forward, data: negative, dtype: float32, shape: [1, 2, 9, 32]}
        15: {op: {count: 2, last_axes: 1, mode: symmetric}, check: forward, data: negative, dtype: float32, shape: [15, 9]}
        16: {op: {count: 6, last_axes: 3, mode: wrap}, check: forward, data: negative, dtype: float32, shape: [1, 33, 1, 15]}
        17: {op: {count: 2, last_axes: 1, mode: reflect}, check: forward, data: negative, dtype: float32, shape: [2, 1, 2, 127]}
        18: {op: {count: 6, last_axes: 3, mode: edge}, check: forward, data: negative, dtype: float32, shape: [1, 31, 7, 2]}
        19: {op: {count: 4, last_axes: 2, mode: reflect}, check: forward, data: plain, dtype: float32, shape: [2, 1]}
        20: {op: {count: 2, last_axes: 1, mode: wrap}, check: forward, data: plain, dtype: float32, shape: [5, 1, 33, 2]}
        21: {op: {count: 2, last_axes: 1}, check: forward, data: plain, dtype: float32, shape: [2, 1, 1, 128]}
        22: {op: {count: 4, last_axes: 2, mode: edge}, check: forward, data: plain, dtype: float32, shape: [5, 2, 16]}
        23: {op: {count: 2, last_axes: 1}, check: forward, data: plain, dtype: float32, shape: [31]}
        24: {op: {count: 4, last_axes: 2, mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [1, 9, 2, 9]}
        25: {op: {count: 4, last_axes: 2, mode: edge}, check: forward, data: plain, dtype: float32, shape: [2, 7, 1, 65]}
        26: {op: {count: 2, last_axes: 1, mode: reflect}, check: forward, data: plain, dtype: float32, shape: [1, 17, 9]}
        27: {op: {count: 4, last_axes: 2}, check: forward, data: plain, dtype: float32, shape: [5, 7, 1, 9]}
        28: {op: {count: 2, last_axes: 1, mode: wrap}, check: forward, data: plain, dtype: float32, shape: [2, 31, 33]}
        29: {op: {count: 4, last_axes: 2, mode: wrap}, check: forward, data: plain, dtype: float32, shape: [1, 1]}
        30: {op: {count: 2, last_axes: 1, mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [129]}
        31: {op: {count: 2, last_axes: 1, mode: edge}, check: forward, data: plain, dtype: float32, shape: [9, 7]}
        32: {op: {count: 4, last_axes: 2, mode: edge}, check: forward, data: plain, dtype: float32, shape: [1, 31]}
        33: {op: {count: 2, last_axes: 1, mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [2, 1, 17, 1]}
        34: {op: {count: 2, last_axes: 1, mode: reflect}, check: forward, data: plain, dtype: float32, shape: [7, 33]}
        35: {op: {count: 6, last_axes: 3, mode: reflect}, check: forward, data: plain, dtype: float32, shape: [2, 2, 15]}
        36: {op: {count: 6, last_axes: 3, mode: reflect}, check: forward, data: plain, dtype: float32, shape: [5, 33, 2, 2]}
        37: {op: {count: 6, last_axes: 3, mode: edge}, check: forward, data: plain, dtype: float32, shape: [1, 17, 7, 1]}
        38: {op: {count: 4, last_axes: 2, mode: wrap}, check: forward, data: plain, dtype: float32, shape: [5, 2, 1]}
        39: {op: {count: 8, last_axes: 4, mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [3, 2, 2, 15]}
        40: {op: {count: 6, last_axes: 3, mode: edge}, check: forward, data: plain, dtype: float32, shape: [1, 2, 15, 31]}
        41: {op: {count: 4, last_axes: 2}, check: forward, data: plain, dtype: float32, shape: [2, 9, 1, 33]}
        42: {op: {count: 4, last_axes: 2, mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [5, 7, 2, 7]}
        43: {op: {count: 4, last_axes: 2}, check: forward, data: plain, dtype: float32, shape: [1, 15, 17, 1]}
        44: {op: {count: 2, last_axes: 1, mode: reflect}, check: forward, data: plain, dtype: float32, shape: [2]}
        45: {op: {count: 4, last_axes: 2, mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [15, 16]}
        46: {op: {count: 6, last_axes: 3}, check: forward, data: plain, dtype: float32, shape: [3, 7, 31]}
        47: {op: {count: 2, last_axes: 1}, check: forward, data: plain, dtype: float32, shape: [3, 2]}
        48: {op: {count: 2, last_axes: 1, mode: wrap}, check: forward, data: plain, dtype: float32, shape: [2, 31, 3, 9]}
        49: {op: {count: 4, last_axes: 2}, check: forward, data: plain, dtype: float32, shape: [2, 2, 1, 2]}
        50: {op: {count: 2, last_axes: 1, mode: reflect}, check: forward, data: plain, dtype: float32, shape: [32]}
        51: {op: {count: 4, last_axes: 2, mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [5, 2, 1, 65]}
        52: {op: {count: 2, last_axes: 1}, check: forward, data: plain, dtype: float32, shape: [5, 1, 7, 7]}
        53: {op: {count: 4, last_axes: 2, mode: reflect}, check: forward, data: plain, dtype: float32, shape: [5, 7, 1, 16]}
        54: {op: {count: 2, last_axes: 1, mode: wrap}, check: forward, data: plain, dtype: float32, shape: [127]}
        55: {op: {count: 4, last_axes: 2, mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [5, 9, 1, 31]}
        56: {op: {count: 4, last_axes: 2, mode: reflect}, check: forward, data: plain, dtype: float32, shape: [3, 9, 31]}
        57: {op: {count: 2, last_axes: 1, mode: reflect}, check: forward, data: plain, dtype: float32, shape: [7]}
        58: {op: {count: 4, last_axes: 2, mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [1, 17, 3, 16]}
        59: {op: {count: 2, last_axes: 1, mode: edge}, check: forward, data: plain, dtype: float32, shape: [9]}
        60: {op: {count: 2, last_axes: 1, mode: reflect}, check: forward, data: plain, dtype: float32, shape: [17, 33]}
        61: {op: {count: 4, last_axes: 2, mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [1, 15, 3, 31]}
        62: {op: {count: 6, last_axes: 3, mode: edge}, check: forward, data: plain, dtype: float32, shape: [2, 2, 3, 1]}
        63: {op: {count: 2, last_axes: 1, mode: edge}, check: forward, data: plain, dtype: float32, shape: [5, 1, 3, 17]}
        64: {op: {count: 4, last_axes: 2, mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [1, 17, 9, 3]}

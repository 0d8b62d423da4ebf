# Written by `python -m tools.crossing`, which only ever appends. A released case must stay as it is.
format: 1
id: crossed/frame/combined
says: Each pair of edge values of `frame` meets in some case.
sweeps:
  - name: free-1
    quick: false
    frame: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    sizes: $sizes
    for:
      case:
        1: {op: {length: 3, hop: 3, pad_end: true}, check: inferred, data: negative, dtype: float32, shape: [33, null], sizes: [2]}
        2: {op: {length: 1, hop: 1, value: 5}, check: inferred, data: plain, dtype: float32, shape: [null, 1], sizes: [7]}
        3: {op: {length: 3, hop: 3, pad_end: true, value: 0}, check: free, data: negative, dtype: float32, shape: [1, null], sizes: [1, 2, 4]}
        4: {op: {length: 4, hop: 3, pad_end: true, value: 5}, check: inferred, data: plain, dtype: float32, shape: [1, null], sizes: [63]}
        5: {op: {length: 3, hop: 3, pad_end: true}, check: inferred, data: plain, dtype: float32, shape: [2, null], sizes: [33]}
        6: {op: {length: 8, hop: 3}, check: inferred, data: plain, dtype: float32, shape: [1, null], sizes: [16]}
        7: {op: {length: 1, hop: 1}, check: free, data: plain, dtype: float32, shape: [2, null], sizes: [4, 5, 7]}
        8: {op: {length: 4, hop: 3, pad_end: true}, check: free, data: plain, dtype: float32, shape: [null, 63], sizes: [7, 8, 10]}
        9: {op: {length: 3, hop: 3, pad_end: true, value: 5}, check: free, data: plain, dtype: float32, shape: [17, null], sizes: [32, 33, 35]}
        10: {op: {length: 3, hop: 2}, check: inferred, data: plain, dtype: float32, shape: [null, 7], sizes: [1]}
        11: {op: {length: 2, hop: 2, pad_end: true, value: 0}, check: inferred, data: plain, dtype: float32, shape: [1, null], sizes: [9]}
        12: {op: {length: 3, hop: 2, value: 0}, check: free, data: plain, dtype: float32, shape: [1, null], sizes: [9, 10, 12]}
  - name: laid-out-1
    quick: false
    frame: $op
    check: $check
    data: $data
    dtype: $dtype
    layout: $layout
    shape: $shape
    for:
      case:
        1: {op: {length: 2, hop: 2, pad_end: true, value: 0}, check: forward, data: negative, dtype: float32, layout: fortran, shape: [1, 1]}
        2: {op: {length: 1, hop: 1}, check: forward, data: plain, dtype: float32, layout: reversed, shape: [2, 9]}
        3: {op: {length: 3, hop: 3, pad_end: true}, check: forward, data: plain, dtype: float32, layout: fortran, shape: [7, 31]}
        4: {op: {length: 3, hop: 3, pad_end: true, value: 5}, check: forward, data: plain, dtype: float32, layout: reversed, shape: [17, 65]}
        5: {op: {length: 2, hop: 3, value: 0}, check: forward, data: plain, dtype: float32, layout: strided, shape: [1, 2]}
        6: {op: {length: 2, hop: 2}, check: forward, data: plain, dtype: float32, layout: reversed, shape: [1, 7]}
        7: {op: {length: 8, hop: 3}, check: forward, data: plain, dtype: float32, layout: permuted, shape: [1, 16]}
  - name: plain-1
    quick: false
    frame: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    for:
      case:
        1: {op: {length: 2, hop: 2, pad_end: true, value: 0}, check: shape, data: plain, dtype: float32, shape: [1, 33]}
        2: {op: {length: 4, hop: 3, pad_end: true}, check: shape, data: plain, dtype: float32, shape: [17, 8]}
        3: {op: {length: 3, hop: 3, pad_end: true}, check: shape, data: plain, dtype: float32, shape: [7, null]}
        4: {op: {length: 4, hop: 3, pad_end: true, value: 5}, check: shape, data: plain, dtype: float32, shape: [null, 63]}
        5: {op: {length: 2, hop: 2, pad_end: true}, check: forward, data: negative, dtype: float32, shape: [7, 33]}
        6: {op: {length: 4, hop: 3, pad_end: true, value: 5}, check: forward, data: negative, dtype: float32, shape: [33, 63]}
        7: {op: {length: 3, hop: 3, pad_end: true}, check: forward, data: negative, dtype: float32, shape: [17, 32]}
        8: {op: {length: 4, hop: 3, pad_end: true, value: 5}, check: forward, data: negative, dtype: float32, shape: [1, 9]}
        9: {op: {length: 1, hop: 1}, check: forward, data: negative, dtype: float32, shape: [1, 16]}
        10: {op: {length: 2, hop: 2, pad_end: true, value: 0}, check: forward, data: negative, dtype: float32, shape: [17, 15]}
        11: {op: {length: 2, hop: 2, pad_end: true, value: 0}, check: forward, data: plain, dtype: float32, shape: [1, 33]}
        12: {op: {length: 1, hop: 1, pad_end: true}, check: forward, data: negative, dtype: float32, shape: [7, 1]}
        13: {op: {length: 4, hop: 1, pad_end: true}, check: forward, data: plain, dtype: float32, shape: [1, 1]}
        14: {op: {length: 1, hop: 1, value: 5}, check: forward, data: plain, dtype: float32, shape: [9, 31]}
        15: {op: {length: 2, hop: 2, pad_end: true, value: 0}, check: forward, data: plain, dtype: float32, shape: [7, 31]}
        16: {op: {length: 4, hop: 1, value: 5}, check: forward, data: plain, dtype: float32, shape: [9, 17]}
        17: {op: {length: 4, hop: 3, pad_end: true}, check: forward, data: negative, dtype: float32, shape: [2, 2]}
        18: {op: {length: 4, hop: 3, pad_end: true}, check: forward, data: plain, dtype: float32, shape: [1, 15]}
        19: {op: {length: 3, hop: 3, pad_end: true, value: 5}, check: forward, data: plain, dtype: float32, shape: [7, 16]}
        20: {op: {length: 1, hop: 1}, check: forward, data: plain, dtype: float32, shape: [2, 33]}
        21: {op: {length: 3, hop: 3, pad_end: true}, check: forward, data: plain, dtype: float32, shape: [1, 31]}
        22: {op: {length: 4, hop: 3}, check: forward, data: plain, dtype: float32, shape: [2, 31]}
        23: {op: {length: 2, hop: 2, pad_end: true}, check: forward, data: plain, dtype: float32, shape: [15, 9]}
        24: {op: {length: 1, hop: 2}, check: forward, data: plain, dtype: float32, shape: [7, 7]}
        25: {op: {length: 2, hop: 2, pad_end: true, value: 0}, check: forward, data: plain, dtype: float32, shape: [1, 9]}
        26: {op: {length: 1, hop: 3, pad_end: true}, check: forward, data: plain, dtype: float32, shape: [9, 1]}
        27: {op: {length: 2, hop: 2, pad_end: true, value: 0}, check: forward, data: plain, dtype: float32, shape: [1, 2]}
        28: {op: {length: 3, hop: 3, pad_end: true}, check: forward, data: plain, dtype: float32, shape: [7, 2]}
        29: {op: {length: 4, hop: 3, pad_end: true, value: 5}, check: forward, data: plain, dtype: float32, shape: [17, 33]}
        30: {op: {length: 3, hop: 3, pad_end: true, value: 0}, check: forward, data: plain, dtype: float32, shape: [1, 16]}
        31: {op: {length: 2, hop: 2, pad_end: true, value: 0}, check: forward, data: plain, dtype: float32, shape: [9, 2]}

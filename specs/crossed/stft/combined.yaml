# Written by `python -m tools.crossing`, which only ever appends. A released case must stay as it is.
format: 1
id: crossed/stft/combined
says: Each pair of edge values of `stft` meets in some case.
sweeps:
  - name: free-rounded-1
    quick: false
    stft: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    sizes: $sizes
    tolerance: $tolerance
    for:
      case:
        1: {op: {length: 3, hop: 3, centre: true, mode: edge}, check: inferred, data: negative, dtype: float32, shape: [null, 2], sizes: [1], tolerance: 0.001}
        2: {op: {length: 3, hop: 3, centre: true, mode: reflect}, check: free, data: negative, dtype: float32, shape: [null, 2], sizes: [1, 2, 4], tolerance: 0.001}
        3: {op: {length: 3, hop: 1, mode: reflect, pad_end: true}, check: inferred, data: plain, dtype: float32, shape: [17, null], sizes: [1], tolerance: 0.001}
        4: {op: {length: 1, hop: 1, centre: true}, check: inferred, data: plain, dtype: float32, shape: [15, null], sizes: [17], tolerance: 0.001}
        5: {op: {length: 2, hop: 1, pad_end: true}, check: free, data: plain, dtype: float32, shape: [null, 1], sizes: [7, 8, 10], tolerance: 0.001}
        6: {op: {length: 3, hop: 3, centre: true, pad_end: true}, check: inferred, data: plain, dtype: float32, shape: [2, null], sizes: [31], tolerance: 0.001}
        7: {op: {length: 3, hop: 3, centre: true, mode: symmetric, pad_end: true}, check: inferred, data: plain, dtype: float32, shape: [2, null], sizes: [129], tolerance: 0.001}
        8: {op: {length: 8, hop: 2, centre: true, mode: wrap}, check: inferred, data: plain, dtype: float32, shape: [null, 16], sizes: [1], tolerance: 0.001}
        9: {op: {length: 1, hop: 3, centre: true, mode: reflect, pad_end: true}, check: free, data: plain, dtype: float32, shape: [null, 31], sizes: [9, 10, 12], tolerance: 0.001}
        10: {op: {length: 8, hop: 2, centre: true, mode: wrap}, check: free, data: plain, dtype: float32, shape: [1, null], sizes: [15, 16, 18], tolerance: 0.001}
        11: {op: {length: 2, hop: 2, pad_end: true}, check: inferred, data: plain, dtype: float32, shape: [null, 7], sizes: [1], tolerance: 0.001}
        12: {op: {length: 3, hop: 3, centre: true, mode: edge}, check: free, data: plain, dtype: float32, shape: [2, null], sizes: [9, 10, 12], tolerance: 0.001}
        13: {op: {length: 4, hop: 3, centre: true, mode: symmetric}, check: free, data: plain, dtype: float32, shape: [1, null], sizes: [129, 130, 132], tolerance: 0.001}
  - name: laid-out-rounded-1
    quick: false
    stft: $op
    check: $check
    data: $data
    dtype: $dtype
    layout: $layout
    shape: $shape
    tolerance: $tolerance
    for:
      case:
        1: {op: {length: 2, hop: 2, pad_end: true}, check: forward, data: negative, dtype: float32, layout: reversed, shape: [1, 1], tolerance: 0.001}
        2: {op: {length: 4, hop: 1, centre: true, mode: wrap}, check: forward, data: plain, dtype: float32, layout: strided, shape: [2, 9], tolerance: 0.001}
        3: {op: {length: 4, hop: 3, centre: true, mode: reflect}, check: forward, data: plain, dtype: float32, layout: strided, shape: [7, 2], tolerance: 0.001}
        4: {op: {length: 2, hop: 2, centre: true, mode: edge}, check: forward, data: plain, dtype: float32, layout: strided, shape: [17, 2], tolerance: 0.001}
        5: {op: {length: 1, hop: 3, centre: true, mode: symmetric}, check: forward, data: plain, dtype: float32, layout: reversed, shape: [2, 7], tolerance: 0.001}
        6: {op: {length: 4, hop: 2}, check: forward, data: plain, dtype: float32, layout: reversed, shape: [2, 31], tolerance: 0.001}
        7: {op: {length: 4, hop: 2, centre: true, mode: symmetric}, check: forward, data: plain, dtype: float32, layout: strided, shape: [1, 16], tolerance: 0.001}
        8: {op: {length: 8, hop: 1, centre: true}, check: forward, data: plain, dtype: float32, layout: fortran, shape: [2, 33], tolerance: 0.001}
  - name: rounded-1
    quick: false
    stft: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    tolerance: $tolerance
    for:
      case:
        1: {op: {length: 3, hop: 1, centre: true, mode: symmetric}, check: shape, data: plain, dtype: float32, shape: [null, 2], tolerance: 0.001}
        2: {op: {length: 4, hop: 3, pad_end: true}, check: shape, data: plain, dtype: float32, shape: [1, 1], tolerance: 0.001}
        3: {op: {length: 1, hop: 1, centre: true, mode: wrap}, check: shape, data: plain, dtype: float32, shape: [2, 9], tolerance: 0.001}
        4: {op: {length: 3, hop: 3, centre: true, mode: reflect, pad_end: true}, check: shape, data: plain, dtype: float32, shape: [7, 129], tolerance: 0.001}
        5: {op: {length: 3, hop: 3, centre: true, mode: edge, pad_end: true}, check: shape, data: plain, dtype: float32, shape: [9, null], tolerance: 0.001}
        6: {op: {length: 8, hop: 1, centre: true, mode: wrap}, check: shape, data: plain, dtype: float32, shape: [null, 31], tolerance: 0.001}
        7: {op: {length: 3, hop: 2}, check: shape, data: plain, dtype: float32, shape: [null, 7], tolerance: 0.001}
        8: {op: {length: 8, hop: 2, centre: true, mode: wrap}, check: shape, data: plain, dtype: float32, shape: [1, 16], tolerance: 0.001}
        9: {op: {length: 3, hop: 3, centre: true, mode: symmetric, pad_end: true}, check: forward, data: negative, dtype: float32, shape: [15, 129], tolerance: 0.001}
        10: {op: {length: 2, hop: 3, mode: edge, pad_end: true}, check: forward, data: negative, dtype: float32, shape: [17, 31], tolerance: 0.001}
        11: {op: {length: 3, hop: 1, centre: true, mode: symmetric}, check: forward, data: negative, dtype: float32, shape: [33, 9], tolerance: 0.001}
        12: {op: {length: 2, hop: 1, mode: wrap, pad_end: true}, check: forward, data: negative, dtype: float32, shape: [1, 1], tolerance: 0.001}
        13: {op: {length: 1, hop: 2, centre: true}, check: forward, data: negative, dtype: float32, shape: [2, 1], tolerance: 0.001}
        14: {op: {length: 2, hop: 1, centre: true, mode: symmetric}, check: forward, data: negative, dtype: float32, shape: [31, 2], tolerance: 0.001}
        15: {op: {length: 3, hop: 3, mode: reflect, pad_end: true}, check: forward, data: negative, dtype: float32, shape: [17, 64], tolerance: 0.001}
        16: {op: {length: 1, hop: 1, pad_end: true}, check: forward, data: plain, dtype: float32, shape: [1, 16], tolerance: 0.001}
        17: {op: {length: 4, hop: 1, centre: true, mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [1, 127], tolerance: 0.001}
        18: {op: {length: 4, hop: 1, centre: true, mode: wrap}, check: forward, data: plain, dtype: float32, shape: [9, 33], tolerance: 0.001}
        19: {op: {length: 3, hop: 3, mode: symmetric, pad_end: true}, check: forward, data: plain, dtype: float32, shape: [15, 1], tolerance: 0.001}
        20: {op: {length: 3, hop: 3, pad_end: true}, check: forward, data: negative, dtype: float32, shape: [1, 2], tolerance: 0.001}
        21: {op: {length: 3, hop: 3, mode: reflect, pad_end: true}, check: forward, data: plain, dtype: float32, shape: [2, 65], tolerance: 0.001}
        22: {op: {length: 1, hop: 3, centre: true, mode: reflect}, check: forward, data: plain, dtype: float32, shape: [31, 9], tolerance: 0.001}
        23: {op: {length: 4, hop: 3, centre: true, mode: reflect}, check: forward, data: plain, dtype: float32, shape: [7, 1], tolerance: 0.001}
        24: {op: {length: 3, hop: 3, centre: true, mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [2, 32], tolerance: 0.001}
        25: {op: {length: 8, hop: 1, centre: true}, check: forward, data: plain, dtype: float32, shape: [2, 127], tolerance: 0.001}
        26: {op: {length: 3, hop: 3, centre: true, mode: symmetric}, check: forward, data: negative, dtype: float32, shape: [1, 7], tolerance: 0.001}
        27: {op: {length: 2, hop: 2, centre: true, mode: edge}, check: forward, data: plain, dtype: float32, shape: [9, 2], tolerance: 0.001}
        28: {op: {length: 8, hop: 1, centre: true, mode: edge}, check: forward, data: plain, dtype: float32, shape: [1, 9], tolerance: 0.001}
        29: {op: {length: 3, hop: 3, centre: true, mode: edge}, check: forward, data: plain, dtype: float32, shape: [7, 1], tolerance: 0.001}
        30: {op: {length: 2, hop: 2, centre: true, mode: reflect}, check: forward, data: plain, dtype: float32, shape: [2, 2], tolerance: 0.001}
        31: {op: {length: 3, hop: 3, pad_end: true}, check: forward, data: plain, dtype: float32, shape: [1, 65], tolerance: 0.001}
        32: {op: {length: 1, hop: 3, centre: true, mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [9, 7], tolerance: 0.001}
        33: {op: {length: 8, hop: 1, centre: true}, check: forward, data: plain, dtype: float32, shape: [9, 1], tolerance: 0.001}
        34: {op: {length: 2, hop: 3, pad_end: true}, check: forward, data: plain, dtype: float32, shape: [31, 7], tolerance: 0.001}
        35: {op: {length: 2, hop: 1, centre: true, mode: wrap}, check: forward, data: plain, dtype: float32, shape: [31, 9], tolerance: 0.001}
        36: {op: {length: 3, hop: 3, centre: true, mode: wrap, pad_end: true}, check: forward, data: plain, dtype: float32, shape: [7, 31], tolerance: 0.001}
        37: {op: {length: 1, hop: 3, centre: true, mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [2, 31], tolerance: 0.001}
        38: {op: {length: 2, hop: 1, centre: true, mode: wrap}, check: forward, data: plain, dtype: float32, shape: [1, 2], tolerance: 0.001}
        39: {op: {length: 3, hop: 3, centre: true, mode: reflect, pad_end: true}, check: forward, data: plain, dtype: float32, shape: [2, 31], tolerance: 0.001}
        40: {op: {length: 1, hop: 3, centre: true, mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [2, 2], tolerance: 0.001}
        41: {op: {length: 1, hop: 1, centre: true}, check: forward, data: plain, dtype: float32, shape: [2, 33], tolerance: 0.001}
        42: {op: {length: 4, hop: 1}, check: forward, data: plain, dtype: float32, shape: [15, 16], tolerance: 0.001}
        43: {op: {length: 3, hop: 3, centre: true, mode: edge}, check: forward, data: plain, dtype: float32, shape: [2, 33], tolerance: 0.001}
        44: {op: {length: 3, hop: 3, centre: true, mode: reflect}, check: forward, data: plain, dtype: float32, shape: [1, 9], tolerance: 0.001}

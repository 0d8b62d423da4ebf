# Written by `python -m tools.crossing`, which only ever appends. A released case must stay as it is.
format: 1
id: crossed/windowed_stft/combined
says: Each pair of edge values of `windowed_stft` meets in some case.
sweeps:
  - name: free-rounded-1
    quick: false
    windowed_stft: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    sizes: $sizes
    tolerance: $tolerance
    for:
      case:
        1: {op: {length: 3, hop: 3, window_length: 3, centre: true, mode: edge, onesided: false}, check: inferred, data: negative, dtype: float32, shape: [null, 1], sizes: [1], tolerance: 0.005}
        2: {op: {length: 3, hop: 9, window_length: 2, placement: start, centre: true, mode: reflect, onesided: false}, check: free, data: negative, dtype: float32, shape: [1, null], sizes: [1, 2, 4], tolerance: 0.005}
        3: {op: {length: 1, hop: 1, window_length: 1, placement: start}, check: inferred, data: plain, dtype: float32, shape: [9, null], sizes: [2], tolerance: 0.005}
        4: {op: {length: 7, hop: 2, window_length: 6, centre: true, mode: reflect}, check: inferred, data: plain, dtype: float32, shape: [null, 9], sizes: [15], tolerance: 0.005}
        5: {op: {length: 7, hop: 2, window_length: 4, placement: start, centre: true, mode: wrap, onesided: false}, check: inferred, data: plain, dtype: float32, shape: [2, null], sizes: [63], tolerance: 0.005}
        6: {op: {length: 3, hop: 1, window_length: 1, placement: start}, check: inferred, data: plain, dtype: float32, shape: [2, null], sizes: [33], tolerance: 0.005}
        7: {op: {length: 1, hop: 1, window_length: 1}, check: free, data: plain, dtype: float32, shape: [2, null], sizes: [63, 64, 66], tolerance: 0.005}
        8: {op: {length: 8, hop: 9, window_length: 7, placement: start, centre: true, onesided: false}, check: inferred, data: plain, dtype: float32, shape: [null, 16], sizes: [2], tolerance: 0.005}
        9: {op: {length: 7, hop: 2, window_length: 6, centre: true}, check: free, data: plain, dtype: float32, shape: [7, null], sizes: [7, 8, 10], tolerance: 0.005}
        10: {op: {length: 7, hop: 2, window_length: 6, centre: true, mode: edge}, check: free, data: plain, dtype: float32, shape: [null, 9], sizes: [17, 18, 20], tolerance: 0.005}
        11: {op: {length: 3, hop: 3, window_length: 1, centre: true, mode: wrap}, check: free, data: plain, dtype: float32, shape: [null, 65], sizes: [1, 2, 4], tolerance: 0.005}
        12: {op: {length: 7, hop: 1, window_length: 2, placement: start, centre: true, mode: symmetric}, check: inferred, data: plain, dtype: float32, shape: [null, 7], sizes: [1], tolerance: 0.005}
        13: {op: {length: 7, hop: 9, window_length: 6, placement: start, centre: true, mode: symmetric, onesided: false}, check: free, data: plain, dtype: float32, shape: [null, 10], sizes: [1, 2, 4], tolerance: 0.005}
  - name: laid-out-rounded-1
    quick: false
    windowed_stft: $op
    check: $check
    data: $data
    dtype: $dtype
    layout: $layout
    shape: $shape
    tolerance: $tolerance
    for:
      case:
        1: {op: {length: 3, hop: 9, window_length: 3, centre: true, mode: symmetric, onesided: false}, check: forward, data: negative, dtype: float32, layout: sliced, shape: [1, 1], tolerance: 0.005}
        2: {op: {length: 1, hop: 1, window_length: 1, placement: start}, check: forward, data: plain, dtype: float32, layout: strided, shape: [2, 9], tolerance: 0.005}
        3: {op: {length: 2, hop: 2, window_length: 2, placement: start, centre: true, mode: reflect, onesided: false}, check: forward, data: plain, dtype: float32, layout: permuted, shape: [7, 2], tolerance: 0.005}
        4: {op: {length: 4, hop: 3, window_length: 4, centre: true, mode: edge}, check: forward, data: plain, dtype: float32, layout: permuted, shape: [17, 7], tolerance: 0.005}
        5: {op: {length: 2, hop: 3, window_length: 2, placement: start, centre: true}, check: forward, data: plain, dtype: float32, layout: strided, shape: [2, 32], tolerance: 0.005}
        6: {op: {length: 3, hop: 1, window_length: 1, placement: start}, check: forward, data: plain, dtype: float32, layout: strided, shape: [2, 31], tolerance: 0.005}
        7: {op: {length: 7, hop: 2, window_length: 4, placement: start, centre: true, mode: wrap, onesided: false}, check: forward, data: plain, dtype: float32, layout: sliced, shape: [2, 33], tolerance: 0.005}
  - name: rounded-1
    quick: false
    windowed_stft: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    tolerance: $tolerance
    for:
      case:
        1: {op: {length: 1, hop: 1, window_length: 1, placement: start, centre: true, mode: symmetric}, check: shape, data: plain, dtype: float32, shape: [1, 1], tolerance: 0.005}
        2: {op: {length: 2, hop: 2, window_length: 2, placement: start, centre: true, mode: reflect, onesided: false}, check: shape, data: plain, dtype: float32, shape: [null, 2], tolerance: 0.005}
        3: {op: {length: 7, hop: 2, window_length: 6, centre: true, mode: edge}, check: shape, data: plain, dtype: float32, shape: [null, 9], tolerance: 0.005}
        4: {op: {length: 7, hop: 2, window_length: 4, placement: start, centre: true, mode: wrap, onesided: false}, check: shape, data: plain, dtype: float32, shape: [null, 129], tolerance: 0.005}
        5: {op: {length: 7, hop: 2, window_length: 6, centre: true, mode: symmetric}, check: shape, data: plain, dtype: float32, shape: [17, null], tolerance: 0.005}
        6: {op: {length: 2, hop: 2, window_length: 2, onesided: false}, check: shape, data: plain, dtype: float32, shape: [15, 7], tolerance: 0.005}
        7: {op: {length: 2, hop: 2, window_length: 2, onesided: false}, check: shape, data: plain, dtype: float32, shape: [1, 31], tolerance: 0.005}
        8: {op: {length: 2, hop: 2, window_length: 2, onesided: false}, check: shape, data: plain, dtype: float32, shape: [1, 16], tolerance: 0.005}
        9: {op: {length: 3, hop: 1, window_length: 1, centre: true, mode: symmetric}, check: forward, data: negative, dtype: float32, shape: [1, 31], tolerance: 0.005}
        10: {op: {length: 4, hop: 3, window_length: 4, placement: start, centre: true, mode: symmetric}, check: forward, data: negative, dtype: float32, shape: [7, 65], tolerance: 0.005}
        11: {op: {length: 4, hop: 2, window_length: 4, placement: start, centre: true, mode: symmetric}, check: forward, data: negative, dtype: float32, shape: [17, 9], tolerance: 0.005}
        12: {op: {length: 1, hop: 1, window_length: 1, placement: start}, check: forward, data: negative, dtype: float32, shape: [15, 32], tolerance: 0.005}
        13: {op: {length: 8, hop: 1, window_length: 1, centre: true, mode: symmetric}, check: forward, data: negative, dtype: float32, shape: [33, 2], tolerance: 0.005}
        14: {op: {length: 3, hop: 9, window_length: 3, centre: true, onesided: false}, check: forward, data: negative, dtype: float32, shape: [9, 16], tolerance: 0.005}
        15: {op: {length: 8, hop: 1, window_length: 3, placement: start, centre: true, mode: wrap, onesided: false}, check: forward, data: negative, dtype: float32, shape: [1, 16], tolerance: 0.005}
        16: {op: {length: 1, hop: 1, window_length: 1, centre: true, mode: wrap}, check: forward, data: plain, dtype: float32, shape: [1, 33], tolerance: 0.005}
        17: {op: {length: 2, hop: 3, window_length: 2, placement: start, onesided: false}, check: forward, data: negative, dtype: float32, shape: [2, 31], tolerance: 0.005}
        18: {op: {length: 7, hop: 2, window_length: 4, placement: start, centre: true, mode: wrap, onesided: false}, check: forward, data: plain, dtype: float32, shape: [2, 33], tolerance: 0.005}
        19: {op: {length: 7, hop: 1, window_length: 6, centre: true, mode: reflect}, check: forward, data: negative, dtype: float32, shape: [7, 1], tolerance: 0.005}
        20: {op: {length: 3, hop: 3, window_length: 1, centre: true, mode: wrap}, check: forward, data: plain, dtype: float32, shape: [1, 1], tolerance: 0.005}
        21: {op: {length: 4, hop: 1, window_length: 1, centre: true, mode: edge, onesided: false}, check: forward, data: negative, dtype: float32, shape: [15, 7], tolerance: 0.005}
        22: {op: {length: 8, hop: 9, window_length: 7, placement: start, centre: true, mode: symmetric, onesided: false}, check: forward, data: plain, dtype: float32, shape: [2, 16], tolerance: 0.005}
        23: {op: {length: 2, hop: 1, window_length: 2, placement: start, centre: true}, check: forward, data: plain, dtype: float32, shape: [7, 1], tolerance: 0.005}
        24: {op: {length: 3, hop: 9, window_length: 1, centre: true, mode: reflect, onesided: false}, check: forward, data: plain, dtype: float32, shape: [17, 33], tolerance: 0.005}
        25: {op: {length: 3, hop: 9, window_length: 2, placement: start, centre: true, mode: reflect, onesided: false}, check: forward, data: plain, dtype: float32, shape: [1, 7], tolerance: 0.005}
        26: {op: {length: 3, hop: 9, window_length: 3, placement: start, centre: true, onesided: false}, check: forward, data: plain, dtype: float32, shape: [7, 31], tolerance: 0.005}
        27: {op: {length: 1, hop: 3, window_length: 1}, check: forward, data: plain, dtype: float32, shape: [33, 15], tolerance: 0.005}
        28: {op: {length: 3, hop: 3, window_length: 3, centre: true, mode: edge, onesided: false}, check: forward, data: plain, dtype: float32, shape: [9, 2], tolerance: 0.005}
        29: {op: {length: 4, hop: 9, window_length: 4, placement: start}, check: forward, data: plain, dtype: float32, shape: [1, 9], tolerance: 0.005}
        30: {op: {length: 3, hop: 9, window_length: 3, placement: start, centre: true, onesided: false}, check: forward, data: plain, dtype: float32, shape: [7, 2], tolerance: 0.005}
        31: {op: {length: 2, hop: 3, window_length: 2, placement: start, centre: true}, check: forward, data: plain, dtype: float32, shape: [2, 65], tolerance: 0.005}
        32: {op: {length: 7, hop: 2, window_length: 4, placement: start, centre: true, mode: wrap, onesided: false}, check: forward, data: plain, dtype: float32, shape: [9, 1], tolerance: 0.005}
        33: {op: {length: 4, hop: 9, window_length: 2, centre: true, mode: wrap}, check: forward, data: plain, dtype: float32, shape: [15, 17], tolerance: 0.005}
        34: {op: {length: 4, hop: 3, window_length: 4, centre: true, mode: edge}, check: forward, data: plain, dtype: float32, shape: [1, 1], tolerance: 0.005}
        35: {op: {length: 4, hop: 9, window_length: 2, centre: true, mode: wrap}, check: forward, data: plain, dtype: float32, shape: [9, 127], tolerance: 0.005}
        36: {op: {length: 4, hop: 2, window_length: 1, centre: true, mode: reflect}, check: forward, data: plain, dtype: float32, shape: [1, 16], tolerance: 0.005}
        37: {op: {length: 8, hop: 9, window_length: 7, placement: start, centre: true, mode: edge, onesided: false}, check: forward, data: plain, dtype: float32, shape: [2, 16], tolerance: 0.005}
        38: {op: {length: 1, hop: 9, window_length: 1, centre: true, mode: symmetric, onesided: false}, check: forward, data: plain, dtype: float32, shape: [2, 31], tolerance: 0.005}
        39: {op: {length: 4, hop: 9, window_length: 2, centre: true, mode: wrap}, check: forward, data: plain, dtype: float32, shape: [2, 2], tolerance: 0.005}
        40: {op: {length: 2, hop: 2, window_length: 2, placement: start, centre: true, mode: reflect, onesided: false}, check: forward, data: plain, dtype: float32, shape: [1, 2], tolerance: 0.005}
        41: {op: {length: 8, hop: 9, window_length: 1, centre: true}, check: forward, data: plain, dtype: float32, shape: [1, 15], tolerance: 0.005}
        42: {op: {length: 2, hop: 2, window_length: 2, placement: start, centre: true, mode: reflect, onesided: false}, check: forward, data: plain, dtype: float32, shape: [1, 31], tolerance: 0.005}
        43: {op: {length: 8, hop: 9, window_length: 4, centre: true, mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [1, 15], tolerance: 0.005}
        44: {op: {length: 4, hop: 9, window_length: 4, centre: true, mode: edge, onesided: false}, check: forward, data: plain, dtype: float32, shape: [1, 31], tolerance: 0.005}
        45: {op: {length: 8, hop: 9, window_length: 4, centre: true, mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [1, 1], tolerance: 0.005}
        46: {op: {length: 1, hop: 9, window_length: 1, placement: start, centre: true}, check: forward, data: plain, dtype: float32, shape: [1, 2], tolerance: 0.005}
        47: {op: {length: 8, hop: 9, window_length: 4, centre: true, mode: wrap}, check: forward, data: plain, dtype: float32, shape: [1, 15], tolerance: 0.005}
        48: {op: {length: 8, hop: 9, window_length: 7, placement: start, centre: true, mode: edge, onesided: false}, check: forward, data: plain, dtype: float32, shape: [2, 33], tolerance: 0.005}
        49: {op: {length: 2, hop: 3, window_length: 2}, check: forward, data: plain, dtype: float32, shape: [1, 33], tolerance: 0.005}

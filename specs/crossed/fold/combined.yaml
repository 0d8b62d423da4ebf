# Written by `python -m tools.crossing`, which only ever appends. A released case must stay as it is.
format: 1
id: crossed/fold/combined
says: Each pair of edge values of `fold` meets in some case.
sweeps:
  - name: free-1
    quick: false
    fold: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    sizes: $sizes
    for:
      case:
        1: {op: {kernel: [17], padding: causal, dilation: [16], output_shape: [2]}, check: free, data: negative, dtype: bfloat16, shape: [null, 17, 2], sizes: [1, 2, 4]}
        2: {op: {kernel: [2, 1], padding: same, dilation: [1, 2], output_shape: [4, 5]}, check: inferred, data: negative, dtype: float16, shape: [null, 2, 20], sizes: [1]}
        3: {op: {kernel: [1], padding: [[1, 0]], stride: [3], dilation: [4], output_shape: [1]}, check: inferred, data: plain, dtype: float64, shape: [null, 1, 1], sizes: [2]}
        4: {op: {kernel: [2, 1], padding: same, dilation: [2, 1], output_shape: [4, 5]}, check: free, data: plain, dtype: float64, shape: [null, 2, 20], sizes: [2, 3, 5]}
        5: {op: {kernel: [3, 1], padding: [[0, -1], [-1, -1]], dilation: [1, 2], output_shape: [9, 4]}, check: free, data: plain, dtype: float32, shape: [null, 15, 12], sizes: [1, 2, 4]}
        6: {op: {kernel: [4, 1], padding: [[0, 1], [-1, -1]], dilation: [1, 3], output_shape: [4, 9]}, check: inferred, data: plain, dtype: float32, shape: [null, 4, 14], sizes: [5]}
        7: {op: {kernel: [7], padding: same_lower, stride: [2], output_shape: [4]}, check: inferred, data: plain, dtype: float64, shape: [null, 7, 2], sizes: [2]}
        8: {op: {kernel: [7, 4, 3], padding: causal, stride: [3, 1, 1], output_shape: [3, 1, 5]}, check: inferred, data: plain, dtype: float32, shape: [null, 84, 5], sizes: [1]}
        9: {op: {kernel: [1], dilation: [3], output_shape: [9]}, check: inferred, data: plain, dtype: float64, shape: [1, null, 9], sizes: [17]}
        10: {op: {kernel: [2, 4, 3], padding: causal, stride: [7, 1, 1], output_shape: [1, 4, 4]}, check: free, data: plain, dtype: float64, shape: [null, 48, 16], sizes: [1, 2, 4]}
        11: {op: {kernel: [1], dilation: [3], output_shape: [15]}, check: free, data: plain, dtype: float16, shape: [null, 1, 15], sizes: [1, 2, 4]}
        12: {op: {kernel: [1, 4], padding: [[0, 0], [0, 2]], stride: [3, 1], output_shape: [2, 5]}, check: inferred, data: plain, dtype: float32, shape: [1, null, 4], sizes: [4]}
        13: {op: {kernel: [7], padding: same_lower, stride: [2], output_shape: [4]}, check: free, data: plain, dtype: float32, shape: [null, 119, 2], sizes: [2, 3, 5]}
        14: {op: {kernel: [1], padding: same, dilation: [3], output_shape: [63]}, check: inferred, data: plain, dtype: float64, shape: [2, null, 63], sizes: [1]}
        15: {op: {kernel: [7, 1], padding: [[1, 1], [0, 0]], output_shape: [5, 33]}, check: inferred, data: plain, dtype: float64, shape: [null, 14, 33], sizes: [2]}
        16: {op: {kernel: [3, 3], padding: same_lower, stride: [3, 2], dilation: [5, 2], output_shape: [1, 31]}, check: inferred, data: plain, dtype: float32, shape: [null, 36, 16], sizes: [1]}
        17: {op: {kernel: [1, 1], padding: [[0, 0], [0, 0]], stride: [1, 3], output_shape: [1, 3]}, check: free, data: plain, dtype: float32, shape: [null, 68, 1], sizes: [2, 3, 5]}
        18: {op: {kernel: [1], padding: [[1, -1]], stride: [4], output_shape: [2]}, check: inferred, data: plain, dtype: float32, shape: [null, 1, 1], sizes: [1]}
        19: {op: {kernel: [1], padding: same, dilation: [3], output_shape: [63]}, check: free, data: plain, dtype: float32, shape: [null, 1, 63], sizes: [2, 3, 5]}
        20: {op: {kernel: [2], padding: [[0, 1]], stride: [2], dilation: [5], output_shape: [34]}, check: inferred, data: plain, dtype: float32, shape: [null, 2, 15], sizes: [2]}
        21: {op: {kernel: [1], padding: [[0, 0]], output_shape: [9]}, check: free, data: plain, dtype: float32, shape: [2, null, 9], sizes: [4, 5, 7]}
        22: {op: {kernel: [2], padding: [[0, 1]], output_shape: [33]}, check: free, data: plain, dtype: float32, shape: [null, 8, 33], sizes: [2, 3, 5]}
  - name: laid-out-1
    quick: false
    fold: $op
    check: $check
    data: $data
    dtype: $dtype
    layout: $layout
    shape: $shape
    for:
      case:
        1: {op: {kernel: [4, 1], padding: [[0, 1], [-1, -1]], dilation: [1, 3], output_shape: [4, 9]}, check: forward, data: negative, dtype: float64, layout: reversed, shape: [2, 4, 14]}
        2: {op: {kernel: [1], padding: [[2, 1]], stride: [4], dilation: [3], output_shape: [1]}, check: gradient, data: negative, dtype: bfloat16, layout: fortran, shape: [1, 1, 1]}
        3: {op: {kernel: [2], padding: [[2, -1]], stride: [3], dilation: [2], output_shape: [3]}, check: gradient, data: plain, dtype: bfloat16, layout: fortran, shape: [8, 2, 1]}
        4: {op: {kernel: [4, 1], padding: causal, dilation: [5, 5], output_shape: [4, 5]}, check: gradient, data: plain, dtype: float64, layout: strided, shape: [2, 4, 20]}
        5: {op: {kernel: [1, 3], padding: same_lower, stride: [2, 1], output_shape: [1, 9]}, check: forward, data: plain, dtype: float16, layout: permuted, shape: [2, 15, 9]}
        6: {op: {kernel: [2], padding: [[0, 1]], stride: [2], dilation: [5], output_shape: [34]}, check: gradient, data: plain, dtype: float64, layout: fortran, shape: [2, 2, 15]}
        7: {op: {kernel: [3, 3], padding: same_lower, stride: [1, 3], dilation: [3, 2], output_shape: [2, 2]}, check: gradient, data: plain, dtype: float32, layout: strided, shape: [1, 9, 2]}
        8: {op: {kernel: [1], padding: same, output_shape: [63]}, check: gradient, data: plain, dtype: float16, layout: sliced, shape: [1, 15, 63]}
        9: {op: {kernel: [2], padding: [[-1, -1]], dilation: [2], output_shape: [66]}, check: forward, data: plain, dtype: float32, layout: reversed, shape: [1, 12, 62]}
        10: {op: {kernel: [1], output_shape: [9]}, check: gradient, data: plain, dtype: float32, layout: reversed, shape: [2, 4, 9]}
        11: {op: {kernel: [7], padding: causal, stride: [2], output_shape: [129]}, check: gradient, data: plain, dtype: float32, layout: sliced, shape: [2, 7, 65]}
        12: {op: {kernel: [4, 2], padding: same, output_shape: [2, 8]}, check: gradient, data: plain, dtype: float32, layout: sliced, shape: [2, 16, 16]}
  - name: plain-1
    quick: false
    fold: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    for:
      case:
        1: {op: {kernel: [4, 1], padding: [[2, 3], [0, 0]], stride: [1, 2], dilation: [1, 2], output_shape: [9, 2]}, check: shape, data: plain, dtype: float64, shape: [5, null, 11]}
        2: {op: {kernel: [1], padding: [[1, 0]], stride: [3], dilation: [3], output_shape: [1]}, check: shape, data: plain, dtype: bfloat16, shape: [1, 7, 1]}
        3: {op: {kernel: [2], padding: [[-1, 1]], stride: [2], dilation: [5], output_shape: [34]}, check: shape, data: plain, dtype: float32, shape: [null, 2, 15]}
        4: {op: {kernel: [4, 1], padding: [[1, 0], [-1, -1]], dilation: [1, 3], output_shape: [4, 9]}, check: shape, data: plain, dtype: float32, shape: [null, 4, 14]}
        5: {op: {kernel: [1, 3], padding: causal, output_shape: [3, 3]}, check: shape, data: plain, dtype: float32, shape: [2, null, 9]}
        6: {op: {kernel: [3], padding: same, stride: [7], output_shape: [2]}, check: shape, data: plain, dtype: float32, shape: [2, 9, 1]}
        7: {op: {kernel: [7, 1], padding: [[1, 1], [0, 0]], output_shape: [5, 33]}, check: shape, data: plain, dtype: bfloat16, shape: [null, 14, 33]}
        8: {op: {kernel: [1], padding: same_lower, dilation: [3], output_shape: [63]}, check: shape, data: plain, dtype: float32, shape: [null, 1, 63]}
        9: {op: {kernel: [7, 7], padding: same, dilation: [2, 1], output_shape: [1, 2]}, check: shape, data: plain, dtype: float32, shape: [null, 49, 2]}
        10: {op: {kernel: [2], stride: [3], dilation: [3], output_shape: [4]}, check: shape, data: plain, dtype: float32, shape: [null, 2, 1]}
        11: {op: {kernel: [3, 1], padding: same, output_shape: [8, 4]}, check: shape, data: plain, dtype: float32, shape: [2, null, 32]}
        12: {op: {kernel: [1, 1], padding: [[0, 0], [1, 1]], stride: [1, 2], dilation: [4, 3], output_shape: [1, 2]}, check: forward, data: negative, dtype: float32, shape: [3, 33, 2]}
        13: {op: {kernel: [7], padding: causal, stride: [2], dilation: [3], output_shape: [129]}, check: forward, data: negative, dtype: float32, shape: [1, 7, 65]}
        14: {op: {kernel: [2], padding: same, stride: [5], dilation: [7], output_shape: [3]}, check: forward, data: negative, dtype: float32, shape: [8, 2, 1]}
        15: {op: {kernel: [1], padding: same_lower, dilation: [2], output_shape: [1]}, check: forward, data: negative, dtype: float32, shape: [2, 1, 1]}
        16: {op: {kernel: [1, 7], padding: same, stride: [2, 3], dilation: [3, 2], output_shape: [31, 5]}, check: forward, data: negative, dtype: float32, shape: [1, 14, 32]}
        17: {op: {kernel: [7], padding: [[6, 2]], stride: [3], output_shape: [2]}, check: forward, data: negative, dtype: float32, shape: [3, 7, 2]}
        18: {op: {kernel: [7, 4, 3], padding: causal, stride: [4, 1, 1], dilation: [1, 7, 1], output_shape: [3, 1, 5]}, check: forward, data: negative, dtype: float32, shape: [2, 84, 5]}
        19: {op: {kernel: [3, 3], padding: same_lower, dilation: [3, 4], output_shape: [9, 4]}, check: forward, data: plain, dtype: float32, shape: [1, 9, 36]}
        20: {op: {kernel: [1, 1, 1], stride: [3, 1, 2], dilation: [3, 1, 3], output_shape: [1, 1, 1]}, check: forward, data: negative, dtype: float32, shape: [2, 15, 1]}
        21: {op: {kernel: [1, 4], padding: [[0, 0], [0, 2]], stride: [3, 1], dilation: [3, 1], output_shape: [1, 5]}, check: forward, data: negative, dtype: float32, shape: [9, 4, 4]}
        22: {op: {kernel: [2], padding: same_lower, stride: [2], dilation: [2], output_shape: [4]}, check: forward, data: plain, dtype: float32, shape: [4, 2, 2]}
        23: {op: {kernel: [2, 3], padding: same, stride: [5, 1], dilation: [1, 2], output_shape: [1, 9]}, check: forward, data: negative, dtype: float32, shape: [2, 18, 9]}
        24: {op: {kernel: [7], padding: same_lower, stride: [3], output_shape: [4]}, check: forward, data: plain, dtype: float32, shape: [1, 119, 2]}
        25: {op: {kernel: [1], padding: [[0, 3]], stride: [5], dilation: [4], output_shape: [2]}, check: forward, data: plain, dtype: float32, shape: [1, 1, 1]}
        26: {op: {kernel: [7, 2], padding: [[3, 3], [1, 1]], output_shape: [1, 8]}, check: forward, data: plain, dtype: float32, shape: [1, 56, 9]}
        27: {op: {kernel: [1, 1, 1], padding: causal, stride: [2, 2, 7], dilation: [1, 3, 2], output_shape: [9, 5, 1]}, check: forward, data: negative, dtype: float32, shape: [4, 1, 15]}
        28: {op: {kernel: [2, 4, 3], padding: causal, stride: [3, 1, 1], output_shape: [1, 4, 4]}, check: forward, data: plain, dtype: float32, shape: [9, 48, 16]}
        29: {op: {kernel: [1, 2, 2], padding: causal, stride: [2, 2, 1], dilation: [5, 3, 1], output_shape: [9, 5, 1]}, check: forward, data: plain, dtype: float32, shape: [1, 4, 15]}
        30: {op: {kernel: [1], dilation: [20], output_shape: [32]}, check: forward, data: plain, dtype: float32, shape: [1, 17, 32]}
        31: {op: {kernel: [1, 1], padding: same, output_shape: [2, 8]}, check: forward, data: plain, dtype: float32, shape: [2, 1, 16]}
        32: {op: {kernel: [2, 1], dilation: [1, 2], output_shape: [5, 2]}, check: forward, data: plain, dtype: float32, shape: [3, 8, 8]}
        33: {op: {kernel: [2], padding: [[0, 1]], output_shape: [127]}, check: forward, data: negative, dtype: float32, shape: [1, 12, 127]}
        34: {op: {kernel: [3], dilation: [2], output_shape: [9]}, check: forward, data: plain, dtype: float32, shape: [2, 3, 5]}
        35: {op: {kernel: [1], padding: same, output_shape: [65]}, check: forward, data: plain, dtype: float32, shape: [2, 17, 65]}
        36: {op: {kernel: [3, 1], padding: same_lower, dilation: [5, 3], output_shape: [3, 3]}, check: forward, data: plain, dtype: float32, shape: [4, 15, 9]}
        37: {op: {kernel: [2], padding: [[1, 0]], stride: [3], dilation: [3], output_shape: [4]}, check: forward, data: plain, dtype: float32, shape: [2, 2, 1]}
        38: {op: {kernel: [1], stride: [3], dilation: [4], output_shape: [3]}, check: forward, data: plain, dtype: float32, shape: [2, 1, 1]}
        39: {op: {kernel: [7], padding: causal, stride: [2], dilation: [2], output_shape: [129]}, check: forward, data: plain, dtype: float32, shape: [2, 7, 65]}
        40: {op: {kernel: [3, 1], padding: same, stride: [3, 7], dilation: [3, 2], output_shape: [5, 1]}, check: forward, data: plain, dtype: float32, shape: [2, 33, 2]}
        41: {op: {kernel: [1, 1, 1], padding: causal, output_shape: [1, 4, 4]}, check: forward, data: plain, dtype: float32, shape: [1, 2, 16]}
        42: {op: {kernel: [1, 1], padding: causal, stride: [2, 1], output_shape: [34, 1]}, check: forward, data: plain, dtype: float32, shape: [1, 17, 17]}
        43: {op: {kernel: [4, 3], padding: same_lower, stride: [3, 2], output_shape: [4, 34]}, check: forward, data: plain, dtype: float32, shape: [2, 12, 34]}
        44: {op: {kernel: [1, 1], padding: causal, stride: [2, 3], output_shape: [3, 2]}, check: forward, data: plain, dtype: float32, shape: [2, 1, 2]}
        45: {op: {kernel: [1], padding: same, dilation: [3], output_shape: [63]}, check: forward, data: plain, dtype: float32, shape: [9, 1, 63]}
        46: {op: {kernel: [1], output_shape: [9]}, check: forward, data: plain, dtype: float32, shape: [2, 2, 9]}
        47: {op: {kernel: [7, 1], padding: [[1, 1], [0, 0]], stride: [5, 1], output_shape: [5, 33]}, check: forward, data: plain, dtype: float32, shape: [4, 14, 33]}
        48: {op: {kernel: [2], padding: [[0, 1]], stride: [2], dilation: [5], output_shape: [34]}, check: forward, data: plain, dtype: float32, shape: [2, 2, 15]}
        49: {op: {kernel: [1], padding: causal, dilation: [7], output_shape: [63]}, check: forward, data: plain, dtype: float32, shape: [1, 2, 63]}
        50: {op: {kernel: [3, 7], padding: causal, stride: [2, 3], dilation: [2, 1], output_shape: [4, 2]}, check: forward, data: plain, dtype: float32, shape: [2, 357, 2]}
        51: {op: {kernel: [4], padding: [[2, 2]], stride: [3], output_shape: [2]}, check: forward, data: plain, dtype: float32, shape: [2, 16, 1]}
        52: {op: {kernel: [7], padding: [[0, 7]], stride: [3], output_shape: [33]}, check: forward, data: plain, dtype: float32, shape: [2, 7, 12]}
        53: {op: {kernel: [1], padding: [[0, 0]], output_shape: [9]}, check: forward, data: plain, dtype: float32, shape: [2, 1, 9]}
        54: {op: {kernel: [4, 4], stride: [3, 1], output_shape: [8, 17]}, check: forward, data: plain, dtype: float32, shape: [2, 16, 28]}
        55: {op: {kernel: [3, 3, 4], padding: same_lower, stride: [1, 2, 1], dilation: [3, 1, 5], output_shape: [2, 5, 2]}, check: forward, data: plain, dtype: float32, shape: [1, 144, 12]}
        56: {op: {kernel: [1, 1, 1], padding: causal, stride: [2, 2, 3], output_shape: [9, 5, 2]}, check: forward, data: plain, dtype: float32, shape: [2, 2, 15]}
        57: {op: {kernel: [1], padding: same_lower, stride: [2], output_shape: [129]}, check: forward, data: plain, dtype: float32, shape: [2, 1, 65]}
        58: {op: {kernel: [7, 1], padding: [[1, 2], [0, 0]], stride: [3, 1], output_shape: [5, 33]}, check: forward, data: plain, dtype: float32, shape: [2, 14, 33]}
        59: {op: {kernel: [1], dilation: [3], output_shape: [15]}, check: forward, data: plain, dtype: float32, shape: [1, 15, 15]}
        60: {op: {kernel: [4, 3], padding: same_lower, output_shape: [1, 15]}, check: forward, data: plain, dtype: float32, shape: [2, 12, 15]}
        61: {op: {kernel: [3, 3], padding: same_lower, stride: [7, 2], dilation: [5, 2], output_shape: [1, 31]}, check: forward, data: plain, dtype: float32, shape: [1, 36, 16]}
        62: {op: {kernel: [1], padding: same, dilation: [3], output_shape: [15]}, check: forward, data: plain, dtype: float32, shape: [1, 17, 15]}
        63: {op: {kernel: [17], padding: causal, stride: [2], dilation: [16], output_shape: [15]}, check: forward, data: plain, dtype: float32, shape: [2, 17, 8]}
        64: {op: {kernel: [3], padding: causal, stride: [3], output_shape: [3]}, check: forward, data: plain, dtype: float32, shape: [2, 9, 1]}
        65: {op: {kernel: [4], padding: causal, dilation: [2], output_shape: [63]}, check: forward, data: plain, dtype: float32, shape: [1, 24, 63]}
        66: {op: {kernel: [1], padding: [[0, 1]], output_shape: [1]}, check: forward, data: plain, dtype: float32, shape: [2, 1, 2]}
        67: {op: {kernel: [3], padding: same, stride: [7], output_shape: [2]}, check: forward, data: plain, dtype: float32, shape: [2, 15, 1]}
        68: {op: {kernel: [2], padding: same_lower, stride: [2], output_shape: [15]}, check: forward, data: plain, dtype: float32, shape: [2, 2, 8]}
        69: {op: {kernel: [1, 2], padding: [[0, 0], [1, 1]], stride: [1, 2], output_shape: [1, 1]}, check: forward, data: plain, dtype: float32, shape: [1, 34, 1]}
        70: {op: {kernel: [1], dilation: [19], output_shape: [31]}, check: forward, data: plain, dtype: float32, shape: [1, 17, 31]}
        71: {op: {kernel: [1, 1, 1], stride: [4, 1, 3], output_shape: [1, 2, 1]}, check: forward, data: plain, dtype: float32, shape: [2, 32, 2]}
        72: {op: {kernel: [2], padding: same, dilation: [31], output_shape: [33]}, check: forward, data: plain, dtype: float32, shape: [1, 2, 33]}
        73: {op: {kernel: [1, 1, 1], padding: causal, output_shape: [1, 4, 4]}, check: forward, data: plain, dtype: float32, shape: [1, 7, 16]}
        74: {op: {kernel: [3, 7], padding: causal, stride: [3, 3], dilation: [4, 4], output_shape: [7, 9]}, check: forward, data: plain, dtype: float32, shape: [3, 84, 9]}
        75: {op: {kernel: [4, 3], padding: same_lower, stride: [3, 1], output_shape: [1, 31]}, check: forward, data: plain, dtype: float32, shape: [2, 12, 31]}
        76: {op: {kernel: [3], padding: [[2, 2]], stride: [3], output_shape: [1]}, check: forward, data: plain, dtype: float32, shape: [2, 15, 1]}
        77: {op: {kernel: [1], padding: same, output_shape: [63]}, check: forward, data: plain, dtype: float32, shape: [1, 7, 63]}

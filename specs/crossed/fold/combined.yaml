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
        2: {op: {kernel: [2, 1], padding: same, dilation: [1, 2], output_shape: [4, 5]}, check: inferred, data: negative, dtype: float16, shape: [1, 2, null], sizes: [20]}
        3: {op: {kernel: [1], padding: [[1, 0]], stride: [3], dilation: [4], output_shape: [1]}, check: inferred, data: plain, dtype: float64, shape: [2, null, 1], sizes: [1]}
        4: {op: {kernel: [2, 1], padding: same, dilation: [2, 1], output_shape: [4, 5]}, check: free, data: plain, dtype: float64, shape: [null, 2, 20], sizes: [2, 3, 5]}
        5: {op: {kernel: [3, 1], padding: [[0, -1], [-1, -1]], dilation: [1, 3], output_shape: [9, 4]}, check: free, data: plain, dtype: float32, shape: [null, 15, 12], sizes: [1, 2, 4]}
        6: {op: {kernel: [4, 1], padding: [[1, 0], [-1, -1]], dilation: [1, 3], output_shape: [4, 9]}, check: inferred, data: plain, dtype: float32, shape: [4, 4, null], sizes: [14]}
        7: {op: {kernel: [7], padding: same_lower, stride: [2], output_shape: [4]}, check: inferred, data: plain, dtype: float64, shape: [null, 7, 2], sizes: [2]}
        8: {op: {kernel: [7, 4, 3], padding: causal, stride: [3, 7, 1], output_shape: [3, 1, 5]}, check: inferred, data: plain, dtype: float32, shape: [null, 84, 5], sizes: [1]}
        9: {op: {kernel: [1], dilation: [3], output_shape: [15]}, check: inferred, data: plain, dtype: float64, shape: [1, null, 15], sizes: [17]}
        10: {op: {kernel: [3], padding: same_lower, stride: [2], output_shape: [2]}, check: free, data: plain, dtype: bfloat16, shape: [null, 3, 1], sizes: [2, 3, 5]}
        11: {op: {kernel: [1, 7], padding: same, stride: [2, 3], output_shape: [31, 5]}, check: inferred, data: plain, dtype: float32, shape: [1, null, 32], sizes: [14]}
        12: {op: {kernel: [4, 1], padding: [[2, 3], [0, 0]], stride: [1, 3], output_shape: [7, 1]}, check: free, data: plain, dtype: float64, shape: [null, 16, 9], sizes: [5, 6, 8]}
        13: {op: {kernel: [1], padding: same, dilation: [3], output_shape: [63]}, check: inferred, data: plain, dtype: float64, shape: [2, 1, null], sizes: [63]}
        14: {op: {kernel: [1], padding: [[1, 2]], stride: [4], dilation: [3], output_shape: [1]}, check: free, data: plain, dtype: float32, shape: [null, 1, 1], sizes: [1, 2, 4]}
        15: {op: {kernel: [7, 1], padding: [[1, 1], [0, 0]], output_shape: [5, 33]}, check: inferred, data: plain, dtype: float64, shape: [2, null, 33], sizes: [14]}
        16: {op: {kernel: [1], dilation: [3], output_shape: [63]}, check: free, data: plain, dtype: float32, shape: [null, 1, 63], sizes: [2, 3, 5]}
        17: {op: {kernel: [1], padding: [[0, 0]], output_shape: [9]}, check: inferred, data: plain, dtype: float32, shape: [2, null, 9], sizes: [4]}
        18: {op: {kernel: [3, 3, 3], padding: same, stride: [1, 3, 1], output_shape: [2, 4, 1]}, check: inferred, data: plain, dtype: float32, shape: [null, 27, 4], sizes: [2]}
        19: {op: {kernel: [2], padding: [[0, 1]], output_shape: [7]}, check: free, data: plain, dtype: float32, shape: [null, 8, 7], sizes: [2, 3, 5]}
        20: {op: {kernel: [1], padding: [[0, 0]], stride: [3], output_shape: [5]}, check: free, data: plain, dtype: float32, shape: [1, null, 2], sizes: [2, 3, 5]}
        21: {op: {kernel: [2], padding: [[0, 1]], output_shape: [16]}, check: free, data: plain, dtype: float32, shape: [null, 8, 16], sizes: [2, 3, 5]}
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
        4: {op: {kernel: [2, 1], padding: causal, dilation: [1, 7], output_shape: [4, 5]}, check: gradient, data: plain, dtype: float64, layout: strided, shape: [2, 4, 20]}
        5: {op: {kernel: [1, 3], padding: same, output_shape: [1, 9]}, check: forward, data: plain, dtype: float32, layout: permuted, shape: [2, 15, 9]}
        6: {op: {kernel: [2], padding: [[0, 1]], stride: [2], dilation: [5], output_shape: [34]}, check: gradient, data: plain, dtype: float16, layout: sliced, shape: [2, 2, 15]}
        7: {op: {kernel: [9], padding: same_lower, stride: [2], dilation: [3], output_shape: [4]}, check: gradient, data: plain, dtype: float32, layout: strided, shape: [2, 9, 2]}
        8: {op: {kernel: [1], output_shape: [63]}, check: gradient, data: plain, dtype: float16, layout: sliced, shape: [1, 15, 63]}
        9: {op: {kernel: [4, 1], padding: [[0, 0], [0, 0]], stride: [1, 3], output_shape: [8, 2]}, check: forward, data: plain, dtype: float32, layout: reversed, shape: [2, 68, 5]}
        10: {op: {kernel: [7], padding: causal, stride: [2], output_shape: [129]}, check: gradient, data: plain, dtype: float32, layout: sliced, shape: [2, 7, 65]}
        11: {op: {kernel: [4, 2], padding: same, output_shape: [2, 8]}, check: gradient, data: plain, dtype: float32, layout: sliced, shape: [2, 16, 16]}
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
        3: {op: {kernel: [3, 1], padding: [[0, 10], [-1, -1]], stride: [4, 2], dilation: [4, 4], output_shape: [9, 4]}, check: shape, data: plain, dtype: float64, shape: [1, 33, null]}
        4: {op: {kernel: [2, 2], padding: same, output_shape: [3, 3]}, check: shape, data: plain, dtype: float32, shape: [2, null, 9]}
        5: {op: {kernel: [7], padding: causal, stride: [2], output_shape: [129]}, check: shape, data: plain, dtype: bfloat16, shape: [2, null, 65]}
        6: {op: {kernel: [2], padding: [[-1, -1]], dilation: [2], output_shape: [66]}, check: shape, data: plain, dtype: float32, shape: [1, null, 62]}
        7: {op: {kernel: [1, 3], padding: same, output_shape: [1, 9]}, check: gradient, data: plain, dtype: bfloat16, shape: [2, 18, 9]}
        8: {op: {kernel: [1], padding: same_lower, dilation: [3], output_shape: [63]}, check: shape, data: plain, dtype: float32, shape: [null, 1, 63]}
        9: {op: {kernel: [1], stride: [3], output_shape: [5]}, check: shape, data: plain, dtype: float32, shape: [1, 2, 2]}
        10: {op: {kernel: [4, 1], padding: [[2, 3], [0, 0]], output_shape: [5, 1]}, check: shape, data: plain, dtype: float32, shape: [5, null, 7]}
        11: {op: {kernel: [2, 4, 3], padding: causal, stride: [3, 1, 1], output_shape: [1, 4, 4]}, check: shape, data: plain, dtype: float32, shape: [null, 48, 16]}
        12: {op: {kernel: [1, 1], padding: [[0, 0], [1, 1]], stride: [1, 2], dilation: [4, 3], output_shape: [1, 2]}, check: forward, data: negative, dtype: float32, shape: [3, 33, 2]}
        13: {op: {kernel: [7], padding: causal, stride: [2], dilation: [3], output_shape: [129]}, check: forward, data: negative, dtype: float32, shape: [1, 7, 65]}
        14: {op: {kernel: [31], padding: same, stride: [31], output_shape: [3]}, check: forward, data: negative, dtype: float32, shape: [3, 31, 1]}
        15: {op: {kernel: [1], padding: same_lower, dilation: [7], output_shape: [17]}, check: forward, data: negative, dtype: float32, shape: [1, 1, 17]}
        16: {op: {kernel: [1, 2], padding: same_lower, stride: [3, 5], dilation: [7, 3], output_shape: [1, 1]}, check: forward, data: negative, dtype: float32, shape: [2, 2, 1]}
        17: {op: {kernel: [4, 2], padding: same, output_shape: [2, 8]}, check: forward, data: negative, dtype: float32, shape: [1, 16, 16]}
        18: {op: {kernel: [3, 7], padding: causal, stride: [2, 3], dilation: [2, 7], output_shape: [4, 1]}, check: forward, data: negative, dtype: float32, shape: [3, 357, 2]}
        19: {op: {kernel: [7], padding: [[6, 2]], stride: [3], output_shape: [2]}, check: forward, data: negative, dtype: float32, shape: [1, 7, 2]}
        20: {op: {kernel: [1], padding: [[1, 0]], stride: [4], dilation: [2], output_shape: [2]}, check: forward, data: plain, dtype: float32, shape: [1, 1, 1]}
        21: {op: {kernel: [3, 3], padding: causal, dilation: [3, 4], output_shape: [9, 4]}, check: forward, data: plain, dtype: float32, shape: [1, 9, 36]}
        22: {op: {kernel: [1, 1], padding: same_lower, stride: [3, 7], dilation: [2, 1], output_shape: [4, 1]}, check: forward, data: plain, dtype: float32, shape: [2, 9, 2]}
        23: {op: {kernel: [2, 1, 4], stride: [3, 1, 7], output_shape: [4, 8, 4]}, check: forward, data: negative, dtype: float32, shape: [2, 32, 8]}
        24: {op: {kernel: [1, 4], padding: [[0, 0], [0, 2]], stride: [7, 1], dilation: [3, 1], output_shape: [1, 5]}, check: forward, data: plain, dtype: float32, shape: [9, 4, 4]}
        25: {op: {kernel: [2], padding: causal, stride: [2], dilation: [2], output_shape: [15]}, check: forward, data: plain, dtype: float32, shape: [3, 2, 8]}
        26: {op: {kernel: [1, 3], padding: same, stride: [7, 1], dilation: [1, 2], output_shape: [1, 9]}, check: forward, data: plain, dtype: float32, shape: [2, 18, 9]}
        27: {op: {kernel: [7], padding: same_lower, stride: [2], output_shape: [4]}, check: forward, data: plain, dtype: float32, shape: [3, 119, 2]}
        28: {op: {kernel: [7, 2], padding: [[3, 3], [1, 1]], output_shape: [1, 8]}, check: forward, data: plain, dtype: float32, shape: [4, 56, 9]}
        29: {op: {kernel: [1, 1], stride: [3, 2], dilation: [1, 3], output_shape: [1, 31]}, check: forward, data: plain, dtype: float32, shape: [8, 1, 16]}
        30: {op: {kernel: [1, 1, 1], padding: causal, stride: [2, 2, 5], dilation: [1, 3, 5], output_shape: [9, 5, 3]}, check: forward, data: negative, dtype: float32, shape: [2, 1, 15]}
        31: {op: {kernel: [1, 2, 2], padding: same, stride: [2, 2, 3], dilation: [4, 1, 3], output_shape: [9, 5, 1]}, check: forward, data: plain, dtype: float32, shape: [1, 4, 15]}
        32: {op: {kernel: [1], dilation: [20], output_shape: [32]}, check: forward, data: plain, dtype: float32, shape: [1, 17, 32]}
        33: {op: {kernel: [2], padding: [[0, 1]], output_shape: [127]}, check: forward, data: negative, dtype: float32, shape: [1, 12, 127]}
        34: {op: {kernel: [3], dilation: [2], output_shape: [9]}, check: forward, data: plain, dtype: float32, shape: [2, 15, 5]}
        35: {op: {kernel: [1], padding: same, dilation: [53], output_shape: [65]}, check: forward, data: plain, dtype: float32, shape: [1, 17, 65]}
        36: {op: {kernel: [2], dilation: [3], output_shape: [4]}, check: forward, data: plain, dtype: float32, shape: [1, 2, 1]}
        37: {op: {kernel: [3], stride: [2], output_shape: [3]}, check: forward, data: plain, dtype: float32, shape: [2, 9, 1]}
        38: {op: {kernel: [1], padding: same, stride: [2], dilation: [2], output_shape: [129]}, check: forward, data: plain, dtype: float32, shape: [2, 1, 65]}
        39: {op: {kernel: [7, 2], padding: same, stride: [3, 1], dilation: [3, 5], output_shape: [5, 1]}, check: forward, data: plain, dtype: float32, shape: [2, 42, 2]}
        40: {op: {kernel: [1, 1], padding: causal, output_shape: [2, 8]}, check: forward, data: plain, dtype: float32, shape: [2, 2, 16]}
        41: {op: {kernel: [7, 2], padding: causal, stride: [2, 4], output_shape: [34, 1]}, check: forward, data: plain, dtype: float32, shape: [1, 28, 17]}
        42: {op: {kernel: [3, 3], padding: same_lower, stride: [7, 2], dilation: [5, 2], output_shape: [2, 31]}, check: forward, data: plain, dtype: float32, shape: [1, 36, 16]}
        43: {op: {kernel: [1], padding: same, dilation: [3], output_shape: [63]}, check: forward, data: plain, dtype: float32, shape: [9, 2, 63]}
        44: {op: {kernel: [1], dilation: [3], output_shape: [17]}, check: forward, data: plain, dtype: float32, shape: [1, 15, 17]}
        45: {op: {kernel: [7, 1], padding: [[1, 1], [0, 0]], stride: [3, 1], output_shape: [5, 33]}, check: forward, data: plain, dtype: float32, shape: [3, 14, 33]}
        46: {op: {kernel: [1], padding: [[0, 1]], stride: [2], dilation: [5], output_shape: [2]}, check: forward, data: plain, dtype: float32, shape: [9, 2, 2]}
        47: {op: {kernel: [1], dilation: [3], output_shape: [9]}, check: forward, data: plain, dtype: float32, shape: [1, 17, 9]}
        48: {op: {kernel: [7], padding: same_lower, dilation: [7], output_shape: [63]}, check: forward, data: plain, dtype: float32, shape: [2, 7, 63]}
        49: {op: {kernel: [2, 4], padding: causal, stride: [3, 1], output_shape: [8, 2]}, check: forward, data: plain, dtype: float32, shape: [2, 8, 6]}
        50: {op: {kernel: [7], padding: [[0, 7]], stride: [3], output_shape: [33]}, check: forward, data: plain, dtype: float32, shape: [2, 7, 12]}
        51: {op: {kernel: [2, 4, 3], padding: causal, stride: [3, 1, 1], output_shape: [1, 4, 4]}, check: forward, data: plain, dtype: float32, shape: [1, 48, 16]}
        52: {op: {kernel: [1], padding: [[0, 0]], output_shape: [9]}, check: forward, data: plain, dtype: float32, shape: [2, 2, 9]}
        53: {op: {kernel: [2], padding: same_lower, stride: [2], output_shape: [129]}, check: forward, data: plain, dtype: float32, shape: [2, 2, 65]}
        54: {op: {kernel: [1], padding: [[2, 2]], stride: [5], output_shape: [1]}, check: forward, data: plain, dtype: float32, shape: [2, 1, 1]}
        55: {op: {kernel: [3, 7], padding: causal, stride: [2, 3], dilation: [2, 1], output_shape: [4, 3]}, check: forward, data: plain, dtype: float32, shape: [2, 357, 2]}
        56: {op: {kernel: [4], padding: [[2, 2]], stride: [3], output_shape: [2]}, check: forward, data: plain, dtype: float32, shape: [2, 16, 1]}
        57: {op: {kernel: [2, 1], output_shape: [5, 2]}, check: forward, data: plain, dtype: float32, shape: [3, 8, 8]}
        58: {op: {kernel: [1], dilation: [3], output_shape: [15]}, check: forward, data: plain, dtype: float32, shape: [8, 2, 15]}
        59: {op: {kernel: [4, 3], padding: same_lower, output_shape: [1, 15]}, check: forward, data: plain, dtype: float32, shape: [2, 12, 15]}
        60: {op: {kernel: [1], dilation: [3], output_shape: [15]}, check: forward, data: plain, dtype: float32, shape: [1, 17, 15]}
        61: {op: {kernel: [1], padding: causal, dilation: [2], output_shape: [63]}, check: forward, data: plain, dtype: float32, shape: [2, 1, 63]}
        62: {op: {kernel: [1, 1], padding: causal, stride: [2, 1], output_shape: [1, 1]}, check: forward, data: plain, dtype: float32, shape: [1, 15, 1]}
        63: {op: {kernel: [2, 1], padding: same, output_shape: [8, 1]}, check: forward, data: plain, dtype: float32, shape: [1, 12, 8]}
        64: {op: {kernel: [7, 1], padding: [[1, 4], [0, 0]], stride: [4, 1], output_shape: [5, 33]}, check: forward, data: plain, dtype: float32, shape: [2, 7, 33]}
        65: {op: {kernel: [1], dilation: [19], output_shape: [31]}, check: forward, data: plain, dtype: float32, shape: [1, 17, 31]}
        66: {op: {kernel: [1], stride: [3], output_shape: [5]}, check: forward, data: plain, dtype: float32, shape: [1, 1, 2]}
        67: {op: {kernel: [2], padding: [[0, 1]], output_shape: [1]}, check: forward, data: plain, dtype: float32, shape: [2, 8, 1]}
        68: {op: {kernel: [1, 1], padding: same_lower, output_shape: [3, 3]}, check: forward, data: plain, dtype: float32, shape: [2, 1, 9]}
        69: {op: {kernel: [1, 1, 1], padding: causal, output_shape: [1, 4, 4]}, check: forward, data: plain, dtype: float32, shape: [1, 7, 16]}
        70: {op: {kernel: [3, 3], padding: [[0, 1], [1, 1]], output_shape: [9, 1]}, check: forward, data: plain, dtype: float32, shape: [2, 9, 8]}
        71: {op: {kernel: [7], padding: causal, output_shape: [7]}, check: forward, data: plain, dtype: float32, shape: [2, 7, 7]}
        72: {op: {kernel: [2], padding: [[0, 1]], output_shape: [9]}, check: forward, data: plain, dtype: float32, shape: [2, 8, 9]}
        73: {op: {kernel: [3], padding: [[2, 2]], stride: [3], output_shape: [1]}, check: forward, data: plain, dtype: float32, shape: [2, 15, 1]}
        74: {op: {kernel: [3, 3], padding: same_lower, stride: [1, 3], dilation: [3, 2], output_shape: [1, 5]}, check: forward, data: plain, dtype: float32, shape: [1, 9, 2]}

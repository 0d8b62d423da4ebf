# Written by `python -m tools.crossing`, which only ever appends. A released case must stay as it is.
format: 1
id: crossed/unfold/combined
says: Each pair of edge values of `unfold` meets in some case.
sweeps:
  - name: free-1
    quick: false
    unfold: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    sizes: $sizes
    for:
      case:
        1: {op: {kernel: [1, 3, 2], padding: same, stride: [1, 2, 3], dilation: [2, 3, 1]}, check: free, data: negative, dtype: float16, shape: [2, 1, 5, null, 1], sizes: [1, 2, 4]}
        2: {op: {kernel: [3, 5, 2], padding: same_lower, stride: [5, 2, 1], dilation: [3, 4, 1]}, check: inferred, data: negative, dtype: float16, shape: [null, 1, 5, 2, 17], sizes: [1]}
        3: {op: {kernel: [1, 5], padding: same, stride: [3, 3], dilation: [2, 5]}, check: inferred, data: plain, dtype: float64, shape: [2, 7, null, 7], sizes: [7]}
        4: {op: {kernel: [4, 4], padding: same_lower, stride: [7, 2], dilation: [3, 5]}, check: free, data: plain, dtype: float64, shape: [1, 1, 33, null], sizes: [8, 9, 11]}
        5: {op: {kernel: [3], padding: [[-1, 0]]}, check: free, data: plain, dtype: float16, shape: [3, 2, null], sizes: [15, 16, 18]}
        6: {op: {kernel: [5], padding: [[-1, 32]], stride: [3]}, check: inferred, data: plain, dtype: float16, shape: [4, 1, null], sizes: [33]}
        7: {op: {kernel: [1, 1, 1], padding: [[0, 0], [0, 0], [0, 1]]}, check: inferred, data: plain, dtype: float32, shape: [2, 2, 4, null, 1], sizes: [9]}
        8: {op: {kernel: [3, 2], stride: [3, 2]}, check: free, data: plain, dtype: float32, shape: [1, 17, null, 2], sizes: [4, 5, 7]}
        9: {op: {kernel: [2], padding: [[-2, -2]], dilation: [5]}, check: inferred, data: plain, dtype: float64, shape: [2, null, 31], sizes: [2]}
        10: {op: {kernel: [3, 3], padding: [[5, 5], [-1, 1]], stride: [3, 2]}, check: free, data: plain, dtype: float32, shape: [null, 7, 5, 8], sizes: [2, 3, 5]}
        11: {op: {kernel: [3, 1], stride: [1, 2]}, check: inferred, data: plain, dtype: float32, shape: [1, 17, null, 2], sizes: [4]}
        12: {op: {kernel: [3], padding: causal, stride: [2]}, check: inferred, data: plain, dtype: float64, shape: [2, null, 32], sizes: [6]}
        13: {op: {kernel: [7], padding: [[7, 7]], stride: [3]}, check: free, data: plain, dtype: float64, shape: [null, 2, 33], sizes: [1, 2, 4]}
        14: {op: {kernel: [4, 3, 1], padding: causal, stride: [1, 2, 3], dilation: [5, 5, 3]}, check: free, data: plain, dtype: float32, shape: [1, 2, null, 2, 9], sizes: [9, 10, 12]}
        15: {op: {kernel: [2], padding: [[0, 0]], dilation: [5]}, check: free, data: plain, dtype: float32, shape: [2, null, 31], sizes: [2, 3, 5]}
  - name: laid-out-1
    quick: false
    unfold: $op
    check: $check
    data: $data
    dtype: $dtype
    layout: $layout
    shape: $shape
    for:
      case:
        1: {op: {kernel: [1], padding: [[-1, 2]], stride: [3], dilation: [3]}, check: forward, data: negative, dtype: float64, layout: sliced, shape: [3, 1, 2]}
        2: {op: {kernel: [5, 3, 2], padding: causal, stride: [3, 2, 7], dilation: [3, 7, 7]}, check: gradient, data: negative, dtype: float16, layout: strided, shape: [3, 1, 5, 17, 2]}
        3: {op: {kernel: [1], padding: [[-1, 1]], stride: [5], dilation: [2]}, check: gradient, data: plain, dtype: float16, layout: strided, shape: [1, 15, 31]}
        4: {op: {kernel: [1, 3, 2], padding: same, stride: [1, 2, 1]}, check: gradient, data: plain, dtype: float64, layout: fortran, shape: [2, 9, 5, 2, 8]}
        5: {op: {kernel: [3, 7], padding: same_lower, stride: [1, 3]}, check: gradient, data: plain, dtype: float32, layout: fortran, shape: [2, 7, 1, 9]}
        6: {op: {kernel: [4, 2], padding: [[3, 2], [0, 3]], stride: [3, 3]}, check: gradient, data: plain, dtype: float32, layout: reversed, shape: [3, 6, 1, 1]}
        7: {op: {kernel: [4]}, check: gradient, data: plain, dtype: float32, layout: permuted, shape: [1, 4, 65]}
        8: {op: {kernel: [7], padding: same}, check: forward, data: plain, dtype: float32, layout: permuted, shape: [2, 4, 7]}
        9: {op: {kernel: [3], padding: [[0, 0]], stride: [2]}, check: gradient, data: plain, dtype: float32, layout: sliced, shape: [2, 6, 32]}
  - name: plain-1
    quick: false
    unfold: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    for:
      case:
        1: {op: {kernel: [1, 2], padding: causal, stride: [3, 5], dilation: [2, 5]}, check: shape, data: plain, dtype: float64, shape: [2, 1, 2, 1]}
        2: {op: {kernel: [1, 3, 5], padding: same_lower, stride: [1, 2, 1], dilation: [3, 1, 1]}, check: shape, data: plain, dtype: float16, shape: [1, 7, 5, 1, null]}
        3: {op: {kernel: [2], padding: [[-1, 8]], stride: [2], dilation: [5]}, check: shape, data: plain, dtype: float32, shape: [2, 17, 9]}
        4: {op: {kernel: [2, 2], padding: [[-2, -2], [0, 2]], stride: [3, 1]}, check: shape, data: plain, dtype: float16, shape: [null, 17, 15, 1]}
        5: {op: {kernel: [3, 1, 4], padding: [[0, 0], [0, 0], [-2, -2]], stride: [2, 2, 2]}, check: shape, data: plain, dtype: float32, shape: [4, 2, 4, 9, 8]}
        6: {op: {kernel: [4], padding: same}, check: shape, data: plain, dtype: float32, shape: [1, null, 2]}
        7: {op: {kernel: [1]}, check: shape, data: plain, dtype: float64, shape: [2, null, 65]}
        8: {op: {kernel: [2], padding: [[0, 0]], dilation: [5]}, check: shape, data: plain, dtype: float32, shape: [null, 2, 31]}
        9: {op: {kernel: [3, 3], padding: [[-1, 1], [0, 0]], stride: [2, 1]}, check: forward, data: plain, dtype: float32, shape: [2, 1, 5, 8]}
        10: {op: {kernel: [4], padding: same}, check: shape, data: plain, dtype: float32, shape: [null, 4, 7]}
        11: {op: {kernel: [3], padding: [[0, 0]], stride: [2]}, check: shape, data: plain, dtype: float32, shape: [2, null, 32]}
        12: {op: {kernel: [3, 1, 2], padding: [[0, 0], [0, 0], [5, 5]], stride: [1, 3, 4], dilation: [1, 1, 3]}, check: forward, data: negative, dtype: float32, shape: [2, 7, 4, 9, 2]}
        13: {op: {kernel: [4, 2, 1], padding: same, stride: [3, 1, 3], dilation: [1, 7, 1]}, check: forward, data: negative, dtype: float32, shape: [3, 1, 9, 1, 16]}
        14: {op: {kernel: [3, 7], padding: causal, stride: [3, 5], dilation: [4, 2]}, check: forward, data: negative, dtype: float32, shape: [1, 15, 9, 1]}
        15: {op: {kernel: [1, 2], padding: [[3, 0], [2, 1]], stride: [5, 3], dilation: [3, 1]}, check: forward, data: negative, dtype: float32, shape: [3, 9, 15, 1]}
        16: {op: {kernel: [4, 3, 1], padding: causal, stride: [3, 2, 7], dilation: [5, 1, 3]}, check: forward, data: negative, dtype: float32, shape: [2, 2, 9, 2, 16]}
        17: {op: {kernel: [4, 3, 1], padding: [[0, 1], [9, 3], [0, 0]], stride: [2, 3, 7], dilation: [1, 1, 2]}, check: forward, data: negative, dtype: float32, shape: [1, 1, 5, 9, 31]}
        18: {op: {kernel: [1, 7], padding: same_lower, stride: [1, 7], dilation: [7, 3]}, check: forward, data: negative, dtype: float32, shape: [2, 1, 9, 9]}
        19: {op: {kernel: [3, 7, 2], padding: same, stride: [2, 3, 1], dilation: [1, 2, 1]}, check: forward, data: plain, dtype: float32, shape: [1, 15, 1, 7, 2]}
        20: {op: {kernel: [2], padding: causal, stride: [5], dilation: [3]}, check: forward, data: negative, dtype: float32, shape: [4, 1, 129]}
        21: {op: {kernel: [4], padding: same_lower, stride: [3], dilation: [5]}, check: forward, data: plain, dtype: float32, shape: [8, 1, 2]}
        22: {op: {kernel: [4, 2], padding: causal, stride: [2, 1], dilation: [2, 1]}, check: forward, data: plain, dtype: float32, shape: [2, 1, 1, 31]}
        23: {op: {kernel: [3, 1], padding: [[3, 1], [6, 6]], stride: [3, 7], dilation: [1, 7]}, check: forward, data: negative, dtype: float32, shape: [2, 15, 1, 7]}
        24: {op: {kernel: [1], padding: [[1, 31]], stride: [2], dilation: [2]}, check: forward, data: plain, dtype: float32, shape: [1, 9, 32]}
        25: {op: {kernel: [4, 3, 2], padding: causal, stride: [1, 2, 3], dilation: [5, 5, 3]}, check: forward, data: plain, dtype: float32, shape: [1, 9, 9, 1, 9]}
        26: {op: {kernel: [3, 2], padding: same, stride: [4, 2], dilation: [3, 1]}, check: forward, data: plain, dtype: float32, shape: [2, 17, 9, 1]}
        27: {op: {kernel: [1, 3], stride: [3, 1], dilation: [2, 4]}, check: forward, data: negative, dtype: float32, shape: [2, 7, 2, 33]}
        28: {op: {kernel: [7], stride: [5]}, check: forward, data: plain, dtype: float32, shape: [2, 15, 9]}
        29: {op: {kernel: [3, 3], padding: [[3, 4], [0, 1]], stride: [3, 2]}, check: forward, data: plain, dtype: float32, shape: [4, 7, 2, 9]}
        30: {op: {kernel: [2, 3], padding: causal}, check: forward, data: plain, dtype: float32, shape: [1, 1, 2, 2]}
        31: {op: {kernel: [1], padding: [[65, 1]], dilation: [5]}, check: forward, data: plain, dtype: float32, shape: [2, 7, 65]}
        32: {op: {kernel: [3, 7, 1], padding: same_lower, stride: [1, 3, 1], dilation: [2, 2, 2]}, check: forward, data: plain, dtype: float32, shape: [9, 2, 1, 1, 1]}
        33: {op: {kernel: [2], dilation: [3]}, check: forward, data: plain, dtype: float32, shape: [9, 1, 31]}
        34: {op: {kernel: [1]}, check: forward, data: plain, dtype: float32, shape: [3, 33, 1]}
        35: {op: {kernel: [1, 3, 2], stride: [1, 2, 1], dilation: [1, 1, 3]}, check: forward, data: plain, dtype: float32, shape: [2, 1, 5, 15, 7]}
        36: {op: {kernel: [3, 2], padding: same, dilation: [1, 5]}, check: forward, data: plain, dtype: float32, shape: [1, 2, 2, 31]}
        37: {op: {kernel: [2], padding: [[0, 0]], dilation: [5]}, check: forward, data: plain, dtype: float32, shape: [2, 7, 31]}
        38: {op: {kernel: [3, 1], padding: same_lower, stride: [1, 2], dilation: [1, 2]}, check: forward, data: plain, dtype: float32, shape: [1, 17, 4, 33]}
        39: {op: {kernel: [2, 2], padding: [[0, 0], [2, 4]], stride: [3, 1]}, check: forward, data: plain, dtype: float32, shape: [1, 2, 9, 2]}
        40: {op: {kernel: [3, 3], padding: same_lower, stride: [3, 2]}, check: forward, data: plain, dtype: float32, shape: [2, 7, 7, 16]}
        41: {op: {kernel: [1], padding: [[0, 64]]}, check: forward, data: plain, dtype: float32, shape: [2, 9, 65]}
        42: {op: {kernel: [3, 4, 1], padding: same, stride: [1, 1, 2]}, check: forward, data: plain, dtype: float32, shape: [2, 1, 1, 4, 9]}
        43: {op: {kernel: [4, 4], padding: causal}, check: forward, data: plain, dtype: float32, shape: [1, 1, 2, 33]}
        44: {op: {kernel: [3, 1], stride: [1, 2]}, check: forward, data: plain, dtype: float32, shape: [1, 17, 4, 2]}
        45: {op: {kernel: [1, 2], padding: causal, stride: [1, 2], dilation: [3, 5]}, check: forward, data: plain, dtype: float32, shape: [2, 1, 7, 1]}
        46: {op: {kernel: [3], padding: [[0, 0]], stride: [2]}, check: forward, data: plain, dtype: float32, shape: [2, 6, 32]}
        47: {op: {kernel: [3, 2], padding: same_lower}, check: forward, data: plain, dtype: float32, shape: [1, 9, 2, 31]}
        48: {op: {kernel: [3, 2], stride: [3, 2]}, check: forward, data: plain, dtype: float32, shape: [1, 17, 4, 16]}
        49: {op: {kernel: [7], padding: causal, stride: [3]}, check: forward, data: plain, dtype: float32, shape: [2, 4, 15]}
        50: {op: {kernel: [4], padding: same, stride: [3], dilation: [5]}, check: forward, data: plain, dtype: float32, shape: [2, 4, 33]}
        51: {op: {kernel: [1, 3, 2], stride: [1, 2, 1]}, check: forward, data: plain, dtype: float32, shape: [2, 1, 5, 4, 33]}
        52: {op: {kernel: [3, 2], padding: same_lower}, check: forward, data: plain, dtype: float32, shape: [1, 7, 2, 31]}

# Written by `python -m tools.crossing`, which only ever appends. A released case must stay as it is.
format: 1
id: crossed/pad_graph/combined
says: Each pair of edge values of `pad_graph` meets in some case.
sweeps:
  - name: free-rounded-1
    quick: false
    pad_graph: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    sizes: $sizes
    tolerance: $tolerance
    for:
      case:
        1: {op: {neighbour: max_pool, pads: [[0, 0], [0, 0], [0, 1], [-1, -1]], mode: reflect, kernel: [2, 1], padding: same_lower, stride: [2, 3], channels: 2}, check: free, data: negative, dtype: float32, shape: [null, 1, 1, 33], sizes: [1, 2, 4], tolerance: 1e-05}
        2: {op: {neighbour: max_pool, pads: [[0, 0], [0, 0], [0, 0], [-1, 1]], value: 5, kernel: [1, 3], stride: [1, 4], channels: 2}, check: inferred, data: negative, dtype: float32, shape: [1, null, 1, 31], sizes: [33], tolerance: 1e-05}
        3: {op: {neighbour: avg_pool, pads: [[0, 0], [0, 0], [1, 1], [0, 1]], mode: edge, kernel: [4, 2], padding: same, stride: [2, 3], data_format: NHWC, channels: 2}, check: inferred, data: plain, dtype: float32, shape: [null, 1, 2, 1], sizes: [2], tolerance: 1e-05}
        4: {op: {neighbour: sum, pads: [[0, 0], [0, 0], [0, 0], [1, 6]], data_format: NHWC, axes: [2]}, check: free, data: plain, dtype: float32, shape: [1, 2, null, 2], sizes: [2, 3, 5], tolerance: 1e-05}
        5: {op: {neighbour: conv, pads: [[0, 0], [0, 0], [19, 0], [1, 0]], mode: wrap, kernel: [3, 3], padding: causal, stride: [2, 2], channels: 2}, check: inferred, data: plain, dtype: float32, shape: [null, 2, 17, 2], sizes: [3], tolerance: 1e-05}
        6: {op: {neighbour: transpose, pads: [[0, 0], [0, 0], [2, 1], [0, -1]], mode: edge, axes: [0, 2, 3, 1]}, check: free, data: plain, dtype: float32, shape: [null, 2, 7, 16], sizes: [1, 2, 4], tolerance: 1e-05}
        7: {op: {neighbour: sum, pads: [[0, 0], [0, 0], [0, 0], [1, -1]], mode: reflect, axes: [1]}, check: inferred, data: plain, dtype: float32, shape: [1, 15, 7, null], sizes: [7], tolerance: 1e-05}
        8: {op: {neighbour: slice, pads: [[0, 0], [0, 0], [-1, -1], [1, 0]], mode: wrap, other_pads: [[0, 0], [0, 0], [0, 1], [0, 0]]}, check: free, data: plain, dtype: float32, shape: [1, 7, null, 1], sizes: [17, 18, 20], tolerance: 1e-05}
        9: {op: {neighbour: conv, pads: [[0, 0], [0, 0], [1, 0], [1, 0]], mode: symmetric, kernel: [4, 3], stride: [9, 9], channels: 9}, check: free, data: plain, dtype: float32, shape: [1, 9, null, 7], sizes: [4, 5, 7], tolerance: 1e-05}
        10: {op: {neighbour: avg_pool, pads: [[0, 0], [0, 0], [0, 0], [2, 1]], value: 0, kernel: [2, 2], padding: causal, stride: [1, 1], channels: 2}, check: free, data: plain, dtype: float32, shape: [1, 2, 5, null], sizes: [17, 18, 20], tolerance: 1e-05}
        11: {op: {neighbour: max, pads: [[0, 0], [0, 0], [0, 0], [1, 1]], mode: symmetric, axes: [3]}, check: free, data: plain, dtype: float32, shape: [1, 2, null, 31], sizes: [4, 5, 7], tolerance: 1e-05}
        12: {op: {neighbour: max, pads: [[0, 0], [0, 0], [0, 0], [1, 1]], mode: symmetric, axes: [3]}, check: inferred, data: plain, dtype: float32, shape: [1, null, 4, 17], sizes: [2], tolerance: 1e-05}
        13: {op: {neighbour: sum, pads: [[0, 0], [0, 0], [0, 0], [1, -1]], mode: reflect, axes: [2]}, check: inferred, data: plain, dtype: float32, shape: [1, 2, null, 33], sizes: [4], tolerance: 1e-05}
        14: {op: {neighbour: transpose, pads: [[0, 0], [0, 0], [-1, 0], [1, 1]], mode: edge, axes: [0, 2, 3, 1]}, check: inferred, data: plain, dtype: float32, shape: [1, 2, 4, null], sizes: [32], tolerance: 1e-05}
        15: {op: {neighbour: slice, pads: [[0, 0], [0, 0], [0, 0], [1, -1]], other_pads: [[0, 0], [0, 0], [0, 1], [1, 0]]}, check: inferred, data: plain, dtype: float32, shape: [1, null, 4, 7], sizes: [2], tolerance: 1e-05}
        16: {op: {neighbour: pad, pads: [[0, 0], [0, 0], [-1, -1], [1, 1]], mode: wrap, other_pads: [[0, 0], [0, 0], [0, 1], [0, 0]]}, check: inferred, data: plain, dtype: float32, shape: [1, 2, null, 4], sizes: [4], tolerance: 1e-05}
        17: {op: {neighbour: pad, pads: [[0, 0], [0, 0], [2, -1], [0, -1]], value: 5, other_pads: [[0, 0], [0, 0], [1, 1], [0, 1]]}, check: free, data: plain, dtype: float32, shape: [1, null, 4, 4], sizes: [2, 3, 5], tolerance: 1e-05}
        18: {op: {neighbour: avg_pool, pads: [[0, 0], [0, 0], [0, 0], [-1, 0]], mode: wrap, kernel: [3, 3], padding: same, stride: [1, 1], channels: 2}, check: free, data: plain, dtype: float32, shape: [1, 2, null, 4], sizes: [4, 5, 7], tolerance: 1e-05}
        19: {op: {neighbour: conv, pads: [[0, 0], [0, 0], [0, 0], [1, 0]], mode: symmetric, kernel: [3, 3], padding: same_lower, stride: [2, 2], channels: 2}, check: inferred, data: plain, dtype: float32, shape: [null, 2, 4, 7], sizes: [1], tolerance: 1e-05}
        20: {op: {neighbour: sum, pads: [[0, 0], [0, 0], [2, 1], [0, 2]], value: 0, axes: [3]}, check: inferred, data: plain, dtype: float32, shape: [1, 2, null, 4], sizes: [4], tolerance: 1e-05}
  - name: laid-out-rounded-1
    quick: false
    pad_graph: $op
    check: $check
    data: $data
    dtype: $dtype
    layout: $layout
    shape: $shape
    tolerance: $tolerance
    for:
      case:
        1: {op: {neighbour: max_pool, pads: [[0, 0], [0, 0], [1, 2], [-1, 0]], mode: wrap, kernel: [3, 7], padding: same, stride: [4, 1], data_format: NHWC, channels: 2}, check: forward, data: negative, dtype: float32, layout: fortran, shape: [3, 7, 2, 7], tolerance: 1e-05}
        2: {op: {neighbour: max, pads: [[0, 0], [0, 0], [-1, 10], [0, 1]], mode: edge, axes: [3]}, check: forward, data: plain, dtype: float32, layout: sliced, shape: [1, 1, 9, 1], tolerance: 1e-05}
        3: {op: {neighbour: pad, pads: [[0, 0], [0, 0], [1, 2], [0, -1]], other_pads: [[0, 0], [0, 0], [0, 0], [1, 1]]}, check: forward, data: plain, dtype: float32, layout: strided, shape: [2, 9, 1, 2], tolerance: 1e-05}
        4: {op: {neighbour: conv, pads: [[0, 0], [0, 0], [1, 0], [1, 0]], mode: reflect, kernel: [2, 3], stride: [3, 3], channels: 2}, check: forward, data: plain, dtype: float32, layout: reversed, shape: [1, 2, 15, 9], tolerance: 1e-05}
        5: {op: {neighbour: transpose, pads: [[0, 0], [0, 0], [-1, -1], [1, 1]], mode: symmetric, axes: [0, 2, 3, 1]}, check: forward, data: plain, dtype: float32, layout: sliced, shape: [1, 2, 5, 31], tolerance: 1e-05}
        6: {op: {neighbour: avg_pool, pads: [[0, 0], [0, 0], [0, 0], [1, 0]], mode: symmetric, kernel: [1, 1], padding: causal, stride: [2, 2], channels: 2}, check: forward, data: plain, dtype: float32, layout: permuted, shape: [1, 2, 4, 33], tolerance: 1e-05}
        7: {op: {neighbour: conv, pads: [[0, 0], [0, 0], [0, 0], [1, 0]], mode: symmetric, kernel: [3, 3], padding: same_lower, stride: [2, 2], channels: 2}, check: forward, data: plain, dtype: float32, layout: reversed, shape: [1, 2, 4, 32], tolerance: 1e-05}
        8: {op: {neighbour: sum, pads: [[0, 0], [0, 0], [2, 1], [0, 2]], value: 0, axes: [3]}, check: forward, data: plain, dtype: float32, layout: fortran, shape: [1, 2, 4, 4], tolerance: 1e-05}
        9: {op: {neighbour: slice, pads: [[0, 0], [0, 0], [0, 0], [2, 0]], value: 5, other_pads: [[0, 0], [0, 0], [0, 1], [0, 1]]}, check: forward, data: plain, dtype: float32, layout: fortran, shape: [1, 2, 5, 4], tolerance: 1e-05}
  - name: rounded-1
    quick: false
    pad_graph: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    tolerance: $tolerance
    for:
      case:
        1: {op: {neighbour: avg_pool, pads: [[0, 0], [0, 0], [0, 0], [-1, 1]], mode: symmetric, kernel: [3, 2], padding: causal, stride: [2, 1], channels: 2}, check: shape, data: plain, dtype: float32, shape: [1, 1, 15, 17], tolerance: 1e-05}
        2: {op: {neighbour: conv, pads: [[0, 0], [0, 0], [1, 1], [1, 0]], value: 0, kernel: [1, 1], stride: [5, 3], channels: 9}, check: shape, data: plain, dtype: float32, shape: [2, 9, null, 1], tolerance: 1e-05}
        3: {op: {neighbour: max_pool, pads: [[0, 0], [0, 0], [0, 2], [1, 0]], mode: wrap, kernel: [7, 7], padding: same, stride: [1, 1], data_format: NHWC, channels: 2}, check: shape, data: plain, dtype: float32, shape: [8, 2, 1, 2], tolerance: 1e-05}
        4: {op: {neighbour: max, pads: [[0, 0], [0, 0], [0, 0], [1, 2]], axes: [1]}, check: shape, data: plain, dtype: float32, shape: [1, 15, 2, 7], tolerance: 1e-05}
        5: {op: {neighbour: slice, pads: [[0, 0], [0, 0], [-1, -1], [1, 1]], mode: edge, other_pads: [[0, 0], [0, 0], [0, 1], [0, 0]]}, check: shape, data: plain, dtype: float32, shape: [1, null, 17, 65], tolerance: 1e-05}
        6: {op: {neighbour: transpose, pads: [[0, 0], [0, 0], [-1, 0], [1, 1]], mode: reflect, axes: [0, 2, 3, 1]}, check: shape, data: plain, dtype: float32, shape: [1, 2, null, 16], tolerance: 1e-05}
        7: {op: {neighbour: sum, pads: [[0, 0], [0, 0], [0, 0], [1, -1]], mode: reflect, axes: [2]}, check: shape, data: plain, dtype: float32, shape: [1, 2, null, 63], tolerance: 1e-05}
        8: {op: {neighbour: pad, pads: [[0, 0], [0, 0], [-1, -1], [1, 1]], mode: wrap, other_pads: [[0, 0], [0, 0], [0, 1], [0, 0]]}, check: shape, data: plain, dtype: float32, shape: [1, null, 4, 4], tolerance: 1e-05}
        9: {op: {neighbour: conv, pads: [[0, 0], [0, 0], [1, 1], [-1, -1]], mode: reflect, kernel: [3, 3], padding: same_lower, stride: [2, 2], channels: 2}, check: shape, data: plain, dtype: float32, shape: [1, 2, 4, null], tolerance: 1e-05}
        10: {op: {neighbour: max_pool, pads: [[0, 0], [0, 0], [0, 0], [-1, 2]], value: 5, kernel: [2, 2], stride: [2, 2], channels: 2}, check: shape, data: plain, dtype: float32, shape: [1, 2, 4, null], tolerance: 1e-05}
        11: {op: {neighbour: conv, pads: [[0, 0], [0, 0], [1, 10], [64, 64]], mode: wrap, kernel: [3, 7], padding: causal, stride: [5, 3], channels: 7}, check: forward, data: negative, dtype: float32, shape: [4, 7, 1, 65], tolerance: 1e-05}
        12: {op: {neighbour: transpose, pads: [[0, 0], [0, 0], [2, 2], [0, 1]], mode: symmetric, data_format: NHWC, axes: [0, 2, 3, 1]}, check: forward, data: negative, dtype: float32, shape: [1, 33, 15, 1], tolerance: 1e-05}
        13: {op: {neighbour: conv, pads: [[0, 0], [0, 0], [0, 1], [1, 0]], mode: edge, kernel: [2, 6], padding: same_lower, stride: [3, 1], channels: 7}, check: forward, data: negative, dtype: float32, shape: [1, 7, 1, 7], tolerance: 1e-05}
        14: {op: {neighbour: conv, pads: [[0, 0], [0, 0], [4, 3], [65, 0]], mode: symmetric, kernel: [1, 5], padding: same, stride: [2, 1], channels: 2}, check: forward, data: negative, dtype: float32, shape: [4, 2, 4, 64], tolerance: 1e-05}
        15: {op: {neighbour: avg_pool, pads: [[0, 0], [0, 0], [0, 0], [2, 11]], value: 0, kernel: [5, 2], padding: causal, stride: [3, 7], data_format: NHWC, channels: 2}, check: forward, data: negative, dtype: float32, shape: [9, 1, 7, 9], tolerance: 1e-05}
        16: {op: {neighbour: conv, pads: [[0, 0], [0, 0], [17, 0], [0, 1]], mode: reflect, kernel: [3, 1], padding: causal, stride: [2, 5], channels: 2}, check: forward, data: negative, dtype: float32, shape: [1, 2, 17, 63], tolerance: 1e-05}
        17: {op: {neighbour: slice, pads: [[0, 0], [0, 0], [1, 2], [2, 0]], mode: edge, data_format: NHWC, other_pads: [[0, 0], [0, 0], [1, 0], [1, 0]]}, check: forward, data: negative, dtype: float32, shape: [3, 33, 2, 9], tolerance: 1e-05}
        18: {op: {neighbour: conv, pads: [[0, 0], [0, 0], [1, 1], [1, 2]], mode: wrap, kernel: [1, 5], padding: same_lower, stride: [3, 4], channels: 2}, check: forward, data: plain, dtype: float32, shape: [2, 2, 17, 1], tolerance: 1e-05}
        19: {op: {neighbour: conv, pads: [[0, 0], [0, 0], [0, 0], [16, 16]], mode: symmetric, kernel: [3, 3], padding: same_lower, stride: [1, 2]}, check: forward, data: plain, dtype: float32, shape: [2, 1, 31, 17], tolerance: 1e-05}
        20: {op: {neighbour: max_pool, pads: [[0, 0], [0, 0], [1, 1], [6, 9]], value: 5, kernel: [1, 3], stride: [2, 15], data_format: NHWC, channels: 15}, check: forward, data: plain, dtype: float32, shape: [5, 15, 9, 7], tolerance: 1e-05}
        21: {op: {neighbour: conv, pads: [[0, 0], [0, 0], [3, 0], [0, 1]], mode: wrap, kernel: [1, 2], padding: same, stride: [1, 2], channels: 2}, check: forward, data: plain, dtype: float32, shape: [1, 2, 2, 65], tolerance: 1e-05}
        22: {op: {neighbour: conv, pads: [[0, 0], [0, 0], [1, 0], [1, 0]], mode: wrap, kernel: [3, 1], padding: causal, stride: [4, 2], channels: 17}, check: forward, data: plain, dtype: float32, shape: [2, 17, 1, 32], tolerance: 1e-05}
        23: {op: {neighbour: max, pads: [[0, 0], [0, 0], [2, 2], [1, 2]], mode: symmetric, data_format: NHWC, axes: [1]}, check: forward, data: plain, dtype: float32, shape: [1, 15, 1, 31], tolerance: 1e-05}
        24: {op: {neighbour: avg_pool, pads: [[0, 0], [0, 0], [0, 0], [30, 0]], value: 0, kernel: [1, 2], padding: same_lower, stride: [1, 1], data_format: NHWC, channels: 2}, check: forward, data: plain, dtype: float32, shape: [1, 9, 9, 31], tolerance: 1e-05}
        25: {op: {neighbour: conv, pads: [[0, 0], [0, 0], [15, 15], [7, 0]], mode: reflect, kernel: [7, 7], padding: same, stride: [7, 3], channels: 7}, check: forward, data: plain, dtype: float32, shape: [2, 7, 15, 2], tolerance: 1e-05}
        26: {op: {neighbour: sum, pads: [[0, 0], [0, 0], [0, 0], [2, 2]], data_format: NHWC, axes: [2]}, check: forward, data: plain, dtype: float32, shape: [1, 1, 9, 129], tolerance: 1e-05}
        27: {op: {neighbour: conv, pads: [[0, 0], [0, 0], [0, 0], [1, 0]], mode: edge, kernel: [3, 1], padding: causal, stride: [2, 1], data_format: NHWC, channels: 2}, check: forward, data: plain, dtype: float32, shape: [8, 7, 2, 1], tolerance: 1e-05}
        28: {op: {neighbour: sum, pads: [[0, 0], [0, 0], [2, 1], [0, 2]], axes: [3]}, check: forward, data: plain, dtype: float32, shape: [4, 9, 1, 9], tolerance: 1e-05}
        29: {op: {neighbour: max_pool, pads: [[0, 0], [0, 0], [0, 0], [2, 1]], value: 5, kernel: [3, 7], padding: causal, stride: [1, 3], data_format: NHWC, channels: 2}, check: forward, data: plain, dtype: float32, shape: [1, 9, 1, 17], tolerance: 1e-05}
        30: {op: {neighbour: conv, pads: [[0, 0], [0, 0], [1, 0], [1, 0]], mode: edge, kernel: [1, 1], stride: [7, 3]}, check: forward, data: plain, dtype: float32, shape: [1, 1, 17, 32], tolerance: 1e-05}
        31: {op: {neighbour: conv, pads: [[0, 0], [0, 0], [1, 0], [1, 0]], mode: symmetric, kernel: [3, 3], padding: same, stride: [2, 5], channels: 2}, check: forward, data: plain, dtype: float32, shape: [2, 2, 17, 7], tolerance: 1e-05}
        32: {op: {neighbour: transpose, pads: [[0, 0], [0, 0], [0, 2], [0, 2]], mode: reflect, data_format: NHWC, axes: [0, 2, 3, 1]}, check: forward, data: plain, dtype: float32, shape: [1, 31, 1, 17], tolerance: 1e-05}
        33: {op: {neighbour: slice, pads: [[0, 0], [0, 0], [10, 10], [0, 0]], data_format: NHWC, other_pads: [[0, 0], [0, 0], [1, 1], [1, 1]]}, check: forward, data: plain, dtype: float32, shape: [1, 2, 9, 9], tolerance: 1e-05}
        34: {op: {neighbour: avg_pool, pads: [[0, 0], [0, 0], [0, 0], [2, 1]], value: 0, kernel: [2, 7], stride: [2, 2], channels: 2}, check: forward, data: plain, dtype: float32, shape: [1, 15, 15, 7], tolerance: 1e-05}
        35: {op: {neighbour: slice, pads: [[0, 0], [0, 0], [0, 0], [1, 0]], value: 0, other_pads: [[0, 0], [0, 0], [0, 0], [1, 1]]}, check: forward, data: plain, dtype: float32, shape: [5, 2, 1, 2], tolerance: 1e-05}
        36: {op: {neighbour: transpose, pads: [[0, 0], [0, 0], [0, 0], [0, 2]], mode: wrap, axes: [0, 2, 3, 1]}, check: forward, data: plain, dtype: float32, shape: [1, 1, 9, 7], tolerance: 1e-05}
        37: {op: {neighbour: conv, pads: [[0, 0], [0, 0], [0, 0], [1, 0]], mode: edge, kernel: [3, 3], padding: same, stride: [2, 2], channels: 2}, check: forward, data: plain, dtype: float32, shape: [1, 2, 1, 1], tolerance: 1e-05}
        38: {op: {neighbour: avg_pool, pads: [[0, 0], [0, 0], [0, 0], [1, 0]], mode: reflect, kernel: [7, 3], padding: same_lower, stride: [1, 3], channels: 2}, check: forward, data: plain, dtype: float32, shape: [4, 9, 2, 1], tolerance: 1e-05}
        39: {op: {neighbour: max, pads: [[0, 0], [0, 0], [0, 0], [1, 1]], mode: symmetric, axes: [3]}, check: forward, data: plain, dtype: float32, shape: [2, 1, 7, 65], tolerance: 1e-05}
        40: {op: {neighbour: conv, pads: [[0, 0], [0, 0], [1, 0], [1, 0]], mode: wrap, kernel: [1, 3], stride: [2, 2], channels: 2}, check: forward, data: plain, dtype: float32, shape: [1, 2, 31, 9], tolerance: 1e-05}
        41: {op: {neighbour: conv, pads: [[0, 0], [0, 0], [1, 0], [1, 0]], mode: wrap, kernel: [3, 3], padding: same_lower, stride: [2, 2], channels: 2}, check: forward, data: plain, dtype: float32, shape: [1, 2, 33, 2], tolerance: 1e-05}
        42: {op: {neighbour: conv, pads: [[0, 0], [0, 0], [1, 0], [1, 0]], mode: reflect, kernel: [7, 7], padding: same_lower, stride: [7, 7], channels: 7}, check: forward, data: plain, dtype: float32, shape: [1, 7, 2, 64], tolerance: 1e-05}
        43: {op: {neighbour: conv, pads: [[0, 0], [0, 0], [1, 0], [1, 0]], mode: symmetric, kernel: [3, 3], padding: causal, stride: [3, 3], channels: 2}, check: forward, data: plain, dtype: float32, shape: [1, 2, 2, 2], tolerance: 1e-05}
        44: {op: {neighbour: conv, pads: [[0, 0], [0, 0], [1, 0], [1, 0]], mode: wrap, kernel: [1, 1], stride: [3, 2]}, check: forward, data: plain, dtype: float32, shape: [2, 1, 2, 31], tolerance: 1e-05}
        45: {op: {neighbour: sum, pads: [[0, 0], [0, 0], [2, 1], [0, 2]], value: 0, axes: [3]}, check: forward, data: plain, dtype: float32, shape: [1, 7, 2, 1], tolerance: 1e-05}
        46: {op: {neighbour: max_pool, pads: [[0, 0], [0, 0], [0, 0], [2, 1]], kernel: [4, 4], padding: same, stride: [3, 5], channels: 2}, check: forward, data: plain, dtype: float32, shape: [3, 2, 15, 31], tolerance: 1e-05}
        47: {op: {neighbour: transpose, pads: [[0, 0], [0, 0], [0, 0], [0, 2]], mode: edge, axes: [0, 2, 3, 1]}, check: forward, data: plain, dtype: float32, shape: [1, 2, 7, 31], tolerance: 1e-05}
        48: {op: {neighbour: conv, pads: [[0, 0], [0, 0], [1, 0], [1, 0]], mode: wrap, kernel: [3, 3], stride: [17, 17], channels: 17}, check: forward, data: plain, dtype: float32, shape: [1, 17, 4, 2], tolerance: 1e-05}
        49: {op: {neighbour: transpose, pads: [[0, 0], [0, 0], [0, 2], [0, 2]], mode: symmetric, axes: [0, 2, 3, 1]}, check: forward, data: plain, dtype: float32, shape: [1, 2, 15, 16], tolerance: 1e-05}
        50: {op: {neighbour: slice, pads: [[0, 0], [0, 0], [1, 1], [1, 1]], mode: reflect, other_pads: [[0, 0], [0, 0], [0, 0], [1, 1]]}, check: forward, data: plain, dtype: float32, shape: [1, 1, 7, 129], tolerance: 1e-05}
        51: {op: {neighbour: pad, pads: [[0, 0], [0, 0], [0, 0], [9, 7]], mode: reflect, data_format: NHWC, other_pads: [[0, 0], [0, 0], [0, 0], [0, 1]]}, check: forward, data: negative, dtype: float32, shape: [3, 9, 2, 7], tolerance: 1e-05}
        52: {op: {neighbour: max_pool, pads: [[0, 0], [0, 0], [0, 0], [2, 1]], value: 5, kernel: [3, 3], padding: same_lower, stride: [2, 2], channels: 2}, check: forward, data: plain, dtype: float32, shape: [1, 2, 5, 65], tolerance: 1e-05}
        53: {op: {neighbour: conv, pads: [[0, 0], [0, 0], [1, 0], [1, 0]], mode: edge, kernel: [3, 3], stride: [17, 17], channels: 17}, check: forward, data: plain, dtype: float32, shape: [1, 17, 4, 129], tolerance: 1e-05}
        54: {op: {neighbour: pad, pads: [[0, 0], [0, 0], [0, 0], [1, 0]], mode: reflect, other_pads: [[0, 0], [0, 0], [0, 0], [0, 1]]}, check: forward, data: plain, dtype: float32, shape: [1, 15, 7, 1], tolerance: 1e-05}
        55: {op: {neighbour: max, pads: [[0, 0], [0, 0], [0, 0], [1, 2]], axes: [1]}, check: forward, data: plain, dtype: float32, shape: [4, 2, 9, 32], tolerance: 1e-05}
        56: {op: {neighbour: max, pads: [[0, 0], [0, 0], [0, 0], [1, 2]], axes: [1]}, check: forward, data: plain, dtype: float32, shape: [1, 9, 4, 7], tolerance: 1e-05}
        57: {op: {neighbour: slice, pads: [[0, 0], [0, 0], [0, 0], [2, 0]], value: 5, other_pads: [[0, 0], [0, 0], [0, 1], [0, 1]]}, check: forward, data: plain, dtype: float32, shape: [1, 31, 7, 1], tolerance: 1e-05}
        58: {op: {neighbour: slice, pads: [[0, 0], [0, 0], [0, 1], [0, 0]], value: 0, other_pads: [[0, 0], [0, 0], [1, 1], [1, 1]]}, check: forward, data: plain, dtype: float32, shape: [1, 2, 5, 32], tolerance: 1e-05}
        59: {op: {neighbour: sum, pads: [[0, 0], [0, 0], [2, 1], [0, 2]], value: 0, axes: [1]}, check: forward, data: plain, dtype: float32, shape: [1, 2, 15, 33], tolerance: 1e-05}
        60: {op: {neighbour: max, pads: [[0, 0], [0, 0], [0, 0], [1, 2]], axes: [1]}, check: forward, data: plain, dtype: float32, shape: [1, 15, 4, 1], tolerance: 1e-05}
        61: {op: {neighbour: conv, pads: [[0, 0], [0, 0], [1, 0], [1, 0]], mode: wrap, kernel: [3, 3], padding: same, stride: [2, 2], channels: 2}, check: forward, data: plain, dtype: float32, shape: [1, 2, 4, 9], tolerance: 1e-05}
        62: {op: {neighbour: slice, pads: [[0, 0], [0, 0], [2, 2], [1, 2]], mode: edge, other_pads: [[0, 0], [0, 0], [0, 0], [1, 0]]}, check: forward, data: plain, dtype: float32, shape: [1, 2, 5, 7], tolerance: 1e-05}
        63: {op: {neighbour: transpose, pads: [[0, 0], [0, 0], [0, 0], [0, 2]], mode: wrap, axes: [0, 2, 3, 1]}, check: forward, data: plain, dtype: float32, shape: [1, 2, 5, 33], tolerance: 1e-05}
        64: {op: {neighbour: sum, pads: [[0, 0], [0, 0], [2, 1], [0, 2]], value: 0, axes: [3]}, check: forward, data: plain, dtype: float32, shape: [1, 2, 4, 64], tolerance: 1e-05}
        65: {op: {neighbour: pad, pads: [[0, 0], [0, 0], [0, 0], [0, 1]], mode: wrap, other_pads: [[0, 0], [0, 0], [0, 0], [0, 1]]}, check: forward, data: plain, dtype: float32, shape: [1, 2, 9, 33], tolerance: 1e-05}
        66: {op: {neighbour: max, pads: [[0, 0], [0, 0], [0, 0], [1, 1]], mode: symmetric, axes: [3]}, check: forward, data: plain, dtype: float32, shape: [1, 2, 4, 9], tolerance: 1e-05}
        67: {op: {neighbour: conv, pads: [[0, 0], [0, 0], [0, 0], [1, 0]], mode: symmetric, kernel: [3, 3], padding: causal, stride: [2, 2], channels: 2}, check: forward, data: plain, dtype: float32, shape: [1, 2, 4, 7], tolerance: 1e-05}
        68: {op: {neighbour: max_pool, pads: [[0, 0], [0, 0], [0, 0], [1, 0]], mode: symmetric, kernel: [3, 3], padding: same, stride: [2, 2], channels: 2}, check: forward, data: plain, dtype: float32, shape: [1, 33, 4, 1], tolerance: 1e-05}
        69: {op: {neighbour: slice, pads: [[0, 0], [0, 0], [0, 0], [2, 0]], value: 5, other_pads: [[0, 0], [0, 0], [0, 1], [0, 1]]}, check: forward, data: plain, dtype: float32, shape: [1, 2, 5, 63], tolerance: 1e-05}
        70: {op: {neighbour: pad, pads: [[0, 0], [0, 0], [0, 0], [1, 0]], mode: reflect, other_pads: [[0, 0], [0, 0], [0, 0], [0, 1]]}, check: forward, data: plain, dtype: float32, shape: [1, 2, 5, 2], tolerance: 1e-05}
        71: {op: {neighbour: sum, pads: [[0, 0], [0, 0], [0, 0], [2, 2]], value: 0, axes: [3]}, check: forward, data: plain, dtype: float32, shape: [1, 2, 5, 63], tolerance: 1e-05}
        72: {op: {neighbour: sum, pads: [[0, 0], [0, 0], [0, 0], [2, 2]], value: 0, axes: [3]}, check: forward, data: plain, dtype: float32, shape: [1, 2, 5, 2], tolerance: 1e-05}
        73: {op: {neighbour: pad, pads: [[0, 0], [0, 0], [0, 0], [1, 0]], mode: reflect, other_pads: [[0, 0], [0, 0], [0, 0], [0, 1]]}, check: forward, data: plain, dtype: float32, shape: [1, 2, 5, 31], tolerance: 1e-05}
        74: {op: {neighbour: avg_pool, pads: [[0, 0], [0, 0], [1, 0], [1, 0]], mode: wrap, kernel: [3, 3], stride: [2, 2], channels: 2}, check: forward, data: plain, dtype: float32, shape: [1, 2, 4, 65], tolerance: 1e-05}

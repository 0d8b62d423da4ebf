# Written by `python -m tools.crossing`, which only ever appends. A released case must stay as it is.
format: 1
id: crossed/avg_pool/combined
says: Each pair of edge values of `avg_pool` meets in some case.
sweeps:
  - name: free-rounded-1
    quick: false
    avg_pool: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    sizes: $sizes
    tolerance: $tolerance
    for:
      case:
        1: {op: {kernel: [3, 1, 5], padding: [[0, 6], [-1, -1], [4, 1]], stride: [1, 4, 3], dilation: [3, 1, 1], data_format: NHWC, count_padding: true}, check: free, data: negative, dtype: bfloat16, shape: [5, 7, 9, 1, null], sizes: [1, 2, 4], tolerance: 0.05}
        2: {op: {kernel: [2, 3], padding: [[1, 0], [1, 2]], stride: [4, 3], dilation: [7, 1], count_padding: true}, check: inferred, data: negative, dtype: bfloat16, shape: [null, 9, 9, 2], sizes: [2], tolerance: 0.05}
        3: {op: {kernel: [1, 7], padding: same, stride: [2, 1], dilation: [3, 2], data_format: NHWC}, check: inferred, data: plain, dtype: float64, shape: [1, null, 1, 1], sizes: [1], tolerance: 1e-05}
        4: {op: {kernel: [7], padding: causal, dilation: [2], data_format: NHWC, count_padding: true}, check: free, data: plain, dtype: float64, shape: [2, 2, null], sizes: [16, 17, 19], tolerance: 1e-05}
        5: {op: {kernel: [1], padding: [[-1, -1]], stride: [3], data_format: NHWC, count_padding: true}, check: inferred, data: plain, dtype: float32, shape: [4, 7, null], sizes: [63], tolerance: 1e-05}
        6: {op: {kernel: [4], padding: same_lower, stride: [3], dilation: [5]}, check: free, data: plain, dtype: float64, shape: [3, 1, null], sizes: [31, 32, 34], tolerance: 1e-05}
        7: {op: {kernel: [3, 2], count_padding: true}, check: free, data: plain, dtype: float32, shape: [1, 17, null, 4], sizes: [9, 10, 12], tolerance: 1e-05}
        8: {op: {kernel: [2, 2], stride: [2, 1], count_padding: true, ceil_mode: true}, check: inferred, data: plain, dtype: float32, shape: [1, null, 2, 65], sizes: [2], tolerance: 1e-05}
        9: {op: {kernel: [7], padding: causal, data_format: NHWC, count_padding: true}, check: inferred, data: plain, dtype: float32, shape: [1, 1, null], sizes: [32], tolerance: 1e-05}
        10: {op: {kernel: [2, 3], padding: same, stride: [2, 1], data_format: NHWC}, check: free, data: plain, dtype: float32, shape: [null, 1, 1, 33], sizes: [1, 2, 4], tolerance: 1e-05}
        11: {op: {kernel: [1, 1, 3], padding: same_lower, dilation: [1, 2, 2], count_padding: true}, check: inferred, data: plain, dtype: float16, shape: [null, 7, 2, 5, 7], sizes: [1], tolerance: 0.01}
        12: {op: {kernel: [1, 3], padding: same, stride: [1, 2], data_format: NHWC, count_padding: true}, check: inferred, data: plain, dtype: float32, shape: [1, 8, 8, null], sizes: [17], tolerance: 1e-05}
  - name: laid-out-rounded-1
    quick: false
    avg_pool: $op
    check: $check
    data: $data
    dtype: $dtype
    layout: $layout
    shape: $shape
    tolerance: $tolerance
    for:
      case:
        1: {op: {kernel: [2, 1, 4], padding: [[-1, -1], [-1, 0], [3, 1]], stride: [3, 1, 7], dilation: [1, 2, 1], data_format: NHWC, count_padding: true}, check: forward, data: negative, dtype: float64, layout: permuted, shape: [3, 9, 5, 1, 7], tolerance: 1e-05}
        2: {op: {kernel: [7], padding: same, dilation: [2], data_format: NHWC, count_padding: true}, check: forward, data: plain, dtype: bfloat16, layout: reversed, shape: [1, 7, 31], tolerance: 0.05}
        3: {op: {kernel: [1], padding: [[-1, -1]], stride: [3], dilation: [7], data_format: NHWC, count_padding: true}, check: gradient, data: negative, dtype: float16, layout: sliced, shape: [2, 33, 9], tolerance: 0.01}
        4: {op: {kernel: [4, 2], padding: [[3, 1], [0, 1]], stride: [1, 2], dilation: [3, 1], ceil_mode: true}, check: forward, data: plain, dtype: float64, layout: fortran, shape: [2, 1, 9, 1], tolerance: 1e-05}
        5: {op: {kernel: [3, 4, 3], padding: causal, stride: [3, 1, 3]}, check: gradient, data: plain, dtype: float16, layout: permuted, shape: [1, 2, 1, 9, 2], tolerance: 0.01}
        6: {op: {kernel: [7], padding: same_lower, data_format: NHWC, count_padding: true}, check: forward, data: plain, dtype: float32, layout: reversed, shape: [1, 1, 65], tolerance: 1e-05}
        7: {op: {kernel: [7, 2], padding: [[-2, 3], [1, 0]], stride: [2, 3]}, check: forward, data: plain, dtype: float32, layout: sliced, shape: [1, 1, 17, 32], tolerance: 1e-05}
        8: {op: {kernel: [2, 2], stride: [2, 1], count_padding: true, ceil_mode: true}, check: forward, data: plain, dtype: float32, layout: fortran, shape: [1, 7, 2, 18], tolerance: 1e-05}
  - name: rounded-1
    quick: false
    avg_pool: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    tolerance: $tolerance
    for:
      case:
        1: {op: {kernel: [3, 1, 3], padding: [[0, 1], [-1, -1], [1, 1]], stride: [2, 2, 1], dilation: [1, 5, 1], data_format: NHWC, count_padding: true}, check: shape, data: plain, dtype: float64, shape: [2, 7, 9, 7, 2], tolerance: 1e-05}
        2: {op: {kernel: [2, 2], stride: [2, 1], count_padding: true, ceil_mode: true}, check: shape, data: plain, dtype: bfloat16, shape: [5, 4, 2, 33], tolerance: 0.05}
        3: {op: {kernel: [2], padding: causal, dilation: [3], count_padding: true}, check: shape, data: plain, dtype: float32, shape: [null, 2, 63], tolerance: 1e-05}
        4: {op: {kernel: [3, 4, 2], padding: causal, stride: [5, 1, 3], dilation: [3, 4, 1], data_format: NHWC}, check: forward, data: negative, dtype: float32, shape: [3, 7, 1, 1, 31], tolerance: 1e-05}
        5: {op: {kernel: [3, 1], padding: [[2, 2], [0, 0]], stride: [2, 1], dilation: [1, 5]}, check: forward, data: negative, dtype: float32, shape: [2, 1, 2, 63], tolerance: 1e-05}
        6: {op: {kernel: [7, 1], padding: causal, stride: [4, 2], dilation: [5, 2], count_padding: true}, check: forward, data: negative, dtype: float32, shape: [1, 1, 7, 33], tolerance: 1e-05}
        7: {op: {kernel: [4], padding: same_lower, stride: [5], dilation: [5]}, check: forward, data: negative, dtype: float32, shape: [3, 33, 16], tolerance: 1e-05}
        8: {op: {kernel: [1, 3], padding: same, stride: [3, 3], dilation: [5, 2], count_padding: true}, check: forward, data: negative, dtype: float32, shape: [2, 7, 1, 33], tolerance: 1e-05}
        9: {op: {kernel: [7, 2], padding: causal, dilation: [5, 2], data_format: NHWC, count_padding: true}, check: forward, data: negative, dtype: float32, shape: [4, 2, 2, 17], tolerance: 1e-05}
        10: {op: {kernel: [7, 3], padding: [[0, 6], [0, 0]], stride: [1, 2], dilation: [1, 2], count_padding: true}, check: forward, data: negative, dtype: float32, shape: [1, 31, 7, 9], tolerance: 1e-05}
        11: {op: {kernel: [7, 3], padding: causal, stride: [3, 2], data_format: NHWC, count_padding: true}, check: forward, data: plain, dtype: float32, shape: [2, 1, 9, 32], tolerance: 1e-05}
        12: {op: {kernel: [3, 4], padding: [[0, 0], [15, 1]], stride: [2, 1], dilation: [3, 5], data_format: NHWC, ceil_mode: true}, check: forward, data: negative, dtype: float32, shape: [9, 7, 15, 1], tolerance: 1e-05}
        13: {op: {kernel: [4, 2, 3], padding: same, stride: [1, 3, 3], dilation: [1, 1, 5]}, check: forward, data: plain, dtype: float32, shape: [2, 2, 1, 2, 129], tolerance: 1e-05}
        14: {op: {kernel: [3, 4, 3], padding: causal, stride: [3, 1, 3], dilation: [1, 4, 1]}, check: forward, data: negative, dtype: float32, shape: [1, 33, 1, 9, 2], tolerance: 1e-05}
        15: {op: {kernel: [4, 3], padding: same_lower, stride: [2, 1], dilation: [1, 3]}, check: forward, data: plain, dtype: float32, shape: [1, 9, 1, 15], tolerance: 1e-05}
        16: {op: {kernel: [4, 2], stride: [1, 3], dilation: [1, 5], data_format: NHWC, count_padding: true, ceil_mode: true}, check: forward, data: plain, dtype: float32, shape: [2, 15, 9, 7], tolerance: 1e-05}
        17: {op: {kernel: [4, 2, 3], padding: same, stride: [1, 3, 3], dilation: [1, 1, 4]}, check: forward, data: plain, dtype: float32, shape: [2, 2, 1, 4, 63], tolerance: 1e-05}
        18: {op: {kernel: [2], padding: causal, dilation: [3], count_padding: true}, check: forward, data: plain, dtype: float32, shape: [2, 2, 7], tolerance: 1e-05}
        19: {op: {kernel: [4, 3], padding: same_lower, stride: [2, 1], dilation: [1, 2]}, check: forward, data: plain, dtype: float32, shape: [1, 7, 7, 31], tolerance: 1e-05}
        20: {op: {kernel: [7], padding: same_lower, dilation: [3], data_format: NHWC, count_padding: true}, check: forward, data: plain, dtype: float32, shape: [5, 1, 65], tolerance: 1e-05}
        21: {op: {kernel: [7, 3], padding: [[0, 3], [0, 0]], stride: [3, 2], count_padding: true}, check: forward, data: plain, dtype: float32, shape: [1, 7, 4, 32], tolerance: 1e-05}
        22: {op: {kernel: [3, 7, 3], padding: causal, stride: [3, 2, 3], count_padding: true}, check: forward, data: plain, dtype: float32, shape: [2, 2, 1, 31, 1], tolerance: 1e-05}
        23: {op: {kernel: [3, 3], padding: [[2, 0], [0, 2]], stride: [2, 1], data_format: NHWC, count_padding: true, ceil_mode: true}, check: forward, data: plain, dtype: float32, shape: [2, 9, 1, 127], tolerance: 1e-05}
        24: {op: {kernel: [2], padding: [[0, 0]], data_format: NHWC, count_padding: true}, check: forward, data: plain, dtype: float32, shape: [1, 9, 127], tolerance: 1e-05}
        25: {op: {kernel: [3, 3], padding: causal, stride: [2, 1], data_format: NHWC, count_padding: true}, check: forward, data: plain, dtype: float32, shape: [2, 9, 1, 16], tolerance: 1e-05}

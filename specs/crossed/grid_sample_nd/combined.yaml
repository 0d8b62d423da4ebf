# Written by `python -m tools.crossing`, which only ever appends. A released case must stay as it is.
format: 1
id: crossed/grid_sample_nd/combined
says: Each pair of edge values of `grid_sample_nd` meets in some case.
sweeps:
  - name: free-rounded-1
    quick: false
    grid_sample_nd: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    sizes: $sizes
    tolerance: $tolerance
    for:
      case:
        1: {op: {points: [[0.25, 4.375], [-2.875], [-2.0, -2.75, -3.0]], padding_mode: reflection, interpolation: cubic}, check: inferred, data: negative, dtype: float64, shape: [1, 7, null, 17, 1], sizes: [3], tolerance: 0.0001}
        2: {op: {points: [[-4.75], [5.0, 4.75, -2.875]], padding_mode: border, align_corners: true}, check: free, data: negative, dtype: float64, shape: [1, null, 15, 2], sizes: [1, 2, 4], tolerance: 0.0001}
        3: {op: {points: [[2.625, -1.625], [2.75, -2.75]], padding_mode: border, align_corners: true, interpolation: nearest, batch: 2}, check: inferred, data: plain, dtype: float32, shape: [2, null, 31, 2], sizes: [1], tolerance: 0.0001}
        4: {op: {points: [[0.75, 2.0], [3.0, 0.875], [4.875, -4.375]], padding_mode: reflection, align_corners: true, interpolation: cubic, batch: 2}, check: free, data: plain, dtype: float32, shape: [2, 9, 1, null, 1], sizes: [2, 3, 5], tolerance: 0.0001}
        5: {op: {points: [[-4.0, 3.75], [1.875, -4.75]], interpolation: nearest, batch: 5}, check: free, data: plain, dtype: float32, shape: [5, null, 1, 17], sizes: [7, 8, 10], tolerance: 0.0001}
        6: {op: {points: [[-4.75], [5.0, 4.75, -2.875]], padding_mode: border, batch: 9}, check: inferred, data: plain, dtype: float64, shape: [9, 2, 1, null], sizes: [7], tolerance: 0.0001}
        7: {op: {points: [[-4.75], [5.0, 4.75, -2.875]], padding_mode: border}, check: inferred, data: plain, dtype: float64, shape: [1, 17, 2, null], sizes: [31], tolerance: 0.0001}
        8: {op: {points: [[1.875, 4.875, 3.625], [3.0], [-4.0, -1.625]], padding_mode: border, align_corners: true, interpolation: nearest}, check: inferred, data: plain, dtype: float64, shape: [1, 2, null, 3, 33], sizes: [1], tolerance: 0.0001}
        9: {op: {points: [[-4.75], [5.0, 4.75, -2.875]], padding_mode: border}, check: inferred, data: plain, dtype: float64, shape: [1, 1, null, 16], sizes: [3], tolerance: 0.0001}
        10: {op: {points: [[0.25, 4.375], [-2.875], [-2.0, -2.75, -3.0]], padding_mode: reflection, interpolation: cubic, batch: 2}, check: free, data: plain, dtype: float32, shape: [2, 2, null, 1, 31], sizes: [3, 4, 6], tolerance: 0.0001}
        11: {op: {points: [[-3.0, -1.25], [5.0]]}, check: inferred, data: plain, dtype: float32, shape: [1, null, 1, 9], sizes: [1], tolerance: 0.0001}
        12: {op: {points: [[-4.75], [5.0, 4.75, -2.875]], padding_mode: border}, check: free, data: plain, dtype: float32, shape: [1, null, 9, 15], sizes: [1, 2, 4], tolerance: 0.0001}
        13: {op: {points: [[-1.375, -0.75, -2.125], [1.625]], padding_mode: reflection, align_corners: true}, check: inferred, data: plain, dtype: float32, shape: [1, 2, 1, null], sizes: [3], tolerance: 0.0001}
        14: {op: {points: [[-4.75], [5.0, 4.75, -2.875]], padding_mode: border}, check: free, data: plain, dtype: float32, shape: [1, 1, null, 16], sizes: [3, 4, 6], tolerance: 0.0001}
        15: {op: {points: [[1.875, 4.875, 3.625], [3.0], [-4.0, -1.625]], padding_mode: border, align_corners: true, interpolation: nearest}, check: free, data: plain, dtype: float32, shape: [1, 2, null, 3, 33], sizes: [1, 2, 4], tolerance: 0.0001}
  - name: laid-out-rounded-1
    quick: false
    grid_sample_nd: $op
    check: $check
    data: $data
    dtype: $dtype
    layout: $layout
    shape: $shape
    tolerance: $tolerance
    for:
      case:
        1: {op: {points: [[1.875, 4.875, 3.625], [3.0], [-4.0, -1.625]], padding_mode: border, align_corners: true, interpolation: nearest}, check: gradient, data: negative, dtype: float64, layout: strided, shape: [1, 9, 1, 2, 17], tolerance: 0.0001}
        2: {op: {points: [[3.25, -4.125, 2.875], [0.875]], padding_mode: reflection, align_corners: true, interpolation: cubic, batch: 4}, check: forward, data: plain, dtype: float32, layout: strided, shape: [4, 1, 2, 1], tolerance: 0.0001}
        3: {op: {points: [[0.25, 4.375], [-2.875], [-2.0, -2.75, -3.0]], padding_mode: reflection, interpolation: cubic, batch: 2}, check: forward, data: plain, dtype: float32, layout: sliced, shape: [2, 2, 3, 1, 127], tolerance: 0.0001}
        4: {op: {points: [[-4.75], [5.0, 4.75, -2.875]], padding_mode: border, batch: 4}, check: gradient, data: plain, dtype: float32, layout: fortran, shape: [4, 7, 7, 15], tolerance: 0.0001}
        5: {op: {points: [[-4.75], [5.0, 4.75, -2.875]], padding_mode: border}, check: gradient, data: plain, dtype: float32, layout: reversed, shape: [1, 1, 17, 129], tolerance: 0.0001}
        6: {op: {points: [[-4.75], [5.0, 4.75, -2.875]], padding_mode: border}, check: gradient, data: plain, dtype: float32, layout: sliced, shape: [1, 1, 3, 16], tolerance: 0.0001}
  - name: rounded-1
    quick: false
    grid_sample_nd: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    tolerance: $tolerance
    for:
      case:
        1: {op: {points: [[3.25, 3.125], [-1.875, -0.75], [1.5]], padding_mode: border, batch: 3}, check: shape, data: plain, dtype: float64, shape: [3, 1, 3, 1, null], tolerance: 0.0001}
        2: {op: {points: [[1.875, 4.875, 3.625], [3.0], [-4.0, -1.625]], padding_mode: border, align_corners: true, interpolation: nearest}, check: shape, data: plain, dtype: float32, shape: [1, 9, null, 2, 1], tolerance: 0.0001}
        3: {op: {points: [[2.625, 3.875], [2.875, -1.375], [-0.125, 1.125]], interpolation: cubic, batch: 2}, check: shape, data: plain, dtype: float32, shape: [2, 2, 1, 7, 2], tolerance: 0.0001}
        4: {op: {points: [[3.25, -4.125, 2.875], [0.875]], padding_mode: reflection, align_corners: true, batch: 2}, check: shape, data: plain, dtype: float32, shape: [2, 7, 2, 17], tolerance: 0.0001}
        5: {op: {points: [[0.25, 4.375], [-2.875], [-2.0, -2.75, -3.0]], padding_mode: reflection, interpolation: cubic, batch: 2}, check: shape, data: plain, dtype: float32, shape: [2, 2, 3, null, 65], tolerance: 0.0001}
        6: {op: {points: [[-4.75], [5.0, 4.75, -2.875]], padding_mode: border}, check: shape, data: plain, dtype: float32, shape: [1, null, 9, 15], tolerance: 0.0001}
        7: {op: {points: [[-4.75], [5.0, 4.75, -2.875]], padding_mode: border}, check: shape, data: plain, dtype: float32, shape: [1, 1, 3, 31], tolerance: 0.0001}
        8: {op: {points: [[-3.375], [4.75, 1.5]], padding_mode: border}, check: gradient, data: plain, dtype: float32, shape: [1, 2, 1, 1], tolerance: 0.0001}
        9: {op: {points: [[-4.75], [5.0, 4.75, -2.875]], padding_mode: border}, check: shape, data: plain, dtype: float32, shape: [1, 1, 3, 16], tolerance: 0.0001}
        10: {op: {points: [[-4.75], [5.0, 4.75, -2.875]], padding_mode: border}, check: gradient, data: plain, dtype: float32, shape: [1, 1, 3, 63], tolerance: 0.0001}
        11: {op: {points: [[0.25, 4.375], [-2.875], [-2.0, -2.75, -3.0]], padding_mode: reflection, align_corners: true, interpolation: cubic, batch: 3}, check: forward, data: negative, dtype: float32, shape: [3, 7, 3, 1, 129], tolerance: 0.0001}
        12: {op: {points: [[2.75], [-3.75, -5.0, 0.75]], batch: 2}, check: forward, data: negative, dtype: float32, shape: [2, 7, 7, 32], tolerance: 0.0001}
        13: {op: {points: [[2.625, 3.875], [2.875, -1.375], [-0.125, 1.125]], align_corners: true, interpolation: nearest}, check: forward, data: negative, dtype: float32, shape: [1, 9, 1, 31, 15], tolerance: 0.0001}
        14: {op: {points: [[-3.25, 4.0], [-2.875, 0.125], [-3.0, -4.25, 5.0]], interpolation: cubic}, check: forward, data: negative, dtype: float32, shape: [1, 2, 1, 17, 16], tolerance: 0.0001}
        15: {op: {points: [[0.25, 4.375], [-2.875], [-2.0, -2.75, -3.0]], padding_mode: reflection, align_corners: true, batch: 4}, check: forward, data: negative, dtype: float32, shape: [4, 1, 3, 17, 17], tolerance: 0.0001}
        16: {op: {points: [[4.125, 1.75, 4.125], [-2.625, 1.625]], padding_mode: reflection, interpolation: nearest}, check: forward, data: negative, dtype: float32, shape: [1, 31, 2, 17], tolerance: 0.0001}
        17: {op: {points: [[-1.125], [4.625]], batch: 2}, check: forward, data: negative, dtype: float32, shape: [2, 7, 2, 63], tolerance: 0.0001}
        18: {op: {points: [[0.25, 4.375], [-2.875], [-2.0, -2.75, -3.0]], padding_mode: reflection, align_corners: true, interpolation: cubic, batch: 4}, check: forward, data: plain, dtype: float32, shape: [4, 1, 3, 7, 32], tolerance: 0.0001}
        19: {op: {points: [[-3.75, -3.125, 2.25], [-0.125, -0.125, -3.5]], padding_mode: reflection, interpolation: cubic, batch: 8}, check: forward, data: plain, dtype: float32, shape: [8, 2, 2, 15], tolerance: 0.0001}
        20: {op: {points: [[0.25, 4.375], [-2.875], [-2.0, -2.75, -3.0]], padding_mode: reflection, interpolation: cubic, batch: 2}, check: forward, data: plain, dtype: float32, shape: [2, 9, 3, 1, 32], tolerance: 0.0001}
        21: {op: {points: [[-4.625], [-0.875, -1.625]], interpolation: cubic, batch: 2}, check: forward, data: plain, dtype: float32, shape: [2, 9, 9, 17], tolerance: 0.0001}
        22: {op: {points: [[1.75], [1.75], [0.0]], padding_mode: reflection, interpolation: nearest}, check: forward, data: negative, dtype: float32, shape: [1, 1, 1, 9, 129], tolerance: 0.0001}
        23: {op: {points: [[0.25, 4.375], [-2.875], [-2.0, -2.75, -3.0]], padding_mode: reflection, interpolation: cubic, batch: 2}, check: forward, data: negative, dtype: float32, shape: [2, 2, 3, 7, 1], tolerance: 0.0001}
        24: {op: {points: [[-4.0, 3.75], [1.875, -4.75]], batch: 2}, check: forward, data: plain, dtype: float32, shape: [2, 9, 2, 65], tolerance: 0.0001}
        25: {op: {points: [[3.25, 3.125], [-1.875, -0.75], [1.5]], padding_mode: border, batch: 2}, check: forward, data: negative, dtype: float32, shape: [2, 15, 3, 1, 15], tolerance: 0.0001}
        26: {op: {points: [[-4.75], [5.0, 4.75, -2.875]], padding_mode: border}, check: forward, data: plain, dtype: float32, shape: [1, 1, 2, 16], tolerance: 0.0001}
        27: {op: {points: [[-4.75], [5.0, 4.75, -2.875]], padding_mode: border, align_corners: true, interpolation: nearest}, check: forward, data: plain, dtype: float32, shape: [1, 1, 1, 31], tolerance: 0.0001}
        28: {op: {points: [[3.25, -4.125, 2.875], [0.875]], padding_mode: reflection, align_corners: true, interpolation: cubic, batch: 8}, check: forward, data: negative, dtype: float32, shape: [8, 7, 2, 31], tolerance: 0.0001}
        29: {op: {points: [[3.25, -4.125, 2.875], [0.875]], padding_mode: reflection, align_corners: true}, check: forward, data: plain, dtype: float32, shape: [1, 1, 2, 15], tolerance: 0.0001}
        30: {op: {points: [[-4.75], [5.0, 4.75, -2.875]], padding_mode: border, batch: 8}, check: forward, data: negative, dtype: float32, shape: [8, 9, 7, 2], tolerance: 0.0001}
        31: {op: {points: [[1.875, 4.875, 3.625], [3.0], [-4.0, -1.625]], padding_mode: border, align_corners: true, interpolation: nearest}, check: forward, data: plain, dtype: float32, shape: [1, 2, 1, 15, 65], tolerance: 0.0001}
        32: {op: {points: [[2.625, -1.625], [2.75, -2.75]], padding_mode: border, interpolation: nearest}, check: forward, data: plain, dtype: float32, shape: [1, 2, 1, 9], tolerance: 0.0001}
        33: {op: {points: [[0.25, 4.375], [-2.875], [-2.0, -2.75, -3.0]], padding_mode: reflection, interpolation: cubic}, check: forward, data: plain, dtype: float32, shape: [1, 2, 3, 7, 31], tolerance: 0.0001}
        34: {op: {points: [[2.625, 3.875], [2.875, -1.375], [-0.125, 1.125]], interpolation: cubic}, check: forward, data: plain, dtype: float32, shape: [1, 2, 1, 1, 16], tolerance: 0.0001}
        35: {op: {points: [[-4.75], [5.0, 4.75, -2.875]], padding_mode: border, batch: 3}, check: forward, data: plain, dtype: float32, shape: [3, 7, 9, 1], tolerance: 0.0001}
        36: {op: {points: [[1.875, 4.875, 3.625], [3.0], [-4.0, -1.625]], padding_mode: border, align_corners: true, interpolation: nearest}, check: forward, data: plain, dtype: float32, shape: [1, 2, 1, 33, 7], tolerance: 0.0001}
        37: {op: {points: [[1.875, 4.875, 3.625], [3.0], [-4.0, -1.625]], padding_mode: border, align_corners: true, interpolation: nearest}, check: forward, data: plain, dtype: float32, shape: [1, 17, 1, 3, 31], tolerance: 0.0001}
        38: {op: {points: [[-4.75], [5.0, 4.75, -2.875]], padding_mode: border}, check: forward, data: plain, dtype: float32, shape: [1, 1, 9, 31], tolerance: 0.0001}
        39: {op: {points: [[2.875], [-1.375, -1.25], [-1.375, -1.5, -4.875]], padding_mode: border, interpolation: nearest}, check: forward, data: plain, dtype: float32, shape: [1, 15, 3, 9, 2], tolerance: 0.0001}
        40: {op: {points: [[5.0], [-2.125, -0.125]], align_corners: true, interpolation: nearest}, check: forward, data: plain, dtype: float32, shape: [1, 2, 2, 16], tolerance: 0.0001}
        41: {op: {points: [[-4.625], [-0.875, -1.625]], interpolation: cubic}, check: forward, data: plain, dtype: float32, shape: [1, 1, 15, 17], tolerance: 0.0001}
        42: {op: {points: [[2.625, -1.625], [2.75, -2.75]], padding_mode: border, interpolation: nearest}, check: forward, data: plain, dtype: float32, shape: [1, 1, 7, 3], tolerance: 0.0001}

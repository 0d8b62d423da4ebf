# Written by `python -m tools.crossing`, which only ever appends. A released case must stay as it is.
format: 1
id: crossed/grid_sample/combined
says: Each pair of edge values of `grid_sample` meets in some case.
sweeps:
  - name: free-rounded-1
    quick: false
    grid_sample: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    sizes: $sizes
    tolerance: $tolerance
    for:
      case:
        1: {op: {rows: [-3.125, 1.625], columns: [-3.125], padding_mode: border}, check: inferred, data: negative, dtype: float32, shape: [1, 1, 1, null], sizes: [1], tolerance: 1e-05}
        2: {op: {rows: [0.5, -3.625, 0.875], columns: [-0.75, -0.375, -2.25], padding_mode: reflection, align_corners: true}, check: free, data: negative, dtype: float32, shape: [1, null, 2, 2], sizes: [1, 2, 4], tolerance: 1e-05}
        3: {op: {rows: [-4.875, 1.125], columns: [0.125, -2.75], align_corners: true, interpolation: nearest}, check: inferred, data: plain, dtype: float32, shape: [1, 2, 17, null], sizes: [2], tolerance: 1e-05}
        4: {op: {rows: [3.25, -2.125], columns: [1.0]}, check: free, data: plain, dtype: float32, shape: [1, 9, null, 1], sizes: [1, 2, 4], tolerance: 1e-05}
        5: {op: {rows: [4.875, 0.875], columns: [-4.75, -0.375], interpolation: nearest}, check: inferred, data: plain, dtype: float32, shape: [1, null, 7, 17], sizes: [7], tolerance: 1e-05}
        6: {op: {rows: [1.375], columns: [2.75, -4.875, -2.75], padding_mode: reflection, interpolation: nearest}, check: free, data: plain, dtype: float32, shape: [1, 1, null, 9], sizes: [33, 34, 36], tolerance: 1e-05}
        7: {op: {rows: [-4.875, 1.125], columns: [0.125, -2.75], align_corners: true, interpolation: nearest}, check: inferred, data: plain, dtype: float32, shape: [1, null, 2, 31], sizes: [9], tolerance: 1e-05}
        8: {op: {rows: [0.875, -3.625, -4.375], columns: [-0.375, 0.0, 4.125], padding_mode: border, align_corners: true}, check: free, data: plain, dtype: float32, shape: [1, null, 7, 1], sizes: [7, 8, 10], tolerance: 1e-05}
        9: {op: {rows: [-3.5, 0.625], columns: [-4.625, -4.0], padding_mode: reflection, align_corners: true, interpolation: nearest}, check: inferred, data: plain, dtype: float32, shape: [1, 2, 2, null], sizes: [33], tolerance: 1e-05}
        10: {op: {rows: [0.875, -3.625, -4.375], columns: [-0.375, 0.0, 4.125], padding_mode: border, align_corners: true}, check: inferred, data: plain, dtype: float32, shape: [1, null, 3, 16], sizes: [2], tolerance: 1e-05}
        11: {op: {rows: [-0.75], columns: [-1.625, -2.625], padding_mode: border}, check: free, data: plain, dtype: float32, shape: [1, 1, null, 63], sizes: [2, 3, 5], tolerance: 1e-05}
        12: {op: {rows: [-0.75], columns: [-1.625, -2.625], padding_mode: border}, check: inferred, data: plain, dtype: float32, shape: [1, null, 2, 7], sizes: [1], tolerance: 1e-05}
        13: {op: {rows: [-2.375], columns: [1.25, -0.875], padding_mode: reflection}, check: inferred, data: plain, dtype: float32, shape: [1, 1, 2, null], sizes: [1], tolerance: 1e-05}
        14: {op: {rows: [-0.75], columns: [-1.625, -2.625], padding_mode: border}, check: free, data: plain, dtype: float32, shape: [1, null, 2, 7], sizes: [1, 2, 4], tolerance: 1e-05}
        15: {op: {rows: [-1.375], columns: [2.875, 0.625], padding_mode: border, align_corners: true}, check: free, data: plain, dtype: float32, shape: [1, null, 3, 16], sizes: [1, 2, 4], tolerance: 1e-05}
        16: {op: {rows: [-1.375], columns: [-2.0, 1.5, 0.75], align_corners: true, interpolation: nearest}, check: free, data: plain, dtype: float32, shape: [1, null, 1, 33], sizes: [1, 2, 4], tolerance: 1e-05}
  - name: laid-out-rounded-1
    quick: false
    grid_sample: $op
    check: $check
    data: $data
    dtype: $dtype
    layout: $layout
    shape: $shape
    tolerance: $tolerance
    for:
      case:
        1: {op: {rows: [3.75], columns: [-1.375], interpolation: nearest}, check: forward, data: negative, dtype: float32, layout: permuted, shape: [1, 1, 1, 1], tolerance: 1e-05}
        2: {op: {rows: [0.875, -3.625, -4.375], columns: [-0.375, 0.0, 4.125], padding_mode: border, align_corners: true}, check: forward, data: plain, dtype: float32, layout: reversed, shape: [1, 17, 2, 2], tolerance: 1e-05}
        3: {op: {rows: [-1.375], columns: [-2.0, 1.5, 0.75], align_corners: true, interpolation: nearest}, check: forward, data: plain, dtype: float32, layout: sliced, shape: [1, 2, 15, 17], tolerance: 1e-05}
        4: {op: {rows: [0.5, -4.875], columns: [5.0, 3.5, 2.75], padding_mode: reflection, align_corners: true}, check: forward, data: plain, dtype: float32, layout: fortran, shape: [1, 15, 9, 7], tolerance: 1e-05}
        5: {op: {rows: [1.375], columns: [2.75, -4.875, -2.75], padding_mode: reflection}, check: forward, data: plain, dtype: float32, layout: sliced, shape: [1, 1, 2, 16], tolerance: 1e-05}
        6: {op: {rows: [-0.75], columns: [-1.625, -2.625], padding_mode: border}, check: forward, data: plain, dtype: float32, layout: strided, shape: [1, 1, 2, 63], tolerance: 1e-05}
        7: {op: {rows: [-1.375], columns: [-2.0, 1.5, 0.75], align_corners: true, interpolation: nearest}, check: forward, data: plain, dtype: float32, layout: permuted, shape: [1, 1, 1, 33], tolerance: 1e-05}
        8: {op: {rows: [3.25, -2.125], columns: [1.0]}, check: forward, data: plain, dtype: float32, layout: reversed, shape: [1, 1, 1, 2], tolerance: 1e-05}
  - name: rounded-1
    quick: false
    grid_sample: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    tolerance: $tolerance
    for:
      case:
        1: {op: {rows: [-0.75], columns: [-1.625, -2.625], padding_mode: border}, check: shape, data: plain, dtype: float32, shape: [1, 33, 1, 1], tolerance: 1e-05}
        2: {op: {rows: [-0.25, 0.875, -3.75], columns: [-3.25], interpolation: nearest}, check: shape, data: plain, dtype: float32, shape: [1, 1, 2, 2], tolerance: 1e-05}
        3: {op: {rows: [-3.5, 0.625], columns: [-4.625, -4.0], padding_mode: reflection, align_corners: true, interpolation: nearest}, check: shape, data: plain, dtype: float32, shape: [1, 2, null, 17], tolerance: 1e-05}
        4: {op: {rows: [-0.75], columns: [1.25, 4.25, 2.0], padding_mode: reflection, interpolation: nearest}, check: shape, data: plain, dtype: float32, shape: [1, 7, 7, 7], tolerance: 1e-05}
        5: {op: {rows: [-1.375], columns: [-2.0, 1.5, 0.75], align_corners: true, interpolation: nearest}, check: shape, data: plain, dtype: float32, shape: [1, 1, 17, 33], tolerance: 1e-05}
        6: {op: {rows: [0.875, -3.625, -4.375], columns: [-0.375, 0.0, 4.125], padding_mode: border, align_corners: true}, check: shape, data: plain, dtype: float32, shape: [1, 2, null, 31], tolerance: 1e-05}
        7: {op: {rows: [0.875, -3.625, -4.375], columns: [-0.375, 0.0, 4.125], padding_mode: border, align_corners: true}, check: shape, data: plain, dtype: float32, shape: [1, 2, null, 32], tolerance: 1e-05}
        8: {op: {rows: [-4.75, 5.0, 3.5], columns: [-4.5]}, check: shape, data: plain, dtype: float32, shape: [1, null, 1, 1], tolerance: 1e-05}
        9: {op: {rows: [0.875, -3.625, -4.375], columns: [-0.375, 0.0, 4.125], padding_mode: border, align_corners: true}, check: forward, data: negative, dtype: float32, shape: [1, 7, 7, 33], tolerance: 1e-05}
        10: {op: {rows: [2.0, -0.75, 1.875], columns: [1.875, 4.375, -2.0], interpolation: nearest}, check: forward, data: negative, dtype: float32, shape: [1, 1, 31, 7], tolerance: 1e-05}
        11: {op: {rows: [0.0], columns: [-3.0, -2.875, -1.625], padding_mode: reflection, align_corners: true, interpolation: nearest}, check: forward, data: negative, dtype: float32, shape: [1, 2, 9, 16], tolerance: 1e-05}
        12: {op: {rows: [1.375], columns: [2.75, -4.875, -2.75], padding_mode: reflection}, check: forward, data: negative, dtype: float32, shape: [1, 15, 17, 9], tolerance: 1e-05}
        13: {op: {rows: [-2.375], columns: [1.25, -0.875], padding_mode: reflection, interpolation: nearest}, check: forward, data: negative, dtype: float32, shape: [1, 15, 2, 1], tolerance: 1e-05}
        14: {op: {rows: [1.625, 1.75, 0.0], columns: [-1.375, 3.75, -1.75], interpolation: nearest}, check: forward, data: negative, dtype: float32, shape: [1, 17, 1, 127], tolerance: 1e-05}
        15: {op: {rows: [-4.875, 1.125], columns: [0.125, -2.75], align_corners: true}, check: forward, data: plain, dtype: float32, shape: [1, 1, 17, 128], tolerance: 1e-05}
        16: {op: {rows: [-0.75], columns: [-1.625, -2.625], padding_mode: border}, check: forward, data: plain, dtype: float32, shape: [1, 2, 1, 7], tolerance: 1e-05}
        17: {op: {rows: [0.875, -3.625, -4.375], columns: [-0.375, 0.0, 4.125], padding_mode: border}, check: forward, data: plain, dtype: float32, shape: [1, 31, 1, 32], tolerance: 1e-05}
        18: {op: {rows: [-1.375], columns: [-2.0, 1.5, 0.75], align_corners: true, interpolation: nearest}, check: forward, data: plain, dtype: float32, shape: [1, 9, 2, 9], tolerance: 1e-05}
        19: {op: {rows: [3.75], columns: [-1.375], interpolation: nearest}, check: forward, data: negative, dtype: float32, shape: [1, 2, 7, 2], tolerance: 1e-05}
        20: {op: {rows: [-3.5, 0.625], columns: [-4.625, -4.0], padding_mode: reflection, align_corners: true, interpolation: nearest}, check: forward, data: plain, dtype: float32, shape: [1, 15, 2, 7], tolerance: 1e-05}
        21: {op: {rows: [1.375], columns: [-2.5], padding_mode: reflection, align_corners: true, interpolation: nearest}, check: forward, data: plain, dtype: float32, shape: [1, 2, 1, 1], tolerance: 1e-05}
        22: {op: {rows: [1.375], columns: [2.75, -4.875, -2.75], padding_mode: reflection, interpolation: nearest}, check: forward, data: plain, dtype: float32, shape: [1, 2, 2, 129], tolerance: 1e-05}
        23: {op: {rows: [1.375], columns: [2.75, -4.875, -2.75], padding_mode: reflection}, check: forward, data: plain, dtype: float32, shape: [1, 7, 2, 16], tolerance: 1e-05}
        24: {op: {rows: [-0.75], columns: [-1.625, -2.625], padding_mode: border}, check: forward, data: plain, dtype: float32, shape: [1, 1, 2, 63], tolerance: 1e-05}
        25: {op: {rows: [0.5, -4.875], columns: [5.0, 3.5, 2.75], padding_mode: reflection, align_corners: true}, check: forward, data: plain, dtype: float32, shape: [1, 1, 1, 33], tolerance: 1e-05}
        26: {op: {rows: [3.25, -2.125], columns: [1.0]}, check: forward, data: plain, dtype: float32, shape: [1, 7, 1, 31], tolerance: 1e-05}
        27: {op: {rows: [3.25, -2.125], columns: [1.0]}, check: forward, data: plain, dtype: float32, shape: [1, 1, 1, 9], tolerance: 1e-05}
        28: {op: {rows: [4.875, 4.875], columns: [3.625, 2.75], padding_mode: reflection, align_corners: true}, check: forward, data: plain, dtype: float32, shape: [1, 2, 31, 31], tolerance: 1e-05}
        29: {op: {rows: [-1.375], columns: [-2.0, 1.5, 0.75], align_corners: true, interpolation: nearest}, check: forward, data: plain, dtype: float32, shape: [1, 9, 7, 33], tolerance: 1e-05}
        30: {op: {rows: [-4.125, -2.875], columns: [-4.375, 4.375, -1.0], padding_mode: border, align_corners: true}, check: forward, data: plain, dtype: float32, shape: [1, 9, 17, 7], tolerance: 1e-05}
        31: {op: {rows: [-2.375], columns: [1.25, -0.875], padding_mode: reflection}, check: forward, data: plain, dtype: float32, shape: [1, 1, 7, 1], tolerance: 1e-05}
        32: {op: {rows: [-4.75, -0.125, 0.875], columns: [4.75, 3.125, -4.75], padding_mode: border, align_corners: true}, check: forward, data: plain, dtype: float32, shape: [1, 9, 7, 32], tolerance: 1e-05}
        33: {op: {rows: [-4.875, 1.125], columns: [0.125, -2.75], align_corners: true, interpolation: nearest}, check: forward, data: plain, dtype: float32, shape: [1, 1, 17, 1], tolerance: 1e-05}
        34: {op: {rows: [0.875, 0.75], columns: [-1.625, -1.375, -2.875], padding_mode: border, interpolation: nearest}, check: forward, data: plain, dtype: float32, shape: [1, 9, 1, 2], tolerance: 1e-05}
        35: {op: {rows: [3.25, -2.125], columns: [1.0]}, check: forward, data: plain, dtype: float32, shape: [1, 1, 1, 33], tolerance: 1e-05}
        36: {op: {rows: [4.875, 0.875], columns: [-4.75, -0.375], interpolation: nearest}, check: forward, data: plain, dtype: float32, shape: [1, 1, 17, 31], tolerance: 1e-05}
        37: {op: {rows: [-0.75], columns: [1.25, 4.25, 2.0], padding_mode: reflection, interpolation: nearest}, check: forward, data: plain, dtype: float32, shape: [1, 2, 2, 15], tolerance: 1e-05}
        38: {op: {rows: [3.75], columns: [-1.375], interpolation: nearest}, check: forward, data: plain, dtype: float32, shape: [1, 7, 17, 2], tolerance: 1e-05}
        39: {op: {rows: [0.875, -3.625, -4.375], columns: [-0.375, 0.0, 4.125], padding_mode: border, align_corners: true}, check: forward, data: plain, dtype: float32, shape: [1, 2, 15, 17], tolerance: 1e-05}
        40: {op: {rows: [-1.375], columns: [-2.0, 1.5, 0.75], align_corners: true, interpolation: nearest}, check: forward, data: plain, dtype: float32, shape: [1, 1, 17, 33], tolerance: 1e-05}
        41: {op: {rows: [4.25], columns: [4.5], padding_mode: border, interpolation: nearest}, check: forward, data: plain, dtype: float32, shape: [1, 1, 3, 1], tolerance: 1e-05}
        42: {op: {rows: [0.75, -0.5, -1.75], columns: [-4.125, -5.0, -2.375], padding_mode: reflection, align_corners: true}, check: forward, data: plain, dtype: float32, shape: [1, 2, 1, 9], tolerance: 1e-05}
        43: {op: {rows: [-1.25], columns: [-3.625], padding_mode: reflection, interpolation: nearest}, check: forward, data: plain, dtype: float32, shape: [1, 1, 1, 63], tolerance: 1e-05}
        44: {op: {rows: [-1.25], columns: [-3.625], padding_mode: reflection, interpolation: nearest}, check: forward, data: plain, dtype: float32, shape: [1, 1, 1, 33], tolerance: 1e-05}

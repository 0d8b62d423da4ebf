# Written by `python -m tools.crossing`, which only ever appends. A released case must stay as it is.
format: 1
id: crossed/remap/combined
says: Each pair of edge values of `remap` meets in some case.
sweeps:
  - name: free-rounded-1
    quick: false
    remap: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    sizes: $sizes
    tolerance: $tolerance
    for:
      case:
        1: {op: {rows: [-6.25], columns: [-4.5, -9.25, 0.25], mode: edge}, check: inferred, data: negative, dtype: float32, shape: [null, 1], sizes: [1], tolerance: 1e-05}
        2: {op: {rows: [1.75, -0.5], columns: [0.0], mode: reflect}, check: free, data: negative, dtype: float32, shape: [null, 1], sizes: [1, 2, 4], tolerance: 1e-05}
        3: {op: {rows: [-3.0, 4.75], columns: [-3.0, 0.5, 8.0], value: 5}, check: inferred, data: plain, dtype: float32, shape: [9, null], sizes: [2], tolerance: 1e-05}
        4: {op: {rows: [5.75, 2.5], columns: [2.25, 5.5, -2.0], value: 0}, check: free, data: plain, dtype: float32, shape: [null, 5], sizes: [3, 4, 6], tolerance: 1e-05}
        5: {op: {rows: [-3.0, 4.75], columns: [-3.0, 0.5, 8.0], mode: reflect}, check: inferred, data: plain, dtype: float32, shape: [null, 5], sizes: [7], tolerance: 1e-05}
        6: {op: {rows: [-6.0], columns: [2.0], mode: symmetric, interpolation: nearest}, check: free, data: plain, dtype: float32, shape: [7, null], sizes: [2, 3, 5], tolerance: 1e-05}
        7: {op: {rows: [5.25], columns: [-5.75, -4.75], mode: symmetric, interpolation: nearest}, check: inferred, data: plain, dtype: float32, shape: [null, 63], sizes: [2], tolerance: 1e-05}
        8: {op: {rows: [-6.25], columns: [-4.5, -9.25, 0.25], mode: wrap}, check: inferred, data: plain, dtype: float32, shape: [null, 33], sizes: [3], tolerance: 1e-05}
        9: {op: {rows: [-3.0, 4.75], columns: [-3.0, 0.5, 8.0], mode: reflect}, check: inferred, data: plain, dtype: float32, shape: [2, null], sizes: [16], tolerance: 1e-05}
        10: {op: {rows: [-6.0, -8.75, 3.25], columns: [-8.25]}, check: inferred, data: plain, dtype: float32, shape: [null, 7], sizes: [1], tolerance: 1e-05}
        11: {op: {rows: [-3.25, 8.5, -0.75], columns: [2.25, 1.5, -9.5], value: 5}, check: free, data: plain, dtype: float32, shape: [null, 31], sizes: [17, 18, 20], tolerance: 1e-05}
        12: {op: {rows: [-6.25], columns: [-4.5, -9.25, 0.25], mode: wrap}, check: free, data: plain, dtype: float32, shape: [null, 9], sizes: [3, 4, 6], tolerance: 1e-05}
        13: {op: {rows: [5.75, 2.5], columns: [2.25, 5.5, -2.0], value: 0}, check: inferred, data: plain, dtype: float32, shape: [null, 5], sizes: [3], tolerance: 1e-05}
        14: {op: {rows: [-6.25], columns: [-4.5, -9.25, 0.25], mode: wrap}, check: inferred, data: plain, dtype: float32, shape: [3, null], sizes: [9], tolerance: 1e-05}
        15: {op: {rows: [-8.25, -5.75, 8.75], columns: [-6.0, 3.75, 5.75], mode: edge}, check: free, data: plain, dtype: float32, shape: [5, null], sizes: [15, 16, 18], tolerance: 1e-05}
        16: {op: {rows: [-6.0, -8.75, 3.25], columns: [-8.25]}, check: free, data: plain, dtype: float32, shape: [null, 129], sizes: [1, 2, 4], tolerance: 1e-05}
  - name: laid-out-rounded-1
    quick: false
    remap: $op
    check: $check
    data: $data
    dtype: $dtype
    layout: $layout
    shape: $shape
    tolerance: $tolerance
    for:
      case:
        1: {op: {rows: [1.25], columns: [9.75], value: 5}, check: forward, data: negative, dtype: float32, layout: sliced, shape: [2, 1], tolerance: 1e-05}
        2: {op: {rows: [-3.0, 4.75], columns: [-3.0, 0.5, 8.0], mode: reflect}, check: forward, data: plain, dtype: float32, layout: strided, shape: [1, 9], tolerance: 1e-05}
        3: {op: {rows: [-2.5, -9.0], columns: [-1.0], mode: edge}, check: forward, data: plain, dtype: float32, layout: fortran, shape: [9, 2], tolerance: 1e-05}
        4: {op: {rows: [5.25], columns: [-5.75, -4.75], mode: symmetric, interpolation: nearest}, check: forward, data: plain, dtype: float32, layout: sliced, shape: [7, 31], tolerance: 1e-05}
        5: {op: {rows: [-3.0, 4.75], columns: [-3.0, 0.5, 8.0], mode: wrap}, check: forward, data: plain, dtype: float32, layout: reversed, shape: [2, 33], tolerance: 1e-05}
        6: {op: {rows: [1.75, -0.5], columns: [0.0], mode: reflect}, check: forward, data: plain, dtype: float32, layout: strided, shape: [2, 7], tolerance: 1e-05}
        7: {op: {rows: [-1.75, -0.75], columns: [8.25, -2.0], value: 0}, check: forward, data: plain, dtype: float32, layout: fortran, shape: [2, 128], tolerance: 1e-05}
        8: {op: {rows: [-6.0, -8.75, 3.25], columns: [-8.25]}, check: forward, data: plain, dtype: float32, layout: sliced, shape: [1, 1], tolerance: 1e-05}
  - name: rounded-1
    quick: false
    remap: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    tolerance: $tolerance
    for:
      case:
        1: {op: {rows: [9.25, 5.75, -2.75], columns: [-1.75, 1.0], value: 0, interpolation: nearest}, check: shape, data: plain, dtype: float32, shape: [1, 2], tolerance: 1e-05}
        2: {op: {rows: [7.25], columns: [-7.75, 4.5], mode: edge}, check: shape, data: plain, dtype: float32, shape: [2, 5], tolerance: 1e-05}
        3: {op: {rows: [-3.25, 8.5, -0.75], columns: [2.25, 1.5, -9.5], value: 5}, check: shape, data: plain, dtype: float32, shape: [5, 17], tolerance: 1e-05}
        4: {op: {rows: [5.25], columns: [-5.75, -4.75], mode: symmetric}, check: shape, data: plain, dtype: float32, shape: [null, 33], tolerance: 1e-05}
        5: {op: {rows: [-6.25], columns: [-4.5, -9.25, 0.25], mode: wrap}, check: shape, data: plain, dtype: float32, shape: [33, 1], tolerance: 1e-05}
        6: {op: {rows: [-3.0, 4.75], columns: [-3.0, 0.5, 8.0], mode: reflect}, check: shape, data: plain, dtype: float32, shape: [7, null], tolerance: 1e-05}
        7: {op: {rows: [-6.25], columns: [-4.5, -9.25, 0.25], mode: wrap}, check: shape, data: plain, dtype: float32, shape: [null, 31], tolerance: 1e-05}
        8: {op: {rows: [5.75], columns: [-7.0, -3.0, -3.5]}, check: shape, data: plain, dtype: float32, shape: [2, null], tolerance: 1e-05}
        9: {op: {rows: [5.25], columns: [-5.75, -4.75], mode: symmetric}, check: shape, data: plain, dtype: float32, shape: [null, 7], tolerance: 1e-05}
        10: {op: {rows: [-6.25], columns: [-4.5, -9.25, 0.25], mode: wrap}, check: shape, data: plain, dtype: float32, shape: [null, 32], tolerance: 1e-05}
        11: {op: {rows: [1.75, -0.5], columns: [0.0], mode: reflect}, check: shape, data: plain, dtype: float32, shape: [2, 2], tolerance: 1e-05}
        12: {op: {rows: [5.25], columns: [-5.75, -4.75], value: 0}, check: forward, data: negative, dtype: float32, shape: [3, 33], tolerance: 1e-05}
        13: {op: {rows: [-1.75, -0.75], columns: [8.25, -2.0], value: 0, interpolation: nearest}, check: forward, data: negative, dtype: float32, shape: [2, 9], tolerance: 1e-05}
        14: {op: {rows: [-1.75, -0.75], columns: [8.25, -2.0]}, check: forward, data: negative, dtype: float32, shape: [31, 2], tolerance: 1e-05}
        15: {op: {rows: [-10.0], columns: [7.0], mode: wrap, interpolation: nearest}, check: forward, data: negative, dtype: float32, shape: [17, 7], tolerance: 1e-05}
        16: {op: {rows: [5.25], columns: [-5.75, -4.75], mode: symmetric}, check: forward, data: negative, dtype: float32, shape: [1, 17], tolerance: 1e-05}
        17: {op: {rows: [-1.5, -5.0], columns: [6.75, 9.75, 5.5]}, check: forward, data: negative, dtype: float32, shape: [9, 63], tolerance: 1e-05}
        18: {op: {rows: [-6.0], columns: [2.0], mode: symmetric, interpolation: nearest}, check: forward, data: negative, dtype: float32, shape: [7, 2], tolerance: 1e-05}
        19: {op: {rows: [7.75], columns: [-8.25, 0.0, -6.75], value: 5}, check: forward, data: negative, dtype: float32, shape: [2, 17], tolerance: 1e-05}
        20: {op: {rows: [-3.25, 8.5, -0.75], columns: [2.25, 1.5, -9.5], value: 5}, check: forward, data: negative, dtype: float32, shape: [9, 64], tolerance: 1e-05}
        21: {op: {rows: [-3.25, 8.5, -0.75], columns: [2.25, 1.5, -9.5], value: 5}, check: forward, data: plain, dtype: float32, shape: [5, 15], tolerance: 1e-05}
        22: {op: {rows: [5.25], columns: [-5.75, -4.75], mode: edge, interpolation: nearest}, check: forward, data: negative, dtype: float32, shape: [1, 32], tolerance: 1e-05}
        23: {op: {rows: [9.75], columns: [-9.25, -2.75], mode: reflect, interpolation: nearest}, check: forward, data: negative, dtype: float32, shape: [1, 127], tolerance: 1e-05}
        24: {op: {rows: [-0.25], columns: [9.75, -9.25], mode: wrap, interpolation: nearest}, check: forward, data: plain, dtype: float32, shape: [2, 63], tolerance: 1e-05}
        25: {op: {rows: [5.75, 2.5], columns: [2.25, 5.5, -2.0], value: 0}, check: forward, data: plain, dtype: float32, shape: [1, 7], tolerance: 1e-05}
        26: {op: {rows: [-1.75, -0.75], columns: [8.25, -2.0], value: 0}, check: forward, data: negative, dtype: float32, shape: [9, 1], tolerance: 1e-05}
        27: {op: {rows: [-0.75, -8.75, 9.25], columns: [-5.75], mode: wrap, interpolation: nearest}, check: forward, data: negative, dtype: float32, shape: [2, 33], tolerance: 1e-05}
        28: {op: {rows: [5.75], columns: [0.0, 7.75], mode: edge, interpolation: nearest}, check: forward, data: plain, dtype: float32, shape: [15, 1], tolerance: 1e-05}
        29: {op: {rows: [-7.75], columns: [8.0, 8.75], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [1, 1], tolerance: 1e-05}
        30: {op: {rows: [-3.5], columns: [0.0], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [17, 33], tolerance: 1e-05}
        31: {op: {rows: [-3.25, 8.5, -0.75], columns: [2.25, 1.5, -9.5], value: 5}, check: forward, data: plain, dtype: float32, shape: [1, 33], tolerance: 1e-05}
        32: {op: {rows: [8.5], columns: [-8.75], mode: edge}, check: forward, data: plain, dtype: float32, shape: [2, 7], tolerance: 1e-05}
        33: {op: {rows: [-3.0, 4.75], columns: [-3.0, 0.5, 8.0], mode: reflect}, check: forward, data: plain, dtype: float32, shape: [2, 16], tolerance: 1e-05}
        34: {op: {rows: [1.75, -0.5], columns: [0.0], mode: reflect}, check: forward, data: plain, dtype: float32, shape: [7, 129], tolerance: 1e-05}
        35: {op: {rows: [7.5], columns: [-0.5, -4.0], mode: reflect}, check: forward, data: plain, dtype: float32, shape: [9, 7], tolerance: 1e-05}
        36: {op: {rows: [1.75, -0.5], columns: [0.0], mode: edge}, check: forward, data: plain, dtype: float32, shape: [2, 63], tolerance: 1e-05}
        37: {op: {rows: [-3.25, 8.5, -0.75], columns: [2.25, 1.5, -9.5], value: 0}, check: forward, data: plain, dtype: float32, shape: [5, 31], tolerance: 1e-05}
        38: {op: {rows: [-6.25], columns: [-4.5, -9.25, 0.25], mode: edge}, check: forward, data: plain, dtype: float32, shape: [9, 9], tolerance: 1e-05}
        39: {op: {rows: [-1.75, -0.75], columns: [8.25, -2.0], value: 0}, check: forward, data: plain, dtype: float32, shape: [17, 2], tolerance: 1e-05}
        40: {op: {rows: [1.75, -0.5], columns: [0.0], mode: reflect}, check: forward, data: plain, dtype: float32, shape: [2, 9], tolerance: 1e-05}
        41: {op: {rows: [8.75], columns: [-9.75, 7.75], interpolation: nearest}, check: forward, data: plain, dtype: float32, shape: [5, 64], tolerance: 1e-05}
        42: {op: {rows: [1.75, -0.5], columns: [0.0], mode: reflect}, check: forward, data: plain, dtype: float32, shape: [2, 2], tolerance: 1e-05}
        43: {op: {rows: [8.5], columns: [-8.75], mode: edge}, check: forward, data: plain, dtype: float32, shape: [1, 2], tolerance: 1e-05}
        44: {op: {rows: [-6.75, 10.0], columns: [-7.25, -6.5, -4.0]}, check: forward, data: plain, dtype: float32, shape: [31, 7], tolerance: 1e-05}
        45: {op: {rows: [1.25], columns: [9.75], value: 5}, check: forward, data: plain, dtype: float32, shape: [7, 1], tolerance: 1e-05}
        46: {op: {rows: [8.75], columns: [-9.75, 7.75], value: 0, interpolation: nearest}, check: forward, data: plain, dtype: float32, shape: [7, 128], tolerance: 1e-05}
        47: {op: {rows: [-10.0], columns: [7.0], mode: wrap, interpolation: nearest}, check: forward, data: plain, dtype: float32, shape: [31, 16], tolerance: 1e-05}
        48: {op: {rows: [5.75, 2.5], columns: [2.25, 5.5, -2.0], value: 0}, check: forward, data: plain, dtype: float32, shape: [9, 5], tolerance: 1e-05}
        49: {op: {rows: [-3.25, 8.5, -0.75], columns: [2.25, 1.5, -9.5]}, check: forward, data: plain, dtype: float32, shape: [5, 33], tolerance: 1e-05}
        50: {op: {rows: [-6.0, -8.75, 3.25], columns: [-8.25]}, check: forward, data: plain, dtype: float32, shape: [31, 9], tolerance: 1e-05}
        51: {op: {rows: [1.75, -0.5], columns: [0.0], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [2, 15], tolerance: 1e-05}
        52: {op: {rows: [1.75, -0.5], columns: [0.0], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [2, 32], tolerance: 1e-05}
        53: {op: {rows: [-10.0], columns: [7.0], mode: wrap, interpolation: nearest}, check: forward, data: plain, dtype: float32, shape: [1, 9], tolerance: 1e-05}
        54: {op: {rows: [-8.75], columns: [1.25, -9.75], mode: wrap}, check: forward, data: plain, dtype: float32, shape: [33, 2], tolerance: 1e-05}
        55: {op: {rows: [1.25], columns: [9.75], value: 5}, check: forward, data: plain, dtype: float32, shape: [2, 2], tolerance: 1e-05}
        56: {op: {rows: [-3.25, 8.5, -0.75], columns: [2.25, 1.5, -9.5], value: 5}, check: forward, data: plain, dtype: float32, shape: [15, 31], tolerance: 1e-05}
        57: {op: {rows: [-3.0, 4.75], columns: [-3.0, 0.5, 8.0], mode: edge}, check: forward, data: plain, dtype: float32, shape: [2, 33], tolerance: 1e-05}
        58: {op: {rows: [5.25], columns: [-5.75, -4.75], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [3, 63], tolerance: 1e-05}
        59: {op: {rows: [-8.25], columns: [-5.75, 8.0], mode: reflect, interpolation: nearest}, check: forward, data: plain, dtype: float32, shape: [15, 3], tolerance: 1e-05}

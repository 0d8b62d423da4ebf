# Written by `python -m tools.crossing`, which only ever appends. A released case must stay as it is.
format: 1
id: crossed/map_coordinates/combined
says: Each pair of edge values of `map_coordinates` meets in some case.
sweeps:
  - name: free-rounded-1
    quick: false
    map_coordinates: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    sizes: $sizes
    tolerance: $tolerance
    for:
      case:
        1: {op: {points: [[-3.75], [1.5], [-7.75, -7.25, -0.75]], value: 0}, check: inferred, data: negative, dtype: float64, shape: [2, 1, null], sizes: [17], tolerance: 0.001}
        2: {op: {points: [[-3.75], [1.5], [-7.75, -7.25, -0.75]], value: 0}, check: free, data: negative, dtype: float64, shape: [5, 1, null], sizes: [15, 16, 18], tolerance: 0.001}
        3: {op: {points: [[-1.25]], mode: edge, interpolation: cubic}, check: inferred, data: plain, dtype: float32, shape: [null], sizes: [2], tolerance: 0.001}
        4: {op: {points: [[6.25, 2.25, -4.25], [0.5]], mode: reflect, interpolation: cubic}, check: free, data: plain, dtype: float32, shape: [2, null], sizes: [1, 2, 4], tolerance: 0.001}
        5: {op: {points: [[-1.25], [-1.25], [-7.75, 2.75]], mode: symmetric, interpolation: nearest}, check: inferred, data: plain, dtype: float64, shape: [3, 9, null], sizes: [1], tolerance: 0.001}
        6: {op: {points: [[0.75, 3.25], [7.25, -5.5], [-1.0, -3.75]], mode: wrap, interpolation: spline}, check: free, data: plain, dtype: float32, shape: [1, 3, null], sizes: [9, 10, 12], tolerance: 0.001}
        7: {op: {points: [[4.75], [-9.25, 5.25, -8.5]], mode: reflect, interpolation: spline}, check: inferred, data: plain, dtype: float64, shape: [7, null], sizes: [31], tolerance: 0.001}
        8: {op: {points: [[4.75], [-9.25, 5.25, -8.5]], mode: wrap, interpolation: cubic}, check: inferred, data: plain, dtype: float64, shape: [2, null], sizes: [33], tolerance: 0.001}
        9: {op: {points: [[4.75], [-9.25, 5.25, -8.5]], mode: symmetric, interpolation: cubic}, check: inferred, data: plain, dtype: float32, shape: [5, null], sizes: [16], tolerance: 0.001}
        10: {op: {points: [[4.5, -6.5, -1.25], [9.75], [1.5, -10.0, -4.0]], interpolation: cubic, moves_points: true}, check: inferred, data: plain, dtype: float32, shape: [null, 5, 2], sizes: [1], tolerance: 0.001}
        11: {op: {points: [[-1.5, 4.5, 6.25]], mode: edge, interpolation: spline}, check: free, data: plain, dtype: float32, shape: [null], sizes: [63, 64, 66], tolerance: 0.001}
        12: {op: {points: [[4.75], [-9.25, 5.25, -8.5]], mode: symmetric, interpolation: cubic}, check: free, data: plain, dtype: float32, shape: [null, 33], sizes: [17, 18, 20], tolerance: 0.001}
        13: {op: {points: [[8.5, 2.25], [-2.75, -8.75, -9.0], [-1.25, -8.5, -8.75]], value: 5, moves_points: true}, check: free, data: plain, dtype: float32, shape: [2, 15, null], sizes: [5, 6, 8], tolerance: 0.001}
        14: {op: {points: [[9.75, -7.75, 2.25]], value: 5, moves_points: true}, check: inferred, data: plain, dtype: float32, shape: [null], sizes: [3], tolerance: 0.001}
        15: {op: {points: [[-1.5, 4.5, 6.25]], mode: reflect, interpolation: spline}, check: inferred, data: plain, dtype: float32, shape: [null], sizes: [7], tolerance: 0.001}
        16: {op: {points: [[-10.0, -2.0]], interpolation: nearest, moves_points: true}, check: free, data: plain, dtype: float32, shape: [null], sizes: [1, 2, 4], tolerance: 0.001}
  - name: laid-out-rounded-1
    quick: false
    map_coordinates: $op
    check: $check
    data: $data
    dtype: $dtype
    layout: $layout
    shape: $shape
    tolerance: $tolerance
    for:
      case:
        1: {op: {points: [[-1.25], [-1.25], [-7.75, 2.75]], interpolation: cubic}, check: forward, data: negative, dtype: float64, layout: reversed, shape: [3, 2, 1], tolerance: 0.001}
        2: {op: {points: [[9.75], [1.5, -10.0, -4.0]], value: 5, moves_points: true}, check: forward, data: plain, dtype: float32, layout: permuted, shape: [1, 2], tolerance: 0.001}
        3: {op: {points: [[-6.5, -3.25]], mode: edge, interpolation: spline}, check: forward, data: plain, dtype: float32, layout: sliced, shape: [9], tolerance: 0.001}
        4: {op: {points: [[-1.75, 5.75], [8.25, 2.75, 5.75]], mode: reflect, interpolation: nearest}, check: forward, data: plain, dtype: float32, layout: fortran, shape: [7, 7], tolerance: 0.001}
        5: {op: {points: [[-3.75], [1.5], [-7.75, -7.25, -0.75]], mode: symmetric}, check: forward, data: plain, dtype: float32, layout: permuted, shape: [1, 33, 31], tolerance: 0.001}
        6: {op: {points: [[-3.75], [1.5], [-7.75, -7.25, -0.75]], mode: wrap}, check: forward, data: plain, dtype: float32, layout: reversed, shape: [2, 1, 33], tolerance: 0.001}
        7: {op: {points: [[9.75, -7.75, 2.25]], value: 0, moves_points: true}, check: forward, data: plain, dtype: float32, layout: strided, shape: [3], tolerance: 0.001}
        8: {op: {points: [[-1.5, 4.5, 6.25]], mode: reflect, interpolation: spline}, check: forward, data: plain, dtype: float32, layout: fortran, shape: [64], tolerance: 0.001}
  - name: rounded-1
    quick: false
    map_coordinates: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    tolerance: $tolerance
    for:
      case:
        1: {op: {points: [[-1.25], [-1.25], [-7.75, 2.75]], value: 0, interpolation: cubic, moves_points: true}, check: shape, data: plain, dtype: float64, shape: [1, 1, 2], tolerance: 0.001}
        2: {op: {points: [[5.75], [-0.25, 9.0]], mode: wrap, interpolation: spline}, check: shape, data: plain, dtype: float32, shape: [2, 9], tolerance: 0.001}
        3: {op: {points: [[8.0]], mode: edge}, check: shape, data: plain, dtype: float32, shape: [1], tolerance: 0.001}
        4: {op: {points: [[-1.25], [-1.25], [-7.75, 2.75]], mode: symmetric, interpolation: nearest}, check: shape, data: plain, dtype: float32, shape: [3, 9, 65], tolerance: 0.001}
        5: {op: {points: [[-3.75], [1.5], [-7.75, -7.25, -0.75]], mode: reflect}, check: shape, data: plain, dtype: float32, shape: [null, 7, 7], tolerance: 0.001}
        6: {op: {points: [[-1.25], [-1.25], [-7.75, 2.75]], mode: symmetric, interpolation: cubic}, check: shape, data: plain, dtype: float32, shape: [2, 2, 63], tolerance: 0.001}
        7: {op: {points: [[-10.0, -2.0]], interpolation: nearest, moves_points: true}, check: shape, data: plain, dtype: float32, shape: [16], tolerance: 0.001}
        8: {op: {points: [[6.5, 1.75]], value: 5, interpolation: spline, moves_points: true}, check: shape, data: plain, dtype: float32, shape: [null], tolerance: 0.001}
        9: {op: {points: [[8.5, 2.25], [-2.75, -8.75, -9.0], [-1.25, -8.5, -8.75]], value: 0, interpolation: cubic, moves_points: true}, check: forward, data: negative, dtype: float32, shape: [1, 15, 65], tolerance: 0.001}
        10: {op: {points: [[-1.25, 9.0, -1.75], [8.5, 4.0], [7.0, -8.25, 3.25]], mode: edge, interpolation: spline}, check: forward, data: negative, dtype: float32, shape: [2, 33, 15], tolerance: 0.001}
        11: {op: {points: [[5.0, 2.25, -6.5], [4.5, -3.5, -4.75], [-5.5, -4.75, -0.75]], value: 0, interpolation: spline, moves_points: true}, check: forward, data: negative, dtype: float32, shape: [3, 2, 16], tolerance: 0.001}
        12: {op: {points: [[-1.25], [-1.25], [-7.75, 2.75]], mode: symmetric, interpolation: cubic}, check: forward, data: negative, dtype: float32, shape: [3, 7, 1], tolerance: 0.001}
        13: {op: {points: [[7.25, 0.5, 8.25], [-9.0, -8.25], [1.75]], value: 5, moves_points: true}, check: forward, data: negative, dtype: float32, shape: [2, 33, 2], tolerance: 0.001}
        14: {op: {points: [[3.25], [-9.75, -4.0, -1.25], [2.75, 6.0]], interpolation: nearest, moves_points: true}, check: forward, data: negative, dtype: float32, shape: [1, 17, 127], tolerance: 0.001}
        15: {op: {points: [[-3.0], [-3.0, -6.75, 5.75], [7.0, 7.25]], mode: reflect, interpolation: nearest}, check: forward, data: negative, dtype: float32, shape: [2, 1, 129], tolerance: 0.001}
        16: {op: {points: [[5.0, 2.25, -6.5], [4.5, -3.5, -4.75], [-5.5, -4.75, -0.75]], value: 5, interpolation: spline, moves_points: true}, check: forward, data: plain, dtype: float32, shape: [1, 2, 1], tolerance: 0.001}
        17: {op: {points: [[8.5, 2.25], [-2.75, -8.75, -9.0], [-1.25, -8.5, -8.75]], value: 5, moves_points: true}, check: forward, data: negative, dtype: float32, shape: [1, 15, 9], tolerance: 0.001}
        18: {op: {points: [[-4.25]], mode: wrap, interpolation: cubic}, check: forward, data: negative, dtype: float32, shape: [31], tolerance: 0.001}
        19: {op: {points: [[-1.25], [-1.25], [-7.75, 2.75]], mode: symmetric, interpolation: cubic}, check: forward, data: plain, dtype: float32, shape: [1, 9, 64], tolerance: 0.001}
        20: {op: {points: [[-3.75], [1.5], [-7.75, -7.25, -0.75]], mode: edge}, check: forward, data: plain, dtype: float32, shape: [5, 1, 16], tolerance: 0.001}
        21: {op: {points: [[2.0], [-0.25], [-2.5, 7.0]], mode: reflect}, check: forward, data: plain, dtype: float32, shape: [1, 2, 63], tolerance: 0.001}
        22: {op: {points: [[6.0, 9.5, -4.0]], value: 0}, check: forward, data: negative, dtype: float32, shape: [7], tolerance: 0.001}
        23: {op: {points: [[-3.75, -8.5, 6.0], [1.25]], value: 0, interpolation: cubic}, check: forward, data: negative, dtype: float32, shape: [9, 1], tolerance: 0.001}
        24: {op: {points: [[-3.75, -8.5, 6.0], [1.25]], value: 0, interpolation: spline}, check: forward, data: plain, dtype: float32, shape: [1, 63], tolerance: 0.001}
        25: {op: {points: [[-1.25], [-1.25], [-7.75, 2.75]], mode: wrap, interpolation: cubic}, check: forward, data: plain, dtype: float32, shape: [2, 2, 65], tolerance: 0.001}
        26: {op: {points: [[-9.0, 2.25]], value: 0, interpolation: nearest}, check: forward, data: plain, dtype: float32, shape: [2], tolerance: 0.001}
        27: {op: {points: [[-5.75, -3.75, 6.0], [-9.25]], mode: reflect, interpolation: nearest}, check: forward, data: plain, dtype: float32, shape: [7, 15], tolerance: 0.001}
        28: {op: {points: [[-3.75], [1.5], [-7.75, -7.25, -0.75]], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [5, 9, 65], tolerance: 0.001}
        29: {op: {points: [[-10.0, -2.0]], interpolation: spline, moves_points: true}, check: forward, data: plain, dtype: float32, shape: [33], tolerance: 0.001}
        30: {op: {points: [[-7.0], [4.0, -0.75, -0.5], [-8.75, 1.75, 2.75]], value: 5}, check: forward, data: plain, dtype: float32, shape: [5, 7, 65], tolerance: 0.001}
        31: {op: {points: [[-10.0, 1.0, 4.0], [-5.0, -2.75], [4.75, -5.75, 7.5]], mode: wrap, interpolation: cubic}, check: forward, data: plain, dtype: float32, shape: [1, 1, 15], tolerance: 0.001}
        32: {op: {points: [[3.25], [-9.75, -4.0, -1.25], [2.75, 6.0]], moves_points: true}, check: forward, data: plain, dtype: float32, shape: [2, 7, 15], tolerance: 0.001}
        33: {op: {points: [[0.75, 3.25], [7.25, -5.5], [-1.0, -3.75]], mode: symmetric, interpolation: spline}, check: forward, data: plain, dtype: float32, shape: [2, 3, 63], tolerance: 0.001}
        34: {op: {points: [[-1.25], [-1.25], [-7.75, 2.75]], mode: reflect, interpolation: nearest}, check: forward, data: plain, dtype: float32, shape: [2, 9, 9], tolerance: 0.001}
        35: {op: {points: [[6.75, -2.0], [-1.5]], mode: edge, interpolation: spline}, check: forward, data: plain, dtype: float32, shape: [15, 65], tolerance: 0.001}
        36: {op: {points: [[-6.75, -9.5, -2.75], [1.75, -0.75]], mode: wrap, interpolation: cubic}, check: forward, data: plain, dtype: float32, shape: [7, 64], tolerance: 0.001}
        37: {op: {points: [[-7.0], [4.0, -0.75, -0.5], [-8.75, 1.75, 2.75]], value: 0}, check: forward, data: plain, dtype: float32, shape: [2, 2, 7], tolerance: 0.001}
        38: {op: {points: [[0.75, 3.25], [7.25, -5.5], [-1.0, -3.75]], mode: edge, interpolation: spline}, check: forward, data: plain, dtype: float32, shape: [1, 3, 1], tolerance: 0.001}
        39: {op: {points: [[0.75, 3.25], [7.25, -5.5], [-1.0, -3.75]], mode: wrap, interpolation: spline}, check: forward, data: plain, dtype: float32, shape: [1, 3, 2], tolerance: 0.001}
        40: {op: {points: [[-3.0]], interpolation: nearest, moves_points: true}, check: forward, data: plain, dtype: float32, shape: [128], tolerance: 0.001}
        41: {op: {points: [[3.25], [-9.75, -4.0, -1.25], [2.75, 6.0]], value: 0, moves_points: true}, check: forward, data: plain, dtype: float32, shape: [3, 1, 9], tolerance: 0.001}
        42: {op: {points: [[4.25, 1.75, -9.0], [5.5, -4.75, -2.75], [1.75]], mode: edge, interpolation: spline}, check: forward, data: plain, dtype: float32, shape: [3, 7, 31], tolerance: 0.001}
        43: {op: {points: [[1.0], [-4.75, 7.75]], value: 5, interpolation: cubic}, check: forward, data: plain, dtype: float32, shape: [2, 9], tolerance: 0.001}
        44: {op: {points: [[10.0, -7.5], [9.25, 4.0, -2.0]], mode: reflect, interpolation: spline}, check: forward, data: plain, dtype: float32, shape: [3, 128], tolerance: 0.001}
        45: {op: {points: [[-3.75], [1.5], [-7.75, -7.25, -0.75]], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [5, 1, 7], tolerance: 0.001}
        46: {op: {points: [[10.0, -7.5], [9.25, 4.0, -2.0]], mode: reflect, interpolation: spline}, check: forward, data: plain, dtype: float32, shape: [3, 65], tolerance: 0.001}
        47: {op: {points: [[0.75, 3.25], [7.25, -5.5], [-1.0, -3.75]], mode: wrap, interpolation: spline}, check: forward, data: plain, dtype: float32, shape: [3, 17, 2], tolerance: 0.001}
        48: {op: {points: [[-1.25, 9.0, -1.75], [8.5, 4.0], [7.0, -8.25, 3.25]], mode: edge, interpolation: spline}, check: forward, data: plain, dtype: float32, shape: [2, 1, 1], tolerance: 0.001}
        49: {op: {points: [[8.5]], mode: edge, interpolation: spline}, check: forward, data: plain, dtype: float32, shape: [9], tolerance: 0.001}
        50: {op: {points: [[-4.75, 7.75]], value: 5, interpolation: cubic}, check: forward, data: plain, dtype: float32, shape: [7], tolerance: 0.001}
        51: {op: {points: [[5.75], [-0.25, 9.0]], mode: wrap, interpolation: spline}, check: forward, data: plain, dtype: float32, shape: [1, 2], tolerance: 0.001}
        52: {op: {points: [[-3.75], [1.5], [-7.75, -7.25, -0.75]], mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [2, 1, 16], tolerance: 0.001}
        53: {op: {points: [[-4.75, 7.75]], value: 5, interpolation: cubic}, check: forward, data: plain, dtype: float32, shape: [16], tolerance: 0.001}
        54: {op: {points: [[-1.25], [-1.25], [-7.75, 2.75]], mode: symmetric, interpolation: cubic}, check: forward, data: plain, dtype: float32, shape: [3, 7, 2], tolerance: 0.001}
        55: {op: {points: [[9.75, -7.75, 2.25]], value: 5, moves_points: true}, check: forward, data: plain, dtype: float32, shape: [31], tolerance: 0.001}
        56: {op: {points: [[8.0]], mode: wrap}, check: forward, data: plain, dtype: float32, shape: [5], tolerance: 0.001}

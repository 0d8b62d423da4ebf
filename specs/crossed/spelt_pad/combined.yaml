# Written by `python -m tools.crossing`, which only ever appends. A released case must stay as it is.
format: 1
id: crossed/spelt_pad/combined
says: Each pair of edge values of `spelt_pad` meets in some case.
sweeps:
  - name: free-1
    quick: false
    spelt_pad: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    sizes: $sizes
    for:
      case:
        1: {op: {pads: [[0, 0], [3, 1], [-1, 2]], value: 0, fill_as: cast, widths_as: joined, axes: [-2, 2], defaults: omitted}, check: inferred, data: negative, dtype: int32, shape: [null, 2, 2], sizes: [5]}
        2: {op: {pads: [[0, 0], [3, -2], [0, 2]], value: 5, fill_as: scalar, widths_as: int64, axes: [-2, 2], defaults: omitted}, check: free, data: negative, dtype: int32, shape: [null, 7, 1], sizes: [2, 3, 5]}
        3: {op: {pads: [[0, 2], [1, -1]], mode: edge, fill_as: minimum, widths_as: int64, axes: [1, 0]}, check: inferred, data: plain, dtype: int32, shape: [null, 15], sizes: [33]}
        4: {op: {pads: [[1, 2], [2, -2]], mode: reflect, widths_as: int32, axes: [0, -1], axes_dtype: int32, defaults: written}, check: free, data: plain, dtype: int32, shape: [null, 16], sizes: [1, 2, 4]}
        5: {op: {pads: [[0, 0], [0, 0], [3, 3], [3, -2]], value: 0, fill_as: vector, widths_as: joined, axes: [3, 2], defaults: omitted}, check: free, data: plain, dtype: int32, shape: [3, null, 5, 31], sizes: [1, 2, 4]}
        6: {op: {pads: [[0, 0], [2, 2], [2, 0], [1, 0]], mode: reflect, axes_dtype: int32, defaults: written}, check: inferred, data: plain, dtype: float32, shape: [1, null, 31, 1], sizes: [1]}
        7: {op: {pads: [[-2, 1]], mode: symmetric, fill_as: maximum, widths_as: int32, axes_dtype: int32, defaults: omitted}, check: inferred, data: plain, dtype: float32, shape: [null], sizes: [129]}
        8: {op: {pads: [[0, 0], [2, 1], [2, 0], [1, 0]], mode: edge, axes_dtype: int32, defaults: written}, check: free, data: plain, dtype: float32, shape: [2, null, 3, 3], sizes: [17, 18, 20]}
        9: {op: {pads: [[0, 0], [3, 3], [2, 0]], mode: wrap, fill_as: maximum, widths_as: int32, axes: [1, -1], defaults: written}, check: inferred, data: plain, dtype: float32, shape: [2, 1, null], sizes: [31]}
        10: {op: {pads: [[0, 0], [2, 1], [2, 0], [-1, 0]], mode: symmetric, axes_dtype: int32, defaults: written}, check: free, data: plain, dtype: int32, shape: [2, null, 3, 7], sizes: [7, 8, 10]}
        11: {op: {pads: [[0, 0], [3, 3], [0, 2]], value: 5, fill_as: cast, widths_as: joined, axes: [-2, 2]}, check: free, data: plain, dtype: float32, shape: [null, 1, 9], sizes: [5, 6, 8]}
        12: {op: {pads: [[0, 0], [0, 0], [1, 3], [3, 3]], value: 5, fill_as: vector, widths_as: int32, axes: [3, 2], defaults: omitted}, check: inferred, data: plain, dtype: float32, shape: [3, 17, null, 1], sizes: [5]}
        13: {op: {pads: [[1, 2], [1, 1]], mode: edge, widths_as: int64, axes: [-1, 0]}, check: inferred, data: plain, dtype: float32, shape: [null, 16], sizes: [2]}
        14: {op: {pads: [[1, 1]], fill_as: minimum, axes: [-1], axes_dtype: int32}, check: inferred, data: plain, dtype: float32, shape: [null], sizes: [9]}
        15: {op: {pads: [[0, 0], [2, 1], [2, 0], [1, 0]], mode: reflect, axes_dtype: int32, defaults: written}, check: inferred, data: plain, dtype: float32, shape: [2, 2, null, 3], sizes: [3]}
        16: {op: {pads: [[1, 2], [1, 1]], mode: wrap, widths_as: int64, axes: [1, 0]}, check: free, data: plain, dtype: float32, shape: [null, 33], sizes: [9, 10, 12]}
        17: {op: {pads: [[0, 0], [2, 1], [2, 0], [1, 0]], mode: reflect, axes_dtype: int32, defaults: written}, check: inferred, data: plain, dtype: float32, shape: [2, 7, null, 3], sizes: [3]}
        18: {op: {pads: [[0, 1]], value: 5, fill_as: scalar, axes: [0]}, check: inferred, data: plain, dtype: float32, shape: [null], sizes: [1]}
        19: {op: {pads: [[2, 1]], mode: reflect, fill_as: minimum, widths_as: joined, axes_dtype: int32, defaults: written}, check: free, data: plain, dtype: float32, shape: [null], sizes: [1, 2, 4]}
  - name: laid-out-1
    quick: false
    spelt_pad: $op
    check: $check
    data: $data
    dtype: $dtype
    layout: $layout
    shape: $shape
    for:
      case:
        1: {op: {pads: [[0, 0], [0, 1], [-2, -2]], mode: wrap, fill_as: maximum, widths_as: int32, axes: [1, 2], defaults: written}, check: forward, data: negative, dtype: int32, layout: sliced, shape: [2, 1, 5]}
        2: {op: {pads: [[0, 0], [2, 0], [3, 1]], value: 5, axes: [-2, 2], defaults: omitted}, check: forward, data: plain, dtype: float32, layout: reversed, shape: [1, 2, 2]}
        3: {op: {pads: [[0, 0], [0, 0], [1, 3], [3, 3]], value: 0, fill_as: vector, widths_as: int64, axes: [3, 2]}, check: forward, data: plain, dtype: float32, layout: fortran, shape: [3, 17, 7, 1]}
        4: {op: {pads: [[1, 2], [1, 1]], mode: edge, fill_as: minimum, widths_as: joined, axes: [-1, 0]}, check: forward, data: plain, dtype: float32, layout: fortran, shape: [33, 17]}
        5: {op: {pads: [[2, 0]], mode: reflect, axes_dtype: int32, defaults: written}, check: forward, data: plain, dtype: int32, layout: permuted, shape: [33]}
        6: {op: {pads: [[0, 0], [3, 3], [0, 2]], value: 5, fill_as: cast, widths_as: joined, axes: [-2, 2]}, check: forward, data: plain, dtype: float32, layout: permuted, shape: [5, 1, 7]}
        7: {op: {pads: [[1, 0]], value: 5, fill_as: scalar, widths_as: int32, axes: [0], axes_dtype: int32}, check: forward, data: plain, dtype: float32, layout: sliced, shape: [31]}
        8: {op: {pads: [[0, 0], [1, 0], [3, 2], [2, 3]], mode: symmetric, widths_as: int64, axes: [3, 2, -3], defaults: written}, check: forward, data: plain, dtype: float32, layout: permuted, shape: [3, 1, 2, 32]}
        9: {op: {pads: [[2, 0], [2, 0], [1, 0], [1, 2]], mode: symmetric, fill_as: minimum, widths_as: int32, axes: [3, -2, 1, 0], axes_dtype: int32}, check: forward, data: plain, dtype: float32, layout: strided, shape: [5, 2, 2, 5]}
        10: {op: {pads: [[1, 1]], fill_as: minimum, axes: [-1], axes_dtype: int32}, check: forward, data: plain, dtype: float32, layout: strided, shape: [2]}
        11: {op: {pads: [[0, 0], [2, 1], [2, 0], [1, 0]], mode: reflect, axes_dtype: int32, defaults: written}, check: forward, data: plain, dtype: float32, layout: reversed, shape: [2, 31, 3, 3]}
  - name: plain-1
    quick: false
    spelt_pad: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    for:
      case:
        1: {op: {pads: [[0, 0], [0, 0], [1, 3], [3, -2]], value: 0, fill_as: vector, widths_as: int32, axes: [3, 2], defaults: omitted}, check: shape, data: plain, dtype: int32, shape: [2, 17, 1, 9]}
        2: {op: {pads: [[2, 2]], mode: symmetric, fill_as: minimum, widths_as: int64, axes: [0], axes_dtype: int32, defaults: written}, check: shape, data: plain, dtype: float32, shape: [1]}
        3: {op: {pads: [[1, 2], [1, 1]], mode: edge, fill_as: maximum, widths_as: int64, axes: [1, 0]}, check: shape, data: plain, dtype: float32, shape: [2, 2]}
        4: {op: {pads: [[0, 0], [3, 3], [2, 0]], mode: wrap, fill_as: maximum, widths_as: int32, axes: [1, -1], defaults: written}, check: shape, data: plain, dtype: float32, shape: [3, 7, 33]}
        5: {op: {pads: [[0, 0], [3, 3], [0, 2]], value: 5, fill_as: cast, widths_as: joined, axes: [-2, 2]}, check: shape, data: plain, dtype: float32, shape: [5, 33, null]}
        6: {op: {pads: [[0, 0], [3, 3], [0, 2]], value: 5, fill_as: scalar, widths_as: joined, axes: [-2, 2]}, check: shape, data: plain, dtype: float32, shape: [null, 1, 31]}
        7: {op: {pads: [[0, 0], [1, 0], [3, 2], [2, 3]], mode: symmetric, widths_as: int64, axes: [3, 2, -3], defaults: written}, check: shape, data: plain, dtype: float32, shape: [null, 1, 2, 7]}
        8: {op: {pads: [[0, 0], [3, 3], [0, 2]], value: 5, fill_as: cast, widths_as: joined, axes: [-2, 2]}, check: shape, data: plain, dtype: float32, shape: [null, 1, 16]}
        9: {op: {pads: [[0, 0], [2, 1], [2, 0], [1, 0]], mode: reflect, axes_dtype: int32, defaults: written}, check: shape, data: plain, dtype: float32, shape: [null, 31, 3, 3]}
        10: {op: {pads: [[0, 4], [7, 0], [1, 0], [2, 2]], mode: symmetric, fill_as: maximum, widths_as: int32, axes: [3, -2, 1, 0], axes_dtype: int32, defaults: written}, check: forward, data: negative, dtype: float32, shape: [2, 7, 2, 33]}
        11: {op: {pads: [[0, 0], [0, 14], [3, 1]], value: 0, fill_as: vector, widths_as: int64, axes: [-2, 2], defaults: omitted}, check: forward, data: negative, dtype: float32, shape: [2, 15, 1]}
        12: {op: {pads: [[0, 0], [19, 19], [0, 2]], value: 5, fill_as: cast, widths_as: joined, axes: [1, 2], defaults: written}, check: forward, data: negative, dtype: float32, shape: [5, 17, 9]}
        13: {op: {pads: [[3, 0], [2, 1], [0, 3], [14, 14]], value: 0, fill_as: scalar, widths_as: int64, axes: [3, 2, 1, 0], axes_dtype: int32, defaults: omitted}, check: forward, data: negative, dtype: float32, shape: [9, 1, 2, 15]}
        14: {op: {pads: [[0, 0], [10, 1], [0, 2], [15, 0]], mode: edge, fill_as: minimum, widths_as: joined, axes: [-1, 2, 1], defaults: omitted}, check: forward, data: negative, dtype: float32, shape: [1, 9, 2, 16]}
        15: {op: {pads: [[2, 2], [1, 0], [0, 1], [1, 2]], mode: wrap, fill_as: minimum, widths_as: joined, axes: [3, -2, 1, 0], axes_dtype: int32}, check: forward, data: negative, dtype: float32, shape: [2, 2, 9, 16]}
        16: {op: {pads: [[0, 127]], mode: reflect, fill_as: maximum, widths_as: int32, axes: [-1], defaults: omitted}, check: forward, data: negative, dtype: float32, shape: [127]}
        17: {op: {pads: [[0, 0], [3, 1], [2, 0]], mode: symmetric, fill_as: maximum, widths_as: int32, axes: [1, -1]}, check: forward, data: negative, dtype: float32, shape: [3, 1, 17]}
        18: {op: {pads: [[0, 0], [0, 0], [1, 2], [2, 2]], mode: wrap, widths_as: int64, axes: [-2, -1], defaults: written}, check: forward, data: negative, dtype: float32, shape: [2, 9, 1, 31]}
        19: {op: {pads: [[0, 33], [2, 2]], mode: reflect, fill_as: minimum, widths_as: int32, axes: [-2, -1], axes_dtype: int32, defaults: written}, check: forward, data: negative, dtype: float32, shape: [31, 2]}
        20: {op: {pads: [[0, 0], [2, 1], [2, 0], [1, 0]], mode: edge, axes_dtype: int32}, check: forward, data: plain, dtype: float32, shape: [3, 31, 7, 3]}
        21: {op: {pads: [[2, 0], [3, 1], [0, 0]], axes_dtype: int32, defaults: omitted}, check: forward, data: plain, dtype: float32, shape: [1, 9, 65]}
        22: {op: {pads: [[0, 0], [0, 0], [1, 3], [3, 3]], value: 5, fill_as: vector, widths_as: int32, axes: [3, 2], defaults: written}, check: forward, data: plain, dtype: float32, shape: [2, 1, 1, 1]}
        23: {op: {pads: [[0, 0], [1, 3]], mode: wrap, widths_as: joined, axes_dtype: int32}, check: forward, data: plain, dtype: float32, shape: [2, 1]}
        24: {op: {pads: [[128, 127]], value: 0, fill_as: cast, widths_as: int64, axes: [0], axes_dtype: int32, defaults: written}, check: forward, data: plain, dtype: float32, shape: [128]}
        25: {op: {pads: [[0, 0], [0, 0], [1, 3], [3, 3]], value: 0, fill_as: cast, widths_as: int32, axes: [3, 2], defaults: omitted}, check: forward, data: plain, dtype: float32, shape: [2, 17, 9, 2]}
        26: {op: {pads: [[0, 0], [0, 0], [0, 0], [3, 16]], mode: wrap, fill_as: maximum, widths_as: int64, defaults: omitted}, check: forward, data: plain, dtype: float32, shape: [1, 1, 7, 17]}
        27: {op: {pads: [[1, 1], [1, 1]], mode: symmetric, widths_as: int64, axes: [0, 1], axes_dtype: int32, defaults: omitted}, check: forward, data: plain, dtype: float32, shape: [7, 2]}
        28: {op: {pads: [[0, 0], [0, 0], [3, 0]], mode: reflect, fill_as: minimum}, check: forward, data: plain, dtype: float32, shape: [5, 2, 32]}
        29: {op: {pads: [[0, 0], [0, 0], [2, 3]], mode: edge, fill_as: maximum, widths_as: joined, axes: [2], axes_dtype: int32, defaults: written}, check: forward, data: plain, dtype: float32, shape: [2, 1, 7]}
        30: {op: {pads: [[2, 0], [3, 1], [0, 0]], widths_as: joined, axes_dtype: int32}, check: forward, data: plain, dtype: float32, shape: [5, 2, 63]}
        31: {op: {pads: [[0, 0], [2, 1], [2, 0], [1, 0]], axes_dtype: int32}, check: forward, data: plain, dtype: float32, shape: [2, 9, 1, 15]}
        32: {op: {pads: [[0, 0], [3, 3], [0, 2]], value: 0, fill_as: scalar, widths_as: joined, axes: [-2, 2], defaults: written}, check: forward, data: plain, dtype: float32, shape: [1, 9, 31]}
        33: {op: {pads: [[0, 0], [1, 3]], value: 0, fill_as: scalar, widths_as: int32, axes_dtype: int32}, check: forward, data: plain, dtype: float32, shape: [1, 64]}
        34: {op: {pads: [[0, 0], [0, 0], [1, 3], [3, 3]], value: 5, fill_as: vector, widths_as: int64, axes: [3, 2], defaults: omitted}, check: forward, data: plain, dtype: float32, shape: [3, 17, 2, 9]}
        35: {op: {pads: [[0, 0], [2, 1], [2, 0], [1, 0]], mode: reflect, fill_as: minimum, widths_as: int64, axes_dtype: int32, defaults: omitted}, check: forward, data: plain, dtype: float32, shape: [2, 15, 1, 9]}
        36: {op: {pads: [[0, 0], [1, 0], [3, 2], [2, 3]], mode: symmetric, widths_as: joined, axes: [3, 2, -3], defaults: written}, check: forward, data: plain, dtype: float32, shape: [3, 1, 7, 32]}
        37: {op: {pads: [[0, 2], [2, 2], [0, 0]], mode: wrap, widths_as: int64, axes: [0, 1]}, check: forward, data: plain, dtype: float32, shape: [4, 1, 33]}
        38: {op: {pads: [[0, 3], [3, 3]], mode: symmetric, fill_as: maximum, widths_as: int32, axes_dtype: int32, defaults: omitted}, check: forward, data: plain, dtype: float32, shape: [9, 15]}
        39: {op: {pads: [[0, 0], [0, 0], [1, 3], [3, 3]], value: 5, fill_as: cast, widths_as: joined, axes: [3, 2], defaults: omitted}, check: forward, data: plain, dtype: float32, shape: [1, 31, 7, 7]}
        40: {op: {pads: [[0, 0], [0, 0], [1, 3], [3, 3]], value: 0, fill_as: vector, widths_as: int64, axes: [3, 2], defaults: omitted}, check: forward, data: plain, dtype: float32, shape: [1, 15, 17, 1]}
        41: {op: {pads: [[1, 2], [1, 1]], mode: edge, axes: [-1, 0]}, check: forward, data: plain, dtype: float32, shape: [15, 31]}
        42: {op: {pads: [[1, 1]], mode: edge, fill_as: minimum, widths_as: joined, axes: [0], axes_dtype: int32}, check: forward, data: plain, dtype: float32, shape: [33]}
        43: {op: {pads: [[0, 0], [1, 0], [3, 2], [2, 3]], mode: symmetric, fill_as: minimum, widths_as: int64, axes: [3, 2, -3], defaults: written}, check: forward, data: plain, dtype: float32, shape: [3, 1, 2, 63]}
        44: {op: {pads: [[11, 11]], mode: symmetric, axes: [0]}, check: forward, data: plain, dtype: float32, shape: [9]}
        45: {op: {pads: [[1, 0]], value: 5, fill_as: scalar, widths_as: int32, axes: [0], axes_dtype: int32}, check: forward, data: plain, dtype: float32, shape: [2]}
        46: {op: {pads: [[0, 0], [1, 0]], mode: reflect, axes: [1], defaults: written}, check: forward, data: plain, dtype: float32, shape: [7, 33]}
        47: {op: {pads: [[0, 0], [1, 0]], mode: reflect, axes: [1], defaults: written}, check: forward, data: plain, dtype: float32, shape: [33, 1]}
        48: {op: {pads: [[0, 0], [3, 3], [0, 2]], value: 5, fill_as: scalar, widths_as: joined, axes: [-2, 2]}, check: forward, data: plain, dtype: float32, shape: [2, 7, 33]}
        49: {op: {pads: [[2, 0], [2, 3], [1, 0], [1, 2]], mode: symmetric, fill_as: minimum, widths_as: int32, axes: [3, -2, 1, 0], axes_dtype: int32}, check: forward, data: plain, dtype: float32, shape: [5, 2, 1, 31]}
        50: {op: {pads: [[0, 0], [2, 1], [2, 0], [1, 0]], mode: reflect, axes_dtype: int32, defaults: written}, check: forward, data: plain, dtype: float32, shape: [2, 9, 3, 33]}
        51: {op: {pads: [[0, 1]], mode: wrap, fill_as: maximum, widths_as: joined, axes: [-1]}, check: forward, data: plain, dtype: float32, shape: [2]}
        52: {op: {pads: [[1, 2]], value: 5, fill_as: vector, widths_as: joined, axes: [0], axes_dtype: int32, defaults: omitted}, check: forward, data: plain, dtype: float32, shape: [7]}
        53: {op: {pads: [[2, 1], [3, 2], [0, 3]], mode: edge, axes: [-1, -2, -3], defaults: omitted}, check: forward, data: plain, dtype: float32, shape: [5, 2, 2]}
        54: {op: {pads: [[1, 2]], fill_as: minimum, widths_as: int64, axes: [0], axes_dtype: int32, defaults: written}, check: forward, data: plain, dtype: float32, shape: [16]}
        55: {op: {pads: [[0, 0]], mode: reflect, fill_as: maximum, widths_as: int32, defaults: written}, check: forward, data: plain, dtype: float32, shape: [16]}
        56: {op: {pads: [[0, 0], [3, 3], [2, 0]], mode: wrap, fill_as: minimum, widths_as: int32, axes: [1, -1], defaults: written}, check: forward, data: plain, dtype: float32, shape: [3, 1, 15]}
        57: {op: {pads: [[0, 0], [3, 2], [3, 0]], value: 0, fill_as: cast, widths_as: int64, axes: [2, -2], axes_dtype: int32, defaults: written}, check: forward, data: plain, dtype: float32, shape: [2, 1, 65]}
        58: {op: {pads: [[3, 2], [2, 2], [0, 3], [3, 3]], widths_as: int32, axes: [3, 2, 1, -4], axes_dtype: int32, defaults: omitted}, check: forward, data: plain, dtype: float32, shape: [1, 31, 2, 2]}
        59: {op: {pads: [[0, 0], [3, 3], [0, 2]], value: 5, fill_as: cast, widths_as: joined, axes: [-2, 2]}, check: forward, data: plain, dtype: float32, shape: [5, 2, 1]}
        60: {op: {pads: [[2, 0], [2, 0], [1, 0], [1, 2]], mode: symmetric, fill_as: minimum, widths_as: int32, axes: [3, -2, 1, 0], axes_dtype: int32}, check: forward, data: plain, dtype: float32, shape: [5, 2, 2, 2]}
        61: {op: {pads: [[0, 0], [0, 0], [1, 3], [3, 3]], value: 0, fill_as: cast, widths_as: int32, axes: [3, 2], defaults: omitted}, check: forward, data: plain, dtype: float32, shape: [3, 1, 17, 17]}
        62: {op: {pads: [[1, 2], [1, 1]], mode: edge, widths_as: int64, axes: [-1, 0]}, check: forward, data: plain, dtype: float32, shape: [9, 9]}
        63: {op: {pads: [[0, 0], [2, 1], [2, 0], [1, 0]], mode: symmetric, fill_as: maximum, axes_dtype: int32, defaults: written}, check: forward, data: plain, dtype: float32, shape: [2, 17, 7, 1]}
        64: {op: {pads: [[0, 3], [0, 3]], axes: [0, 1], axes_dtype: int32, defaults: omitted}, check: forward, data: plain, dtype: float32, shape: [7, 17]}
        65: {op: {pads: [[2, 1]], mode: edge, fill_as: minimum, widths_as: joined, axes_dtype: int32, defaults: written}, check: forward, data: plain, dtype: float32, shape: [1]}
        66: {op: {pads: [[0, 0], [2, 1], [2, 0], [1, 0]], mode: reflect, axes_dtype: int32, defaults: written}, check: forward, data: plain, dtype: float32, shape: [2, 2, 7, 33]}
        67: {op: {pads: [[0, 0], [0, 0], [1, 3], [3, 3]], value: 0, fill_as: scalar, widths_as: int32, axes: [3, 2], defaults: omitted}, check: forward, data: plain, dtype: float32, shape: [3, 9, 5, 1]}
        68: {op: {pads: [[0, 0], [2, 1], [2, 0], [1, 0]], mode: wrap, axes_dtype: int32, defaults: written}, check: forward, data: plain, dtype: float32, shape: [2, 7, 3, 16]}
        69: {op: {pads: [[0, 0], [0, 0], [1, 3], [3, 3]], value: 0, fill_as: vector, widths_as: int32, axes: [3, 2], defaults: omitted}, check: forward, data: plain, dtype: float32, shape: [3, 1, 5, 33]}
        70: {op: {pads: [[0, 0], [1, 3]], value: 5, fill_as: vector, widths_as: int32, axes_dtype: int32}, check: forward, data: plain, dtype: float32, shape: [1, 16]}
        71: {op: {pads: [[0, 0], [3, 3], [0, 2]], value: 5, fill_as: cast, widths_as: joined, axes: [-2, 2]}, check: forward, data: plain, dtype: float32, shape: [5, 1, 31]}
        72: {op: {pads: [[0, 0], [0, 0], [1, 3], [3, 3]], value: 0, fill_as: scalar, widths_as: int32, axes: [3, 2], defaults: omitted}, check: forward, data: plain, dtype: float32, shape: [3, 7, 5, 1]}
        73: {op: {pads: [[0, 2]], value: 0, widths_as: int64, axes: [0], axes_dtype: int32, defaults: omitted}, check: forward, data: plain, dtype: float32, shape: [1]}
        74: {op: {pads: [[0, 0], [2, 1], [2, 0], [1, 0]], mode: reflect, axes_dtype: int32, defaults: written}, check: forward, data: plain, dtype: float32, shape: [2, 2, 3, 7]}
        75: {op: {pads: [[3, 1], [0, 1], [0, 3], [2, 0]], mode: symmetric, widths_as: int32, axes: [-1, -2, 1, 0], axes_dtype: int32}, check: forward, data: plain, dtype: float32, shape: [2, 17, 2, 2]}
        76: {op: {pads: [[2, 1], [2, 1], [2, 2], [0, 0]], mode: edge, widths_as: int32, axes: [-2, -3, -4], defaults: omitted}, check: forward, data: plain, dtype: float32, shape: [5, 2, 2, 1]}
        77: {op: {pads: [[0, 1]], value: 5, fill_as: scalar, axes: [0]}, check: forward, data: plain, dtype: float32, shape: [9]}
        78: {op: {pads: [[1, 3]], value: 0, fill_as: vector, widths_as: int32, axes_dtype: int32}, check: forward, data: plain, dtype: float32, shape: [31]}
        79: {op: {pads: [[0, 0], [2, 1], [2, 1], [3, 3]], mode: edge, widths_as: joined, axes: [-1, 2, 1], defaults: omitted}, check: forward, data: plain, dtype: float32, shape: [2, 1, 3, 3]}
        80: {op: {pads: [[0, 0], [2, 1], [2, 0], [1, 0]], mode: reflect, axes_dtype: int32, defaults: written}, check: forward, data: plain, dtype: float32, shape: [2, 2, 3, 9]}

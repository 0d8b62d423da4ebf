# Written by `python -m tools.crossing`, which only ever appends. A released case must stay as it is.
format: 1
id: crossed/computed_pad/combined
says: Each pair of edge values of `computed_pad` meets in some case.
sweeps:
  - name: free-1
    quick: false
    computed_pad: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    sizes: $sizes
    for:
      case:
        1: {op: {rule: to_length, target: 1, value: 5}, check: inferred, data: plain, dtype: uint8, shape: [1, 7, 3, 1, null], sizes: [15]}
        2: {op: {rule: to_multiple, axis: 2, target: 4, side: before, value: 0, index_dtype: int32}, check: inferred, data: negative, dtype: float16, shape: [2, null, 2, 2, 1], sizes: [17]}
        3: {op: {rule: to_length, axis: 0, target: 4, mode: edge}, check: inferred, data: negative, dtype: int32, shape: [null], sizes: [31]}
        4: {op: {rule: to_length, axis: 0, target: 4, mode: edge}, check: inferred, data: plain, dtype: float32, shape: [null], sizes: [2]}
        5: {op: {rule: to_length, axis: 1, target: 4}, check: inferred, data: plain, dtype: float32, shape: [3, 9, null], sizes: [17]}
        6: {op: {rule: to_multiple, axis: 2, target: 4, mode: reflect}, check: inferred, data: plain, dtype: float16, shape: [1, null, 7, 65], sizes: [1]}
        7: {op: {rule: to_multiple, axis: 2, target: 4, value: 0, index_dtype: int32}, check: free, data: negative, dtype: float32, shape: [5, 1, 2, null, 1], sizes: [33, 34, 36]}
        8: {op: {rule: to_length, axis: 1, target: 1, side: before, mode: reflect}, check: free, data: plain, dtype: int32, shape: [5, 9, 1, null], sizes: [32, 33, 35]}
        9: {op: {rule: to_length, axis: 0, target: 4, value: 5}, check: free, data: plain, dtype: float16, shape: [5, 7, 3, 1, null], sizes: [2, 3, 5]}
        10: {op: {rule: to_length, axis: 0, target: 4, mode: edge}, check: inferred, data: plain, dtype: uint8, shape: [null], sizes: [16]}
        11: {op: {rule: to_length, axis: 0, target: 4, mode: edge}, check: free, data: plain, dtype: float32, shape: [null], sizes: [127, 128, 130]}
        12: {op: {rule: to_length, axis: 1, target: 8, side: before, mode: symmetric, index_dtype: int32}, check: inferred, data: plain, dtype: float32, shape: [3, 2, null, 5], sizes: [3]}
        13: {op: {rule: to_length, axis: 0, target: 8, side: before, mode: wrap, index_dtype: int32}, check: inferred, data: plain, dtype: float32, shape: [2, null], sizes: [3]}
  - name: laid-out-1
    quick: false
    computed_pad: $op
    check: $check
    data: $data
    dtype: $dtype
    layout: $layout
    shape: $shape
    for:
      case:
        1: {op: {rule: from_other, axis: 1, target: 1, value: 0, index_dtype: int32, other_lengths: [2, 0]}, check: forward, data: negative, dtype: float16, layout: strided, shape: [7, 16]}
        2: {op: {rule: to_multiple, axis: 2, target: 4, side: before, value: 5}, check: forward, data: plain, dtype: int32, layout: reversed, shape: [1, 7, 2, 1, 15]}
        3: {op: {rule: fed, axis: 0, target: -2, side: both, mode: reflect, index_dtype: int32, fed_pads: [[[0, 0], [2, 1]], [[0, 0], [2, 1]]]}, check: forward, data: plain, dtype: uint8, layout: fortran, shape: [2, 1]}
        4: {op: {rule: from_other, axis: -2, target: 4, value: 0, index_dtype: int32, other_lengths: [1, 2]}, check: forward, data: plain, dtype: uint8, layout: fortran, shape: [15, 31]}
        5: {op: {rule: from_other, axis: 2, side: before, index_dtype: int32, other_lengths: [7, 3]}, check: forward, data: plain, dtype: float32, layout: fortran, shape: [2, 33, 1, 2]}
        6: {op: {rule: from_other, axis: 1, target: -2, mode: symmetric, other_lengths: [1, 1]}, check: forward, data: plain, dtype: float16, layout: reversed, shape: [5, 17, 9]}
        7: {op: {rule: fed, axis: 0, target: -2, side: before, mode: edge, fed_pads: [[[1, 1]], [[0, -1]]]}, check: forward, data: plain, dtype: int32, layout: sliced, shape: [2]}
        8: {op: {rule: to_multiple, axis: 1, target: 4, mode: wrap, index_dtype: int32}, check: forward, data: plain, dtype: float32, layout: permuted, shape: [2, 1, 2, 1, 33]}
        9: {op: {rule: to_length, axis: 1, target: 8, side: before, mode: symmetric, index_dtype: int32}, check: forward, data: plain, dtype: float32, layout: sliced, shape: [3, 2, 3, 5]}
  - name: plain-1
    quick: false
    computed_pad: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    for:
      case:
        1: {op: {rule: to_length, axis: 1, target: 2, side: before, mode: reflect, index_dtype: int32}, check: shape, data: plain, dtype: uint8, shape: [5, 9, null, 33]}
        2: {op: {rule: to_multiple, axis: 2, target: 4, value: 0}, check: shape, data: plain, dtype: int32, shape: [5, 1, 2, 15, 1]}
        3: {op: {rule: fed, axis: 0, target: 8, side: both, mode: reflect, index_dtype: int32, fed_pads: [[[0, 0], [0, 1]], [[0, 0], [0, 2]]]}, check: forward, data: plain, dtype: float16, shape: [2, 7]}
        4: {op: {rule: to_multiple, axis: 2, target: 1, value: 5}, check: shape, data: plain, dtype: float32, shape: [5, 1, 2, null, 9]}
        5: {op: {rule: from_other, axis: 1, target: 4, value: 5, index_dtype: int32, other_lengths: [3, 5]}, check: forward, data: plain, dtype: float16, shape: [2, 31]}
        6: {op: {rule: to_multiple, axis: 2, target: 4, value: 0}, check: shape, data: plain, dtype: float32, shape: [5, 7, null, 17, 1]}
        7: {op: {rule: from_other, axis: 1, target: 4, side: before, value: 5, other_lengths: [0, 4]}, check: forward, data: plain, dtype: uint8, shape: [3, 5]}
        8: {op: {rule: from_other, axis: 1, target: 2, side: both, mode: edge, index_dtype: int32, other_lengths: [2, 1]}, check: forward, data: plain, dtype: int32, shape: [1, 3]}
        9: {op: {rule: to_length, axis: 0, target: 4, value: 5}, check: shape, data: plain, dtype: float32, shape: [5, 2, 3, null, 31]}
        10: {op: {rule: to_multiple, axis: 2, target: 4, value: 0}, check: shape, data: plain, dtype: float32, shape: [null, 1, 2, 5, 7]}
        11: {op: {rule: to_length, axis: 0, target: 4, mode: edge}, check: shape, data: plain, dtype: float32, shape: [32]}
        12: {op: {rule: from_other, axis: 1, target: 4, side: before, value: 5, other_lengths: [0, 4]}, check: forward, data: plain, dtype: int32, shape: [3, 5]}
        13: {op: {rule: to_length, axis: 1, target: 4, side: before, value: 0, index_dtype: int32}, check: forward, data: negative, dtype: float32, shape: [3, 2, 17, 33]}
        14: {op: {rule: from_other, axis: 0, target: -1, mode: reflect, index_dtype: int32, other_lengths: [5, 1]}, check: forward, data: negative, dtype: float32, shape: [2, 17, 9]}
        15: {op: {rule: to_multiple, axis: 1, target: 8, side: before, value: 5, index_dtype: int32}, check: forward, data: negative, dtype: float32, shape: [2, 7, 3, 2, 16]}
        16: {op: {rule: fed, axis: 0, target: 1, side: both, value: 0, fed_pads: [[[0, 0], [0, 0], [129, 126]], [[0, 0], [0, 2], [129, 126]]]}, check: forward, data: negative, dtype: float32, shape: [1, 2, 127]}
        17: {op: {rule: from_other, axis: 1, target: 1, side: both, mode: wrap, index_dtype: int32, other_lengths: [3, 1]}, check: forward, data: negative, dtype: float32, shape: [2, 2]}
        18: {op: {rule: to_multiple, axis: 0, target: 1, mode: symmetric}, check: forward, data: negative, dtype: float32, shape: [5, 2, 2, 1, 64]}
        19: {op: {rule: from_other, target: 2, mode: edge, other_lengths: [4, 3]}, check: forward, data: negative, dtype: float32, shape: [17, 129]}
        20: {op: {rule: to_multiple, axis: 2, target: 4, side: before, mode: symmetric}, check: forward, data: negative, dtype: float32, shape: [1, 1, 2, 31, 9]}
        21: {op: {rule: from_other, axis: 0, target: -2, side: before, mode: wrap, index_dtype: int32, other_lengths: [3, 0]}, check: forward, data: negative, dtype: float32, shape: [5, 33, 1, 1]}
        22: {op: {rule: to_multiple, axis: 2, target: 4, value: 0}, check: forward, data: plain, dtype: float32, shape: [5, 7, 2, 7, 1]}
        23: {op: {rule: to_multiple, axis: 3, target: 4}, check: forward, data: negative, dtype: float32, shape: [1, 9, 2, 17, 7]}
        24: {op: {rule: from_other, axis: 2, target: -2, side: both, value: 5, other_lengths: [3, 0]}, check: forward, data: plain, dtype: float32, shape: [1, 31, 31]}
        25: {op: {rule: from_other, axis: 1, target: 1, side: both, mode: symmetric, index_dtype: int32, other_lengths: [4, 2]}, check: forward, data: negative, dtype: float32, shape: [3, 2, 3, 7, 9]}
        26: {op: {rule: to_multiple, target: 4, side: before, value: 0, index_dtype: int32}, check: forward, data: plain, dtype: float32, shape: [2, 1, 2, 1, 31]}
        27: {op: {rule: fed, axis: 1, target: -2, side: before, mode: edge, fed_pads: [[[32, 31]], [[32, 31]]]}, check: forward, data: negative, dtype: float32, shape: [32]}
        28: {op: {rule: fed, axis: 4, target: 1, side: both, mode: reflect, index_dtype: int32, fed_pads: [[[2, 1]], [[2, 0]]]}, check: forward, data: plain, dtype: float32, shape: [33]}
        29: {op: {rule: to_length, axis: -2, target: 4, value: 5, index_dtype: int32}, check: forward, data: plain, dtype: float32, shape: [2, 7, 1, 9]}
        30: {op: {rule: from_other, axis: 0, target: -2, value: 0, index_dtype: int32, other_lengths: [2, 0]}, check: forward, data: plain, dtype: float32, shape: [2, 15]}
        31: {op: {rule: from_other, axis: 0, side: before, value: 5, other_lengths: [3, 1]}, check: forward, data: negative, dtype: float32, shape: [2, 129]}
        32: {op: {rule: from_other, target: 1, side: before, mode: reflect, index_dtype: int32, other_lengths: [1, 2]}, check: forward, data: plain, dtype: float32, shape: [2, 17, 1, 2]}
        33: {op: {rule: from_other, axis: 0, mode: symmetric, index_dtype: int32, other_lengths: [1, 1]}, check: forward, data: plain, dtype: float32, shape: [63]}
        34: {op: {rule: fed, axis: 2, side: both, mode: symmetric, index_dtype: int32, fed_pads: [[[0, 0], [15, 15]], [[0, 0], [15, 15]]]}, check: forward, data: plain, dtype: float32, shape: [17, 16]}
        35: {op: {rule: from_other, axis: 0, target: 1, side: both, mode: reflect, index_dtype: int32, other_lengths: [3, 2]}, check: forward, data: plain, dtype: float32, shape: [1]}
        36: {op: {rule: from_other, axis: 1, side: both, value: 5, index_dtype: int32, other_lengths: [5, 0]}, check: forward, data: plain, dtype: float32, shape: [2, 33, 2, 7]}
        37: {op: {rule: from_other, axis: 2, target: 4, side: before, value: 0, index_dtype: int32, other_lengths: [5, 6]}, check: forward, data: plain, dtype: float32, shape: [5, 33, 1, 9]}
        38: {op: {rule: from_other, target: 1, index_dtype: int32, other_lengths: [1, 5]}, check: forward, data: plain, dtype: float32, shape: [128]}
        39: {op: {rule: from_other, axis: 1, target: 1, side: before, mode: reflect, other_lengths: [1, 3]}, check: forward, data: plain, dtype: float32, shape: [5, 1, 2, 32]}
        40: {op: {rule: fed, axis: 0, target: 8, side: before, mode: wrap, fed_pads: [[[0, 0], [2, 1]], [[0, 0], [1, 1]]]}, check: forward, data: plain, dtype: float32, shape: [15, 33]}
        41: {op: {rule: from_other, target: -1, side: before, mode: symmetric, index_dtype: int32, other_lengths: [0, 1]}, check: forward, data: plain, dtype: float32, shape: [1, 1, 33]}
        42: {op: {rule: to_multiple, axis: 1, target: 4, side: before, mode: wrap}, check: forward, data: plain, dtype: float32, shape: [17, 31]}
        43: {op: {rule: to_length, axis: 1, target: 4, value: 5, index_dtype: int32}, check: forward, data: plain, dtype: float32, shape: [1, 2, 7, 16]}
        44: {op: {rule: to_length, axis: 1, target: 1, mode: symmetric, index_dtype: int32}, check: forward, data: plain, dtype: float32, shape: [17, 1]}
        45: {op: {rule: from_other, axis: 1, target: 1, side: both, mode: edge, other_lengths: [1, 3]}, check: forward, data: plain, dtype: float32, shape: [2, 9]}
        46: {op: {rule: fed, axis: 0, side: both, mode: wrap, index_dtype: int32, fed_pads: [[[2, 1]], [[2, 0]]]}, check: forward, data: plain, dtype: float32, shape: [9]}
        47: {op: {rule: from_other, axis: 1, side: both, mode: edge, index_dtype: int32, other_lengths: [2, 0]}, check: forward, data: plain, dtype: float32, shape: [9, 31]}
        48: {op: {rule: from_other, axis: 0, target: -2, side: both, mode: edge, other_lengths: [0, 6]}, check: forward, data: plain, dtype: float32, shape: [1, 15, 9, 2]}
        49: {op: {rule: from_other, axis: 1, target: 1, side: before, mode: symmetric, index_dtype: int32, other_lengths: [1, 2]}, check: forward, data: plain, dtype: float32, shape: [3, 15, 3, 1, 15]}
        50: {op: {rule: from_other, axis: 2, target: 4, side: before, mode: edge, index_dtype: int32, other_lengths: [5, 6]}, check: forward, data: plain, dtype: float32, shape: [2, 33, 7, 1]}
        51: {op: {rule: from_other, axis: 1, side: before, value: 0, index_dtype: int32, other_lengths: [1, 10]}, check: forward, data: plain, dtype: float32, shape: [15, 2]}
        52: {op: {rule: to_multiple, axis: 2, target: 4, side: before, mode: reflect}, check: forward, data: plain, dtype: float32, shape: [2, 2, 2, 2, 65]}
        53: {op: {rule: from_other, axis: 0, target: -1, side: before, mode: reflect, index_dtype: int32, other_lengths: [6, 0]}, check: forward, data: plain, dtype: float32, shape: [1, 2, 1, 2, 63]}
        54: {op: {rule: from_other, axis: 0, target: -1, side: before, index_dtype: int32, other_lengths: [0, 1]}, check: forward, data: plain, dtype: float32, shape: [5, 1, 1, 31]}
        55: {op: {rule: from_other, axis: 0, side: before, mode: wrap, index_dtype: int32, other_lengths: [0, 3]}, check: forward, data: plain, dtype: float32, shape: [2, 7, 1, 2, 32]}
        56: {op: {rule: to_multiple, axis: 2, target: 4, value: 5}, check: forward, data: plain, dtype: float32, shape: [5, 1, 2, 17, 2]}
        57: {op: {rule: from_other, axis: 1, target: 2, side: both, mode: edge, index_dtype: int32, other_lengths: [2, 4]}, check: forward, data: plain, dtype: float32, shape: [1, 33]}
        58: {op: {rule: from_other, axis: 2, target: 4, side: before, mode: symmetric, index_dtype: int32, other_lengths: [5, 6]}, check: forward, data: plain, dtype: float32, shape: [5, 33, 1, 1]}
        59: {op: {rule: to_multiple, axis: 0, target: 8, index_dtype: int32, fed_values: [3, 9]}, check: forward, data: plain, dtype: float32, shape: [17]}
        60: {op: {rule: from_other, axis: 1, target: 1, value: 5, index_dtype: int32, other_lengths: [1, 5]}, check: forward, data: plain, dtype: float32, shape: [2, 1]}
        61: {op: {rule: fed, axis: 0, target: 8, side: before, value: 0, fed_pads: [[[0, 0], [0, 0], [2, 2]], [[0, 0], [0, 2], [2, 2]]]}, check: forward, data: plain, dtype: float32, shape: [3, 2, 16]}
        62: {op: {rule: to_multiple, axis: 1, target: 2, side: before, mode: symmetric, index_dtype: int32}, check: forward, data: plain, dtype: float32, shape: [1, 1, 3, 65]}
        63: {op: {rule: from_other, axis: 1, target: 2, side: both, mode: symmetric, index_dtype: int32, other_lengths: [3, 3]}, check: forward, data: plain, dtype: float32, shape: [31, 7]}
        64: {op: {rule: to_multiple, axis: 0, target: 8, index_dtype: int32, fed_values: [3, 9]}, check: forward, data: plain, dtype: float32, shape: [129]}
        65: {op: {rule: fed, axis: 0, target: 4, side: both, mode: symmetric, index_dtype: int32, fed_pads: [[[14, 14]], [[14, 14]]]}, check: forward, data: plain, dtype: float32, shape: [15]}
        66: {op: {rule: to_multiple, axis: 0, target: 8, value: 0}, check: forward, data: plain, dtype: float32, shape: [5]}
        67: {op: {rule: from_other, axis: 0, target: 4, side: before, mode: wrap, index_dtype: int32, other_lengths: [6, 5]}, check: forward, data: plain, dtype: float32, shape: [1, 2, 1, 2, 7]}
        68: {op: {rule: to_length, axis: 1, target: 4, value: 5, index_dtype: int32}, check: forward, data: plain, dtype: float32, shape: [3, 1, 2, 15]}
        69: {op: {rule: from_other, axis: 2, target: 4, side: before, mode: reflect, index_dtype: int32, other_lengths: [5, 6]}, check: forward, data: plain, dtype: float32, shape: [5, 15, 1, 1]}
        70: {op: {rule: to_multiple, axis: 2, target: 4, value: 0}, check: forward, data: plain, dtype: float32, shape: [5, 1, 2, 5, 1]}
        71: {op: {rule: from_other, axis: 1, target: 2, side: before, mode: symmetric, index_dtype: int32, other_lengths: [4, 2]}, check: forward, data: plain, dtype: float32, shape: [3, 3, 3, 1, 16]}
        72: {op: {rule: from_other, axis: 2, target: 4, side: before, value: 5, index_dtype: int32, other_lengths: [5, 6]}, check: forward, data: plain, dtype: float32, shape: [5, 2, 1, 1]}
        73: {op: {rule: to_length, axis: 3, target: 2, side: before, mode: wrap}, check: forward, data: plain, dtype: float32, shape: [3, 1, 3, 2, 127]}
        74: {op: {rule: to_length, axis: 0, target: 2, mode: symmetric}, check: forward, data: plain, dtype: float32, shape: [1, 9, 1, 3, 2]}
        75: {op: {rule: from_other, axis: 0, target: 4, side: before, mode: symmetric, index_dtype: int32, other_lengths: [5, 6]}, check: forward, data: plain, dtype: float32, shape: [1, 5, 2]}
        76: {op: {rule: from_other, axis: 4, target: 8, side: before, mode: wrap, index_dtype: int32, other_lengths: [10, 10]}, check: forward, data: plain, dtype: float32, shape: [1, 7, 3, 2, 3]}
        77: {op: {rule: fed, axis: 0, target: 8, side: both, mode: reflect, index_dtype: int32, fed_pads: [[[0, 0], [1, 2]], [[0, 0], [1, 2]]]}, check: forward, data: plain, dtype: float32, shape: [9, 1]}

# Written by `python -m tools.crossing`, which only ever appends. A released case must stay as it is.
format: 1
id: crossed/resize/combined
says: Each pair of edge values of `resize` meets in some case.
sweeps:
  - name: free-rounded-1
    quick: false
    resize: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    sizes: $sizes
    tolerance: $tolerance
    for:
      case:
        1: {op: {sizes: [1, 2], interpolation: cubic, coordinates: asymmetric, rounding: floor}, check: inferred, data: negative, dtype: float32, shape: [null, 1, 2, 1], sizes: [1], tolerance: 0.001}
        2: {op: {sizes: [2, 1], interpolation: cubic, coordinates: half_pixel_symmetric, rounding: ceil, cubic_coefficient: -0.5, exclude_outside: true, antialias: true}, check: free, data: negative, dtype: float32, shape: [null, 1, 2, 1], sizes: [1, 2, 4], tolerance: 0.001}
        3: {op: {sizes: [3, 6], coordinates: tf_crop_and_resize, exclude_outside: true, antialias: true, region: [[0.1, 1.3], [0.1, 1.3]], value: 0}, check: inferred, data: plain, dtype: float32, shape: [2, 2, 1, null], sizes: [2], tolerance: 0.001}
        4: {op: {sizes: [1, 7], interpolation: nearest, coordinates: half_pixel_symmetric, rounding: ceil}, check: inferred, data: plain, dtype: float32, shape: [null, 9, 9, 1], sizes: [8], tolerance: 0.001}
        5: {op: {sizes: [2, 5], interpolation: nearest, coordinates: align_corners, rounding: round_prefer_ceil}, check: inferred, data: plain, dtype: float32, shape: [1, null, 15, 17], sizes: [7], tolerance: 0.001}
        6: {op: {sizes: [2, 2], interpolation: cubic, exclude_outside: true}, check: inferred, data: plain, dtype: float32, shape: [null, 1, 1, 7], sizes: [1], tolerance: 0.001}
        7: {op: {sizes: [8, 3], interpolation: cubic, coordinates: tf_crop_and_resize, rounding: round_prefer_ceil, region: [[0.1, 1.3], [0.1, 1.3]], value: 0}, check: free, data: plain, dtype: float32, shape: [1, 7, null, 17], sizes: [5, 6, 8], tolerance: 0.001}
        8: {op: {sizes: [1, 7], interpolation: nearest, coordinates: pytorch_half_pixel, rounding: ceil}, check: free, data: plain, dtype: float32, shape: [1, null, 7, 1], sizes: [9, 10, 12], tolerance: 0.001}
        9: {op: {sizes: [4, 6], interpolation: nearest, coordinates: pytorch_half_pixel, rounding: floor}, check: inferred, data: plain, dtype: float32, shape: [1, null, 1, 63], sizes: [1], tolerance: 0.001}
        10: {op: {sizes: [2, 5], interpolation: nearest, coordinates: align_corners, rounding: ceil}, check: inferred, data: plain, dtype: float32, shape: [1, null, 2, 129], sizes: [1], tolerance: 0.001}
        11: {op: {sizes: [1, 7], interpolation: nearest, coordinates: half_pixel_symmetric, rounding: ceil}, check: inferred, data: plain, dtype: float32, shape: [null, 1, 1, 16], sizes: [1], tolerance: 0.001}
        12: {op: {sizes: [2, 3], coordinates: tf_crop_and_resize, exclude_outside: true, antialias: true, region: [[0.1, 1.3], [0.1, 1.3]]}, check: inferred, data: plain, dtype: float32, shape: [1, null, 2, 1], sizes: [2], tolerance: 0.001}
        13: {op: {sizes: [7, 3], interpolation: cubic, coordinates: tf_crop_and_resize, cubic_coefficient: -0.5, exclude_outside: true, region: [[-0.3, 1.3], [-0.3, 1.3]]}, check: free, data: plain, dtype: float32, shape: [1, 1, 2, null], sizes: [127, 128, 130], tolerance: 0.001}
        14: {op: {sizes: [1, 7], interpolation: nearest, coordinates: half_pixel_symmetric, rounding: ceil}, check: free, data: plain, dtype: float32, shape: [1, 1, null, 7], sizes: [17, 18, 20], tolerance: 0.001}
        15: {op: {sizes: [1, 2], coordinates: tf_crop_and_resize, exclude_outside: true, region: [[-0.3, 1.3], [-0.3, 1.3]], value: 5}, check: free, data: plain, dtype: float32, shape: [1, 2, null, 33], sizes: [3, 4, 6], tolerance: 0.001}
        16: {op: {sizes: [1, 2], interpolation: cubic, coordinates: pytorch_half_pixel, cubic_coefficient: -0.5}, check: free, data: plain, dtype: float32, shape: [1, 1, null, 2], sizes: [5, 6, 8], tolerance: 0.001}
        17: {op: {sizes: [1, 2], coordinates: tf_crop_and_resize, exclude_outside: true, region: [[-0.3, 1.3], [-0.3, 1.3]], value: 5}, check: inferred, data: plain, dtype: float32, shape: [1, 2, null, 2], sizes: [3], tolerance: 0.001}
  - name: laid-out-rounded-1
    quick: false
    resize: $op
    check: $check
    data: $data
    dtype: $dtype
    layout: $layout
    shape: $shape
    tolerance: $tolerance
    for:
      case:
        1: {op: {sizes: [8, 1], interpolation: cubic, coordinates: tf_crop_and_resize, rounding: ceil, exclude_outside: true, antialias: true, region: [[0.1, 1.3], [0.1, 1.3]], value: 0}, check: gradient, data: negative, dtype: float32, layout: permuted, shape: [2, 15, 5, 1], tolerance: 0.001}
        2: {op: {sizes: [2, 3], coordinates: half_pixel_symmetric, rounding: round_prefer_ceil, antialias: true}, check: gradient, data: plain, dtype: float32, layout: reversed, shape: [4, 1, 2, 17], tolerance: 0.001}
        3: {op: {sizes: [2, 5], interpolation: nearest, coordinates: pytorch_half_pixel, rounding: ceil}, check: gradient, data: plain, dtype: float32, layout: reversed, shape: [1, 9, 17, 2], tolerance: 0.001}
        4: {op: {sizes: [2, 3], interpolation: nearest, rounding: round_prefer_ceil}, check: gradient, data: plain, dtype: float32, layout: sliced, shape: [1, 2, 1, 7], tolerance: 0.001}
        5: {op: {sizes: [7, 3], interpolation: cubic, coordinates: tf_crop_and_resize, cubic_coefficient: -0.5, exclude_outside: true, region: [[-0.3, 1.3], [-0.3, 1.3]]}, check: gradient, data: plain, dtype: float32, layout: reversed, shape: [1, 1, 7, 127], tolerance: 0.001}
        6: {op: {sizes: [7, 3], interpolation: cubic, coordinates: tf_crop_and_resize, cubic_coefficient: -0.5, exclude_outside: true, region: [[-0.3, 1.3], [-0.3, 1.3]], value: 5}, check: gradient, data: plain, dtype: float32, layout: permuted, shape: [1, 1, 2, 65], tolerance: 0.001}
        7: {op: {sizes: [7, 5], interpolation: cubic, coordinates: half_pixel_symmetric, exclude_outside: true, antialias: true}, check: forward, data: plain, dtype: float32, layout: fortran, shape: [1, 1, 3, 1], tolerance: 0.001}
        8: {op: {sizes: [1, 7], interpolation: nearest, coordinates: half_pixel_symmetric, rounding: ceil}, check: gradient, data: plain, dtype: float32, layout: reversed, shape: [1, 1, 1, 16], tolerance: 0.001}
        9: {op: {sizes: [1, 2], interpolation: cubic, coordinates: pytorch_half_pixel, cubic_coefficient: -0.5}, check: gradient, data: plain, dtype: float32, layout: reversed, shape: [1, 1, 5, 2], tolerance: 0.001}
  - name: rounded-1
    quick: false
    resize: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    tolerance: $tolerance
    for:
      case:
        1: {op: {sizes: [1, 2], interpolation: cubic, coordinates: asymmetric, rounding: ceil, exclude_outside: true, antialias: true}, check: shape, data: plain, dtype: float32, shape: [null, 9, 2, 1], tolerance: 0.001}
        2: {op: {sizes: [7, 3], interpolation: nearest, coordinates: tf_crop_and_resize, rounding: floor, cubic_coefficient: -0.5, exclude_outside: true, region: [[-0.3, 1.3], [-0.3, 1.3]], value: 0}, check: shape, data: plain, dtype: float32, shape: [2, 1, 1, 2], tolerance: 0.001}
        3: {op: {sizes: [1, 7], interpolation: nearest, coordinates: half_pixel_symmetric, rounding: round_prefer_ceil}, check: shape, data: plain, dtype: float32, shape: [null, 15, 15, 9], tolerance: 0.001}
        4: {op: {sizes: [1, 8], interpolation: nearest, coordinates: align_corners, rounding: floor}, check: shape, data: plain, dtype: float32, shape: [4, 1, 33, 1], tolerance: 0.001}
        5: {op: {sizes: [2, 3], coordinates: tf_crop_and_resize, exclude_outside: true, antialias: true, region: [[0.1, 1.3], [0.1, 1.3]]}, check: shape, data: plain, dtype: float32, shape: [1, 2, 2, 1], tolerance: 0.001}
        6: {op: {sizes: [2, 5], interpolation: nearest, coordinates: align_corners, rounding: ceil}, check: shape, data: plain, dtype: float32, shape: [1, 1, 2, 33], tolerance: 0.001}
        7: {op: {sizes: [4, 6], interpolation: nearest, coordinates: pytorch_half_pixel, rounding: floor}, check: shape, data: plain, dtype: float32, shape: [1, 1, 1, 63], tolerance: 0.001}
        8: {op: {sizes: [1, 7], interpolation: nearest, coordinates: half_pixel_symmetric, rounding: ceil}, check: shape, data: plain, dtype: float32, shape: [null, 1, 1, 7], tolerance: 0.001}
        9: {op: {sizes: [1, 7], interpolation: nearest, coordinates: half_pixel_symmetric, rounding: ceil}, check: shape, data: plain, dtype: float32, shape: [null, 1, 1, 16], tolerance: 0.001}
        10: {op: {sizes: [1, 2], coordinates: tf_crop_and_resize, exclude_outside: true, region: [[-0.3, 1.3], [-0.3, 1.3]], value: 5}, check: shape, data: plain, dtype: float32, shape: [1, null, 3, 2], tolerance: 0.001}
        11: {op: {sizes: [2, 1], interpolation: cubic, coordinates: tf_crop_and_resize, rounding: ceil, exclude_outside: true, antialias: true, region: [[0.1, 1.3], [0.1, 1.3]], value: 0}, check: forward, data: negative, dtype: float32, shape: [3, 15, 2, 1], tolerance: 0.001}
        12: {op: {sizes: [3, 7], interpolation: cubic, coordinates: half_pixel_symmetric, rounding: floor, exclude_outside: true, antialias: true}, check: forward, data: negative, dtype: float32, shape: [2, 17, 9, 1], tolerance: 0.001}
        13: {op: {sizes: [2, 3], interpolation: cubic, coordinates: tf_crop_and_resize, rounding: round_prefer_ceil, exclude_outside: true, region: [[0.1, 1.3], [0.1, 1.3]]}, check: forward, data: negative, dtype: float32, shape: [2, 17, 15, 2], tolerance: 0.001}
        14: {op: {sizes: [2, 1], interpolation: cubic, coordinates: asymmetric, rounding: ceil, antialias: true}, check: forward, data: negative, dtype: float32, shape: [2, 2, 1, 32], tolerance: 0.001}
        15: {op: {sizes: [8, 1], coordinates: tf_crop_and_resize, rounding: floor, region: [[0.1, 1.3], [0.1, 1.3]]}, check: forward, data: negative, dtype: float32, shape: [1, 7, 17, 31], tolerance: 0.001}
        16: {op: {sizes: [2, 3], interpolation: nearest, rounding: round_prefer_ceil}, check: forward, data: negative, dtype: float32, shape: [3, 15, 17, 1], tolerance: 0.001}
        17: {op: {sizes: [3, 2], interpolation: nearest, coordinates: tf_crop_and_resize, rounding: floor, exclude_outside: true, region: [[0.1, 1.3], [0.1, 1.3]], value: 5}, check: forward, data: negative, dtype: float32, shape: [2, 15, 2, 16], tolerance: 0.001}
        18: {op: {sizes: [1, 2], coordinates: half_pixel_symmetric, rounding: round_prefer_ceil, exclude_outside: true, antialias: true}, check: forward, data: negative, dtype: float32, shape: [3, 15, 7, 17], tolerance: 0.001}
        19: {op: {sizes: [3, 8], interpolation: cubic, coordinates: tf_crop_and_resize, rounding: ceil, exclude_outside: true, region: [[-0.3, 1.3], [-0.3, 1.3]], value: 5}, check: forward, data: plain, dtype: float32, shape: [2, 2, 17, 9], tolerance: 0.001}
        20: {op: {sizes: [2, 1], interpolation: cubic, coordinates: align_corners, rounding: round_prefer_ceil, exclude_outside: true}, check: forward, data: negative, dtype: float32, shape: [5, 1, 1, 65], tolerance: 0.001}
        21: {op: {sizes: [2, 3], interpolation: cubic, coordinates: pytorch_half_pixel, exclude_outside: true, antialias: true}, check: forward, data: negative, dtype: float32, shape: [4, 7, 1, 63], tolerance: 0.001}
        22: {op: {sizes: [5, 8], coordinates: align_corners, exclude_outside: true}, check: forward, data: plain, dtype: float32, shape: [4, 1, 9, 32], tolerance: 0.001}
        23: {op: {sizes: [1, 2], interpolation: cubic, coordinates: tf_crop_and_resize, rounding: ceil, cubic_coefficient: -0.5, exclude_outside: true, region: [[-0.3, 1.3], [-0.3, 1.3]]}, check: forward, data: negative, dtype: float32, shape: [8, 9, 1, 7], tolerance: 0.001}
        24: {op: {sizes: [3, 4], coordinates: half_pixel_symmetric, rounding: ceil}, check: forward, data: plain, dtype: float32, shape: [2, 2, 2, 63], tolerance: 0.001}
        25: {op: {sizes: [4, 2], interpolation: cubic, rounding: round_prefer_ceil, cubic_coefficient: -0.5, antialias: true}, check: forward, data: plain, dtype: float32, shape: [1, 1, 2, 31], tolerance: 0.001}
        26: {op: {sizes: [5, 5], interpolation: cubic, coordinates: tf_crop_and_resize, rounding: round_prefer_ceil, cubic_coefficient: -0.5, antialias: true, region: [[-0.3, 1.3], [-0.3, 1.3]], value: 5}, check: forward, data: plain, dtype: float32, shape: [5, 9, 1, 1], tolerance: 0.001}
        27: {op: {sizes: [3, 8], interpolation: cubic, coordinates: tf_crop_and_resize, rounding: floor, region: [[0.1, 1.3], [0.1, 1.3]], value: 0}, check: forward, data: plain, dtype: float32, shape: [2, 7, 2, 129], tolerance: 0.001}
        28: {op: {sizes: [1, 2], interpolation: cubic, coordinates: pytorch_half_pixel, rounding: round_prefer_ceil, cubic_coefficient: -0.5, antialias: true}, check: forward, data: plain, dtype: float32, shape: [2, 9, 2, 7], tolerance: 0.001}
        29: {op: {sizes: [7, 3], coordinates: tf_crop_and_resize, rounding: round_prefer_ceil, cubic_coefficient: -0.5, exclude_outside: true, region: [[-0.3, 1.3], [-0.3, 1.3]], value: 0}, check: forward, data: plain, dtype: float32, shape: [1, 1, 31, 7], tolerance: 0.001}
        30: {op: {sizes: [8, 8], interpolation: cubic, coordinates: tf_crop_and_resize, region: [[0.1, 1.3], [0.1, 1.3]], value: 0}, check: forward, data: plain, dtype: float32, shape: [9, 2, 17, 2], tolerance: 0.001}
        31: {op: {sizes: [1, 2], interpolation: cubic, coordinates: asymmetric, cubic_coefficient: -0.5}, check: forward, data: plain, dtype: float32, shape: [1, 15, 17, 2], tolerance: 0.001}
        32: {op: {sizes: [4, 6], interpolation: cubic, coordinates: tf_crop_and_resize, rounding: round_prefer_ceil, cubic_coefficient: -0.5, exclude_outside: true, region: [[-0.3, 1.3], [-0.3, 1.3]], value: 0}, check: forward, data: plain, dtype: float32, shape: [1, 17, 1, 16], tolerance: 0.001}
        33: {op: {sizes: [3, 8], interpolation: cubic, coordinates: asymmetric, rounding: round_prefer_ceil, exclude_outside: true, antialias: true}, check: forward, data: plain, dtype: float32, shape: [1, 2, 15, 1], tolerance: 0.001}
        34: {op: {sizes: [5, 8], coordinates: half_pixel_symmetric, rounding: ceil, exclude_outside: true, antialias: true}, check: forward, data: plain, dtype: float32, shape: [1, 2, 17, 33], tolerance: 0.001}
        35: {op: {sizes: [9, 8], coordinates: pytorch_half_pixel}, check: forward, data: plain, dtype: float32, shape: [1, 1, 7, 33], tolerance: 0.001}
        36: {op: {sizes: [7, 3], interpolation: nearest, coordinates: tf_crop_and_resize, cubic_coefficient: -0.5, exclude_outside: true, region: [[-0.3, 1.3], [-0.3, 1.3]], value: 0}, check: forward, data: plain, dtype: float32, shape: [1, 1, 31, 31], tolerance: 0.001}
        37: {op: {sizes: [1, 7], interpolation: nearest, coordinates: align_corners, rounding: ceil}, check: forward, data: plain, dtype: float32, shape: [1, 15, 17, 7], tolerance: 0.001}
        38: {op: {sizes: [7, 5], interpolation: nearest, coordinates: tf_crop_and_resize, region: [[-0.3, 1.3], [-0.3, 1.3]]}, check: forward, data: plain, dtype: float32, shape: [1, 1, 1, 17], tolerance: 0.001}
        39: {op: {sizes: [3, 2], interpolation: cubic, coordinates: tf_crop_and_resize, cubic_coefficient: -0.5, exclude_outside: true, region: [[0.1, 0.9], [0.1, 0.9]], value: 5}, check: forward, data: plain, dtype: float32, shape: [1, 2, 7, 15], tolerance: 0.001}
        40: {op: {sizes: [5, 4], interpolation: cubic, coordinates: asymmetric, rounding: floor, antialias: true}, check: forward, data: plain, dtype: float32, shape: [1, 17, 1, 9], tolerance: 0.001}
        41: {op: {sizes: [2, 3], coordinates: tf_crop_and_resize, exclude_outside: true, antialias: true, region: [[0.1, 1.3], [0.1, 1.3]]}, check: forward, data: plain, dtype: float32, shape: [1, 2, 2, 1], tolerance: 0.001}
        42: {op: {sizes: [1, 2], interpolation: cubic, coordinates: align_corners, antialias: true}, check: forward, data: plain, dtype: float32, shape: [1, 17, 1, 1], tolerance: 0.001}
        43: {op: {sizes: [7, 4], coordinates: half_pixel_symmetric, exclude_outside: true, antialias: true}, check: forward, data: plain, dtype: float32, shape: [1, 1, 1, 2], tolerance: 0.001}
        44: {op: {sizes: [7, 3], interpolation: cubic, coordinates: tf_crop_and_resize, cubic_coefficient: -0.5, exclude_outside: true, region: [[-0.3, 1.3], [-0.3, 1.3]], value: 0}, check: forward, data: plain, dtype: float32, shape: [1, 1, 2, 9], tolerance: 0.001}
        45: {op: {sizes: [5, 1], interpolation: cubic, coordinates: align_corners}, check: forward, data: plain, dtype: float32, shape: [1, 1, 1, 127], tolerance: 0.001}
        46: {op: {sizes: [5, 4], interpolation: cubic, coordinates: asymmetric, antialias: true}, check: forward, data: plain, dtype: float32, shape: [1, 2, 1, 7], tolerance: 0.001}
        47: {op: {sizes: [7, 5], interpolation: nearest, coordinates: tf_crop_and_resize, region: [[-0.3, 1.3], [-0.3, 1.3]]}, check: forward, data: plain, dtype: float32, shape: [1, 2, 1, 33], tolerance: 0.001}
        48: {op: {sizes: [8, 4], coordinates: pytorch_half_pixel, antialias: true}, check: forward, data: plain, dtype: float32, shape: [1, 1, 9, 1], tolerance: 0.001}
        49: {op: {sizes: [7, 3], interpolation: cubic, coordinates: tf_crop_and_resize, cubic_coefficient: -0.5, exclude_outside: true, region: [[-0.3, 1.3], [-0.3, 1.3]], value: 5}, check: forward, data: plain, dtype: float32, shape: [1, 9, 2, 127], tolerance: 0.001}
        50: {op: {sizes: [5, 1], interpolation: cubic, coordinates: align_corners}, check: forward, data: plain, dtype: float32, shape: [1, 1, 1, 9], tolerance: 0.001}
        51: {op: {sizes: [1, 7], interpolation: nearest, coordinates: half_pixel_symmetric, rounding: ceil}, check: forward, data: plain, dtype: float32, shape: [1, 1, 15, 16], tolerance: 0.001}
        52: {op: {sizes: [2, 5], interpolation: nearest, coordinates: align_corners, rounding: ceil}, check: forward, data: plain, dtype: float32, shape: [1, 1, 2, 2], tolerance: 0.001}
        53: {op: {sizes: [7, 3], interpolation: cubic, coordinates: tf_crop_and_resize, cubic_coefficient: -0.5, exclude_outside: true, region: [[-0.3, 1.3], [-0.3, 1.3]], value: 5}, check: forward, data: plain, dtype: float32, shape: [1, 1, 2, 65], tolerance: 0.001}
        54: {op: {sizes: [1, 7], interpolation: nearest, coordinates: pytorch_half_pixel, rounding: ceil}, check: forward, data: plain, dtype: float32, shape: [1, 1, 1, 16], tolerance: 0.001}
        55: {op: {sizes: [6, 9], interpolation: nearest, coordinates: asymmetric, rounding: ceil}, check: forward, data: plain, dtype: float32, shape: [1, 1, 5, 17], tolerance: 0.001}
        56: {op: {sizes: [3, 4], coordinates: asymmetric}, check: forward, data: plain, dtype: float32, shape: [1, 1, 2, 31], tolerance: 0.001}
        57: {op: {sizes: [3, 2], coordinates: pytorch_half_pixel, exclude_outside: true, antialias: true}, check: forward, data: plain, dtype: float32, shape: [1, 1, 1, 9], tolerance: 0.001}
        58: {op: {sizes: [5, 4], interpolation: cubic, coordinates: asymmetric, antialias: true}, check: forward, data: plain, dtype: float32, shape: [1, 2, 1, 33], tolerance: 0.001}
        59: {op: {sizes: [2, 2], interpolation: cubic, exclude_outside: true}, check: forward, data: plain, dtype: float32, shape: [1, 1, 1, 16], tolerance: 0.001}

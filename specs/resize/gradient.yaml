format: 1
id: resize/gradient
says: A border cell gets the gradient of each place past the border at which it was repeated.
include: sizes.inc
examples:
  - name: doubled
    resize: {sizes: [1, 4], coordinates: asymmetric}
    input: [[[[4, 8]]]]
    gradient: [[[[1.5, 2.5]]]]
    tolerance: 1.0e-3
sweeps:
  - name: kernels
    for:
      kernel:
        linear: {how: linear, at: half_pixel, a: -0.75, smooth: false, excluded: false}
        aligned: {how: linear, at: align_corners, a: -0.75, smooth: false, excluded: false}
        cubic: {how: cubic, at: half_pixel, a: -0.75, smooth: false, excluded: false}
        catmull-rom: {how: cubic, at: half_pixel, a: -0.5, smooth: false, excluded: true}
        antialias: {how: linear, at: half_pixel, a: -0.75, smooth: true, excluded: true}
      input:
        doubled: {shape: [1, 2, 3, 4], sizes: [6, 8]}
        from-one-cell: {shape: [1, 2, 1, 2], sizes: [4, 8]}
        halved: {shape: [1, 2, 4, 8], sizes: [2, 4]}
        to-one-cell: {shape: [1, 2, 4, 5], sizes: [1, 1]}
    check: gradient
    resize:
      {sizes: $sizes, interpolation: $how, coordinates: $at, cubic_coefficient: $a, antialias: $smooth,
       exclude_outside: $excluded}
    shape: $shape
    tolerance: 1.0e-3
    quick: [kernel=linear;input=doubled]
  - name: nearest
    for: {input: $both_ways}
    check: gradient
    resize: {sizes: $sizes, interpolation: nearest, coordinates: asymmetric, rounding: floor}
    shape: $shape
    quick: 0

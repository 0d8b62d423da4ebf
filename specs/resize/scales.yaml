format: 1
id: resize/scales
says: A scale places the points itself, also where the length that it gives is rounded down.
examples:
  - name: length-rounded-down
    says: The points are 0.5 and 2.5, and not those of a scale of 2/5.
    resize: {scales: [1, 0.5]}
    input: [[[[2, 4, 8, 16, 32]]]]
    expect: [[[[3, 12]]]]
    tolerance: 1.0e-3
  - name: symmetric
    resize: {scales: [1, 0.5], coordinates: half_pixel_symmetric}
    input: [[[[2, 4, 8, 16, 32]]]]
    expect: [[[[4, 16]]]]
    tolerance: 1.0e-3
sweeps:
  - name: scales
    for:
      kernel:
        linear: {interpolation: linear, rounding: round_prefer_floor}
        cubic: {interpolation: cubic, rounding: round_prefer_floor}
        nearest: {interpolation: nearest, rounding: floor}
      coordinates: [half_pixel, half_pixel_symmetric, asymmetric, align_corners]
      scales: [[2, 2], [3, 1], [0.5, 0.5], [1.5, 0.75], [1.125, 1.125]]
    resize: {scales: $scales, interpolation: $interpolation, coordinates: $coordinates, rounding: $rounding}
    shape: [1, 2, 5, 7]
    tolerance: 1.0e-3
    quick: ["kernel=nearest;coordinates=asymmetric;scales=[2,2]"]

format: 1
id: sampling/grid-gradient
says: The gradient of a point past the border goes to the cells that it read, and none goes to zeros.
examples:
  - name: border
    grid_sample_nd: {points: [[0], [-3, -1, 0.5]], padding_mode: border, align_corners: true}
    input: [[[[10, 20, 40]]]]
    gradient: [[[[2, 0.5, 0.5]]]]
    tolerance: 1.0e-3
sweeps:
  - name: points
    for:
      border: [zeros, border, reflection]
      aligned: [false, true]
      interpolation: [linear, nearest, cubic]
      input:
        image: {shape: [2, 2, 3, 4], points: [[-1.375, 0.125, 1], [-0.875, 0.625, 2.125]]}
        inside: {shape: [2, 2, 3, 4], points: [[-1, 0.875], [-0.875, 0.625, 1]]}
        one-row: {shape: [2, 1, 1, 3], points: [[-1.375, 0.125], [-3.375, 1.125]]}
    check: gradient
    grid_sample_nd:
      {points: $points, padding_mode: $border, align_corners: $aligned, interpolation: $interpolation, batch: 2}
    shape: $shape
    tolerance: 1.0e-3
    quick: [border=reflection;aligned=false;interpolation=linear;input=image]
  - name: volumes
    for: {border: [zeros, border, reflection], aligned: [false, true], interpolation: [linear, nearest]}
    check: gradient
    grid_sample_nd:
      {points: [[-1.625, 0.375], [0.125, 1.375], [-0.875, 2.125]], padding_mode: $border, align_corners: $aligned,
       interpolation: $interpolation}
    shape: [1, 2, 2, 3, 2]
    tolerance: 1.0e-3
    quick: 0

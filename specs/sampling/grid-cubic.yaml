format: 1
id: sampling/grid-cubic
says: A cubic reads four cells along each axis, and each that lies past the border is padded by itself.
variants:
  pads-cells: In border mode too, a point past the border reads the padded image where it is.
  clamps-points: In border mode, a point past -1 or 1 is first moved onto the border cell.
examples:
  - name: beside-the-zeros
    says: Halfway between cells, the weights are -3/32, 19/32, 19/32 and -3/32.
    grid_sample_nd: {points: [[0], [-0.5, 1.5]], interpolation: cubic, align_corners: true}
    input: [[[[32, 64, 128]]]]
    expect: [[[[45, 70]]]]
    tolerance: 1.0e-4
  - name: past-the-border
    grid_sample_nd: {points: [[0], [1.5]], interpolation: cubic, align_corners: true, padding_mode: border}
    input: [[[[32, 64, 128]]]]
    expect: {pads-cells: [[[[134]]]], clamps-points: [[[[128]]]]}
    tolerance: 1.0e-4
sweeps:
  - name: points
    for:
      border: [zeros, border, reflection]
      aligned: [false, true]
      shape: [[1, 2, 4, 5], [1, 1, 1, 3], [1, 9, 3, 1], [1, 1, 2, 2]]
      points:
        inside: {points: [[-0.875, 0.125, 0.75], [-0.9375, -0.625, 0.875]]}
        on-the-border: {points: [[-1, 1], [-1, 0.125, 1]]}
        near: {points: [[-1.125, 0.125, 1.375], [-1.375, -0.875, 1.125]]}
        far: {points: [[-3.375, 0.25, 5.125], [-6.625, -2.125, 0.375, 7.875]]}
    grid_sample_nd: {points: $points, padding_mode: $border, align_corners: $aligned, interpolation: cubic}
    shape: $shape
    tolerance: 1.0e-4
    quick: ["shape=[1,2,4,5];points=near;aligned=false"]

format: 1
id: sampling/grid-volume
says: grid_sample pads the depth of a volume as it pads its height and its width.
examples:
  - name: past-the-depth
    grid_sample_nd: {points: [[-2, 0, 2], [0], [0]], align_corners: true}
    input: [[[[[10]], [[30]]]]]
    expect: [[[[[5]], [[20]], [[15]]]]]
    tolerance: 1.0e-4
sweeps:
  - name: points
    for:
      border: [zeros, border, reflection]
      aligned: [false, true]
      interpolation: [linear, nearest]
      shape: [[1, 2, 3, 4, 5], [1, 1, 1, 2, 3], [1, 3, 4, 2, 1]]
      points:
        near: {points: [[-1.125, 0.125, 1.375], [-1.375, 0.625], [-0.875, 1.125]]}
        far-depth: {points: [[-3.375, 2.625, 5.125], [-0.375, 0.625], [-0.625, 0.375]]}
        far-rows: {points: [[-0.375, 0.625], [-2.125, 3.375], [-6.625, 0.375, 2.375]]}
        on-the-border: {points: [[-1, 1], [-1, 1], [-1, 0.125, 1]]}
    grid_sample_nd: {points: $points, padding_mode: $border, align_corners: $aligned, interpolation: $interpolation}
    shape: $shape
    tolerance: 1.0e-4
    quick: ["shape=[1,2,3,4,5];points=far-depth;aligned=false;interpolation=linear"]

format: 1
id: sampling/grid-line
says: grid_sample pads a signal with one spatial axis as it pads an image.
examples:
  - name: zeros
    grid_sample_nd: {points: [[-2, -1, 1, 2]]}
    input: [[[10, 20, 40]]]
    expect: [[[0, 5, 20, 0]]]
    tolerance: 1.0e-4
sweeps:
  - name: points
    for: {border: [zeros, border, reflection], aligned: [false, true], interpolation: [linear, nearest]}
    grid_sample_nd:
      {points: [[-3.375, -1.125, 0.125, 1, 1.375]], padding_mode: $border, align_corners: $aligned,
       interpolation: $interpolation}
    shape: [1, 2, 5]
    tolerance: 1.0e-4
    quick: 0

# The sweeps of each grid-*.yaml, which sets `border`.
sweeps:
  - name: points
    for:
      aligned: [false, true]
      interpolation: [linear, nearest]
      shape: [[1, 2, 3, 5], [1, 1, 1, 3], [1, 9, 4, 1], [1, 1, 2, 2]]
      points:
        near: {rows: [-1.125, 0.125, 1.375], columns: [-1.375, -0.875, 0.625, 1.125]}
        far: {rows: [-3.375, 2.625, 5.125], columns: [-6.625, -2.125, 3.375, 7.875]}
        on-the-border: {rows: [-1, 1], columns: [-1, 0.125, 1]}
        whole-periods: {rows: [-3, 3, 5], columns: [-5, -3, 3]}
    grid_sample:
      {rows: $rows, columns: $columns, padding_mode: $border, align_corners: $aligned, interpolation: $interpolation}
    shape: $shape
    tolerance: 1.0e-5
    quick: 2
  - name: one-axis-far
    says: With the other axis inside the image, a read that misses its bounds check finds the cells of another row or channel.
    for:
      aligned: [false, true]
      interpolation: [linear, nearest]
      far:
        rows: {rows: [-2.125, 2.375], columns: [-0.625, 0.375]}
        columns: {rows: [-0.375, 0.625], columns: [-2.125, 2.375]}
    grid_sample:
      {rows: $rows, columns: $columns, padding_mode: $border, align_corners: $aligned, interpolation: $interpolation}
    shape: [1, 3, 4, 5]
    tolerance: 1.0e-5
    quick: [aligned=false]

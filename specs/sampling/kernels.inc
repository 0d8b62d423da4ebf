# The sweeps of cubic.yaml and spline.yaml, which each set `kernel`.
sweeps:
  - name: modes
    for:
      mode: [constant, reflect, symmetric, edge, wrap]
      shape: [[5, 6], [1, 3], [2, 2], [3, 17]]
      points:
        inside: {points: [[0, 0.25], [0.25, 0.75, 1]]}
        near: {points: [[-0.75, 0.25, 4.25], [-1.5, -0.25, 2.75, 5.25]]}
        far: {points: [[-7.25, 0.5, 9.75], [-19.25, -4.75, 0.25, 33.75]]}
        whole-cells: {points: [[-3, 0, 5], [-8, -1, 1, 6, 17]]}
    map_coordinates: {points: $points, mode: $mode, interpolation: $kernel}
    shape: $shape
    tolerance: 1.0e-3
    quick: ["shape=[5,6];points=near;mode=constant|edge"]
  - name: fills
    for: {fill: [-8, 100], dtype: [float32, float64]}
    map_coordinates: {points: [[-0.75, 1.25], [-30, -1.5, 0.25, 3.75]], value: $fill, interpolation: $kernel}
    dtype: $dtype
    shape: [3, 4]
    tolerance: 1.0e-3
    quick: [fill=-8;dtype=float32]

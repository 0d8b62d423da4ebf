format: 1
id: sampling/moved-points
says: In SciPy's `constant` and `wrap`, a point past a border cell is the fill, or moves back by periods of n - 1.
sources: [https://github.com/scipy/scipy/issues/2640]
examples:
  - name: wrap
    map_coordinates: {points: [[-0.5, 2.5, 3]], mode: wrap, moves_points: true}
    input: [10, 20, 40]
    expect: [30, 15, 20]
    tolerance: 1.0e-3
  - name: constant
    map_coordinates: {points: [[-0.25, 0, 2, 2.25]], value: 7, moves_points: true}
    input: [10, 20, 40]
    expect: [7, 10, 40, 7]
    tolerance: 1.0e-3
sweeps:
  - name: points
    for:
      mode: {constant: {how: constant, fill: -8}, wrap: {how: wrap, fill: 0}}
      interpolation: [linear, nearest, spline]
      shape: [[4, 5], [1, 5], [5, 4], [2, 4]]
      points:
        near: {points: [[-0.25, 0, 3.25], [-0.75, 1.25, 4.25]]}
        far: {points: [[-7.25, 0, 10.75], [-9.25, 2.75, 13.75]]}
        whole-cells: {points: [[-1, 0, 1], [-5, -1, 0, 3, 5, 7]]}
    map_coordinates: {points: $points, mode: $how, value: $fill, interpolation: $interpolation, moves_points: true}
    shape: $shape
    tolerance: 1.0e-3
    quick: ["shape=[4,5];points=near;interpolation=linear"]

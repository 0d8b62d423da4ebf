format: 1
id: sampling/remap
says: A point past the border reads the image as each mode would pad it.
examples:
  - name: reflect
    remap: {rows: [0], columns: [-2, -0.5, 3], mode: reflect}
    input: [[10, 20, 40]]
    expect: [[40, 15, 20]]
    tolerance: 1.0e-5
sweeps:
  - name: modes
    for:
      mode: [constant, reflect, symmetric, edge, wrap]
      interpolation: [linear, nearest]
      shape: [[3, 4], [1, 3], [2, 1]]
      points: &points
        near: {rows: [-0.75, 0.25, 2.25], columns: [-1.25, -0.25, 2.75, 3.25]}
        far: {rows: [-7.25, 5.75], columns: [-9.25, -4.75, 6.25, 13.75]}
        whole-cells: {rows: [-3, -1, 2, 3], columns: [-8, -4, -1, 3, 4, 8]}
    remap: {rows: $rows, columns: $columns, mode: $mode, interpolation: $interpolation}
    shape: $shape
    tolerance: 1.0e-5
    quick: 4
  - name: fills
    for: {interpolation: [linear, nearest], points: *points}
    remap: {rows: $rows, columns: $columns, value: -8, interpolation: $interpolation}
    shape: [3, 4]
    tolerance: 1.0e-5
    quick: 1
  - name: inner-rows
    says: Beside an inner row, a read that misses its bounds check finds the cells of another row.
    for: {mode: [constant, reflect, symmetric, edge, wrap], interpolation: [linear, nearest]}
    remap: {rows: [1.25, 2], columns: [-3.25, -1.25, 4.25, 6.25], mode: $mode, interpolation: $interpolation}
    shape: [5, 4]
    tolerance: 1.0e-5
    quick: true

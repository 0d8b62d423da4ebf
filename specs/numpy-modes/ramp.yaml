format: 1
id: numpy-modes/ramp
says: A linear ramp runs from the border cell to the end value, which is its outermost cell.
examples:
  - name: two-ends
    ramp_pad: {pads: [[2, 4]], values: [[0, 15]]}
    input: [4, 5, 7]
    expect: [0, 2, 4, 5, 7, 9, 11, 13, 15]
sweeps:
  - name: one-axis
    for: {n: [1, 3], before: [0, 1, 3], after: [0, 2, 7], ends: [[0, 0], [-5, 120]]}
    ramp_pad: {pads: [[$before, $after]], values: [$ends]}
    shape: [$n]
    tolerance: 1.0e-4
  - name: corners
    says: A later axis ramps from the cells that an earlier one has added.
    for:
      rows: [[0, 0], [2, 0], [1, 3]]
      columns: [[0, 0], [0, 2], [3, 4]]
      dtype: [float32, float64]
    ramp_pad: {pads: [[0, 1], $rows, $columns], values: [[0, 3], [-10, 20], [130, -40]]}
    dtype: $dtype
    shape: [2, 2, 3]
    tolerance: 1.0e-4
    quick: ["rows=[1,3];columns=[3,4];dtype=float32"]

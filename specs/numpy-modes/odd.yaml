format: 1
id: numpy-modes/odd
says: Odd reflection mirrors the axis and turns it upside down about the border cell, so a slope carries on.
examples:
  - name: reflect
    odd_pad: {mode: reflect, pads: [[2, 2]]}
    input: [1, 2, 4]
    expect: [-2, 0, 1, 2, 4, 6, 7]
  - name: symmetric
    odd_pad: {mode: symmetric, pads: [[2, 2]]}
    input: [1, 2, 4]
    expect: [0, 1, 1, 2, 4, 4, 6]
sweeps:
  - name: widths
    for: {mode: [reflect, symmetric], n: 1..4, before: [0, 1, n, 2n+1], after: [0, n-1, 4n+1]}
    odd_pad: {mode: $mode, pads: [[$before, $after]]}
    shape: [$n]
    quick: [mode=reflect;n=3;before=1;after=13, mode=symmetric;n=3;before=7;after=2, mode=reflect;n=1;before=1;after=5]
  - name: corners
    for: {mode: [reflect, symmetric], rows: [[0, 0], [2, 1]], columns: [[0, 2], [3, 1]], dtype: [float32, int32]}
    odd_pad: {mode: $mode, pads: [$rows, $columns]}
    dtype: $dtype
    shape: [3, 4]
    quick: ["rows=[2,1];columns=[3,1];dtype=float32"]

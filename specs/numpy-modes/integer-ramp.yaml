format: 1
id: numpy-modes/integer-ramp
says: On integers, the steps of a linear ramp are rounded one way throughout.
variants:
  floor: Down.
  half-to-even: To the nearest integer, and a half to the even one.
  toward-zero: The fraction is dropped.
examples:
  - name: halves
    ramp_pad: {pads: [[2, 2]], values: [[0, 0]]}
    dtype: int32
    input: [3, -5]
    expect:
      floor: [0, 1, 3, -5, -3, 0]
      half-to-even: [0, 2, 3, -5, -2, 0]
      toward-zero: [0, 1, 3, -5, -2, 0]
sweeps:
  - name: quarters
    says: The widths are powers of two, so that the fraction itself is exact.
    for: {widths: [[2, 4], [8, 1]], dtype: [int16, int32], data: [plain, negative]}
    ramp_pad: {pads: [[0, 0], $widths], values: [[0, 0], [-7, 10]]}
    dtype: $dtype
    shape: [4, 3]
    data: $data
    quick: 1

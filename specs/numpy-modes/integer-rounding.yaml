format: 1
id: numpy-modes/integer-rounding
says: On integers, a mean or a median that falls between two of them is rounded one way throughout.
variants:
  half-to-even: To the nearest integer, and a half to the even one.
  floor: Down.
  toward-zero: The fraction is dropped.
examples:
  - name: halves
    statistic_pad: {statistic: mean, pads: [[1, 1]], stat_length: [[2, 2]]}
    dtype: int32
    input: [1, 2, -2, -3]
    expect:
      half-to-even: [2, 1, 2, -2, -3, -2]
      floor: [1, 1, 2, -2, -3, -3]
      toward-zero: [1, 1, 2, -2, -3, -2]
sweeps:
  - name: quarters
    says: The counts are powers of two, so that the fraction itself is exact.
    for: {statistic: [mean, median], length: [[2, 4], [4, 2]], dtype: [int16, int32], data: [plain, negative]}
    statistic_pad: {statistic: $statistic, pads: [[0, 0], [1, 2]], stat_length: [[1, 1], $length]}
    dtype: $dtype
    shape: [6, 5]
    data: $data

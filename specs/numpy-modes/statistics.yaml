format: 1
id: numpy-modes/statistics
says: Each side is filled with the maximum, minimum, mean or median of the axis, or of the cells nearest to that side.
variants:
  half-to-even: Integers are rounded to the nearest, and a half to the even one.
  floor: Integers are rounded down.
  toward-zero: Integers lose their fraction.
examples:
  - name: nearest-cells
    statistic_pad: {statistic: mean, pads: [[1, 2]], stat_length: [[2, 4]]}
    input: [1, 2, 4, 8, 16]
    expect: [1.5, 1, 2, 4, 8, 16, 7.5, 7.5]
  - name: even-median
    statistic_pad: {statistic: median, pads: [[1, 1]]}
    input: [8, 1, 20, 2]
    expect: [5, 8, 1, 20, 2, 5]
  - name: integer-halves
    statistic_pad: {statistic: mean, pads: [[1, 1]], stat_length: [[2, 2]]}
    dtype: int32
    input: [1, 2, -2, -3]
    expect:
      half-to-even: [2, 1, 2, -2, -3, -2]
      floor: [1, 1, 2, -2, -3, -3]
      toward-zero: [1, 1, 2, -2, -3, -2]
sweeps:
  - name: order
    says: A later axis takes its statistic over the cells that an earlier one has added too.
    for:
      statistic: [maximum, minimum, median]
      pads: &pads [[[0, 0], [2, 1]], [[0, 6], [0, 0]], [[1, 2], [3, 1]]]
      length: &lengths [null, [[1, 1], [1, 1]], [[2, 3], [4, 2]], [[9, 2], [3, 9]]]
      data: [plain, negative]
    statistic_pad: {statistic: $statistic, pads: $pads, stat_length: $length}
    shape: [4, 5]
    data: $data
    quick: 6
  - name: mean
    for: {pads: *pads, length: *lengths, shape: [[4, 5], [1, 2]]}
    statistic_pad: {statistic: mean, pads: $pads, stat_length: $length}
    shape: $shape
    tolerance: 1.0e-5
  - name: integers
    says: The counts are powers of two, so that the fraction itself is exact.
    for: {statistic: [mean, median], length: [[2, 4], [4, 2]], dtype: [int16, int32], data: [plain, negative]}
    statistic_pad: {statistic: $statistic, pads: [[0, 0], [1, 2]], stat_length: [[1, 1], $length]}
    dtype: $dtype
    shape: [6, 5]
    data: $data

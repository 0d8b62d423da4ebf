format: 1
id: pad/unknown/inferred
says: A graph that is built with a dimension left open takes it from its first input.
examples:
  - name: rows
    check: inferred
    pad: {pads: [[0, 0], [1, 1], [2, 2]]}
    rank: 4
    shape: [2, null, 3]
    input: [[[0, 1, 2], [3, 4, 5]], [[6, 7, 8], [9, 10, 11]]]
    expect:
      - [[0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 1, 2, 0, 0], [0, 0, 3, 4, 5, 0, 0], [0, 0, 0, 0, 0, 0, 0]]
      - [[0, 0, 0, 0, 0, 0, 0], [0, 0, 6, 7, 8, 0, 0], [0, 0, 9, 10, 11, 0, 0], [0, 0, 0, 0, 0, 0, 0]]
sweeps:
  - name: dimensions
    for:
      shape: [[null, 2, 3, 4], [2, null, 3, 4], [2, 2, null, 4], [2, 2, 3, null], [2, 2, null, null]]
      size: [3, 6]
      widths: [[0, 0], [2, 1]]
    check: inferred
    pad: {pads: [..., [1, 2], $widths], value: -7}
    shape: $shape
    sizes: [$size]
    quick: ["shape=[2,2,3,null];size=6;widths=[2,1]"]

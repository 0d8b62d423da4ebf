format: 1
id: pad/unknown/inferred
says: A graph built with a dimension left open takes it from its first input.
examples:
  - name: rows
    check: inferred
    pad: {pads: [[0, 0], [1, 1], [2, 2]]}
    rank: 4
    shape: [2, null, 3]
    input: [[[0, 1, 2], [3, 4, 5]], [[6, 7, 8], [9, 10, 11]]]

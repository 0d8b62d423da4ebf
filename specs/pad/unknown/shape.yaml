format: 1
id: pad/unknown/shape
says: Without data, an unknown dimension stays unknown and the others are worked out.
examples:
  - name: rows
    pad: {pads: [[0, 0], [1, 1], [2, 2]]}
    rank: 4
    shape: [2, null, 3]
    expect_shape: [2, null, 7]

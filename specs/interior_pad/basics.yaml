format: 1
id: interior_pad/basics
says: Fill cells go between neighbours, and then around the axis.
examples:
  - name: one-between
    interior_pad: {pads: [[1, 2]], interior: [1], value: 9}
    rank: 4
    input: [1, 2, 3]
    expect: [9, 1, 9, 2, 9, 3, 9, 9]

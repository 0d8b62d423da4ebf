format: 1
id: sequence_pad/ragged
says: Each sequence is padded at its own two ends.
examples:
  - name: fill
    sequence_pad: {lengths: [5, 3], pads: [1, 2], value: 9}
    input: [[1, 2, 3, 4, 5], [6, 7, 8, 99, 99]]
    expect: [[9, 1, 2, 3, 4, 5, 9, 9], [9, 6, 7, 8, 9, 9]]

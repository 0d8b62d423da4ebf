format: 1
id: pad/symmetric/basics
says: Symmetric mirrors the axis, border cell included.
examples:
  - name: right-by-two
    pad: {mode: symmetric, pads: [[0, 2]]}
    rank: 4
    input: [1, 2, 3]
    expect: [1, 2, 3, 3, 2]
  - name: two-by-three
    pad: {mode: symmetric, pads: [[1, 1], [2, 2]]}
    rank: 4
    input: [[0, 1, 2], [3, 4, 5]]
    expect: [[1, 0, 0, 1, 2, 2, 1], [1, 0, 0, 1, 2, 2, 1], [4, 3, 3, 4, 5, 5, 4], [4, 3, 3, 4, 5, 5, 4]]

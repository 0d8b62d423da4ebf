format: 1
id: pad2d/constant
says: A zero-padding layer takes left, right, top and bottom, in that order.
examples:
  - name: four-different-sides
    pad2d: {padding: [1, 2, 3, 0]}
    rank: 4
    input: [[1, 2]]
    expect: [[0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 1, 2, 0, 0]]

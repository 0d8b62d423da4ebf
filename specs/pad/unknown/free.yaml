format: 1
id: pad/unknown/free
says: One graph, built with a dimension left open, pads inputs of several sizes.
examples:
  - name: rows
    check: free
    pad: {pads: [[0, 0], [1, 1], [2, 2]]}
    rank: 4
    shape: [2, null, 3]
    inputs:
      - [[[0, 1, 2], [3, 4, 5]], [[6, 7, 8], [9, 10, 11]]]
      - [[[1, 2, 3]], [[4, 5, 6]]]

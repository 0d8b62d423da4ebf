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
    expect:
      - - [[0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 1, 2, 0, 0], [0, 0, 3, 4, 5, 0, 0], [0, 0, 0, 0, 0, 0, 0]]
        - [[0, 0, 0, 0, 0, 0, 0], [0, 0, 6, 7, 8, 0, 0], [0, 0, 9, 10, 11, 0, 0], [0, 0, 0, 0, 0, 0, 0]]
      - - [[0, 0, 0, 0, 0, 0, 0], [0, 0, 1, 2, 3, 0, 0], [0, 0, 0, 0, 0, 0, 0]]
        - [[0, 0, 0, 0, 0, 0, 0], [0, 0, 4, 5, 6, 0, 0], [0, 0, 0, 0, 0, 0, 0]]
sweeps:
  - name: dimensions
    for:
      shape: [[null, 2, 3, 4], [2, null, 3, 4], [2, 2, null, 4], [2, 2, 3, null], [null, 2, null, null]]
      order: {growing: {sizes: [3, 4, 7]}, shrinking: {sizes: [6, 3, 1]}, returning: {sizes: [4, 5, 4]}}
      widths: [[0, 0], [2, 1]]
    check: free
    pad: {pads: [..., [1, 2], $widths], value: -7}
    shape: $shape
    sizes: $sizes
    quick: ["shape=[null,2,null,null];order=growing;widths=[2,1]"]

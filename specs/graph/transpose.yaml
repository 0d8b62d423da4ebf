format: 1
id: graph/transpose
says: Between a transpose and its inverse, each pair of widths stays with its own axis.
examples:
  - name: swapped-axes
    pad_graph: {neighbour: transpose, axes: [1, 0], pads: [[1, 0], [0, 0]]}
    input: [[1, 2, 3], [4, 5, 6]]
    expect: [[0, 1, 2, 3], [0, 4, 5, 6]]
sweeps:
  - name: constant
    for:
      axes: [[0, 2, 3, 1], [0, 3, 1, 2], [0, 1, 3, 2], [1, 2, 3, 0], [3, 2, 1, 0], [2, 0, 3, 1]]
      padded:
        middle: {pads: [[0, 0], [1, 2], [3, 0], [0, 0]]}
        last-two: {pads: [[0, 0], [0, 0], [0, 1], [2, 3]]}
        first: {pads: [[2, 1], [0, 0], [0, 0], [0, 0]]}
        all: {pads: [[1, 0], [0, 2], [3, 1], [2, 4]]}
      fill: [0, 7]
    pad_graph: {neighbour: transpose, axes: $axes, pads: $pads, value: $fill}
    shape: [2, 3, 4, 5]
    quick: 4
  - name: reflect
    for: {axes: [[0, 2, 3, 1], [0, 3, 1, 2], [0, 1, 3, 2], [1, 2, 3, 0]], shape: [[3, 4, 5, 6], [3, 3, 3, 3]]}
    pad_graph: {neighbour: transpose, axes: $axes, mode: reflect, pads: [..., [0, 1], [2, 1]]}
    shape: $shape

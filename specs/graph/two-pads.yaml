format: 1
id: graph/two-pads
says: Two pads in a row each keep their own widths and their own fill.
examples:
  - name: two-fills
    pad_graph: {neighbour: pad, other_pads: [[1, 0]], other_value: 8, pads: [[1, 2]], value: 9}
    input: [1, 2, 3]
    expect: [9, 8, 1, 2, 3, 9, 9]
sweeps:
  - name: fills
    for:
      first: [[1, 2], [0, 1], [0, 0]]
      second: [[2, 1], [1, 0], [0, 0]]
      first_fill: [0, 7]
      second_fill: [0, 7]
    pad_graph:
      neighbour: pad
      other_pads: [..., [1, 0], $first]
      other_value: $first_fill
      pads: [..., [0, 2], $second]
      value: $second_fill
    shape: [2, 2, 3, 4]
    quick: 4

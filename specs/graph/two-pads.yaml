format: 1
id: graph/two-pads
says: Two pads in a row are one pad by the summed widths only when both are constant with the same fill, or both edge.
examples:
  - name: two-fills
    pad_graph: {neighbour: pad, other_pads: [[1, 0]], other_value: 8, pads: [[1, 2]], value: 9}
    input: [1, 2, 3]
    expect: [9, 8, 1, 2, 3, 9, 9]
  - name: reflect-twice
    pad_graph: {neighbour: pad, other_mode: reflect, other_pads: [[0, 1]], mode: reflect, pads: [[0, 1]]}
    rank: 4
    input: [1, 2, 3]
    expect: [1, 2, 3, 2, 3]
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
  - name: modes
    for:
      first: [constant, reflect, symmetric, edge, wrap]
      second: [constant, reflect, symmetric, edge, wrap]
      rows: [[0, 0], [1, 2]]
    pad_graph:
      {neighbour: pad, other_mode: $first, other_pads: [..., $rows, [2, 1]], mode: $second, pads: [..., [2, 0], [1, 2]]}
    shape: [2, 2, 3, 4]
    quick:
      - first=constant;second=reflect;rows=[1,2]
      - first=reflect;second=constant;rows=[0,0]
      - first=symmetric;second=symmetric;rows=[1,2]
      - first=wrap;second=wrap;rows=[0,0]
      - first=edge;second=edge;rows=[1,2]

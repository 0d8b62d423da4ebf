format: 1
id: graph/modes
says: A pad keeps its mode next to a convolution, a pool, a transpose, a slice, a reduction or another pad.
examples:
  - name: reflect-before-conv
    pad_graph: {neighbour: conv, mode: reflect, pads: [..., [2, 1]], kernel: [1, 2]}   # weights [[1, 2]]
    input: [[[[1, 2, 4]]]]
    expect: [[[[8, 4, 5, 10, 8]]]]
  - name: reflect-twice
    pad_graph: {neighbour: pad, other_mode: reflect, other_pads: [[0, 1]], mode: reflect, pads: [[0, 1]]}
    rank: 4
    input: [1, 2, 3]
    expect: [1, 2, 3, 2, 3]
sweeps:
  - name: windows
    for:
      mode: [reflect, symmetric, edge, wrap]
      neighbour: [conv, max_pool, avg_pool]
      rows: [[2, 2], [0, 2]]
      columns: [[2, 2], [3, 1]]
      layout:
        NCHW: {format: NCHW, shape: [2, 2, 4, 5], pads: [[0, 0], [0, 0], $rows, $columns]}
        NHWC: {format: NHWC, shape: [2, 4, 5, 2], pads: [[0, 0], $rows, $columns, [0, 0]]}
    pad_graph: {neighbour: $neighbour, mode: $mode, pads: $pads, kernel: [2, 2], channels: 2, data_format: $format}
    shape: $shape
    quick: 6
  - name: slices
    for:
      mode: [reflect, symmetric, edge, wrap]
      cut: [[1, 0], [2, 3], [4, 0], [0, 6]]
    pad_graph: {neighbour: slice, mode: $mode, pads: [..., [1, 2], [2, 3]], other_pads: [..., $cut]}
    shape: [2, 2, 3, 4]
  - name: reductions
    for:
      mode: [reflect, symmetric, edge, wrap]
      neighbour: [sum, max]
      axes: [[1], [3], [2, 3]]
    pad_graph: {neighbour: $neighbour, mode: $mode, pads: [..., [1, 2], [2, 0]], axes: $axes}
    shape: [2, 2, 3, 4]
  - name: two-pads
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
  - name: transposes
    for: {axes: [[0, 2, 3, 1], [0, 3, 1, 2], [0, 1, 3, 2], [1, 2, 3, 0]], shape: [[3, 4, 5, 6], [3, 3, 3, 3]]}
    pad_graph: {neighbour: transpose, axes: $axes, mode: reflect, pads: [..., [0, 1], [2, 1]]}
    shape: $shape

format: 1
id: graph/crop
says: A negative width still crops when another operator follows the pad.
examples:
  - name: crop-before-conv
    pad_graph: {neighbour: conv, pads: [..., [-1, 1]], kernel: [1, 2]}   # weights [[1, 2]]
    input: [[[[1, 2, 3, 4]]]]
    expect: [[[[8, 11, 4]]]]
sweeps:
  - name: windows
    for:
      neighbour: [conv, max_pool, avg_pool]
      rows: [[0, 0], [-1, -1], [1, -2]]
      columns: [[-1, 0], [-2, 1], [-1, -1]]
      layout:
        NCHW: {format: NCHW, shape: [2, 2, 5, 6], pads: [[0, 0], [0, 0], $rows, $columns]}
        NHWC: {format: NHWC, shape: [2, 5, 6, 2], pads: [[0, 0], $rows, $columns, [0, 0]]}
    pad_graph: {neighbour: $neighbour, pads: $pads, kernel: [2, 2], channels: 2, data_format: $format}
    shape: $shape
    quick: 3
  - name: own-padding
    says: Cropped cells do not come back when the neighbour pads by as much.
    for: {neighbour: [conv, max_pool], columns: [[-1, -1], [-1, 0], [1, -1]]}
    pad_graph: {neighbour: $neighbour, pads: [..., $columns], kernel: [3, 3], padding: [[1, 1], [1, 1]], channels: 2}
    shape: [2, 2, 4, 6]
  - name: two-pads
    says: Nor do they when a second pad extends the same side.
    for: {first: [[-1, 0], [-2, 1], [2, 2]], second: [[1, 0], [2, -1], [-1, -3]]}
    pad_graph: {neighbour: pad, other_pads: [..., $first], pads: [..., $second]}
    shape: [2, 2, 3, 5]
    quick: ["first=[-2,1];second=[2,-1]", "first=[2,2];second=[-1,-3]"]
  - name: slices
    for: {widths: [[-1, 2], [2, -1], [-1, -1]], cut: [[1, 0], [0, 2]]}
    pad_graph: {neighbour: slice, pads: [..., $widths], value: 7, other_pads: [..., $cut]}
    shape: [2, 2, 3, 5]
    quick: 1

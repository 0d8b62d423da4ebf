format: 1
id: graph/slice-or-reduce
says: A slice or a reduction sees the cells that a pad has added.
examples:
  - name: slice-keeps-some-fill
    pad_graph: {neighbour: slice, pads: [[2, 1]], value: 9, other_pads: [[1, 2]]}
    input: [1, 2, 3]
    expect: [9, 1, 2]
  - name: zero-is-the-maximum
    pad_graph: {neighbour: max, pads: [[0, 1], [1, 0]], axes: [1]}
    input: [[-1, -2], [-3, -4]]
    expect: [0, 0, 0]
sweeps:
  - name: slices
    says: The slice takes off less than the pad added, as much, or more.
    for: {widths: [[2, 1], [0, 2]], start: [0..3, 6], end: [0..2, 6], fill: [0, 7]}
    pad_graph:
      {neighbour: slice, pads: [..., [1, 0], $widths], value: $fill, other_pads: [..., [1, 0], [$start, $end]]}
    shape: [2, 2, 3, 4]
    quick:
      - widths=[2,1];start=2;end=1;fill=0
      - widths=[2,1];start=1;end=2;fill=7
      - widths=[0,2];start=2;end=0;fill=0
      - widths=[2,1];start=6;end=0;fill=7
  - name: reductions
    for:
      neighbour: [sum, max]
      axes: [[0], [1], [2], [3], [2, 3], [0, 1, 2, 3]]
      padded:
        last: {pads: [[0, 0], [0, 0], [0, 0], [1, 2]]}
        spatial: {pads: [[0, 0], [0, 0], [2, 0], [0, 1]]}
        leading: {pads: [[1, 0], [0, 2], [0, 0], [0, 0]]}
      fill: [0, 7]
    pad_graph: {neighbour: $neighbour, pads: $pads, value: $fill, axes: $axes}
    shape: [2, 2, 3, 4]
    data: negative
    quick:
      - neighbour=sum;axes=[3];padded=last;fill=7
      - neighbour=sum;axes=[3];padded=spatial;fill=0
      - neighbour=max;axes=[2,3];padded=spatial;fill=0
      - neighbour=max;axes=[1];padded=leading;fill=7

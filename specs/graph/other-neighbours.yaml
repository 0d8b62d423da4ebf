format: 1
id: graph/other-neighbours
says: A pad keeps its widths and its fill between transposes, before a slice or a reduction, and after another pad.
examples:
  - name: swapped-axes
    pad_graph: {neighbour: transpose, axes: [1, 0], pads: [[1, 0], [0, 0]]}
    input: [[1, 2, 3], [4, 5, 6]]
    expect: [[0, 1, 2, 3], [0, 4, 5, 6]]
  - name: slice-keeps-some-fill
    pad_graph: {neighbour: slice, pads: [[2, 1]], value: 9, other_pads: [[1, 2]]}
    input: [1, 2, 3]
    expect: [9, 1, 2]
  - name: zero-is-the-maximum
    pad_graph: {neighbour: max, pads: [[0, 1], [1, 0]], axes: [1]}
    input: [[-1, -2], [-3, -4]]
    expect: [0, 0, 0]
  - name: two-fills
    pad_graph: {neighbour: pad, other_pads: [[1, 0]], other_value: 8, pads: [[1, 2]], value: 9}
    input: [1, 2, 3]
    expect: [9, 8, 1, 2, 3, 9, 9]
sweeps:
  - name: transposes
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
    quick: 3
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
  - name: two-pads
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
    quick: 3

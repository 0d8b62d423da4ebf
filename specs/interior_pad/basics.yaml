format: 1
id: interior_pad/basics
says: Fill cells go between neighbours. The axis is then padded or cropped, so a crop may end between two cells.
examples:
  - name: one-between
    interior_pad: {pads: [[1, 2]], interior: [1], value: 9}
    rank: 4
    input: [1, 2, 3]
    expect: [9, 1, 9, 2, 9, 3, 9, 9]
  - name: two-axes
    interior_pad: {pads: [[0, 0], [0, 0]], interior: [1, 2]}
    rank: 4
    input: [[1, 2], [3, 4]]
    expect: [[1, 0, 0, 2], [0, 0, 0, 0], [3, 0, 0, 4]]
  - name: crop-into-a-gap
    interior_pad: {pads: [[-1, -2]], interior: [2], value: 9}
    rank: 4
    input: [1, 2, 3]
    expect: [9, 9, 2, 9]
sweeps:
  - name: last-axis
    for: {n: 1..4, gap: 0..3, before: 0..2, after: 0..2}
    interior_pad: {pads: [..., [$before, $after]], interior: [..., $gap], value: -7}
    shape: [1, 2, 2, $n]
    quick: [n=1;gap=2;before=1;after=0, n=3;gap=0;before=2;after=1]
  - name: both-axes
    for: {rows: 0..2, columns: 0..2, height: [[0, 0], [1, 2]], width: [[0, 1], [3, 0]]}
    interior_pad: {pads: [..., $height, $width], interior: [..., $rows, $columns], value: 0.5}
    shape: [2, 2, 3, 4]
    quick: ["rows=2;columns=1;height=[1,2];width=[3,0]"]
  - name: crop-before
    for: {gap: 0..3, before: -2gap-2..-1, after: -2gap-2-before..2}
    interior_pad: {pads: [..., [$before, $after]], interior: [..., $gap], value: -7}
    shape: [1, 2, 2, 3]
    quick: [gap=1;before=-3;after=2, gap=3;before=-1;after=-5]
  - name: crop-after
    for: {gap: 0..3, before: 0..2, after: -2gap-2..-1}
    interior_pad: {pads: [..., [$before, $after], [0, 1]], interior: [..., $gap, 1], value: -7}
    shape: [1, 2, 3, 2]
    quick: [gap=2;before=1;after=-4]

format: 1
id: pad2d/constant
says: A zero-padding layer takes one width for all sides, or left, right, top and bottom in that order.
examples:
  - name: four-different-sides
    pad2d: {padding: [1, 2, 3, 4]}
    rank: 4
    input: [[1, 2], [3, 4]]
    expect:
      - [0, 0, 0, 0, 0]
      - [0, 0, 0, 0, 0]
      - [0, 0, 0, 0, 0]
      - [0, 1, 2, 0, 0]
      - [0, 3, 4, 0, 0]
      - [0, 0, 0, 0, 0]
      - [0, 0, 0, 0, 0]
      - [0, 0, 0, 0, 0]
      - [0, 0, 0, 0, 0]
sweeps:
  - name: sides
    for: {left: [0, 1, 3], right: [0, 2, 4], top: 0..2, bottom: 0..2}
    pad2d: {padding: [$left, $right, $top, $bottom]}
    shape: [2, 3, 3, 5]
    quick: [left=3;right=0;top=0;bottom=2]
  - name: one-width
    for: {h: 1..4, w: [4, 6], padding: 0..h-1}
    pad2d: {padding: $padding}
    shape: [2, 3, $h, $w]
    quick: [h=3;w=6;padding=2]

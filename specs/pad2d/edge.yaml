format: 1
id: pad2d/edge
says: A replication layer repeats the border rows and columns.
examples:
  - name: left-and-bottom
    pad2d: {mode: edge, padding: [2, 0, 0, 1]}
    rank: 4
    input: [[1, 2, 3], [4, 5, 6]]
    expect: [[1, 1, 1, 2, 3], [4, 4, 4, 5, 6], [4, 4, 4, 5, 6]]
sweeps:
  - name: sides
    for: {left: [0, 1, 3], right: [0, 2, 4], top: 0..2, bottom: 0..2}
    pad2d: {mode: edge, padding: [$left, $right, $top, $bottom]}
    shape: [2, 3, 3, 5]
    quick: [left=3;right=4;top=2;bottom=1]

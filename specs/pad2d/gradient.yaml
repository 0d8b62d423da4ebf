format: 1
id: pad2d/gradient
says: A layer's gradient sums the upstream over the copies of each cell.
examples:
  - name: reflect-sums
    pad2d: {mode: reflect, padding: [2, 2, 1, 1]}
    rank: 4
    input: [[0, 1, 2], [3, 4, 5]]
    gradient: [[4, 6, 4], [4, 6, 4]]
    quick: false
sweeps:
  - name: sides
    for: {mode: [constant, reflect, edge], left: [0, 1, 3], right: [0, 4], top: 0..2, bottom: 0..1}
    check: gradient
    pad2d: {mode: $mode, padding: [$left, $right, $top, $bottom]}
    shape: [2, 2, 3, 5]
    quick: [left=3;right=4;top=2;bottom=1]

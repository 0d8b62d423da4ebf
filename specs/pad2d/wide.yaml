format: 1
id: pad2d/wide
says: A reflection layer keeps reflecting when a width reaches the length of its axis.
examples:
  - name: three-before-three-cells
    pad2d: {mode: reflect, padding: [3, 0, 0, 0]}
    rank: 4
    input: [[1, 2, 3]]
    expect: [[2, 3, 2, 1, 2, 3]]
    repeat: 3
sweeps:
  - name: first-wide
    says: Either side of the limit that most frameworks have.
    for: {n: 3..5, left: n-1..n+1}
    pad2d: {mode: reflect, padding: [$left, 0, 0, 0]}
    shape: [1, 3, 2, $n]
    quick: [n=4;left=3|5]
  - name: one-side
    says: Each case is run twice, since a kernel that reads past the axis can be right by luck.
    for:
      n: 1..3
      width: n..4n+1
      side:
        left: {padding: [width, 1, 0, 0], shape: [1, 2, 2, n]}
        right: {padding: [0, width, 1, 0], shape: [1, 2, 2, n]}
        top: {padding: [0, 1, width, 0], shape: [1, 2, n, 2]}
        bottom: {padding: [0, 0, 1, width], shape: [1, 2, n, 2]}
    pad2d: {mode: reflect, padding: $padding}
    shape: $shape
    repeat: 2
    quick: [n=3;width=13;side=bottom]

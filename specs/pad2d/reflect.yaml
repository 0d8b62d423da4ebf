format: 1
id: pad2d/reflect
says: A reflection layer mirrors the height and the width about their border cells.
examples:
  - name: one-width
    pad2d: {mode: reflect, padding: 1}
    rank: 4
    input: [[1, 2, 3], [4, 5, 6]]
    expect: [[5, 4, 5, 6, 5], [2, 1, 2, 3, 2], [5, 4, 5, 6, 5], [2, 1, 2, 3, 2]]
  - name: image-batch
    says: The answer has the shape (16, 3, 230, 230), and its cells are compared with the reference's.
    check: forward
    pad2d: {mode: reflect, padding: 3}
    shape: [16, 3, 224, 224]
    quick: false
sweeps:
  - name: sides
    for: {left: [0, 1, 3], right: [0, 2, 4], top: 0..2, bottom: 0..2}
    pad2d: {mode: reflect, padding: [$left, $right, $top, $bottom]}
    shape: [2, 3, 3, 5]
    quick: [left=3;right=4;top=2;bottom=1]
  - name: one-width-for-all
    for: {h: 1..4, w: [4, 6], padding: 0..h-1}
    pad2d: {mode: reflect, padding: $padding}
    shape: [2, 3, $h, $w]
    quick: 0

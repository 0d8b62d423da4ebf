format: 1
id: pad/reflect/basics
says: Reflect mirrors the axis about its border cell, which is not repeated.
examples:
  - name: right-by-two
    pad: {mode: reflect, pads: [[0, 2]]}
    rank: 4
    input: [1, 2, 3]
    expect: [1, 2, 3, 2, 1]
  - name: two-by-three
    pad: {mode: reflect, pads: [[1, 1], [2, 2]]}
    rank: 4
    input: [[0, 1, 2], [3, 4, 5]]
    expect: [[5, 4, 3, 4, 5, 4, 3], [2, 1, 0, 1, 2, 1, 0], [5, 4, 3, 4, 5, 4, 3], [2, 1, 0, 1, 2, 1, 0]]
sweeps:
  - name: last-axis
    for: {n: 1..6, before: 0..n-1, after: 0..n-1}
    pad: {mode: reflect, pads: [..., [$before, $after]]}
    shape: [2, 3, 2, $n]

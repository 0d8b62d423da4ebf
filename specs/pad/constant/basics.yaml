format: 1
id: pad/constant/basics
says: Constant surrounds the axis with the fill, which is zero unless one is given.
examples:
  - name: two-by-three
    pad: {pads: [[1, 1], [2, 2]]}
    rank: 4
    input: [[0, 1, 2], [3, 4, 5]]
    expect: [[0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 1, 2, 0, 0], [0, 0, 3, 4, 5, 0, 0], [0, 0, 0, 0, 0, 0, 0]]
sweeps:
  - name: last-axis
    for: {n: 1..6, before: 0..n-1, after: 0..n-1}
    pad: {mode: constant, pads: [..., [$before, $after]]}
    shape: [2, 3, 2, $n]

format: 1
id: pad/reflect/gradient
says: Each output cell's upstream value goes back to the cell that it copies, and these are summed.
examples:
  - name: sums
    pad: {mode: reflect, pads: [[1, 1], [2, 2]]}
    rank: 4
    input: [[0, 1, 2], [3, 4, 5]]
    gradient: [[4, 6, 4], [4, 6, 4]]
    quick: false
  - name: weighted
    pad: {mode: reflect, pads: [[2, 1]]}
    rank: 4
    input: [1, 2, 3]
    upstream: [1, -2, 4099, 8, -16, 32]
    gradient: [4099, 38, -15]
sweeps:
  - name: last-axis
    for: {n: 1..5, before: 0..n-1, after: 0..n-1}
    check: gradient
    pad: {mode: reflect, pads: [..., [$before, $after]]}
    shape: [2, 2, 2, $n]
    quick: [n=4;before=0;after=3]
  - name: corners
    for: {top: 0..2, bottom: 0..2, left: [0, 1, 3], right: [0, 4]}
    check: gradient
    pad: {mode: reflect, pads: [..., [$top, $bottom], [$left, $right]]}
    shape: [2, 3, 3, 5]
    quick: [top=2;bottom=1;left=3;right=4]

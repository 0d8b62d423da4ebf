format: 1
id: pad/constant/gradient
says: The gradient is the part of the upstream that lies over the input.
examples:
  - name: sums
    pad: {mode: constant, pads: [[1, 1], [2, 2]]}
    rank: 4
    input: [[0, 1, 2], [3, 4, 5]]
    gradient: [[1, 1, 1], [1, 1, 1]]
    quick: false
  - name: weighted
    pad: {mode: constant, pads: [[2, 1]]}
    rank: 4
    input: [1, 2, 3]
    upstream: [1, -2, 4099, 8, -16, 32]
    gradient: [4099, 8, -16]
sweeps:
  - name: last-axis
    for: {n: 1..5, before: 0..n-1, after: 0..n-1}
    check: gradient
    pad: {mode: constant, pads: [..., [$before, $after]]}
    shape: [2, 2, 2, $n]
    quick: [n=4;before=0;after=3]
  - name: corners
    for: {top: 0..2, bottom: 0..2, left: [0, 1, 3], right: [0, 4]}
    check: gradient
    pad: {mode: constant, pads: [..., [$top, $bottom], [$left, $right]]}
    shape: [2, 3, 3, 5]
    quick: [top=2;bottom=1;left=3;right=4]

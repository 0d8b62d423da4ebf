format: 1
id: pad/edge/basics
says: Edge repeats the border cell.
examples:
  - name: right-by-two
    pad: {mode: edge, pads: [[0, 2]]}
    rank: 4
    input: [1, 2, 3]
    expect: [1, 2, 3, 3, 3]
  - name: two-by-three
    pad: {mode: edge, pads: [[1, 1], [2, 2]]}
    rank: 4
    input: [[0, 1, 2], [3, 4, 5]]
    expect:
      - [0, 0, 0, 1, 2, 2, 2]
      - [0, 0, 0, 1, 2, 2, 2]
      - [3, 3, 3, 4, 5, 5, 5]
      - [3, 3, 3, 4, 5, 5, 5]
    quick: false
sweeps:
  - name: last-axis
    for: {n: 1..6, before: 0..n-1, after: 0..n-1}
    pad: {mode: edge, pads: [..., [$before, $after]]}
    shape: [2, 3, 2, $n]
    quick: [n=3;before=0;after=0]
  - name: height
    for: {n: 2..5, before: 0..n-1, after: 0..n-1}
    pad: {mode: edge, pads: [..., [$before, $after], [0, 0]]}
    shape: [1, 2, $n, 3]
    quick: [n=4;before=3;after=0]
  - name: corners
    for: {top: 0..2, bottom: 0..2, left: [0, 1, 3], right: [0, 4]}
    pad: {mode: edge, pads: [..., [$top, $bottom], [$left, $right]]}
    shape: [2, 2, 3, 5]
    quick: [top=2;bottom=1;left=3;right=4]
  - name: all-round
    for: {n: [4, 7], width: 1..3}
    pad: {mode: edge, pads: [..., [$width, $width], [$width, $width]]}
    shape: [2, 3, 4, $n]
    quick: [n=4;width=2]
  - name: blocks
    says: Lengths either side of the blocks in which vector kernels work.
    for:
      n: [8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 100, 128, 129]
      widths: {long-before: {pair: [n-1, 2]}, long-after: {pair: [1, n-1]}, short: {pair: [3, 5]}}
    pad: {mode: edge, pads: [..., [1, 0], $pair]}
    shape: [1, 2, 2, $n]
    quick: [n=33;widths=long-before]

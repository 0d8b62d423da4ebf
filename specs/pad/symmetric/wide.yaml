format: 1
id: pad/symmetric/wide
says: A width of n or more keeps mirroring, with a period of 2n.
examples:
  - name: one-and-eight
    pad: {mode: symmetric, pads: [[1, 8]]}
    rank: 4
    input: [1, 2, 3]
    expect: [1, 1, 2, 3, 3, 2, 1, 1, 2, 3, 3, 2]
  - name: three-before-two-cells
    pad: {mode: symmetric, pads: [[3, 0]]}
    rank: 4
    input: [1, 2]
    expect: [2, 2, 1, 1, 2]
    repeat: 2
sweeps:
  - name: first-wide
    says: Either side of the limit that most frameworks have.
    for: {n: 3..5, before: n-1..n+1}
    pad: {mode: symmetric, pads: [..., [$before, 0]]}
    shape: [1, 3, 2, $n]
    quick: [n=4]
  - name: wide-before
    for: {n: 1..3, before: n..4n+1, after: 0..4n+1}
    pad: {mode: symmetric, pads: [..., [$before, $after]]}
    shape: [1, 2, 2, $n]
    quick: [n=1;before=2;after=3, n=3;before=13;after=3]
  - name: wide-after
    for: {n: 1..3, before: 0..n-1, after: n..4n+1}
    pad: {mode: symmetric, pads: [..., [$before, $after]]}
    shape: [1, 2, 2, $n]
    quick: [n=2;before=1;after=9]
  - name: both-axes
    says: Each case is run twice, since a kernel that reads past the axis can be right by luck.
    for: {h: 1..5, w: [2, 4, 5, 7], top: h..5h, bottom: 0..5h, left: 0..5w, right: w..5w}
    sample: 50
    pad: {mode: symmetric, pads: [..., [$top, $bottom], [$left, $right]]}
    shape: [1, 2, $h, $w]
    repeat: 2
    quick: 1
  - name: many-periods
    for: {n: [2, 3, 5], widths: [[40, 1], [2, 41], [257, 130]]}
    pad: {mode: symmetric, pads: [..., $widths]}
    shape: [1, 1, 2, $n]
    quick: 0

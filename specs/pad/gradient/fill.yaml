format: 1
id: pad/gradient/fill
says: The fill's gradient is the sum of the upstream over the cells that hold it, each corner counted once.
examples:
  - name: both-sides
    pad: {pads: [[1, 2]], value: 9}
    rank: 4
    input: [1, 9, 3]
    upstream: [1, 2, 4, 8, 16, 32]
    fill_gradient: 49
sweeps:
  - name: widths
    for: {top: 0..1, bottom: [0, 2], left: [0, 1, 3], right: [0, 2], fill: [0, -7]}
    check: fill-gradient
    pad: {pads: [..., [$top, $bottom], [$left, $right]], value: $fill}
    shape: [2, 2, 3, 4]
    quick: [top=1;bottom=2;left=3;right=2;fill=0]

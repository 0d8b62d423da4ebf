format: 1
id: pad/gradient/second-order
says: The gradient is linear in the upstream, and its own gradient is the same pad with a fill of zero.
examples:
  - name: fill-drops-out
    pad: {pads: [[1, 2]], value: 9}
    rank: 4
    input: [1, 2, 3]
    direction: [4, 5, 6]
    second_gradient: [0, 4, 5, 6, 0, 0]
sweeps:
  - name: widths
    for: {top: 0..1, bottom: [0, 2], left: [0, 1, 3], right: [0, 2], fill: [0, -7]}
    check: second-gradient
    pad: {pads: [..., [$top, $bottom], [$left, $right]], value: $fill}
    shape: [2, 2, 3, 4]
    quick: [top=1;bottom=2;left=3;right=0;fill=0]

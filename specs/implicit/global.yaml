format: 1
id: implicit/global
says: A window as large as its input has one output cell, or a few where it is padded.
values:
  planes:
    1x1: {h: 1, w: 1}
    4x4: {h: 4, w: 4}
    7x7: {h: 7, w: 7}
    8x8: {h: 8, w: 8}
    5x13: {h: 5, w: 13}
    14x14: {h: 14, w: 14}
    2x129: {h: 2, w: 129}
    17x33: {h: 17, w: 33}
  edges: {none: {padding: valid}, padded: {padding: [[1, 1], [1, 1]]}}
  kinds: {dense: {c: 2, g: 1, f: 3}, depthwise: {c: 3, g: 3, f: 0}}
examples:
  - name: six-cells
    avg_pool: {kernel: [2, 3]}
    input: [[[[1, 2, 3], [4, 5, 9]]]]
    expect: [[[[4]]]]
    tolerance: 1.0e-5
    quick: false
sweeps:
  - name: max
    for: {plane: $planes, c: [1, 9], edge: $edges}
    max_pool: {kernel: [$h, $w], padding: $padding}
    shape: [2, $c, $h, $w]
    data: negative
    quick:
      - c=9;edge=none;plane=7x7
      - c=1;edge=padded;plane=5x13
  - name: average
    for: {plane: $planes, c: [1, 9], edge: $edges}
    avg_pool: {kernel: [$h, $w], padding: $padding}
    shape: [2, $c, $h, $w]
    tolerance: 1.0e-5
    quick:
      - c=9;edge=none;plane=7x7|17x33
      - c=1;edge=padded;plane=5x13
  - name: channels
    for: {c: [16, 17, 33, 64, 129]}
    avg_pool: {kernel: [7, 7], stride: [7, 7]}
    shape: [1, $c, 7, 7]
    tolerance: 1.0e-5
    quick: 0
  - name: conv
    for: {plane: $planes, kind: $kinds, edge: $edges}
    conv: {kernel: [$h, $w], padding: $padding, channels: $c, groups: $g, filters: $f, weight_period: 23}
    shape: [2, $c, $h, $w]
    tolerance: 1.0e-4
    quick: [kind=dense;edge=padded;plane=4x4]

format: 1
id: implicit/channels
says: >-
  A window is right in every channel, where the input or the output has just under, just or just over a vector or a tile
  of them.
include: ../tiles.inc
examples:
  - name: fewer-outputs
    conv: {kernel: [1, 1], channels: 5, filters: 1}   # weights [1, 2, 3, 4, 5]
    input: [[[[1]], [[1]], [[1]], [[1]], [[2]]]]
    expect: [[[[20]]]]
    quick: false
sweeps:
  - name: conv
    for: {rows: [3], cols: [5], n: $lengths, window: $usual_convs, kind: $channel_kinds}
    conv:
      {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, channels: $c, groups: $g,
       filters: $f, weight_period: 23}
    shape: [1, $c, $h, $w]
    tolerance: 1.0e-4
    quick:
      - n=129;window=1x1|3x3
      - n=63;window=3x3-s2;kind=inputs|depthwise
      - n=32;window=3x3;kind=inputs|outputs|depthwise
      - n=17;window=5x5;kind=depthwise
  - name: both-sides
    says: As many outputs as inputs.
    for: {rows: [3], cols: [4], c: [4, 7, 8, 16, 17, 32, 33, 64, 65], g: [1], f: [0], window: $usual_convs}
    conv:
      {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, channels: $c, groups: $g,
       filters: $f, weight_period: 23}
    shape: [1, $c, $h, $w]
    tolerance: 1.0e-4
    quick:
      - c=65;window=1x1
      - c=17|32;window=3x3
      - c=16;window=1x1
  - name: groups
    for:
      rows: [3]
      cols: [4]
      n: [3, 4, 5, 8, 9, 16, 17, 33]
      window: $usual_convs
      kind: {two: {c: 2n, g: 2, f: 2n+2}, many: {c: 2n, g: n, f: 3n}, multiplied: {c: n, g: n, f: 2n}}
    sample: 70
    conv:
      {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, channels: $c, groups: $g,
       filters: $f, weight_period: 23}
    shape: [1, $c, $h, $w]
    tolerance: 1.0e-4
    quick: 2
  - name: transposed
    for: {rows: [2], cols: [3], n: $lengths, window: $transposes, kind: $channel_kinds}
    sample: 110
    conv_transpose:
      {kernel: $kernel, stride: $stride, padding: $padding, output_padding: $extra, channels: $c, groups: $g,
       filters: $f, weight_period: 23}
    shape: [1, $c, $rows, $cols]
    tolerance: 1.0e-4
    quick: 3
  - name: max
    for: {rows: [2], cols: [3], c: $lengths, window: $usual_pools}
    max_pool: {kernel: $kernel, stride: $stride, padding: $padding, ceil_mode: $ceil}
    shape: [1, $c, $h, $w]
    data: negative
    quick:
      - c=129;window=2x2-s2
      - c=63;window=3x3-s2
  - name: average
    for: {rows: [2], cols: [3], c: $lengths, window: $usual_pools, counted: [false]}
    avg_pool: {kernel: $kernel, stride: $stride, padding: $padding, ceil_mode: $ceil, count_padding: $counted}
    shape: [1, $c, $h, $w]
    tolerance: 1.0e-5
    quick:
      - c=129;window=3x3-s2
      - c=63;window=2x2-s2

format: 1
id: implicit/heights
says: A window is right in every row of an output whose height is just under, at or just over a tile's.
include: ../tiles.inc
examples:
  - name: five-rows
    max_pool: {kernel: [2, 1], padding: [[1, 1], [0, 0]]}
    input: [[[[-4], [-2], [-3], [-1]]]]
    expect: [[[[-4], [-2], [-2], [-1], [-1]]]]
    quick: false
sweeps:
  - name: usual-conv
    for: {rows: $lengths, cols: [5], window: $usual_convs, kind: $kinds}
    conv:
      {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, channels: $c, groups: $g,
       filters: $f, weight_period: 23}
    shape: [1, $c, $h, $w]
    tolerance: 1.0e-4
    quick:
      - kind=dense;rows=129;window=1x1|3x3|3x3-s2|5x5
      - kind=dense;rows=63|64;window=3x3
      - kind=depthwise;rows=127;window=3x3|3x3-s2
  - name: conv
    for: {rows: $lengths, cols: [4], window: $convs, kind: $kinds}
    sample: 70
    conv:
      {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, channels: $c, groups: $g,
       filters: $f, weight_period: 23}
    shape: [1, $c, $h, $w]
    tolerance: 1.0e-4
    quick: 0
  - name: transposed
    for: {rows: $lengths, cols: [3], window: $transposes, kind: $kinds}
    sample: 70
    conv_transpose:
      {kernel: $kernel, stride: $stride, padding: $padding, output_padding: $extra, channels: $c, groups: $g,
       filters: $f, weight_period: 23}
    shape: [1, $c, $rows, $cols]
    tolerance: 1.0e-4
    quick: 2
  - name: max
    for: {rows: $lengths, cols: [3], window: $usual_pools}
    max_pool: {kernel: $kernel, stride: $stride, padding: $padding, ceil_mode: $ceil}
    shape: [1, 2, $h, $w]
    data: negative
    quick: [rows=129;window=2x2-s2|3x3-s2]
  - name: average
    for: {rows: $lengths, cols: [3], window: $usual_pools, counted: [false]}
    avg_pool: {kernel: $kernel, stride: $stride, padding: $padding, ceil_mode: $ceil, count_padding: $counted}
    shape: [1, 2, $h, $w]
    tolerance: 1.0e-5
    quick: [rows=129;window=2x2-s2|3x3]

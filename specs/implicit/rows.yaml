format: 1
id: implicit/rows
says: A window is right in every cell of an output row that ends just before, at or just after a vector or a tile.
include: ../tiles.inc
examples:
  - name: nine-cells
    conv: {kernel: [1, 3], padding: [[0, 0], [1, 1]]}   # weights [1, 2, 3]
    input: [[[[1, 1, 1, 1, 1, 1, 1, 1, 2]]]]
    expect: [[[[5, 6, 6, 6, 6, 6, 6, 9, 5]]]]
    tolerance: 1.0e-4
    quick: false
sweeps:
  - name: conv
    for: {rows: [3], cols: $lengths, window: $convs, kind: $kinds}
    conv:
      {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, channels: $c, groups: $g,
       filters: $f, weight_period: 23}
    shape: [1, $c, $h, $w]
    tolerance: 1.0e-4
    quick:
      - kind=dense;cols=129;window=1x1|1x1-s2|1x1-padded|2x2-s2|3x3|3x3-s2|3x3-valid|3x3-d2|5x5|5x5-s2|7x7|7x7-s2|1x7
      - kind=dense;cols=63|128;window=3x3
      - kind=dense;cols=127;window=1x1|3x3-s2-odd|3x3-s2-same
      - kind=depthwise;cols=129;window=3x3|3x3-s2|3x3-d2|5x5|7x7
      - kind=depthwise;cols=63;window=3x3-s2-odd|3x3-valid
      - kind=depthwise;cols=32;window=3x3
  - name: transposed
    for: {rows: [2], cols: $lengths, window: $transposes, kind: $kinds}
    sample: 170
    conv_transpose:
      {kernel: $kernel, stride: $stride, padding: $padding, output_padding: $extra, channels: $c, groups: $g,
       filters: $f, weight_period: 23}
    shape: [1, $c, $rows, $cols]
    tolerance: 1.0e-4
    quick: 3
  - name: max
    for: {rows: [2], cols: $lengths, window: $pools}
    max_pool: {kernel: $kernel, stride: $stride, padding: $padding, ceil_mode: $ceil}
    shape: [1, 2, $h, $w]
    data: negative
    quick:
      - cols=129;window=2x2-s2|2x2-s2-odd|3x3|3x3-s2
      - cols=63;window=2x2-s2-ceil|2x2-s2-padded
      - cols=64;window=2x2-s2|3x3-s2
  - name: average
    for: {rows: [2], cols: $lengths, window: $pools, counted: [false]}
    avg_pool: {kernel: $kernel, stride: $stride, padding: $padding, ceil_mode: $ceil, count_padding: $counted}
    shape: [1, 2, $h, $w]
    tolerance: 1.0e-5
    quick:
      - cols=129;window=2x2-s2|3x3|3x3-s2
      - cols=63;window=2x2-s2-odd|2x2-s2-ceil
      - cols=64;window=3x3
  - name: counted-average
    for: {rows: [2], cols: $lengths, window: $usual_pools, counted: [true]}
    avg_pool: {kernel: $kernel, stride: $stride, padding: $padding, ceil_mode: $ceil, count_padding: $counted}
    shape: [1, 2, $h, $w]
    tolerance: 1.0e-5
    quick: [cols=127;window=3x3|3x3-s2]

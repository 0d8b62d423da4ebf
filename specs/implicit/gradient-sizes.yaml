format: 1
id: implicit/gradient-sizes
says: The input's gradient is right where a row, a height, the channels or the batch end near a vector or a tile.
include: ../tiles.inc
examples:
  - name: overlapping-maxima
    max_pool: {kernel: [1, 3], padding: [[0, 0], [1, 1]]}
    input: [[[[1, 9, 2, 3, 4, 5, 6, 8, 7]]]]
    gradient: [[[[0, 3, 0, 0, 1, 1, 1, 3, 0]]]]
    quick: false
sweeps:
  - name: conv
    for: {n: $lengths, axis: $long_axes, window: $convs, kind: {dense: {g: 1, f: 3}, depthwise: {g: c, f: 0}}}
    sample: 150
    conv:
      {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, channels: $c, groups: $g,
       filters: $f, weight_period: 23}
    shape: [$b, $c, $h, $w]
    check: gradient
    tolerance: 1.0e-4
    quick: 0
  - name: usual-conv
    for: {n: [67], axis: $long_axes, window: $usual_convs, kind: {dense: {g: 1, f: 3}, depthwise: {g: c, f: 0}}}
    conv:
      {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, channels: $c, groups: $g,
       filters: $f, weight_period: 23}
    shape: [$b, $c, $h, $w]
    check: gradient
    tolerance: 1.0e-4
    quick:
      - kind=dense;axis=row;window=1x1|3x3|3x3-s2
      - kind=dense;axis=height|channels|batch;window=3x3
      - kind=depthwise;axis=row|channels;window=3x3-s2
  - name: transposed
    for: {n: $lengths, axis: $long_axes, window: $transposes, kind: {dense: {g: 1, f: 3}, depthwise: {g: c, f: 0}}}
    sample: 70
    conv_transpose:
      {kernel: $kernel, stride: $stride, padding: $padding, output_padding: $extra, channels: $c, groups: $g,
       filters: $f, weight_period: 23}
    shape: [$b, $c, $rows, $cols]
    check: gradient
    tolerance: 1.0e-4
    quick: 2
  - name: max
    for: {n: $lengths, axis: $long_axes, window: $pools}
    sample: 90
    max_pool: {kernel: $kernel, stride: $stride, padding: $padding, ceil_mode: $ceil}
    shape: [$b, $c, $h, $w]
    check: gradient
    data: negative
    quick: 4
  - name: average
    for: {n: $lengths, axis: $long_axes, window: $pools, counted: [false, true]}
    sample: 90
    avg_pool: {kernel: $kernel, stride: $stride, padding: $padding, ceil_mode: $ceil, count_padding: $counted}
    shape: [$b, $c, $h, $w]
    check: gradient
    tolerance: 1.0e-5
    quick: 3

format: 1
id: implicit/batch
says: A window is right in every sample of a batch of more than two.
include: ../tiles.inc
examples:
  - name: three-samples
    avg_pool: {kernel: [1, 2], padding: [[0, 0], [1, 1]]}
    input: [[[[1, 3]]], [[[5, 7]]], [[[9, 11]]]]
    expect: [[[[1, 2, 3]]], [[[5, 6, 7]]], [[[9, 10, 11]]]]
    tolerance: 1.0e-5
    quick: false
sweeps:
  - name: conv
    for: {rows: [3], cols: [4], b: $batches, window: $usual_convs, kind: $kinds}
    conv:
      {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, channels: $c, groups: $g,
       filters: $f, weight_period: 23}
    shape: [$b, $c, $h, $w]
    tolerance: 1.0e-4
    quick:
      - b=33;window=3x3;kind=dense
      - b=5;window=1x1|3x3-s2;kind=dense
      - b=9;window=3x3;kind=depthwise
  - name: transposed
    for: {rows: [2], cols: [3], b: $batches, window: $transposes, kind: $kinds}
    sample: 30
    conv_transpose:
      {kernel: $kernel, stride: $stride, padding: $padding, output_padding: $extra, channels: $c, groups: $g,
       filters: $f, weight_period: 23}
    shape: [$b, $c, $rows, $cols]
    tolerance: 1.0e-4
    quick: 1
  - name: max
    for: {rows: [2], cols: [3], c: [3], b: $batches, window: $usual_pools}
    max_pool: {kernel: $kernel, stride: $stride, padding: $padding, ceil_mode: $ceil}
    shape: [$b, $c, $h, $w]
    data: negative
    quick: [b=33;window=3x3-s2]
  - name: average
    for: {rows: [2], cols: [3], c: [3], b: $batches, window: $usual_pools, counted: [true]}
    avg_pool: {kernel: $kernel, stride: $stride, padding: $padding, ceil_mode: $ceil, count_padding: $counted}
    shape: [$b, $c, $h, $w]
    tolerance: 1.0e-5
    quick: [b=33;window=2x2-s2]

format: 1
id: implicit/weight-gradient
says: The gradient of a convolution's weights sums over the batch and over every window, those at the border too.
include: ../tiles.inc
examples:
  - name: padded
    conv: {kernel: [1, 2], padding: [[0, 0], [1, 1]]}
    input: [[[[1, 2, 3]]]]
    upstream: [[[[1, 10, 100, 1000]]]]
    weight_gradient: [[[[3210, 321]]]]
sweeps:
  - name: conv
    for:
      n: [4, 7]
      k: 2..3
      s: 1..2
      d: 1..2
      p: [1]
      o: [0]
      grouping: $groupings
      side: $sides
      form: $every_form
      rule: $rules
    sample: 110
    conv:
      {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, data_format: $format, channels: $c,
       groups: $g, multiplier: $m, weight_period: 11}
    shape: $shape
    check: weight-gradient
    tolerance: 1.0e-4
    quick: 1
  - name: transposed
    for:
      n: [4, 7]
      k: 2..3
      s: 1..2
      d: 1..2
      p: [1]
      o: [0]
      grouping: $groupings
      side: $sides
      form: $every_form
      rule: $rules
    sample: 60
    conv_transpose:
      {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, data_format: $format, channels: $c,
       groups: $g, multiplier: $m, weight_period: 11}
    shape: $shape
    check: weight-gradient
    tolerance: 1.0e-4
    quick: 0
  - name: padding-modes
    for: {mode: [reflect, edge, wrap], s: 1..2}
    conv: {kernel: [3, 3], stride: [$s, $s], padding: [[1, 1], [2, 2]], padding_mode: $mode, channels: 2}
    shape: [2, 2, 4, 5]
    check: weight-gradient
    tolerance: 1.0e-4
    quick: 0
  - name: sizes
    for: {n: $lengths, axis: $long_axes, window: $convs, kind: {dense: {g: 1, f: 3}, depthwise: {g: c, f: 0}}}
    sample: 120
    conv:
      {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, channels: $c, groups: $g,
       filters: $f, weight_period: 23}
    shape: [$b, $c, $h, $w]
    check: weight-gradient
    tolerance: 1.0e-4
    quick: 0
  - name: usual-sizes
    for: {n: [67], axis: $long_axes, window: $usual_convs, kind: {dense: {g: 1, f: 3}, depthwise: {g: c, f: 0}}}
    conv:
      {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, channels: $c, groups: $g,
       filters: $f, weight_period: 23}
    shape: [$b, $c, $h, $w]
    check: weight-gradient
    tolerance: 1.0e-4
    quick:
      - kind=dense;axis=row;window=1x1|3x3|3x3-s2
      - kind=dense;axis=height|channels|batch;window=3x3
      - kind=depthwise;axis=batch;window=3x3-s2
  - name: usual-kinds
    for: {rows: [3], cols: [5], window: $convs, kind: $mixed_kinds}
    sample: 40
    conv:
      {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, channels: $c, groups: $g,
       filters: $f, weight_period: 23}
    shape: [2, $c, $h, $w]
    check: weight-gradient
    tolerance: 1.0e-4
    quick: 2
  - name: transposed-sizes
    for: {n: $lengths, axis: $long_axes, window: $transposes, kind: {dense: {g: 1, f: 3}, depthwise: {g: c, f: 0}}}
    sample: 50
    conv_transpose:
      {kernel: $kernel, stride: $stride, padding: $padding, output_padding: $extra, channels: $c, groups: $g,
       filters: $f, weight_period: 23}
    shape: [$b, $c, $rows, $cols]
    check: weight-gradient
    tolerance: 1.0e-4
    quick: 2

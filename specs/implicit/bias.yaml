format: 1
id: implicit/bias
says: A bias is added once to every cell of its channel, also where a window covers only padding.
include: ../tiles.inc
examples:
  - name: over-padding-alone
    conv_bias: {kernel: [1, 1], padding: [[0, 0], [1, 1]], multiplier: 2}   # weights [1, 2], bias [3, -6]
    input: [[[[10, 20]]]]
    expect: [[[[3, 13, 23, 3]], [[-6, 14, 34, -6]]]]
  - name: between-the-strides
    conv_transpose_bias: {kernel: [1, 1], stride: [1, 2], padding: [[0, 0], [0, 0]]}   # weight 1, bias 3
    input: [[[[10, 20]]]]
    expect: [[[[13, 3, 23]]]]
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
    sample: 70
    conv_bias:
      {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, data_format: $format, channels: $c,
       groups: $g, multiplier: $m, weight_period: 11}
    shape: $shape
    tolerance: 1.0e-4
    quick: 0
  - name: wide-padding
    for: {k: 1..3, s: 1..2, kind: $kinds}
    conv_bias:
      {kernel: [$k, $k], stride: [$s, $s], padding: [[$k, $k], [$k+1, $k+1]], channels: $c, groups: $g, filters: $f,
       weight_period: 5}
    shape: [2, $c, 3, 4]
    tolerance: 1.0e-4
    quick: [k=3;s=1;kind=depthwise]
  - name: kinds
    for: {rows: [3], cols: [19], window: $convs, kind: $mixed_kinds}
    conv_bias:
      {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, channels: $c, groups: $g,
       filters: $f, weight_period: 5}
    shape: [2, $c, $h, $w]
    tolerance: 1.0e-4
    quick:
      - window=3x3;kind=grouped|depthwise
      - window=1x1;kind=dense|grouped
      - window=3x3-s2;kind=narrowing
  - name: channels
    for: {rows: [2], cols: [3], n: [7, 8, 17, 32, 33, 65, 129], window: $usual_convs, kind: $channel_kinds}
    conv_bias:
      {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, channels: $c, groups: $g,
       filters: $f, weight_period: 2}
    shape: [1, $c, $h, $w]
    tolerance: 1.0e-4
    quick:
      - n=129;window=1x1;kind=inputs|outputs
      - n=33;window=3x3;kind=outputs
  - name: sizes
    for: {n: $lengths, axis: $long_axes, window: $usual_convs, kind: {dense: {g: 1, f: 3}, depthwise: {g: c, f: 0}}}
    sample: 50
    conv_bias:
      {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, channels: $c, groups: $g,
       filters: $f, weight_period: 2}
    shape: [$b, $c, $h, $w]
    tolerance: 1.0e-4
    quick: 2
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
    sample: 40
    conv_transpose_bias:
      {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, data_format: $format, channels: $c,
       groups: $g, multiplier: $m, weight_period: 11}
    shape: $shape
    tolerance: 1.0e-4
    quick: 0
  - name: transposed-kinds
    for: {rows: [3], cols: [19], window: $transposes, kind: $mixed_kinds}
    conv_transpose_bias:
      {kernel: $kernel, stride: $stride, padding: $padding, output_padding: $extra, channels: $c, groups: $g,
       filters: $f, weight_period: 5}
    shape: [2, $c, $rows, $cols]
    tolerance: 1.0e-4
    quick: [window=3x3-s2;kind=grouped]

format: 1
id: quantised/conv-integer
says: >-
  A convolution of bytes pads with the input's zero point, and subtracts the weights' own, which may be one for each
  channel.
include: types.inc
examples:
  - name: both-zero-points
    conv_integer:   # stored weights [129, 130], which stand for [1, 2]
      {kernel: [2], padding: [[1, 1]], zero_point: 7, weight_dtype: uint8, weight_zero_points: [128]}
    dtype: uint8
    input: [[[8, 17]]]
    expect: [[[2, 21, 10]]]
sweeps:
  - name: windows
    for:
      type: $types
      weights: $weight_types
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
    sample: 80
    conv_integer:
      {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, data_format: $format, channels: $c,
       groups: $g, multiplier: $m, weight_period: 11, zero_point: $z, weight_dtype: $stored, weight_zero_points: [$y]}
    shape: $shape
    dtype: $dtype
    quick: 1
  - name: per-channel
    for: {type: $types, weights: $weight_types, rows: [3], cols: [5], window: $usual_convs, kind: $four_outputs}
    sample: 40
    conv_integer:
      {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, channels: $c, groups: $g, filters: 4,
       weight_period: 11, zero_point: $z, weight_dtype: $stored, weight_zero_points: [$y, $y+2, $y-3, $y+1]}
    shape: [2, $c, $h, $w]
    dtype: $dtype
    quick: 1
  - name: sizes
    for:
      type: $types
      weights: $weight_types
      n: $lengths
      axis: $long_axes
      window: $convs
      kind: {dense: {g: 1, f: 3}, depthwise: {g: c, f: 0}}
    sample: 70
    conv_integer:
      {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, channels: $c, groups: $g,
       filters: $f, weight_period: 23, zero_point: $z, weight_dtype: $stored, weight_zero_points: [$y]}
    shape: [$b, $c, $h, $w]
    dtype: $dtype
    quick: 0

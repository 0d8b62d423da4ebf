format: 1
id: quantised/qlinear-conv
says: >-
  A quantised convolution has a scale and a zero point for its input, its weights and its output, and may have a bias.
include: types.inc
examples:
  - name: rescaled
    qlinear_conv:   # weights [1, 2], bias 4
      {kernel: [2], padding: [[1, 1]], zero_point: 7, weight_scales: [0.5], output_zero_point: 100, biased: true}
    dtype: uint8
    input: [[[9, 17]]]
    expect: [[[104, 113, 107]]]
sweeps:
  - name: windows
    for:
      type: $types
      weights: $weight_types
      biased: [false, true]
      n: [4, 7]
      k: 2..3
      s: 1..2
      d: 1..2
      p: [1]
      o: [0]
      grouping: $groupings
      side: $sides
      form: $usual_forms
      rule: $rules
    sample: 70
    qlinear_conv:
      {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, data_format: $format, channels: $c,
       groups: $g, multiplier: $m, weight_period: 2, zero_point: $z, weight_dtype: $stored, scale: 0.5,
       output_scale: 0.25, output_zero_point: $z+3, biased: $biased, weight_zero_points: [$y], weight_scales: [0.25]}
    shape: $shape
    dtype: $dtype
    quick: 1
  - name: per-channel
    for:
      type: $types
      weights: $weight_types
      biased: [false, true]
      rows: [3]
      cols: [5]
      window: $usual_convs
      kind: $four_outputs
      points: {one: {ys: [y]}, each: {ys: [y, y+2, y-3, y+1]}}
    sample: 50
    qlinear_conv:
      {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, channels: $c, groups: $g, filters: 4,
       weight_period: 2, zero_point: $z, weight_dtype: $stored, scale: 0.5, output_scale: 0.25,
       output_zero_point: $z+3, biased: $biased, weight_zero_points: $ys, weight_scales: [0.25, 0.5, 0.5, 0.25]}
    shape: [2, $c, $h, $w]
    dtype: $dtype
    quick: 1
  - name: sizes
    for:
      type: $types
      weights: $weight_types
      biased: [false, true]
      n: $lengths
      axis: $long_axes
      window: $usual_convs
      kind: {depthwise: {g: c, f: 0}}
    sample: 50
    qlinear_conv:
      {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, channels: $c, groups: $g,
       filters: $f, weight_period: 2, zero_point: $z, weight_dtype: $stored, scale: 0.5, output_scale: 0.25,
       output_zero_point: $z+3, biased: $biased, weight_zero_points: [$y], weight_scales: [0.25]}
    shape: [$b, $c, $h, $w]
    dtype: $dtype
    quick: 0
  - name: channels
    for: {type: $types, weights: $weight_types, biased: [false, true], c: [7, 16, 17, 33], g: [1], f: [3, 8, 17, 65]}
    sample: 20
    qlinear_conv:
      {kernel: [1, 1], padding: [[1, 1], [1, 1]], channels: $c, groups: $g, filters: $f, weight_period: 2,
       zero_point: $z, weight_dtype: $stored, scale: 0.5, output_scale: 0.25, output_zero_point: $z+3,
       biased: $biased, weight_zero_points: [$y], weight_scales: [0.25]}
    shape: [1, $c, 2, 3]
    dtype: $dtype
    quick: 0

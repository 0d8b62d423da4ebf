format: 1
id: implicit/float16
says: Convolutions and pools take float16, and answer in it, to within its rounding.
include: ../tiles.inc
examples:
  - name: max-pool
    max_pool: {kernel: [1, 2], padding: [[0, 0], [1, 1]]}
    dtype: float16
    input: [[[[-0.3, -0.1, -0.2]]]]
    expect: [[[[-0.3, -0.1, -0.1, -0.2]]]]
    quick: false
sweeps:
  - name: conv
    for:
      rows: [3]
      cols: [5, 16, 33, 67]
      window: $usual_convs
      kind: {dense: {c: 2, g: 1, f: 3}, depthwise: {c: 17, g: 17, f: 0}}
    conv:
      {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, channels: $c, groups: $g,
       filters: $f, weight_period: 5}
    shape: [1, $c, $h, $w]
    dtype: float16
    tolerance: 0.01
    quick:
      - cols=33;kind=dense;window=3x3|1x1
      - cols=33;kind=depthwise;window=3x3-s2
  - name: channels
    for: {rows: [2], cols: [3], c: [8, 17, 33], g: [1], f: [1, 17], kernel: [[1, 1]]}
    conv: {kernel: $kernel, channels: $c, groups: $g, filters: $f, weight_period: 5}
    shape: [1, $c, $rows, $cols]
    dtype: float16
    tolerance: 0.01
    quick: 0
  - name: bias
    for: {rows: [3], cols: [19], window: $usual_convs, kind: $kinds}
    conv_bias:
      {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, channels: $c, groups: $g,
       filters: $f, weight_period: 5}
    shape: [1, $c, $h, $w]
    dtype: float16
    tolerance: 0.01
    quick: [kind=dense;window=3x3]
  - name: transposed
    for: {rows: [2], cols: [19], window: $transposes, kind: $kinds}
    conv_transpose:
      {kernel: $kernel, stride: $stride, padding: $padding, output_padding: $extra, channels: $c, groups: $g,
       filters: $f, weight_period: 5}
    shape: [1, $c, $rows, $cols]
    dtype: float16
    tolerance: 0.01
    quick: [kind=dense;window=3x3-s2]
  - name: max
    for: {rows: [2], cols: [5, 33], c: [3], window: $pools}
    max_pool: {kernel: $kernel, stride: $stride, padding: $padding, ceil_mode: $ceil}
    shape: [1, $c, $h, $w]
    dtype: float16
    data: precise
    quick: [cols=33;window=3x3-s2]
  - name: average
    for: {rows: [2], cols: [5, 33], c: [3], window: $usual_pools, counted: [false, true]}
    avg_pool: {kernel: $kernel, stride: $stride, padding: $padding, ceil_mode: $ceil, count_padding: $counted}
    shape: [1, $c, $h, $w]
    dtype: float16
    tolerance: 0.005
    quick: [cols=33;window=3x3;counted=false]
  - name: conv-gradients
    for: {rows: [2], cols: [5], window: $usual_convs, kind: $kinds, check: [gradient, weight-gradient]}
    conv:
      {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, channels: $c, groups: $g,
       filters: $f, weight_period: 5}
    shape: [1, $c, $h, $w]
    dtype: float16
    check: $check
    tolerance: 0.01
    quick: [kind=dense;window=3x3;check=gradient]
  - name: transposed-gradients
    for: {rows: [2], cols: [3], window: $transposes, c: [2], g: [1], f: [0], check: [gradient, weight-gradient]}
    sample: 8
    conv_transpose:
      {kernel: $kernel, stride: $stride, padding: $padding, output_padding: $extra, channels: $c, groups: $g,
       filters: $f, weight_period: 5}
    shape: [1, $c, $rows, $cols]
    dtype: float16
    check: $check
    tolerance: 0.01
    quick: 0
  - name: max-gradient
    for: {rows: [2], cols: [5], c: [2], window: $usual_pools}
    max_pool: {kernel: $kernel, stride: $stride, padding: $padding, ceil_mode: $ceil}
    shape: [1, $c, $h, $w]
    dtype: float16
    check: gradient
    data: negative
    quick: 0
  - name: average-gradient
    for: {rows: [2], cols: [5], c: [2], window: $usual_pools, counted: [false, true]}
    avg_pool: {kernel: $kernel, stride: $stride, padding: $padding, ceil_mode: $ceil, count_padding: $counted}
    shape: [1, $c, $h, $w]
    dtype: float16
    check: gradient
    tolerance: 0.005
    quick: 0
  - name: other-ranks
    for:
      n: [4, 7]
      k: 2..3
      s: 1..2
      d: 1..2
      p: [1]
      o: [0]
      c: [2]
      side: $sides
      form: $every_form
      rule: {explicit: {padding: $pairs}, valid: {padding: valid}}
    sample: 14
    conv:
      {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, data_format: $format, channels: $c,
       weight_period: 5}
    shape: $shape
    dtype: float16
    tolerance: 0.01
    quick: 0
  - name: other-ranks-max
    for:
      n: [4, 7]
      k: 2..3
      s: 1..2
      d: 1..2
      p: [1]
      o: [0]
      c: [2]
      side: $sides
      form: $every_form
      rule: {explicit: {padding: $pairs}, valid: {padding: valid}}
    sample: 10
    max_pool: {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, data_format: $format}
    shape: $shape
    dtype: float16
    data: negative
    quick: 0

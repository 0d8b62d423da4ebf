format: 1
id: implicit/layouts
says: A window's answer does not depend on how its input lies in memory.
include: ../tiles.inc
examples:
  - name: channels-last
    max_pool: {kernel: [1, 2], padding: [[0, 0], [1, 1]]}
    layout: permuted
    input: [[[[1, 2]], [[4, 3]]]]
    expect: [[[[1, 2, 2]], [[4, 4, 3]]]]
    quick: false
sweeps:
  - name: conv
    for:
      rows: [3]
      cols: [9]
      window: $usual_convs
      kind: $kinds
      layout: [strided, sliced, reversed, permuted, fortran, read-only]
    conv:
      {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, channels: $c, groups: $g,
       filters: $f, weight_period: 23}
    shape: [2, $c, $h, $w]
    layout: $layout
    tolerance: 1.0e-4
    quick:
      - window=3x3|1x1;kind=dense;layout=sliced|permuted
      - window=3x3;kind=depthwise;layout=strided|sliced
      - window=3x3-s2;kind=dense;layout=strided
  - name: transposed
    for:
      rows: [3]
      cols: [4]
      window: $transposes
      kind: $kinds
      layout: [strided, sliced, reversed, permuted, fortran, read-only]
    sample: 30
    conv_transpose:
      {kernel: $kernel, stride: $stride, padding: $padding, output_padding: $extra, channels: $c, groups: $g,
       filters: $f, weight_period: 23}
    shape: [2, $c, $rows, $cols]
    layout: $layout
    tolerance: 1.0e-4
    quick: 2
  - name: max
    for:
      rows: [2]
      cols: [9]
      c: [3]
      window: $usual_pools
      layout: [strided, sliced, reversed, permuted, fortran, read-only]
    max_pool: {kernel: $kernel, stride: $stride, padding: $padding, ceil_mode: $ceil}
    shape: [2, $c, $h, $w]
    layout: $layout
    data: negative
    quick:
      - window=2x2-s2;layout=strided|sliced
      - window=3x3-s2;layout=permuted|sliced
  - name: average
    for:
      rows: [2]
      cols: [9]
      c: [3]
      window: $usual_pools
      counted: [false]
      layout: [strided, sliced, reversed, permuted, fortran, read-only]
    avg_pool: {kernel: $kernel, stride: $stride, padding: $padding, ceil_mode: $ceil, count_padding: $counted}
    shape: [2, $c, $h, $w]
    layout: $layout
    tolerance: 1.0e-5
    quick:
      - window=2x2-s2;layout=permuted
      - window=3x3;layout=strided|sliced
  - name: global
    for: {layout: [strided, sliced, reversed, permuted, fortran, read-only]}
    avg_pool: {kernel: [3, 5]}
    shape: [2, 3, 3, 5]
    layout: $layout
    tolerance: 1.0e-5
    quick: 0
  - name: axes-of-one
    says: Shapes whose strides fit more than one layout.
    for: {shape: [[2, 1, 4, 5], [2, 3, 1, 1], [1, 3, 1, 5]], layout: [strided, sliced, permuted]}
    max_pool: {kernel: [3, 3], padding: [[1, 1], [1, 1]]}
    shape: $shape
    layout: $layout
    data: negative
    quick: 0
  - name: bias
    for: {rows: [3], cols: [4], window: $usual_convs, c: [2], g: [1], f: [3], layout: [strided, sliced, permuted]}
    sample: 9
    conv_bias:
      {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, channels: $c, groups: $g,
       filters: $f, weight_period: 23}
    shape: [2, $c, $h, $w]
    layout: $layout
    tolerance: 1.0e-4
    quick: 0
  - name: indices
    for: {rows: [2], cols: [5], c: [3], window: $usual_pools, layout: [strided, sliced, permuted]}
    max_pool_indices: {kernel: $kernel, stride: $stride, padding: $padding, ceil_mode: $ceil}
    shape: [2, $c, $h, $w]
    layout: $layout
    data: negative
    quick: [window=3x3-s2;layout=permuted]
  - name: max-gradient
    for: {rows: [2], cols: [5], c: [3], window: $usual_pools, layout: [strided, sliced, permuted]}
    max_pool: {kernel: $kernel, stride: $stride, padding: $padding, ceil_mode: $ceil}
    shape: [2, $c, $h, $w]
    layout: $layout
    check: gradient
    data: negative
    quick: [window=3x3-s2;layout=permuted]
  - name: conv-gradients
    for:
      rows: [3]
      cols: [4]
      window: $usual_convs
      c: [2]
      g: [1]
      f: [3]
      check: [gradient, weight-gradient]
      layout: [strided, sliced, permuted]
    conv:
      {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, channels: $c, groups: $g,
       filters: $f, weight_period: 23}
    shape: [2, $c, $h, $w]
    layout: $layout
    check: $check
    tolerance: 1.0e-4
    quick: [window=3x3;layout=sliced;check=weight-gradient]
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
      layout: [strided, sliced, permuted]
    sample: 25
    conv: {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, data_format: $format, channels: $c}
    shape: $shape
    layout: $layout
    tolerance: 1.0e-4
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
      layout: [strided, sliced, permuted]
    sample: 20
    max_pool: {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, data_format: $format}
    shape: $shape
    layout: $layout
    data: negative
    quick: 0

format: 1
id: implicit/sizes-combined
says: Windows are right where several axes are long at once, in either order of the axes and at every rank.
values:
  wide_kinds:
    square: {c: n, g: 1, f: 0}
    narrowing: {c: n, g: 1, f: 4}
    widening: {c: 3, g: 1, f: n}
    depthwise: {c: n, g: n, f: 0}
include: ../tiles.inc
examples:
  - name: negative-sums
    conv: {kernel: [1, 2], padding: [[0, 0], [1, 1]]}   # weights [1, 2]
    input: [[[[-1, 2, -3]]]]
    expect: [[[[-2, 3, -4, -3]]]]
sweeps:
  - name: conv
    for:
      b: [1, 3]
      rows: [6, 9, 17]
      cols: [7, 14, 18, 35]
      window: $convs
      n: [4, 8, 12, 16, 17, 32]
      kind: $wide_kinds
      data: [plain, negative]
    sample: 110
    conv:
      {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, channels: $c, groups: $g,
       filters: $f, weight_period: 23}
    shape: [$b, $c, $h, $w]
    data: $data
    tolerance: 1.0e-4
    quick: 0
  - name: blocked
    for: {b: [3], rows: [11], cols: [19], window: $usual_convs, n: [16, 19], kind: $wide_kinds}
    conv:
      {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, channels: $c, groups: $g,
       filters: $f, weight_period: 23}
    shape: [$b, $c, $h, $w]
    tolerance: 1.0e-4
    quick:
      - n=16;kind=square;window=1x1|3x3
      - n=19;kind=square;window=3x3
      - n=16;kind=depthwise;window=3x3-s2
  - name: stems
    for: {n: [56, 112], window: {3x3: {k: 3, p: 1, s: 1}, 7x7-s2: {k: 7, p: 3, s: 2}}}
    conv:
      {kernel: [$k, $k], stride: [$s, $s], padding: [[$p, $p], [$p, $p]], channels: 3, filters: 4, weight_period: 23}
    shape: [1, 3, $n, $n]
    tolerance: 1.0e-4
    quick: [n=112;window=7x7-s2]
  - name: transposed
    for: {b: [1, 3], rows: [5, 9], cols: [7, 18], window: $transposes, n: [4, 8, 16, 17], kind: $wide_kinds}
    sample: 25
    conv_transpose:
      {kernel: $kernel, stride: $stride, padding: $padding, output_padding: $extra, channels: $c, groups: $g,
       filters: $f, weight_period: 23}
    shape: [$b, $c, $rows, $cols]
    tolerance: 1.0e-4
    quick: 0
  - name: max
    for: {b: [1, 3], rows: [6, 9, 17], cols: [7, 14, 18, 35], c: [4, 9, 16], window: $pools, data: [plain, negative]}
    sample: 30
    max_pool: {kernel: $kernel, stride: $stride, padding: $padding, ceil_mode: $ceil}
    shape: [$b, $c, $h, $w]
    data: $data
    quick: 1
  - name: average
    for:
      b: [1, 3]
      rows: [6, 9, 17]
      cols: [7, 14, 18, 35]
      c: [4, 9, 16]
      window: $pools
      counted: [false, true]
      data: [plain, negative]
    sample: 30
    avg_pool: {kernel: $kernel, stride: $stride, padding: $padding, ceil_mode: $ceil, count_padding: $counted}
    shape: [$b, $c, $h, $w]
    data: $data
    tolerance: 1.0e-5
    quick: 1
  - name: channels-last-conv
    for: {n: $lengths, axis: $long_axes, window: $convs, kind: {dense: {g: 1, f: 9}, depthwise: {g: c, f: 0}}}
    sample: 110
    conv:
      {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, channels: $c, groups: $g,
       filters: $f, weight_period: 23, data_format: NHWC}
    shape: [$b, $h, $w, $c]
    tolerance: 1.0e-4
    quick: 2
  - name: channels-last-transposed
    for: {n: $lengths, axis: $long_axes, window: $transposes, kind: {dense: {g: 1, f: 3}, depthwise: {g: c, f: 0}}}
    sample: 30
    conv_transpose:
      {kernel: $kernel, stride: $stride, padding: $padding, output_padding: $extra, channels: $c, groups: $g,
       filters: $f, weight_period: 23, data_format: NHWC}
    shape: [$b, $rows, $cols, $c]
    tolerance: 1.0e-4
    quick: 0
  - name: channels-last-max
    for: {n: $lengths, axis: $long_axes, window: $pools}
    sample: 45
    max_pool: {kernel: $kernel, stride: $stride, padding: $padding, ceil_mode: $ceil, data_format: NHWC}
    shape: [$b, $h, $w, $c]
    data: negative
    quick: 1
  - name: channels-last-average
    for: {n: $lengths, axis: $long_axes, window: $pools}
    sample: 45
    avg_pool: {kernel: $kernel, stride: $stride, padding: $padding, ceil_mode: $ceil, data_format: NHWC}
    shape: [$b, $h, $w, $c]
    tolerance: 1.0e-5
    quick: 1
  - name: other-ranks-conv
    for: {n: [16, 33, 65, 129], k: [3, 5], s: 1..2, d: [1], w: [[1, 1]], o: [0], c: [2], form: $every_form}
    sample: 30
    conv: {kernel: $kernel, stride: $stride, padding: $pairs, data_format: $format, channels: $c, weight_period: 23}
    shape: $shape
    tolerance: 1.0e-4
    quick: 0
  - name: other-ranks-max
    for: {n: [16, 33, 65], k: [2, 3], s: 1..2, d: [1], w: [[1, 1]], o: [0], c: [2], form: $every_form}
    sample: 25
    max_pool: {kernel: $kernel, stride: $stride, padding: $pairs, data_format: $format}
    shape: $shape
    data: negative
    quick: 0

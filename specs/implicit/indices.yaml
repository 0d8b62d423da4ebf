format: 1
id: implicit/indices
says: >-
  A max pool's indices point at the cells that won, in the input without its padding. Of cells that tie, any is right.
include: ../tiles.inc
examples:
  - name: padded
    max_pool_indices: {kernel: [2, 2], padding: [[1, 1], [1, 1]]}
    input: [[[[-4, -2], [-1, -3]]]]
    expect: [[[[0, 1, 1], [2, 2, 1], [2, 2, 3]]]]
  - name: storage-order
    max_pool_indices: {kernel: [1, 1], within: tensor, column_major: true}
    input: [[[[1, 2, 3], [4, 5, 6]]]]
    expect: [[[[0, 2, 4], [1, 3, 5]]]]
    quick: false
sweeps:
  - name: windows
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
      rule: $rules
      within: [plane, tensor, sample]
    sample: 130
    max_pool_indices:
      {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, data_format: $format,
       within: $within}
    shape: $shape
    data: negative
    quick: 1
  - name: usual
    for: {rows: [3], cols: [19], c: [3], window: $pools, within: [plane, tensor, sample], data: [negative, ties]}
    max_pool_indices: {kernel: $kernel, stride: $stride, padding: $padding, ceil_mode: $ceil, within: $within}
    shape: [2, $c, $h, $w]
    data: $data
    quick:
      - within=plane;data=negative;window=2x2-s2|2x2-s2-ceil|3x3-s2
      - within=plane;data=ties;window=3x3
      - within=tensor;data=negative;window=3x3-s2
  - name: column-major
    for: {n: [4, 7], k: 2..3, s: 1..2, d: 1..2, p: [1], o: [0], c: [2], side: $sides, form: $usual_forms, rule: $rules}
    sample: 25
    max_pool_indices:
      {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, data_format: $format, within: tensor,
       column_major: true}
    shape: $shape
    data: negative
    quick: 0
  - name: sizes
    for: {n: $lengths, axis: $long_axes, window: $pools}
    sample: 70
    max_pool_indices: {kernel: $kernel, stride: $stride, padding: $padding, ceil_mode: $ceil}
    shape: [$b, $c, $h, $w]
    data: negative
    quick: 2
  - name: far
    says: Indices that 8 or 16 bits cannot hold.
    for: {plane: {tall: {h: 300, w: 2}, wide: {h: 2, w: 300}, large: {h: 258, w: 256}}, dtype: [float32, float16]}
    max_pool_indices: {kernel: [2, 2], stride: [2, 2]}
    shape: [1, 1, $h, $w]
    dtype: $dtype
    quick: [plane=large;dtype=float32]
  - name: extremes
    for:
      rows: [2]
      cols: [9]
      c: [2]
      window: $usual_pools
      dtype: [float32, float16, float64]
      data: [lowest, minus-infinity]
    max_pool_indices: {kernel: $kernel, stride: $stride, padding: $padding, ceil_mode: $ceil}
    shape: [1, $c, $h, $w]
    dtype: $dtype
    data: $data
    quick: [window=3x3-s2;dtype=float32;data=minus-infinity]

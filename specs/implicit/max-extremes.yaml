format: 1
id: implicit/max-extremes
says: A max pool is right on cells next to the dtype's lowest and highest numbers.
include: ../tiles.inc
examples:
  - name: lowest
    max_pool: {kernel: [1, 2], padding: [[0, 0], [1, 1]]}
    input: [[[[min, -1.0e+38, min]]]]
    expect: [[[[min, -1.0e+38, -1.0e+38, min]]]]
    quick: false
sweeps:
  - name: forward
    for:
      rows: [2]
      cols: [3, 19]
      window: $usual_pools
      dtype: [float32, float16, bfloat16, float64]
      data: [lowest, highest, limits]
    max_pool: {kernel: $kernel, stride: $stride, padding: $padding, ceil_mode: $ceil}
    shape: [1, 2, $h, $w]
    dtype: $dtype
    data: $data
    quick:
      - cols=19;data=lowest;window=3x3-s2
      - cols=19;data=lowest;window=2x2-s2;dtype=float32
      - cols=19;data=highest;window=3x3;dtype=float32
  - name: every-window
    for: {rows: [2], cols: [9], window: $pools}
    max_pool: {kernel: $kernel, stride: $stride, padding: $padding, ceil_mode: $ceil}
    shape: [1, 2, $h, $w]
    data: lowest
    quick: 0
  - name: global
    for: {dtype: [float32, float16, bfloat16, float64]}
    max_pool: {kernel: [5, 7]}
    shape: [1, 3, 5, 7]
    dtype: $dtype
    data: lowest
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
    sample: 20
    max_pool: {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, data_format: $format}
    shape: $shape
    data: lowest
    quick: 0
  - name: gradient
    for: {rows: [2], cols: [5], window: $usual_pools, dtype: [float32, float16, bfloat16, float64]}
    max_pool: {kernel: $kernel, stride: $stride, padding: $padding, ceil_mode: $ceil}
    shape: [1, 2, $h, $w]
    dtype: $dtype
    data: lowest
    check: gradient
    quick: [window=3x3-s2;dtype=float32]

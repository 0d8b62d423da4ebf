format: 1
id: implicit/lp-pool
says: An Lp pool gives the p-norm of the input cells under each window, to which padding adds nothing.
include: ../tiles.inc
examples:
  - name: three-four-five
    lp_pool: {kernel: [2], padding: [[1, 1]]}
    input: [[[3, -4]]]
    expect: [[[3, 5, 4]]]
    tolerance: 1.0e-5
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
      power: 1..3
    sample: 90
    lp_pool: {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding, data_format: $format, p: $power}
    shape: $shape
    tolerance: 1.0e-5
    quick: 1
  - name: usual
    for: {rows: [2], cols: [5, 33], window: $pools, power: 1..2}
    lp_pool: {kernel: $kernel, stride: $stride, padding: $padding, ceil_mode: $ceil, p: $power}
    shape: [2, 3, $h, $w]
    data: negative
    tolerance: 1.0e-5
    quick: [cols=33;window=2x2-s2;power=2]
  - name: gradient
    for: {rows: [2], cols: [5], window: $pools, power: [2]}
    lp_pool: {kernel: $kernel, stride: $stride, padding: $padding, ceil_mode: $ceil, p: $power}
    shape: [1, 2, $h, $w]
    check: gradient
    tolerance: 1.0e-4
    quick: 0
  - name: dtypes
    for:
      rows: [2]
      cols: [5]
      window: $usual_pools
      type: {float64: {dtype: float64, tolerance: 1.0e-12}, float16: {dtype: float16, tolerance: 0.01}}
    lp_pool: {kernel: $kernel, stride: $stride, padding: $padding, ceil_mode: $ceil, p: 1}
    shape: [1, 2, $h, $w]
    dtype: $dtype
    tolerance: $tolerance
    quick: 0

format: 1
id: implicit/half-sums
says: In half precision, a sum neither overflows where the answer does not, nor stops growing as it gets long.
include: ../tiles.inc
examples:
  - name: average-of-large-cells
    avg_pool: {kernel: [1, 2]}
    dtype: float16
    input: [[[[40000, 60000]]]]
    expect: [[[[50000]]]]
    tolerance: 0.01
    quick: false
sweeps:
  - name: large-cells
    for: {rows: [2], cols: [3, 19], window: $usual_pools, counted: [false, true], data: [highest, lowest]}
    avg_pool: {kernel: $kernel, stride: $stride, padding: $padding, ceil_mode: $ceil, count_padding: $counted}
    shape: [1, 2, $h, $w]
    dtype: float16
    data: $data
    tolerance: 0.01
    quick: [cols=19;counted=false;data=highest;window=2x2-s2|3x3]
  - name: large-cells-global
    for: {n: [2, 7]}
    avg_pool: {kernel: [$n, $n]}
    shape: [1, 3, $n, $n]
    dtype: float16
    data: highest
    tolerance: 0.02
    quick: 0
  - name: long-average
    for: {n: [56, 64], dtype: [float16, bfloat16]}
    avg_pool: {kernel: [$n, $n]}
    shape: [1, 1, $n, $n]
    dtype: $dtype
    tolerance: 0.05
    quick: [n=56]
  - name: long-conv
    for: {window: {3x3: {k: 3, p: 1, c: 512}, 1x1: {k: 1, p: 0, c: 4096}}, dtype: [float16, bfloat16]}
    conv: {kernel: [$k, $k], padding: [[$p, $p], [$p, $p]], channels: $c, filters: 1, weight_period: 1}
    shape: [1, $c, 3, 3]
    dtype: $dtype
    tolerance: 0.05
    quick: [window=3x3]

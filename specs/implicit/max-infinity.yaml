format: 1
id: implicit/max-infinity
says: The maximum of cells that are all minus infinity is minus infinity, and not the lowest finite number.
include: ../tiles.inc
examples:
  - name: masked
    max_pool: {kernel: [1, 2], padding: [[0, 0], [1, 1]]}
    input: [[[[-inf, -inf, 1]]]]
    expect: [[[[-inf, -inf, 1, 1]]]]
sweeps:
  - name: masked-cells
    for: {rows: [3], cols: [19], window: $usual_pools, dtype: [float32, float16, bfloat16, float64]}
    max_pool: {kernel: $kernel, stride: $stride, padding: $padding, ceil_mode: $ceil}
    shape: [1, 2, $h, $w]
    dtype: $dtype
    data: minus-infinity
    quick: [window=2x2-s2;dtype=float32]

format: 1
id: quantised/pool-sizes
says: A quantised pool is right where a row, a height, the channels or the batch end near a vector or a tile.
include: types.inc
examples:
  - name: lowest-cells
    quantised: {zero_point: 0, step: {max_pool: {kernel: [1, 2], padding: [[0, 0], [1, 1]]}}}
    dtype: int8
    input: [[[[-128, -128, -127]]]]
    expect: [[[[-128, -128, -127, -127]]]]
    quick: false
sweeps:
  - name: max
    for: {type: $types, n: $lengths, axis: $long_axes, window: $pools}
    sample: 45
    quantised:
      {zero_point: $z, scale: 0.5,
       step: {max_pool: {kernel: $kernel, stride: $stride, padding: $padding, ceil_mode: $ceil}}}
    shape: [$b, $c, $h, $w]
    dtype: $dtype
    quick: 1
  - name: average
    for: {type: $types, n: $lengths, axis: $long_axes, window: $usual_pools}
    sample: 45
    quantised:
      {zero_point: $z, scale: 0.5,
       step: {avg_pool: {kernel: $kernel, stride: $stride, padding: $padding, ceil_mode: $ceil}}}
    shape: [$b, $c, $h, $w]
    dtype: $dtype
    quick: 0

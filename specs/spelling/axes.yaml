format: 1
id: spelling/axes
says: Listed axes may be in any order, count from the end, and include axes that have no width.
examples:
  - name: last-axis-first
    spelt_pad: {pads: [[1, 0], [0, 2]], axes: [-1, 0]}
    input: [[1]]
    expect: [[0, 0, 0], [1, 0, 0]]
sweeps:
  - name: orders
    for:
      mode: [constant, reflect, edge, wrap]
      axes: [[2, 3], [3, 2], [-2, -1], [-1, 2], [3, 0, 2], [0, 1, 2, 3], [3, 2, 1, 0]]
      type: [int64, int32]
    spelt_pad: {mode: $mode, pads: [..., [1, 0], [1, 2]], axes: $axes, axes_dtype: $type}
    shape: [1, 2, 3, 4]
    quick: ["mode=reflect;axes=[3,2,1,0];type=int32"]
  - name: with-a-fill
    for:
      check: [forward, shape]
      listed:
        one: {pads: [[0, 0], [2, 1], ...], axes: [-3]}
        apart: {pads: [[1, 0], ..., [0, 2]], axes: [3, 0]}
        crop: {pads: [..., [-1, 0], [1, 2]], axes: [-1, -2]}
    check: $check
    spelt_pad: {pads: $pads, axes: $axes, value: 7}
    shape: [1, 2, 3, 4]
    quick: 0

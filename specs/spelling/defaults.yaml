format: 1
id: spelling/defaults
says: An argument that has its default means the same whether it is written or left out.
examples:
  - name: no-mode
    spelt_pad: {pads: [[1, 2]], defaults: omitted}
    rank: 4
    input: [1, 2]
    expect: [0, 1, 2, 0, 0]
sweeps:
  - name: written
    for: {mode: [constant, reflect, edge, wrap], check: [forward, shape], dtype: [float32, int32]}
    check: $check
    spelt_pad: {mode: $mode, pads: [..., [1, 0], [1, 2]], defaults: written}
    dtype: $dtype
    shape: [1, 2, 3, 4]
    quick: [mode=constant|reflect;check=forward;dtype=float32]
  - name: with-a-fill
    for: {defaults: [omitted, written], dtype: [float32, int32]}
    spelt_pad: {pads: [..., [1, 0], [1, 2]], value: 7, defaults: $defaults}
    dtype: $dtype
    shape: [1, 2, 3, 4]
    quick: 0

format: 1
id: spelling/unused-fill
says: A mode that copies cells ignores a fill that is given with it.
examples:
  - name: reflect-with-a-zero
    spelt_pad: {mode: reflect, pads: [[2, 1]], value: 0}
    rank: 4
    input: [1, 2, 3]
    expect: [3, 2, 1, 2, 3, 2]
sweeps:
  - name: modes
    for:
      mode: [reflect, symmetric, edge, wrap]
      fill: {zero: {value: 0, as: usual}, other: {value: 7, as: usual}, scalar: {value: 0, as: scalar}, cast: {value: 7, as: cast}}
      dtype: [float32, int32]
    spelt_pad: {mode: $mode, pads: [..., [1, 1], [2, 1]], value: $value, fill_as: $as}
    dtype: $dtype
    shape: [1, 2, 3, 4]
    quick: [mode=edge|wrap;fill=zero;dtype=float32]

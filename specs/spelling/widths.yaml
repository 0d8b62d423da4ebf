format: 1
id: spelling/widths
says: Widths may be a tensor of either integer type, or be joined from parts in the graph.
examples:
  - name: joined
    spelt_pad: {pads: [[1, 2]], widths_as: joined}
    rank: 4
    input: [1, 2]
    expect: [0, 1, 2, 0, 0]
sweeps:
  - name: modes
    for:
      as: [int32, int64, joined]
      mode: [constant, reflect, symmetric, edge, wrap]
      widths: {pads: {pads: [..., [1, 0], [1, 2]]}, crops: {pads: [..., [-1, 0], [1, 2]]}}
    spelt_pad: {mode: $mode, pads: $pads, widths_as: $as}
    shape: [1, 2, 3, 4]
    quick: [as=int32|int64;mode=reflect;widths=pads]
  - name: shapes
    for: {as: [int32, int64, joined]}
    check: shape
    spelt_pad: {pads: [..., [1, 0], [1, 2]], widths_as: $as}
    shape: [1, 2, 3, 4]
    quick: 0

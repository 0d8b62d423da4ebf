format: 1
id: lists/other-lengths
says: A list of widths that is empty, short or long for its call is refused, or is read in one of two known ways.
sources: [https://github.com/pytorch/pytorch/issues/121093]
variants:
  refuses: It is refused.
  pair-an-axis: Each pair pads one of the last axes, so an empty list pads none.
  repeated: One width, or one pair, is used for every axis of the call.
examples:
  - name: one-pair-for-two-axes
    listed_pad: {count: 2, last_axes: 2}
    input: [[5]]
    expect: {refuses: refuses, pair-an-axis: [[0, 5, 0]], repeated: [[0, 0, 0], [0, 5, 0], [0, 0, 0]]}
    control: {listed_pad: {count: 4}}
sweeps:
  - name: counts
    for:
      mode: [constant, reflect, edge]
      call:
        general: {shape: [2, 3, 4], k: 3, other: 4}
        signal: {shape: [2, 2, 4], k: 1, other: 4}
        image: {shape: [2, 2, 3, 4], k: 2, other: 6}
        volume: {shape: [2, 2, 2, 3, 4], k: 3, other: 4}
      count: [0, 1, other]
    listed_pad: {count: $count, last_axes: $k, mode: $mode}
    shape: $shape
    control: {listed_pad: {count: $2k}}
    quick: [call=image;count=0;mode=reflect|edge]

format: 1
id: pad2d/rank
says: Given an input that is not of rank 4, a layer pads the last two spatial axes or refuses.
variants:
  last-two-axes: The last two spatial axes are padded, whatever comes before them.
  refuses: Only rank 4 is taken.
examples:
  - name: no-batch-axis
    pad2d: {padding: [1, 0, 0, 1]}
    input: [[[1, 2]]]
    expect: {last-two-axes: [[[0, 1, 2], [0, 0, 0]]], refuses: refuses}
    control: {rank: 4}
  - name: one-axis
    says: There are no two axes to pad.
    pad2d: {padding: [1, 0, 0, 1]}
    input: [1, 2]
    reject: true
    control: {rank: 4}
sweeps:
  - name: ranks
    for:
      shape: [[3, 4], [2, 3, 4], [2, 2, 2, 3, 4], [2, 1, 2, 2, 3, 4]]
      padding: [1, [1, 2, 0, 1], [3, 0, 2, 1]]
      mode: [constant, reflect]
    pad2d: {mode: $mode, padding: $padding}
    shape: $shape
    control: {shape: [1, 2, 3, 4]}
    quick: ["shape=[2,2,2,3,4];padding=[3,0,2,1];mode=constant"]
  - name: channels-last
    for: {shape: [[3, 4, 2], [2, 2, 3, 4, 2]], padding: [1, [3, 0, 2, 1]]}
    pad2d: {padding: $padding, data_format: NHWC}
    shape: $shape
    control: {shape: [1, 3, 4, 2]}
    quick: ["shape=[3,4,2];padding=[3,0,2,1]"]

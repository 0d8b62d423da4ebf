format: 1
id: sequence_pad/equal
says: Sequences of one length are each padded along time, with or without feature axes.
examples:
  - name: constant
    sequence_pad: {lengths: [3, 3], pads: [1, 2], value: 9}
    input: [[1, 2, 3], [4, 5, 6]]
    expect: [[9, 1, 2, 3, 9, 9], [9, 4, 5, 6, 9, 9]]
  - name: reflect
    sequence_pad: {mode: reflect, lengths: [3, 3], pads: [1, 2]}
    input: [[1, 2, 3], [4, 5, 6]]
    expect: [[2, 1, 2, 3, 2, 1], [5, 4, 5, 6, 5, 4]]
    quick: false
  - name: symmetric-with-features
    sequence_pad: {mode: symmetric, lengths: [3], pads: [1, 2]}
    input: [[[1, 2], [3, 4], [5, 6]]]
    expect: [[[1, 2], [1, 2], [3, 4], [5, 6], [5, 6], [3, 4]]]
sweeps:
  - name: widths
    for:
      mode: [constant, reflect, symmetric]
      n: [1, 2, 4]
      before: 0..n-1
      after: 0..n-1
      features: {none: {shape: [2, n]}, two-axes: {shape: [2, n, 2, 3]}}
    sequence_pad: {mode: $mode, lengths: [$n, $n], pads: [$before, $after]}
    shape: $shape
    quick: [mode=reflect;n=4;before=3;after=1;features=two-axes]

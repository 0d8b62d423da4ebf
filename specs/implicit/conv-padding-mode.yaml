format: 1
id: implicit/conv-padding-mode
says: A convolution's own padding mode fills its padding as the pad of that mode would.
examples:
  - name: reflect
    conv: {kernel: [2], padding: [[2, 2]], padding_mode: reflect}   # weights [1, 2]
    input: [[[1, 2, 4]]]
    expect: [[[8, 4, 5, 10, 8, 4]]]
sweeps:
  - name: one-axis
    for: {mode: [reflect, edge, wrap], k: 2..4, d: 1..2, padding: [same, [[1, 1]], [[3, 3]]]}
    conv: {kernel: [$k], dilation: [$d], padding: $padding, padding_mode: $mode, channels: 2}
    shape: [2, 2, 5]
    quick: 3
  - name: two-axes
    for:
      mode: [reflect, edge, wrap]
      kernel: [[2, 3], [4, 2]]
      pads:
        same: {padding: same, stride: [1, 1]}
        explicit: {padding: [[1, 1], [2, 2]], stride: [1, 1]}
        strided: {padding: [[2, 2], [0, 0]], stride: [2, 2]}
    conv: {kernel: $kernel, stride: $stride, padding: $padding, padding_mode: $mode, channels: 2}
    shape: [2, 2, 4, 5]
    quick: 3

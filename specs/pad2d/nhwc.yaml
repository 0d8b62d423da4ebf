format: 1
id: pad2d/nhwc
says: With channels last, the layer pads the two axes before them.
examples:
  - name: four-different-sides
    pad2d: {padding: [1, 2, 3, 0], data_format: NHWC}
    rank: 4
    input: [[[1, 2]]]
    expect:
      - [[0, 0], [0, 0], [0, 0], [0, 0]]
      - [[0, 0], [0, 0], [0, 0], [0, 0]]
      - [[0, 0], [0, 0], [0, 0], [0, 0]]
      - [[0, 0], [1, 2], [0, 0], [0, 0]]
sweeps:
  - name: sides
    for: {left: [0, 1, 3], right: [0, 2, 4], top: 0..2, bottom: 0..2}
    pad2d: {padding: [$left, $right, $top, $bottom], data_format: NHWC}
    shape: [2, 3, 5, 4]
    quick: [left=3;right=4;top=2;bottom=1]
  - name: one-width
    for: {channels: [1, 3, 4], padding: 0..2}
    pad2d: {padding: $padding, data_format: NHWC}
    shape: [2, 3, 4, $channels]
    quick: [channels=3;padding=2]

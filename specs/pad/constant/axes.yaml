format: 1
id: pad/constant/axes
says: Any subset of the axes can be padded in constant mode, batch and channels included, each by its own widths.
examples:
  - name: batch
    pad: {mode: constant, pads: [[2, 0], [0, 0], [0, 0], [0, 0]]}
    input: [[[[1]]], [[[2]]], [[[3]]]]
    expect: [[[[0]]], [[[0]]], [[[1]]], [[[2]]], [[[3]]]]
sweeps:
  - name: subsets
    for:
      batch: [[0, 0], [1, 2]]
      channel: [[0, 0], [2, 1], [0, 3]]
      height: [[0, 0], [1, 3]]
      width: [[0, 0], [3, 2], [0, 4]]
    pad: {mode: constant, pads: [$batch, $channel, $height, $width]}
    shape: [3, 4, 5, 6]
    quick:
      - batch=[1,2];channel=[2,1];height=[1,3];width=[3,2]
      - batch=[0,0];channel=[0,3];height=[0,0];width=[3,2]

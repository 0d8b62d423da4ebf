format: 1
id: pad/size/empty
says: An axis of length 0 can be padded with the fill, or left empty beside a padded one.
examples:
  - name: only-fill
    pad: {pads: [[1, 2]], value: 9}
    rank: 4
    input: []
    expect: [9, 9, 9]
sweeps:
  - name: empty-axes
    for:
      shape: [[0, 2, 3, 4], [2, 0, 3, 4], [2, 2, 0, 4], [2, 2, 3, 0], [1, 2, 0, 0], [0, 0, 0, 0]]
      height: [[0, 0], [1, 0], [1, 2]]
      width: [[0, 0], [0, 1], [2, 1]]
    pad: {pads: [..., $height, $width], value: -7}
    shape: $shape
    repeat: 2
    quick:
      - shape=[0,2,3,4];height=[1,2];width=[2,1]
      - shape=[2,2,0,4];height=[1,0];width=[2,1]
      - shape=[2,2,3,0];height=[1,2];width=[0,0]

format: 1
id: pad/fill/basics
says: Constant uses the fill that it is given, on every side and in the corners.
examples:
  - name: four-by-five
    pad: {pads: [[1, 1], [2, 2]], value: 1}
    rank: 4
    input: [[0, 1, 2, 3, 4], [5, 6, 7, 8, 9], [10, 11, 12, 13, 14], [15, 16, 17, 18, 19]]
    expect:
      - [1, 1, 1, 1, 1, 1, 1, 1, 1]
      - [1, 1, 0, 1, 2, 3, 4, 1, 1]
      - [1, 1, 5, 6, 7, 8, 9, 1, 1]
      - [1, 1, 10, 11, 12, 13, 14, 1, 1]
      - [1, 1, 15, 16, 17, 18, 19, 1, 1]
      - [1, 1, 1, 1, 1, 1, 1, 1, 1]
sweeps:
  - name: fills
    says: Each case is run twice, since a cell that is never written can hold the fill by luck.
    for:
      fill: [0, -1, 0.1, -2.5, 1000, 1.0e-20, -1.0e+30]
      height: [[0, 0], [1, 0], [1, 2]]
      width: [[0, 1], [2, 0], [3, 1]]
    pad: {pads: [..., $height, $width], value: $fill}
    shape: [2, 2, 3, 4]
    repeat: 2
    quick:
      - fill=0;height=[1,2];width=[3,1]
      - fill=-2.5;height=[1,2];width=[3,1]
      - fill=0.1;height=[0,0];width=[0,1]
      - fill=1e-20;height=[1,0];width=[2,0]

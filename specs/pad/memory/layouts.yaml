format: 1
id: pad/memory/layouts
says: The answer does not depend on how the input lies in memory, or on whether it can be written.
examples:
  - name: fortran-order
    pad: {pads: [[1, 0], [0, 1]]}
    rank: 4
    layout: fortran
    input: [[1, 2, 3], [4, 5, 6]]
    expect: [[0, 0, 0, 0], [1, 2, 3, 0], [4, 5, 6, 0]]
    quick: false
sweeps:
  - name: layouts
    for:
      layout: [strided, sliced, reversed, permuted, fortran, read-only]
      shape: [[2, 3, 4, 5], [1, 3, 3, 3], [2, 1, 4, 4]]
      height: [[0, 0], [1, 2]]
      width: [[0, 0], [2, 1]]
    pad: {pads: [..., $height, $width], value: -7}
    layout: $layout
    shape: $shape
    quick:
      - shape=[2,3,4,5];height=[1,2];width=[2,1]
      - shape=[2,3,4,5];height=[0,0];width=[0,0];layout=permuted

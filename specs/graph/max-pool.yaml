format: 1
id: graph/max-pool
says: Before a max pool, the fill is a cell like any other, so zeros win over negative data.
examples:
  - name: zeros-win
    pad_graph: {neighbour: max_pool, pads: [..., [0, 1], [0, 1]], kernel: [2, 2]}
    input: [[[[-1, -2], [-3, -4]]]]
    expect: [[[[-1, 0], [0, 0]]]]
  - name: minus-infinity-loses
    pad_graph: {neighbour: max_pool, pads: [..., [1, 0], [0, 1]], value: -.inf, kernel: [2, 2]}
    input: [[[[-4, -3], [-2, -1]]]]
    expect: [[[[-3, -3], [-1, -1]]]]
sweeps:
  - name: zeros
    for:
      rows: [[0, 0], [1, 1], [0, 1], [2, 0]]
      columns: [[1, 1], [1, 0], [1, 2]]
      layout:
        NCHW: {format: NCHW, shape: [2, 2, 4, 5], pads: [[0, 0], [0, 0], $rows, $columns]}
        NHWC: {format: NHWC, shape: [2, 4, 5, 2], pads: [[0, 0], $rows, $columns, [0, 0]]}
      kernel: [[2, 2], [3, 3]]
      stride: [[1, 1], [2, 2]]
    pad_graph:
      {neighbour: max_pool, pads: $pads, kernel: $kernel, stride: $stride, data_format: $format}
    shape: $shape
    data: negative
    quick: 3
  - name: fills-and-own-padding
    says: The neighbour may pad too, and its padding is not the pad's.
    for:
      rows: [[1, 0]]
      columns: [[1, 1], [1, 2]]
      layout:
        NCHW: {format: NCHW, shape: [2, 2, 4, 5], pads: [[0, 0], [0, 0], $rows, $columns]}
        NHWC: {format: NHWC, shape: [2, 4, 5, 2], pads: [[0, 0], $rows, $columns, [0, 0]]}
      fill: [0, 7, -200]
      padding: [valid, same, [[1, 1], [1, 1]]]
    pad_graph:
      {neighbour: max_pool, pads: $pads, value: $fill, kernel: [3, 3], padding: $padding, data_format: $format}
    shape: $shape
    data: negative
    quick: 4
  - name: one-axis
    for:
      widths: [[1, 1], [2, 0], [0, 1]]
      layout:
        NCHW: {format: NCHW, shape: [2, 2, 6], pads: [[0, 0], [0, 0], $widths]}
        NHWC: {format: NHWC, shape: [2, 6, 2], pads: [[0, 0], $widths, [0, 0]]}
      fill: [0, 7]
    pad_graph: {neighbour: max_pool, pads: $pads, value: $fill, kernel: [3], data_format: $format}
    shape: $shape
    data: negative
    quick: 1
  - name: many-channels
    says: Kernels change to a blocked layout when the channels fill a vector register.
    for:
      layout:
        NCHW: {format: NCHW, shape: [1, 16, 3, 4], pads: [[0, 0], [0, 0], [1, 0], [0, 1]]}
        NHWC: {format: NHWC, shape: [1, 3, 4, 16], pads: [[0, 0], [1, 0], [0, 1], [0, 0]]}
      fill: [0, 7]
    pad_graph: {neighbour: max_pool, pads: $pads, value: $fill, kernel: [2, 2], data_format: $format}
    shape: $shape
    data: negative
    quick: 1

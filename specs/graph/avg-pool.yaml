format: 1
id: graph/avg-pool
says: Before an average pool, the fill is a cell like any other, so it is counted.
examples:
  - name: zeros-count
    pad_graph: {neighbour: avg_pool, pads: [..., [0, 1], [0, 1]], kernel: [2, 2]}
    input: [[[[1, 2], [3, 4]]]]
    expect: [[[[2.5, 1.5], [1.75, 1]]]]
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
      {neighbour: avg_pool, pads: $pads, kernel: $kernel, stride: $stride, data_format: $format}
    shape: $shape
    tolerance: 1.0e-5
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
      {neighbour: avg_pool, pads: $pads, value: $fill, kernel: [3, 3], padding: $padding, data_format: $format}
    shape: $shape
    tolerance: 1.0e-5
    quick: 4
  - name: one-axis
    for:
      widths: [[1, 1], [2, 0], [0, 1]]
      layout:
        NCHW: {format: NCHW, shape: [2, 2, 6], pads: [[0, 0], [0, 0], $widths]}
        NHWC: {format: NHWC, shape: [2, 6, 2], pads: [[0, 0], $widths, [0, 0]]}
      fill: [0, 7]
    pad_graph: {neighbour: avg_pool, pads: $pads, value: $fill, kernel: [3], data_format: $format}
    shape: $shape
    tolerance: 1.0e-5
    quick: 1
  - name: many-channels
    says: Kernels change to a blocked layout when the channels fill a vector register.
    for:
      layout:
        NCHW: {format: NCHW, shape: [1, 16, 3, 4], pads: [[0, 0], [0, 0], [1, 0], [0, 1]]}
        NHWC: {format: NHWC, shape: [1, 3, 4, 16], pads: [[0, 0], [1, 0], [0, 1], [0, 0]]}
      fill: [0, 7]
    pad_graph: {neighbour: avg_pool, pads: $pads, value: $fill, kernel: [2, 2], data_format: $format}
    shape: $shape
    tolerance: 1.0e-5
    quick: 1

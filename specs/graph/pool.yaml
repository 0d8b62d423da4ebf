format: 1
id: graph/pool
says: Before a pool, the fill is a cell like any other, so it can win a maximum and it counts in an average.
examples:
  - name: zeros-win
    pad_graph: {neighbour: max_pool, pads: [..., [0, 1], [0, 1]], kernel: [2, 2]}
    input: [[[[-1, -2], [-3, -4]]]]
    expect: [[[[-1, 0], [0, 0]]]]
  - name: minus-infinity-loses
    pad_graph: {neighbour: max_pool, pads: [..., [1, 0], [0, 1]], value: -.inf, kernel: [2, 2]}
    input: [[[[-4, -3], [-2, -1]]]]
    expect: [[[[-3, -3], [-1, -1]]]]
  - name: zeros-count
    pad_graph: {neighbour: avg_pool, pads: [..., [0, 1], [0, 1]], kernel: [2, 2]}
    input: [[[[1, 2], [3, 4]]]]
    expect: [[[[2.5, 1.5], [1.75, 1]]]]
sweeps:
  - name: max-zeros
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
    quick:
      - rows=[2,0];columns=[1,2];layout=NHWC;kernel=[3,3];stride=[2,2]
      - rows=[0,1];columns=[1,2];layout=NCHW;kernel=[3,3];stride=[1,1]
  - name: max-fills
    says: With one spatial axis or two, and with enough channels for a kernel to change to a blocked layout.
    for:
      fill: [0, 7, -200]
      widths: [[1, 1], [2, 0], [0, 1]]
      input:
        NCW: {format: NCHW, shape: [2, 2, 6], pads: [[0, 0], [0, 0], $widths], kernel: [3]}
        NWC: {format: NHWC, shape: [2, 6, 2], pads: [[0, 0], $widths, [0, 0]], kernel: [3]}
        NCHW: {format: NCHW, shape: [2, 2, 4, 5], pads: [[0, 0], [0, 0], [1, 1], $widths], kernel: [3, 3]}
        NHWC: {format: NHWC, shape: [2, 4, 5, 2], pads: [[0, 0], [1, 1], $widths, [0, 0]], kernel: [3, 3]}
        N16HW: {format: NCHW, shape: [1, 16, 3, 4], pads: [[0, 0], [0, 0], [1, 0], $widths], kernel: [2, 2]}
        NHW16: {format: NHWC, shape: [1, 3, 4, 16], pads: [[0, 0], [1, 0], $widths, [0, 0]], kernel: [2, 2]}
    pad_graph:
      {neighbour: max_pool, pads: $pads, value: $fill, kernel: $kernel, data_format: $format}
    shape: $shape
    data: negative
    quick:
      - fill=7;widths=[1,1];input=NHWC
      - fill=-200;widths=[0,1];input=NCHW
      - fill=0;widths=[2,0];input=NCW
      - fill=0;widths=[0,1];input=N16HW
  - name: average-zeros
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
    quick:
      - rows=[2,0];columns=[1,2];layout=NHWC;kernel=[3,3];stride=[2,2]
      - rows=[0,1];columns=[1,2];layout=NCHW;kernel=[3,3];stride=[1,1]
  - name: average-fills
    says: With one spatial axis or two, and with enough channels for a kernel to change to a blocked layout.
    for:
      fill: [0, 7, -200]
      widths: [[1, 1], [2, 0], [0, 1]]
      input:
        NCW: {format: NCHW, shape: [2, 2, 6], pads: [[0, 0], [0, 0], $widths], kernel: [3]}
        NWC: {format: NHWC, shape: [2, 6, 2], pads: [[0, 0], $widths, [0, 0]], kernel: [3]}
        NCHW: {format: NCHW, shape: [2, 2, 4, 5], pads: [[0, 0], [0, 0], [1, 1], $widths], kernel: [3, 3]}
        NHWC: {format: NHWC, shape: [2, 4, 5, 2], pads: [[0, 0], [1, 1], $widths, [0, 0]], kernel: [3, 3]}
        N16HW: {format: NCHW, shape: [1, 16, 3, 4], pads: [[0, 0], [0, 0], [1, 0], $widths], kernel: [2, 2]}
        NHW16: {format: NHWC, shape: [1, 3, 4, 16], pads: [[0, 0], [1, 0], $widths, [0, 0]], kernel: [2, 2]}
    pad_graph:
      {neighbour: avg_pool, pads: $pads, value: $fill, kernel: $kernel, data_format: $format}
    shape: $shape
    tolerance: 1.0e-5
    quick:
      - fill=7;widths=[1,1];input=NHWC
      - fill=-200;widths=[0,1];input=NCHW
      - fill=0;widths=[2,0];input=NCW
      - fill=0;widths=[0,1];input=N16HW

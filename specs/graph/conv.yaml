format: 1
id: graph/conv
says: A pad of the spatial axes keeps its widths and its fill when a convolution follows it.
examples:
  - name: fill-is-kept
    pad_graph: {neighbour: conv, pads: [..., [1, 0], [0, 1]], value: 10, kernel: [2, 2]}   # weights [[1, 2], [3, 4]]
    input: [[[[1, 2], [3, 4]]]]
    expect: [[[[41, 76], [30, 74]]]]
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
      {neighbour: conv, pads: $pads, kernel: $kernel, stride: $stride, data_format: $format, channels: 2}
    shape: $shape
    quick:
      - rows=[2,0];columns=[1,2];layout=NHWC;kernel=[3,3];stride=[2,2]
      - rows=[0,1];columns=[1,2];layout=NCHW;kernel=[3,3];stride=[1,1]
  - name: fills
    says: With one spatial axis or two, and with enough channels for a kernel to change to a blocked layout.
    for:
      fill: [0, 7, -200]
      widths: [[1, 1], [2, 0], [0, 1]]
      input:
        NCW: {format: NCHW, shape: [2, 2, 6], pads: [[0, 0], [0, 0], $widths], kernel: [3], channels: 2}
        NWC: {format: NHWC, shape: [2, 6, 2], pads: [[0, 0], $widths, [0, 0]], kernel: [3], channels: 2}
        NCHW: {format: NCHW, shape: [2, 2, 4, 5], pads: [[0, 0], [0, 0], [1, 1], $widths], kernel: [3, 3], channels: 2}
        NHWC: {format: NHWC, shape: [2, 4, 5, 2], pads: [[0, 0], [1, 1], $widths, [0, 0]], kernel: [3, 3], channels: 2}
        N16HW: {format: NCHW, shape: [1, 16, 3, 4], pads: [[0, 0], [0, 0], [1, 0], $widths], kernel: [2, 2], channels: 16}
        NHW16: {format: NHWC, shape: [1, 3, 4, 16], pads: [[0, 0], [1, 0], $widths, [0, 0]], kernel: [2, 2], channels: 16}
    pad_graph:
      {neighbour: conv, pads: $pads, value: $fill, kernel: $kernel, data_format: $format, channels: $channels}
    shape: $shape
    quick:
      - fill=7;widths=[1,1];input=NHWC
      - fill=-200;widths=[0,1];input=NCHW
      - fill=0;widths=[2,0];input=NCW
      - fill=0;widths=[0,1];input=N16HW

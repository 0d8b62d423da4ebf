format: 1
id: graph/own-padding
says: A convolution or a pool that follows a pad adds its own padding as well, and treats only that as padding.
examples:
  - name: one-zero-counts
    pad_graph: {neighbour: avg_pool, pads: [..., [0, 1]], kernel: [1, 2], padding: same}
    input: [[[[2, 4]]]]
    expect: [[[[3, 2, 0]]]]
sweeps:
  - name: conv-and-max
    for:
      neighbour: [conv, max_pool]
      fill: &fills [0, 7]
      padding: &paddings [same, [[1, 1], [1, 1]]]
      columns: &columns [[1, 1], [1, 0], [1, 2]]
      layout: &layouts
        NCHW: {format: NCHW, shape: [2, 2, 4, 5], pads: [[0, 0], [0, 0], [1, 0], $columns]}
        NHWC: {format: NHWC, shape: [2, 4, 5, 2], pads: [[0, 0], [1, 0], $columns, [0, 0]]}
    pad_graph: &graph
      neighbour: $neighbour
      pads: $pads
      value: $fill
      kernel: [3, 3]
      padding: $padding
      channels: 2
      data_format: $format
    shape: $shape
    data: negative
    quick:
      - neighbour=conv;fill=0;padding=same;columns=[1,2];layout=NHWC
      - neighbour=conv;fill=0;padding=[[1,1],[1,1]];columns=[1,0];layout=NCHW
      - neighbour=max_pool;fill=0;padding=[[1,1],[1,1]];columns=[1,1];layout=NCHW
  - name: average
    for: {neighbour: [avg_pool], fill: *fills, padding: *paddings, columns: *columns, layout: *layouts}
    pad_graph: *graph
    shape: $shape
    tolerance: 1.0e-5
    quick: ["fill=0;padding=[[1,1],[1,1]];columns=[1,0];layout=NCHW"]

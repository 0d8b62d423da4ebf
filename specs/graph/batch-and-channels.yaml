format: 1
id: graph/batch-and-channels
says: A pad of the batch or channel axis survives a convolution or a pool, which can absorb only spatial widths.
examples:
  - name: batch-before-conv
    pad_graph: {neighbour: conv, pads: [[1, 0], ...], kernel: [1, 2], data_format: NHWC}   # weights [[1, 2]]
    input: [[[[1], [2], [3]]]]
    expect: [[[[0], [0]]], [[[5], [8]]]]
sweeps:
  - name: zeros
    for:
      neighbour: [conv, max_pool, avg_pool]
      axes:
        batch-before: {batch: [1, 0], channel: [0, 0], channels: 2}
        batch-after: {batch: [0, 2], channel: [0, 0], channels: 2}
        channel-before: {batch: [0, 0], channel: [1, 0], channels: 3}
        channel-after: {batch: [0, 0], channel: [0, 2], channels: 4}
        both: {batch: [1, 1], channel: [1, 1], channels: 4}
      spatial: [[0, 0], [1, 0]]
      layout: &layouts
        NCHW: {format: NCHW, shape: [2, 2, 3, 4], pads: [$batch, $channel, $spatial, $spatial]}
        NHWC: {format: NHWC, shape: [2, 3, 4, 2], pads: [$batch, $spatial, $spatial, $channel]}
    pad_graph: {neighbour: $neighbour, pads: $pads, kernel: [2, 2], channels: $channels, data_format: $format}
    shape: $shape
    quick:
      - neighbour=conv;axes=batch-after;spatial=[1,0];layout=NCHW
      - neighbour=conv;axes=channel-before;spatial=[0,0];layout=NCHW
      - neighbour=conv;axes=channel-after;spatial=[1,0];layout=NHWC
      - neighbour=max_pool;axes=both;spatial=[1,0];layout=NCHW
      - neighbour=max_pool;axes=both;spatial=[0,0];layout=NHWC
      - neighbour=avg_pool;axes=both;spatial=[0,0];layout=NCHW
      - neighbour=avg_pool;axes=both;spatial=[1,0];layout=NHWC
  - name: fills
    for:
      neighbour: [conv, max_pool, avg_pool]
      axes:
        batch: {batch: [1, 0], channel: [0, 0], spatial: [0, 1], channels: 2}
        channel: {batch: [0, 0], channel: [0, 1], spatial: [0, 1], channels: 3}
      layout: *layouts
    pad_graph:
      {neighbour: $neighbour, pads: $pads, value: 7, kernel: [2, 2], channels: $channels, data_format: $format}
    shape: $shape
    data: negative

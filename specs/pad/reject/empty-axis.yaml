format: 1
id: pad/reject/empty-axis
says: A mode that copies cells has nothing to copy from an empty axis, so extending one must be rejected.
sources: [https://github.com/numpy/numpy/pull/9640]
examples:
  - name: reflect
    pad: {mode: reflect, pads: [[1, 1]]}
    rank: 4
    input: []
    reject: true
    control: {input: [1, 2, 3]}
sweeps:
  - name: modes
    for:
      mode: [reflect, symmetric, edge, wrap]
      widths: [[1, 0], [0, 1], [2, 2]]
      empty:
        width: {shape: [1, 2, 3, 0], pads: [..., $widths]}
        width-beside-padded-height: {shape: [1, 2, 3, 0], pads: [..., [1, 1], $widths]}
        height: {shape: [1, 2, 0, 3], pads: [..., $widths, [1, 1]]}
    pad: {mode: $mode, pads: $pads}
    shape: $shape
    reject: true
    control: {shape: [1, 2, 3, 3]}
    quick:
      - mode=symmetric;widths=[0,1];empty=width-beside-padded-height
      - mode=edge;widths=[1,0];empty=height
      - mode=wrap;widths=[0,1];empty=width

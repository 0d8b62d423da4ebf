format: 1
id: pad/unknown/shape
says: Without data, an unknown dimension stays unknown and the others are worked out.
examples:
  - name: rows
    pad: {pads: [[0, 0], [1, 1], [2, 2]]}
    rank: 4
    shape: [2, null, 3]
    expect_shape: [2, null, 7]
sweeps:
  - name: unknown-subsets
    for:
      b: [2, null]
      c: [3, null]
      h: [4, null]
      w: [1, 5, null]
      widths:
        none: {pads: [...]}
        width: {pads: [..., [0, 3]]}
        both: {pads: [..., [1, 2], [4, 0]]}
    check: shape
    pad: {pads: $pads}
    shape: [$b, $c, $h, $w]
    quick: [b=2;c=3;h=4;w=5;widths=both, b=null;c=3;h=4;w=1;widths=width, b=2;c=null;h=4;w=null;widths=both]

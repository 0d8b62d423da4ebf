format: 1
id: pad/overcrop/copying
says: When a crop takes a whole axis away, a mode that copies cells reads the original axis or refuses.
variants:
  crop-first: An axis may end up empty, but nothing can be copied from it, and a crop cannot pass its end.
  pad-first: The cells come from the axis as it was before the crop.
  refuses: Every such crop is refused.
examples:
  - name: edge
    pad: {mode: edge, pads: [[-3, 2]]}
    rank: 4
    input: [1, 2, 3]
    expect: {crop-first: refuses, pad-first: [3, 3], refuses: refuses}
    control: {pad: {pads: [[-1, 2]]}}
sweeps:
  - name: one-side
    for:
      mode: [reflect, symmetric, edge, wrap]
      n: 3..4
      crop: n..n+1
      extend: crop-n..2
      side: {before: {widths: [-crop, extend]}, after: {widths: [extend, -crop]}}
    pad: {mode: $mode, pads: [..., $widths]}
    shape: [1, 2, 2, $n]
    control: {pad: {pads: [..., [-1, 0]]}}
    repeat: 2
    quick: [mode=reflect;n=3;crop=3;extend=2;side=after, mode=wrap;n=3;crop=4;extend=2;side=before]

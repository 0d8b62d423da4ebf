format: 1
id: centre-crop/axes
says: The axes of a centred crop or pad may be any, in any order, counted from the end, or left out for all.
examples:
  - name: last-axis-first
    center_crop_pad: {lengths: [1, 3], axes: [-1, 0]}
    input: [[1, 2, 3]]
    expect: [[0], [2], [0]]
sweeps:
  - name: listed
    for: {axes: [[0, 1], [1, 0], [-3, -2], [2, 0], [-1, 1], [1, 2]], lengths: [[2, 7], [6, 1], [8, 8]]}
    center_crop_pad: {lengths: $lengths, axes: $axes}
    shape: [3, 4, 5]
    quick: ["axes=[-1,1];lengths=[2,7]"]
  - name: every-axis
    for:
      n: [1, 4, 7]
      rank:
        one: {shape: [4], lengths: [n]}
        two: {shape: [3, 4], lengths: [n, 5]}
        three: {shape: [2, 3, 4], lengths: [3, n, 3]}
        four: {shape: [2, 3, 4, 2], lengths: [1, 6, n, 3]}
        five: {shape: [2, 1, 3, 2, 4], lengths: [3, 2, 2, 2, n]}
    center_crop_pad: {lengths: $lengths}
    shape: $shape
    quick: [n=7;rank=three]

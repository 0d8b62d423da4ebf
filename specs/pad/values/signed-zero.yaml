format: 1
id: pad/values/signed-zero
says: A zero keeps its sign, in the input and as the fill.
examples:
  - name: negative-fill
    pad: {pads: [[1, 1]], value: -0.0}
    rank: 4
    input: [0.0, 1, -0.0]
    expect: [-0.0, 0.0, 1, -0.0, -0.0]
    compare: bits
sweeps:
  - name: in-the-data
    for: {top: 0..1, left: [0, 2]}
    pad: {pads: [..., [$top, 0], [$left, 0]]}
    data: zeros
    shape: [1, 2, 3, 5]
    compare: bits
    quick: [top=1;left=2]
  - name: as-the-fill
    for: {fill: [0.0, -0.0], data: [plain, negative]}
    pad: {pads: [..., [1, 2], [2, 1]], value: $fill}
    data: $data
    shape: [1, 2, 3, 5]
    compare: bits
    quick: 0

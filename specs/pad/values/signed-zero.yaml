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
    for: {dtype: [float16, bfloat16, float32, float64], mode: [constant, reflect, symmetric, edge, wrap]}
    pad: {mode: $mode, pads: [..., [1, 2], [2, 1]]}
    dtype: $dtype
    data: zeros
    shape: [1, 2, 3, 5]
    compare: bits
    quick: [dtype=float32;mode=constant|reflect]
  - name: as-the-fill
    for: {dtype: [float16, bfloat16, float32, float64], fill: [0.0, -0.0], data: [plain, negative]}
    pad: {pads: [..., [1, 2], [2, 1]], value: $fill}
    dtype: $dtype
    data: $data
    shape: [1, 2, 3, 5]
    compare: bits
    quick: 0

format: 1
id: pad/values/nan-payloads
says: A NaN in the input keeps its sign and its payload.
examples:
  - name: sign
    pad: {pads: [[1, 0]]}
    rank: 4
    input: [nan, 1, -nan]
    expect: [0, nan, 1, -nan]
    compare: bits
    quick: false
sweeps:
  - name: payloads
    for: {dtype: [float16, bfloat16, float32, float64], mode: [constant, reflect, symmetric, edge, wrap]}
    pad: {mode: $mode, pads: [..., [1, 2], [2, 1]]}
    dtype: $dtype
    data: nan-payloads
    shape: [1, 2, 3, 5]
    compare: bits
    quick: [dtype=float32;mode=constant, dtype=float64;mode=edge]

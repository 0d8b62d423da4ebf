format: 1
id: spelling/computed-fill
says: A fill may be a tensor, be cast, or be worked out from the input when the graph runs.
examples:
  - name: minimum
    spelt_pad: {pads: [[1, 1]], fill_as: minimum}
    rank: 4
    input: [5, 3, 4]
    expect: [3, 5, 3, 4, 3]
sweeps:
  - name: constants
    for: {as: [scalar, cast], dtype: [float32, float16, float64, int32, int64, uint8], fill: [0, 7]}
    spelt_pad: {pads: [..., [1, 0], [1, 2]], value: $fill, fill_as: $as}
    dtype: $dtype
    shape: [1, 2, 3, 4]
    quick: [as=cast;dtype=float32;fill=7]
  - name: reductions
    says: The second call has other data, and so another fill.
    for: {as: [minimum, maximum], dtype: [float32, float16, int32], data: [plain, negative]}
    spelt_pad: {pads: [..., [1, 0], [1, 2]], fill_as: $as}
    dtype: $dtype
    data: $data
    shape: [1, 2, 3, 4]
    repeat: 2
    quick: 0
  - name: free
    for: {as: [minimum, maximum]}
    check: free
    spelt_pad: {pads: [..., [1, 0], [1, 2]], fill_as: $as}
    shape: [1, 1, 2, null]
    sizes: [2, 3, 2]
    quick: 0

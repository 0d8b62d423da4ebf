format: 1
id: spelling/fill-of-rank-one
says: A fill of the shape [1], as exporters write it, is that one value wherever it is accepted.
sources: [https://github.com/apache/tvm/issues/14735]
examples:
  - name: nine
    spelt_pad: {pads: [[1, 0]], value: 9, fill_as: vector}
    input: [1, 2]
    expect: [9, 1, 2]
sweeps:
  - name: dtypes
    for: {dtype: [float32, float16, int64, uint8], fill: [0, 3], pads: [[..., [1, 1], [1, 1]], [..., [0, 2]]]}
    spelt_pad: {pads: $pads, value: $fill, fill_as: vector}
    dtype: $dtype
    shape: [1, 2, 3, 4]
    quick: 1

format: 1
id: pad/dtype/floats
says: Floats of every size keep their dtype.
examples:
  - name: float16
    pad: {pads: [[1, 2]], value: 0.5}
    dtype: float16
    rank: 4
    input: [1.5, -2.25]
    expect: [0.5, 1.5, -2.25, 0.5, 0.5]
sweeps:
  - name: zero-fill
    for: {dtype: [float16, bfloat16, float32, float64], widths: [[0, 0], [0, 1], [2, 1], [3, 0]], top: 0..1}
    pad: {pads: [..., [$top, 0], $widths]}
    dtype: $dtype
    shape: [1, 2, 3, 5]
    quick: ["top=1;widths=[2,1];dtype=bfloat16"]
  - name: given-fill
    for: {dtype: [float16, bfloat16, float32, float64], widths: [[0, 1], [2, 1], [3, 0]]}
    pad: {pads: [..., [1, 2], $widths], value: -1.5}
    dtype: $dtype
    shape: [1, 2, 3, 5]
    quick: 0

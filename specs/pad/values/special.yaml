format: 1
id: pad/values/special
says: NaN, the infinities and subnormal numbers are copied like any value, in the input and as the fill.
examples:
  - name: non-finite
    pad: {pads: [[1, 2]]}
    rank: 4
    input: [.inf, 2, .nan, -.inf]
    expect: [0, .inf, 2, .nan, -.inf, 0, 0]
  - name: minus-infinity-fill
    pad: {pads: [[1, 2]], value: -.inf}
    rank: 4
    input: [1, 2, 3]
    expect: [-.inf, 1, 2, 3, -.inf, -.inf]
sweeps:
  - name: data
    for: {dtype: [float16, bfloat16, float32, float64], data: [non-finite, subnormal, zeros], fill: [0, 3]}
    pad: {pads: [..., [1, 0], [1, 2]], value: $fill}
    dtype: $dtype
    data: $data
    shape: [1, 2, 3, 4]
    quick: [fill=3;dtype=float32;data=subnormal|zeros, fill=3;dtype=float64;data=non-finite]
  - name: fills
    for: {dtype: [float16, bfloat16, float32, float64], fill: [nan, inf, -inf, tiny], top: 0..1}
    pad: {pads: [..., [$top, 0], [1, 2]], value: $fill}
    dtype: $dtype
    shape: [1, 2, 2, 3]
    quick: [top=1;dtype=float32;fill=nan|tiny, top=1;dtype=float16;fill=inf, top=1;dtype=float64;fill=nan]

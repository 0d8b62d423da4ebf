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
    for: {data: [non-finite, subnormal, zeros], fill: [0, 3], top: 0..1}
    pad: {pads: [..., [$top, 0], [1, 2]], value: $fill}
    data: $data
    shape: [1, 2, 3, 4]
    quick: [top=1;fill=3;data=subnormal|zeros]
  - name: fills
    for: {fill: [nan, inf, -inf, tiny], top: 0..1}
    pad: {pads: [..., [$top, 0], [1, 2]], value: $fill}
    shape: [1, 2, 2, 3]
    quick: [top=1;fill=nan|tiny]

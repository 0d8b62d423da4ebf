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
    for: {top: 0..1, left: [0, 2]}
    pad: {pads: [..., [$top, 0], [$left, 0]]}
    data: nan-payloads
    shape: [1, 2, 3, 5]
    compare: bits
    quick: [top=1;left=2]

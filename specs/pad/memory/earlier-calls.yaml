format: 1
id: pad/memory/earlier-calls
says: An answer depends neither on the calls before it nor on those after it.
examples:
  - name: fill-is-not-kept
    pad: {pads: [[1, 2]]}
    rank: 4
    input: [1, 2, 3]
    expect: [0, 1, 2, 3, 0, 0]
    after: {pad: {value: 9}}
sweeps:
  - name: one-change
    says: A call that differs in one thing comes first, to catch a plan or a buffer that is kept under too short a key.
    for:
      n: [5, 6, 11]
      earlier:
        fill: {change: {pad: {value: 4}}}
        sides: {change: {pad: {pads: [..., [2, 1], [1, 3]]}}}
        widths: {change: {pad: {pads: [..., [0, 1], [2, 0]]}}}
        dtype: {change: {dtype: int32}}
        data: {change: {data: negative}}
        larger: {change: {shape: [2, 3, 9, 12]}}
        smaller: {change: {shape: [1, 1, 3, 4]}}
    pad: {pads: [..., [1, 2], [3, 1]], value: -7}
    shape: [1, 3, 3, $n]
    after: $change
    quick: [n=5;earlier=fill, n=6;earlier=sides, n=11;earlier=dtype]
  - name: same-call
    says: Every answer is kept until the last is made, so one that a later call overwrites shows.
    for: {n: [4, 9, 40], fill: [0, -7]}
    pad: {pads: [..., [1, 2], [3, 1]], value: $fill}
    shape: [1, 2, 3, $n]
    repeat: 5
    quick: [n=4;fill=0]

format: 1
id: pad/edge/ranks
says: Edge pads a tensor of any rank from 0 to 8.
examples:
  - name: scalar
    pad: {mode: edge, pads: []}
    input: 5
    expect: 5
    quick: false
  - name: vector
    pad: {mode: edge, pads: [[2, 0]]}
    input: [1, 2, 3]
    expect: [1, 1, 1, 2, 3]
sweeps:
  - name: one-axis
    for:
      rank:
        2: {shape: [3, 4]}
        3: {shape: [3, 2, 4]}
        4: {shape: [3, 2, 2, 4]}
        5: {shape: [3, 2, 1, 2, 4]}
        6: {shape: [3, 2, 1, 2, 2, 4]}
        7: {shape: [3, 1, 2, 2, 1, 2, 4]}
        8: {shape: [3, 2, 1, 2, 1, 2, 2, 4]}
      widths: [[1, 2], [2, 2]]
      axis: {first: {pads: [$widths, ...]}, last: {pads: [..., $widths]}}
    pad: {mode: edge, pads: $pads}
    shape: $shape
    quick: 0
  - name: vectors
    for: {n: [1, 2, 4], before: 0..n-1, after: 0..n-1}
    pad: {mode: edge, pads: [[$before, $after]]}
    shape: [$n]
    quick: 0
  - name: every-axis
    for:
      rank:
        2: {shape: [3, 4], pads: [[2, 1], [1, 3]]}
        3: {shape: [2, 3, 4], pads: [[0, 1], [2, 1], [1, 3]]}
        5: {shape: [2, 2, 3, 3, 4], pads: [[1, 0], [0, 1], [1, 2], [2, 0], [1, 3]]}
        6: {shape: [2, 3, 2, 2, 3, 3], pads: [[1, 0], [0, 2], [1, 1], [0, 1], [2, 0], [1, 2]]}
        7: {shape: [2, 2, 3, 2, 2, 2, 3], pads: [[0, 1], [1, 0], [2, 0], [0, 1], [1, 1], [1, 0], [1, 2]]}
        8: {shape: [2, 2, 2, 3, 2, 2, 2, 3], pads: [[1, 0], [0, 1], [1, 0], [0, 2], [1, 0], [0, 1], [1, 0], [2, 1]]}
    pad: {mode: edge, pads: $pads}
    shape: $shape
    quick: [rank=2|3|5|6|8]
  - name: subsets-of-five
    for: {a: [0, 1], b: [0, 2], c: [0, 1], d: [0, 2], e: [0, 3]}
    pad: {mode: edge, pads: [[$a, 0], [0, $b], [$c, $c], [$d, 0], [0, $e]]}
    shape: [2, 3, 2, 3, 4]
    quick: 0
  - name: subsets-of-seven
    for: {a: 0..1, b: 0..1, c: 0..1, d: 0..1, e: 0..1, f: 0..1, g: [0, 2]}
    sample: 16
    pad: {mode: edge, pads: [[$a, 0], [0, $b], [$c, 0], [0, $d], [$e, 0], [0, $f], [$g, 0]]}
    shape: [2, 2, 2, 2, 2, 2, 3]
    quick: 0

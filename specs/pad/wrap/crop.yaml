format: 1
id: pad/wrap/crop
says: A negative width crops, also while the other side or another axis is extended in wrap mode.
sources: [https://docs.openvino.ai/2025/documentation/openvino-ir-format/operation-sets/operation-specs/movement/pad-12.html]
variants:
  crop-first: The cropped cells are removed, and what is left is padded.
  pad-first: The whole axis is padded, and then cropped.
examples:
  - name: both-ends
    pad: {mode: wrap, pads: [[-1, -2]]}
    rank: 4
    input: [1, 2, 3, 4, 5]
    expect: [2, 3]
  - name: crop-and-extend
    pad: {mode: wrap, pads: [[-1, 1]]}
    rank: 4
    input: [1, 2, 3]
    expect: {crop-first: [2, 3, 2], pad-first: [2, 3, 1]}
sweeps:
  - name: crop-before
    for: {n: 2..5, before: 1-n..-1, after: 0..n-1}
    pad: {mode: wrap, pads: [..., [$before, $after]]}
    shape: [1, 2, 2, $n]
    repeat: 2
    quick: 0
  - name: crop-both
    for: {n: 3..7, before: 2-n..-1, after: 1-n-before..-1}
    pad: {mode: wrap, pads: [..., [$before, $after]]}
    shape: [1, 2, 2, $n]
    repeat: 2
    quick: 0
  - name: crop-after
    for: {n: 2..5, before: 0..n-1, after: 1-n..-1}
    pad: {mode: wrap, pads: [..., [$before, $after]]}
    shape: [1, 2, 2, $n]
    repeat: 2
    quick: [n=5|3;before=2;after=-2]
  - name: two-axes
    for: {height: [[-2, 1], [-1, 0], [-1, -2], [0, -1], [2, -1]], left: [-1, 0, 3], right: [-2, 0, 2]}
    pad: {mode: wrap, pads: [..., $height, [$left, $right]]}
    shape: [2, 2, 5, 6]
    quick: ["height=[-2,1];left=3;right=0"]

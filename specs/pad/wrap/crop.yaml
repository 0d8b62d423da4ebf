format: 1
id: pad/wrap/crop
says: A negative width crops.
variants:
  crop-first: The cropped cells are removed, and what is left is padded.
  pad-first: The whole axis is padded, and then cropped.
examples:
  - name: crop-and-extend
    pad: {mode: wrap, pads: [[-1, 1]]}
    rank: 4
    input: [1, 2, 3]
    expect: {crop-first: [2, 3, 2], pad-first: [2, 3, 1]}

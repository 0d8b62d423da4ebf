format: 1
id: pad/memory/alias
says: With all widths zero the answer is a copy, or the input itself. With any other widths it has memory of its own.
variants:
  copy: Zero widths give a new tensor, so a later write to the input does not show in it.
  input: Zero widths give the input, or a view of it.
examples:
  - name: zero-widths
    pad: {pads: [[0, 0]]}
    rank: 4
    input: [1, 2, 3]
    shares_memory: {copy: false, input: true}
sweeps:
  - name: zero-widths-with-a-fill
    for: {shape: [[1, 1, 1, 1], [2, 3, 4, 5]], fill: [0, 7]}
    check: alias
    pad: {pads: [...], value: $fill}
    shape: $shape
    quick: 0
  - name: other-widths
    for: {height: [[0, 0], [0, 1], [1, 0]], width: [[0, 1], [1, 0], [2, 1]]}
    pad: {pads: [..., $height, $width]}
    shape: [1, 1, 2, 3]
    shares_memory: false
    quick: ["height=[0,0];width=[0,1]"]

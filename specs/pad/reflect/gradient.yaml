format: 1
id: pad/reflect/gradient
says: Each output cell's upstream value goes back to the cell that it copies, and these are summed.
examples:
  - name: sums
    pad: {mode: reflect, pads: [[1, 1], [2, 2]]}
    rank: 4
    input: [[0, 1, 2], [3, 4, 5]]
    gradient: [[4, 6, 4], [4, 6, 4]]

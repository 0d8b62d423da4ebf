format: 1
id: lists/malformed
says: A list with an odd number of widths, or with more than two for each axis of the input, must be refused.
examples:
  - name: three-widths
    listed_pad: {count: 3, last_axes: 2}
    input: [[1, 2], [3, 4]]
    reject: true
    control: {listed_pad: {count: 4}}
sweeps:
  - name: general
    for: {mode: [constant, reflect, edge], input: {matrix: {shape: [3, 4], r: 2}, image: {shape: [2, 2, 3, 4], r: 4}}, count: [2r-1, 2r+1, 2r+2, 64]}
    listed_pad: {count: $count, last_axes: $r, mode: $mode}
    shape: $shape
    reject: true
    control: {listed_pad: {count: $2r}}
    quick: [mode=constant;input=image;count=10]
  - name: layers
    for:
      mode: [constant, reflect, edge, wrap]
      input: {signal: {shape: [2, 2, 4], k: 1}, image: {shape: [2, 2, 3, 4], k: 2}, volume: {shape: [2, 2, 2, 3, 4], k: 3}}
      count: [3, 2k+1, 2k+6]
    listed_pad: {count: $count, last_axes: $k, mode: $mode}
    shape: $shape
    reject: true
    control: {listed_pad: {count: $2k}}
    quick: [mode=reflect;input=image;count=3]

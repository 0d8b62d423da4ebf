format: 1
id: pad/memory/layouts
says: The answer does not depend on how the input lies in memory.
sweeps:
  - name: layouts
    for: {layout: [strided, sliced, reversed, permuted, fortran, read-only]}
    pad: {pads: [..., [1, 0], [2, 1]]}
    shape: [2, 3, 4, 5]
    layout: $layout

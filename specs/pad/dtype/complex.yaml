format: 1
id: pad/dtype/complex
says: Complex cells and fills keep both of their parts.
examples:
  - name: complex-fill
    pad: {pads: [[1, 1]], value: 5-6j}
    dtype: complex64
    rank: 4
    input: [1+2j, 3-4j]
    expect: [5-6j, 1+2j, 3-4j, 5-6j]
sweeps:
  - name: zero-fill
    for: {dtype: [complex64, complex128], data: [plain, precise, limits, non-finite], widths: [[0, 0], [2, 1]]}
    pad: {pads: [..., [1, 0], $widths]}
    dtype: $dtype
    data: $data
    shape: [1, 2, 3, 4]
    quick: ["dtype=complex128;data=precise;widths=[2,1]"]
  - name: given-fill
    for: {dtype: [complex64, complex128], fill: [7, 2j, 0.1-0.3j], widths: [[0, 1], [2, 1]]}
    pad: {pads: [..., [1, 0], $widths], value: $fill}
    dtype: $dtype
    shape: [1, 2, 3, 4]
    quick: ["dtype=complex128;fill=0.1-0.3j;widths=[2,1]"]

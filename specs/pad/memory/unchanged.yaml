format: 1
id: pad/memory/unchanged
says: The input is left as it was.
examples:
  - name: with-a-fill
    pad: {pads: [[1, 1]], value: 9}
    rank: 4
    layout: contiguous
    input: [1, 2, 3]
    expect: [9, 1, 2, 3, 9]
sweeps:
  - name: widths
    for: {top: 0..1, before: 0..2, after: 0..2, data: [plain, non-finite]}
    pad: {pads: [..., [$top, 0], [$before, $after]], value: -7}
    layout: contiguous
    data: $data
    shape: [2, 2, 3, 4]
    quick: [top=0;before=0;after=0;data=plain, top=1;before=0;after=2;data=non-finite]

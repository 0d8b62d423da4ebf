format: 1
id: pad/reject/negative-length
says: Crops that would leave an axis with a negative length must be rejected.
examples:
  - name: one-too-many
    pad: {pads: [[-2, -2]]}
    rank: 4
    input: [1, 2, 3]
    reject: true
    control: {pad: {pads: [[-1, -1]]}}

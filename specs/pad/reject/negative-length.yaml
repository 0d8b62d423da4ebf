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
sweeps:
  - name: last-axis
    for: {n: 1..3, short: 1..2, before: -n-short..1, top: 0..1}
    pad: {pads: [..., [$top, 0], [$before, $-n-short-before]]}
    shape: [1, 2, 2, $n]
    reject: true
    control: {shape: [1, 2, 2, 8]}
    quick: [n=2;short=1;before=1;top=1]
  - name: height
    says: Beside a good axis, and beside a second bad one, with which the number of cells comes out positive.
    for: {height: [[-4, 0], [0, -4], [-2, -3]], width: [[0, 0], [1, 2], [-4, 0]]}
    pad: {pads: [..., $height, $width]}
    shape: [1, 2, 3, 3]
    reject: true
    control: {shape: [1, 2, 7, 6]}
    quick: ["height=[-4,0];width=[1,2]|[-4,0]"]

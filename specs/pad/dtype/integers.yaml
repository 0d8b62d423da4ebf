format: 1
id: pad/dtype/integers
says: Booleans and integers of every size keep their dtype.
examples:
  - name: bool
    pad: {pads: [[1, 2]], value: true}
    dtype: bool
    rank: 4
    input: [false, true, false]
    expect: [true, false, true, false, true, true]
sweeps:
  - name: zero-fill
    for:
      dtype: [bool, int8, int16, int32, int64, uint8, uint16, uint32, uint64]
      widths: [[0, 0], [0, 1], [2, 1], [3, 0]]
      top: 0..1
    pad: {pads: [..., [$top, 0], $widths]}
    dtype: $dtype
    shape: [1, 2, 3, 5]
    quick: ["top=1;widths=[2,1];dtype=bool|int8|uint8", "top=0;widths=[0,0];dtype=int16"]
  - name: given-fill
    for: {dtype: [int8, int16, int32, int64, uint8, uint16, uint32, uint64], widths: [[0, 1], [2, 1], [3, 0]]}
    pad: {pads: [..., [1, 2], $widths], value: 101}
    dtype: $dtype
    shape: [1, 2, 3, 5]
    quick: 0

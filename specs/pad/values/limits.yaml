format: 1
id: pad/values/limits
says: Cells are copied exactly, up to the limits and the full precision of the dtype.
examples:
  - name: past-float64
    pad: {pads: [[1, 0]]}
    dtype: int64
    rank: 4
    input: [9007199254740993, min, max]
    expect: [0, 9007199254740993, min, max]
sweeps:
  - name: data
    for:
      dtype: [int8, int16, int32, int64, uint8, uint16, uint32, uint64, float16, bfloat16, float32, float64]
      data: [negative, precise, limits]
      fill: [0, 3]
    pad: {pads: [..., [1, 0], [1, 2]], value: $fill}
    dtype: $dtype
    data: $data
    shape: [1, 2, 3, 4]
    quick:
      - fill=3;data=precise;dtype=int32|uint32|uint64|float32|float64
      - fill=0;data=limits;dtype=uint16|bfloat16|float32

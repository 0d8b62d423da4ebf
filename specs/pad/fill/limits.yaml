format: 1
id: pad/fill/limits
says: The fill arrives exactly, up to the limits and the full precision of the dtype.
examples:
  - name: largest-int64
    pad: {pads: [[1, 0]], value: 9223372036854775807}
    dtype: int64
    rank: 4
    input: [1, 2]
    expect: [9223372036854775807, 1, 2]
sweeps:
  - name: ends
    for:
      dtype: [int8, int16, int32, int64, uint8, uint16, uint32, uint64, float16, bfloat16, float32, float64]
      fill: [min, max]
      widths: [[1, 0], [1, 2]]
    pad: {pads: [..., [0, 1], $widths], value: $fill}
    dtype: $dtype
    shape: [1, 2, 2, 3]
    quick:
      - widths=[1,2];fill=min;dtype=int8|int64|float32
      - widths=[1,2];fill=max;dtype=uint16|uint32|uint64|float16|bfloat16|float64
  - name: every-bit
    says: Fills that a narrower type would round.
    for:
      fill:
        int16: {dtype: int16, value: -2049}
        int32: {dtype: int32, value: 16777217}
        uint32: {dtype: uint32, value: 2147483649}
        int64-past-int32: {dtype: int64, value: -4294967299}
        int64: {dtype: int64, value: 9007199254740993}
        int64-negative: {dtype: int64, value: -9007199254740993}
        uint64: {dtype: uint64, value: 9223372036854775809}
        float16: {dtype: float16, value: 0.1}
        bfloat16: {dtype: bfloat16, value: 0.1}
        float32: {dtype: float32, value: 1.0000001}
        float64: {dtype: float64, value: 0.30000000000000004}
    pad: {pads: [..., [1, 0], [1, 2]], value: $value}
    dtype: $dtype
    shape: [1, 2, 2, 3]
    quick: [fill=int32|int64|float64]

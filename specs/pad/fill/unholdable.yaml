format: 1
id: pad/fill/unholdable
says: A fill that the dtype cannot hold is converted in a known way, or refused. The output keeps the input's dtype.
variants:
  casts: Integers wrap round, a fraction is dropped, and a float that is too large becomes infinite.
  saturates: The fill becomes the nearest value that the dtype has.
  refuses: The call raises an error.
examples:
  - name: past-uint8
    pad: {pads: [[1, 0]], value: 300}
    dtype: uint8
    rank: 4
    input: [1, 2]
    expect: {casts: [44, 1, 2], saturates: [255, 1, 2], refuses: refuses}
    control: &holdable {pad: {value: 7}}
sweeps:
  - name: fills
    for:
      fill:
        below-uint8: {dtype: uint8, value: -1, cast: 255, nearest: 0}
        past-int8: {dtype: int8, value: 200, cast: -56, nearest: 127}
        below-int16: {dtype: int16, value: -40000, cast: 25536, nearest: -32768}
        past-int32: {dtype: int32, value: 2147483648, cast: -2147483648, nearest: 2147483647}
        fraction-in-int32: {dtype: int32, value: 5.25, cast: 5, nearest: 5}
        fraction-in-int64: {dtype: int64, value: -5.25, cast: -5, nearest: -5}
        past-float16: {dtype: float16, value: 1.0e+6, cast: inf, nearest: max}
        past-float32: {dtype: float32, value: -1.0e+300, cast: -inf, nearest: min}
    pad: {pads: [[1, 0]], value: $value}
    dtype: $dtype
    rank: 4
    input: [1, 2]
    expect: {casts: [$cast, 1, 2], saturates: [$nearest, 1, 2], refuses: refuses}
    control: *holdable
    quick: [fill=fraction-in-int32]

format: 1
id: overflow/crop
says: A crop near the lowest int32 or int64 must be refused, also where the length wraps round to a valid one.
sources: [https://github.com/pytorch/pytorch/issues/50961]
examples:
  - name: lowest-int64
    pad: {pads: [[-9223372036854775808, 0]]}
    rank: 4
    input: [1, 2, 3]
    reject: true
    control: {pad: {pads: [[-1, 0]]}}
sweeps:
  - name: widths
    for:
      mode: [constant, reflect, symmetric, edge, wrap]
      widths:
        int32-lowest: {columns: [0, -2147483648]}
        int32-sum: {columns: [-2147483648, -2147483648]}
        past-int32: {columns: [-4294967297, 0]}
        int64-lowest: {columns: [0, -9223372036854775808]}
        int64-sum: {columns: [-9223372036854775808, -9223372036854775808]}
        int64-near: {columns: [-9223372036854775807, -9223372036854775807]}
    pad: {mode: $mode, pads: [..., [1, 1], $columns]}
    shape: [1, 1, 2, 3]
    reject: true
    control: {pad: {pads: [..., [1, 1], [-1, 0]]}}
    quick: [mode=constant;widths=int32-sum, mode=edge;widths=int64-sum]
  - name: signals-and-volumes
    for:
      mode: [reflect, edge]
      shape: [[1, 2, 3], [1, 1, 2, 2, 3]]
      width: [-2147483648, -9223372036854775807]
    pad: {mode: $mode, pads: [..., [$width, $width]]}
    shape: $shape
    reject: true
    control: {pad: {pads: [..., [-1, 0]]}}
    quick: 0

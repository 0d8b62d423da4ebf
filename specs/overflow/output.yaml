format: 1
id: overflow/output
says: An output that could never be allocated must be refused, also where its size wraps round to a small number.
sources: [https://github.com/pytorch/pytorch/issues/51134, https://github.com/tensorflow/tensorflow/issues/51973]
examples:
  - name: six-sides
    pad: {mode: edge, pads: [..., [498444555, 498444555], [498444555, 498444555], [498444555, 498444555]]}
    input: [[[[[1]]]]]
    reject: true
    control: {pad: {pads: [..., [1, 1], [1, 1], [1, 1]]}}
sweeps:
  - name: widths
    says: Reflect and wrap are left out, as a framework may add a period at a time until it is stopped.
    for:
      mode: [constant, edge]
      widths:
        # The axes have 2 and 3 cells. In int32, their new lengths wrap round to 1, or to the lowest number.
        int32-sums: {rows: [2147483647, 2147483648], columns: [2147483647, 2147483647]}
        int32-lengths: {rows: [0, 2147483646], columns: [2147483645, 0]}
        # The low half of each width is 1.
        past-int32: {rows: [4294967297, 0], columns: [0, 4294967297]}
        # 2^32 by 2^32 cells are none in int64; 2^31 by 2^31 cells of four bytes are no bytes.
        no-cells: {rows: [2147483647, 2147483647], columns: [2147483647, 2147483646]}
        no-bytes: {rows: [1073741823, 1073741823], columns: [1073741823, 1073741822]}
        long-row: {rows: [0, 0], columns: [0, 4611686018427387904]}
        int64-highest: {rows: [0, 0], columns: [9223372036854775807, 0]}
        int64-sum: {rows: [0, 0], columns: [9223372036854775807, 9223372036854775807]}
    pad: {mode: $mode, pads: [..., $rows, $columns]}
    shape: [1, 1, 2, 3]
    reject: true
    control: {pad: {pads: [..., [1, 1], [1, 1]]}}
    quick: [mode=constant;widths=past-int32|no-cells|int64-sum, mode=edge;widths=int32-sums]
  - name: layers
    for: {mode: [constant, edge], width: [1073741823, 2147483647, 4611686018427387904, 9223372036854775807]}
    pad2d: {mode: $mode, padding: $width}
    shape: [1, 1, 2, 2]
    reject: true
    control: {pad2d: {padding: 1}}
    quick: 0
  - name: interior
    for: {gap: [4611686018427387903, 9223372036854775807]}
    interior_pad: {pads: [[0, 0]], interior: [$gap]}
    shape: [5]
    reject: true
    control: {interior_pad: {interior: [1]}}
    quick: 0
  - name: shapes
    says: The length is past int64, so that not even a shape can hold it.
    for: {mode: [constant, edge], widths: [[9223372036854775807, 0], [9223372036854775807, 9223372036854775807]]}
    check: shape
    pad: {mode: $mode, pads: [..., $widths]}
    shape: [1, 1, 2, 3]
    reject: true
    control: {pad: {pads: [..., [1, 1]]}}
    quick: 0

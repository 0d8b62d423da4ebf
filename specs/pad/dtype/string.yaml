format: 1
id: pad/dtype/string
says: Strings are padded with the empty string, or with a fill of any length.
examples:
  - name: long-fill
    pad: {pads: [[1, 1]], value: padding}
    dtype: string
    rank: 4
    input: [a, bc]
    expect: [padding, a, bc, padding]
  - name: no-fill
    pad: {pads: [[0, 2]]}
    dtype: string
    rank: 4
    input: [a, bc]
    expect: [a, bc, "", ""]
sweeps:
  - name: fills
    for:
      data: [plain, precise, zeros]
      fill: {empty: {text: ""}, digit: {text: "0"}, spaces: {text: " a "}, unicode: {text: "\u00e9\u5b57"}}
      widths: [[0, 1], [2, 1]]
    pad: {pads: [..., [1, 0], $widths], value: $text}
    dtype: string
    data: $data
    shape: [1, 2, 2, 3]
    quick: ["data=precise;fill=unicode;widths=[2,1]"]

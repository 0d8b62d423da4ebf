format: 1
id: sequence_pad/ragged
says: Each sequence is padded at its own two ends, and what lies past its length never shows.
examples:
  - name: constant
    sequence_pad: {lengths: [5, 3], pads: [1, 2], value: 9}
    input: [[1, 2, 3, 4, 5], [6, 7, 8, 99, 99]]
    expect: [[9, 1, 2, 3, 4, 5, 9, 9], [9, 6, 7, 8, 9, 9]]
  - name: reflect
    sequence_pad: {mode: reflect, lengths: [5, 3], pads: [1, 2]}
    input: [[1, 2, 3, 4, 5], [6, 7, 8, 99, 99]]
    expect: [[2, 1, 2, 3, 4, 5, 4, 3], [7, 6, 7, 8, 7, 6]]
  - name: symmetric
    sequence_pad: {mode: symmetric, lengths: [5, 3], pads: [1, 2]}
    input: [[1, 2, 3, 4, 5], [6, 7, 8, 99, 99]]
    expect: [[1, 1, 2, 3, 4, 5, 5, 4], [6, 6, 7, 8, 8, 7]]
    quick: false
  - name: constant-one-feature
    sequence_pad: {lengths: [5, 3], pads: [1, 2], value: 9}
    input: [[[1], [2], [3], [4], [5]], [[6], [7], [8], [99], [99]]]
    expect: [[[9], [1], [2], [3], [4], [5], [9], [9]], [[9], [6], [7], [8], [9], [9]]]
  - name: constant-with-features
    sequence_pad: {lengths: [1, 2], pads: [0, 1]}
    input: [[[1, 2], [99, 99]], [[3, 4], [5, 6]]]
    expect: [[[1, 2], [0, 0]], [[3, 4], [5, 6], [0, 0]]]
sweeps:
  - name: widths
    for:
      mode: [constant, reflect, symmetric]
      lengths: &lengths [[5, 3, 4], [3, 4, 5], [4, 3, 3]]
      before: 0..2
      after: 0..2
      features: &features {none: {shape: [3, 5]}, one-axis: {shape: [3, 5, 2]}}
    sequence_pad: {mode: $mode, lengths: $lengths, pads: [$before, $after]}
    shape: $shape
    quick:
      - mode=symmetric;lengths=[3,4,5];before=2;after=1;features=one-axis
      - mode=reflect;lengths=[4,3,3];before=0;after=0;features=none
  - name: fills
    for: {fill: [-7, 0.5], lengths: *lengths, pads: [[0, 1], [2, 0], [1, 2]], features: *features}
    sequence_pad: {lengths: $lengths, pads: $pads, value: $fill}
    shape: $shape
    quick: ["fill=0.5;lengths=[4,3,3];pads=[1,2];features=one-axis"]

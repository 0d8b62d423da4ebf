format: 1
id: lists/missing-axis
says: A list of axes that names one which the input lacks must be refused.
examples:
  - name: one-past-the-last
    spelt_pad: {pads: [[0, 0], [1, 1]], axes: [1, 2]}
    input: [[1, 2]]
    reject: true
    control: {spelt_pad: {axes: [1]}}
sweeps:
  - name: axes
    for: {check: [forward, shape], mode: [constant, reflect], axis: [4, -5, 1000, -1000, 4294967298]}
    check: $check
    spelt_pad: {mode: $mode, pads: [..., [1, 1]], axes: [3, $axis]}
    shape: [1, 2, 3, 4]
    reject: true
    control: {spelt_pad: {axes: [3, 2]}}
    quick: [check=forward;mode=constant;axis=-5]

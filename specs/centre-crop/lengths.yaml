format: 1
id: centre-crop/lengths
says: An axis is cropped or padded about its centre, and an odd cell is cut or added at the end.
sources: [https://onnx.ai/onnx/operators/onnx__CenterCropPad.html]
examples:
  - name: odd-cell-added
    center_crop_pad: {lengths: [6], axes: [3]}
    rank: 4
    input: [1, 2, 3]
    expect: [0, 1, 2, 3, 0, 0]
  - name: odd-cell-cut
    center_crop_pad: {lengths: [2], axes: [3]}
    rank: 4
    input: [1, 2, 3, 4, 5]
    expect: [2, 3]
sweeps:
  - name: height-and-width
    says: Each parity of the old and of the new length, with one axis cropped while the other is padded.
    for: {n: [1, 4, 5], rows: [1, 2, n, n+1, n+3, n+4], columns: [1, 3, 6, 9]}
    center_crop_pad: {lengths: [$rows, $columns], axes: [2, 3]}
    shape: [2, 2, $n, 6]
    quick: [n=5;rows=2;columns=9]
  - name: channels-last
    for: {rows: [2, 5, 8], columns: [1, 4, 7], channels: [1, 3]}
    center_crop_pad: {lengths: [$rows, $columns], axes: [1, 2]}
    shape: [2, 5, 4, $channels]
    quick: [rows=8;columns=1;channels=3]

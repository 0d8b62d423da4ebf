format: 1
id: implicit/shapes
says: Shape inference works out a window's padding as the operator itself does.
sources: [https://github.com/onnx/onnx/pull/2043]
examples:
  - name: dilated-same
    conv: {kernel: [3, 3], dilation: [2, 2], padding: same}
    shape: [1, 1, 7, 8]
    expect_shape: [1, 1, 7, 8]
sweeps:
  - name: conv
    for: &windows
      padding: [valid, same]
      kernel: [[2, 3], [3, 4]]
      step:
        plain: {stride: [1, 1], dilation: [1, 1]}
        strided: {stride: [2, 3], dilation: [1, 1]}
        dilated: {stride: [1, 1], dilation: [3, 2]}
    conv: &fields {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $padding}
    shape: [2, 1, 7, 8]
    check: shape
    quick: ["padding=same;step=strided;kernel=[3,4]"]
  - name: transposed
    for: *windows
    conv_transpose: *fields
    shape: [2, 1, 7, 8]
    check: shape
    quick: ["padding=same;step=strided;kernel=[3,4]"]
  - name: pool
    for: *windows
    max_pool: *fields
    shape: [2, 1, 7, 8]
    check: shape
    quick: ["padding=same;step=dilated;kernel=[3,4]"]

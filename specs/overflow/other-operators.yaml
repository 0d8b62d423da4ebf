format: 1
id: overflow/other-operators
says: A convolution, a centred pad and a resize refuse an output that could never be allocated.
examples:
  - name: convolution
    conv: {kernel: [1, 1], padding: [[2147483647, 2147483647], [2147483647, 2147483647]]}
    input: [[[[1, 2], [3, 4]]]]
    reject: true
    control: {conv: {padding: [[1, 1], [1, 1]]}}
sweeps:
  - name: convolutions
    for: {width: [4294967297, 9223372036854775807]}
    conv: {kernel: [2, 2], padding: [[$width, $width], [$width, $width]]}
    shape: [1, 1, 3, 4]
    reject: true
    control: {conv: {padding: [[1, 1], [1, 1]]}}
    quick: 0
  - name: centred
    for: {lengths: [[4294967296, 4294967296], [4294967299, 4294967299], [4, 4611686018427387904]]}
    center_crop_pad: {lengths: $lengths, axes: [1, 2]}
    shape: [1, 2, 3, 1]
    reject: true
    control: {center_crop_pad: {lengths: [3, 4]}}
    quick: 0
  - name: resized
    for: {lengths: [[4294967296, 4294967296], [4294967299, 4294967299], [4, 4611686018427387904]]}
    resize: {sizes: $lengths}
    shape: [1, 1, 2, 3]
    tolerance: 1.0e-3
    reject: true
    control: {resize: {sizes: [4, 6]}}
    quick: 0

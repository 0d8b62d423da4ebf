format: 1
id: implicit/reject
says: A stride, a dilation or a kernel of less than 1 must be rejected, and so must an output too large to count.
examples:
  - name: zero-stride
    conv: {kernel: [1, 2], stride: [1, 0]}
    input: [[[[1, 2, 3]]]]
    reject: true
    control: {conv: {stride: [1, 1]}}
sweeps:
  - name: conv-stride
    for: {stride: [[0, 0], [0, 2], [2, -1]]}
    conv: {kernel: [2, 2], stride: $stride}
    shape: [1, 1, 4, 4]
    reject: true
    control: {conv: {stride: [2, 2]}}
    quick: 0
  - name: transposed-stride
    for: {stride: [[0, 0], [0, 2], [2, -1]]}
    conv_transpose: {kernel: [2, 2], stride: $stride}
    shape: [1, 1, 4, 4]
    reject: true
    control: {conv_transpose: {stride: [2, 2]}}
    quick: 0
  - name: max-stride
    for: {stride: [[0, 0], [0, 2], [2, -1]]}
    max_pool: {kernel: [2, 2], stride: $stride}
    shape: [1, 1, 4, 4]
    reject: true
    control: {max_pool: {stride: [2, 2]}}
    quick: ["stride=[0,2]"]
  - name: average-stride
    for: {stride: [[0, 0], [0, 2], [2, -1]]}
    avg_pool: {kernel: [2, 2], stride: $stride}
    shape: [1, 1, 4, 4]
    reject: true
    control: {avg_pool: {stride: [2, 2]}}
    tolerance: 1.0e-5
    quick: 0
  - name: conv-dilation
    for: {dilation: [[2, 0], [-1, 2]]}
    conv: {kernel: [2, 2], dilation: $dilation}
    shape: [1, 1, 4, 4]
    reject: true
    control: {conv: {dilation: [2, 2]}}
    quick: 0
  - name: transposed-dilation
    for: {dilation: [[2, 0], [-1, 2]]}
    conv_transpose: {kernel: [2, 2], dilation: $dilation}
    shape: [1, 1, 4, 4]
    reject: true
    control: {conv_transpose: {dilation: [2, 2]}}
    quick: 0
  - name: max-dilation
    for: {dilation: [[2, 0], [-1, 2]]}
    max_pool: {kernel: [2, 2], dilation: $dilation}
    shape: [1, 1, 4, 4]
    reject: true
    control: {max_pool: {dilation: [2, 2]}}
    quick: 0
  - name: max-kernel
    for: {kernel: [[0, 0], [2, 0], [-1, 2]]}
    max_pool: {kernel: $kernel}
    shape: [1, 1, 4, 4]
    reject: true
    control: {max_pool: {kernel: [2, 2]}}
    quick: 0
  - name: average-kernel
    for: {kernel: [[0, 0], [2, 0], [-1, 2]]}
    avg_pool: {kernel: $kernel}
    shape: [1, 1, 4, 4]
    reject: true
    control: {avg_pool: {kernel: [2, 2]}}
    tolerance: 1.0e-5
    quick: 0
  - name: overflow
    for: {width: [1099511627776]}
    conv: {kernel: [2, 2], padding: [[$width, $width], [$width, $width]]}
    shape: [1, 1, 2, 2]
    reject: true
    control: {conv: {padding: [[1, 1], [1, 1]]}}
    quick: 0
  - name: overflow-of-three-axes
    for: {width: [2097152]}
    conv: {kernel: [1, 1, 1], padding: [[$width, $width], [$width, $width], [$width, $width]]}
    shape: [1, 1, 1, 1, 1]
    reject: true
    control: {conv: {padding: [[1, 1], [1, 1], [1, 1]]}}
    quick: 0
  - name: transposed-overflow
    for: {stride: [2147483647]}
    conv_transpose: {kernel: [2, 2], stride: [$stride, $stride], padding: [[0, 0], [0, 0]]}
    shape: [1, 1, 4, 4]
    reject: true
    control: {conv_transpose: {stride: [2, 2]}}
    quick: 0

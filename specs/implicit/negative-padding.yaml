format: 1
id: implicit/negative-padding
says: A negative width crops the input of a window, and adds zeros to the output of a transposed one.
include: ../windows.inc
examples:
  - name: crop-and-extend
    conv: {kernel: [2], padding: [[-1, 1]]}   # weights [1, 2]
    input: [[[1, 2, 3]]]
    expect: [[[8, 3]]]
  - name: past-the-end
    conv: {kernel: [2], padding: [[-5, 1]]}
    input: [[[1, 2, 3]]]
    reject: true
    control: {conv: {padding: [[-1, 1]]}}
sweeps:
  - name: conv
    for:
      n: [5, 8]
      k: 2..3
      s: 1..2
      d: 1..2
      o: [0]
      c: [2]
      w: [[-1, -1], [-1, 0], [0, -2], [-1, 1], [1, -1], [-2, 1]]
      form: $every_form
    sample: 60
    conv: {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $pairs, data_format: $format, channels: $c}
    shape: $shape
    tolerance: 1.0e-4
    quick: 1
  - name: padding-alone
    says: Every cell is cropped, and the windows lie on the other side's padding.
    for: {padding: [[[-3, 2]], [[-4, 4]], [[3, -4]]]}
    conv: {kernel: [2], padding: $padding}
    shape: [1, 1, 3]
    quick: 0
  - name: transposed
    for:
      n: [5, 8]
      k: 2..3
      s: 1..2
      d: 1..2
      o: [0]
      c: [2]
      w: [[-1, -1], [-1, 0], [0, -2], [-1, 1], [1, -1], [-2, 1]]
      form: $every_form
    sample: 25
    conv_transpose:
      {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $pairs, data_format: $format, channels: $c}
    shape: $shape
    tolerance: 1.0e-4
    quick: 0
  - name: max
    for:
      n: [5, 8]
      k: 2..3
      s: 1..2
      d: 1..2
      o: [0]
      c: [2]
      w: [[-1, -1], [-1, 0], [0, -2], [-1, 1], [1, -1], [-2, 1]]
      form: $every_form
    sample: 25
    max_pool: {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $pairs, data_format: $format}
    shape: $shape
    data: negative
    quick: 0
  - name: average
    for:
      n: [5, 8]
      k: 2..3
      s: 1..2
      d: 1..2
      o: [0]
      c: [2]
      w: [[-1, -1], [-1, 0], [0, -2], [-1, 1], [1, -1], [-2, 1]]
      form: $every_form
    sample: 20
    avg_pool: {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $pairs, data_format: $format}
    shape: $shape
    tolerance: 1.0e-5
    quick: 0
  - name: gradients
    for:
      n: [5, 8]
      k: 2..3
      s: 1..2
      d: 1..2
      o: [0]
      c: [2]
      w: [[-1, -1], [-1, 0], [0, -2], [-1, 1], [1, -1], [-2, 1]]
      form: $every_form
      check: [gradient, weight-gradient]
    sample: 25
    conv: {kernel: $kernel, stride: $stride, dilation: $dilation, padding: $pairs, data_format: $format, channels: $c}
    shape: $shape
    check: $check
    tolerance: 1.0e-4
    quick: 0
  - name: negative-length
    for:
      pair: [[-5, 1], [1, -5], [-2, -2], [-4, 0]]
      axis: {height: {pairs: [$pair, [0, 0]]}, width: {pairs: [[0, 0], $pair]}, both: {pairs: [$pair, $pair]}}
    conv: {kernel: [2, 2], padding: $pairs}
    shape: [1, 1, 3, 3]
    reject: true
    control: {shape: [1, 1, 8, 8]}
    quick: 0

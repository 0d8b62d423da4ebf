# The classes are model-labelled. docs/reports.md has the keys.
framework: PaddlePaddle
words: {edge: replicate, wrap: circular}
place: 12
backends: [paddle]
faults:
  - title: SAME convolutions drop their dilation
    kind: bug
    versions: 3.3.1
    cases: [operator=conv|conv_transpose;padding=same;dilated=true]
  - title: An average that should count its padding divides by too few cells where the sides are unequal
    kind: bug
    versions: 3.3.1
    cases: [operator=avg_pool|chain;count_padding=true]
  - title: A SAME transposed convolution is not the stride times as long
    kind: documented
    versions: 3.3.1
    cases: [operator=conv_transpose;padding=same, operator=chain;strided=true;steps=conv_transpose|max_pool|pad]
    source: its documents do not promise that length
  - title: The second gradient holds the fill where it should hold 0
    kind: bug
    versions: 3.3.1
    cases: [check=second-gradient]
  - title: An int64 fill past 2^53 is rounded, and the largest overflows
    kind: bug
    versions: 3.3.1
    cases: [dtype=int64;fill=beyond-float64]
  - title: A complex128 fill is rounded to float32
    kind: bug
    versions: 3.3.1
    cases: [dtype=complex128]
  - title: Padding a scalar crashes
    kind: bug
    versions: 3.3.1
    cases: [rank=0]
  - title: Copying from an empty axis gives zeros
    kind: documented
    versions: 3.3.1
    cases: [pad/reject/empty-axis]
    source: deliberate support for empty tensors
    link: https://github.com/PaddlePaddle/Paddle/pull/73821
  - title: zeropad2d at another rank than 4 pads other axes
    kind: documented
    versions: 3.3.1
    cases: [pad2d/rank]
    source: its docstring requires rank 4
  - title: Shape inference gives a negative length for a request that cannot run
    kind: bug
    versions: 3.3.1
    cases: [pad/reject/shapes]
  - title: Cropping more than an axis has gives a tensor with a negative length
    kind: bug
    versions: 3.3.1
    cases: [pad/reject/negative-length]

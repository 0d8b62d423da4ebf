# The classes are model-labelled. docs/reports.md has the keys.
framework: PaddlePaddle
words: {edge: replicate, wrap: circular}
place: 12
backends: [paddle]
faults:
  - title: SAME convolutions drop their dilation
    kind: bug
    versions: 3.3.1
    cases: [operator=conv|conv_bias|conv_transpose|conv_transpose_bias;padding=same;dilated=true]
  - title: The gradient of a float64 average is only as exact as float32
    kind: bug
    versions: 3.3.1
    cases: [implicit/float64 operator=avg_pool;check=gradient]
  - title: A pool does not refuse a negative width before an axis, and its answer is wrong
    kind: documented
    versions: 3.3.1
    cases: [operator=max_pool|avg_pool|lp_pool;crop=true]
    source: the docstrings of the pools speak only of adding cells
  - title: An average that should count its padding divides by too few cells where the sides are unequal
    kind: bug
    versions: 3.3.1
    cases: [operator=avg_pool|chain;count_padding=true]
  - title: A SAME transposed convolution is not the stride times as long
    kind: documented
    versions: 3.3.1
    cases: [operator=conv_transpose|conv_transpose_bias;padding=same, operator=chain;strided=true;steps=conv_transpose|max_pool|pad]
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
  - title: Widths whose output is too large to count are accepted, crash or hang
    kind: bug
    versions: 3.3.1
    cases: [overflow, "implicit/reject:overflow|overflow-of-three-axes|transposed-overflow"]
  - title: A kernel or a dilation of less than 1 is accepted
    kind: bug
    versions: 3.3.1
    cases: [implicit/reject]
  - title: A list with an odd number of widths is accepted
    kind: bug
    versions: 3.3.1
    cases: [lists/malformed, "lists/other-lengths:counts:count=1"]
  - title: A max pool starts from float32's lowest number, which beats minus infinity and lower float64 cells
    kind: bug
    versions: 3.3.1
    cases: [operator=max_pool|max_pool_indices;data=lowest|limits|minus-infinity, implicit/max-infinity]
  - title: A max pool that returns its indices ignores SAME
    kind: bug
    versions: 3.3.1
    cases: [operator=max_pool_indices;padding=same]
  - title: A strided pool or convolution gives one window where the kernel is longer than the input
    kind: bug
    versions: 3.3.1
    cases: [implicit/too-long]
  - title: fold refuses the unequal widths that its docstring allows
    kind: bug
    versions: 3.3.1
    cases: [operator=fold;padding=unequal]
    verdicts: [refused]
    message: output_size
  - title: A resize to one cell takes the first cell, and not the centre
    kind: bug
    versions: 3.3.1
    cases: ["resize/*:*:input=to-one-cell"]
  - title: A scale that leaves the lengths as they are gives a copy of the input
    kind: documented
    versions: 3.3.1
    cases: [resize/scales]
    source: the formulas in the docstring of interpolate take the ratio of the lengths
  - title: With an output padding, conv1d_transpose infers a fixed length from an unknown one
    kind: bug
    versions: 3.3.1
    cases: [operator=conv_transpose|conv_transpose_bias;check=shape;rank=3;output_padding=true]

# The classes are model-labelled. docs/reports.md has the keys.
framework: MLX
place: 13
backends: [mlx]
faults:
  - title: Edge padding of an empty axis makes up cells
    kind: bug
    versions: 0.32.5
    cases: [pad/reject/empty-axis]
  - title: A pad or a convolution whose output has more cells than 64 bits can count crashes
    kind: bug
    versions: 0.32.5
    cases: [overflow, "implicit/reject:overflow-of-three-axes"]
    verdicts: [crash]
  - title: A float64 convolution is computed in float32, if it is not refused
    kind: bug
    versions: 0.32.5
    cases: [operator=conv|conv_bias|conv_transpose|conv_transpose_bias;dtype=float64]
  - title: A float16 average is summed in float16, and overflows where the answer does not
    kind: bug
    versions: 0.32.5
    cases: [implicit/half-sums operator=avg_pool;dtype=float16]
  - title: A linear or cubic Upsample returns float32 for half precision
    kind: bug
    versions: 0.32.5
    cases: [operator=resize;dtype=float16|bfloat16]
  - title: A strided convolution gives one window where the kernel is longer than the input
    kind: bug
    versions: 0.32.5
    cases: [implicit/too-long operator=conv]

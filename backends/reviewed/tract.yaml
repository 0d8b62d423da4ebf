# The classes are model-labelled. docs/reports.md has the keys.
framework: tract
role: ONNX runtime
place: 20
backends: [tract]
faults:
  - title: Given a fill, reflect and edge pad with it
    kind: bug
    versions: 0.23.9
    cases: [unused_fill=true]
    verdicts: [wrong]
  - title: A fill of the shape [1] is refused
    kind: documented
    versions: 0.23.9
    cases: [fill_as=vector]
    verdicts: [refused]
    message: rank == 0
    source: ONNX's text asks for a scalar, though exporters write this and other runtimes take it
  - title: Cropped cells come back as the next convolution's padding
    kind: bug
    versions: 0.23.9
    cases: [operator=chain|pad_graph;crop=true]
    verdicts: [wrong]
  - title: Copying from an empty axis aborts the process, or gives zeros
    kind: bug
    versions: 0.23.9
    cases: [pad/reject/empty-axis]
  - title: Widths whose sum overflows abort the process, or hang it
    kind: bug
    versions: 0.23.9
    cases: [overflow, "implicit/reject:overflow"]
    verdicts: [crash, timeout]
  - title: An invalid stride or axis aborts the process
    kind: bug
    versions: 0.23.9
    cases: [implicit/reject, lists/missing-axis]
    verdicts: [crash]
  - title: A window that is longer than its input aborts the process
    kind: bug
    versions: 0.23.9
    cases: [implicit/too-long]
    verdicts: [crash]
  - title: A negative width aborts the process
    kind: bug
    versions: 0.23.9
    cases: [crop=true]
    verdicts: [crash]
  - title: The maximum of cells that are all minus infinity is the lowest finite number
    kind: bug
    versions: 0.23.9
    cases: [implicit/max-infinity]
  - title: A float16 average or convolution is summed in float16, where it stalls or overflows
    kind: bug
    versions: 0.23.9
    cases: [implicit/half-sums dtype=float16]
  - title: With an output_shape and no auto_pad, ConvTranspose cuts the odd cell at the end, and not at the start
    kind: bug
    versions: 0.23.9
    cases: [operator=conv_transpose_to;padding=same_lower]
    verdicts: [wrong]
  - title: A SAME ConvTranspose with an output_shape aborts the process
    kind: bug
    versions: 0.23.9
    cases: [operator=conv_transpose_to;padding=same]
    verdicts: [crash]
  - title: Cubic sampling of anything but an image aborts the process
    kind: bug
    versions: 0.23.9
    cases: [operator=grid_sample_nd;interpolation=cubic]
    verdicts: [crash]
  - title: A cubic resize to one cell in pytorch_half_pixel mode does not read the first cell
    kind: bug
    versions: 0.23.9
    cases: [operator=resize;interpolation=cubic;coordinates=pytorch_half_pixel]
    verdicts: [wrong]
  - title: A dilation of 0, or a transposed convolution's stride of 0, is not refused
    kind: bug
    versions: 0.23.9
    cases: [implicit/reject]
    verdicts: [wrong]
  - title: A pool gives one window where the kernel is longer than the input
    kind: bug
    versions: 0.23.9
    cases: [implicit/too-long operator=max_pool|avg_pool]
    verdicts: [wrong]
  - title: A size that overflows wraps round, and is not refused
    kind: bug
    versions: 0.23.9
    cases: [overflow]
    verdicts: [wrong]

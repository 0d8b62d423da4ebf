# The classes are model-labelled. docs/reports.md has the keys.
framework: TVM
role: ONNX runtime
place: 15
backends: [tvm]
faults:
  - title: Copying from an empty axis crashes, or makes up cells
    kind: bug
    versions: 0.27.0.post1
    cases: [pad/reject/empty-axis]
  - title: A SAME average ignores its dilation when it works out its padding
    kind: bug
    versions: 0.27.0.post1
    cases: [operator=avg_pool;padding=same|same_lower;dilated=true]
  - title: A strided SAME_LOWER max pool rounds its length down, where ONNX rounds up
    kind: bug
    versions: 0.27.0.post1
    cases: [operator=max_pool;padding=same_lower;strided=true, operator=quantised;steps=max_pool;padding=same_lower;strided=true]
  - title: A SAME ConvTranspose whose stride is longer than its kernel is too short
    kind: bug
    versions: 0.27.0.post1
    cases: [implicit/same-long-stride operator=conv_transpose]

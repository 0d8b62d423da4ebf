format: 1
id: resize/linear
says: A linear resize puts its first and last cells where its coordinates say, and repeats the border cell past them.
sources: [https://onnx.ai/onnx/operators/onnx__Resize.html]
include: sizes.inc
examples:
  - name: half-pixel
    resize: {sizes: [1, 4]}
    input: [[[[4, 8]]]]
    expect: [[[[4, 5, 7, 8]]]]
    tolerance: 1.0e-3
  - name: asymmetric
    resize: {sizes: [1, 4], coordinates: asymmetric}
    input: [[[[4, 8]]]]
    expect: [[[[4, 6, 8, 8]]]]
    tolerance: 1.0e-3
sweeps:
  - name: coordinates
    for: {coordinates: [half_pixel, pytorch_half_pixel, align_corners, asymmetric], input: $both_ways}
    resize: {sizes: $sizes, coordinates: $coordinates}
    shape: $shape
    tolerance: 1.0e-3
    quick: [coordinates=align_corners;input=uneven, coordinates=pytorch_half_pixel;input=to-one-cell]

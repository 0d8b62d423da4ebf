format: 1
id: resize/cubic
says: A cubic resize repeats the border cell for each of its four cells that lies outside, with any coefficient.
include: sizes.inc
examples:
  - name: halfway
    says: Halfway between cells, the weights are -3/32, 19/32, 19/32 and -3/32.
    resize: {sizes: [1, 4], interpolation: cubic, coordinates: asymmetric}
    input: [[[[32, 64]]]]
    expect: [[[[32, 48, 64, 67]]]]
    tolerance: 1.0e-3
sweeps:
  - name: coordinates
    for:
      coordinates: [half_pixel, pytorch_half_pixel, align_corners, asymmetric]
      a: [-0.75, -0.5]
      input: $both_ways
    resize: {sizes: $sizes, interpolation: cubic, coordinates: $coordinates, cubic_coefficient: $a}
    shape: $shape
    tolerance: 1.0e-3
    quick: [coordinates=half_pixel;a=-0.75;input=uneven]

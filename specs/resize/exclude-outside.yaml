format: 1
id: resize/exclude-outside
says: With exclude_outside, cells past the border have no weight, and the others are scaled to sum to 1.
include: sizes.inc
examples:
  - name: last-cell
    says: Of the last point's weights, -3/32 and 19/32 are left.
    resize: {scales: [1, 2], interpolation: cubic, coordinates: asymmetric, exclude_outside: true}
    input: [[[[32, 64]]]]
    expect: [[[[32, 48, 64, 70]]]]
    tolerance: 1.0e-3
sweeps:
  - name: cubic
    for: {coordinates: [half_pixel, align_corners, asymmetric], a: [-0.75, -0.5], input: $both_ways}
    resize: {sizes: $sizes, interpolation: cubic, coordinates: $coordinates, cubic_coefficient: $a, exclude_outside: true}
    shape: $shape
    tolerance: 1.0e-3
    quick: [coordinates=half_pixel;a=-0.5;input=doubled]
  - name: scales
    for: {interpolation: [cubic, linear], scale: [2, 1.5, 0.5]}
    resize: {scales: [$scale, $scale], interpolation: $interpolation, exclude_outside: true}
    shape: [1, 2, 6, 6]
    tolerance: 1.0e-3
    quick: [interpolation=cubic;scale=2]

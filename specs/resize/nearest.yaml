format: 1
id: resize/nearest
says: A nearest resize rounds each point by its rule, and a point that rounds past a border reads the border cell.
include: sizes.inc
examples:
  - name: ceil-at-the-end
    resize: {sizes: [1, 4], interpolation: nearest, coordinates: asymmetric, rounding: ceil}
    input: [[[[1, 2]]]]
    expect: [[[[1, 2, 2, 2]]]]
  - name: floor-at-the-start
    resize: {sizes: [1, 4], interpolation: nearest, rounding: floor}
    input: [[[[1, 2]]]]
    expect: [[[[1, 1, 1, 2]]]]
sweeps:
  - name: rules
    for:
      coordinates: [half_pixel, pytorch_half_pixel, align_corners, asymmetric]
      rounding: [round_prefer_floor, round_prefer_ceil, floor, ceil]
      input: $both_ways
    resize: {sizes: $sizes, interpolation: nearest, coordinates: $coordinates, rounding: $rounding}
    shape: $shape
    quick: [coordinates=asymmetric;rounding=floor;input=uneven, coordinates=half_pixel;rounding=round_prefer_ceil;input=halved]
  - name: aligned-ties
    says: Every other point is exactly halfway between two cells.
    for: {rounding: [round_prefer_floor, round_prefer_ceil, floor, ceil]}
    resize: {sizes: [5, 7], interpolation: nearest, coordinates: align_corners, rounding: $rounding}
    shape: [1, 2, 3, 4]
    quick: 0

format: 1
id: sampling/cubic
says: Keys' cubic reads the image as each mode would pad it, also from a point inside that is near the border.
include: kernels.inc
values: {kernel: cubic}
examples:
  - name: edge
    says: Halfway between cells, the weights are -3/32, 19/32, 19/32 and -3/32.
    map_coordinates: {points: [[0], [-1.5, -0.5, 0.5]], mode: edge, interpolation: cubic}
    input: [[32, 64, 128]]
    expect: [[32, 29, 42]]
    tolerance: 1.0e-3

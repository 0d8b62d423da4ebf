format: 1
id: sampling/spline
says: A cubic spline passes through the cells of the image as each mode would pad it.
sources: [https://github.com/scipy/scipy/issues/13139]
include: kernels.inc
values: {kernel: spline}
examples:
  - name: level-past-the-edge
    map_coordinates: {points: [[-1.5]], mode: edge, interpolation: spline}
    input: [1, 1, 1, 1]
    expect: [1]
    tolerance: 1.0e-3

format: 1
id: sampling/ranks
says: A signal and a volume are read past their borders as an image is, in float32 and in float64.
examples:
  - name: signal
    map_coordinates: {points: [[-0.5, 2.5]], mode: wrap}
    input: [10, 20, 40]
    expect: [25, 25]
    tolerance: 1.0e-3
sweeps:
  - name: modes
    for:
      mode: [constant, reflect, symmetric, edge, wrap]
      interpolation: [linear, nearest]
      dtype: [float32, float64]
      input:
        one-cell: {shape: [1], points: [[-2.25, -0.25, 0, 0.75]]}
        signal: {shape: [4], points: [[-9.25, -4, -0.25, 3.25, 4, 7, 13.75]]}
        image: {shape: [3, 4], points: [[-3.25, 1, 2.75], [-0.75, 1.25, 6.25]]}
        volume: {shape: [3, 2, 4], points: [[-3.25, 1, 2.75], [-0.75, 0.25, 2], [-1.25, 1.25, 6.25]]}
    map_coordinates: {points: $points, mode: $mode, interpolation: $interpolation}
    dtype: $dtype
    shape: $shape
    tolerance: 1.0e-3
    quick: [mode=reflect;interpolation=linear;dtype=float32;input=volume]

format: 1
id: resize/combined
says: A resize has the same borders at every rank, in every float dtype, in long rows and at free sizes.
examples:
  - name: signal
    resize: {sizes: [4]}
    input: [[[4, 8]]]
    expect: [[[4, 5, 7, 8]]]
    tolerance: 1.0e-3
sweeps:
  - name: ranks
    for:
      kernel: &kernels
        linear: {interpolation: linear, coordinates: half_pixel, rounding: round_prefer_floor}
        aligned: {interpolation: linear, coordinates: align_corners, rounding: round_prefer_floor}
        nearest: {interpolation: nearest, coordinates: asymmetric, rounding: floor}
        cubic: {interpolation: cubic, coordinates: half_pixel, rounding: round_prefer_floor}
      input:
        signal: {shape: [2, 2, 5], sizes: [8]}
        short-signal: {shape: [1, 2, 8], sizes: [3]}
        batch: {shape: [3, 2, 3, 4], sizes: [6, 7]}
        volume: {shape: [1, 2, 2, 3, 4], sizes: [4, 5, 3]}
        flat-volume: {shape: [2, 1, 1, 2, 3], sizes: [2, 4, 6]}
    resize: {sizes: $sizes, interpolation: $interpolation, coordinates: $coordinates, rounding: $rounding}
    shape: $shape
    tolerance: 1.0e-3
    quick: [kernel=linear;input=volume]
  - name: vectors
    says: Doubling has a kernel of its own in most libraries. The rows and channels are either side of a vector.
    for: {kernel: {linear: {interpolation: linear}, nearest: {interpolation: nearest}}, channels: [1, 3, 4, 17], n: [4, 9, 33]}
    resize: {scales: [2, 2], interpolation: $interpolation}
    shape: [1, $channels, 2, $n]
    tolerance: 1.0e-3
    quick: 0
  - name: dtypes
    for:
      dtype: {float64: {type: float64, within: 1.0e-5}, float16: {type: float16, within: 0.005}, bfloat16: {type: bfloat16, within: 0.03}}
      kernel:
        linear: {interpolation: linear, coordinates: half_pixel, rounding: round_prefer_floor}
        nearest: {interpolation: nearest, coordinates: asymmetric, rounding: floor}
      sizes: [[8, 8], [2, 16]]
    resize: {sizes: $sizes, interpolation: $interpolation, coordinates: $coordinates, rounding: $rounding}
    dtype: $type
    shape: [1, 2, 4, 4]
    tolerance: $within
    quick: ["dtype=float16;kernel=linear;sizes=[8,8]"]
  - name: free
    for: {kernel: *kernels, by: {sizes: {sizes: [8, 8], scales: []}, scales: {sizes: [], scales: [2, 2]}}}
    check: free
    resize: {sizes: $sizes, scales: $scales, interpolation: $interpolation, coordinates: $coordinates, rounding: $rounding}
    shape: [1, 2, null, null]
    sizes: [[4, 2], [1, 4], [8, 8]]
    tolerance: 1.0e-3
    quick: 0
  - name: shapes
    for: {scale: [0.5, 1.5, 2], n: [4, 5]}
    check: shape
    resize: {scales: [$scale, $scale]}
    shape: [1, 2, null, $n]
    quick: 0
  - name: layouts
    for: {kernel: *kernels, layout: [permuted, sliced, strided], channels: [3, 9]}
    resize: {sizes: [4, 7], interpolation: $interpolation, coordinates: $coordinates, rounding: $rounding}
    layout: $layout
    shape: [1, $channels, 2, 4]
    tolerance: 1.0e-3
    quick: 0

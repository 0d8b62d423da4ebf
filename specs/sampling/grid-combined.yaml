format: 1
id: sampling/grid-combined
says: grid_sample pads each image of a batch at its own points, in every float dtype, and in rows of any length.
examples:
  - name: two-images
    says: The second image reads the opposite point.
    grid_sample_nd: {points: [[0], [2]], align_corners: true, batch: 2}
    input: [[[[10, 20]]], [[[30, 40]]]]
    expect: [[[[10]]], [[[15]]]]
    tolerance: 1.0e-4
sweeps:
  - name: batches
    for:
      border: &borders [zeros, border, reflection]
      aligned: [false, true]
      interpolation: [linear, nearest]
      batch: [2, 3]
      input: &inputs
        image: {shape: [batch, 2, 3, 4], points: [[-1.375, 0.125], [-0.875, 0.625, 2.125]]}
        volume: {shape: [batch, 2, 2, 3, 2], points: [[-1.625, 0.375], [0.125, 1.375], [-0.875, 2.125]]}
    grid_sample_nd:
      {points: $points, padding_mode: $border, align_corners: $aligned, interpolation: $interpolation, batch: $batch}
    shape: $shape
    tolerance: 1.0e-4
    quick: [border=zeros;aligned=false;interpolation=linear;batch=2]
  - name: dtypes
    for:
      dtype: {float64: {type: float64, within: 1.0e-9}, float16: {type: float16, within: 0.005}, bfloat16: {type: bfloat16, within: 0.03}}
      border: *borders
      aligned: [false, true]
      interpolation: [linear, nearest]
      batch: [1]
      input: *inputs
    grid_sample_nd: {points: $points, padding_mode: $border, align_corners: $aligned, interpolation: $interpolation}
    dtype: $type
    shape: $shape
    tolerance: $within
    quick: [dtype=float16|float64;border=border;aligned=true;interpolation=linear;input=image]
  - name: cubic-batches
    for: {dtype: [float32, float64], border: *borders, aligned: [false, true]}
    grid_sample_nd:
      {points: [[-1, 0.375], [-0.875, 0.625, 1]], padding_mode: $border, align_corners: $aligned, interpolation: cubic, batch: 2}
    dtype: $dtype
    shape: [2, 2, 3, 4]
    tolerance: 1.0e-4
    quick: 0
  - name: vectors
    says: More points and more channels than a vector holds, with points past the border in the last lanes too.
    for: {border: *borders, interpolation: [linear, nearest], channels: [1, 17]}
    grid_sample_nd:
      points:
        - [-1.375, 0.125, 1.625]
        - [1.375, -2.125, 0.125, -0.875, 3.375, 0.625, -1.125, 0.875, -0.375, 1.125, -1.625, 0.375, 2.375]
      padding_mode: $border
      interpolation: $interpolation
    shape: [1, $channels, 3, 4]
    tolerance: 1.0e-4
    quick: 0
  - name: very-far
    says: Points whose cell is past the largest int32. Reflection is left out, since float32 cannot say where they fall.
    for: {border: [zeros, border], interpolation: [linear, nearest], aligned: [false, true]}
    grid_sample_nd:
      {points: [[0.125, 4.0e+9], [-1.0e+12, -4.0e+9, 0.375, 4.0e+9]], padding_mode: $border, align_corners: $aligned,
       interpolation: $interpolation}
    shape: [1, 2, 3, 4]
    tolerance: 1.0e-4
    quick: 0
  - name: layouts
    for: {border: *borders, layout: [permuted, sliced, strided], batch: [2], input: *inputs}
    grid_sample_nd: {points: $points, padding_mode: $border, batch: $batch}
    layout: $layout
    shape: $shape
    tolerance: 1.0e-4
    quick: 0

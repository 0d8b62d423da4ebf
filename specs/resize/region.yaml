format: 1
id: resize/region
says: A resize of a region gives the fill at each point that lies outside the image.
examples:
  - name: both-ends-outside
    resize: {sizes: [1, 5], coordinates: tf_crop_and_resize, region: [[0, 1], [-0.5, 1.5]], value: 9}
    input: [[[[2, 4]]]]
    expect: [[[[9, 2, 3, 4, 9]]]]
    tolerance: 1.0e-3
sweeps:
  - name: regions
    for:
      interpolation: [linear, nearest, cubic]
      region:
        whole: {region: [[0, 1], [0, 1]]}
        inside: {region: [[0.1, 0.8], [0.3, 0.9]]}
        past-the-start: {region: [[-0.3, 0.8], [-0.05, 0.7]]}
        past-the-end: {region: [[0.2, 1.3], [0.3, 1.05]]}
        outside: {region: [[0.1, 0.8], [1.2, 2.6]]}
        flipped: {region: [[1.2, 0.1], [0.9, -0.3]]}
      sizes: [[5, 3], [1, 9]]
      fill: [0, -7]
    resize:
      {sizes: $sizes, interpolation: $interpolation, coordinates: tf_crop_and_resize, region: $region, value: $fill}
    shape: [1, 2, 3, 5]
    tolerance: 1.0e-3
    quick: ["interpolation=linear;region=past-the-end;sizes=[5,3];fill=-7"]

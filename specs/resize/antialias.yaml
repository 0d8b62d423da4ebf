format: 1
id: resize/antialias
says: With antialias, a shrinking axis has a wider kernel, whose cells past the border are repeated or excluded.
include: sizes.inc
examples:
  - name: repeated
    says: The weights are 1/8, 3/8, 3/8 and 1/8.
    resize: {sizes: [1, 2], antialias: true}
    input: [[[[8, 16, 32, 64]]]]
    expect: [[[[14, 46]]]]
    tolerance: 1.0e-3
  - name: excluded
    resize: {sizes: [1, 2], antialias: true, exclude_outside: true}
    input: [[[[7, 14, 28, 56]]]]
    expect: [[[[13, 38]]]]
    tolerance: 1.0e-3
sweeps:
  - name: kernels
    for:
      kernel:
        linear: {interpolation: linear, a: -0.75}
        cubic: {interpolation: cubic, a: -0.75}
        catmull-rom: {interpolation: cubic, a: -0.5}
      excluded: [false, true]
      input: $both_ways
    resize: {sizes: $sizes, interpolation: $interpolation, cubic_coefficient: $a, antialias: true, exclude_outside: $excluded}
    shape: $shape
    tolerance: 1.0e-3
    quick: [kernel=catmull-rom;excluded=true;input=to-a-few]

format: 1
id: spelling/fused
says: However a pad is written, it keeps its widths, its mode and its fill when a window follows it.
examples:
  - name: computed-fill-then-conv
    chain:
      steps:
        - spelt_pad: {pads: [..., [1, 0], [0, 1]], fill_as: minimum}
        - conv: {kernel: [2, 2], padding: [[0, 0], [0, 0]]}   # weights [[1, 2], [3, 4]]
    input: [[[[1, 2], [3, 4]]]]
    expect: [[[[14, 13], [30, 20]]]]
sweeps:
  - name: windows
    for:
      spelling:
        minimum: {pad: {pads: &widths [..., [1, 0], [1, 2]], fill_as: minimum}}
        maximum: {pad: {pads: *widths, fill_as: maximum}}
        cast-fill: {pad: {pads: *widths, value: 7, fill_as: cast}}
        vector-fill: {pad: {pads: *widths, value: 7, fill_as: vector}}
        vector-zero: {pad: {pads: *widths, value: 0, fill_as: vector}}
        reflect-with-zero: {pad: {pads: *widths, mode: reflect, value: 0}}
        edge-with-zero: {pad: {pads: *widths, mode: edge, value: 0}}
        int32-widths: {pad: {pads: *widths, widths_as: int32}}
        joined-widths: {pad: {pads: *widths, widths_as: joined}}
        spatial-axes: {pad: {pads: *widths, axes: [2, 3]}}
        reversed-axes: {pad: {pads: *widths, axes: [-1, -2]}}
        all-axes-shuffled: {pad: {pads: *widths, axes: [0, 1, 3, 2]}}
        no-mode: {pad: {pads: *widths, defaults: omitted}}
        no-mode-with-fill: {pad: {pads: *widths, value: 7, defaults: omitted}}
        empty-inputs: {pad: {pads: *widths, defaults: written}}
      window:
        conv: {step: {conv: {kernel: [3, 3], padding: [[0, 0], [0, 0]], channels: 2}}, data: plain}
        depthwise: {step: {conv: {kernel: [3, 3], padding: [[1, 1], [1, 1]], channels: 2, groups: 2}}, data: plain}
        max: {step: {max_pool: {kernel: [3, 3], padding: [[0, 0], [0, 0]]}}, data: negative}
        average: {step: {avg_pool: {kernel: [3, 3], padding: [[0, 0], [0, 0]]}}, data: plain}
    chain: {steps: [{spelt_pad: $pad}, $step]}
    data: $data
    shape: [1, 2, 4, 5]
    tolerance: 1.0e-5
    quick: [spelling=reflect-with-zero|all-axes-shuffled|cast-fill;window=conv, spelling=maximum;window=max]

# Written by `python -m tools.crossing`, which only ever appends. A released case must stay as it is.
format: 1
id: crossed/chain/combined
says: Each pair of edge values of `chain` meets in some case.
sweeps:
  - name: free-1
    quick: false
    chain: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    sizes: $sizes
    for:
      case:
        1: {op: {steps: [{interior_pad: {pads: [[0, 0], [1, 0]], interior: [1, 1]}}, {add: {amount: 3.0}}, {pad: {pads: [[0, 0], [0, 1]], mode: symmetric}}, {interior_pad: {pads: [[0, 0], [1, 2]], interior: [1, 1]}}, {take: {axis: 0, indices: [1, 1, 1]}}]}, check: inferred, data: negative, dtype: int32, shape: [null, 1], sizes: [2]}
        2: {op: {steps: [{interior_pad: {pads: [[0, 0], [1, 0]], interior: [1, 1]}}, {add: {amount: 3.0}}, {pad: {pads: [[0, 0], [0, 1]], mode: symmetric}}, {interior_pad: {pads: [[0, 0], [1, 2]], interior: [1, 1]}}, {take: {axis: 0, indices: [1, 1, 1]}}]}, check: free, data: negative, dtype: int32, shape: [7, null], sizes: [1, 2, 4]}
        3: {op: {steps: [{interior_pad: {pads: [[0, 0], [1, 1]], interior: [0, 1]}}, {pad: {pads: [[0, 0], [0, 0]], mode: symmetric}}, {reduce: {kind: sum, axes: [0]}}, {pad: {pads: [[-1, 0]], value: -3.0}}, {pad: {pads: [[-3, -1]]}}]}, check: free, data: plain, dtype: int32, shape: [null, 16], sizes: [2, 3, 5]}
        4: {op: {steps: [{interior_pad: {pads: [[0, 0], [1, 0]], interior: [0, 0]}}, {add: {amount: 3.0}}, {pad: {pads: [[0, 0], [0, 1]], mode: symmetric}}, {interior_pad: {pads: [[0, 0], [1, 2]], interior: [0, 1]}}, {take: {axis: 0, indices: [8, 0, 2]}}]}, check: inferred, data: plain, dtype: int32, shape: [null, 31], sizes: [9]}
        5: {op: {steps: [{pad: {pads: [[0, 0], [0, 0], [0, 2], [1, 1]]}}, {pad: {pads: [[0, 0], [0, 0], [1, 2], [0, 1]], mode: reflect}}, {reduce: {kind: max, axes: [2]}}, {pad: {pads: [[0, 0], [0, 0], [2, 0]], mode: symmetric}}]}, check: free, data: plain, dtype: int32, shape: [1, 1, 4, null], sizes: [65, 66, 68]}
  - name: free-rounded-1
    quick: false
    chain: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    sizes: $sizes
    tolerance: $tolerance
    for:
      case:
        1: {op: {steps: [{avg_pool: {kernel: [1, 2], padding: [[0, 0], [0, 0]], stride: [2, 2]}}, {reshape: {shape: [2, -1]}}, {pad: {pads: [[0, 0], [1, -1]]}}, {pad: {pads: [[0, 0], [2, 0]], mode: reflect}}]}, check: inferred, data: plain, dtype: float32, shape: [1, 1, null, 65], sizes: [1], tolerance: 2e-05}
        2: {op: {steps: [{pad: {pads: [[0, 0], [1, 1]]}}, {relu: {}}, {pad: {pads: [[0, 0], [-2, 0]], value: 5.0}}, {interior_pad: {pads: [[0, 0], [1, 0]], interior: [0, 0]}}]}, check: inferred, data: plain, dtype: float32, shape: [17, null], sizes: [2], tolerance: 2e-05}
        3: {op: {steps: [{max_pool: {kernel: [3], padding: [[0, 0]], stride: [2]}}, {relu: {}}, {max_pool: {kernel: [3], padding: [[1, 0]]}}, {pad: {pads: [[0, 0], [0, 0], [0, 0]]}}]}, check: inferred, data: plain, dtype: float32, shape: [null, 31, 7], sizes: [2], tolerance: 2e-05}
        4: {op: {steps: [{pad: {pads: [[0, 0], [-3, 0], [0, 0], [-1, -1]]}}, {take: {axis: 1, indices: [5, 0, 3]}}, {reduce: {kind: sum, axes: [0]}}, {conv: {kernel: [8], padding: same, channels: 9, weight_period: 7}}, {pad: {pads: [[0, 0], [0, 0], [2, 2]], mode: reflect}}]}, check: free, data: plain, dtype: float32, shape: [2, 9, 9, null], sizes: [5, 6, 8], tolerance: 2e-05}
        5: {op: {steps: [{avg_pool: {kernel: [2, 2], padding: [[0, 0], [0, 0]], stride: [2, 2]}}, {pad: {pads: [[0, 0], [0, 0], [1, 1], [1, 1]], mode: reflect}}, {pad: {pads: [[0, 0], [0, 0], [-1, 1], [1, 0]]}}, {pad: {pads: [[0, 0], [0, 0], [1, 2], [0, 2]], mode: symmetric}}]}, check: free, data: plain, dtype: float32, shape: [null, 7, 4, 9], sizes: [2, 3, 5], tolerance: 2e-05}
        6: {op: {steps: [{max_pool: {kernel: [3], padding: same, stride: [2]}}, {pad: {pads: [[0, 0], [0, 2], [1, 2]]}}, {conv_transpose: {kernel: [2], padding: [[0, 0]], channels: 5, weight_period: 7}}, {pad: {pads: [[0, 0], [0, 2], [1, 1]], value: -3.0}}]}, check: inferred, data: plain, dtype: float32, shape: [null, 3, 9], sizes: [5], tolerance: 2e-05}
        7: {op: {steps: [{pad: {pads: [[0, 0], [-3, 0], [0, 0], [-1, -1]]}}, {take: {axis: 1, indices: [5, 0, 3]}}, {reduce: {kind: sum, axes: [0]}}, {conv: {kernel: [3], padding: same, channels: 4, weight_period: 7}}, {pad: {pads: [[0, 0], [0, 0], [2, 2]], mode: reflect}}]}, check: inferred, data: plain, dtype: float32, shape: [2, null, 4, 5], sizes: [9], tolerance: 2e-05}
        8: {op: {steps: [{max_pool: {kernel: [3], padding: [[0, 0]], stride: [2]}}, {relu: {}}, {max_pool: {kernel: [3], padding: [[1, 0]]}}, {pad: {pads: [[0, 0], [0, 0], [0, 0]]}}]}, check: inferred, data: plain, dtype: float32, shape: [1, null, 16], sizes: [3], tolerance: 2e-05}
        9: {op: {steps: [{reduce: {kind: sum, axes: [1]}}, {pad: {pads: [[0, 0]], value: 5.0}}, {pad: {pads: [[0, 1]], value: -3.0}}, {slice: {cuts: [[0, 3]]}}]}, check: free, data: plain, dtype: float32, shape: [9, null], sizes: [31, 32, 34], tolerance: 2e-05}
        10: {op: {steps: [{max_pool: {kernel: [3, 3], padding: same, stride: [2, 2]}}, {pad: {pads: [[0, 0], [0, 0], [1, 0], [-1, -1]]}}, {interior_pad: {pads: [[0, 0], [0, 0], [2, 2], [0, 0]], interior: [0, 0, 0, 1]}}]}, check: inferred, data: plain, dtype: float32, shape: [null, 2, 4, 5], sizes: [2], tolerance: 2e-05}
        11: {op: {steps: [{max_pool: {kernel: [3, 3], padding: same, stride: [2, 2]}}, {pad: {pads: [[0, 0], [0, 0], [1, 0], [-1, -1]]}}, {interior_pad: {pads: [[0, 0], [0, 0], [2, 2], [0, 0]], interior: [0, 0, 0, 1]}}]}, check: inferred, data: plain, dtype: float32, shape: [2, null, 4, 5], sizes: [15], tolerance: 2e-05}
  - name: laid-out-1
    quick: false
    chain: $op
    check: $check
    data: $data
    dtype: $dtype
    layout: $layout
    shape: $shape
    for:
      case:
        1: {op: {steps: [{interior_pad: {pads: [[0, 0], [1, 0]], interior: [0, 0]}}, {add: {amount: 3.0}}, {pad: {pads: [[0, 0], [0, 1]], mode: symmetric}}, {interior_pad: {pads: [[0, 0], [1, 2]], interior: [0, 1]}}, {take: {axis: 0, indices: [8, 0, 2]}}]}, check: forward, data: plain, dtype: int32, layout: permuted, shape: [9, 15]}
  - name: laid-out-rounded-1
    quick: false
    chain: $op
    check: $check
    data: $data
    dtype: $dtype
    layout: $layout
    shape: $shape
    tolerance: $tolerance
    for:
      case:
        1: {op: {steps: [{interior_pad: {pads: [[0, 0], [0, 0], [0, -1], [-1, -1]], interior: [1, 1, 1, 1]}}, {conv: {kernel: [2, 2], padding: [[0, 1], [0, 1]], stride: [2, 2], channels: 3, groups: 3, weight_period: 7}}, {relu: {}}, {pad: {pads: [[0, 0], [0, 0], [1, 2], [0, 0]], mode: edge}}]}, check: forward, data: negative, dtype: float32, layout: permuted, shape: [1, 2, 2, 31], tolerance: 2e-05}
        2: {op: {steps: [{relu: {}}, {interior_pad: {pads: [[0, 0], [0, 0], [-1, -1], [-1, 0]], interior: [0, 0, 0, 1]}}, {pad: {pads: [[0, 0], [0, 0], [1, 1], [1, 1]], mode: edge}}, {conv_transpose: {kernel: [2, 2], padding: [[1, 1], [1, 1]], channels: 17, weight_period: 7}}, {reshape: {shape: [2, 17, -1]}}]}, check: forward, data: plain, dtype: float32, layout: fortran, shape: [2, 17, 7, 2], tolerance: 2e-05}
        3: {op: {steps: [{reduce: {kind: sum, axes: [1]}}, {pad: {pads: [[0, 0]], value: 5.0}}, {pad: {pads: [[0, 1]], value: -3.0}}, {slice: {cuts: [[0, 3]]}}]}, check: forward, data: plain, dtype: float32, layout: strided, shape: [9, 9], tolerance: 2e-05}
        4: {op: {steps: [{transpose: {axes: [0, 1, 3, 2]}}, {avg_pool: {kernel: [1, 1], padding: [[0, 0], [0, 0]]}}, {pad: {pads: [[0, 0], [0, 0], [1, 1], [1, 0]], mode: edge}}]}, check: forward, data: plain, dtype: float32, layout: fortran, shape: [5, 1, 1, 1], tolerance: 2e-05}
        5: {op: {steps: [{max_pool: {kernel: [3], padding: [[0, 0]], stride: [2]}}, {relu: {}}, {max_pool: {kernel: [3], padding: [[1, 0]]}}, {pad: {pads: [[0, 0], [0, 0], [0, 0]]}}]}, check: forward, data: plain, dtype: float32, layout: fortran, shape: [1, 3, 65], tolerance: 2e-05}
        6: {op: {steps: [{max_pool: {kernel: [3], padding: [[0, 0]], stride: [2]}}, {relu: {}}, {max_pool: {kernel: [3], padding: [[1, 0]]}}, {pad: {pads: [[0, 0], [0, 0], [0, 0]]}}]}, check: forward, data: plain, dtype: float32, layout: fortran, shape: [1, 3, 16], tolerance: 2e-05}
        7: {op: {steps: [{max_pool: {kernel: [3, 3], padding: same, stride: [2, 2]}}, {pad: {pads: [[0, 0], [0, 0], [1, 0], [-1, -1]]}}, {interior_pad: {pads: [[0, 0], [0, 0], [2, 2], [0, 0]], interior: [0, 0, 0, 1]}}]}, check: forward, data: plain, dtype: float32, layout: permuted, shape: [2, 15, 4, 5], tolerance: 2e-05}
  - name: plain-1
    quick: false
    chain: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    for:
      case:
        1: {op: {steps: [{interior_pad: {pads: [[0, 0], [1, 0]], interior: [0, 0]}}, {add: {amount: 3.0}}, {pad: {pads: [[0, 0], [0, 1]], mode: symmetric}}, {interior_pad: {pads: [[0, 0], [1, 2]], interior: [0, 1]}}, {take: {axis: 0, indices: [8, 0, 2]}}]}, check: shape, data: plain, dtype: int32, shape: [9, 2]}
        2: {op: {steps: [{relu: {}}, {take: {axis: 1, indices: [0, 0, 0]}}, {pad: {pads: [[0, 0], [0, 0], [0, 1]]}}]}, check: forward, data: plain, dtype: int32, shape: [5, 1, 6]}
  - name: rounded-1
    quick: false
    chain: $op
    check: $check
    data: $data
    dtype: $dtype
    shape: $shape
    tolerance: $tolerance
    for:
      case:
        1: {op: {steps: [{transpose: {axes: [1, 0]}}, {pad: {pads: [[0, 0], [0, -2]]}}, {pad: {pads: [[0, 0], [1, 1]]}}]}, check: shape, data: plain, dtype: float32, shape: [8, 1], tolerance: 2e-05}
        2: {op: {steps: [{conv: {kernel: [3, 1], padding: [[0, 0], [0, 0]], stride: [2, 2], channels: 17, multiplier: 2, weight_period: 7}}, {reduce: {kind: max, axes: [1]}}, {pad: {pads: [[0, 0], [1, 1], [-1, 1]], value: 5.0}}, {avg_pool: {kernel: [1], padding: [[0, 0]], stride: [2], count_padding: true}}, {slice: {cuts: [[0, 0], [1, 0], [0, 0]]}}]}, check: shape, data: plain, dtype: float32, shape: [2, 17, 4, 9], tolerance: 2e-05}
        3: {op: {steps: [{max_pool: {kernel: [3], padding: [[0, 0]], stride: [2]}}, {relu: {}}, {max_pool: {kernel: [3], padding: [[1, 0]]}}, {pad: {pads: [[0, 0], [0, 0], [0, 0]]}}]}, check: shape, data: plain, dtype: float32, shape: [4, 1, 33], tolerance: 2e-05}
        4: {op: {steps: [{transpose: {axes: [1, 0]}}, {pad: {pads: [[0, 0], [0, -2]]}}, {pad: {pads: [[0, 0], [1, 1]]}}]}, check: shape, data: plain, dtype: float32, shape: [15, null], tolerance: 2e-05}
        5: {op: {steps: [{reduce: {kind: sum, axes: [1]}}, {pad: {pads: [[0, 0]], value: 5.0}}, {pad: {pads: [[0, 1]], value: -3.0}}, {slice: {cuts: [[0, 3]]}}]}, check: shape, data: plain, dtype: float32, shape: [null, 127], tolerance: 2e-05}
        6: {op: {steps: [{add: {amount: 3.0}}, {relu: {}}, {pad: {pads: [[0, 0], [1, 1]], mode: edge}}, {pad: {pads: [[0, 0], [1, 0]]}}, {pad: {pads: [[0, 0], [1, 1]], mode: edge}}]}, check: shape, data: plain, dtype: float32, shape: [2, null], tolerance: 2e-05}
        7: {op: {steps: [{avg_pool: {kernel: [1, 2], padding: [[0, 0], [0, 0]], stride: [2, 2]}}, {reshape: {shape: [2, -1]}}, {pad: {pads: [[0, 0], [1, -1]]}}, {pad: {pads: [[0, 0], [2, 0]], mode: reflect}}]}, check: shape, data: plain, dtype: float32, shape: [2, 1, 4, null], tolerance: 2e-05}
        8: {op: {steps: [{reduce: {kind: sum, axes: [1]}}, {pad: {pads: [[0, 0]], value: 5.0}}, {pad: {pads: [[0, 1]], value: -3.0}}, {slice: {cuts: [[0, 3]]}}]}, check: shape, data: plain, dtype: float32, shape: [null, 15], tolerance: 2e-05}
        9: {op: {steps: [{max_pool: {kernel: [3], padding: [[0, 0]], stride: [2]}}, {relu: {}}, {max_pool: {kernel: [3], padding: [[1, 0]]}}, {pad: {pads: [[0, 0], [0, 0], [0, 0]]}}]}, check: shape, data: plain, dtype: float32, shape: [null, 3, 16], tolerance: 2e-05}
        10: {op: {steps: [{max_pool: {kernel: [3, 3], padding: same, stride: [2, 2]}}, {pad: {pads: [[0, 0], [0, 0], [1, 0], [-1, -1]]}}, {interior_pad: {pads: [[0, 0], [0, 0], [2, 2], [0, 0]], interior: [0, 0, 0, 1]}}]}, check: shape, data: plain, dtype: float32, shape: [2, 15, null, 5], tolerance: 2e-05}
        11: {op: {steps: [{conv: {kernel: [1], padding: [[0, 0]], multiplier: 2, weight_period: 7}}, {add: {amount: 3.0}}, {pad: {pads: [[0, 0], [1, 1], [0, 1]]}}, {pad: {pads: [[0, 0], [1, 2], [2, 0]]}}]}, check: forward, data: negative, dtype: float32, shape: [8, 1, 129], tolerance: 2e-05}
        12: {op: {steps: [{pad: {pads: [[0, 0], [0, 0], [2, 2]], mode: reflect}}, {conv_transpose: {kernel: [2], padding: [[0, 1]], stride: [2], channels: 9, weight_period: 7}}, {pad: {pads: [[0, 0], [0, 0], [1, 1]], value: 5.0}}, {conv: {kernel: [1], padding: same, channels: 9, groups: 9, weight_period: 7}}, {max_pool: {kernel: [3], padding: [[0, 1]], stride: [2]}}]}, check: forward, data: negative, dtype: float32, shape: [2, 9, 1], tolerance: 2e-05}
        13: {op: {steps: [{interior_pad: {pads: [[0, 0], [1, 0]], interior: [1, 1]}}, {add: {amount: 3.0}}, {pad: {pads: [[0, 0], [0, 1]], mode: symmetric}}, {interior_pad: {pads: [[0, 0], [1, 2]], interior: [1, 1]}}, {take: {axis: 0, indices: [1, 1, 1]}}]}, check: forward, data: negative, dtype: float32, shape: [2, 1], tolerance: 2e-05}
        14: {op: {steps: [{pad: {pads: [[0, 0], [0, 0], [2, 1]], mode: symmetric}}, {avg_pool: {kernel: [1], padding: same, stride: [2], count_padding: true}}, {reshape: {shape: [1, 1, -1]}}, {interior_pad: {pads: [[0, 0], [0, 0], [2, 0]], interior: [0, 0, 1]}}, {conv: {kernel: [2], padding: [[0, 0]], multiplier: 17, weight_period: 7}}]}, check: forward, data: negative, dtype: float32, shape: [5, 1, 32], tolerance: 2e-05}
        15: {op: {steps: [{transpose: {axes: [1, 2, 0]}}, {conv: {kernel: [3], padding: [[1, 1]], channels: 7, groups: 7, weight_period: 7}}, {pad: {pads: [[0, 0], [0, 0], [0, 1]], mode: reflect}}]}, check: forward, data: plain, dtype: float32, shape: [1, 17, 7], tolerance: 2e-05}
        16: {op: {steps: [{reduce: {kind: sum, axes: [1]}}, {pad: {pads: [[0, 0]], value: 5.0}}, {pad: {pads: [[0, 1]], value: -3.0}}, {slice: {cuts: [[0, 3]]}}]}, check: forward, data: plain, dtype: float32, shape: [9, 16], tolerance: 2e-05}
        17: {op: {steps: [{interior_pad: {pads: [[0, 0], [1, 0]], interior: [0, 0]}}, {add: {amount: 3.0}}, {pad: {pads: [[0, 0], [0, 1]], mode: symmetric}}, {interior_pad: {pads: [[0, 0], [1, 2]], interior: [0, 1]}}, {take: {axis: 0, indices: [8, 0, 2]}}]}, check: forward, data: negative, dtype: float32, shape: [31, 31], tolerance: 2e-05}
        18: {op: {steps: [{max_pool: {kernel: [3, 3], padding: [[1, 0], [1, 0]], stride: [2, 2]}}, {pad: {pads: [[0, 0], [2, 2], [1, 0], [1, 1]]}}, {avg_pool: {kernel: [2, 1], padding: [[1, 1], [0, 0]], stride: [2, 2], count_padding: true}}, {reshape: {shape: [2, -1]}}, {pad: {pads: [[0, 0], [2, 1]]}}]}, check: forward, data: plain, dtype: float32, shape: [3, 2, 9, 31], tolerance: 2e-05}
        19: {op: {steps: [{pad: {pads: [[0, 0], [0, 1], [0, 0], [0, 1]], value: -3.0}}, {conv_transpose: {kernel: [2, 3], padding: [[0, 0], [0, 0]], channels: 2, weight_period: 7}}, {pad: {pads: [[0, 0], [0, 0], [1, 2], [2, 1]]}}]}, check: forward, data: negative, dtype: float32, shape: [2, 1, 1, 32], tolerance: 2e-05}
        20: {op: {steps: [{interior_pad: {pads: [[0, 0], [1, 0]], interior: [0, 0]}}, {add: {amount: 3.0}}, {pad: {pads: [[0, 0], [0, 1]], mode: symmetric}}, {interior_pad: {pads: [[0, 0], [1, 2]], interior: [0, 1]}}, {take: {axis: 0, indices: [8, 0, 2]}}]}, check: forward, data: plain, dtype: float32, shape: [15, 1], tolerance: 2e-05}
        21: {op: {steps: [{max_pool: {kernel: [3, 3], padding: [[1, 0], [1, 0]], stride: [2, 2]}}, {pad: {pads: [[0, 0], [2, 2], [1, 0], [1, 1]]}}, {avg_pool: {kernel: [2, 1], padding: [[1, 1], [0, 0]], stride: [2, 2], count_padding: true}}, {reshape: {shape: [2, -1]}}, {pad: {pads: [[0, 0], [2, 1]]}}]}, check: forward, data: plain, dtype: float32, shape: [2, 2, 2, 129], tolerance: 2e-05}
        22: {op: {steps: [{max_pool: {kernel: [3], padding: [[0, 0]], stride: [2]}}, {relu: {}}, {max_pool: {kernel: [3], padding: [[1, 0]]}}, {pad: {pads: [[0, 0], [0, 0], [0, 0]]}}]}, check: forward, data: plain, dtype: float32, shape: [1, 2, 16], tolerance: 2e-05}
        23: {op: {steps: [{transpose: {axes: [0, 1, 3, 2]}}, {avg_pool: {kernel: [1, 1], padding: [[0, 0], [0, 0]]}}, {pad: {pads: [[0, 0], [0, 0], [1, 1], [1, 0]], mode: edge}}]}, check: forward, data: plain, dtype: float32, shape: [1, 1, 2, 31], tolerance: 2e-05}
        24: {op: {steps: [{interior_pad: {pads: [[0, 0], [1, 0]], interior: [0, 0]}}, {add: {amount: 3.0}}, {pad: {pads: [[0, 0], [0, 1]], mode: symmetric}}, {interior_pad: {pads: [[0, 0], [1, 2]], interior: [0, 1]}}, {take: {axis: 0, indices: [8, 0, 2]}}]}, check: forward, data: negative, dtype: float32, shape: [9, 2], tolerance: 2e-05}
        25: {op: {steps: [{pad: {pads: [[0, 0], [0, 0], [2, 2]], mode: reflect}}, {conv_transpose: {kernel: [2], padding: [[0, 1]], stride: [2], channels: 15, groups: 15, weight_period: 7}}, {pad: {pads: [[0, 0], [0, 0], [1, 1]], value: 5.0}}, {conv: {kernel: [1], padding: same, channels: 15, groups: 15, weight_period: 7}}, {max_pool: {kernel: [3], padding: [[0, 1]], stride: [2]}}]}, check: forward, data: plain, dtype: float32, shape: [8, 15, 2], tolerance: 2e-05}
        26: {op: {steps: [{max_pool: {kernel: [3], padding: [[0, 0]], stride: [2]}}, {relu: {}}, {max_pool: {kernel: [3], padding: [[1, 0]]}}, {pad: {pads: [[0, 0], [0, 0], [0, 0]]}}]}, check: forward, data: negative, dtype: float32, shape: [8, 2, 9], tolerance: 2e-05}
        27: {op: {steps: [{interior_pad: {pads: [[0, 0], [1, 0]], interior: [0, 0]}}, {add: {amount: 3.0}}, {pad: {pads: [[0, 0], [0, 1]], mode: symmetric}}, {interior_pad: {pads: [[0, 0], [1, 2]], interior: [0, 1]}}, {take: {axis: 0, indices: [8, 0, 2]}}]}, check: forward, data: plain, dtype: float32, shape: [9, 65], tolerance: 2e-05}
        28: {op: {steps: [{max_pool: {kernel: [3], padding: [[0, 0]], stride: [2]}}, {relu: {}}, {max_pool: {kernel: [3], padding: [[1, 0]]}}, {pad: {pads: [[0, 0], [0, 0], [0, 0]]}}]}, check: forward, data: plain, dtype: float32, shape: [1, 31, 65], tolerance: 2e-05}
        29: {op: {steps: [{max_pool: {kernel: [3, 3], padding: [[1, 0], [1, 0]], stride: [2, 2]}}, {pad: {pads: [[0, 0], [2, 2], [1, 0], [1, 1]]}}, {avg_pool: {kernel: [2, 1], padding: [[1, 1], [0, 0]], stride: [2, 2], count_padding: true}}, {reshape: {shape: [2, -1]}}, {pad: {pads: [[0, 0], [2, 1]]}}]}, check: forward, data: negative, dtype: float32, shape: [2, 7, 7, 2], tolerance: 2e-05}
        30: {op: {steps: [{conv: {kernel: [3], padding: [[0, 0]], weight_period: 7}}, {max_pool: {kernel: [3], padding: [[0, 0]], stride: [2]}}, {pad: {pads: [[0, 0], [0, 0], [1, 1]]}}, {conv_transpose: {kernel: [2], padding: same, weight_period: 7}}, {pad: {pads: [[0, 0], [0, 0], [0, 0]], mode: wrap}}]}, check: forward, data: plain, dtype: float32, shape: [2, 1, 31], tolerance: 2e-05}
        31: {op: {steps: [{pad: {pads: [[0, 0], [0, 0], [0, 2], [1, 1]]}}, {pad: {pads: [[0, 0], [0, 0], [1, 2], [0, 1]], mode: reflect}}, {reduce: {kind: max, axes: [2]}}, {pad: {pads: [[0, 0], [0, 0], [2, 0]], mode: symmetric}}]}, check: forward, data: plain, dtype: float32, shape: [2, 2, 1, 7], tolerance: 2e-05}
        32: {op: {steps: [{transpose: {axes: [0, 1, 3, 2]}}, {avg_pool: {kernel: [1, 1], padding: [[0, 0], [0, 0]]}}, {pad: {pads: [[0, 0], [0, 0], [1, 1], [1, 0]], mode: edge}}]}, check: forward, data: plain, dtype: float32, shape: [1, 1, 7, 1], tolerance: 2e-05}
        33: {op: {steps: [{pad: {pads: [[0, 0], [0, 0], [2, 2]], value: -3.0}}, {conv: {kernel: [3], padding: [[1, 1]], stride: [2], channels: 7, groups: 7, weight_period: 7}}, {conv: {kernel: [2], padding: [[1, 1]], channels: 7, groups: 7, weight_period: 7}}]}, check: forward, data: plain, dtype: float32, shape: [1, 7, 16], tolerance: 2e-05}
        34: {op: {steps: [{interior_pad: {pads: [[0, 0], [1, 0]], interior: [1, 1]}}, {add: {amount: 3.0}}, {pad: {pads: [[0, 0], [0, 1]], mode: symmetric}}, {interior_pad: {pads: [[0, 0], [1, 2]], interior: [1, 1]}}, {take: {axis: 0, indices: [1, 1, 1]}}]}, check: forward, data: plain, dtype: float32, shape: [2, 7], tolerance: 2e-05}
        35: {op: {steps: [{pad: {pads: [[0, 0], [0, 1], [0, 0], [0, 1]], value: -3.0}}, {conv_transpose: {kernel: [2, 3], padding: [[0, 0], [0, 0]], channels: 2, weight_period: 7}}, {pad: {pads: [[0, 0], [0, 0], [1, 2], [2, 1]]}}]}, check: forward, data: plain, dtype: float32, shape: [2, 1, 9, 33], tolerance: 2e-05}
        36: {op: {steps: [{relu: {}}, {take: {axis: 1, indices: [0, 0, 0]}}, {pad: {pads: [[0, 0], [0, 0], [0, 1]]}}]}, check: forward, data: plain, dtype: float32, shape: [5, 7, 7], tolerance: 2e-05}
        37: {op: {steps: [{max_pool: {kernel: [3, 3], padding: [[1, 0], [1, 0]], stride: [2, 2]}}, {pad: {pads: [[0, 0], [2, 2], [1, 0], [1, 1]]}}, {avg_pool: {kernel: [2, 1], padding: [[1, 1], [0, 0]], stride: [2, 2], count_padding: true}}, {reshape: {shape: [2, -1]}}, {pad: {pads: [[0, 0], [2, 1]]}}]}, check: forward, data: plain, dtype: float32, shape: [2, 1, 4, 9], tolerance: 2e-05}
        38: {op: {steps: [{slice: {cuts: [[0, 0], [0, 1]]}}, {pad: {pads: [[0, 0], [2, 2]], mode: symmetric}}, {pad: {pads: [[0, 0], [1, 0]]}}]}, check: forward, data: plain, dtype: float32, shape: [1, 17], tolerance: 2e-05}
        39: {op: {steps: [{transpose: {axes: [0, 1, 3, 2]}}, {avg_pool: {kernel: [2, 2], padding: [[0, 0], [0, 0]], stride: [2, 2]}}, {pad: {pads: [[0, 0], [0, 0], [1, 1], [1, 0]], mode: edge}}]}, check: forward, data: plain, dtype: float32, shape: [2, 1, 4, 7], tolerance: 2e-05}
        40: {op: {steps: [{relu: {}}, {take: {axis: 1, indices: [0, 0, 0]}}, {pad: {pads: [[0, 0], [0, 0], [0, 1]]}}]}, check: forward, data: plain, dtype: float32, shape: [5, 1, 1], tolerance: 2e-05}

# Values for sweeps over 2-D windows as kernels meet them. The output has `rows` by `cols` cells; each window says how
# large an input, h by w, gives that. A transposed window's input has `rows` by `cols` cells.
include: windows.inc
values:
  lengths: [3, 4, 5, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 100, 127, 128, 129, 130]
  batches: [3, 4, 5, 7, 8, 9, 16, 17, 32, 33, 65, 129]
  usual_convs: &usual_convs
    1x1: &plain {kernel: [1, 1], stride: [1, 1], dilation: [1, 1], padding: valid, h: rows, w: cols}
    3x3: {<<: *plain, kernel: [3, 3], padding: [[1, 1], [1, 1]]}
    3x3-s2: {<<: *plain, kernel: [3, 3], stride: [2, 2], padding: [[1, 1], [1, 1]], h: 2rows, w: 2cols}
    3x3-valid: {<<: *plain, kernel: [3, 3], h: rows+2, w: cols+2}
    5x5: {<<: *plain, kernel: [5, 5], padding: [[2, 2], [2, 2]]}
  convs:
    <<: *usual_convs
    1x1-s2: {<<: *plain, stride: [2, 2], h: 2rows, w: 2cols-1}
    1x1-padded: {<<: *plain, padding: [[1, 1], [1, 1]], h: rows, w: cols-2}
    2x2-s2: {<<: *plain, kernel: [2, 2], stride: [2, 2], h: 2rows+1, w: 2cols}
    3x3-s2-odd: {<<: *plain, kernel: [3, 3], stride: [2, 2], padding: [[1, 1], [1, 1]], h: 2rows-1, w: 2cols-1}
    3x3-s2-same: {<<: *plain, kernel: [3, 3], stride: [2, 2], padding: same, h: 2rows, w: 2cols}
    3x3-s2-valid: {<<: *plain, kernel: [3, 3], stride: [2, 2], h: 2rows+1, w: 2cols+1}
    3x3-d2: {<<: *plain, kernel: [3, 3], dilation: [2, 2], padding: [[2, 2], [2, 2]]}
    5x5-s2: {<<: *plain, kernel: [5, 5], stride: [2, 2], padding: [[2, 2], [2, 2]], h: 2rows-1, w: 2cols}
    5x5-valid: {<<: *plain, kernel: [5, 5], h: rows+4, w: cols+4}
    7x7: {<<: *plain, kernel: [7, 7], padding: [[3, 3], [3, 3]]}
    7x7-s2: {<<: *plain, kernel: [7, 7], stride: [2, 2], padding: [[3, 3], [3, 3]], h: 2rows, w: 2cols}
    7x7-valid: {<<: *plain, kernel: [7, 7], h: rows+6, w: cols+6}
    1x7: {<<: *plain, kernel: [1, 7], padding: [[0, 0], [3, 3]]}
    3x1: {<<: *plain, kernel: [3, 1], padding: [[1, 1], [0, 0]]}
  transposes:
    1x1: &spread {kernel: [1, 1], stride: [1, 1], padding: valid, extra: [0, 0]}
    2x2-s2: {<<: *spread, kernel: [2, 2], stride: [2, 2]}
    3x3: {<<: *spread, kernel: [3, 3], padding: [[1, 1], [1, 1]]}
    3x3-s2: {kernel: [3, 3], stride: [2, 2], padding: [[1, 1], [1, 1]], extra: [1, 1]}
    3x3-s2-valid: {<<: *spread, kernel: [3, 3], stride: [2, 2]}
    4x4-s2: {<<: *spread, kernel: [4, 4], stride: [2, 2], padding: [[1, 1], [1, 1]]}
    5x5-s2: {kernel: [5, 5], stride: [2, 2], padding: [[2, 2], [2, 2]], extra: [1, 1]}
  usual_pools: &usual_pools
    2x2-s2: &pool {kernel: [2, 2], stride: [2, 2], padding: valid, ceil: false, h: 2rows, w: 2cols}
    3x3-s2: {<<: *pool, kernel: [3, 3], padding: [[1, 1], [1, 1]]}
    3x3: {<<: *pool, kernel: [3, 3], stride: [1, 1], padding: [[1, 1], [1, 1]], h: rows, w: cols}
  pools:
    <<: *usual_pools
    2x2-s2-odd: {<<: *pool, h: 2rows+1, w: 2cols+1}
    2x2-s2-ceil: {<<: *pool, ceil: true, h: 2rows-1, w: 2cols-1}
    2x2-s2-padded: {<<: *pool, padding: [[1, 1], [1, 1]], h: 2rows-1, w: 2cols-2}
    2x2: {<<: *pool, stride: [1, 1], h: rows+1, w: cols+1}
    3x3-s2-valid: {<<: *pool, kernel: [3, 3], h: 2rows+1, w: 2cols+1}
    3x3-s2-same: {<<: *pool, kernel: [3, 3], padding: same}
    5x5: {<<: *pool, kernel: [5, 5], stride: [1, 1], padding: [[2, 2], [2, 2]], h: rows, w: cols}
  # The input has c channels in g groups, and the output has f, or with f at 0 as many as the input.
  kinds: {dense: {c: 2, g: 1, f: 3}, depthwise: {c: 3, g: 3, f: 0}}
  channel_kinds:
    inputs: {c: n, g: 1, f: 3}
    outputs: {c: 3, g: 1, f: n}
    depthwise: {c: n, g: n, f: 0}
  mixed_kinds:
    dense: {c: 3, g: 1, f: 5}
    narrowing: {c: 9, g: 1, f: 2}
    square: {c: 8, g: 1, f: 0}
    grouped: {c: 4, g: 2, f: 6}
    depthwise: {c: 9, g: 9, f: 0}
  # One axis is n long, and the others are short.
  long_axes:
    row: {b: 1, c: 2, rows: 3, cols: n}
    height: {b: 1, c: 2, rows: n, cols: 3}
    channels: {b: 1, c: n, rows: 2, cols: 3}
    batch: {b: n, c: 2, rows: 2, cols: 3}

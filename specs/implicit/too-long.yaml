format: 1
id: implicit/too-long
says: A window that is longer than the padded input gives no output cell.
variants:
  refuses: It is refused.
  no-windows: The output is empty.
examples:
  - name: three-on-two
    max_pool: {kernel: [1, 3], stride: [1, 2]}
    input: [[[[1, 2]]]]
    expect: {refuses: refuses, no-windows: [[[[]]]]}
    control: {input: [[[[1, 2, 3]]]]}
sweeps:
  - name: conv
    for: {n: 1..3, short: 1..3, s: 1..2, p: 0..1, k: [n+2p+short]}
    sample: 14
    conv: {kernel: [2, $k], stride: [1, $s], padding: [[0, 0], [$p, $p]]}
    shape: [1, 1, 3, $n]
    control: {shape: [1, 1, 3, $k]}
    quick: 1
  - name: max
    for: {n: 1..3, short: 1..3, s: 1..2, p: 0..1, k: [n+2p+short]}
    sample: 14
    max_pool: {kernel: [2, $k], stride: [1, $s], padding: [[0, 0], [$p, $p]]}
    shape: [1, 1, 3, $n]
    control: {shape: [1, 1, 3, $k]}
    quick: 0
  - name: average
    for: {n: 1..3, short: 1..3, s: 1..2, p: 0..1, k: [n+2p+short]}
    sample: 14
    avg_pool: {kernel: [2, $k], stride: [1, $s], padding: [[0, 0], [$p, $p]]}
    shape: [1, 1, 3, $n]
    control: {shape: [1, 1, 3, $k]}
    tolerance: 1.0e-5
    quick: 0

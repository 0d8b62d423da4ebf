format: 1
id: implicit/conv-causal
says: Causal padding puts (kernel - 1) * dilation zeros before, so that no output reads a later cell.
examples:
  - name: dilated
    conv: {kernel: [2], dilation: [2], padding: causal}   # weights [1, 2]
    input: [[[1, 2, 3, 4]]]
    expect: [[[2, 4, 7, 10]]]
sweeps:
  - name: one-axis
    for:
      n: [1, 2, 5, 6]
      k: 1..4
      step: {plain: {s: 1, d: 1}, strided: {s: 2, d: 1}, dilated: {s: 1, d: 3}}
    conv: {kernel: [$k], stride: [$s], dilation: [$d], padding: causal, channels: 2}
    shape: [2, 2, $n]
    quick: [n=6;k=3;step=strided, n=2;k=4;step=plain]

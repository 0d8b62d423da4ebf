format: 1
id: implicit/lp-pool-signs
says: Where p is odd, an Lp pool either takes the cells' absolute values or keeps their signs.
variants:
  absolute: It is the p-norm, as in ONNX.
  signed: The powers keep their signs, as in torch.
examples:
  - name: one-norm
    lp_pool: {kernel: [2], p: 1}
    input: [[[5, -2, 3]]]
    expect: {absolute: [[[7, 5]]], signed: [[[3, 1]]]}
    tolerance: 1.0e-5

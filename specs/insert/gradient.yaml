format: 1
id: insert/gradient
says: The gradient is the upstream without the cells that were put in.
examples:
  - name: middle
    insert: {axis: 0, count: 2, side: before, offset: 1, value: -7}
    input: [1, 2, 3]
    upstream: [1, 2, 3, 4, 5]
    gradient: [1, 4, 5]
sweeps:
  - name: vector
    for: {n: 1..4, offset: 0..n, count: [0, 1, 3], side: [before, after]}
    check: gradient
    insert: {axis: 0, count: $count, side: $side, offset: $offset, value: -7}
    shape: [$n]
    quick: [n=3;offset=0;count=3;side=after]
  - name: batches
    for: {axis: 0..1, sample_rank: [null, 2, 3], offset: 0..2, side: [before, after]}
    check: gradient
    insert: {axis: $axis, count: 2, side: $side, offset: $offset, sample_rank: $sample_rank}
    shape: [2, 3, 4]
    quick: [axis=1;sample_rank=2;offset=1;side=after]

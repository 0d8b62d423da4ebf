format: 1
id: insert/basics
says: >-
  Fill cells go into an axis, at a given distance from either of its ends. The axis moves up by one when the input's
  rank differs from the sample's.
examples:
  - name: at-the-start
    insert: {axis: 0, count: 2, side: before}
    input: [1, 2, 3]
    expect: [0, 0, 1, 2, 3]
  - name: at-the-end
    insert: {axis: 0, count: 2, side: after, value: -7}
    input: [1, 2, 3]
    expect: [1, 2, 3, -7, -7]
  - name: one-from-the-start
    insert: {axis: 0, count: 2, side: before, offset: 1, value: -7}
    input: [1, 2, 3]
    expect: [1, -7, -7, 2, 3]
  - name: one-from-the-end
    insert: {axis: 1, count: 1, side: after, offset: 1, value: -7}
    input: [[1, 2, 3], [4, 5, 6]]
    expect: [[1, 2, -7, 3], [4, 5, -7, 6]]
  - name: one-sample
    insert: {axis: 0, count: 1, side: before, value: -7, sample_rank: 1}
    input: [1, 2]
    expect: [-7, 1, 2]
  - name: two-samples
    insert: {axis: 0, count: 1, side: before, value: -7, sample_rank: 1}
    input: [[1, 2], [3, 4]]
    expect: [[-7, 1, 2], [-7, 3, 4]]
sweeps:
  - name: vector
    for: {n: 1..5, offset: 0..n, count: [0, 1, 2, 7], side: [before, after]}
    insert: {axis: 0, count: $count, side: $side, offset: $offset, value: -7}
    shape: [$n]
    quick: [n=3;offset=3;count=7, n=3;offset=1;count=0;side=after]
  - name: axes
    for: {axis: 0..3, offset: 0..2, count: [1, 3], side: [before, after]}
    insert: {axis: $axis, count: $count, side: $side, offset: $offset, value: 0.5}
    shape: [2, 3, 4, 5]
    quick: [axis=2;offset=1;count=3;side=after]
  - name: sample-ranks
    for:
      input: {two: {shape: [3, 4], last: 0}, three: {shape: [2, 3, 4], last: 1}, four: {shape: [2, 3, 2, 4], last: 2}}
      sample_rank: 1..4
      axis: 0..last
      offset: 0..2
      side: [before, after]
    insert: {axis: $axis, count: 2, side: $side, offset: $offset, value: -7, sample_rank: $sample_rank}
    shape: $shape
    quick: [input=three;sample_rank=1|3|4;axis=1;offset=1;side=after]

format: 1
id: insert/basics
says: Fill cells go in at a given distance from one end of an axis.
examples:
  - name: middle
    insert: {axis: 0, count: 2, side: before, offset: 1, value: -7}
    input: [1, 2, 3]
    expect: [1, -7, -7, 2, 3]
    upstream: [1, 2, 3, 4, 5]
    gradient: [1, 4, 5]

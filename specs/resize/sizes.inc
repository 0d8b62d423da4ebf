# What the specs of resize share: inputs, each with the sizes that it is brought to.
values:
  growing: &growing
    doubled: {shape: [1, 2, 3, 4], sizes: [6, 8]}
    uneven: {shape: [1, 2, 3, 5], sizes: [7, 8]}
    from-one-cell: {shape: [1, 2, 1, 2], sizes: [3, 5]}
  shrinking: &shrinking
    halved: {shape: [1, 2, 4, 8], sizes: [2, 4]}
    to-a-few: {shape: [1, 1, 7, 8], sizes: [3, 5]}
    one-each-way: {shape: [1, 2, 3, 8], sizes: [6, 2]}
  both_ways:
    <<: [*growing, *shrinking]
    to-one-cell: {shape: [1, 2, 4, 5], sizes: [1, 1]}
    one-axis-kept: {shape: [1, 2, 3, 4], sizes: [3, 9]}

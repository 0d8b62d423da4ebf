format: 1
id: pad2d/given-as
says: The padding means the same as an int, a list, a tuple or a tensor.
examples:
  - name: int
    pad2d: {padding: 1, given_as: int}
    rank: 4
    input: [[1, 2]]
    expect: [[0, 0, 0, 0], [0, 1, 2, 0], [0, 0, 0, 0]]
    quick: false
  - name: list
    pad2d: {padding: [1, 2, 3, 0], given_as: list}
    <<: &sides
      rank: 4
      input: [[1, 2]]
      expect: [[0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 1, 2, 0, 0]]
  - name: tuple
    pad2d: {padding: [1, 2, 3, 0], given_as: tuple}
    <<: *sides
    quick: false
  - name: tensor
    pad2d: {padding: [1, 2, 3, 0], given_as: tensor}
    <<: *sides
sweeps:
  - name: forms
    for: {form: [list, tuple, tensor], padding: [[0, 0, 0, 0], [1, 1, 1, 1], [1, 1, 2, 2], [3, 0, 1, 2], [0, 4, 2, 0]]}
    pad2d: {padding: $padding, given_as: $form}
    shape: [2, 2, 3, 5]
    quick: 0

format: 1
id: framing/longer-transform
says: A frame that is shorter than its transform is followed by zeros.
examples:
  - name: two-in-four
    windowed_stft: {length: 4, hop: 2, window_length: 2, placement: start}   # the frame is [2, 6, 0, 0]
    input: [[2, 3]]
    expect: [[[[8, 0], [2, -6], [-4, 0]]]]
    tolerance: 5.0e-3
sweeps:
  - name: windows
    for: {length: [4, 7, 8], window: [2, 3, length-1], hop: [1, 2], over: [0, 5]}
    windowed_stft: {length: $length, hop: $hop, window_length: $window, placement: start}
    shape: [2, $window+over]
    tolerance: 5.0e-3
    quick: [length=8;window=3;hop=2;over=5]
  - name: centred
    says: The signal is padded by half the frame, and not by half the transform.
    for: {mode: [constant, reflect, edge], length: [7, 8], window: [3, 4], n: [6, 9]}
    windowed_stft: {length: $length, hop: 2, window_length: $window, placement: start, centre: true, mode: $mode}
    shape: [2, $n]
    tolerance: 5.0e-3
    quick: 0

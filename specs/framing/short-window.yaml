format: 1
id: framing/short-window
says: A window that is shorter than its transform is centred in the frame, with an odd zero after it.
sources: [https://github.com/NVIDIA/DALI/issues/3180]
examples:
  - name: two-in-four
    windowed_stft: {length: 4, hop: 4, window_length: 2}   # the window is [0, 1, 2, 0], and so the frame [0, 2, 3, 0]
    input: [[9, 2, 1.5, 9]]
    expect: [[[[5, 0], [-3, -2], [1, 0]]]]
    tolerance: 5.0e-3
sweeps:
  - name: windows
    for: {length: [4, 7, 8], window: [1, 2, length-3, length-1], hop: [1, 3], over: [0, 5]}
    windowed_stft: {length: $length, hop: $hop, window_length: $window}
    shape: [2, $length+over]
    tolerance: 5.0e-3
    quick: [length=8;window=5;hop=3;over=5]
  - name: centred
    says: The signal is padded by half the transform, and not by half the window.
    for: {mode: [constant, reflect], length: [7, 8], window: [3, 4], hop: [2, 3], n: [length-2, 12]}
    windowed_stft: {length: $length, hop: $hop, window_length: $window, centre: true, mode: $mode}
    shape: [2, $n]
    tolerance: 5.0e-3
    quick: [mode=reflect;length=8;window=3;hop=2;n=12]

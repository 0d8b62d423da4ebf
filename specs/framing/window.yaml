format: 1
id: framing/window
says: A window weighs each cell of a frame, at odd and even lengths, and with a hop longer than the frame.
examples:
  - name: long-hop
    windowed_stft: {length: 2, hop: 3, window_length: 2}   # the window is [1, 2]
    input: [[1, 2, 9, 3, 4, 9]]
    expect: [[[[5, 0], [-3, 0]], [[11, 0], [-5, 0]]]]
    tolerance: 5.0e-3
sweeps:
  - name: frames
    for: {length: [1, 3, 6, 8], hop: [1, length, length+3], over: [0, hop-1, 2hop], onesided: [true, false]}
    windowed_stft: {length: $length, hop: $hop, window_length: $length, onesided: $onesided}
    shape: [2, $length+over]
    tolerance: 5.0e-3
    quick: [length=6;hop=9;over=18;onesided=true, length=3;hop=1;over=2;onesided=false]
  - name: centred
    says: Also a signal that is shorter than a frame until it is padded.
    for: {mode: [constant, reflect, edge, wrap], length: [5, 8], hop: [2, 11], n: [length-2, 13]}
    windowed_stft: {length: $length, hop: $hop, window_length: $length, centre: true, mode: $mode}
    shape: [1, $n]
    tolerance: 5.0e-3
    quick: [mode=reflect;length=5;hop=2;n=3]
  - name: shapes
    for: {length: [5, 8], hop: [2, 11], centre: [false, true], onesided: [true, false]}
    check: shape
    windowed_stft: {length: $length, hop: $hop, window_length: $length, centre: $centre, onesided: $onesided}
    shape: [2, 22]
    quick: 0

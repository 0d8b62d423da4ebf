# The classes are model-labelled. docs/reports.md has the keys.
framework: ONNX reference
role: ONNX runtime
place: 9
backends: [onnx-reference]
faults:
  - title: The reference MaxPool is wrong for SAME_LOWER
    kind: bug
    versions: 1.24.0
    cases: [operator=max_pool;padding=same_lower, operator=quantised;steps=max_pool;padding=same_lower]
  - title: The reference AveragePool shifts its windows in ceil mode
    kind: bug
    versions: 1.24.0
    cases: [operator=avg_pool;ceil_mode=true, 'chain/pad-then-window:average']
  - title: The reference MaxPool misplaces or loses its padding
    kind: bug
    versions: 1.24.0
    cases: [operator=max_pool, operator=quantised;steps=max_pool, operator=chain]
  - title: The reference Pad fills strings with the integer 0, where ONNX specifies the empty string
    kind: bug
    versions: 1.24.0
    cases: [dtype=string;fill=default]
  - title: Shape inference gives a negative length for a request that cannot run
    kind: bug
    versions: 1.24.0
    cases: [pad/reject/shapes]

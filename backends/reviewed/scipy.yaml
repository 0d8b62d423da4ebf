# The classes are model-labelled. docs/reports.md has the keys.
framework: SciPy
place: 8
backends: [scipy]
faults:
  - title: In reflect mode, a cubic spline misses the cells of a very short axis
    kind: bug
    versions: 1.17.1
    cases: [interpolation=spline;mode=symmetric]
    link: https://github.com/scipy/scipy/issues/24550

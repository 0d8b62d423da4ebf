include: ../tiles.inc
values:
  types:
    uint8-low: {dtype: uint8, z: 7}
    uint8-middle: {dtype: uint8, z: 128}
    uint8-high: {dtype: uint8, z: 250}
    int8-low: {dtype: int8, z: -100}
    int8-zero: {dtype: int8, z: 0}
  weight_types:
    int8: {stored: int8, y: 0}
    int8-shifted: {stored: int8, y: -5}
    uint8: {stored: uint8, y: 128}
  four_outputs: {dense: {c: 2, g: 1}, grouped: {c: 4, g: 2}, depthwise: {c: 4, g: 4}}

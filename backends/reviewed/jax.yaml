# The classes are model-labelled. docs/reports.md has the keys.
framework: JAX
place: 5
backends: [jax, jax-gpu]
faults:
  - title: Under jit, cells that lax.pad has cropped come back as the next window's padding
    kind: bug
    versions: 0.10.2
    cases: [operator=chain;crop=true]
    setting: jax.jit
    link: https://github.com/openxla/xla/issues/48715
  - title: A subnormal fill is flushed to zero
    kind: documented
    versions: 0.10.2
    cases: [fill=tiny]
    source: the Sharp Bits page, on subnormals
  - title: A fill of -0.0 becomes 0.0
    kind: pedantic
    versions: 0.10.2
    cases: [fill=negative-zero]
  - title: The gradient of the fill ends in a TypeError
    kind: bug
    versions: 0.10.2
    cases: [check=fill-gradient]
    verdicts: [refused]
    message: reduce_sum
  - title: A pad or a convolution whose output has more cells than 64 bits can count aborts the process
    kind: bug
    versions: 0.10.2
    cases: [overflow operator=pad|conv]
    verdicts: [crash]
  - title: jnp.pad accepts widths whose sum overflows, and returns a small tensor
    kind: bug
    versions: 0.10.2
    cases: [overflow operator=pad]
    verdicts: [wrong]

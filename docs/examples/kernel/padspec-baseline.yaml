# What padspec expects of each backend. A case that no entry matches is expected to pass.
# To explain an entry, write `ENTRY: {verdict: wrong, reason: "...", link: "..."}`.
format: 2
backends:
  kernel:
    version: 1.0
    scope:
      - operator=pad;check=forward;dtype=float32;rank=4;mode=constant|reflect;crop=false;first_axis=2..
    accepted:
      - {suite: 3, tier: full}
    expected:
      mode=reflect;wide=true;empty=false: refused  # ValueError: a reflection must be narrower than its axis
      layout=strided|sliced|reversed|permuted|fortran: absent  # the framework does not get the input's own memory in this layout
      pad/fill/unholdable: {variant: casts}
      pad/memory/layouts:*:layout=permuted;shape=[2,1,4,4]: pass

# What padspec expects of each backend. A case that no entry matches is expected to pass.
# To explain an entry, write `ENTRY: {verdict: wrong, reason: "...", link: "..."}`.
format: 2
backends:
  library:
    version: 1
    accepted:
      - {suite: 2, tier: full, select: [implicit/ceil-mode, implicit/pool-same, implicit/three-axes]}
    expected:
      ceil_mode=true: absent  # there is no ceil mode
      rank=5: absent  # the backend does not declare the extension three_axes

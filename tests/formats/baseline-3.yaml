# What padspec expects of each backend. A case that no entry matches is expected to pass.
# To explain an entry, give it a `reason` and a `link`.
format: 3
backends:
  library:
    version: '1'
    scope:
      - operator=conv;check=forward;invalid=false
    accepted:
      - {suite: 3, tier: full, select: [implicit]}
    expected:
      rank=4;padding=equal|unequal:
        verdict: wrong
        how: wrong shape
        reason: The top and left padding are swapped.
        link: https://example.com/bugs/1
        other_ways:
          axes in reverse order: 14 cases MDXgOCskOwE3UQ8wWppUXNDeYjBh_BadhCwXj639lQ33oXqroa2mqnDo
          shape too small by one: 8 cases 4toALdtELgD2Q0CuWT-6eZcEnw3fx3py
          shape too large by one: 7 cases HEkdVlToX7oEZFiodsx2gq7Pw6o4
          pairs of widths confused with all befores, then all afters: 2 cases Ia-UmHG9
          wrong values in inner cells: 2 cases APA3JybP
        only:
          - batch=2;groups=one;multiplier=false
          - 29 cases H7ErHEkdIa-ULdtEMDXgOwE3Q0CuUQ8wWT-6WppUX7oEYjBh_Bad_KXBch5Ldsx2eZcEgq7PhCwXjv74k1SXlAvolQ33mHG9nw3foa2mqnDox3pyyaeK
      implicit/combined:conv:ask=forward;d=1;form=NHWC;grouping=depthwise-multiplied;k=4;n=2;o=0;p=2;rule=explicit;s=3;side=before: {verdict: refused, how: raises ValueError}  # ValueError: window shape cannot be larger than input array shape
      implicit/same-long-stride: {variant: all-after}

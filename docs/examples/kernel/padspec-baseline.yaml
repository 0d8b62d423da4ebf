# What padspec expects of each backend. A case that no entry matches is expected to pass.
# To explain an entry, give it a `reason` and a `link`.
format: 3
backends:
  kernel:
    version: '1.0'
    scope:
      - operator=pad;check=forward;dtype=float32;rank=4;mode=constant|reflect;crop=false;first_axis=2..
    accepted:
      - {suite: 3, tier: full}
    expected:
      mode=reflect;wide=true:  # ValueError: a reflection must be narrower than its axis
        verdict: refused
        how: raises ValueError
        except: empty=true
      layout=strided|sliced|reversed|permuted|fortran:  # the framework does not get the input's own memory in this layout
        verdict: not measured
        except: 4 cases EQubGfiFVU1NspzP
      pad/fill/unholdable: {variant: casts}

# What padspec expects of each backend. A case that no entry matches is expected to pass.
# To explain an entry, write `SELECTOR: {verdict: wrong, reason: "...", link: "..."}`.
# `padspec accept` keeps reasons and links, but not comments.
format: 1
backends:
  Mine:
    version: 1.0
    expected:
      demo/crop: {variant: pad-first}

      demo/modes:*:after=n..: refused
      demo/modes:edge: crash
      demo/modes:gradient: absent
      demo/modes:symmetric:
        verdict: [wrong, crash]
        reason: Taken for reflect.
        link: https://example.com/bugs/1

    # Packed ids of the cases that were accepted, which tell a new case from a regression. Do not edit.
    cases:
      demo/crop: 1 eNorL0osAAAEaAG7
      demo/modes: 11 eNpLTUlP5UovSkzJTM0r4SpKTctJTS6xSkwrSS2yNbTOszXCImaMJmaERZ0RFnXGWNQZY1FngkWdCVhdcWVubmpJUWYyAK9kPu0=

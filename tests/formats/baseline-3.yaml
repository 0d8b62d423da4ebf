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
          axes in reverse order: 25 cases -_zX0H-7G32OI85MMDXgOCskOwE3UQ8wUkBPWEgsWppUXNDeYjBh_BadaQfydVRnhCwXj639jQWKlQ33oXqroa2mqnDoqqA2vu8N
          shape too large by one: 9 cases HEkdNNs0PRnIVlToX7oEZFiodsx2gq7Pw6o4
          shape too small by one: 8 cases 4toALdtELgD2Q0CuWT-6eZcEnw3fx3py
          pairs of widths confused with all befores, then all afters: 2 cases Ia-UmHG9
          wrong values in inner cells: 2 cases APA3JybP
        only: 203 cases -AZL-_zX01Eo0H-71BKR1d8c29k02RST2kDg4ECh4toA5C4w5JPf6Pal6QNG70d97S8A7zsB8aCb921w9KGP9R-L9bUU9t3y9wbYAEPiAPA3AapeB1iFByfACSUJDADbDhGhDpp1E-7jE4xtEibgFZK0G32OGCAoGahPH7ErHEkdHuiII85MIa-UJ3ZaJf2SJm0GJyNGJybPKJEQKbPiKeDoKqJOKvXdLdcWLdtELgD2MDXgMKy3Me7GMipKMrxbNNs0Nbj9Nyo0OCskOHHEOwE3Oyl7PRnIPTsePdyJQ0CuQ0GuQ7P_QKKhQV5GQWtmQlIRS9tISCxRSTFOS_nJTSnjTlMETri_TxTeU66ZUEuVUFzBUInLUQ8wUZTOUanbUikMUkBPUyEKVeVAVlToVpR2WEgsWJPLWT-6WpX5WppUWyMeX7oEXNDeYMJ5YeQgYjBhZAxqZFioZZkJZcuSZo2h_Bad_KXB_L_o_Nc-_j81_wayaQfyaWdqapMdbfEIbyvgcAQpcbErcf-Lch5LdM2-dVRndsx2eG4heZcEfyi0gHuTgaRQgq7PhCwXi6I2iNWXiOcQiV-nif11isTdj639jQPUjQWKjmbYjv74k1SXka7Vl2fdlAvolQ33lZCLl_nqmEJZmHG9n8wOnw3foBqNoDE5oXqroa2mp-dop0E8pHCzpS6npmV5q3sIqKMJqcXCqnDoqqA2r66GrhhzrlRDrzExs4LRsCUhs_1lsfFktaVNtbNktoVduo1ovPXQvu8NvwfZw6o4wPlBx3pyx4aUyVHAyaeKylrxyvCizslG
      padding=equal|unequal:  # ValueError: window shape cannot be larger than input array shape
        verdict: refused
        how: raises ValueError
        only: 9 cases 4nTp5NlVMZBRVFW4XFBLY9Y6arXyqi7QsEck
      implicit/same-long-stride: {variant: all-after}

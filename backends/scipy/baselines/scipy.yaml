# What padspec expects of each backend. A case that no entry matches is expected to pass.
# To explain an entry, write `ENTRY: {verdict: wrong, reason: "...", link: "..."}`.
format: 3
backends:
  scipy:
    version: 1.17.1
    accepted:
      - {suite: 3, tier: full}
    expected:
      mode=symmetric;interpolation=spline:
        verdict: wrong
        how: slightly wrong values in the margin before
        except: 15 cases 4gTEBoVYCo9ND_4KQ-cVRkI_T2xyaVB6cDOmjdswk-bzo2lOoJZMqszGzKQ-
      operator=stft|windowed_stft;first_axis=1;short_window=false:  # ValueError: window is longer than input signal
        verdict: refused
        how: raises ValueError
        only: 24 cases 18Ij5I5V9XeN9pSTCGicD7zTHbejHm6zLkzvMbkdPebZQETsVXVtXJQQawySbjdIf3GSihEyp3I_rOLGu0GOv4FOv8_3zVJ5
      dtype=float16|bfloat16;mode=edge: {verdict: refused, how: raises RuntimeError}  # RuntimeError: data type not supported
      mode=edge;coordinates=half_pixel:  # a scaled length is rounded to the nearest, and not down
        verdict: absent
        only: 4 cases 4qeaN-cSSyRJeMz0
      mode=edge;antialias=true: absent  # there is no such resize as: linear, half_pixel, antialias, exclude_outside
      mode=edge;rounding=ceil: absent  # there is no such resize as: nearest, align_corners, ceil
      mode=edge;coordinates=half_pixel_symmetric|pytorch_half_pixel: absent  # there is no such resize as: linear, pytorch_half_pixel
      mode=edge;rounding=floor: absent  # there is no such resize as: nearest, half_pixel, floor
      mode=edge;interpolation=nearest;rounding=round_prefer_floor: absent  # there is no such resize as: nearest, half_pixel, round_prefer_floor
      coordinates=tf_crop_and_resize: absent  # there is no such resize as: linear, tf_crop_and_resize
      mode=edge;coordinates=asymmetric: absent  # there is no such resize as: nearest, asymmetric, floor
      mode=symmetric|wrap;centre=true: absent  # stft has no symmetric boundary
      check=gradient;mode=edge: absent  # the backend has no gradient check
      short_window=true;placement=centre: absent  # stft puts a short window at the start of its frame
      interpolation=cubic: absent  # map_coordinates has splines, and not Keys' cubic
      operator=chain|conv_bias|conv_transpose_bias|conv_transpose_to|lp_pool|max_pool_indices|unfold|fold|computed_pad|quantised|conv_integer|qlinear_conv|center_crop_pad|grid_sample_nd|spelt_pad|listed_pad: absent  # the backend has no computed_pad
      operator=frame|pad|pad2d|insert|sequence_pad|interior_pad|conv_transpose|pad_graph|sides_pad|ramp_pad|statistic_pad|odd_pad|grid_sample: absent  # the backend has no frame
      operator=stft;mode=wrap:  # stft has no wrap boundary
        verdict: absent
        only: centre=true
      framing/end:stft: {variant: until-covered}
      '*':
        verdict: not measured
        only:
          - operator=conv|max_pool|avg_pool
          - crossed/resize/combined:rounded-1:case=4
          - 445 cases -7hy-Djb-HHX-T-X055X0FUN0Od-0e0B0kKY0otB0sBN19qB1B_91J9p1M3s1PXT1PgE1aj11dkQ1ofE1zTd22Rw29qN2Fzu2ips2uTZ35HJ3FcC3H6f3HMi3M7V3N7l3Zp03cKU3nBa3xJq46VV4Cb94PaO4UZb4VrA4_RJ4gwv4q4Q4xW_570b57Uf57rj5GGa5VBG5fbc5jau5kAr5qcO61tT63xR6Qqj6V-o6VUw6cET6mYN6y5276rX7Hek7KsO7QF07fqr7hOd7huw7oK07rXS7yOa88nI8Mk58aWd8hm88thD8u4N8wzl8zB-9L999M7FA6V0AHfRAJ5YAU6tB-FCBAgPBVVSBWe_BiYiBufDBvqpBxC6CGRZCLQFCXeUCaS6CawkCbfICjbUDDqjDGWXDd-GDxdeE57gEJ6FENV0ERv1ESiqE_Z1EbS_EipzExjPFN9GFW_OFi9ZFtC7FuY8GW2iGbnTGvU7HBIYHDEcHEEDHEP_HK2lHLD4HYG9HlgQHmN9HqsaHycoI6zPIBkxIJXAIP3VIS_VIYoxIejPIhgrIlLWIpL2Iy3VIzHpJ0D0JMbsJP4AJVDBJc4OJnloJokHJqDQJyeNK-RIK7XdKBdgKVS0KZ-qKu0tKu5fL3lRLVDCLbkdLhq8Ls2OLwKQLyQUM1gNMROTMTnTMcgxMs4fMxMzN0-PNDP7NNJVNPgaNW_9NZZ0Ngz9Ni-xNi3VNuNqNx-jOZQXOjGDOjs2OlEpOyYAP0sLP5O1PHIoPM7pPT4xPTzaPU_fPXsHPYVYPii-PnPHPoMOPtQJQWUmQcS4QestQpo1QqEQR4AkR7llRDtVRZfIRbEORnHWS2cqSS0uSWxASeOZSey1SpHJT-rAT8ZJTHFVTnXcTtA4TtIFTu4-TujYUJW2UmnuV-oRVKZAVQNiVc_yVgLTVhH-VruRW6qlW7H9W7NkWCS4WIMwWRiwWUnRWcFIWfz-WkLFWrixX8BlXaXxXhcSXoFDYKV6YLa-YMzrYXlUZ28QZC_jZGFEZK0LZR7UZZkIZ_suZd3GZgOgZtaKZufRZxpI_KvM_XtV__Vx_fkf_rPg_x88a0p9aBKbaDF2aLHeaRnVakvfapp5b0Spb0pzbNvmbRHMbSwIbZJCbbI9bcMIbdXMbs2kc5QSc6t6cFGwcrRJd-aLdFYBdFZ7d_YNdpzYeBgieFrueJ8PeJjiePVJeRTZegiff1J0f3GEf6X6fLozfYw0fgwjfoX-fryAfuRJg1OcgB9igCzIgECMgJyUgLvvgMKggSRNgTJPgxLsgyqjhGl9h_rEhk5ohoPThrm2i2JLi9B8iD84iGu5iqauivrZizusj0s2j2vvj3IvjIKpjMMXjd_Ck1gAk2D9k6Ark9HtkP3jkZtskb8MlBRUlDqGlt7HmBHxmDccmSHkmY_rmZV6mgZtmlngmwven2qKnKahnMvbnYWlncHQo1hgoBxLognaolYbouv8p16dpYUqprCGqA8aqZZWr8RVrKXurMUrrR8HrbpwrnrIrrforslds8lIsPwCslO5ssAjt3n7tByCtCqotKYutTwmtWVvtZP_trUhtvA_u92yuFRxuI6AuRZfuZwTud7SuiwLunmPux0euzDwv5oCvBuYvG50w5JjwBuAwJUNwKqawMi4w_u-wseRwuaqwx8yx41fxOc3xTMHxvVPxwsDy3k3y9V5yFzlyH5dyM36yPCByV0wygupyhUUyimcyimkytREyxyhz6-lz9U_zAx3zC-RzShhzVTX

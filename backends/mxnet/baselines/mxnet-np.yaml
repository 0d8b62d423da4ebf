# What padspec expects of each backend. A case that no entry matches is expected to pass.
# To explain an entry, write `ENTRY: {verdict: wrong, reason: "...", link: "..."}`.
format: 3
backends:
  mxnet-np:
    version: 1.9.1
    accepted:
      - {suite: 3, tier: full}
    expected:
      check=forward;mode=constant;batch=1..;fill=other|negative-zero|non-finite|tiny|beyond-float32|beyond-float64:
        verdict: wrong
        how: fill ignored
        reason: constant_values is ignored.
        other_ways:
          fill ignored; its control case fails too: 7 cases -r_f32wtJXCqPmg7fIXCmP4is_4D
        except: 44 cases -lV23e9w4_Ry6jKOBAxMBmbdC2N2DU3ZDuJlEHKUGU_2IiLmJKePK1tgLxJNMUrWNQwaOHi-OWvIPi2EQU9tQnAXSNbvVUvDVcUbWf5wYtqnZijK_Fjs_jnqaPU9b1D6dX2mds5edx9zf0R6fC0vjZxOkbzaoQC5oTf2tQicyTszz2my
      mode=reflect|symmetric|edge;empty=false;first_axis=3;deep_crop=true;invalid=true:
        verdict: wrong
        how: wrong values in the margin (differs between runs)
        reason: Cells beside a crop are left unwritten.
      mode=reflect|symmetric;deep_crop=true;invalid=false:
        verdict: wrong
        how: wrong values in the margin (differs between runs)
        reason: Cells beside a crop are left unwritten.
      fill=default+other:
        verdict: wrong
        how: the value 0 in inner cells
        other_ways:
          fill ignored: 4 cases 6wSY8UvHmL-NrfHJ
        only: 8 cases 6wSY8UvH_nNra2nTi1RAmL-NrfHJt17k
      mode=reflect|symmetric;deep_crop=true;data=precise|non-finite: {verdict: wrong, how: wrong values in the margin (differs between runs)}
      operator=pad;mode=constant|edge;invalid=true:
        verdict: wrong
        how: an invalid case was accepted
        only: 12 cases 43qd58es7_IeDDWIV6_3XDe8clldfLjYg4gbpNQgyfWzyx9s
      operator=listed_pad;invalid=true:
        verdict: wrong
        how: an invalid case was accepted
        only: 12 cases 7yv_AEi4BZu6IovDPyqOWG9VciCVeN-bfKkws6ootcxFvflA
      check=gradient;crop=true: {verdict: wrong, how: wrong values in the answer (differs between runs)}  # 30 of 40 cells differ
      check=forward;fill=other|negative-zero|non-finite|beyond-float32|beyond-float64:
        verdict: wrong
        how: fill ignored
        other_ways:
          fill ignored; its control case fails too: empty=false;invalid=true
        except:
          - dtype=float32;crop=false;empty=true
          - 253 cases -Deg-PhC-Rl9-hcE-lib-r_f00Y20rDr1eXy1jXZ1l3K1lxC1prS1pyz1ulM22kQ2G8J2WYF2Xpg2Zy-2s5a32wt3TOT3e9w3h9-3iEc3zoD4BeB5hdF68eT6MKb7Bm77Pco7XRP7ahC8adN8jqR8odn8oxd99Nb9AjQ9Ir_9YEk9kNj9oOWAbrRBAxMBBBwBmbdC92BCDi7CRPMCsFfCtZbD4-SDAH8DJXDDuJlEzs_GIHvGlRdH-05HI_pHWCrHWTrHxkoHzskIiLmJ-paJ2wdJ4FiJH7iJKePJXCqJeY-Jeu3K1tgK_3lK_r5Kr82LK1DLY_8LxJNMIdWML-kMMi9MUrWMl4CN3PpN537NKh4NQwaNsBINxVQOHi-OV_0OcNnOrkrOuBRPBluPSO0PVEDPmg7Pp2_Q7BtQM2AQXdlQb5iQmqSQnAXRHGWRUFxRYr-S-ZkSuRESv0STepWTyhyU1vJU1vnUBJIUMrdUWL3UYiFU_DoUmvaUyWNVUvDVhhNWCWOWHAHWcx7WejDWf5wWmDOWn-BXHGlXjs3Y5oCYA7QYGuZYWZQYY3PYgvRZC9nZCEoZIoBZJypZKEkZnZK_7Rj_Fjs_S9K_Uch__Su_jnq_qaza3imaPU9aW2MaiPaan2NayK5ayt0b1D6b5dsbJSBbN3Obkf4blg0cpcjcrV4d9SDdCtndVHkdX2mds5eduJwdx9ze87EeL_feUn4egMrev8gf0AIf3wlf8icfI8wfIXCfcTqg1UggN0ngmAzgpfYh0l5h988h9YchQEciQFFidQeisU2jZxOjfXzjrefkaPXkbzakzGklTadlnqZm7CImBzMmO_AmP4imge3mizOmqHhnH6unLHVnnJjpcvQpqw-qH0Lr9qcrnlArtsmsJA6sLo_s_4Dsbx8siKQsltksuwQt0VptDEWtHCftSvgtXzSuwbVvMGmvW3yvfzIvwF-w-8zw1p-wWfywh1axN5zxtUgyTszyZkJz-dLzpY5zyez
      mode=reflect|symmetric|edge;deep_crop=true;invalid=true:  # exit status 255
        verdict: crash
        how: the process dies
        only: 6 cases 5udBEKJKPJavQYnbahR8pq2e
      mode=reflect|symmetric;wide=true;empty=true:  # Floating point exception
        verdict: crash
        how: the process dies
        only: invalid=true
      operator=statistic_pad;dtype=float32:  # ValueError: unsupported stat_length '((1, 1), (1, 1))'
        verdict: refused
        how: raises ValueError
        except: 39 cases -6oN-LMX0VkK4ppA5gML6I5x78ng9ZrRBaCGBusJDHTmEW2pGpvSGu48I6l-JL7zKZKKMS2BMtwVO9_fU1-cU_7qVIxLVRyOXULPXhkWa-cQbsY2ecndf5y9fz0QgF6ak2mXm1qSnFoQrzc-sEzEvlkJwv-T
      dtype=float64;fill=tiny: {verdict: refused, how: raises MXNetError}  # Out of range value for constant_value, value='5e-324', in operator _npi_pad(name="", constant_val...
      dtype=bool;fill=zero: {verdict: refused, how: raises MXNetError}  # Some trailing characters could not be parsed: 'alse', in operator _npi_pad(name="", constant_valu...
      operator=listed_pad;rank=1: {verdict: refused, how: raises MXNetError}  # MXNetError: Check failed: i >= 0 && i < ndim(): index = 1 must be in range [0, 1)
      unused_fill=true: {verdict: refused, how: raises ValueError}  # ValueError: constant_values keyword not in allowed keywords ['reflect_type']
      dtype=bool;fill=other: {verdict: refused, how: raises MXNetError}  # Invalid Parameter format for constant_value expect double but value='True', in operator _npi_pad(...
      rank=0: {verdict: refused, how: raises TypeError}  # TypeError: `pad_width` must be of integral type.
      check=second-gradient: {verdict: refused, how: raises MXNetError}  # MXNetError: Traceback (most recent call last): File "../src/imperative/imperative.cc", line 356 M...
      operator=sides_pad: {verdict: refused, how: raises TypeError}  # TypeError: unsupported constant_values type: {'tuple'}.
      operator=odd_pad: {verdict: refused, how: raises ValueError}  # ValueError: unsupported reflect_type 'odd'
      rank=6..8: {verdict: refused, how: raises MXNetError}  # MXNetError: Traceback (most recent call last): File "../src/operator/numpy/./np_pad_op-inl.h", li...
      check=gradient|second-gradient;mode=reflect|symmetric|edge|constant+edge|constant+reflect|constant+symmetric:  # MXNetError: Other modes are not supported.
        verdict: refused
        how: raises MXNetError
        other_ways:
          raises TypeError: crossed/pad/combined:plain-1:case=8
      mode=wrap|mean|median|constant+edge+reflect+wrap|constant+symmetric+wrap|constant+wrap|reflect+wrap:  # ValueError: mode {'wrap'} is not supported.
        verdict: refused
        how: raises ValueError
        other_ways:
          raises TypeError:
            - crossed/pad/combined:plain-1:case=21
            - pad/wrap/ranks:scalar
      check=alias: not measured  # the framework does not get the input's own memory in this layout
      layout=contiguous|strided|sliced|reversed|permuted|fortran|read-only: not measured  # the framework does not get the input's own memory in this layout
      check=shape|free|inferred: not measured  # the backend has no shape check
      operator=chain|conv|conv_transpose|conv_bias|conv_transpose_bias|conv_transpose_to|max_pool|avg_pool|lp_pool|unfold|fold|computed_pad|insert|pad_graph|quantised|conv_integer|qlinear_conv|resize|grid_sample|grid_sample_nd:  # the adapter does not ask for conv
        verdict: not measured
        except: operator=chain;steps=pad
      operator=chain;fill=default|default+other:  # the backend has no interior_pad
        verdict: absent
        only: 137 cases -t7h-x6J03360_ES14b024lS2fhs2tNN37Qp3Gkb3uiG4-eS4fVc4mhO5yCY662G6zKe7HHA7ejR81Ai8EJ58bCA9U6EAMe-AuNyDFMpE8E2EAUtEheOEm4kF2aFGVxVGbejGsxnGuDbHk6oKGIAKnBOLspDM7vMMdqnMdvIMofQMuO9NgKaNruWOi8YPQ7mPbSGQ-doRCIsRdaPRowjSBXGSIuvThL_UXSNV37PVKGZViFyW8-wWR6DWaqlWbguWmM7XCA3XKuFXhl1XqE-YDEVZI7b_8BI_i3S_uRh_yN0a4wGaHWQaUAUaiX4bK5IbLQAbeO9bknFbn9VbyUdcO88cWl9chk-dSqcdYtGdgWMdrEUeTYXeYP4f2qefTl2fwecgKkbgx1Ch-U7hIxnhSiNhn1piSuyj0-YjGwWk8EikFMgkYGskzvrmGRrmXiFmg9soZrhon1spTJSpnMeqB8aqKAWr92GsbwMt6vutKv6twHAuv_6vkCKwKh0wLtmx39RxEmmyO5Byqizyqz6zI6czcWfzh_Nzs3b
      operator=pad;check=fill-gradient: absent  # the backend has no fill-gradient check
      operator=listed_pad;check=forward;first_axis=1..3:  # np.pad takes widths for every axis
        verdict: absent
        only: layout=none
      operator=pad;check=forward;dtype=string: absent  # MXNet cannot make a tensor from strings
      operator=spelt_pad;check=forward:  # MXNet's pads take numbers, and widths for every axis
        verdict: absent
        except: 49 cases -P7o1jXZ48of4BeB4ni957l-5kXf6Dgn6yxD71Aa9urnAaT5B2WUCyBtDKZPEG5oEnl5Fd9jFitBHe4mJtifLQtwN_x1OP5XOkD4S02aS4l5TnMoVrg1YGuZZwwO_GL5b-gVb2RGc-jqcusfdVy9f3SIhWxlkJxckzGklf0YnPcdo8nFr-2Cu8qbv2XDvmvTyUTv
      operator=pad|sides_pad|statistic_pad|odd_pad;check=forward|gradient|second-gradient;dtype=int16|uint16|uint32|uint64|bfloat16|complex64|complex128: absent  # MXNet cannot make a tensor from bfloat16
      operator=max_pool_indices|frame|stft|windowed_stft|pad2d|sequence_pad|interior_pad|ramp_pad|center_crop_pad|remap|map_coordinates: absent  # the backend has no pad2d
      lists/other-lengths where first_axis=0: {variant: refuses}
      overflow/crop:signals-and-volumes:mode=reflect;shape=[1,1,2,2,3];width=-2147483648: {verdict: [crash, pass], how: the process dies}  # exit status 255 (differs between runs)
      pad/overcrop/constant where first_axis=3;deep_crop=false: {variant: crop-first}
      pad/overcrop/copying where mode=reflect|symmetric|edge;empty=true: {variant: pad-first}

# What padspec expects of each backend. A case that no entry matches is expected to pass.
# To explain an entry, write `ENTRY: {verdict: wrong, reason: "...", link: "..."}`.
format: 3
backends:
  openvino:
    version: 2026.5.1
    accepted:
      - {suite: 3, tier: quick}
    expected:
      operator=pad;dtype=int32|int64|uint32|uint64|float64;rank=4;mode=constant:
        verdict: wrong
        how: wrong values in the margin
        reason: 64-bit cells and fills are narrowed to 32 bits, and an integer fill passes through a float.
        other_ways:
          passed through float32: 4 cases 8jqRBXyt_UchjfXz
          passed through int32: pad/values/limits:past-float64
        except: 6 cases GVumKr82aKFzc9r0sqs3wh7n
      operator=computed_pad|pad;dtype=uint8|float32;mode=constant|edge:
        verdict: wrong
        how: fill ignored
        other_ways:
          an invalid case was accepted: overflow/output:widths:mode=edge;widths=int32-sums
        except:
          - operator=pad;invalid=false
          - 30 cases 2Cfq2Hxy2UYQ39IW4Xwv5vwh6ZeZ6za29jeqEFtiIlyoKhFMM3XwNTdtV71QZe44bKIXclldfCvdfkoxg4gbiBsRiwQil4RjnJzUrbpgsxF7uJKAvuYdxjGy
      fill_as=minimum|maximum: {verdict: wrong, how: computed fill taken as zero}
      operator=max_pool;check=forward;data=plain|minus-infinity:
        verdict: wrong
        how: the maximum starts at the lowest finite number
        except: 11 cases 7fYqAZDQFOWLGnbYIyd1LTZMNhn9OWZHTEOZldshuLxz
      operator=max_pool_indices|pad;dtype=int64|float16|bfloat16|float32;data=precise|zeros|nan-payloads|minus-infinity:
        verdict: wrong
        how: passed through int32
        other_ways:
          the value 0 in the margin: implicit/indices:extremes:c=2;cols=9;data=minus-infinity;dtype=float32;rows=2;window=3x3-s2
        only: 6 cases QacBURbqmbkxwHh4xhl_y-Sz
      batch=2;fill=beyond-float64: {verdict: wrong, how: the value -2.14748e+09 in the margin}
      check=forward;dtype=int32|float64;fill=default|non-finite|tiny|beyond-float32:
        verdict: wrong
        how: passed through float32
        other_ways:
          wrong values in inner cells: 5 cases GJp8b1D6jTpHkp9vvnpl
          wrong values in the margin: 4 cases -raXj6K8k1b9w_7o
          slightly wrong values in inner cells: 3 cases 6g-QZS1cd-K-
        except: 12 cases 1prS7aX08FVT8jqR8odn_Uche6dwePOjf0TMh_HZq2ZtqB8U
      deep_crop=true;fill=other:  # Aborted
        verdict: [wrong, crash]
        reason: A crop past the end of the axis corrupts the heap.
        only:
          - pad/overcrop/constant:one-side:crop=3;left=2;n=2;side=after
          - pad/overcrop/constant:past-the-end
      operator=pad;mode=constant|edge;invalid=true:  # Segmentation fault
        verdict: crash
        how: the process dies
        except: 17 cases 39IW4Xwv5vwh6za2JPvZNTdtTz2cXPM1Z93GclldfCvdfkoxg4gbiBsRnJzUrbpguJKA
      operator=pad;dtype=bfloat16|float32;mode=constant:  # nan assigned value out of range for bf16
        verdict: refused
        how: raises RuntimeError
        except:
          - dtype=float32;rank=1..6
          - 7 cases 1UaxCyVjY6Y___-qcd4ropcWy-Sz
      fill_as=vector: {verdict: refused, how: raises RuntimeError}  # While validating node 'opset12::Pad Pad_6 (opset1::Parameter Parameter_1[0]:i64[1,2,3,4], opset1:...
      mode=reflect;empty=true:  # While validating node 'opset12::Pad Pad_8 (opset1::Parameter Parameter_5[0]:f32[0,3,257], opset1:...
        verdict: refused
        how: raises RuntimeError
        only: 3 cases WjumZJA9sIvx
      dtype=string;mode=symmetric|edge: {verdict: refused, how: raises RuntimeError}  # While validating node 'opset12::Pad Pad_4 (opset1::Parameter Parameter_1[0]:string[1,1,2,1,2,2,1]...
      operator=conv|computed_pad;crop=true;widths=constant|from_other: {verdict: refused, how: raises RuntimeError}  # object is not initialized
      mode=reflect|constant+reflect;wide=true:  # While validating node 'opset12::Pad Pad_15 (opset12::Pad Pad_12[0]:f32[2,10,1,1], opset1::Constan...
        verdict: refused
        how: raises RuntimeError
        except: 4 cases p7kbsQuxyik2zGwC
      operator=computed_pad|pad;mode=symmetric;wide=true:  # While validating node 'opset12::Pad Pad_18 (opset1::Parameter Parameter_1[0]:i8[1], opset1::Conca...
        verdict: refused
        how: raises RuntimeError
        only: empty=false
      operator=qlinear_conv: not measured  # the adapter does not ask for qlinear_conv
      check=alias: not measured  # the framework does not get the input's own memory in this layout
      layout=contiguous|strided|sliced|reversed|permuted|fortran|read-only: not measured  # the framework does not get the input's own memory in this layout
      operator=unfold: absent  # ExtractImagePatches has two spatial axes, and pads only by auto_pad
      operator=conv_transpose_to|fold;padding=causal|equal|unequal:  # ConvolutionBackpropData ignores its pads when it is told the output's shape
        verdict: absent
        only: 6 cases IEFTLG2YYiYFjtXumVm-nURz
      operator=max_pool_indices:  # MaxPool's indices are row-major, with the channels first
        verdict: absent
        only: 5 cases 1rNbG5-nNXtuPxelZWwh
      operator=resize:  # Interpolate antialiases and leaves out the cells past the border only as Pillow does
        verdict: absent
        only: 15 cases -f9C1zTdB0keNGkZRZH9YfNncpnPd-aLfgivkZbAkb8Mouv8r4okvquGxByI
      operator=resize|grid_sample_nd;coordinates=none|half_pixel_symmetric:  # GridSample has two spatial axes
        verdict: absent
        except: 9 cases 0y4lDSLbHli8XSWLYW6aZfw9e6dwtAVQuAZt
      operator=stft|windowed_stft:  # STFT does not pad
        verdict: absent
        except: 9 cases 1I_iBz6VCawkD7zT_LPra36ZbQlOc5QSxShW
      operator=chain;check=forward;fill=default|default+other:  # the backend has no interior_pad
        verdict: absent
        only: 21 cases 2ips3uiG46VV9U6EEAUtHk6oJL5NMdqnPfIcQ-doWmM7YDEVa4wGdYtGhn1pizusmZV6oW3JoZrhxEmmzI6c
      dtype=int32|uint8;invalid=true: absent  # the fill is a tensor of the input's dtype, which cannot hold this one
      sums=true: absent  # OpenVINO has no convolution that gives its integer sums
      operator=conv|quantised;mode=reflect|symmetric|edge;padding=same|same_lower|equal: absent  # Convolution pads with zeros
      operator=conv|max_pool|avg_pool|pad_graph|quantised;padding=causal: absent  # auto_pad has no causal rule
      dtype=complex64|complex128;layout=none: absent  # OpenVINO has no complex tensors
      operator=conv_transpose;padding=same|same_lower: absent  # ConvolutionBackpropData follows auto_pad only when it is told the output's shape
      operator=listed_pad;mode=reflect|edge:  # Pad takes widths for every axis
        verdict: absent
        only: 4 cases BJ0DICfycbw_s7fx
      listed_axes=int64|int32:  # Pad takes widths for every axis
        verdict: absent
        only: layout=none
      mode=wrap|constant+edge+reflect+wrap|constant+wrap|reflect+wrap|symmetric+wrap;layout=none: absent  # Pad has no wrap mode
      check=gradient|second-gradient|fill-gradient|weight-gradient: absent  # the backend has no gradient check
      operator=conv_bias|conv_transpose_bias|lp_pool|frame|pad2d|insert|sequence_pad|interior_pad|sides_pad|ramp_pad|statistic_pad|odd_pad|conv_integer|center_crop_pad|remap|map_coordinates: absent  # the backend has no pad2d
      computed/combined:own-unknown-shape: {variant: unknown}
      free-size/pools: {variant: overhang-counted}
      implicit/ceil-divisor: {variant: overhang-counted}
      implicit/ceil-last-window: {variant: keeps-finite}
      implicit/same-long-stride where operator=conv|max_pool|avg_pool: {variant: all-after}
      implicit/too-long: {variant: refuses}
      implicit/transposed-explicit: {variant: ends-with-kernel}
      lists/other-lengths:one-pair-for-two-axes: {variant: refuses}
      pad/overcrop/constant:both-sides|whole-axis: {variant: crop-first}
      pad/overcrop/constant:one-fill-cell-left:  # Aborted double free or corruption (out)
        verdict: [pass, crash]
        how: the process dies
        reason: A crop past the end of the axis corrupts the heap, which only sometimes aborts.
      pad/overcrop/copying where mode=reflect|edge: {variant: pad-first}
      pad/reflect/crop: {variant: pad-first}
      pad/reject/shapes: {variant: unknown}
      pad/symmetric/crop: {variant: pad-first}
      pad/values/signed-zero:negative-fill:
        verdict: wrong
        how: sign of zero lost
        reason: A fill of -0.0 becomes 0.0.
      sampling/grid-cubic: {variant: pads-cells}

# What padspec expects of each backend. A case that no entry matches is expected to pass.
# To explain an entry, write `ENTRY: {verdict: wrong, reason: "...", link: "..."}`.
format: 3
backends:
  cntk:
    version: 2.7
    accepted:
      - {suite: 3, tier: full}
    expected:
      operator=sequence_pad;mode=symmetric;last_axes=2:
        verdict: wrong
        how: the value 0 in inner cells
        reason: The recipe pads at the end of the longest sequence.
        except: 7 cases 5sTsGofwNBBlUbF4b7YOjfxJmTb-
      operator=sequence_pad;check=forward;rank=3;mode=constant|reflect:
        verdict: wrong
        how: wrong values in inner cells
        reason: The recipe pads at the end of the longest sequence.
        other_ways:
          fraction cut off: 6 cases 106t7rd28DaqG1tgTdh_XZWH
        only: 31 cases 106t1tKH2peG6VB87OuA7rd27zy28Daq8GVW8ga29YotBeUTF5-CG1tgKPhwNRthObOuRDHOTdh_U_5eVRyNXZWH_qlKazpBdJKimKVzpCyKw-jrwExHwIYJzdR-
      fill=negative-zero:
        verdict: wrong
        how: sign of zero lost
        reason: A fill of -0.0 becomes 0.0.
        other_ways:
          wrong values in inner cells: pad/constant/combined:bits:data=nan-payloads;dtype=float16;fill=-0.0
      check=free;mode=reflect;wide=true:
        verdict: wrong
        how: wrong values in the margin
        only:
          - pad/reflect/combined:free:shape=[1,2,4,null];widths=[4,7]
          - pad/reflect/combined:free:shape=[null,null,null,null];widths=[4,7]
      invalid=true;padding=valid:
        verdict: wrong
        how: an invalid case was accepted
        only: 7 cases 1t4uNS6aNrC8V1riXQTRfq2osOfI
      dtype=float16;data=nan-payloads:
        verdict: wrong
        how: wrong values in inner cells
        only: 3 cases 3gAyLhE3hrOD
      operator=sequence_pad;check=gradient;mode=reflect|symmetric:
        verdict: wrong
        how: wrong values in the answer
        except: 4 cases 5tz6JhoIL509bWrJ
      operator=sequence_pad;check=forward:
        verdict: wrong
        how: wrong values in inner cells
        other_ways:
          fraction cut off: 2 cases 6i-idKTM
        only: 20 cases 0wsS6IF-6i-i6m2z84VoGGrzGeKIMpIKNwpwP6CBThpDWP1z_KJL_p3BaPlfdKTMgD6Kgf5kuJk0w39N
      operator=conv_transpose;invalid=true:  # Floating point exception
        verdict: crash
        how: the process dies
        except: implicit/reject:transposed-stride:stride=[2,-1]
      operator=sequence_pad;empty=true: {verdict: crash, how: the process dies}  # Floating point exception
      check=forward;dtype=float32;rank=6..8;batch=2;fill=default:  # RuntimeError: TensorOp: 6 non-flattened input dimensions are not supported.
        verdict: refused
        how: raises RuntimeError
        only: 16 cases 1h5y2BR84hrxAweRKR_gMygGNKJpTQxWYb5OYjb3YyN5cd4rgcDZlP8Dq3etyTh7
      check=forward;padding=same:  # ValueError: Convolution operation requires that kernel dim 5 <= input dim 4.
        verdict: refused
        how: raises ValueError
        only: 18 cases 0FPf2Mi-7T6j83uaCTYsVGczVZDMXLkdYhneet6EfyFFlUZjpbropkh3w1GIxzZMyIY_znbR
      mode=reflect|symmetric;wide=true;empty=false;batch=1..3:  # RuntimeError: NarrowTo: Invalid bounds parameter, dimensions must be at least one.
        verdict: refused
        how: raises RuntimeError
        except: 20 cases -IZ51CYo5S_N6IF-Ev7FItfhMWb1MpIKP6CBPSHeQizsUT-YV6tH_KJL_p3BaPlfn4Gyq5T7tIp5w39N
      dtype=float32+int32: {verdict: refused, how: raises ValueError}  # in the call before it: ValueError: data type "<class 'numpy.int32'>" is not supported
      operator=sequence_pad;rank=3..5;empty=true: {verdict: refused, how: raises RuntimeError}  # RuntimeError: AddSequence: Sequences must be a least one frame long.
      rank=5;groups=depthwise: {verdict: refused, how: raises RuntimeError}  # Group convolution, i.e. groups > 1, for 3-dimensional convolution or higher is not supported on t...
      rank=3;groups=several|depthwise:  # RuntimeError: mkl err (-127)
        verdict: refused
        how: raises RuntimeError
        other_ways:
          raises ValueError: implicit/combined:conv:ask=forward-too;d=1;form=NWC;grouping=two-groups;k=3;n=2;o=0;p=2;rule=same;s=1;side=before
      operator=sequence_pad;dtype=float16: {verdict: refused, how: raises RuntimeError}  # RuntimeError: Inside File: Source/CNTKv2LibraryDll/Value.cpp Line: 263 Function: Create -> Featur...
      operator=conv_bias;groups=several|depthwise: {verdict: refused, how: raises ValueError}  # groups > 1, is not currently supported by Convolution layer. For group convolution with groups > ...
      dtype=float16;padding=valid|equal:  # RuntimeError: FP16 convolution is only supported via cuDNN.
        verdict: refused
        how: raises RuntimeError
        other_ways:
          raises ValueError:
            - implicit/float16:bias:cols=19;kind=depthwise;rows=3;window=1x1
            - implicit/float16:bias:cols=19;kind=depthwise;rows=3;window=3x3-valid
      operator=pad;empty=true;invalid=false: {verdict: refused, how: raises ValueError}  # ValueError: Variable 'Input('Input3', [], [0 x 2 x 3 x 4])' has invalid shape '[0 x 2 x 3 x 4]'.
      operator=sequence_pad;rank=2:  # ValueError: ToSequenceOp38 ToSequence operation can only operate on input data of rank >= 2.
        verdict: refused
        how: raises ValueError
        other_ways:
          raises RuntimeError: 6 cases 6mKIL3lzLxLfNwArfC2ZxO6D
        except: empty=true
      dilated=true:  # RuntimeError: Dilated convolution on CPU is not yet implemented.
        verdict: refused
        how: raises RuntimeError
        other_ways:
          raises ValueError: 11 cases 5uhXAG20Bah8EMRgHIKbRjB7WUEvdJRZsKN4sR6Dzde4
      check=forward|free;dtype=int8|int16: {verdict: refused, how: raises ValueError}  # ValueError: only integer, bool, float32, float64 and float16 are supported, you gave int8
      check=forward|gradient|shape;mode=symmetric;wide=true;batch=1|2:  # Pad: with SYMMETRICPAD mode, the head and foot length must be no greater than input dimension.
        verdict: refused
        how: raises RuntimeError
        except: 11 cases -jjtCw-8JainMnlTN7nEQfWHUT-YUqdxfP9chyngtFaz
      operator=pad|spelt_pad|listed_pad;check=forward|gradient|shape|inferred;mode=reflect;wide=true:  # Pad: with REFLECTPAD mode, the head and foot length must be no greater than input dimension - 1.
        verdict: refused
        how: raises RuntimeError
        other_ways:
          raises ValueError:
            - pad/reflect/combined:any-empty:dtype=float32;form=3;n=64;widths=wide
            - pad/reflect/combined:any-empty:dtype=int16;form=5;n=8;widths=same-pair
        except: 11 cases 0ixE7MUoBjuXItfhNsW6P1DVnt8vvUFBvYI6zGwCzM9n
      crop=true:  # NotImplementedError: Wrong number or type of arguments for overloaded function 'pad'. Possible C/...
        verdict: refused
        how: raises NotImplementedError
        other_ways:
          raises ValueError: 4 cases 1prS4grXCGAWfUDn
      dtype=bool|int32|int64|uint8|uint16|uint32|uint64|complex64|complex128: {verdict: refused, how: raises ValueError}  # ValueError: data type "<class 'numpy.bool_'>" is not supported
      empty=false;fill=default;invalid=true:  # the worker cannot limit its memory for a size that overflows
        verdict: not measured
        only: 39 cases 01Q60fcY4Xwv5udB7K2yA5BMCR1lEKJKFhMGFymMGFmQGKDnGXzmJIiRLP8SLzJANNNUQNB5QUBGZkTcaAmdavvibdrycHMeeBXDfkoxg4gbh4s8hCjhkc9WkjF5o1GwpC9Mpq2erqPwsGNfsyvgxHXIyx9s
      check=alias: not measured  # the backend has no alias check
      mode=edge|wrap: not measured  # the worker cannot limit its memory for a size that overflows
      check=shape|free|inferred;padding=valid|equal: not measured  # the worker builds a window only for the shape of its data
      output_padding=true: not measured  # the worker does not give a transposed convolution its output_shape
      padding=same:  # auto_padding does not say where an odd cell goes, under a stride or an even kernel
        verdict: not measured
        except: 150 cases --w1-OFg-QX_-bb2-fiP-hY2-tk10FPf0Nfu0WtO1LrJ1MGS1WZB1x872Mi-2Pe73dBc46rm5eu05gfp5pPg5uhX5zGf7BwU7T6j7boX7eO083ua9Nlk9PDQ9sbtAgvoBqGwC-oYC93wCAH4CTYsDsKCEMRgEPrpFRRnF_rDFs4tHIKbIKR_IrJeJ6pMJU3OJWfjJiieKG1QKkIOKlvFL6qFLQEGLUilLa3SLu2vMOcIMRB2Mpw5N4HzN7rsNKG8OA0JPDS7PqmBQ12yQI2OQVCuQgUTRb2LRjB7SS6HST6RSjiwSlROT9RWU8KKUpETVGczVMSKVZDMXLkdXa8VYMV5YhUaYhneYpNA_0Qc_4i3_OjKaD19b4yxbNgJd-eId2L0dwnNeEyWenUiet6EfN3AfZ6ufyFFg-L0goJQhIk8hVdciOthit7Pj-qTjUhRkP7LkW7Lkp9kktssl5UVlGtLlUZjlZBrmzmcnSLjpQlGpbropkh3q8zxqFEUqr9tsKN4sdLntQN6u0Eiv12WvHmbvev2w1GIwYMHxKjKxXJXxeG-xzZMy-RGyCOmyIY_yjmdzIqQzWFczde4znbRzoHu
      layout=contiguous|strided|sliced|reversed|permuted|fortran|read-only: not measured  # the backend takes no layouts
      operator=chain|conv_transpose_to|computed_pad|pad_graph|quantised: not measured  # the adapter does not ask for pad_graph
      operator=sequence_pad;check=shape|free|inferred: absent  # the recipe's lengths come with the data
      operator=listed_pad;first_axis=1..3:  # C.pad takes widths for every axis
        verdict: absent
        only: layout=none
      operator=spelt_pad:  # C.pad takes numbers, and widths for every axis
        verdict: absent
        except: 44 cases 0Py21jXZ48of4BeB4ni957l-5B4m5kXf6xaS6yxDCyBtDKZPEG5oEnl5Fd9jFitBHe4mJtifLHgQMSbgN_x1OkD4S02aTnMoXLgUYGuZZwwOZzT8_GL5b-gVb2RGbk0Sc-jqcusfdVy9kJxckzGklf0Yo8nFr-2Cu8qbv2XDwAWiyUTv
      operator=conv|conv_bias;mode=reflect|symmetric|edge|wrap;padding=valid|same:  # CNTK's convolutions pad with zeros
        verdict: absent
        only: layout=none
      check=second-gradient|fill-gradient: absent  # the backend has no second-gradient check
      operator=conv|conv_transpose|conv_bias|conv_transpose_bias|max_pool|avg_pool|pad|sequence_pad;dtype=bfloat16|string:  # CNTK has no bfloat16 tensors
        verdict: absent
        only: layout=none
      operator=max_pool|avg_pool;dilated=true:  # C.pooling has no dilation
        verdict: absent
        only: layout=none
      operator=conv_transpose|conv_transpose_bias;groups=several|depthwise:  # CNTK's transposed convolutions have no groups
        verdict: absent
        only: layout=none
      operator=pad|sequence_pad|spelt_pad|listed_pad;mode=edge|wrap|constant+edge|constant+wrap|edge+reflect|reflect+wrap:  # C.pad has no edge mode
        verdict: absent
        except:
          - layout=contiguous|strided|sliced|reversed|permuted|fortran|read-only
          - 31 cases 015c0kRd25A543qd8x60AkbPD2NOH_jjLeukPJavQYnbTtB2Tz2caHj5ahR8aiVob4xGgnsdh_Muhn5-i8tAlr6Zm3K9nT1UqC36rZuwsAYCtmS0uHdJuJKAxGkR
      operator=conv|conv_bias|max_pool|avg_pool;padding=same_lower|causal|equal|unequal:  # CNTK's windows pad automatically or not at all
        verdict: absent
        except:
          - layout=strided|sliced|reversed|permuted|fortran|read-only
          - 181 cases -479-Sj_-rZs0D8R0xNN19hK1wIe1zA62PUK2Sqe2wGp3MEb3oaz4M4X4w6x5V3Z66IL6Xv679UN7vaB7xra8dXz8gL-9LIy9VF3AV2rAlJIB44kBGmLBfHvCwRXD5Q9DWb7DgbBDl_nEbnEEpliEs47EwXGGSQWGfzqGtALHQnGI8K0Ibe2Ip2DJIiRJWH9Jcv_KhVKKhjSKsC9LSOKLf4TLjkvLoo1MFIcMtvsNITfNNJ0NQ5uNWH_NusKOEA2Og5iOo0ePYP4P_IqPno-Q6OsQNB5RCNyRjnlS9FIStNOVSfaVeF6WGY9WI1oWUEvWcLsY69eYDDdYq_hYvzCZIoLZfmdZpQyZyRp_6JE_OT4_jFQaJhOaYxHae_UauldbAjqbFfXbKYKbYpLbmuUcNHVcO_jcTChcU4Ec_NUdhGxdpE1e-JUelMaenoif8Ayg55Og6l7gDgggUPshMxRhT2thZ7LhgwdhhHqiW8ZiYeQi_zHjNnMjVUrkjF5lKAcldUbm2_um8j4mBXDmZW_mwiMnnjOo1GwoEH1oHJjoJJWoL5ZobLQojJGosISp5uppXgspscCpuJgq1v6q7MNqEr_qa2nrOWerTZNsPrQt68ht9Z-uEwpuGXSu_tiubufuy_euzjYvF6lvGZjvHcQvSW5vsryw4dBw4qsw4sow91EwXLqwbvDwk-XxHXIxa3gxssEyusGz6OBz7tGzAQz
      operator=conv_transpose|conv_transpose_bias;padding=same_lower|equal|unequal;output_padding=false:  # CNTK's windows pad automatically or not at all
        verdict: absent
        except: 26 cases 1riF2kqt4A9R5Lpc6gD99AJf9RNOALxHCfCELBWKMjmzPuNbRubFULYTXyfKaAmdb86Qc_UhhPnShqwuiik4nKDZno6irmYevrlgw_pm
      operator=lp_pool|max_pool_indices|unfold|fold|frame|stft|windowed_stft|pad2d|insert|interior_pad|sides_pad|ramp_pad|statistic_pad|odd_pad|conv_integer|qlinear_conv|center_crop_pad|resize|grid_sample|remap|grid_sample_nd|map_coordinates: absent  # the backend has no pad2d
      implicit/ceil-divisor where last_axes=0: {variant: overhang-counted}
      implicit/ceil-last-window where check=forward;last_axes=0: {variant: keeps-non-finite}
      implicit/too-long where first_axis=4: {variant: refuses}
      implicit/transposed-explicit:long-strides|stride-three: {variant: ends-with-kernel}
      lists/other-lengths where mode=constant|reflect;first_axis=0: {variant: refuses}
      pad/fill/unholdable where dtype=float16|float32: {variant: casts}
      pad/reflect/combined:free-and-wide:  # 1 of 6 cells differ
        verdict: wrong
        how: the value 3 in one cell of the margin
        reason: A free dimension skips the check on the width.

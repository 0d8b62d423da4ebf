# What padspec expects of each backend. A case that no entry matches is expected to pass.
# To explain an entry, write `ENTRY: {verdict: wrong, reason: "...", link: "..."}`.
format: 3
backends:
  jax:
    version: 0.10.2
    accepted:
      - {suite: 3, tier: quick}
    expected:
      operator=chain|pad;check=forward;dtype=bfloat16|float32;mode=constant:
        verdict: wrong
        how: -0.0 and subnormals become 0.0
        other_ways:
          cropped cells come back as the window's padding: chain/crop-then-window:spread:gaps=rows;own=[1,0];rows=1;w=[-2,-1];window=average
          an invalid case was accepted: overflow/output:widths:mode=constant;widths=int64-sum
        only: 4 cases 9U6ENNNUopcWy-Sz
      wide=true;invalid=true:  # Aborted
        verdict: crash
        how: the process dies
        only: 5 cases 4XwvTz2cg4gbuJKAxHXI
      operator=computed_pad|windowed_stft;widths=constant|to_length:  # Symbolic dimension comparison '- n2 + 8' < '0' is inconclusive. This error arises for comparison ...
        verdict: refused
        how: raises InconclusiveDimensionOperation
        other_ways:
          raises ConcretizationTypeError:
            - crossed/windowed_stft/combined:free-rounded-1:case=3
            - crossed/windowed_stft/combined:free-rounded-1:case=7
          raises ValueError: framing/window:centred:hop=2;length=5;mode=reflect;n=3
        only: 7 cases CawkIpL2V71Qc5QSoWkgu0GOyDW3
      interpolation=spline: {verdict: refused, how: raises NotImplementedError}  # NotImplementedError: jax.scipy.ndimage.map_coordinates currently requires order<=1
      unused_fill=true: {verdict: refused, how: raises ValueError}  # ValueError: unsupported keyword arguments for mode 'reflect': {'constant_values'}
      operator=chain|computed_pad|pad|listed_pad;check=shape|free|inferred;dtype=int64|float16|float32|string;mode=reflect|symmetric|wrap:  # Shape polymorphism is supported for jnp.pad with 'reflect' or 'symmetric' padding mode only when ...
        verdict: refused
        how: raises ValueError
        other_ways:
          raises InconclusiveDimensionOperation: 4 cases 5cwPFedwNO5V_Rfs
          raises TypeError: computed/combined:own-free-shape:check=free;dtype=float16;form=1;kind=wrap;n=1;rule=to_multiple;side=after;target=4
      operator=pad|interior_pad;check=fill-gradient|free;fill=zero|other:  # Error interpreting argument to reduce_sum as a JAX value. The problematic value is of type <class...
        verdict: refused
        how: raises TypeError
        other_ways:
          raises InconclusiveDimensionOperation: pad/constant/combined:any-free:dtype=uint16;fill=min;form=2-first;length=null;n=8;widths=crop
        only: batch=1|2
      mode=reflect|symmetric|edge|wrap;crop=true:  # ValueError: index can't contain negative values
        verdict: refused
        how: raises ValueError
        other_ways:
          raises InconclusiveDimensionOperation: computed/combined:own-free-shape:check=free;dtype=int32;form=2;kind=edge;n=8;rule=to_length;side=before;target=8
      operator=avg_pool;dtype=float16|bfloat16: not measured  # the caller chooses the dtype in which a window is summed
      operator=conv_transpose;groups=several|depthwise: not measured  # only lax.conv_general_dilated has groups, and its caller works out the padding
      operator=chain|conv_bias|conv_transpose_bias|lp_pool;steps=none|dequantise+pad+quantise|pad+quantise: not measured  # the adapter does not ask for conv_bias
      check=alias: not measured  # the framework does not get the input's own memory in this layout
      layout=contiguous|strided|sliced|reversed|permuted|fortran|read-only: not measured  # the framework does not get the input's own memory in this layout
      operator=conv_transpose|frame|stft|resize;mode=constant|wrap;padding=none|same_lower:  # conv_general_dilated_patches has no rule that pads the end alone
        verdict: absent
        except: 7 cases 60zz7yQRBlhZD7zTIFa3bQlOl5k4
      operator=conv|windowed_stft|resize;check=forward|shape|inferred;mode=reflect|symmetric|edge|wrap:  # lax convolutions pad with zeros
        verdict: absent
        except: 11 cases SyRJTtRXXWMaXuucYfNnZ7UbdNBHkrhymZn8u0GOxShW
      operator=resize|map_coordinates;check=forward|shape|inferred;mode=constant|edge;interpolation=linear|nearest|cubic;coordinates=none|half_pixel_symmetric|tf_crop_and_resize: absent  # map_coordinates has splines, and not Keys' cubic
      operator=resize|listed_pad;mode=reflect|edge;coordinates=none|align_corners|asymmetric:  # pad takes widths for every axis
        verdict: absent
        except: crossed/listed_pad/combined:laid-out-1:case=5
      short_window=true;placement=centre: absent  # stft puts a short window at the start of its frame
      moves_points=true: absent  # map_coordinates interpolates past the border in every mode
      check=forward;dtype=string: absent  # JAX does not compute on strings
      padding=causal:  # lax has no causal rule
        verdict: absent
        only: dtype=float32
      listed_axes=int64|int32:  # pad takes no list of axes
        verdict: absent
        only: layout=none
      layout=none;sample_rank=true: absent  # insert takes an axis, and knows nothing of a batch
      operator=chain|max_pool|avg_pool;mode=constant|edge;ceil_mode=true: absent  # lax.reduce_window has no ceil mode
      operator=conv_transpose_to|max_pool_indices|fold|pad2d|sequence_pad|quantised|conv_integer|qlinear_conv|center_crop_pad|grid_sample|grid_sample_nd: absent  # the backend has no pad2d
      framing/end:stft: {variant: until-covered}
      implicit/same-long-stride: {variant: all-after}
      implicit/too-long: {variant: no-windows}
      implicit/transposed-explicit: {variant: ends-with-stride}
      lists/other-lengths:one-pair-for-two-axes: {variant: repeated}
      numpy-modes/ramp: {variant: floor}
      numpy-modes/statistics: {variant: half-to-even}
      pad/fill/unholdable: {variant: casts}
      pad/overcrop/constant: {variant: pad-first}
      pad/values/special:fills:fill=tiny;top=1:
        verdict: wrong
        how: subnormals flushed to zero
        reason: A subnormal fill becomes 0.
      resize/scales:length-rounded-down: not measured  # only scale_and_translate takes scales, and its caller works out the output's shape

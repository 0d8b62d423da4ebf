# What padspec expects of each backend. A case that no entry matches is expected to pass.
# To explain an entry, write `ENTRY: {verdict: wrong, reason: "...", link: "..."}`.
format: 3
backends:
  torch-onnx-legacy:
    version: 2.13.0
    accepted:
      - {suite: 3, tier: quick}
    expected:
      mode=wrap;crop=true:
        verdict: wrong
        how: shape too small
        reason: The TorchScript exporter slices wrongly when circular padding crops.
        other_ways:
          shape too large by one but otherwise right; its control case fails too: pad/overcrop/copying:one-side:crop=4;extend=2;mode=wrap;n=3;side=before
          the value 2 in one cell: pad/wrap/combined:shapes:shape=[2,3,null,5];widths=[-1,2]
        only: 4 cases 3yepAFLiP9XZq617
      operator=pad;fill=beyond-float64:
        verdict: wrong
        how: passed through float64
        reason: F.pad passes its fill through float64.
        link: https://github.com/pytorch/pytorch/issues/170798
      fill=beyond-float64:
        verdict: wrong
        how: passed through float64
        only:
          - pad/constant/combined:fills-dtypes-and-ranks:dtype=int64;fill=max;rank=4
          - pad/constant/combined:fills-dtypes-and-ranks:dtype=int64;fill=max;rank=7
      fill_as=minimum|maximum: {verdict: wrong, how: computed fill taken as zero}
      operator=max_pool|computed_pad;check=forward|fed;dtype=int8|uint8|float32|float64;mode=constant;data=plain;strided=false:
        verdict: wrong
        how: first run's inputs kept for later runs
        other_ways:
          wrong values in one cell of the margin: implicit/max-infinity:masked
        only: 6 cases 6ZeZJmHc_Bd1lFiavjRUwsFV
      operator=conv|pad|pad_graph|spelt_pad;dtype=int64|float32:  # TypeError: pad(): argument 'value' (position 4) must be float, not Tensor
        verdict: refused
        how: raises Fail
        other_ways:
          raises InvalidArgument:
            - implicit/conv-same:two-axes:kernel=[4,2];layout=NCHW;step=dilated
            - pad/reflect/crop:crop-and-extend
          raises TypeError:
            - spelling/fill-of-rank-one:dtypes:dtype=int64;fill=3;pads=[rest,[1,1],[1,1]]
            - spelling/fill-of-rank-one:nine
          raises RuntimeError: pad/reflect/combined:any-empty:dtype=float32;form=3;n=257;widths=equal
        only: 8 cases 8IgqJNwwZJA9ekVTgKuJo38xr39owfIL
      operator=conv|max_pool|fold|grid_sample_nd;rank=3;mode=constant:  # Dilation not supported for AutoPadType::SAME_UPPER or AutoPadType::SAME_LOWER.
        verdict: refused
        how: raises InvalidArgument
        other_ways:
          raises RuntimeError:
            - implicit/combined:max:ask=forward-too;c=32;d=1;form=NCW;k=3;n=2;o=0;p=2;rule=explicit-again;s=2;side=equal
            - sampling/grid-line:zeros
          raises Fail: implicit/fold:padded
        only: 5 cases 4Hu25YNWKKKAbdtdk58M
      operator=computed_pad|resize;dtype=int32|uint8|float32;mode=edge|wrap:  # ONNX export of Pad in opset 9. The sizes of the padding must be constant. Please try opset versio...
        verdict: refused
        how: raises SymbolicValueError
        other_ways:
          raises UnsupportedOperatorError: 3 cases TtRXdNBHkrhy
        only: 6 cases -VvWPl3sTtRXX9sKdNBHkrhy
      mode=wrap;wide=true:  # RuntimeError: Padding value causes wrapping around more than once.
        verdict: refused
        how: raises RuntimeError
        other_ways:
          raises SymbolicValueError: computed/combined:own-free-shape:check=free;dtype=uint8;form=4;kind=wrap;n=1;rule=to_length;side=before;target=8
        only: empty=false
      mode=reflect|edge|wrap;first_axis=0: {verdict: refused, how: raises NotImplementedError}  # Padding size 2 is not supported for 1D input tensor. Supported combinations for non-constant padd...
      dtype=complex64|complex128:  # TypeError: pad(): argument 'value' (position 4) must be float, not complex
        verdict: refused
        how: raises TypeError
        other_ways:
          raises RuntimeError: 3 cases 2Pzg8vFPIpLG
          raises NotImplementedError:
            - pad/combined:ranks:dtype=complex64;form=0;mode=wrap;n=4;rank=7;w=[0,3]
            - pad/edge/combined:any-free:dtype=complex64;form=4-batch;length=null;n=2;widths=ones
          raises AttributeError: pad2d/combined:dtypes:data=limits;dtype=complex64
      operator=chain|conv|conv_transpose|conv_bias|avg_pool;dtype=int32|float64;mode=constant|constant+edge+reflect+wrap|constant+wrap:  # 9 : NOT_IMPLEMENTED : Could not find an implementation for Conv(11) node with name '/Conv'
        verdict: refused
        how: raises NotImplemented
        other_ways:
          raises Fail:
            - chain/combined:integers:seed=18;shape=[1,6]
            - chain/combined:integers:seed=4;shape=[2,3,5]
      dtype=int16|bfloat16:  # 9 : NOT_IMPLEMENTED : Could not find an implementation for Pad(19) node with name '/Pad'
        verdict: refused
        how: raises InvalidGraph
        other_ways:
          raises NotImplemented: 10 cases -d1w1UaxCyVjLCak__-qiLEQnmN-opcWpmk-y-Sz
          raises NotImplementedError: pad/wrap/combined:any-free:dtype=bfloat16;form=3;length=null;n=257;widths=crop-and-wide
      dtype=uint16|uint32|uint64:  # OnnxExporterError: Unknown torch or scalar type: 'UInt16'
        verdict: refused
        how: raises OnnxExporterError
        other_ways:
          raises NotImplementedError: 7 cases 417N4RyUCZO4LgpAWjumoGyxxvtH
          raises RuntimeError:
            - pad/constant/combined:dtypes-and-ranks:dtype=uint16;rank=7
            - pad/dtype/integers:zero-fill:dtype=uint32;top=0;widths=[0,0]
      padding=same;strided=true: {verdict: refused, how: raises RuntimeError}  # RuntimeError: padding='same' is not supported for strided convolutions
      mode=reflect|constant+reflect;wide=true:  # Argument #4: Padding size should be less than the corresponding input dimension, but got: padding...
        verdict: refused
        how: raises RuntimeError
        other_ways:
          raises NotImplementedError: 4 cases HNblHnqnk4wXpuKs
          raises InvalidArgument:
            - crossed/listed_pad/combined:free-1:case=2
            - pad/reflect/combined:free-and-wide
        except: 4 cases p7kbsQuxyik2zGwC
      rank=6..8;mode=reflect|edge: {verdict: refused, how: raises NotImplementedError}  # Padding size 10 is not supported for 7D input tensor. Supported combinations for non-constant pad...
      mode=reflect|edge|wrap;widths=fed: not measured  # this mode must be told which axes it pads, and a trace cannot tell from fed widths
      steps=dequantise+pad+quantise|pad+quantise: not measured  # the adapter does not ask for quantise
      operator=quantised|qlinear_conv: not measured  # the adapter does not ask for quantised
      check=alias: not measured  # the framework does not get the input's own memory in this layout
      layout=contiguous|strided|sliced|reversed|permuted|fortran|read-only: not measured  # the framework does not get the input's own memory in this layout
      operator=lp_pool:  # torch's lp_pool has neither padding nor dilation
        verdict: absent
        only:
          - crossed/lp_pool/combined:free-rounded-1:case=6
          - implicit/lp-pool:three-four-five
      operator=max_pool_indices|fold|resize:  # torch's indices count the cells of one plane, row by row
        verdict: absent
        only: 25 cases -f9C1rNb1zTd6HQ79_noIfUDL7ElNGkZNbV8RZH9X3u7XhPwYfNnZWwhZe70cpnPd-aLkZbAkb8MmVm-ouv8r4oksaX5vquGxByI
      steps=add+interior_pad+pad+take|avg_pool+interior_pad|batch_norm+conv+interior_pad+pad|conv+interior_pad|conv+interior_pad+pad+reduce+reshape|interior_pad+max_pool|interior_pad+max_pool+pad|interior_pad+pad+reduce+reshape+transpose|interior_pad+pad+relu|interior_pad+pad+slice|interior_pad+relu+slice+transpose: absent  # the backend has no interior_pad
      operator=windowed_stft|resize;placement=none|start;rounding=none|ceil:  # torch.stft centres a short window in its frame
        verdict: absent
        only: batch=1..3
      pad_end=true:  # unfold gives only the frames that fit
        verdict: absent
        only: data=plain
      dtype=float32;padding=causal: absent  # torch's conv has no causal padding
      dtype=string: absent
      listed_axes=int64|int32:  # F.pad takes no list of axes
        verdict: absent
        only: layout=none
      dtype=float32|float64;padding=same_lower: absent  # torch's conv has no same_lower padding
      operator=avg_pool;dilated=true: absent  # torch's avg_pool has no dilation
      operator=pad2d;data_format=NHWC:  # torch's layers take channels first
        verdict: absent
        only: layout=none
      dtype=float16|float32|float64;padding=unequal|equal+unequal|same+unequal:  # torch's conv pads both sides alike
        verdict: absent
        only: layout=none|permuted
      operator=chain|conv_transpose|conv_transpose_to|max_pool|avg_pool|max_pool_indices|pad_graph;check=forward|shape;mode=constant|reflect|constant+edge;padding=same|equal+same:  # torch's conv_transpose has no same padding
        verdict: absent
        only: fill=default|default+other
      operator=chain|conv|computed_pad|windowed_stft|pad|pad2d|pad_graph|spelt_pad;mode=symmetric|edge+symmetric|reflect+symmetric|symmetric+wrap;layout=none: absent  # torch has no symmetric mode
      check=gradient|second-gradient|fill-gradient|weight-gradient: absent  # the backend has no gradient check
      operator=insert|sequence_pad|interior_pad|sides_pad|ramp_pad|statistic_pad|odd_pad|conv_integer|center_crop_pad|remap|map_coordinates: absent  # the backend has no insert
      computed/combined:own-unknown-shape: {variant: unknown}
      crossed/computed_pad/combined:plain-1:case=9: {variant: unknown}
      free-size/pools: {variant: overhang-not-counted}
      implicit/ceil-divisor: {variant: overhang-not-counted}
      implicit/ceil-last-window: {variant: drops-window}
      implicit/lp-pool-signs: {variant: signed}
      implicit/too-long: {variant: refuses}
      implicit/transposed-explicit:long-strides|stride-three: {variant: ends-with-kernel}
      lists/other-lengths:counts: {variant: refuses}
      lists/other-lengths:one-pair-for-two-axes: {variant: pair-an-axis}
      pad/everyday:unbatched-image:c=1;columns=[1,1];mode=wrap;rows=[1,1]: {verdict: crash, how: the process dies}  # Aborted malloc_consolidate(): invalid chunk size
      pad/fill/unholdable:fills: {variant: casts}
      pad/fill/unholdable:past-uint8: {variant: refuses}
      pad/overcrop/constant: {variant: crop-first}
      pad/overcrop/copying where mode=reflect|edge: {variant: crop-first}
      pad/wrap/crop:crop-after: {variant: pad-first}
      pad2d/rank:no-batch-axis|ranks: {variant: last-two-axes}
      sampling/grid-cubic: {variant: pads-cells}

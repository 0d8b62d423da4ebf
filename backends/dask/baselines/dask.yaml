# What padspec expects of each backend. A case that no entry matches is expected to pass.
# To explain an entry, write `ENTRY: {verdict: wrong, reason: "...", link: "..."}`.
format: 3
backends:
  dask:
    version: 2026.11.0
    accepted:
      - {suite: 3, tier: quick}
    expected:
      mode=reflect|symmetric|wrap;wide=true:
        verdict: wrong
        how: widths cut to the axis length
        reason: Widths are cut to the axis length.
        link: https://github.com/dask/dask/issues/6127
        other_ways:
          shape too small: 6 cases 92PrXLlRYc6ein6lslUMwJsb
          one side's width used for both: graph/combined:neighbours:beside=max;mode=reflect;w=[7,2]
      check=forward;crop=true:
        verdict: wrong
        how: shape too large
        reason: Negative widths are neither applied nor refused.
        other_ways:
          negative widths ignored: 6 cases -6QyAFLiJBBaZ2CbgKuJq617
          negative widths ignored; its control case fails too:
            - pad/overcrop/copying:one-side:crop=3;extend=2;mode=reflect;n=3;side=after
            - pad/overcrop/copying:one-side:crop=4;extend=2;mode=wrap;n=3;side=before
      mode=reflect|symmetric|wrap;wide=true;empty=true:
        verdict: wrong
        how: an invalid case was accepted
        reason: It answers with cells copied from an empty axis.
      operator=insert:
        verdict: wrong
        how: right values in another dtype; the dtype is float64
        reason: A Python float promotes float32 to float64.
        except: 3 cases 0fWyJ_64ht3j
      crop=true;first_axis=0..2:
        verdict: wrong
        how: negative widths ignored
        other_ways:
          shape too large:
            - computed/combined:other-input:dtype=uint8;form=5;kind=symmetric;lengths=[7,4,8];n=9;side=both
            - pad/wrap/combined:anything:dtype=int8;form=6;n=257;widths=slice
          an invalid case was accepted; its control case fails too: pad/reflect/combined:negative-length:widths=[-2,-2]
          wrong values in the answer: pad/symmetric/combined:any-shape:dtype=int32;form=6;length=64;n=64;widths=slice
        except: 4 cases EhVsi3R7q617u1Gg
      dtype=int8|int16|uint32|float64|complex64|complex128;mode=reflect|symmetric|wrap;wide=true:
        verdict: wrong
        how: widths cut to the axis length
        other_ways:
          wrong shape:
            - pad/reflect/combined:any-empty:dtype=complex128;form=5;n=64;widths=crop-and-wide
            - pad/symmetric/combined:anything:dtype=uint32;form=6;n=257;widths=crop-and-wide
          shape too small but otherwise right: 2 cases HNblVns4
          one side's width used for both: computed/combined:fed:dtype=int8;first=[0,0];form=3-middle;index=int32;kind=wrap;n=8;second=[1,17];where=first
      mode=reflect|wrap;widths=from_other:
        verdict: wrong
        how: shape too small but otherwise right
        other_ways:
          shape too large but otherwise right: computed/combined:other-input:dtype=int32;form=3;kind=wrap;lengths=[7,4,8];n=9;side=after
        only: 4 cases -VvWbZjnfU2dpuKs
      operator=computed_pad|statistic_pad;dtype=int8|float16|float32;mode=symmetric|mean:
        verdict: wrong
        how: wrong values in one cell
        other_ways:
          shape too small: crossed/computed_pad/combined:plain-1:case=25
          wrong values in the margin after: numpy-modes/statistics:mean:length=[[9,2],[3,9]];pads=[[0,0],[2,1]];shape=[4,5]
        except: 3 cases Repm_7iErGCf
      operator=odd_pad:  # 4 of 7 cells differ
        verdict: wrong
        how: odd reflection is even
        other_ways:
          shape too small: 4 cases _mzQb3NQdNzry2Qh
          not padded at all: numpy-modes/odd:widths:after=5;before=1;mode=reflect;n=1
      operator=spelt_pad:  # TypeError: `pad_value` must be composed of integral typed values.
        verdict: refused
        how: raises TypeError
        other_ways:
          raises ValueError:
            - spelling/unused-fill:modes:dtype=float32;fill=zero;mode=edge
            - spelling/unused-fill:modes:dtype=float32;fill=zero;mode=wrap
            - spelling/unused-fill:reflect-with-a-zero
        except: 7 cases 7rJCPQK6Ry-7dVy9kJxcnhcgv2XD
      operator=pad;check=shape;dtype=uint64|float32|string:  # Arrays chunk sizes are unknown: (2, 3, nan, 5) A possible solution: https://docs.dask.org/en/late...
        verdict: refused
        how: raises ValueError
        only: 9 cases -A9h3yepAjp3RV8vgPG4l2I1xvtHyqQTzUsP
      dtype=string;mode=constant: {verdict: refused, how: raises TypeError}  # TypeError: `pad_value` must be composed of integral typed values.
      mode=constant;wide=true;empty=true: {verdict: refused, how: raises ZeroDivisionError}  # ZeroDivisionError: integer division or modulo by zero
      check=forward|fed;mode=edge;crop=true: {verdict: refused, how: raises ValueError}  # ValueError: all elements of broadcast shape must be non-negative
      operator=computed_pad|statistic_pad;check=forward|shape;mode=edge|median:  # NotImplementedError: `pad` does not support `mode` of `median`.
        verdict: refused
        how: raises NotImplementedError
        other_ways:
          raises ValueError: computed/combined:own-unknown-shape:check=shape;dtype=int64;form=5;kind=edge;n=8;rule=to_length;side=before;target=8
      mode=constant|constant+reflect;crop=true:  # Chunks do not add up to shape. Got chunks=((2,), (3,), (4,), (2, 2)), shape=(2, 3, -1, 4)
        verdict: refused
        how: raises ValueError
        other_ways:
          raises ZeroDivisionError: pad/constant/combined:any-empty:dtype=float16;fill=min;form=3-filled;n=257;widths=slice
      operator=chain|unfold;mode=constant:  # the adapter does not ask for unfold
        verdict: not measured
        only: 7 cases 7Zd5ClICVp0AZZkId-zdqmswys3x
      check=free|inferred: not measured  # the backend has no free check
      check=alias: not measured  # the framework does not get the input's own memory in this layout
      layout=contiguous|strided|sliced|reversed|permuted|fortran|read-only: not measured  # the framework does not get the input's own memory in this layout
      operator=listed_pad;mode=reflect|edge:  # pad takes widths for every axis
        verdict: absent
        only: 3 cases BJ0DICfys7fx
      pad_end=true:  # sliding_window_view gives only the windows that fit
        verdict: absent
        except: crossed/frame/combined:laid-out-1:case=1
      check=forward|shape;listed_axes=int64|int32:  # pad takes no list of axes
        verdict: absent
        only: layout=none
      check=forward|shape;layout=none;sample_rank=true: absent  # insert takes an axis, and knows nothing of a batch
      check=forward;neighbour=conv|max_pool|avg_pool:  # there is no conv
        verdict: absent
        except: crossed/pad_graph/combined:laid-out-rounded-1:case=1
      check=gradient|second-gradient|fill-gradient: absent  # the backend has no gradient check
      operator=conv_transpose_bias|fold: absent  # the backend has no conv_transpose_bias
      operator=chain|conv|conv_transpose|conv_bias|conv_transpose_to|max_pool|avg_pool|lp_pool|max_pool_indices|stft|windowed_stft|pad2d|sequence_pad|interior_pad|quantised|conv_integer|qlinear_conv|center_crop_pad|resize|grid_sample|remap|grid_sample_nd|map_coordinates:  # the backend has no conv
        verdict: absent
        except: 14 cases 7Zd59u-lESiqE_Z1FLusMOTCW7H9ZZkIcrRJeFruk1gAq2ZtqmswwseR
      lists/other-lengths:one-pair-for-two-axes: {variant: repeated}
      numpy-modes/ramp: {variant: floor}
      numpy-modes/statistics where dtype=int32;mode=mean: {variant: half-to-even}
      pad/fill/unholdable:fills: {variant: casts}
      pad/fill/unholdable:past-uint8: {variant: refuses}

# The census of arguments. docs/cases.md says how to read it, and lists the gaps. tests/census.py checks it.

needless:
  label: It only labels the call or its results.
  device: It says where the call runs, which is the backend's choice.
  precision: It trades exactness for speed, which is the backend's choice.
  one-value: The framework accepts only one value.
  spectrum: It scales, detrends or repacks frames that are already padded.
  undefined: numpy's `empty` mode leaves the new cells undefined.
  no-padding: The call neither adds a cell nor reads past a border.
  other-sense: Its padding is a mask, a token's index, a filler in a list of boxes, or spaces in text.

gaps:
  bias-gradient: No check asks for the gradient of a bias.
  grid-gradient: No check asks for the gradient of a sampling grid.
  nan-in-max: No max pool is given a NaN.
  divisor: An average is never divided by a given number, as with `divisor_override`.
  norm: An Lp pool's `p` is never a fraction or infinite.
  unpool: No operator undoes a max pool.
  adaptive: No operator is an adaptive or a fractional pool, whose windows follow from the output's size.
  regions: No operator pools regions of interest, and a resize reads the same box of every image.
  other-convolutions: No operator is a deformable, locally connected or separable convolution, or one that keeps a state.
  xla-windows: "JAX's windows are asked only as the usual convolutions and pools: not with a dilated input, batch groups, a window across channels, another reduction, or `transpose_kernel=False`."
  data-format: TensorFlow's windows always get their channels last, and JAX's get only two orders of axes.
  spellings: Only a pad is asked in several spellings. For example, ONNX's `kernel_shape` and the stride of torch's pools are never left out.
  quantised-forms: "Of the quantised calls, these are not asked: TensorFlow's, and torch's layers, transposed convolutions and resizes."
  output: No case gives an array to write into, or asks for an output dtype of its own.
  filters: No operator is an image or a signal filter with a border mode, such as a blur, a median or an erosion.
  warps: No operator works out its points from a matrix, a shift or a function.
  kernels: No case interpolates by area, by Lanczos, Gaussian or Mitchell kernels, by splines of order 2, 4 or 5, or without a spline's prefilter.
  resize-target: A resize always gets a size or a scale for each spatial axis. It never changes the batch or the channels, lists its axes, keeps an aspect ratio or recomputes its scale.
  zoom: SciPy's `zoom` is asked only in its `nearest` mode, and at orders 0 and 1.
  opencv-forms: OpenCV never gets a fill for each channel, a fixed-point map, `BORDER_ISOLATED` or `BORDER_TRANSPARENT`.
  signals: A signal is always real, float32, and framed along its last axis.
  stft-borders: No STFT has an odd reflection, or torch's `align_to_window`.
  transforms: No operator is a plain FFT that pads to a length, an inverse STFT or an MDCT.
  ragged: No operator pads a ragged batch to one length. `sequence_pad` adds the same widths to each sequence.
  pad-layers: torch's 1-D and 3-D padding layers get only widths of 1, and never a fill.
  pad-function: numpy's and JAX's `pad` never get a function as their mode.
  wrappers: No adapter makes the calls that wrap a pad, a window or an STFT in arguments of their own, such as `space_to_batch` and `ShortTimeFFT`.
  lower-calls: Raw operators, vendors' kernels, backward functions and shape helpers are reached only where the usual call uses them.
  old-onnx: ONNX's first `Pad`, with `paddings`, and its deprecated `Upsample` are not asked.

frameworks:
  onnx:
    searched: onnx
    asked:
      - calls: Pad
        operators: pad
        arguments:
          data: shape dtype data check
          pads: pads spelt_pad.widths_as listed_pad.count computed_pad.rule
          mode: mode spelt_pad.defaults
          constant_value: value value_given spelt_pad.fill_as computed_pad.fed_values
          axes: spelt_pad.axes spelt_pad.axes_dtype
          value: value
          paddings: gap.old-onnx
      - calls: CenterCropPad
        operators: center_crop_pad
        arguments: {input_data: shape dtype, shape: lengths, axes: axes}
      - calls: Conv
        operators: conv
        arguments:
          <<:
            - &onnx-window {kernel_shape: kernel gap.spellings, strides: stride, dilations: dilation, pads: padding, auto_pad: padding=same}
            - &onnx-weights {X: shape dtype, W: weights channels filters, group: groups}
          B: conv_bias.bias
      - calls: ConvTranspose
        operators: conv_transpose
        arguments: {<<: [*onnx-window, *onnx-weights], B: conv_transpose_bias.bias, output_padding: output_padding, output_shape: conv_transpose_to.output_shape}
      - calls: ConvInteger
        operators: conv_integer
        arguments: &onnx-integers {<<: *onnx-window, x: shape dtype, w: weights weight_dtype, group: groups, x_zero_point: zero_point, w_zero_point: weight_zero_points}
      - calls: QLinearConv
        operators: qlinear_conv
        arguments: {<<: *onnx-integers, x_scale: scale, w_scale: weight_scales, y_scale: output_scale, y_zero_point: output_zero_point, B: biased}
      - calls: MaxPool
        operators: max_pool
        arguments: {<<: *onnx-window, X: shape dtype data gap.nan-in-max, ceil_mode: ceil_mode, storage_order: max_pool_indices.column_major}
      - calls: AveragePool
        operators: avg_pool
        arguments: {<<: *onnx-window, X: shape dtype, ceil_mode: ceil_mode, count_include_pad: count_padding}
      - calls: LpPool
        operators: lp_pool
        arguments: {<<: *onnx-window, X: shape dtype, ceil_mode: ceil_mode, p: p}
      - calls: Col2Im
        operators: fold
        arguments: {input: shape dtype, image_shape: output_shape, block_shape: kernel, strides: stride, dilations: dilation, pads: padding}
      - calls: GridSample
        operators: grid_sample_nd
        arguments: {X: shape dtype, grid: points, mode: interpolation, padding_mode: padding_mode, align_corners: align_corners}
      - calls: Resize
        operators: resize
        arguments:
          X: shape dtype
          sizes: sizes
          scales: scales
          roi: region
          mode: interpolation
          coordinate_transformation_mode: coordinates
          nearest_mode: rounding
          cubic_coeff_a: cubic_coefficient
          exclude_outside: exclude_outside
          antialias: antialias
          extrapolation_value: value
          axes: gap.resize-target
          keep_aspect_ratio_policy: gap.resize-target
      - calls: STFT
        operators: windowed_stft
        arguments: {signal: shape gap.signals, frame_step: hop, frame_length: length, window: window gap.spellings, onesided: onesided}
    unasked:
      gap.unpool: MaxUnpool
      gap.regions: MaxRoiPool RoiAlign
      gap.other-convolutions: DeformConv CausalConvWithState
      gap.transforms: DFT
      gap.old-onnx: Upsample
      needless.no-padding: GlobalAveragePool GlobalLpPool GlobalMaxPool
      needless.other-sense: Attention

  torch:
    searched: torch torch.nn torch.nn.functional torch.nn.grad torch.nn.utils.rnn torch.nested torch.ao.nn.quantized torch.ao.nn.quantized.functional
    asked:
      - calls: nn.functional.pad
        operators: pad
        arguments:
          input: shape dtype layout data check
          pad: pads spelt_pad.widths_as listed_pad.count computed_pad.rule
          mode: mode spelt_pad.defaults
          value: value value_given spelt_pad.fill_as
      - calls: nn.*Pad2d
        operators: pad2d
        arguments: {padding: padding given_as listed_pad.count, value: value}
      - calls: nn.*Pad[13]d
        operators: listed_pad
        arguments: {padding: count gap.pad-layers, value: gap.pad-layers}
      - calls: nn.functional.conv?d conv?d
        operators: conv
        arguments:
          <<:
            - &torch-window {stride: stride, padding: padding, dilation: dilation}
            - &torch-weights {input: shape dtype layout check=gradient, weight: weights check=weight-gradient, groups: groups}
          bias: conv_bias.bias gap.bias-gradient
      - calls: nn.Conv?d
        operators: conv
        arguments:
          <<:
            - *torch-window
            - &torch-layer {in_channels: channels, out_channels: filters multiplier, kernel_size: kernel, groups: groups, dtype: dtype, device: needless.device}
          bias: conv_bias.bias gap.bias-gradient
          padding_mode: padding_mode
      - calls: nn.functional.conv_transpose?d conv_transpose?d
        operators: conv_transpose
        arguments: {<<: [*torch-window, *torch-weights], bias: conv_transpose_bias.bias gap.bias-gradient, output_padding: output_padding}
      - calls: nn.ConvTranspose?d nn.ConvTranspose2d.forward
        operators: conv_transpose
        arguments:
          <<: [*torch-window, *torch-layer]
          input: shape dtype layout
          bias: conv_transpose_bias.bias gap.bias-gradient
          output_padding: output_padding
          output_size: conv_transpose_to.output_shape
          padding_mode: needless.one-value
      - calls: nn.functional.max_pool?d nn.functional.max_pool?d_with_indices nn.MaxPool?d max_pool?d max_pool1d_with_indices
        operators: max_pool max_pool_indices
        arguments:
          <<: &torch-pool {kernel_size: kernel, stride: stride gap.spellings, ceil_mode: ceil_mode}
          input: shape dtype layout data gap.nan-in-max
          padding: padding
          dilation: dilation
          return_indices: max_pool_indices
      - calls: nn.functional.avg_pool?d nn.AvgPool?d avg_pool1d
        operators: avg_pool
        arguments: &torch-average {<<: *torch-pool, input: shape dtype layout, padding: padding, count_include_pad: count_padding, divisor_override: gap.divisor}
      - calls: nn.functional.lp_pool?d nn.LPPool?d
        operators: lp_pool
        arguments: {<<: *torch-pool, input: shape dtype, norm_type: p gap.norm}
      - calls: nn.functional.unfold nn.Unfold
        operators: unfold
        arguments: {<<: *torch-window, input: shape dtype layout, kernel_size: kernel}
      - calls: nn.functional.fold nn.Fold
        operators: fold
        arguments: {<<: *torch-window, input: shape dtype, kernel_size: kernel, output_size: output_shape}
      - calls: nn.functional.grid_sample
        operators: grid_sample_nd
        arguments: {input: shape dtype layout check=gradient, grid: points gap.grid-gradient, mode: interpolation, padding_mode: padding_mode, align_corners: align_corners}
      - calls: nn.functional.interpolate nn.functional.upsample* nn.Upsampl*
        operators: resize
        arguments:
          input: shape dtype layout check=gradient
          size: sizes
          scale_factor: scales
          mode: interpolation rounding gap.kernels
          align_corners: coordinates=align_corners
          antialias: antialias
          recompute_scale_factor: gap.resize-target
      - calls: stft
        operators: windowed_stft
        arguments:
          input: shape gap.signals
          n_fft: length
          hop_length: hop
          win_length: window_length
          window: window gap.spellings
          center: centre
          pad_mode: mode
          onesided: onesided
          align_to_window: gap.stft-borders
          normalized: needless.spectrum
          return_complex: needless.spectrum
      - calls: ao.nn.quantized.functional.conv?d
        operators: qlinear_conv
        arguments:
          <<: *torch-window
          input: shape dtype scale zero_point
          weight: weights weight_scales weight_zero_points
          bias: biased
          groups: groups
          scale: output_scale
          zero_point: output_zero_point
          dtype: gap.output
          padding_mode: needless.one-value
      - calls: ao.nn.quantized.functional.max_pool?d quantized_max_pool?d
        operators: quantised/max_pool
        arguments: {<<: [*torch-pool, *torch-window], input: shape dtype quantised.zero_point, return_indices: needless.one-value}
      - calls: ao.nn.quantized.functional.avg_pool?d
        operators: quantised/avg_pool
        arguments: {<<: *torch-average, input: shape dtype quantised.zero_point}
    unasked:
      gap.unpool: nn.functional.max_unpool?d nn.MaxUnpool?d
      gap.adaptive: nn.functional.adaptive_* nn.functional.fractional_* nn.Adaptive*Pool?d nn.FractionalMaxPool?d ao.nn.quantized.functional.adaptive_*
      gap.quantised-forms: ao.nn.quantized.Conv?d ao.nn.quantized.ConvTranspose?d ao.nn.quantized.MaxPool2d ao.nn.quantized.functional.interpolate ao.nn.quantized.functional.upsample*
      gap.transforms: istft fft.*fft fft.*fft[2n]
      gap.ragged: nn.utils.rnn.*pad* nested.to_padded_tensor
      gap.wrappers: nn.LazyConv* nn.functional.conv_tbc conv_tbc
      gap.lower-calls: constant_pad_nd convolution grid_sampler* cudnn_convolution* miopen_*convolution* mkldnn_convolution mkldnn_max_pool?d nn.grad.conv*
      needless.other-sense: embedding embedding_bag nn.functional.embedding* nn.Embedding* ao.nn.quantized.Embedding nn.functional.multi_head_attention_forward

  tensorflow:
    searched: tensorflow tensorflow.nn tensorflow.image tensorflow.signal
    asked:
      - calls: pad
        operators: pad
        arguments:
          tensor: shape dtype data check
          paddings: pads spelt_pad.widths_as listed_pad.count computed_pad.rule
          mode: mode spelt_pad.defaults
          constant_values: value value_given spelt_pad.fill_as check=fill-gradient
          name: needless.label
      - calls: image.resize_with_crop_or_pad
        operators: center_crop_pad
        arguments: {image: shape dtype, target_height: lengths, target_width: lengths}
      - calls: nn.conv?d nn.convolution nn.depthwise_conv2d
        operators: conv
        arguments:
          <<:
            - &tf-window {strides: stride, padding: padding, data_format: gap.data-format, name: needless.label}
            - &tf-weights {input: shape dtype check=gradient, filters: weights check=weight-gradient, dilations: dilation}
          filter: weights groups multiplier
          stride: stride
      - calls: nn.conv?d_transpose nn.conv_transpose
        operators: conv_transpose
        arguments: {<<: [*tf-window, *tf-weights], output_shape: output_padding conv_transpose_to.output_shape}
      - calls: nn.max_pool nn.max_pool?d
        operators: max_pool
        arguments: {<<: *tf-window, input: shape dtype data gap.nan-in-max, ksize: kernel}
      - calls: nn.max_pool_with_argmax
        operators: max_pool_indices
        arguments: {<<: *tf-window, input: shape dtype data gap.nan-in-max, ksize: kernel, include_batch_in_index: within=tensor, output_dtype: gap.output}
      - calls: nn.avg_pool nn.avg_pool?d
        operators: avg_pool
        arguments: {<<: *tf-window, input: shape dtype, ksize: kernel}
      - calls: nn.pool
        operators: max_pool avg_pool
        arguments: {<<: *tf-window, input: shape dtype, window_shape: kernel, dilations: dilation, pooling_type: max_pool avg_pool}
      - calls: image.extract_patches
        operators: unfold
        arguments: {images: shape dtype, sizes: kernel, strides: stride, rates: dilation, padding: padding, name: needless.label}
      - calls: image.resize compat.v1.image.resize
        operators: resize
        arguments:
          images: shape dtype
          size: sizes
          method: interpolation gap.kernels
          antialias: antialias
          align_corners: coordinates=align_corners
          preserve_aspect_ratio: gap.resize-target
          name: needless.label
      - calls: image.crop_and_resize
        operators: resize
        arguments: {image: shape, boxes: region, box_indices: gap.regions, crop_size: sizes, method: interpolation, extrapolation_value: value, name: needless.label}
      - calls: signal.frame
        operators: frame
        arguments: {signal: shape gap.signals, frame_length: length, frame_step: hop, pad_end: pad_end, pad_value: value, axis: gap.signals, name: needless.label}
      - calls: signal.stft
        operators: windowed_stft
        arguments: {signals: shape gap.signals, frame_length: window_length, frame_step: hop, fft_length: length, window_fn: window, pad_end: stft.pad_end, name: needless.label}
    unasked:
      gap.adaptive: nn.fractional_*_pool
      gap.other-convolutions: nn.separable_conv2d
      gap.quantised-forms: raw_ops.Quantized*Conv2D* raw_ops.Quantized*Pool raw_ops.QuantizedResizeBilinear raw_ops.UniformQuantizedConvolution*
      gap.filters: nn.dilation2d nn.erosion2d
      gap.warps: raw_ops.ImageProjectiveTransformV?
      gap.resize-target: image.resize_with_pad
      gap.transforms: signal.inverse_stft signal.mdct signal.*rfft signal.*rfft?d
      gap.ragged: RaggedTensor.to_tensor
      gap.wrappers: image.pad_to_bounding_box nn.atrous_conv2d* nn.*space_to_batch *space_to_batch* extract_volume_patches experimental.numpy.pad
      gap.lower-calls: conv conv2d_backprop_* nn.depthwise_conv2d_backprop_* raw_ops.Fused*PadConv2D
      needless.other-sense: image.combined_non_max_suppression image.non_max_suppression_padded

  numpy:
    searched: numpy
    asked:
      - calls: pad
        operators: pad
        arguments: &numpy-pad
          array: shape dtype layout data
          pad_width: pads spelt_pad.widths_as listed_pad.count
          mode: mode ramp_pad statistic_pad.statistic needless.undefined gap.pad-function
          # In turn: constant_values, twice; end_values; stat_length; reflect_type.
          kwargs: value sides_pad.values ramp_pad.values statistic_pad.stat_length odd_pad
      - calls: insert
        operators: insert
        arguments: &numpy-insert {arr: shape dtype, obj: count offset side, values: value, axis: axis}
    unasked:
      gap.filters: convolve correlate
      gap.transforms: fft.*fft fft.*fft[2n]
      needless.other-sense: base_repr format_float_*

  jax:
    searched: jax.lax jax.numpy jax.image jax.scipy.ndimage jax.scipy.signal
    asked:
      - calls: numpy.pad
        operators: pad
        arguments: {<<: *numpy-pad, array: shape dtype data check}
      - calls: numpy.insert
        operators: insert
        arguments: *numpy-insert
      - calls: lax.pad
        operators: interior_pad
        arguments: {operand: shape dtype check, padding_value: value check=fill-gradient, padding_config: pads interior}
      - calls: lax.conv_general_dilated lax.conv lax.conv_with_general_padding
        operators: conv
        arguments:
          <<:
            - &lax-window {lhs: shape dtype check=gradient, padding: padding, rhs_dilation: dilation, precision: needless.precision, preferred_element_type: gap.output}
            - &lax-weights {rhs: weights check=weight-gradient, dimension_numbers: data_format gap.data-format}
          window_strides: stride
          feature_group_count: groups
          lhs_dilation: gap.xla-windows
          batch_group_count: gap.xla-windows
          out_sharding: needless.device
      - calls: lax.conv_transpose
        operators: conv_transpose
        arguments: {<<: [*lax-window, *lax-weights], strides: stride, transpose_kernel: gap.xla-windows, use_consistent_padding: gap.spellings}
      - calls: lax.conv_general_dilated_patches
        operators: unfold
        arguments: {<<: *lax-window, filter_shape: kernel, window_strides: stride, lhs_dilation: gap.xla-windows, dimension_numbers: gap.data-format}
      - calls: lax.reduce_window
        operators: max_pool avg_pool
        arguments:
          operand: shape dtype data gap.nan-in-max
          init_value: max_pool avg_pool gap.xla-windows
          computation: max_pool avg_pool gap.xla-windows
          window_dimensions: kernel data_format gap.xla-windows
          window_strides: stride
          padding: padding
          window_dilation: dilation
          base_dilation: gap.xla-windows
      - calls: image.resize
        operators: resize
        arguments: {image: shape dtype, shape: sizes, method: interpolation gap.kernels, antialias: antialias, precision: needless.precision}
      - calls: scipy.ndimage.map_coordinates
        operators: map_coordinates
        arguments: &map-coordinates {input: shape dtype, coordinates: points, order: interpolation, mode: mode, cval: value}
      - calls: scipy.signal.stft
        operators: windowed_stft
        arguments: &scipy-stft
          x: shape gap.signals
          window: window
          nperseg: window_length
          noverlap: hop
          nfft: length
          boundary: centre mode gap.stft-borders
          padded: stft.pad_end
          return_onesided: onesided
          axis: gap.signals
          detrend: needless.spectrum
          fs: needless.label
    unasked:
      gap.other-convolutions: lax.conv_general_dilated_local
      gap.filters: numpy.convolve numpy.correlate scipy.signal.*convolve* scipy.signal.correlate*
      gap.warps: image.scale_and_translate
      gap.transforms: scipy.signal.istft numpy.fft.*fft numpy.fft.*fft[2n]
      gap.lower-calls: lax.*_shape_tuple lax.padtype_to_pads

  scipy:
    searched: scipy.ndimage scipy.signal
    asked:
      - calls: ndimage.map_coordinates
        operators: map_coordinates
        arguments: {<<: *map-coordinates, mode: mode moves_points, order: interpolation gap.kernels, prefilter: gap.kernels, output: gap.output}
      - calls: ndimage.zoom
        operators: resize
        arguments:
          input: shape dtype layout
          zoom: sizes scales
          order: interpolation gap.zoom
          grid_mode: coordinates
          mode: gap.zoom
          cval: gap.zoom
          prefilter: gap.kernels
          output: gap.output
      - calls: signal.stft
        operators: windowed_stft
        arguments: {<<: *scipy-stft, scaling: needless.spectrum}
    unasked:
      gap.filters: >-
        ndimage.*_filter ndimage.*_filter1d ndimage.convolve* ndimage.correlate* ndimage.*laplace ndimage.*_gradient_magnitude
        ndimage.prewitt ndimage.sobel ndimage.binary_* ndimage.grey_* ndimage.*_tophat ndimage.morphological_gradient
        signal.*convolve signal.convolve2d signal.correlate signal.correlate2d signal.*filtfilt signal.medfilt* signal.order_filter
        signal.savgol_filter signal.wiener signal.resample_poly signal.upfirdn
      gap.warps: ndimage.affine_transform ndimage.geometric_transform ndimage.rotate ndimage.shift
      gap.transforms: signal.istft fft.*fft fft.*fft[2n]
      gap.wrappers: signal.ShortTimeFFT.stft signal.spectrogram

  cv2:
    searched: cv2
    asked:
      - calls: copyMakeBorder
        operators: pad
        arguments: {src: shape dtype layout, top: pads, bottom: pads, left: pads, right: pads, borderType: mode gap.opencv-forms, value: value gap.opencv-forms, dst: gap.output}
      - calls: remap
        operators: map_coordinates
        arguments:
          src: shape dtype
          map1: points gap.opencv-forms
          map2: points gap.opencv-forms
          interpolation: interpolation gap.kernels
          borderMode: mode gap.opencv-forms
          borderValue: value gap.opencv-forms
          dst: gap.output
          hint: needless.precision
      - calls: resize
        operators: resize
        arguments: {src: shape dtype layout, dsize: sizes, fx: scales, fy: scales, interpolation: interpolation rounding gap.kernels, dst: gap.output}
    unasked:
      gap.filters: >-
        GaussianBlur medianBlur stackBlur blur bilateralFilter boxFilter sqrBoxFilter filter2D* sepFilter2D
        Laplacian Scharr Sobel spatialGradient dilate erode morphologyEx pyrDown pyrUp
        buildOpticalFlowPyramid cornerEigenValsAndVecs cornerHarris cornerMinEigenVal preCornerDetect
      gap.warps: warpAffine warpPerspective warpPolar getRectSubPix
      gap.lower-calls: borderInterpolate

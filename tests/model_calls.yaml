# Calls in the style of well-known models, recalled by a language model and not copied from their sources.
# `let` and `shape` are the options of `padspec try`. `gives` is the answer's shape, with padspec's test channels.
- from: torchvision ResNet stem
  code: self.conv1 = nn.Conv2d(3, self.inplanes, kernel_size=7, stride=2, padding=3, bias=False)
  gives: [1, 1, 4, 4]
- from: torchvision ResNet pool
  code: self.maxpool = nn.MaxPool2d(kernel_size=3, stride=2, padding=1)
  gives: [1, 1, 2, 2]
- from: torchvision conv3x3
  code: |
    return nn.Conv2d(
        in_planes,
        out_planes,
        kernel_size=3,
        stride=stride,
        padding=dilation,
        groups=groups,
        bias=False,
        dilation=dilation,
    )
  let: stride=1 dilation=2
  gives: [1, 1, 6, 6]
- from: torchvision GoogLeNet
  code: self.maxpool1 = nn.MaxPool2d(3, stride=2, ceil_mode=True)
  gives: [1, 1, 2, 2]
- from: torchvision Inception
  code: branch_pool = F.avg_pool2d(x, kernel_size=3, stride=1, padding=1)
  gives: [1, 1, 4, 4]
- from: torchvision AlexNet
  code: |
    nn.Conv2d(3, 64, kernel_size=11, stride=4, padding=2),
    nn.ReLU(inplace=True),
    nn.MaxPool2d(kernel_size=3, stride=2),
  shape: [1, 3, 35, 35]
  gives: [1, 3, 3, 3]
- from: torchvision Swin
  code: |
    B, H, W, C = input.shape
    pad_r = (window_size[1] - W % window_size[1]) % window_size[1]
    pad_b = (window_size[0] - H % window_size[0]) % window_size[0]
    x = F.pad(input, (0, 0, 0, pad_r, 0, pad_b))
  let: window_size=[7,7]
  shape: [1, 5, 8, 2]
  gives: [1, 7, 14, 2]
- from: torchvision RAFT
  code: return F.grid_sample(img, normalized_grid, mode=mode, align_corners=align_corners)
  let: mode=bilinear align_corners=True normalized_grid.shape=1,3,5,2
  gives: [1, 1, 3, 5]
- from: torchvision DenseNet
  code: self.features = nn.Sequential(OrderedDict([("pool0", nn.MaxPool2d(kernel_size=3, stride=2, padding=1))]))
  gives: [1, 1, 2, 2]
- from: timm pad_same
  code: x = F.pad(x, (pad_w // 2, pad_w - pad_w // 2, pad_h // 2, pad_h - pad_h // 2), value=value)
  let: pad_w=1 pad_h=3 value=-inf
  gives: [1, 1, 6, 4]
- from: timm conv2d_same
  code: return F.conv2d(x, weight, bias, stride, (0, 0), dilation, groups)
  let: weight.shape=8,3,3,3 stride=2,2 dilation=1
  gives: [1, 1, 1, 1]
- from: timm BlurPool
  code: |
    x = F.pad(x, self.padding, mode=self.pad_mode)
    return F.conv2d(x, self.filt, stride=self.stride, groups=self.channels)
  let: self.padding=[1]*4 self.pad_mode=reflect self.filt.shape=2,1,3,3 self.stride=2 self.channels=2
  shape: [1, 2, 6, 6]
  gives: [1, 2, 3, 3]
- from: timm PoolFormer
  code: self.pool = nn.AvgPool2d(pool_size, stride=1, padding=pool_size // 2, count_include_pad=False)
  let: pool_size=3
  gives: [1, 1, 4, 4]
- from: ConvNeXt
  code: "self.dwconv = nn.Conv2d(dim, dim, kernel_size=7, padding=3, groups=dim)  # depthwise conv"
  gives: [1, 1, 8, 8]
- from: EfficientNet-PyTorch
  code: |
    ih, iw = x.size()[-2:]
    kh, kw = self.weight.size()[-2:]
    sh, sw = self.stride
    oh, ow = math.ceil(ih / sh), math.ceil(iw / sw)
    pad_h = max((oh - 1) * self.stride[0] + (kh - 1) * self.dilation[0] + 1 - ih, 0)
    pad_w = max((ow - 1) * self.stride[1] + (kw - 1) * self.dilation[1] + 1 - iw, 0)
    if pad_h > 0 or pad_w > 0:
        x = F.pad(x, [pad_w // 2, pad_w - pad_w // 2, pad_h // 2, pad_h - pad_h // 2])
    return F.conv2d(x, self.weight, self.bias, self.stride, self.padding, self.dilation, self.groups)
  let: self.weight.shape=1,1,3,3 self.stride=2,2 self.dilation=1,1 self.padding=0
  shape: [1, 1, 6, 7]
  gives: [1, 1, 3, 4]
- from: Whisper encoder
  code: self.conv2 = Conv1d(n_state, n_state, kernel_size=3, stride=2, padding=1)
  gives: [1, 1, 2]
- from: Whisper spectrogram
  code: |
    window = torch.hann_window(N_FFT).to(audio.device)
    stft = torch.stft(audio, N_FFT, HOP_LENGTH, window=window, return_complex=True)
  let: N_FFT=400 HOP_LENGTH=160
  gives: [1, 4, 201, 2]
- from: Whisper median filter
  code: x = F.pad(x, (filter_width // 2, filter_width // 2, 0, 0), mode="reflect")
  let: filter_width=7
  gives: [1, 1, 1, 10]
- from: Whisper pad_or_trim
  code: array = F.pad(array, [pad for sizes in pad_widths[::-1] for pad in sizes])
  let: pad_widths=[(0,0),(0,3)]
  refused: cannot work out
- from: HiFi-GAN mel
  code: y = torch.nn.functional.pad(y.unsqueeze(1), (int((n_fft-hop_size)/2), int((n_fft-hop_size)/2)), mode='reflect')
  let: n_fft=8 hop_size=2
  shape: [1, 6]
  gives: [1, 1, 12]
- from: HiFi-GAN stft
  code: |
    spec = torch.stft(y, n_fft, hop_length=hop_size, win_length=win_size, window=hann_window[str(y.device)],
                      center=center, pad_mode='reflect', normalized=False, onesided=True)
  let: n_fft=8 hop_size=2 win_size=8 center=False
  gives: [1, 2, 5, 2]
- from: HiFi-GAN ResBlock
  code: weight_norm(Conv1d(channels, channels, kernel_size, 1, dilation=dilation[0], padding=get_padding(kernel_size, dilation[0]))),
  let: kernel_size=3 dilation=1,3,5 get_padding(kernel_size,dilation[0])=1
  gives: [1, 1, 4]
- from: HiFi-GAN upsampling
  code: |
    self.ups.append(weight_norm(
        ConvTranspose1d(h.upsample_initial_channel//(2**i), h.upsample_initial_channel//(2**(i+1)),
                        k, u, padding=(k-u)//2)))
  let: k=16 u=8
  gives: [1, 1, 16]
- from: HiFi-GAN discriminator
  code: |
    b, c, t = x.shape
    n_pad = self.period - (t % self.period)
    x = F.pad(x, (0, n_pad), "reflect")
  let: self.period=5
  shape: [1, 1, 7]
  gives: [1, 1, 10]
- from: HiFi-GAN mean pool
  code: AvgPool1d(4, 2, padding=2),
  gives: [1, 1, 3]
- from: CycleGAN
  code: |
    model = [nn.ReflectionPad2d(3),
             nn.Conv2d(input_nc, ngf, kernel_size=7, padding=0, bias=use_bias),
             nn.ReLU(True)]
  gives: [1, 1, 4, 4]
- from: CycleGAN with its norm
  code: nn.Sequential(nn.ReflectionPad2d(3), nn.Conv2d(input_nc, ngf, kernel_size=7), norm_layer(ngf))
  refused: does not read `norm_layer`
- from: DCGAN
  code: nn.ConvTranspose2d(ngf * 8, ngf * 4, 4, 2, 1, bias=False),
  gives: [1, 1, 4, 4]
- from: U-Net
  code: |
    x1 = F.pad(x1, [diffX // 2, diffX - diffX // 2,
                    diffY // 2, diffY - diffY // 2])
  let: diffX=1 diffY=1
  gives: [1, 1, 4, 4]
- from: Stable Diffusion autoencoder
  code: |
    pad = (0,1,0,1)
    x = torch.nn.functional.pad(x, pad, mode="constant", value=0)
    x = self.conv(x)
  let: self.conv=torch.nn.Conv2d(c,c,kernel_size=3,stride=2,padding=0)
  gives: [1, 1, 1, 1]
- from: YOLOv5 SPPF
  code: self.m = nn.MaxPool2d(kernel_size=k, stride=1, padding=k // 2)
  let: k=5
  gives: [1, 1, 6, 6]
- from: YOLOv5 letterbox
  code: "im = cv2.copyMakeBorder(im, top, bottom, left, right, cv2.BORDER_CONSTANT, value=color)  # add border"
  let: top=1 bottom=1 left=0 right=0 color=114,114,114
  shape: [2, 2, 3]
  gives: [4, 2, 3]
- from: Mamba
  code: |
    self.conv1d = nn.Conv1d(in_channels=self.d_inner, out_channels=self.d_inner, bias=conv_bias, kernel_size=d_conv,
        groups=self.d_inner, padding=d_conv - 1, **factory_kwargs)
  let: d_conv=4
  refused: factory_kwargs
- from: Keras ResNet
  code: |
    x = layers.ZeroPadding2D(padding=((1, 1), (1, 1)), name="pool1_pad")(x)
    x = layers.MaxPooling2D(3, strides=2, name="pool1_pool")(x)
  gives: [1, 2, 2, 1]
- from: Keras VGG
  code: x = layers.Conv2D(64, (3, 3), activation="relu", padding="same", name="block1_conv1")(img_input)
  gives: [1, 4, 4, 1]
- from: Keras MobileNetV2 depthwise
  code: |
    x = layers.DepthwiseConv2D(
        kernel_size=3,
        strides=stride,
        activation=None,
        use_bias=False,
        padding="same" if stride == 1 else "valid",
        name=prefix + "depthwise",
    )(x)
  let: stride=1
  gives: [1, 4, 4, 1]
- from: Keras MobileNetV2 pad
  code: x = layers.ZeroPadding2D(padding=imagenet_utils.correct_pad(x, 3), name=f"{prefix}pad")(x)
  let: imagenet_utils.correct_pad(x,3)=((0,1),(0,1))
  gives: [1, 4, 4, 1]
- from: Keras Xception
  code: x = layers.SeparableConv2D(128, (3, 3), padding="same", use_bias=False, name="block2_sepconv1")(x)
  gives: [1, 4, 4, 1]
- from: Keras NASNet
  code: |
    p2 = layers.ZeroPadding2D(padding=((0, 1), (0, 1)))(p)
    p2 = layers.Cropping2D(cropping=((1, 0), (1, 0)))(p2)
    p2 = layers.AveragePooling2D((1, 1), strides=(2, 2), padding="valid", name=f"adjust_avg_pool_2_{block_id}")(p2)
  gives: [1, 2, 2, 1]
- from: Keras MNIST
  code: |
    model.add(Conv2D(32, kernel_size=(3, 3), activation='relu', input_shape=(28, 28, 1)))
    model.add(MaxPooling2D(pool_size=(2, 2)))
  gives: [1, 13, 13, 32]
- from: pix2pix in TensorFlow
  code: |
    result.add(tf.keras.layers.Conv2DTranspose(filters, size, strides=2, padding='same',
                                               kernel_initializer=initializer, use_bias=False))
  let: size=4
  gives: [1, 4, 4, 1]
- from: TensorFlow ResNet fixed_padding
  code: |
    pad_total = kernel_size - 1
    pad_beg = pad_total // 2
    pad_end = pad_total - pad_beg
    padded_inputs = tf.pad(tensor=inputs, paddings=[[0, 0], [pad_beg, pad_end], [pad_beg, pad_end], [0, 0]])
  let: kernel_size=4
  gives: [1, 6, 6, 1]
- from: TensorFlow MNIST
  code: return tf.nn.conv2d(x, W, strides=[1, 1, 1, 1], padding='SAME')
  let: W.shape=5,5,1,32
  gives: [1, 6, 6, 1]
- from: YAMNet
  code: |
    tf.signal.stft(signals=waveform, frame_length=window_length_samples, frame_step=hop_length_samples,
                   fft_length=fft_length)
  let: window_length_samples=400 hop_length_samples=160 fft_length=512
  gives: [1, 2, 257, 2]
- from: librosa
  code: y = np.pad(y, int(n_fft // 2), mode=pad_mode)
  let: n_fft=8 pad_mode=reflect
  shape: [6]
  gives: [14]

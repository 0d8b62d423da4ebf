// Each operator as the source of a TensorFlow.js expression in `x`. The worker runs that very text, and shows it.
"use strict";

class Unsupported extends Error {}
class NotMeasured extends Unsupported {}

const text = JSON.stringify;
const range = (start, stop) => Array.from({ length: stop - start }, (_, i) => start + i);
const product = (lengths) => lengths.reduce((a, b) => a * b, 1);
const NOT_JSON = { nan: "NaN", inf: "Infinity", "-inf": "-Infinity" };

function number(value) {
  return Object.is(value, -0) ? "-0" : (NOT_JSON[value] ?? String(Number(value)));
}

function pad(x, op, dtype) {
  if (op.mode === "edge" || op.mode === "wrap") throw new Unsupported(`TensorFlow.js has no ${op.mode} mode`);
  if (op.mode !== "constant") return `tf.mirrorPad(${x}, ${text(op.pads)}, ${text(op.mode)})`;
  if (dtype === "string") throw new Unsupported("tf.pad takes a number as its fill");
  return `tf.pad(${x}, ${text(op.pads)}${op.value_given ? `, ${number(op.value)}` : ""})`;
}

function spelt_pad(x, op) {
  if (op.axes.length || op.widths_as !== "usual" || op.fill_as !== "usual") {
    throw new Unsupported("the pads of TensorFlow.js take numbers, and widths for every axis");
  }
  if (op.mode !== "constant" && op.value_given) throw new Unsupported("tf.mirrorPad takes no fill");
  return pad(x, { ...op, value_given: op.value_given || op.defaults === "written" });
}

function listed_pad(x, op, dtype, shape) {
  const pads = range(0, Math.ceil(op.count / 2)).map((pair) => (2 * pair + 1 < op.count ? [1, 1] : [1]));
  if (op.last_axes === shape.length) return pad(x, { pads, mode: op.mode });
  if (op.last_axes !== 2 || op.mode !== "constant") throw new Unsupported("the one padding layer is zeroPadding2d");
  return `tf.layers.zeroPadding2d({padding: ${text(pads)}, dataFormat: "channelsFirst"}).apply(${x})`;
}

// A rule, or a pair for every axis. Those of one or three axes take only a rule.
function padding(op) {
  if (op.padding === "valid" || op.padding === "same") return text(op.padding);
  if (typeof op.padding === "string") throw new Unsupported(`TensorFlow.js has no ${op.padding} padding`);
  if (op.padding.flat().every((width) => !width)) return text("valid");
  if (op.kernel.length !== 2) throw new Unsupported("only the 2-D windows of TensorFlow.js take a pair for each axis");
  return text([[0, 0], ...op.padding, [0, 0]]);
}

// `call` makes the expression of a window, which takes channels last.
function channelsLast(x, op, call) {
  if (op.data_format === "NHWC") return call(x);
  const last = op.kernel.length + 1;
  const y = call(`tf.transpose(${x}, ${text([0, ...range(2, last + 1), 1])})`);
  return `tf.transpose(${y}, ${text([0, last, ...range(1, last)])})`;
}

const outChannels = (op) => op.filters || op.channels * (op.multiplier ?? 1);
const isDilated = (op) => op.dilation.some((dilation) => dilation !== 1);

// The weights in the order of padspec's axes. They count from 1.
function weightsOf(op, isTransposed) {
  const [given, made] = isTransposed ? [outChannels(op), op.channels] : [op.channels, outChannels(op)];
  const shape = [made, given / (op.groups ?? 1), ...op.kernel];
  const count = product(shape);
  return `tf.tensor(Array.from({length: ${count}}, (_, k) => k % ${op.weight_period || count} + 1), ${text(shape)})`;
}

// The weights with the kernel's axes first. In a check of their gradient, `op.weights` names their tensor.
function filters(op, isTransposed) {
  const axes = [...range(2, op.kernel.length + 2), 1, 0];
  return `tf.transpose(${op.weights ?? weightsOf(op, isTransposed)}, ${text(axes)})`;
}

function bias(op) {
  return `tf.tensor(${text(range(0, outChannels(op)).map((k) => 3 * ((k % 13) + 1) * (-1) ** (k % 13)))})`;
}

// The name of a convolution's function, and its weights.
function convolution(op) {
  const { channels, groups = 1 } = op;
  if (op.padding_mode !== "constant") throw new Unsupported("the convolutions of TensorFlow.js pad with zeros");
  if (groups === 1) return [`conv${op.kernel.length}d`, filters(op)];
  if (groups !== channels || op.kernel.length !== 2) throw new Unsupported("TensorFlow.js has groups only in depthwiseConv2d");
  return ["depthwiseConv2d", `tf.reshape(${filters(op)}, ${text([...op.kernel, channels, outChannels(op) / channels])})`];
}

function conv(x, op) {
  const [name, weights] = convolution(op);
  const axes = op.kernel.length;
  const [stride, dilation] = [op.stride, op.dilation].map((values) => text(axes === 1 ? values[0] : values));
  const layout = text(["NWC", "NHWC", "NDHWC"][axes - 1]);
  return channelsLast(x, op, (t) => `tf.${name}(${t}, ${weights}, ${stride}, ${padding(op)}, ${layout}, ${dilation})`);
}

// A layer that has the operator's weights and bias.
function biasedLayer(name, x, op, weights) {
  const rule = padding(op);
  if (rule.startsWith("[") || op.output_padding?.some(Boolean)) throw new Unsupported(`${name} takes a bias only with a rule`);
  if (op.weights) throw new NotMeasured("the worker does not differentiate the weights of a layer");
  const [stride, dilation] = [op.stride, op.dilation].map((values) => text(values.length === 1 ? values[0] : values));
  const window = `kernelSize: ${text(op.kernel)}, strides: ${stride}, dilationRate: ${dilation}, padding: ${rule}`;
  const layer = `tf.layers.${name}({filters: ${outChannels(op)}, ${window}, weights: [${weights}, ${bias(op)}]})`;
  return channelsLast(x, op, (t) => `${layer}.apply(${t})`);
}

function conv_bias(x, op) {
  const [name, weights] = convolution(op);
  if (op.kernel.length !== 2) return biasedLayer(name, x, op, weights);
  const window = `strides: ${text(op.stride)}, pad: ${padding(op)}, dilations: ${text(op.dilation)}`;
  return channelsLast(x, op, (t) => `tf.fused.${name}({x: ${t}, filter: ${weights}, bias: ${bias(op)}, ${window}})`);
}

function transposedName(op) {
  if (op.kernel.length === 1 || op.groups > 1 || isDilated(op)) {
    throw new Unsupported("the transposed convolutions of TensorFlow.js have two or three axes, one group and no dilation");
  }
  return `conv${op.kernel.length}dTranspose`;
}

// TensorFlow.js leaves the output's shape to its caller.
function conv_transpose(x, op, dtype, shape) {
  const name = transposedName(op);
  if (!shape) throw new NotMeasured("the worker does not know the shapes within a chain, which this call needs");
  const rule = padding(op);
  const lengths = (op.data_format === "NHWC" ? shape.slice(1, -1) : shape.slice(2)).map((n, axis) => {
    if (op.output_shape) return op.output_shape[axis];
    if (op.padding === "same") return n * op.stride[axis];
    const [before, after] = op.padding === "valid" ? [0, 0] : op.padding[axis];
    return (n - 1) * op.stride[axis] + op.kernel[axis] - before - after + op.output_padding[axis];
  });
  const rest = `${text([shape[0], ...lengths, outChannels(op)])}, ${text(op.stride)}, ${rule}`;
  return channelsLast(x, op, (t) => `tf.${name}(${t}, ${filters(op, true)}, ${rest})`);
}

function conv_transpose_bias(x, op) {
  if (Array.isArray(op.padding) && op.stride.some((stride, axis) => stride > op.kernel[axis])) {
    throw new Unsupported("the transposed layers take no widths, and under valid they end with the stride");
  }
  return biasedLayer(transposedName(op), x, op, filters(op, true));
}

function conv_transpose_to(x, op, dtype, shape) {
  if (op.output_padding.some(Boolean)) throw new Unsupported("TensorFlow.js takes an output's shape, and no output padding");
  if (op.padding === "same" && shape) {
    const lengths = op.data_format === "NHWC" ? shape.slice(1, -1) : shape.slice(2);
    if (lengths.some((n, axis) => Math.ceil(op.output_shape[axis] / op.stride[axis]) !== n)) {
      throw new Unsupported("under same, the output must be one that a convolution brings back to the input's lengths");
    }
  }
  return conv_transpose(x, op, dtype, shape);
}

function max_pool_indices(x, op) {
  if (op.within === "plane" || op.column_major || op.data_format !== "NHWC") {
    throw new Unsupported("maxPoolWithArgmax counts the cells of an NHWC sample or batch, row by row");
  }
  if (op.kernel.length !== 2 || isDilated(op) || op.ceil_mode || padding(op).startsWith("[")) {
    throw new Unsupported("maxPoolWithArgmax has two axes and a rule, and neither dilation nor a ceil mode");
  }
  return `tf.maxPoolWithArgmax(${x}, ${text(op.kernel)}, ${text(op.stride)}, ${padding(op)}, ${op.within === "tensor"}).indexes`;
}

function pool(kind, x, op) {
  const axes = op.kernel.length;
  if (axes === 1) throw new Unsupported("the pools of tfjs-core have two or three axes");
  const widths = new Set(op.padding === "valid" ? [0] : [op.padding].flat(2));
  const rule = op.ceil_mode && widths.size === 1 ? text([...widths][0]) : padding(op); // "valid" takes no rounding
  const rounding = op.ceil_mode ? `, "ceil"` : "";
  if (op.count_padding && padding(op) !== text("valid")) throw new Unsupported("its pools never count the padding");
  const [kernel, stride] = [text(op.kernel), text(op.stride)];
  if (!isDilated(op)) {
    return channelsLast(x, op, (t) => `tf.${kind}Pool${axes === 3 ? "3d" : ""}(${t}, ${kernel}, ${stride}, ${rule}${rounding})`);
  }
  if (axes === 3) throw new Unsupported("only tf.pool has a dilation, and it has two axes");
  return channelsLast(x, op, (t) => `tf.pool(${t}, ${kernel}, "${kind}", ${rule}, ${text(op.dilation)}, ${stride}${rounding})`);
}

function slice(x, cuts) {
  const [starts, ends] = [cuts.map(([before]) => before), cuts.map(([, after]) => -after || 2 ** 31 - 1)];
  return `tf.stridedSlice(${x}, ${text(starts)}, ${text(ends)}, ${text(cuts.map(() => 1))})`;
}

function pad_graph(x, op, dtype) {
  const { neighbour, axes } = op;
  if (neighbour === "pad") {
    const other = { pads: op.other_pads, mode: op.other_mode, value: op.other_value, value_given: true };
    return pad(pad(x, other, dtype), op, dtype);
  }
  if (neighbour === "transpose") {
    const padded = pad(`tf.transpose(${x}, ${text(axes)})`, op, dtype);
    return `tf.transpose(${padded}, ${text(axes.map((_, axis) => axes.indexOf(axis)))})`;
  }
  const padded = pad(x, op, dtype);
  if (neighbour === "slice") return slice(padded, op.other_pads);
  if (neighbour === "sum" || neighbour === "max") return `tf.${neighbour}(${padded}, ${text(axes)})`;
  const ones = op.kernel.map(() => 1);
  const stride = op.stride.length ? op.stride : ones;
  return OPERATORS[neighbour](padded, { ...op, stride, dilation: ones, padding_mode: "constant" });
}

function frame(x, op) {
  const rest = `${op.length}, ${op.hop}, ${op.pad_end}, ${number(op.value)}`;
  return `tf.stack(tf.unstack(${x}).map((signal) => tf.signal.frame(signal, ${rest})))`;
}

// `window` is the source of the window's tensor, which has `cells` cells.
function spectrogram(x, op, cells, window) {
  if (op.centre || op.pad_end) throw new Unsupported("tf.signal.stft pads neither end of the signal");
  const spectrum = `tf.signal.stft(signal, ${cells}, ${op.hop}, ${op.length}, () => ${window})`;
  return `tf.stack(tf.unstack(${x}).map((signal) => ${spectrum}).map((y) => tf.stack([tf.real(y), tf.imag(y)], 2)))`;
}

function windowed_stft(x, op) {
  if (!op.onesided) throw new Unsupported("tf.signal.stft is one-sided");
  if (op.placement === "centre" && op.window_length !== op.length) throw new Unsupported("zeros follow a short window");
  return spectrogram(x, op, op.window_length, `tf.tensor(${text(range(0, op.window_length).map((k) => (k % 3) + 1))})`);
}

// The arguments alignCorners and halfPixelCenters, by the placing of points and the rounding of a nearest one.
const RESIZES = {
  "linear asymmetric": "false, false",
  "linear align_corners": "true, false",
  "linear half_pixel": "false, true",
  "floor asymmetric": "false, false",
  "round_prefer_ceil align_corners": "true, false",
  "round_prefer_ceil half_pixel": "false, true",
};

function resize(x, op, dtype, shape) {
  if (op.sizes.length !== 2 || op.antialias) throw new Unsupported("tf.image takes two sizes, and has no antialiasing");
  const isNearest = op.interpolation === "nearest";
  const kind = `${isNearest ? op.rounding : op.interpolation} ${op.coordinates}`;
  const images = (call) => channelsLast(x, { kernel: op.sizes }, call);
  if (kind === "linear tf_crop_and_resize" || kind === "round_prefer_ceil tf_crop_and_resize") {
    const [[top, bottom], [left, right]] = op.region;
    const batch = range(0, shape[0]);
    const boxes = `${text(batch.map(() => [top, left, bottom, right]))}, ${text(batch)}`;
    const rest = `${text(op.sizes)}, "${isNearest ? "nearest" : "bilinear"}", ${number(op.value)}`;
    return images((t) => `tf.image.cropAndResize(${t}, ${boxes}, ${rest})`);
  }
  if (!RESIZES[kind]) throw new Unsupported(`there is no such resize as: ${kind}`);
  return images((t) => `tf.image.resize${isNearest ? "NearestNeighbor" : "Bilinear"}(${t}, ${text(op.sizes)}, ${RESIZES[kind]})`);
}

const OPERATORS = {
  pad,
  spelt_pad,
  listed_pad,
  pad_graph,
  conv,
  conv_bias,
  conv_transpose,
  conv_transpose_bias,
  conv_transpose_to,
  max_pool_indices,
  resize,
  frame,
  stft: (x, op) => spectrogram(x, op, op.length, `tf.ones([${op.length}])`),
  windowed_stft,
  max_pool: (x, op) => pool("max", x, op),
  avg_pool: (x, op) => pool("avg", x, op),
  chain: (x, op, dtype) => op.steps.reduce((y, step) => OPERATORS[step.operator](y, step.op, dtype), x),
  transpose: (x, op) => `tf.transpose(${x}, ${text(op.axes)})`,
  reshape: (x, op) => `tf.reshape(${x}, ${text(op.shape)})`,
  slice: (x, op) => slice(x, op.cuts),
  take: (x, op) => `tf.gather(${x}, ${text(op.indices)}, ${op.axis})`,
  add: (x, op, dtype) => `tf.add(${x}, tf.scalar(${number(op.amount)}, "${dtype}"))`,
  scale: (x, op) => `tf.mul(${x}, tf.tensor(${text(op.factors)}, ${text(op.shape)}))`,
  relu: (x) => `tf.relu(${x})`,
  reduce: (x, op) => `tf.${op.kind}(${x}, ${text(op.axes)})`,
};

module.exports = { NotMeasured, OPERATORS, Unsupported, number, weightsOf };

// A padspec worker for TensorFlow.js: node worker.js cpu|wasm PYTHON. The npm packages lie in PYTHON's environment.
"use strict";
const { createRequire } = require("node:module");
const path = require("node:path");
const { receive, send } = require("./frames.js");
const { NotMeasured, OPERATORS, Unsupported, weightsOf } = require("./operators.js");
const { script } = require("./script.js");

const [kernels, python] = process.argv.slice(2);
const requireInstalled = createRequire(path.join(path.dirname(python), "..", "package.json"));
const tf = requireInstalled("@tensorflow/tfjs");
requireInstalled(`@tensorflow/tfjs-backend-${kernels}`);

const ARRAYS = { float32: Float32Array, int32: Int32Array, bool: Uint8Array };

function cells({ dtype, data }) {
  if (!ARRAYS[dtype]) throw new Unsupported("TensorFlow.js computes on float32, int32 and bool");
  return new ARRAYS[dtype](data.buffer);
}

// The source of a function of the request's tensors, which gives the list of its answers.
function source({ check, operator, op, dtype, shape }) {
  if (check === "weight-gradient") {
    const call = OPERATORS[operator]("x", { ...op, weights: "w" }, dtype, shape);
    return { call, run: `(x, dy) => [tf.grad((w) => ${call})(${weightsOf(op, operator.includes("transpose"))}, dy)]` };
  }
  const call = OPERATORS[operator]("x", op, dtype, shape);
  const run = check === "gradient" ? `(x, dy) => [tf.grad((x) => ${call})(x, dy)]` : `(...xs) => xs.map((x) => ${call})`;
  return { call, run };
}

function bytes(y) {
  const shape = y.shape.map((n) => (Number.isSafeInteger(n) ? n : -1)); // JSON has no NaN or infinity
  const held = shape.some((n) => n < 0) ? new Uint8Array() : y.dataSync();
  const data = y.dtype === "int32" ? Int32Array.from(held) : held; // a pool's indices are held in a Float32Array
  if (y.size > 0 && data.length !== y.size && shape.every((n) => n >= 0)) y.arraySync(); // it raises for too few cells
  return { dtype: y.dtype, shape, data: new Uint8Array(data.buffer, data.byteOffset, data.byteLength).slice() };
}

// TensorFlow.js has no int64, in which the protocol wants a pool's indices.
function widened({ shape, data }) {
  return { dtype: "int64", shape, data: new Uint8Array(BigInt64Array.from(new Int32Array(data.buffer), BigInt).buffer) };
}

function answer(request) {
  const given = request.tensors.map(cells);
  const { call, run } = source(request);
  if (request.describe) return [{ status: "ok", call, script: script(kernels, request, given, run) }];
  const compiled = new Function("tf", `return ${run}`)(tf);
  let outputs;
  try {
    tf.tidy(() => {
      const tensors = request.tensors.map((x, index) => tf.tensor(given[index], x.shape, x.dtype));
      outputs = compiled(...tensors).map(bytes);
    });
  } catch (error) {
    if (!outputs) return [{ status: "refused", type: error.name ?? "Error", message: String(error.message ?? error) }];
  }
  return [{ status: "ok" }, request.operator === "max_pool_indices" ? outputs.map(widened) : outputs];
}

async function main() {
  if (!(await tf.setBackend(kernels))) return send({ status: "failed", message: `the ${kernels} kernels do not start` });
  const offers = { operators: Object.keys(OPERATORS), checks: ["forward", "gradient", "weight-gradient"] };
  send({ status: "ready", protocol: 1, version: tf.version_core, describes: true, ...offers });
  for (;;) {
    const request = receive();
    try {
      send(...answer(request));
    } catch (error) {
      const status = error instanceof Unsupported ? "absent" : "error";
      send({ status, message: error.message, not_measured: error instanceof NotMeasured });
    }
  }
}

main();

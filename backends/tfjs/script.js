// A script that repeats one case, and needs TensorFlow.js alone.
"use strict";
const { number } = require("./operators.js");

const MOST_EXPECTED = 4096; // cells; the protocol does not send a larger answer

// JSON would lose NaN, the infinities and the sign of a zero.
const literal = (value) => (Array.isArray(value) ? `[${value.map(literal).join(", ")}]` : number(value));

function mustBeRefused(call) {
  return [
    `try {`,
    `  console.log("actual shapes:", ${call}.map((y) => y.shape));`,
    `} catch (error) {`,
    `  return console.log("refused, as it may be:", error.message);`,
    `}`,
    `assert.fail("this is not valid, and should have been refused");`,
  ];
}

function mustGive(call, expected, divides) {
  return [
    `const actual = ${call}.map((y) => y.arraySync());`,
    `const expected = ${literal(expected)};`,
    `console.dir({ actual, expected }, { depth: null });`,
    `${divides ? "tf.test_util.expectArraysClose" : "assert.deepStrictEqual"}(actual, expected);`,
  ];
}

function check({ expected, cells }, run, call) {
  if (expected) return mustGive(call, expected, /avg|resize|stft/i.test(run));
  if (cells <= MOST_EXPECTED) return mustBeRefused(call);
  return ["// The right answer is too large to write out, so nothing is compared.", `${call}.forEach((y) => y.print(true));`];
}

// `given` has the cells of the request's tensors, and `run` is the source of a function of them.
function script(kernels, request, given, run) {
  const tensors = request.tensors.map((x, index) => `tf.tensor(${literal([...given[index]])}, ${literal(x.shape)}, "${x.dtype}")`);
  const call = `run(${tensors.join(", ")})`;
  return [
    `const assert = require("node:assert");`,
    `const tf = require("@tensorflow/tfjs");`,
    `require("@tensorflow/tfjs-backend-${kernels}");`,
    ``,
    `tf.setBackend("${kernels}").then(() => {`,
    ...[`const run = ${run};`, ...check(request, run, call)].map((line) => `  ${line}`),
    `});\n`,
  ].join("\n");
}

module.exports = { script };

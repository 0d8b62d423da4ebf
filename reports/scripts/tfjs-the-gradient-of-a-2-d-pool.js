const assert = require("node:assert");
const tf = require("@tensorflow/tfjs");
require("@tensorflow/tfjs-backend-cpu");

tf.setBackend("cpu").then(() => {
  const run = (x, dy) => [tf.grad((x) => tf.transpose(tf.maxPool(tf.transpose(x, [0,2,3,1]), [1,2], [1,2], [[0,0],[0,0],[1,0],[0,0]], "ceil"), [0,3,1,2]))(x, dy)];
  const actual = run(tf.tensor([1, 2], [1, 1, 1, 2], "float32"), tf.tensor([1, 2], [1, 1, 1, 2], "float32")).map((y) => y.arraySync());
  const expected = [[[[[1, 2]]]]];
  console.dir({ actual, expected }, { depth: null });
  assert.deepStrictEqual(actual, expected);
});

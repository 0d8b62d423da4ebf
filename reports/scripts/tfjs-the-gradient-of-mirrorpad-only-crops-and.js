const assert = require("node:assert");
const tf = require("@tensorflow/tfjs");
require("@tensorflow/tfjs-backend-cpu");

tf.setBackend("cpu").then(() => {
  const run = (x, dy) => [tf.grad((x) => tf.mirrorPad(x, [[0,1]], "reflect"))(x, dy)];
  const actual = run(tf.tensor([1, 2], [2], "float32"), tf.tensor([1, 2, 3], [3], "float32")).map((y) => y.arraySync());
  const expected = [[4, 2]];
  console.dir({ actual, expected }, { depth: null });
  assert.deepStrictEqual(actual, expected);
});

const assert = require("node:assert");
const tf = require("@tensorflow/tfjs");
require("@tensorflow/tfjs-backend-cpu");

tf.setBackend("cpu").then(() => {
  const run = (x, dy) => [tf.grad((x) => tf.transpose(tf.image.resizeBilinear(tf.transpose(x, [0,2,3,1]), [1,4], false, false), [0,3,1,2]))(x, dy)];
  const actual = run(tf.tensor([4, 8], [1, 1, 1, 2], "float32"), tf.tensor([1, 1, 1, 1], [1, 1, 1, 4], "float32")).map((y) => y.arraySync());
  const expected = [[[[[1.5, 2.5]]]]];
  console.dir({ actual, expected }, { depth: null });
  tf.test_util.expectArraysClose(actual, expected);
});

const assert = require("node:assert");
const tf = require("@tensorflow/tfjs");
require("@tensorflow/tfjs-backend-cpu");

tf.setBackend("cpu").then(() => {
  const run = (...xs) => xs.map((x) => tf.transpose(tf.pool(tf.transpose(x, [0,2,3,1]), [1,2], "max", [[0,0],[0,0],[0,1],[0,0]], [1,2], [1,1]), [0,3,1,2]));
  const actual = run(tf.tensor([1, 2], [1, 1, 1, 2], "float32")).map((y) => y.arraySync());
  const expected = [[[[[1]]]]];
  console.dir({ actual, expected }, { depth: null });
  assert.deepStrictEqual(actual, expected);
});

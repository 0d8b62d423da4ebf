const assert = require("node:assert");
const tf = require("@tensorflow/tfjs");
require("@tensorflow/tfjs-backend-cpu");

tf.setBackend("cpu").then(() => {
  const run = (...xs) => xs.map((x) => tf.pad(x, [[1,1]]));
  const actual = run(tf.tensor([5], [1, 1], "float32")).map((y) => y.arraySync());
  const expected = [[[0, 5, 0]]];
  console.dir({ actual, expected }, { depth: null });
  assert.deepStrictEqual(actual, expected);
});

const assert = require("node:assert");
const tf = require("@tensorflow/tfjs");
require("@tensorflow/tfjs-backend-cpu");

tf.setBackend("cpu").then(() => {
  const run = (...xs) => xs.map((x) => tf.transpose(tf.conv2dTranspose(tf.transpose(x, [0,2,3,1]), tf.transpose(tf.tensor(Array.from({length: 9}, (_, k) => k % 9 + 1), [1,1,3,3]), [2,3,1,0]), [1,6,4,1], [2,2], [[0,0],[1,1],[1,1],[0,0]]), [0,3,1,2]));
  try {
    console.log("actual shapes:", run(tf.tensor([32, 5, 75, 48, 21, 91, 64, 37, 10], [1, 1, 3, 3], "float32")).map((y) => y.shape));
  } catch (error) {
    return console.log("refused, as it may be:", error.message);
  }
  assert.fail("this is not valid, and should have been refused");
});

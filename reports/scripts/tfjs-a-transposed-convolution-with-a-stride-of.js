const assert = require("node:assert");
const tf = require("@tensorflow/tfjs");
require("@tensorflow/tfjs-backend-cpu");

tf.setBackend("cpu").then(() => {
  const run = (...xs) => xs.map((x) => tf.transpose(tf.conv2dTranspose(tf.transpose(x, [0,2,3,1]), tf.transpose(tf.tensor(Array.from({length: 4}, (_, k) => k % 4 + 1), [1,1,2,2]), [2,3,1,0]), [1,2,2,1], [0,0], "valid"), [0,3,1,2]));
  try {
    console.log("actual shapes:", run(tf.tensor([37, 70, 6, 39, 72, 8, 41, 74, 10, 43, 76, 12, 45, 78, 14, 47], [1, 1, 4, 4], "float32")).map((y) => y.shape));
  } catch (error) {
    return console.log("refused, as it may be:", error.message);
  }
  assert.fail("this is not valid, and should have been refused");
});

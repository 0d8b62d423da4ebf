const assert = require("node:assert");
const tf = require("@tensorflow/tfjs");
require("@tensorflow/tfjs-backend-cpu");

tf.setBackend("cpu").then(() => {
  const run = (...xs) => xs.map((x) => tf.transpose(tf.maxPool(tf.transpose(x, [0,2,3,1]), [0,0], [1,1], "valid"), [0,3,1,2]));
  try {
    console.log("actual shapes:", run(tf.tensor([96, 23, 47, 71, 95, 22, 46, 70, 94, 21, 45, 69, 93, 20, 44, 68], [1, 1, 4, 4], "float32")).map((y) => y.shape));
  } catch (error) {
    return console.log("refused, as it may be:", error.message);
  }
  assert.fail("this is not valid, and should have been refused");
});

// Reads a search. What people type and what the table holds are both turned into the suite's own words.

// Each framework's spelling of something, and the suite's words for it. The earliest that matches is taken.
const SPELLINGS = [
  [/(?:border_)?reflect_?101|border_default|reflect(?:ion|ing|ed|s)?|mirror(?!s|ing|ed)/, "reflect"],
  [/asymmetric(?:al)?|uneven/, "unequal"],
  [/border_reflect|symmetric/, "symmetric"],
  [/replicat(?:ion|ed|e)|nearest|clamp/, "edge"],
  [/circular|periodic|cyclic|toroidal/, "wrap"],
  [/constant_values?|pad_?value|\bcval\b/, "fill"],
  [/constant|zeros?/, "constant"],
  [/negative|cropping/, "crop"],
  [/conv_?(?:\dd)?_?transposed?|deconv(?:olution)?s?|transposed/, "transposed conv"],
  [/convolutions?|conv(?=\dd|_|\b)/, "conv"],
  [/max_?pool(?:ing)?/, "maxpool pool"],
  [/(?:avg|average)_?pool(?:ing)?/, "avgpool pool"],
  [/count_(?:include_pad|padding)|exclude_pad|\bexclusive\b/, "counted"],
  [/output[-_ ]padding|output_size/, "outputpadding"],
  [/padding[-_]mode/, "paddingmode"],
  [/same[-_]lower/, "same lower"],
  [/same_upper|auto_pad/, "same"],
  [/dilat(?:ion_rate|ions?|ed)|atrous/, "dilation"],
  [/strided|strides/, "stride"],
  [/channels[-_ ]last/, "nhwc"],
  [/grid_?sample/, "grid sampling"],
  [/\bback(?:ward|prop)\b|\bautograd\b|\bgrad\b/, "gradient"],
  [/dynamic|symbolic/, "unknown"],
  [/quanti[sz]\w*/, "quantised"],
  [/interpolate|upsampl(?:e|ing)/, "resize"],
  [/center/, "centre"],
  [/\bfp16\b/, "float16"],
  [/\bbf16\b/, "bfloat16"],
  [/\bfp32\b/, "float32"],
  [/\bfp64\b/, "float64"],
  [/pad(?:ding)?2d/, "pad2d"],
  [/copymakeborder|pad(?:ding|s)?(?:[13]d|v2)?(?![a-z])/, "pad"],
];
const ANY_SPELLING = new RegExp(SPELLINGS.map(([pattern]) => `(${pattern.source})`).join("|"), "g");
const NOISE = new Set(("an and are at by does for how in input is layer mode modes no none not of on or such the to what which why with "
  + "border true false 1d 2d 3d").split(" "));
const VAGUE = ["pad", "pad2d"]; // these order the rows, and choose them only if the search has no other word

function wordsOf(text) {
  const bare = text.toLowerCase().replace(/\b(?:[a-z]\w*\.)+(?=[a-z])/g, ""); // torch.nn.ZeroPad2d is ZeroPad2d
  const spelt = bare.replace(ANY_SPELLING, (...groups) => ` ${SPELLINGS[groups.slice(1).findIndex(Boolean)][1]} `);
  return spelt.split(/[^\p{L}\p{N}]+/u).filter((word) => word.length > 1 && !/^\d+$/.test(word) && !NOISE.has(word));
}

const stem = (word) => (word.length > 4 ? word.replace(/(?:ing|ed|s)$/, "") : word);

const PHRASES = [
  [/\b(?:silent )?wrong(?: answers?| results?)?\b|\bincorrect\b/g, "wrong"],
  [/\bnot measured\b/g, "not-measured"], [/\bnot run\b/g, "not-run"], [/\bnot supported\b/g, "unsupported"],
  [/\b(?:crash(?:es|ed|ing)|hangs?|segfaults?|timeouts?)\b/g, "crash"], [/\b(?:bugs?|faults?|fails?|failures?)\b/g, "fault"],
  [/\b(?:onnx )?optimi[sz]ers?(?= |$)(?<!-optimizer)/g, "onnx-optimiser"], [/\b(?:onnx )?exporters?\b/g, "onnx-exporter"], [/\b(?:onnx )?runtimes\b/g, "onnx-runtime"],
  ...frameworks.filter(({ name }) => name.includes(" ")).map(({ name, main }) => [name.toLowerCase(), () => main.name.toLowerCase()]),
];
const SHORT_NAMES = { tf: "tensorflow", np: "numpy", cv2: "opencv", ort: "onnxruntime", jnp: "jax", xla: "tensorflow-xla", "torch.compile": "torch-compile" };

// A word may name a path, a framework with all its paths, or all the columns that have one role with ONNX.
function columnsNamed(word) {
  const names = ({ name, framework, role }) => [name, framework?.name, framework?.main.name, role.replace(" ", "-"), role && "onnx"];
  return columns.filter((column) => names(column).some((name) => name?.toLowerCase() === (own(SHORT_NAMES, word) ?? word)));
}

// A row must have the `states`, the `ids` and the `words`. The `hints`, such as the keywords of a call, only order the rows.
function readSearch(typed) {
  const text = PHRASES.reduce((words, [phrase, word]) => words.replace(phrase, word), typed.toLowerCase());
  const asked = { named: [], states: [], ids: [], words: [], hints: [] };
  const rest = text.split(/[\s,]+/).filter(Boolean).filter((word) => {
    const [named, state] = [columnsNamed(word), word.replace("-", " ")];
    if (named.length) asked.named.push(...named);
    else if (own(meanings, state) || state === "fault") asked.states.push(state);
    else if (features.some(({ id }) => word.includes("/") && id.toLowerCase().includes(word.split(":")[0]))) asked.ids.push(word.split(":")[0]);
    else return true;
  });
  const keyword = /\w+ ?=/g;
  const words = wordsOf(rest.join(" ").replace(keyword, " "));
  asked.words = words.filter((word) => !VAGUE.includes(word));
  asked.hints = [...wordsOf((rest.join(" ").match(keyword) ?? []).join(" ")), ...words.filter((word) => VAGUE.includes(word))];
  if (!asked.words.length) asked.words = asked.hints.filter((word) => word !== "pad");
  return asked;
}

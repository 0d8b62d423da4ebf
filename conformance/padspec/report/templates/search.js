// Which columns and rows a view shows.
const TRANSPOSED = "nn.convtranspose1d nn.convtranspose2d conv_transpose conv2dtranspose deconvolution";
const OTHER_NAMES = {
  edge: "replicate replication nearest border", wrap: "circular periodic", reflect: "mirror reflection", constant: "zeros fill",
  crop: "negative", implicit: "convolution pooling", conv: "nn.conv1d nn.conv2d nn.conv3d", same: "auto_pad same_upper same_lower",
  pool: "nn.maxpool1d nn.maxpool2d nn.avgpool1d nn.avgpool2d maxpooling2d averagepooling2d", counted: "count_include_pad", ceil: "ceil_mode",
  transposed: TRANSPOSED, "output-padding": `output_padding ${TRANSPOSED}`, "padding-mode": "padding_mode",
};
const PHRASES = [
  [/wrong answers?/g, "wrong"], [/not measured/g, "not-measured"], [/not run/g, "not-run"], [/\b(crashes|hangs?)\b/g, "crash"],
  [/(torch\.)?nn\.functional\./g, "f."], [/torch\.nn\./g, "nn."],
  ...frameworks.filter(({ name }) => name.includes(" ")).map(({ name, main }) => [name.toLowerCase(), () => main.name.toLowerCase()]),
];

const port = () => ["from", "to"].map((side) => columnFor(view().get(side)));
const isPort = () => port().every(Boolean);
const isOpen = (framework) => listed("open").includes(framework.main.key);
const unknownColumns = () => [...listed("columns"), ...listed("from"), ...listed("to")].filter((key) => !columnFor(key));

// The words of the search, as columns, states and plain text. A framework's name stands for all its paths.
function search() {
  const text = PHRASES.reduce((words, [phrase, word]) => words.replace(phrase, word), (view().get("q") ?? "").toLowerCase());
  const asked = { named: [], states: [], words: [] };
  for (const word of text.split(/[\s(),]+/).filter(Boolean)) {
    const named = columns.filter(({ name, framework }) => [name, framework?.name, framework?.main.name].some((one) => one?.toLowerCase() === word));
    const state = word.replace("-", " ");
    if (named.length) asked.named.push(...named);
    else own(meanings, state) ? asked.states.push(state) : asked.words.push(word);
  }
  return asked;
}

function chosenColumns() {
  const picked = listed("columns").map(columnFor).filter(Boolean);
  if (isPort()) return [...new Set([...port(), ...picked])];
  if (picked.length || view().get("columns") === "") return [...new Set(picked)];
  const { named } = search();
  if (named.length) return [...new Set(named)];
  return frameworks.flatMap((framework) => (isOpen(framework) ? framework.columns : [framework.main]));
}

// The paths that a column stands for, because they have no column of their own in this view.
function foldedUnder(column, shown) {
  const standsForAll = column === column.framework?.main && !isPort() && !view().has("columns");
  return standsForAll ? column.framework.columns.filter((other) => !shown.includes(other)) : [];
}

// Columns of different tiers are compared only on the cases that both ran. A lone column is compared with the definition.
function differs(feature, shown) {
  const others = shown.filter((column) => !column.definition);
  const cells = others.map((column) => ({ ...column.cells[feature.index], tier: column.tier }));
  const known = cells.filter(({ state }) => !["not run", "not measured", "error"].includes(state));
  if (others.length === 1) return known.some(({ state }) => state !== "supported");
  const apart = (a, b) => {
    const digest = a.tier === b.tier && !a.cut && !b.cut ? 0 : 1;
    const mayHideADifference = digest && a.digests.length && a.note !== b.note;
    return a.state !== b.state || a.variant !== b.variant || a.digests[digest] !== b.digests[digest] || mayHideADifference;
  };
  return known.some((a) => known.some((b) => apart(a, b)));
}

function matches(feature, shown, { named, states, words }) {
  const among = named.length ? named : shown.flatMap((column) => [column, ...foldedUnder(column, shown)]);
  const cells = among.map((column) => column.cells[feature.index]);
  const names = Object.entries(OTHER_NAMES).filter(([name]) => feature.id.includes(name)).map(([, others]) => others);
  const text = [feature.id, feature.says, feature.calls, ...names, ...cells.flatMap((cell) => [cell.variant, cell.note])].join(" ").toLowerCase();
  return states.every((state) => cells.some((cell) => cell.state === state)) && words.every((word) => text.includes(word));
}

// A port shows only the rows that differ, unless there is a search.
function chosenFeatures(shown) {
  const asked = search();
  const isSearched = Boolean(view().get("q")?.trim());
  const isWanted = (feature) => !overview.crossed.includes(feature.id) || asked.words.some((word) => word.includes("combined"));
  const among = view().has("differences") ? shown : isPort() && !isSearched ? port() : null;
  return features.filter((feature) => isWanted(feature) && (!isSearched || matches(feature, shown, asked)) && (!among || differs(feature, among)));
}

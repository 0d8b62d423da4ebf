// Which columns and rows a view shows.
const isRow = (feature) => !overview.crossed.includes(feature.id);
const port = () => ["from", "to"].map((side) => columnFor(view().get(side)));
const isPort = () => port().every(Boolean);
const isOpen = (framework) => listed("open").includes(framework.main.key);
const unknownColumns = () => [...listed("columns"), ...listed("from"), ...listed("to")].filter((key) => !columnFor(key));

const search = () => readSearch(view().get("q") ?? "");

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

function hasState(feature, column, state) {
  if (state === "fault") return faultsIn(feature, column).length > 0;
  return column.cells[feature.index].state === state || (state === "crash" && column.crashes.includes(feature.id));
}

// How well a row has a word: 3 in its id, 2 in its rule or a fault's title, 1 in its cases, calls or notes, or else 0.
function strengthIn(feature, among) {
  feature.words ??= [feature.id, feature.says ?? "", feature.terms].map(wordsOf);
  const [id, says, terms] = feature.words;
  const titles = among.flatMap((column) => faultsIn(feature, column).map(({ title }) => title));
  const notes = among.flatMap(({ cells }) => [cells[feature.index].variant, cells[feature.index].state === "partial" ? "" : cells[feature.index].note]);
  const read = (texts) => wordsOf([...new Set(texts)].join(" "));
  const levels = [[...terms, ...read(notes)], [...says, ...read(titles)], id];
  return (word) => levels.findLastIndex((words) => words.some((one) => one.startsWith(stem(word)))) + 1;
}

// Return the rows that are about the search, the others that have such cases, and the words that no row has.
function searched(rows, shown) {
  const { named, states, ids, words, hints } = search();
  const among = named.length ? named : shown.flatMap((column) => [column, ...foldedUnder(column, shown)]);
  const strengths = new Map(words.length + hints.length ? rows.map((feature) => [feature, strengthIn(feature, among)]) : []);
  const unknown = words.filter((word) => ![...strengths.values()].some((strength) => strength(word)));
  const known = words.filter((word) => !unknown.includes(word));
  if (unknown.length && !known.length && !states.length && !ids.length && !named.length) return { best: [], others: [], unknown };
  const found = rows.filter((feature) => known.every((word) => strengths.get(feature)(word))
    && ids.every((id) => feature.id.toLowerCase().includes(id))
    && states.every((state) => among.some((column) => hasState(feature, column, state))));
  // The word "pad" orders the rows only if it is all that was asked, as in F.pad.
  const ordering = known.length || states.length ? [...known, ...hints.filter((word) => word !== "pad")] : hints;
  const scores = new Map(found.map((feature) => [feature, ordering.reduce((sum, word) => sum + strengths.get(feature)(word), 0)]));
  const top = Math.max(...scores.values());
  const others = found.filter((feature) => scores.get(feature) < top).sort((a, b) => scores.get(b) - scores.get(a));
  return { best: found.filter((feature) => scores.get(feature) === top), others, unknown };
}

// A port shows only the rows that differ, unless there is a search.
function chosenFeatures(shown) {
  const text = view().get("q")?.trim() ?? "";
  const among = view().has("differences") ? shown : isPort() && !text ? port() : null;
  const isWanted = (feature) => !among || differs(feature, among);
  const { best, others, unknown } = searched(/combined/i.test(text) ? features : features.filter(isRow), shown);
  return { best: best.filter(isWanted), others: others.filter(isWanted), unknown };
}

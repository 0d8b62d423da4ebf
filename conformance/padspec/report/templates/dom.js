// The data, the view that the address holds, and the one way that elements are made: text is never parsed as HTML.
const byId = (id) => document.getElementById(id);
const { meanings, features, columns } = JSON.parse(byId("overview").textContent);
const SYMBOLS = {
  supported: "✓", variant: "◆", mixed: "◇", partial: "◐", unsupported: "–", wrong: "✕", crash: "‼\ufe0e", error: "?", "not run": "·",
};

features.forEach((feature, index) => (feature.index = index));
for (const column of columns) {
  column.cells = column.cells.map((cell) => {
    const [state, variant, limit, note, tally, cut, outcomes] = cell ?? ["not run", "", "", "", "", 0, 0];
    return { state, variant, limit, note, tally, cut, outcomes, word: state === "variant" ? variant : state };
  });
}

function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes ?? {})) if (value != null) made.setAttribute(name, value);
  made.append(...children.flat(3).filter(Boolean));
  return made;
}

const own = (object, key) => (object && Object.hasOwn(object, key) ? object[key] : undefined);
const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
const styleOf = (state) => state.replace(" ", "-");
const symbol = (state, star = "") => element("i", { "aria-hidden": true }, SYMBOLS[state] + star);
const chip = (state, word = state) => element("span", { class: `chip ${styleOf(state)}`, title: meanings[state] }, symbol(state), word);
const cellChip = (cell) => chip(cell.state, cell.word + (cell.cut ? "*" : ""));

// A view is q (search), columns, differences, and the feature and the backend that are open.
const view = () => new URLSearchParams(location.hash.slice(1));

function address(changes) {
  const next = view();
  for (const [key, value] of Object.entries(changes)) value == null ? next.delete(key) : next.set(key, value);
  return "#" + next.toString().replaceAll("%2F", "/").replaceAll("%2C", ",");
}

const link = (feature, column, ...children) => element("a", { href: address({ feature: feature?.id, backend: column?.key }) }, children);

// A backend's plain name stands for its newest version, so that a link outlives the adding of an older one.
const columnFor = (key) => columns.find((column) => column.key === key) ?? columns.findLast((column) => column.name === key);

function chosenColumns() {
  const keys = view().get("columns");
  return keys === null ? columns : [...new Set(keys.split(",").map(columnFor))].filter(Boolean);
}

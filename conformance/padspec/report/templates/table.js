// The table and its controls. Every control changes the address, and the page is drawn from the address alone.
const DENSE = 12;
const OTHER_NAMES = { edge: "replicate replication nearest", wrap: "circular periodic", reflect: "mirror reflection", constant: "zeros fill", negative: "crop" };
const table = byId("table");
const measured = columns.filter((column) => !column.definition);
// A group's name sticks just under the header, whose height depends on the names in it.
const headerSize = new ResizeObserver(([{ target }]) => byId("scroller").style.setProperty("--head", `${target.offsetHeight}px`));
let drawn, opened;

// Cells of one tier ran the same cases, so there the cases' outcomes count too. One column is set against the definition.
function differs(feature, shown) {
  const others = shown.filter((column) => !column.definition);
  const known = others.map((column) => ({ ...column.cells[feature.index], tier: column.tier })).filter(({ state }) => state !== "not run" && state !== "error");
  if (others.length === 1) return known.some(({ state }) => state !== "supported");
  const apart = (a, b) => a.word !== b.word || a.variant !== b.variant || (a.tier === b.tier && !a.cut && !b.cut && a.outcomes !== b.outcomes);
  return known.some((a) => known.some((b) => apart(a, b)));
}

function matches(feature, shown, words) {
  const names = Object.entries(OTHER_NAMES).filter(([name]) => feature.id.includes(name)).map(([, others]) => others);
  const cells = shown.map((column) => column.cells[feature.index]);
  const text = [feature.id, feature.says, ...names, ...cells.flatMap((cell) => [cell.variant, cell.note])].join(" ").toLowerCase();
  return words.every((word) => (own(meanings, word) ? cells.some((cell) => cell.state === word) : text.includes(word)));
}

const openButton = (feature, column, attributes, ...children) =>
  element("button", { type: "button", tabindex: -1, "data-feature": feature?.id, "data-backend": column?.key, ...attributes }, children);

function headerCell(column) {
  const bar = element("span", { class: "bar", "aria-hidden": true });
  for (const state of Object.keys(meanings)) {
    const share = column.cells.filter((cell) => cell.state === state).length;
    if (share && !column.definition) bar.append(element("span", { class: state === "not run" ? null : state, style: `flex: ${share}; ${state === "not run" ? "opacity: 0" : ""}` }));
  }
  const quick = column.tier === "full" ? "" : ` · ${column.tier}`;
  const name = element("span", { class: "name" },
    element("b", null, column.name),
    element("small", null, column.definition ? "the definition" : column.version + quick),
    element("small", { class: column.gap ? "gap" : null }, column.gap || column.date.slice(0, 10)));
  const title = `${column.name} ${column.version}, ${column.platform}, ${column.tier} tier, ${column.date}`;
  return element("th", { scope: "col" }, openButton(null, column, { title }, name, bar));
}

function bodyCell(feature, column) {
  const cell = column.cells[feature.index];
  const defines = column.definition && (cell.state === "supported" || cell.state === "variant");
  const named = cell.state === "variant";
  const changed = own(column.history, feature.id)?.some(([key]) => key === column.key) && `changed in ${column.version}`;
  const notes = [cell.note, changed].filter(Boolean).join("; ");
  const word = defines && !named ? "defined" : cell.word;
  const star = cell.cut ? "*" : "";
  const label = `${feature.id} on ${column.title}: ${word}${notes && ` (${notes})`}${star && ", only a part was run"}`;
  return element("td", { class: `${defines ? "definition" : styleOf(cell.state)}${named ? " named" : ""}` },
    openButton(feature, column, { title: label, "aria-label": label },
      defines ? element("i", { "aria-hidden": true }, "≡") : symbol(cell.state, (named ? "" : star) + (column.recipes.includes(feature.id) ? "†" : "")),
      element("span", null, word + (named ? star : "")),
      notes && element("small", null, notes)));
}

function drawTable(rows, shown) {
  const bodies = new Map();
  for (const feature of rows) {
    const { id, group, says } = feature;
    const title = () => element("tr", { class: "group" }, element("th", { scope: "rowgroup", colspan: shown.length + 1 }, element("span", null, group)));
    if (!bodies.has(group)) bodies.set(group, element("tbody", null, title()));
    const name = openButton(feature, null, { title: says }, element("b", null, id.slice(id === group ? 0 : group.length + 1)), element("small", null, says));
    bodies.get(group).append(element("tr", null, element("th", { scope: "row" }, name), shown.map((column) => bodyCell(feature, column))));
  }
  table.replaceChildren(element("thead", null, element("tr", null, element("th", { scope: "col" }, "Feature"), shown.map(headerCell))), ...bodies.values());
  table.style.setProperty("--columns", shown.length);
  table.querySelector("button")?.setAttribute("tabindex", 0);
  byId("scroller").classList.toggle("dense", shown.length > DENSE);
  headerSize.disconnect();
  headerSize.observe(table.tHead);
}

function drawControls(shown) {
  if (byId("search").value !== (view().get("q") ?? "")) byId("search").value = view().get("q") ?? "";
  byId("differences").checked = view().has("differences");
  byId("chosen").textContent = `${shown.length}/${columns.length}`;
  for (const box of byId("choices").querySelectorAll("input")) box.checked = shown.some((column) => column.key === box.value);
  const pair = shown.length <= 2 && view().has("columns") ? shown : [];
  ["from", "to"].forEach((id, index) => (byId(id).value = pair[index] && !pair[index].definition ? pair[index].key : ""));
  byId("caveats").replaceChildren(...shown.filter((column) => column.gap).map((column) => element("li", null, `${column.title}: ${column.caveat}`)));
}

async function drawPanel() {
  const asked = location.hash;
  const feature = features.find(({ id }) => id === view().get("feature"));
  const column = columnFor(view().get("backend"));
  const content = (feature || column) && (await panelFor(feature, column));
  if (asked !== location.hash) return;
  const previous = table.querySelector("[aria-expanded]");
  const button = content && [...table.querySelectorAll("button")].find(({ dataset }) => dataset.feature === feature?.id && dataset.backend === column?.key);
  previous?.removeAttribute("aria-expanded");
  button?.setAttribute("aria-expanded", true);
  byId("content").replaceChildren(element("div", null, content));
  byId("panel").hidden = !content;
  document.body.classList.toggle("open", Boolean(content));
  const now = content && `${feature?.id} ${column?.key}`;
  if (now === opened) return;
  opened = now;
  if (!content) return previous?.focus();
  button?.scrollIntoView({ block: button === document.activeElement ? "nearest" : "center", inline: "nearest" });
  byId("panel").scrollTop = 0;
  byId("panel").focus();
}

function draw() {
  const shown = chosenColumns();
  const words = (view().get("q") ?? "").toLowerCase().split(/\s+/).filter(Boolean);
  const onlyDifferences = view().has("differences");
  const rows = features.filter((feature) => matches(feature, shown, words) && (!onlyDifferences || differs(feature, shown)));
  const contents = `${rows.map(({ index }) => index)} ${shown.map(({ key }) => key)}`;
  if (contents !== drawn) drawTable(rows, shown);
  drawn = contents;
  byId("shown").textContent = `${rows.length} of ${count(features.length, "feature")}`;
  byId("empty").hidden = rows.length > 0;
  byId("empty").textContent = words.length ? "No feature matches." : "No feature differs between these columns.";
  drawControls(shown);
  drawPanel();
}

// Opening something is a step that Back undoes; a filter only rewrites the address.
function go(changes, step = "replaceState") {
  history[step](null, "", address(changes));
  draw();
}

function choose(keys) {
  go({ columns: keys.length === columns.length ? null : keys.join(",") });
}

function port() {
  const keys = [byId("from").value, byId("to").value].filter(Boolean);
  if (keys.length === 1 && !byId("from").value) return;
  go({ columns: keys.join(",") || null, differences: keys.length === 2 ? 1 : null });
}

function move(event) {
  const rows = [...table.rows].map((row) => [...row.cells].map((cell) => cell.querySelector("button"))).filter((row) => row.some(Boolean));
  const y = rows.findIndex((row) => row.includes(event.target));
  if (y < 0 || event.altKey || event.metaKey) return;
  const x = rows[y].indexOf(event.target);
  const to = {
    ArrowUp: [y - 1, x], ArrowDown: [y + 1, x], ArrowLeft: [y, x - 1], ArrowRight: [y, x + 1], Home: [y, y ? 0 : 1], End: [y, rows[y].length - 1],
    PageUp: [Math.max(y - 10, 1), x], PageDown: [Math.min(y + 10, rows.length - 1), x],
  }[event.key];
  if (!to) return;
  event.preventDefault();
  rows[to[0]]?.[to[1]]?.focus();
}

const closePanel = () => go({ feature: null, backend: null }, "pushState");
const anyCut = columns.some((column) => column.cells.some((cell) => cell.cut));
const inUse = (state) => !["mixed", "error", "not run"].includes(state) || columns.some((column) => column.cells.some((cell) => cell.state === state));
const LEGEND = { variant: "a named variant", wrong: "wrong answer", crash: "crash or hang", error: "adapter error" };

byId("legend").append(...Object.keys(meanings).filter(inUse).map((state) => element("li", null, chip(state, LEGEND[state]))));
if (anyCut) byId("legend").append(element("li", { class: "chip quiet" }, "* only a part was run"));
if (columns.some((column) => column.recipes.length)) byId("legend").append(element("li", { class: "chip quiet" }, "† a recipe"));
byId("choices").append(...columns.map((column) =>
  element("label", null, element("input", { type: "checkbox", value: column.key }), ` ${column.name} `, element("span", { class: "quiet" }, column.definition ? "the definition" : column.version))));
for (const id of ["from", "to"]) {
  byId(id).append(element("option", { value: "" }, "any"), ...measured.map((column) => element("option", { value: column.key }, column.title)));
  byId(id).onchange = port;
}
byId("port").hidden = measured.length < 2;
byId("search").oninput = (event) => go({ q: event.target.value || null });
byId("differences").onchange = (event) => go({ differences: event.target.checked ? 1 : null });
byId("choices").onchange = () => choose([...byId("choices").querySelectorAll(":checked")].map((box) => box.value));
byId("all").onclick = () => go({ columns: null });
byId("none").onclick = () => choose([]);
byId("close").onclick = closePanel;
table.onkeydown = move;
table.onclick = (event) => {
  const button = event.target.closest("button");
  if (button?.hasAttribute("aria-expanded")) closePanel();
  else if (button) go({ feature: button.dataset.feature, backend: button.dataset.backend }, "pushState");
};
// The table is one stop for Tab: the cell that last had the focus.
table.addEventListener("focusin", (event) => {
  table.querySelector('[tabindex="0"]')?.setAttribute("tabindex", -1);
  event.target.setAttribute("tabindex", 0);
});
document.addEventListener("click", (event) => {
  if (!event.target.closest("#chooser")) byId("chooser").open = false;
});
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && byId("chooser").open) {
    byId("chooser").open = false;
    byId("chooser").querySelector("summary").focus();
  } else if (event.key === "Escape" && opened) {
    closePanel();
  } else if (event.key === "/" && event.target !== byId("search")) {
    event.preventDefault();
    byId("search").focus();
  }
});
window.onhashchange = draw;
draw();

// The controls. Each changes the address, and the page is drawn from the address alone.
let drawn; // what the table now shows
let opened; // what the panel now shows
let isTyping = false; // the latest step of the history is a search that is still being typed

function drawControls(shown) {
  if (byId("search").value !== (view().get("q") ?? "")) byId("search").value = view().get("q") ?? "";
  byId("differences").checked = view().has("differences");
  byId("chosen").textContent = `${shown.length}/${columns.length}`;
  for (const box of byId("choices").querySelectorAll("input")) box.checked = shown.some((column) => column.key === box.value);
  port().forEach((column, side) => (byId(["from", "to"][side]).value = column?.key ?? ""));
  const unknown = unknownColumns().map((key) => {
    const near = columns.filter((column) => [column.key, column.framework?.name.toLowerCase()].some((name) => name?.startsWith(key)));
    return `There is no column "${key}". ${near.length ? `Did you mean ${near[0].key}?` : "Columns lists them all."}`;
  });
  const caveats = shown.filter((column) => column.gap).map((column) => `${column.title}: ${column.caveat}`);
  byId("caveats").replaceChildren(...[...unknown, ...caveats].map((text) => element("li", null, text)));
}

async function drawPanel() {
  const asked = location.hash;
  const feature = features.find(({ id }) => id === view().get("feature"));
  const column = columnFor(view().get("backend"));
  const framework = columnFor(view().get("faults"))?.framework;
  const content = (feature || column || framework) && (await panelFor(feature, column, framework));
  if (asked !== location.hash) return;
  const previous = document.querySelector("main [aria-expanded]");
  const isOpener = ({ dataset }) => dataset.feature === feature?.id && dataset.backend === column?.key && dataset.faults === framework?.main.key;
  const opener = content && [...document.querySelectorAll("#table button, #standings a")].find(isOpener);
  previous?.removeAttribute("aria-expanded");
  opener?.setAttribute("aria-expanded", true);
  const hadFocus = byId("panel").contains(document.activeElement);
  byId("content").replaceChildren(element("div", null, content));
  byId("panel").hidden = !content;
  document.body.classList.toggle("open", Boolean(content));
  const now = content && `${feature?.id} ${column?.key} ${framework?.name}`;
  if (now === opened) return hadFocus && byId("panel").focus();
  opened = now;
  if (!content) return (previous ?? (hadFocus || document.activeElement === document.body ? byId("search") : null))?.focus();
  opener?.scrollIntoView({ block: opener === document.activeElement ? "nearest" : "center", inline: "nearest" });
  byId("panel").scrollTop = 0;
  byId("panel").focus();
}

async function draw() {
  const asked = location.hash;
  const found = isPort() ? await details() : null;
  if (asked !== location.hash) return;
  const shown = chosenColumns();
  const rows = chosenFeatures(shown);
  const contents = [rows.map(({ index }) => index), shown.map(({ key }) => key), port().map((column) => column?.key), view().has("columns")].join(" ");
  if (contents !== drawn) {
    const { paths } = document.activeElement.dataset ?? {};
    const hadFocus = table.contains(document.activeElement);
    drawTable(rows, shown, found);
    if (hadFocus) ([...table.querySelectorAll(".paths")].find(({ dataset }) => dataset.paths === paths) ?? table.querySelector("button") ?? byId("search")).focus();
  }
  drawn = contents;
  byId("shown").textContent = `${rows.length} of ${count(features.length - overview.crossed.length, "feature")}`;
  byId("empty").hidden = rows.length > 0;
  byId("empty").textContent = view().get("q") ? "No feature matches." : "No feature differs between these columns.";
  drawControls(shown);
  await drawPanel();
}

// Each change is a step that Back undoes. A search is one step, however many keys it took.
function go(changes, isSearch = false) {
  history[isSearch && isTyping ? "replaceState" : "pushState"](null, "", address(changes));
  isTyping = isSearch;
  draw();
}

// A port keeps each of its two sides for as long as that column is chosen.
function choose(keys) {
  const [from, to] = port().map((column) => (column && (!isPort() || keys.includes(column.key)) ? column.key : null));
  go({ columns: keys.join(","), from, to });
}

function togglePaths(key) {
  const open = listed("open");
  go({ open: (open.includes(key) ? open.filter((other) => other !== key) : [...open, key]).join(",") || null });
}

const closePanel = () => go(panelView());
const measured = columns.filter((column) => !column.definition);

byId("standings").append(...frameworks.map(standingCard));
drawLegend();
byId("choices").append(...columns.map((column) =>
  element("label", null, element("input", { type: "checkbox", value: column.key }), ` ${column.name} `, element("span", { class: "quiet" }, column.definition ? "the definition" : column.version))));
for (const side of ["from", "to"]) {
  byId(side).append(element("option", { value: "" }, "any"), ...measured.map((column) => element("option", { value: column.key }, `${column.name} ${column.version}`)));
  byId(side).onchange = (event) => go({ [side]: event.target.value || null, columns: null });
}
byId("port").hidden = measured.length < 2;
byId("search").oninput = (event) => go({ q: event.target.value || null }, true);
byId("differences").onchange = (event) => go({ differences: event.target.checked ? 1 : null });
byId("choices").onchange = () => choose([...byId("choices").querySelectorAll(":checked")].map((box) => box.value));
byId("usual").onclick = () => go({ columns: null, open: null, from: null, to: null });
byId("all").onclick = () => choose(columns.map(({ key }) => key));
byId("none").onclick = () => choose([]);
byId("close").onclick = closePanel;
byId("standings").onclick = (event) => {
  const card = event.target.closest("a");
  if (!card || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  go(panelView(null, null, columnFor(card.dataset.faults).framework));
};
table.onkeydown = move;
table.onclick = (event) => {
  const button = event.target.closest("button");
  if (button?.dataset.paths) togglePaths(button.dataset.paths);
  else if (button?.hasAttribute("aria-expanded")) closePanel();
  else if (button) go({ feature: button.dataset.feature, backend: button.dataset.backend, faults: null });
};
// Tab stops at only one cell of the table: the one that last had the focus.
table.addEventListener("focusin", ({ target }) => {
  if (target.dataset.paths) return;
  table.querySelector('[tabindex="0"]')?.setAttribute("tabindex", -1);
  target.setAttribute("tabindex", 0);
});
document.addEventListener("click", (event) => {
  if (!event.target.closest("#chooser")) byId("chooser").open = false;
});
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && byId("chooser").open) {
    byId("chooser").open = false;
    byId("chooser").querySelector("summary").focus();
  } else if (event.key === "Escape" && opened) {
    event.preventDefault(); // in the search box, it would also clear the search
    closePanel();
  } else if (event.key === "/" && event.target !== byId("search")) {
    event.preventDefault();
    byId("search").focus();
  }
});
window.onhashchange = () => {
  isTyping = false;
  draw();
};
if (["q", "from", "columns", "feature", "backend"].some((key) => view().has(key))) byId("work").scrollIntoView();
draw();

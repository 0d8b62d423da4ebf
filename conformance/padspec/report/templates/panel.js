// The panel, which shows the details of a cell, a feature, a column or a framework.
const paragraph = (...children) => element("p", null, children);
const quiet = (...children) => element("p", { class: "quiet" }, children);
const caveat = (text) => text && element("p", { class: "caveat" }, text);
const heading = (...children) => element("h3", null, children);
const code = (title, text) => text && [title && element("h4", null, title), element("pre", null, text)];
const terms = (pairs) => element("dl", null, pairs.filter(([, value]) => value).map(([term, value]) => [element("dt", null, term), element("dd", null, value)]));
const list = (items) => element("ul", null, items.map((item) => element("li", null, item)));
const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;
const outside = (text, words = text) => (/^https?:\/\/\S+$/.test(text) ? element("a", { href: text, rel: "noreferrer" }, words) : text);

// For each verdict: the state whose style it takes, and its label.
const FINDING_WORDS = {
  wrong: ["wrong", "wrong"], crash: ["crash", "crash"], timeout: ["crash", "hang"], error: ["error", "adapter error"],
  refused: ["unsupported", "refused"], absent: ["unsupported", "no call to make"], pass: ["variant", "passes"],
  "not measured": ["not measured", "not measured"],
};
const MESSAGE_TITLES = { error: "The adapter's message", absent: "Why", "not measured": "Why", refused: "The framework's message" };

function script(text) {
  const copy = element("button", { type: "button", class: "copy" }, "Copy");
  const source = element("pre", { tabindex: 0 }, text);
  copy.onclick = () => {
    getSelection().selectAllChildren(source);
    copy.textContent = document.execCommand("copy") ? "Copied" : "Selected";
  };
  const made = element("details", { class: "script" }, element("summary", null, "Script that reproduces it"), copy, source);
  made.ontoggle = () => made.open && copy.scrollIntoView({ block: "nearest" });
  return made;
}

function findingSection(finding, column, pool) {
  const { verdict } = finding;
  const [state, words] = FINDING_WORDS[verdict];
  const [diagnosis, symptom] = [pool[finding.diagnosis], pool[finding.symptom]];
  const isAnswered = !["refused", "absent", "not measured"].includes(verdict);
  const hasScript = ["wrong", "crash", "timeout", "refused"].includes(verdict);
  return element("section", { class: "finding" },
    heading(chip({ state }, words), " ", isAnswered && (diagnosis || symptom), element("span", { class: "quiet" }, ` (${count(finding.count, "case")})`)),
    diagnosis && paragraph(symptom),
    code(MESSAGE_TITLES[verdict] ?? "Message", pool[finding.message] ?? (!isAnswered && symptom)),
    element("h4", null, finding.count > 1 ? "The smallest case" : "The case"),
    paragraph(element("code", null, pool[finding.case])),
    code("", pool[finding.call] ?? pool[finding.asks]),
    code("Write this instead; it has been run, and gives the expected answer", pool[finding.substitute]),
    finding.given && pictures(finding, pool),
    "repro" in finding ? script(pool[finding.repro]) : hasScript && code("For a script", `padspec repro ${quoted(column.name)} ${quoted(pool[finding.case])}`));
}

function bugItem(bug) {
  const feature = features.find(({ id }) => id === bug.feature);
  const facts = [
    `${bug.kind[0].toUpperCase()}${bug.kind.slice(1)}; on ${bug.on.map((key) => `${columnFor(key).name} ${columnFor(key).version}`).join(", ")}.`,
    !bug.current && " Not seen in the newest version.",
    bug.setting && ` Needs ${bug.setting}.`,
    bug.source && ` Source: ${bug.source}.`,
    bug.link && [" ", outside(bug.link, "Upstream"), "."],
  ];
  return [link(feature, columnFor(bug.column), bug.title), element("div", { class: "quiet" }, facts)];
}

function otherPaths(feature, column) {
  const others = column.framework?.columns.filter((other) => other !== column) ?? [];
  const item = (other) => [link(feature, other, `${other.name} ${other.version}`), " ", cellChip(other.cells[feature.index])];
  return others.length && [heading("Other paths and versions"), list(others.map(item))];
}

function cellPanel(feature, column, found) {
  const { pool } = found;
  const cell = column.cells[feature.index];
  const { findings = [], tally, sides, working } = own(found.columns[column.key], feature.id) ?? {};
  const variants = cell.variant ? cell.variant.split(" or ") : [];
  const changes = own(column.history, feature.id) ?? [];
  return [
    element("h2", null, link(feature, null, feature.id), " on ", link(null, column, column.name), ` ${column.version}`),
    element("p", { class: "verdict" }, pool[sides] ? [pool[sides], " ", cellChip(cell)] : [cellChip(cell), " ", meanings[cell.state]]),
    cell.isFault && cell.note && paragraph(element("b", null, cell.note), cell.excuse && ` (${cell.excuse}: ${overview.classes[cell.excuse]})`),
    terms([["The rule", feature.says], ["Cases", pool[tally]], ...variants.map((name) => [name, own(feature.variants, name)])]),
    cell.sampled && caveat("This backend compiles each case, so it ran the quick tier. The cell speaks only for that sample."),
    (cell.cut || (cell.state === "not run" && column.gap)) && caveat(`Not every case was run. ${column.title}: ${column.caveat}.`),
    column.recipes.includes(feature.id) && caveat("A recipe: the framework has no call of its own for this, so it is composed from others."),
    column.outdated.includes(feature.id) && caveat("This run was of another revision of the spec."),
    changes.length && list(changes.map(([, when, summary]) => [element("b", null, `Changed ${when}`), `: ${summary}`])),
    findings.map((finding) => findingSection(finding, column, pool)),
    working && element("section", { class: "working" }, heading("What to write"), code("", pool[working.call]), pictures(working, pool, true)),
    otherPaths(feature, column),
  ];
}

// What a column's users write for a feature: a call that has passed, or else a substitute.
function spelling(feature, column, found) {
  const { findings = [], working, substitute } = own(found.columns[column.key], feature.id) ?? {};
  const shown = working ?? findings.find((finding) => substitute !== undefined && finding.substitute === substitute);
  return { call: found.pool[working?.call], substitute: !working && found.pool[substitute], asks: found.pool[shown?.asks] };
}

function featurePanel(feature, found) {
  const example = own(found.examples, feature.id);
  const backend = (column) => {
    const { call, substitute } = spelling(feature, column, found);
    const cell = column.cells[feature.index];
    return element("div", { class: "spelling" }, link(feature, column, column.title), " ", cellChip(cell), " ", cell.note, code("", call || substitute));
  };
  const variants = Object.entries(feature.variants ?? {});
  const shown = chosenColumns().filter((column) => !column.definition);
  return [
    element("h2", null, feature.id),
    element("p", { class: "verdict" }, feature.says ?? "No run here has a case of this feature."),
    variants.length && [heading("Variants"), terms(variants)],
    example && [heading("Example"), code("", found.pool[example.asks]), pictures(example, found.pool, true)],
    shown.length && [heading("What to write"), quiet("Each call has been run. Its cell draws its own input and output."), shown.map(backend)],
    feature.sources?.length && [heading("Sources"), list(feature.sources.map((source) => outside(source)))],
  ];
}

function columnPanel(column) {
  const withState = (state) => features.filter((feature) => column.cells[feature.index].state === state);
  const item = (feature) => [link(feature, column, feature.id), " ", column.cells[feature.index].note];
  const changed = features.filter((feature) => own(column.history, feature.id)?.some(([key]) => key === column.key));
  const { framework } = column;
  return [
    element("h2", null, `${column.name} ${column.version}`),
    paragraph(column.definition ? "The definition: the other columns are measured against its answers." : column.says),
    framework && paragraph(element("a", { href: address(panelView(null, null, framework)) }, `Every fault of ${framework.name}`)),
    [column.caveat, ...column.order_faults].map(caveat),
    terms([
      ["Version", column.version], ["Platform", column.platform], ["Tier", column.tier], ["Date", column.date],
      ["Suite", `${column.suite} (padspec ${column.padspec})`], ["Cases", column.tally], ["Rewrites", column.rewrites],
    ]),
    changed.length && [heading("Changed since the version before it here"), list(changed.map(item))],
    ["wrong", "crash", "error", "mixed", "partial"].map((state) => withState(state).length && [heading(chip({ state }, state)), list(withState(state).map(item))]),
  ];
}

function frameworkPanel(framework, found) {
  const bugs = found.bugs.filter((bug) => bug.framework === framework.main.key);
  const part = ([name, title]) => {
    const inPart = bugs.filter((bug) => bug.part === name);
    return inPart.length && [heading(title), list(inPart.map(bugItem))];
  };
  return [
    element("h2", null, framework.name),
    bugs.length ? [quiet(overview.labelled), Object.entries(overview.parts).map(part)] : paragraph("No fault was found in the cases that were run."),
    heading("Paths and versions"),
    list(framework.columns.map((column) => [link(null, column, `${column.name} ${column.version}`), " ", column.says])),
  ];
}

async function panelFor(feature, column, framework) {
  if (framework) return frameworkPanel(framework, await details());
  if (!feature) return columnPanel(column);
  return column ? cellPanel(feature, column, await details()) : featurePanel(feature, await details());
}

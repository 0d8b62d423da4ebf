// The panel, which shows the details of a cell, a feature, a column, a framework or a fault.
const caveat = (text) => text && element("p", { class: "caveat" }, text);
const terms = (pairs) => element("dl", null, pairs.filter(([, value]) => value).map(([term, value]) => [element("dt", null, term), element("dd", null, value)]));
const list = (items, tag = "ul", attributes = null) => element(tag, attributes, items.map((item) => element("li", null, item)));
const outside = (text, words = text) => (/^https?:\/\/\S+$/.test(text) ? element("a", { href: text, rel: "noreferrer" }, words) : text);
const labelOf = (column) => `${column.name} ${column.version}`;

function faultItem(fault) {
  const where = fault.framework.columns.length > 1 && `On ${fault.on.map(labelOf).join(", ")}. `;
  return [faultLink(fault), element("div", { class: "quiet" }, fault.fate && element("b", null, `${fault.fate} `), where, fault.setting && `Needs ${fault.setting}.`)];
}

// The faults that count are numbered through all their parts, so that the last number is the count.
function faultLists(listed) {
  let numbered = 0;
  return Object.entries(overview.parts).map(([part, title]) => {
    const items = listed.filter((fault) => fault.part === part).map(faultItem);
    if (overview.uncounted.includes(part)) return items.length && [heading(title), list(items)];
    numbered += items.length;
    return items.length && [heading(title), list(items, "ol", { start: numbered - items.length + 1 })];
  });
}

function otherPaths(feature, column) {
  const others = column.framework?.columns.filter((other) => other !== column) ?? [];
  const item = (other) => [link(feature, other, labelOf(other)), " ", cellChip(other.cells[feature.index])];
  return others.length && [heading("Other paths and versions"), list(others.map(item))];
}

function cellPanel(feature, column, found) {
  const { pool } = found;
  const cell = column.cells[feature.index];
  const { findings = [], tally, sides, working } = own(found.columns[column.key], feature.id) ?? {};
  const hasSides = sides !== undefined && !cell.isFault;
  const spelt = working && element("section", { class: "working" }, heading(findings.length ? "A call that works" : "What to write"), copyable(pool[working.call]), pictures(working, pool, true));
  const variants = cell.variant ? cell.variant.split(" or ") : [];
  const changes = own(column.history, feature.id) ?? [];
  return [
    element("h2", null, link(feature, null, feature.id), " on ", link(null, column, column.name), ` ${column.version}`),
    element("p", { class: "verdict" }, cellChip(cell), " ", !hasSides && meanings[cell.state]),
    hasSides && element("div", { class: "sides" }, pool[sides].split(/ (?=Does not work:)/).map((side) => paragraph(side))),
    own(column.faults, feature.id) && list(faultsIn(feature, column).map((fault) => [faultLink(fault), overview.uncounted.includes(fault.kind) && ` (${fault.kind})`])),
    terms([["The rule", feature.says], ["Cases", pool[tally]], ...variants.map((name) => [name, own(feature.variants, name)])]),
    cell.sampled && caveat("This backend compiles each case, so it ran the quick tier. The cell speaks only for that sample."),
    (cell.cut || (cell.state === "not run" && column.gap)) && caveat(`Not every case was run. ${column.title}: ${column.caveat}.`),
    column.recipes.includes(feature.id) && caveat("A recipe: the framework has no call of its own for this, so it is composed from others."),
    column.outdated.includes(feature.id) && caveat("This run was of another revision of the spec."),
    changes.length && list(changes.map(([, when, summary]) => [element("b", null, `Changed ${when}`), `: ${summary}`])),
    findings.map((finding) => findingSection(finding, column, pool)),
    spelt,
    otherPaths(feature, column),
  ];
}

// What a column's users write for a feature: a call that has passed, or else a substitute.
function spelling(feature, column, found) {
  const { findings = [], working, substitute } = own(found.columns[column.key], feature.id) ?? {};
  const finding = !working && findings.find((one) => substitute !== undefined && one.substitute === substitute);
  return { call: found.pool[working?.call], finding, substitute: finding && found.pool[substitute], asks: found.pool[working?.asks ?? finding?.substituteFor] };
}

function featurePanel(feature, found) {
  const example = own(found.examples, feature.id);
  const backend = (column) => {
    const { call, finding } = spelling(feature, column, found);
    const cell = column.cells[feature.index];
    return element("div", { class: "spelling" }, link(feature, column, column.title), " ", cellChip(cell), " ", cell.note, call && copyable(call), finding && substituteOf(finding, found.pool));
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
  const withState = (state) => features.filter((feature) => isRow(feature) && column.cells[feature.index].state === state);
  const item = (feature) => [link(feature, column, feature.id), " ", column.cells[feature.index].note];
  const changed = features.filter((feature) => own(column.history, feature.id)?.some(([key]) => key === column.key));
  const { framework } = column;
  const counted = faults.filter((fault) => fault.on.includes(column) && !overview.uncounted.includes(fault.kind));
  return [
    element("h2", null, labelOf(column)),
    paragraph(column.definition ? "The definition: the other columns are measured against its answers." : column.says),
    framework && [
      element("p", { class: "verdict" }, `${capital(column.count.words)} on this path, in this version.`),
      list(counted.map(faultLink), "ol"),
      paragraph(panelLink({ faults: framework.main.key }, `All of ${framework.name}: ${framework.count.words}`)),
    ],
    [column.caveat, ...column.order_faults].map(caveat),
    terms([
      ["Version", column.version], ["Kind", column.role], ["Platform", column.platform], ["Tier", column.tier], ["Date", column.date],
      ["Suite", `${column.suite} (padspec ${column.padspec})`], ["Cases", column.tally], ["Rewrites", column.rewrites],
    ]),
    changed.length && [heading("Changed since the version before it here"), list(changed.map(item))],
    ["wrong", "crash", "error", "mixed", "partial"].map((state) => withState(state).length && [heading("Features that are ", chip({ state }, state)), list(withState(state).map(item))]),
  ];
}

function frameworkPanel(framework) {
  const path = (column) => [link(null, column, labelOf(column)), column.role && ` (${column.role})`, `: ${count(column.count.total, "fault")}. `, element("span", { class: "quiet" }, column.says)];
  const listed = faults.filter((fault) => fault.framework === framework);
  return [
    element("h2", null, framework.name),
    element("p", { class: "verdict" }, `${capital(framework.count.words)}${framework.count.total ? "" : ", in the cases that were run"}.`),
    quiet(overview.counted),
    caveat(framework.main.caveat),
    faultLists(listed),
    listed.some(({ kind }) => kind !== "unreviewed") && quiet(overview.labelled),
    heading("Paths and versions"),
    list(framework.columns.map(path)),
  ];
}

function faultPanel(fault, { pool, faults: evidence }) {
  const { column: key, cases, finding, order, repro } = own(evidence, fault.key);
  const column = columnFor(key);
  const rows = features.filter(isRow).flatMap((feature) => {
    const having = fault.on.find((one) => faultsIn(feature, one).includes(fault));
    return having ? [link(feature, having, feature.id)] : [];
  });
  const joined = (links) => links.flatMap((one, index) => [index > 0 && ", ", one]);
  return [
    quiet(panelLink({ faults: fault.framework.main.key }, fault.framework.name), ` · ${overview.parts[fault.part]}`),
    element("h2", null, fault.title),
    fault.fate && element("p", { class: "verdict" }, fault.fate),
    terms([
      ["Class", fault.kind !== "unreviewed" && `${fault.kind}: ${overview.classes[fault.kind]}`], ["Source", fault.source], ["Needs", fault.setting],
      ["Upstream", fault.link && outside(fault.link)], ["On", joined(fault.on.map((one) => link(null, one, labelOf(one))))],
      ["Fails", cases && count(cases, "case")], ["In the rows", rows.length && joined(rows)], ["Shown below", fault.on.length > 1 && labelOf(column)],
    ]),
    finding ? findingSection(finding, column, pool) : [code("", pool[order]), repro !== undefined && script(pool[repro])],
  ];
}

// Return the panel that the address asks for, or nothing.
async function panelContent() {
  const feature = features.find(({ id }) => id === view().get("feature"));
  const column = columnFor(view().get("backend"));
  const framework = columnFor(view().get("faults"))?.framework;
  const fault = faultFor(view().get("fault"));
  if (fault) return faultPanel(fault, await details());
  if (framework) return frameworkPanel(framework);
  if (!feature) return column && columnPanel(column);
  return column ? cellPanel(feature, column, await details()) : featurePanel(feature, await details());
}

// The evidence in a panel: a finding with its case, its script and its substitute.
const paragraph = (...children) => element("p", null, children);
const quiet = (...children) => element("p", { class: "quiet" }, children);
const heading = (...children) => element("h3", null, children);
const code = (title, text) => text && [title && element("h4", null, title), element("pre", null, text)];
const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;
const capital = (text) => text[0].toUpperCase() + text.slice(1);

// For each verdict: the state whose style it takes, and its label.
const FINDING_WORDS = {
  wrong: ["wrong", "wrong"], crash: ["crash", "crash"], timeout: ["crash", "hang"], error: ["error", "adapter error"],
  refused: ["unsupported", "refused"], absent: ["unsupported", "no call to make"], pass: ["variant", "passes"],
  "not measured": ["not measured", "not measured"],
};
const MESSAGE_TITLES = { error: "The adapter's message", absent: "Why", "not measured": "Why", refused: "The framework's message" };

function copyable(text) {
  const copy = element("button", { type: "button", class: "copy" }, "Copy");
  const source = element("pre", { tabindex: 0 }, text);
  copy.onclick = () => {
    getSelection().selectAllChildren(source);
    copy.textContent = document.execCommand("copy") ? "Copied" : "Selected";
  };
  return element("div", { class: "copyable" }, source, copy);
}

function script(text) {
  const made = element("details", { class: "script" }, element("summary", null, "Script that reproduces it"), copyable(text));
  made.ontoggle = () => made.open && made.querySelector(".copy").scrollIntoView({ block: "nearest" });
  return made;
}

// It claims other sizes only where the results name them.
function substituteOf(finding, pool) {
  const shapes = pool[finding.shapes];
  const sizes = shapes ? `and the same code did at other sizes: ${shapes}` : "at that size only";
  return element("div", { class: "substitute" }, element("h4", null, "Write this instead"), copyable(pool[finding.substitute]),
    quiet(`It was run, and gave the expected answer for ${pool[finding.substituteFor]}, ${sizes}.`));
}

function findingSection(finding, column, pool) {
  const { verdict } = finding;
  const [state, words] = FINDING_WORDS[verdict];
  const [diagnosis, symptom, id, call] = [finding.diagnosis, finding.symptom, finding.case, finding.call].map((at) => pool[at]);
  const isAnswered = !["refused", "absent", "not measured"].includes(verdict);
  const hasScript = ["wrong", "crash", "timeout", "refused"].includes(verdict);
  const fault = faultFor(pool[finding.fault]);
  return element("section", { class: "finding" },
    heading(chip({ state }, words), " ", isAnswered && (diagnosis || symptom), finding.count && element("span", { class: "quiet" }, ` (${count(finding.count, "case")} of ${id.split(":")[0]})`)),
    fault && paragraph("Fault: ", faultLink(fault)),
    diagnosis && paragraph(capital(symptom), "."),
    "shared" in finding && element("p", { class: "shared" }, capital(pool[finding.shared]), "."),
    code(MESSAGE_TITLES[verdict] ?? "Message", pool[finding.message] ?? (!isAnswered && symptom)),
    element("h4", null, finding.isShrunk ? "The simplest case that still fails" : finding.count > 1 ? "The smallest case" : "The case"),
    code("", call ?? pool[finding.asks]),
    call && !finding.given && quiet(pool[finding.asks]),
    quiet(finding.isShrunk && "Shrunk from ", element("code", null, id)),
    finding.given && pictures(finding, pool),
    "substitute" in finding && substituteOf(finding, pool),
    "repro" in finding ? script(pool[finding.repro]) : hasScript && [element("h4", null, "For a script"), copyable(`padspec repro ${finding.isShrunk ? "--shrink " : ""}${quoted(column.source)} ${quoted(id)}`)]);
}

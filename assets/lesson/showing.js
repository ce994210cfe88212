// Puts one stored step on the page. Names reach it only as text; the SVG was escaped when drawn.
const byId = (id) => document.getElementById(id);
const lesson = JSON.parse(byId("lesson").textContent);
const counted = (number) => number.toLocaleString("en-US");

function make(tag, attributes, ...children) {
  const element = ["svg", "rect"].includes(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) element.setAttribute(name, value);
  }
  element.append(...children);
  return element;
}

// Text that is set again unchanged would be read aloud again.
function say(id, text, className = byId(id).className) {
  if (byId(id).textContent !== text) {
    const parts = text.split(/(\(\d+, \d+\))/); // a cell's name is kept on one line
    const whole = (part, n) => (n % 2 ? make("span", { class: "cell" }, part) : part);
    byId(id).replaceChildren(...parts.filter(() => text).map(whole));
  }
  byId(id).className = className;
}

// Each list is stored as single items and stretches of the list before it.
function unpack({ items, lists }) {
  let before = [];
  return lists.map((pieces) => {
    return (before = pieces.flatMap((p) => (Array.isArray(p) ? before.slice(...p) : [items[p]])));
  });
}

const paneColour = (number) => `--pane:var(--pane${number})`;
const badge = (number) => make("span", { class: "badge", style: paneColour(number) }, number + 1);

function setUp() {
  lesson.panes.forEach((pane, number) => {
    for (const name of ["opened", "byName", "closed", "answers"]) pane[name] = unpack(pane[name]);
    for (const board of pane.boards) {
      Object.assign(board, { shapes: unpack(board.shapes), spots: unpack(board.spots) });
    }
    pane.svg = make("svg", { role: "img" });
    pane.state = make("span", { class: "aside" });
    const caption = make("figcaption", {}, badge(number), make("b", {}, pane.label), pane.state);
    pane.figure = make("figure", {}, lesson.results ? caption : "", pane.svg);
    byId("boards").append(pane.figure);
  });
  byId("boards").style = `--columns:${lesson.columns};--few-columns:${lesson.phoneColumns}`;
  for (const [shapes, text] of lesson.legend) {
    const swatch = make("svg", { viewBox: "0 0 18 16", "aria-hidden": true });
    swatch.innerHTML = shapes;
    byId("legend").append(make("li", {}, swatch, text));
  }
  if (lesson.results) setUpResults();
}

function setUpResults() {
  byId("tabs").append(
    make("button", {}, "Results"),
    ...lesson.panes.map(({ label }, number) =>
      make("button", { title: label, "aria-label": label }, badge(number), make("span", {}, label)),
    ),
  );
  byId("results").append(make("h2", {}, "Final results"));
  lesson.panes.forEach(({ label }, number) => {
    byId("results").append(make("p", {}, badge(number), make("b", {}, label)));
  });
  for (const [title, values] of lesson.results) {
    const longest = Math.max(...values.map(([value]) => value)) || 1;
    const bars = values.map(([value, text], number) => {
      const style = `${paneColour(number)};--share:${(100 * value) / longest}%`;
      const bar = make("span", { class: "bar", style });
      return make("p", {}, badge(number), bar, make("span", { class: "value" }, text));
    });
    byId("results").append(make("h3", {}, title), ...bars);
  }
}

function showBoard(pane, at, isAsking) {
  const [wide, narrow] = pane.boards;
  const board = narrow && pane.svg.clientWidth < 0.7 * wide.box[2] ? narrow : wide;
  const step = pane.steps[at];
  pane.svg.setAttribute("viewBox", board.box.join(" "));
  const shapes = lesson.panes.map(({ boards }) => (board === wide ? boards[0] : boards.at(-1)).box);
  pane.svg.style.aspectRatio = Math.min(...shapes.map((box) => box[2] / box[3])); // so all line up
  pane.svg.setAttribute("aria-label", `The board of ${pane.label}. ${step.title}.`);
  pane.svg.innerHTML = board.shapes[at].join("");
  for (const [node, x, y, width, height] of isAsking ? board.spots[at] : []) {
    pane.svg.append(make("rect", { class: "spot", "data-node": node, x, y, width, height, rx: 8 }));
  }
  pane.state.textContent = step.state;
}

function showOpened(pane, at, isPredicting) {
  const step = pane.steps[at];
  const rows = isPredicting ? pane.byName[at].map((n) => pane.opened[at][n]) : pane.opened[at];
  const isAsking = isPredicting && pane.answers[at].length > 0;
  const hasNext = !isPredicting && !step.isLast && !pane.isInferred;
  const title = `${pane.openedTitle}  ${counted(step.opened)}`;
  const headings = pane.columns.map((column) => make("th", { scope: "col" }, column));
  const table = byId("opened").firstElementChild;
  table.tHead.replaceChildren(
    make("tr", {}, make("th", { id: "opened-title", scope: "col" }, title), ...headings),
  );
  table.tBodies[0].replaceChildren(
    ...rows.map(([node, isBackward, name, ...cells], place) => {
      const isNext = hasNext && place === 0;
      const looks = [isNext && "next", isBackward && "backward", isAsking && "choice"];
      const head = make("th", { scope: "row" }, isAsking ? make("button", {}, name) : name);
      if (isNext) head.append(" ", make("small", {}, "next"));
      const attributes = { class: looks.filter(Boolean).join(" "), "data-node": isAsking && node };
      return make("tr", attributes, head, ...cells.map((cell) => make("td", {}, cell)));
    }),
  );
  table.classList.remove("tight");
  table.classList.toggle("tight", table.offsetWidth > byId("opened").clientWidth);
  const more = step.opened - rows.length;
  const further = isPredicting ? "that come later" : "more";
  say("more-opened", more ? `and ${counted(more)} ${further}` : rows.length ? "" : "empty");
}

function showClosed(pane, at) {
  const step = pane.steps[at];
  const chips = pane.closed[at].map(([name, isBackward, isSelected]) => {
    const look = isBackward ? "chip backward" : "chip";
    return make("li", { class: look, "aria-current": isSelected > 0 }, name);
  });
  const earlier = step.closed - chips.length;
  if (earlier || !chips.length) {
    chips.unshift(make("li", { class: "aside" }, earlier ? `${counted(earlier)} earlier` : "empty"));
  }
  say("closed-title", `${pane.closedTitle}  ${counted(step.closed)}`);
  say("bound", step.bound);
  byId("chips").replaceChildren(...chips);
  byId("chips").scrollTop = byId("chips").scrollHeight;
}

function showCode(pane, role) {
  const lines = pane.code.map(([its, text]) => make("li", { "aria-current": its === role }, text));
  byId("code").replaceChildren(...lines);
  byId("inferred").hidden = !pane.isInferred;
}

function showTimeline(pane, at) {
  const end = Math.max(lesson.steps.length - 1, 1);
  const largest = Math.max(...pane.steps.map((step) => step.opened), 1);
  const points = pane.steps.map((step, n) => `${n / end},${1 - step.opened / largest}`).join(" ");
  const [area, outline] = byId("chart").children;
  area.setAttribute("points", `0,1 ${points} 1,1`);
  outline.setAttribute("points", points);
  say("chart-title", pane.chartTitle);
  Object.assign(byId("scrub"), { max: lesson.steps.length - 1, value: at });
  byId("scrub").style = `--share:${(100 * at) / end}%`;
}

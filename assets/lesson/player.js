// Which step is shown, and the mouse, keys and touches that change it.
const SWIPE = 40; // pixels
const LONGEST_PLAY = 40; // seconds, at the speed that it begins with
const player = {
  at: 0, // a place in lesson.steps
  pane: lesson.panes[0],
  showsResults: false,
  timer: null,
  quiz: null,
};
const lastPlace = lesson.steps.length - 1;

function show() {
  const { at, pane, quiz } = player;
  const step = pane.steps[at];
  const isAsking = Boolean(quiz) && pane.answers[at].length > 0 && !quiz.isOver;
  document.body.classList.toggle("predicting", Boolean(quiz));
  for (const each of lesson.panes) each.figure.hidden = Boolean(quiz) && each !== pane;
  for (const each of quiz ? [pane] : lesson.panes) showBoard(each, at, isAsking);
  showNarration(step, isAsking);
  showOpened(pane, at, isAsking);
  showClosed(pane, at);
  showCode(pane, isAsking ? "select" : step.role);
  showTimeline(pane, at);
  showControls();
}

function showNarration(step, isAsking) {
  const { quiz, pane } = player;
  const lines = (...parts) => parts.filter(Boolean).join("\n");
  say("feedback", quiz?.feedback ?? "", quiz?.wasWrong ? "bad" : "good");
  if (isAsking) {
    // Why the last node was selected names its runner-up, so that is left out.
    say("title", `After step ${counted(step.step)}: which is next?`);
    const past = quiz.feedback || !step.then ? step.then : `${step.title}. ${step.then}`;
    say("text", lines(quiz.wasWrong ? "" : past, "Choose the next on the board or in the list."));
  } else {
    say("title", quiz ? `Score: ${score(quiz)}` : step.title);
    say("text", lines(step.why, step.then, step.remark));
  }
  if (isAsking) say("verdict", quiz.asked ? score(quiz) : "", "");
  else say("verdict", step.isLast ? pane.verdict : "", pane.tone);
  say("figures", step.figures);
}

function showControls() {
  const { at, pane, quiz, timer } = player;
  const place = `step ${counted(lesson.steps[at])}`;
  say("place", quiz ? place : `${place} of ${counted(lesson.total)}`);
  byId("scrub").setAttribute("aria-valuetext", byId("place").textContent);
  const isOff = { first: !at, back: quiz || !at, play: quiz || !lastPlace };
  isOff.next = isOff.last = quiz || at === lastPlace;
  for (const id in isOff) byId(id).setAttribute("aria-disabled", Boolean(isOff[id]));
  byId("play").setAttribute("aria-label", timer ? "Pause" : "Play");
  byId("play").classList.toggle("playing", Boolean(timer));
  byId("narration").setAttribute("aria-live", timer ? "off" : "polite");
  byId("predict").hidden = nextQuestion(0) < 0;
  byId("predict").setAttribute("aria-pressed", Boolean(quiz));
  byId("results").hidden = !player.showsResults;
  byId("explanation").hidden = player.showsResults;
  byId("tabs").hidden = Boolean(quiz);
  const tab = player.showsResults ? 0 : lesson.panes.indexOf(pane) + 1;
  [...byId("tabs").children].forEach((each, n) => each.setAttribute("aria-pressed", n === tab));
}

function goTo(at) {
  player.at = Math.min(Math.max(at, 0), lastPlace);
  show();
  byId("opened").scrollTop = 0;
}

function pause() {
  clearInterval(player.timer);
  player.timer = null;
}

function play() {
  pause();
  player.timer = setInterval(() => {
    if (player.at + 1 >= lastPlace) pause();
    goTo(player.at + 1);
  }, 1000 / byId("speed").value);
  goTo(player.at === lastPlace ? 0 : player.at);
}

function moveTo(at) {
  pause();
  if (!player.quiz) goTo(at);
}

const score = (quiz) => `${quiz.right} of ${quiz.asked} right the first time`;
const nextQuestion = (from) => player.pane.answers.findIndex((a, at) => at >= from && a.length);

function startQuiz(from) {
  const at = nextQuestion(from) < 0 ? nextQuestion(0) : nextQuestion(from);
  if (at < 0) return;
  pause();
  player.quiz = { asked: 0, right: 0, feedback: "", wasWrong: false, isOver: false };
  player.showsResults = false;
  goTo(at);
}

function answer(node) {
  const { at, pane, quiz } = player;
  if (!quiz || quiz.isOver) return;
  const [, isRight, feedback] = pane.answers[at].find(([its]) => its === node) ?? [];
  quiz.feedback = feedback ?? pane.hint;
  if (isRight) {
    quiz.asked += 1;
    quiz.right += !quiz.wasWrong;
    quiz.wasWrong = false;
    quiz.isOver = nextQuestion(at + 1) < 0;
    goTo(quiz.isOver ? lastPlace : nextQuestion(at + 1));
  } else if (feedback) {
    const [, , name] = pane.opened[at][0];
    if (quiz.wasWrong) quiz.feedback += ` The next is ${name}.`; // a first miss gets only a hint
    quiz.wasWrong = true;
    showNarration(pane.steps[at], true);
  } else {
    say("feedback", pane.hint, "");
  }
}

const actions = {
  first: () => (player.quiz ? startQuiz(0) : moveTo(0)),
  back: () => moveTo(player.at - 1),
  next: () => moveTo(player.at + 1),
  last: () => moveTo(lastPlace),
  play() {
    if (player.timer) moveTo(player.at);
    else if (!player.quiz && lastPlace) play();
  },
  predict() {
    if (!player.quiz) return startQuiz(player.at);
    player.quiz = null;
    show();
  },
};
const KEYS = {
  Home: "first",
  ArrowLeft: "back",
  PageUp: "back",
  " ": "play",
  ArrowRight: "next",
  PageDown: "next",
  End: "last",
  q: "predict",
  Q: "predict",
};

function listenToKeys() {
  document.addEventListener("keydown", (event) => {
    const isTheirs = event.target.matches(event.key === " " ? "button, select, summary" : "select");
    if (!KEYS[event.key] || isTheirs || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    actions[KEYS[event.key]]();
  });
}

function listenToPointer() {
  for (const id in actions) {
    byId(id).addEventListener("click", (event) => {
      actions[id]();
      if (event.detail) byId(id).blur(); // after a click, Space plays rather than clicks again
    });
  }
  byId("scrub").addEventListener("input", (event) => moveTo(Number(event.target.value)));
  byId("speed").addEventListener("change", () => player.timer && play());
  [...byId("tabs").children].forEach((tab, number) => {
    tab.addEventListener("click", () => {
      player.showsResults = number === 0;
      player.pane = lesson.panes[number - 1] ?? player.pane;
      show();
    });
  });
  lesson.panes.forEach(({ figure }, number) => {
    figure.addEventListener("click", () => player.quiz || byId("tabs").children[number + 1]?.click());
  });
  byId("opened").addEventListener("click", (event) => {
    const row = event.target.closest("[data-node]");
    if (!row) return;
    answer(Number(row.dataset.node));
    if (!row.isConnected) byId("opened").focus({ preventScroll: true }); // Tab goes on from here
  });
  byId("boards").addEventListener("click", (event) => answer(spotAt(event)));

  let touchedAt = null;
  byId("boards").addEventListener("pointerdown", (event) => {
    touchedAt = event.pointerType === "touch" && event.isPrimary ? event.clientX : null;
  });
  byId("boards").addEventListener("pointerup", (event) => {
    const moved = event.clientX - (touchedAt ?? event.clientX);
    if (Math.abs(moved) > SWIPE) actions[moved < 0 ? "next" : "back"]();
  });
}

// Spots are a finger wide, so they can overlap: the one whose middle is nearest wins.
function spotAt({ clientX: x, clientY: y }) {
  const away = (spot) => {
    const box = spot.getBoundingClientRect();
    return Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y);
  };
  const spots = document.elementsFromPoint(x, y).filter((each) => each.matches(".spot"));
  return Number(spots.sort((one, other) => away(one) - away(other))[0]?.dataset.node);
}

setUp();
listenToKeys();
listenToPointer();
addEventListener("resize", show);
byId("speed").value = [1, 2, 5].find((speed) => lastPlace / speed <= LONGEST_PLAY) ?? 15;
show();
if (location.hash === "#predict") startQuiz(0);

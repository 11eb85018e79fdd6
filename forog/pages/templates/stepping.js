// Every step is already on the page, and names its neighbours. This only chooses the one on show.
const byId = (id) => document.getElementById(id);
const start = byId("step-0");
const end = [...document.querySelectorAll(".step:not(.aside)")].pop();
let current = start;

const targets = {
  first: () => start,
  back: () => byId(current.dataset.back),
  forward: () => byId(current.dataset.forward),
  last: () => end,
};
const keys = { ArrowLeft: targets.back, ArrowRight: targets.forward };

function show(step) {
  if (!step) return;
  current.classList.remove("current");
  current = step;
  current.classList.add("current");
  byId("spoken").textContent = step.querySelector(".words").textContent;
  for (const [id, target] of Object.entries(targets)) {
    byId(id).setAttribute("aria-disabled", !target() || target() === current);
  }
  markInTheList(step);
}

function markInTheList(step) {
  const list = byId("moves");
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const link = list.querySelector(`[href="#${step.id}"]`);
  if (!link) return;
  link.setAttribute("aria-current", "step");
  list.scrollTop = link.offsetTop - list.clientHeight / 2;
}

for (const [id, target] of Object.entries(targets)) {
  byId(id).addEventListener("click", () => show(target()));
}

document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || !keys[event.key]) return;
  event.preventDefault();
  show(keys[event.key]());
});

document.addEventListener("click", (event) => {
  const link = event.target.closest('a[href^="#step-"]');
  const board = event.target.closest(".step .board");
  if (link) {
    event.preventDefault();
    show(byId(link.hash.slice(1)));
    current.querySelector(".board").scrollIntoView({ block: "nearest" });
  } else if (board) {
    const { left, width } = board.getBoundingClientRect();
    show(event.clientX < left + width / 3 ? targets.back() : targets.forward());
  }
});

document.body.classList.add("stepping");
show(start);

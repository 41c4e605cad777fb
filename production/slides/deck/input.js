// Turns keys, clicks and gestures into the names of actions.
const SWIPE_PIXELS = 40;
const TAP_PIXELS = 10;
const NOTES_SCROLL_PIXELS = 60;
const IDLE_MILLISECONDS = 2500;

// Clickers send the page keys or the arrows, and "." or "b" for a blank screen.
const KEYS = {
  arrowright: "next", arrowdown: "next", pagedown: "next", " ": "proceed", enter: "proceed",
  arrowleft: "previous", arrowup: "previous", pageup: "previous", backspace: "previous",
  home: "first", end: "last", r: "replay", p: "pause", k: "pause", e: "finish",
  j: "rewind", l: "forward", b: "blank", ".": "blank", m: "sound", c: "captions", a: "watching",
  f: "fullscreen", n: "notes", w: "presenter", o: "overview", s: "share", "?": "keys", t: "home",
};
const SHIFTED_KEYS = { " ": "previous", arrowleft: "rewind", arrowright: "forward" };

function listenToKeys(act) {
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    if (byId("overview").open) return onOverviewKey(event);
    if (document.querySelector("dialog[open]")) return;
    if ([" ", "enter"].includes(key) && event.target.closest("button, a")) return;
    if (scrollsNotes(key, event.repeat)) return event.preventDefault();
    const shifted = event.shiftKey || (event.target === byId("seek") && key !== " ");
    const action = (shifted && SHIFTED_KEYS[key]) || KEYS[key];
    if (!action) return;
    event.preventDefault();
    act(action);
  });
}

// Some clickers send these keys, so a presenter's go on to turn the slide where the notes end.
function scrollsNotes(key, isHeldDown) {
  const [lines, way] = [byId("lines"), { arrowup: -1, arrowdown: 1 }[key]];
  if (!way || lines.scrollHeight <= lines.clientHeight) return false;
  const before = lines.scrollTop;
  lines.scrollBy({ top: way * NOTES_SCROLL_PIXELS, behavior: "instant" });
  return lines.scrollTop !== before || isHeldDown || !isPresenter;
}

function onOverviewKey(event) {
  if (KEYS[event.key.toLowerCase()] === "overview") return byId("overview").close();
  const cards = beats.map((beat) => beat.card);
  if (!event.key.startsWith("Arrow") || !cards.includes(event.target)) return;
  event.preventDefault();
  cardTowards(event.key, event.target, cards)?.focus();
}

function listenToControls(act) {
  document.addEventListener("click", (event) => {
    const control = event.target.closest("[data-action]");
    if (control && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      byId("overview").close();
      const { action, value } = control.dataset;
      // Space must then mean "next", and not this control again, unless Tab led to one that stays.
      if (event.detail || !control.matches("footer button:not(#fullscreen, #open-presenter)")) {
        document.activeElement.blur();
      }
      act(action, value && Number(value));
    } else if (event.detail && event.target.matches("#seek, #elapsed")) event.target.blur();
  });
  byId("seek").addEventListener("input", ({ target }) => {
    act("seek", target.valueAsNumber > target.max - 0.01 ? Infinity : target.valueAsNumber);
  });
  byId("seek").addEventListener("pointerdown", () => act("grip", true));
  for (const name of ["pointerup", "pointercancel"]) addEventListener(name, () => act("grip", false));
  for (const dialog of document.querySelectorAll("dialog")) {
    let beganOutside = false;
    dialog.addEventListener("pointerdown", ({ clientX: x, clientY: y }) => {
      const { left, top, right, bottom } = dialog.getBoundingClientRect();
      beganOutside = x < left || x > right || y < top || y > bottom;
    });
    dialog.addEventListener("click", (event) => event.detail && beganOutside && dialog.close());
  }
  addEventListener("popstate", () => document.querySelector("dialog[open]")?.close());
}

// A swipe turns the slide. So does a tap or a click, which goes back in the left quarter.
function listenToGestures(act, currentState) {
  const room = byId("room");
  const isZoomed = () => visualViewport.scale > 1.02;
  visualViewport.addEventListener("resize", () => room.classList.toggle("zoomed", isZoomed()));
  let [from, tap] = [null, null];
  room.addEventListener("pointerdown", (event) => {
    tap = null;
    const counts = event.isPrimary && !event.button && !event.target.closest("button");
    from = counts ? event : null;
  });
  room.addEventListener("pointerup", (event) => {
    if (!from) return;
    const [across, down] = [event.clientX - from.clientX, event.clientY - from.clientY];
    from = null;
    if (Math.hypot(across, down) < TAP_PIXELS) return (tap = event);
    if (isZoomed() || Math.abs(across) < Math.max(SWIPE_PIXELS, Math.abs(down))) return;
    act(across > 0 ? "previous" : "next");
  });
  // Controls that came any sooner would be under the finger in time to get this click.
  room.addEventListener("click", () => tap && onTap(tap));

  function onTap(event) {
    const { bare, blank, hushed, watching } = currentState();
    const byFinger = event.pointerType !== "mouse";
    if (byFinger && bare && !blank) return wake(!document.body.classList.contains("awake"));
    if (hushed || (byFinger && isZoomed())) return;
    act(!watching && event.clientX < room.clientWidth / 4 ? "back" : "proceed");
  }
}

// Where the controls lie over the picture, they come only when they are called.
let sleep;
function wake(awake = true) {
  document.body.classList.toggle("awake", awake);
  clearTimeout(sleep);
  sleep = setTimeout(() => document.body.classList.remove("awake"), IDLE_MILLISECONDS);
}

function wakeOnMovement() {
  for (const name of ["pointermove", "pointerdown"]) {
    addEventListener(name, ({ pointerType, target }) => {
      if (pointerType === "mouse" || target.closest("footer")) wake();
    });
  }
  wake();
}

// Joins the parts. A window has either a player or, if it is the presenter's, a remote for one.
const ON_THE_START_SCREEN = ["watch", "present", "jump", "first", "last", "next", "proceed", "home"];
const cramped = matchMedia("(max-height: 480px) and (min-aspect-ratio: 1/1)");
let notesWanted = matchMedia("(max-aspect-ratio: 1/1)").matches;

const remote = isPresenter ? new Remote(refresh) : null;
const player = isPresenter ? null : new Player(refresh);
const link = isPresenter ? null : new PresenterLink(play, refresh);

// While there is a presenter's window, the projected one has the picture alone.
function currentState() {
  if (remote) return { ...remote.state, notes: true };
  const bare = link.isOpen || cramped.matches || Boolean(document.fullscreenElement);
  return { ...player.state, notes: notesWanted && !link.isOpen, bare };
}

function refresh() {
  link?.tell(player.state);
  if (player || remote.state) draw(currentState());
}

// What a window does by itself. All else is for the player.
const ownActions = {
  notes() {
    if (link?.isOpen) link.open();
    else notesWanted = !notesWanted;
    refresh();
  },
  presenter() {
    if (!link) return;
    if (!link.open()) return openDialog("blocked");
    if (!player.state.started) play("present");
  },
  keys: () => openDialog("keys"),
  share() {
    fillShare(beats[currentState().index]);
    openDialog("share");
  },
  overview() {
    const { card } = beats[currentState().index];
    reloadBrokenPictures();
    openDialog("overview");
    card.focus();
    card.scrollIntoView({ block: "center" });
  },
  fullscreen() {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen?.();
  },
};

function act(name, value) {
  if (ownActions[name]) ownActions[name]();
  else if (remote) remote.send(name, value);
  else play(name, value);
}

function play(name, value) {
  if (player.state.started || ON_THE_START_SCREEN.includes(name)) player.actions[name]?.(value);
}

function openDialog(id) {
  player?.cover(true);
  byId(id).showModal();
}

buildStart();
buildTimeline();
buildOverview();
listenToKeys(act);
listenToControls(act);
listenToGestures(act, currentState);
listenToShare();
wakeOnMovement();
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("close", () => player?.cover(Boolean(document.querySelector("dialog[open]"))));
}
cramped.addEventListener("change", refresh);
document.addEventListener("fullscreenchange", refresh);
// The captions rise by this much while the controls are over the picture.
new ResizeObserver(([{ target }]) => {
  document.body.style.setProperty("--controls", `${target.offsetHeight}px`);
}).observe(document.querySelector("footer"));
byId("toggle-sound").disabled = !lecture.spoken;
byId("fullscreen").hidden = !document.fullscreenEnabled;
document.body.classList.toggle("presenter", isPresenter);
if (player) player.followAddress();
else startClock();

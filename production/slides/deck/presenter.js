// The presenter's window is this page again. It sends actions to the window that opened it, and is
// sent the state. Messages, unlike shared objects, also pass between two file: pages.
const PRESENTER = "?presenter";
const isPresenter = location.search === PRESENTER && Boolean(opener);
const CALL_MILLISECONDS = 1000;
const CALLS_UNTIL_LOST = 3;
const DRIFT_SECONDS = 1.5;

const post = (other, message) => other.postMessage(message, hosted ? location.origin : "*");
const isOurs = (event) => !hosted || event.origin === location.origin;

// The projected window's end.
class PresenterLink {
  #window = null;

  constructor(act, onChange) {
    addEventListener("message", (event) => {
      if (event.source?.opener !== window || !isOurs(event)) return;
      this.#window = event.source;
      if (event.data.action) act(event.data.action, event.data.value);
      onChange();
    });
    // Nothing tells a window that another has been closed.
    setInterval(() => this.#window?.closed && ((this.#window = null), onChange()), CALL_MILLISECONDS);
  }

  get isOpen() {
    return Boolean(this.#window) && !this.#window.closed;
  }

  open() {
    if (!this.isOpen) this.#window = open(PRESENTER, "", "popup,width=1100,height=680");
    this.#window?.focus();
    return this.isOpen;
  }

  tell(state) {
    if (this.isOpen) post(this.#window, state);
  }
}

// The presenter's end, with a silent copy of the picture. It keeps calling, and so finds the
// projected window again after either is reloaded.
class Remote {
  state = null;
  #stage = new Stage(byId("stage"), () => {});
  #unanswered = 0;

  constructor(onChange) {
    addEventListener("message", (event) => {
      if (event.source !== opener || !isOurs(event)) return;
      this.#unanswered = 0;
      this.state = event.data;
      this.#mirror(this.state);
      onChange();
    });
    this.send();
    setInterval(() => {
      this.send();
      if (++this.#unanswered < CALLS_UNTIL_LOST) return;
      this.state = { index: 0, time: 0, ...this.state, started: true, trouble: "lost" };
      onChange();
    }, CALL_MILLISECONDS);
  }

  send(action, value) {
    if (opener) post(opener, { action, value });
  }

  #mirror({ index, time, running }) {
    const stage = this.#stage;
    const astray = Math.abs(stage.time - time) > (running ? DRIFT_SECONDS : 0.1);
    const behind = !stage.loading && (astray || (stage.ended && time < 0.5));
    stage.set({ paused: !running });
    if (beats[index] !== stage.beat || behind) stage.show(beats[index], time);
  }
}

// Its start is kept in the window's history, to outlast a reload.
function startClock() {
  const restart = () => history.replaceState(Date.now(), "");
  if (!history.state) restart();
  const tick = () => {
    byId("elapsed").textContent = clock((Date.now() - history.state) / 1000);
    byId("hour").textContent = new Date().toLocaleTimeString([], { timeStyle: "short" });
  };
  byId("elapsed").addEventListener("click", restart);
  setInterval(tick, 250);
  tick();
}

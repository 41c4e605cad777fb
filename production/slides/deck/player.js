// Which beat is on and how it is played. `state` is all that a window needs to show it.
const SKIP_SECONDS = 3;

class Player {
  #stage = new Stage(byId("stage"), () => this.onChange(), () => this.#playOn());
  #started = false;
  #blank = false;
  #covered = false;
  #gripped = false;
  // To watch and to present are two habits, and each keeps its own sound and captions.
  #habits = {
    watching: false,
    watch: { sound: true, captions: true },
    present: { sound: lecture.sound, captions: false },
  };

  constructor(onChange) {
    this.onChange = onChange;
    this.#withStorage((storage, key) => Object.assign(this.#habits, JSON.parse(storage[key])));
    addEventListener("popstate", () => this.followAddress());
    addEventListener("beforeunload", () => this.#notePlace());
    for (const name of ["click", "keydown"]) {
      // A gesture's own work comes first, as it may depend on the sound having been refused.
      addEventListener(name, () => this.#stage.allowSound());
    }
  }

  get state() {
    const { beat, time, running, ended, hushed, loading, trouble, sound } = this.#stage;
    const { watching } = this.#habits;
    return {
      ...{ index: beat?.index ?? 0, time, running, loading, trouble, watching, sound },
      hushed: hushed && sound,
      asking: watching && ended && beat.question,
      captions: this.#habit.captions,
      started: this.#started,
      blank: this.#blank,
    };
  }

  followAddress() {
    const beat = beatNamed(location.hash);
    if (beat) return this.#show(beat.index, history.state ?? {});
    this.#started = false;
    this.#settle();
  }

  // A dialog is over the picture.
  cover(covered) {
    this.#covered = covered;
    this.#settle();
  }

  actions = {
    next: () => this.#step(1),
    previous: () => this.#step(-1),
    first: () => this.#jump(0),
    last: () => this.#jump(beats.length - 1),
    jump: (index) => this.#jump(index),
    watch: (index = 0) => this.#begin(true, index),
    present: (index = 0) => this.#begin(false, index),
    home: () => {
      if (!this.#started) return this.#stage.beat && this.#step(1);
      this.#leaveFor(location.pathname);
      this.followAddress();
    },
    // Space, or a click on the picture.
    proceed: () => {
      const { paused, ended, trouble } = this.#stage;
      const midway = this.#started && !(this.#blank || ended || trouble);
      if (midway && (paused || this.#habits.watching)) this.#stage.set({ paused: !paused });
      else this.#step(1);
    },
    // A click on its left quarter.
    back: () => {
      const { paused, ended, trouble } = this.#stage;
      this.actions[paused && !ended && !trouble ? "proceed" : "previous"]();
    },
    pause: () => {
      const { beat, time, paused, ended, trouble } = this.#stage;
      if (ended && this.#habits.watching && beats[beat.index + 1]) this.#step(1);
      else if (ended || trouble) this.#show(beat.index, { time: ended ? 0 : time });
      else this.#stage.set({ paused: !paused });
    },
    replay: () => this.#show(this.#stage.beat.index),
    finish: () => (this.actions.seek(Infinity), this.#playOn()),
    // The clip waits while the seek bar is held.
    grip: (gripped) => {
      if (gripped === this.#gripped) return;
      this.#gripped = gripped;
      this.#settle();
      if (!gripped && this.#stage.ended) this.#playOn();
    },
    seek: (time) => {
      // Going back from a clip's end is for looking at a moment, as it is from a pause.
      if (this.#stage.ended && !this.#habits.watching) this.#stage.paused = true;
      this.#stage.show(this.#stage.beat, time);
    },
    rewind: () => this.#skip(-SKIP_SECONDS),
    forward: () => this.#skip(SKIP_SECONDS),
    blank: () => ((this.#blank = !this.#blank), this.#settle()),
    sound: () => this.#change(this.#habit, { sound: !this.#stage.sound || this.#stage.hushed }),
    captions: () => this.#change(this.#habit, { captions: !this.#habit.captions }),
    watching: () => {
      const { sound: heard, ended } = this.#stage;
      this.#change(this.#habits, { watching: !this.#habits.watching });
      if (this.#habits.watching && ended) this.actions[heard ? "next" : "replay"]();
    },
  };

  get #habit() {
    return this.#habits[this.#habits.watching ? "watch" : "present"];
  }

  #begin(watching, index) {
    this.#change(this.#habits, { watching });
    this.#jump(index);
  }

  #step(way) {
    if (this.#blank) return this.actions.blank();
    const { beat } = this.#stage;
    if (!this.#started) return beat ? this.#jump(beat.index) : this.actions.present();
    this.#show(beat.index + way, { time: way < 0 && !this.#habits.watching ? Infinity : 0 });
  }

  // One who watches skips from clip to clip, as in a film, but not past a question.
  #skip(seconds) {
    const { beat, time, paused } = this.#stage;
    const [to, before, after] = [time + seconds, beats[beat.index - 1], beats[beat.index + 1]];
    const { watching } = this.#habits;
    if (watching && before && to < 0) {
      this.#show(before.index, { time: before.seconds + to, paused });
    } else if (watching && after && to > beat.seconds && !beat.question) {
      this.#show(after.index, { time: to - beat.seconds, paused });
    } else this.actions.seek(to);
  }

  #playOn() {
    if (this.#habits.watching && !this.#stage.beat.question) this.#step(1);
  }

  #jump(index) {
    if (!beats[index]) return;
    if (!this.#started || index !== this.#stage.beat.index) this.#leaveFor(`#${beats[index].link}`);
    this.#show(index);
  }

  // A jump gets an entry in the browser's history, and a step does not.
  #leaveFor(address) {
    this.#notePlace();
    history.pushState(null, "", address);
  }

  #notePlace() {
    const { time, paused } = this.#stage;
    history.replaceState({ time, paused, blank: this.#blank }, "");
  }

  #show(index, { time = 0, paused = false, blank = false } = {}) {
    if (!beats[index]) return;
    this.#started = true;
    this.#blank = blank;
    this.#stage.paused = paused;
    this.#stage.show(beats[index], time);
    this.#settle();
    history.replaceState(null, "", `#${beats[index].link}`);
  }

  #change(habits, changes) {
    Object.assign(habits, changes);
    this.#withStorage((storage, key) => (storage[key] = JSON.stringify(this.#habits)));
    this.#settle();
  }

  #settle() {
    const held = !this.#started || this.#blank || this.#covered || this.#gripped;
    this.#stage.set({ held, sound: lecture.spoken && this.#habit.sound });
  }

  // A deck that is exported again with another --slide-sound starts afresh.
  #withStorage(use) {
    try {
      use(localStorage, `deck ${location.pathname.replace(/index\.html$/, "")} ${lecture.sound}`);
    } catch {
      // Nothing is stored yet, or the browser forbids it.
    }
  }
}

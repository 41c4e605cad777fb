// The picture: a moment of a beat's clip, or at its end, its still. A new picture covers the last
// only when it has something to show, so that nothing blank or stale comes between them.
const RETRY_MILLISECONDS = 2000;

class Stage {
  beat = null;
  paused = false;
  held = false; // stopped for now, whether or not it is paused
  sound = false;
  hushed = false; // the browser has refused the sound
  loading = false;
  trouble = null;
  // One on screen, one on its way there and one in advance. Safari allows sound by the element.
  #clips = [new Clip(), new Clip(), new Clip()];
  #clip = null; // the one that is in play
  #front = null;
  #time = 0;
  #visit = 0;

  constructor(room, onChange, onEnd = () => {}) {
    Object.assign(this, { room, onChange });
    for (const clip of this.#clips) {
      const { video } = clip;
      const on = (names, react) => {
        for (const name of names) video.addEventListener(name, () => clip === this.#clip && react());
      };
      on(["loadeddata", "seeked"], () => this.#revealWhenReady());
      on(["timeupdate"], onChange);
      on(["ended"], () => (onChange(), onEnd()));
      on(["error"], () => this.#fail(clip.trouble));
      // The system can pause and play too, as when headphones are pulled out.
      on(["play", "pause"], () => this.held || this.ended || this.set({ paused: video.paused }));
      room.append(video);
    }
  }

  get time() {
    const video = this.#clip?.video;
    if (!video) return this.#time;
    return video.ended ? this.beat.seconds : Math.min(video.currentTime, this.beat.seconds - 0.001);
  }

  get ended() {
    return Boolean(this.beat) && this.time >= this.beat.seconds;
  }

  get running() {
    return !(this.paused || this.held || this.ended || this.trouble);
  }

  async show(beat, time) {
    const visit = ++this.#visit;
    this.#clip?.video.pause();
    if (beat !== this.beat) this.trouble = null;
    this.#clip = null;
    this.#time = Math.max(0, Math.min(time, beat.seconds));
    this.set({ beat, loading: true });
    try {
      await (this.ended ? this.#showStill(visit) : this.#showClip(visit));
      if (visit === this.#visit) this.#preload();
    } catch (trouble) {
      if (visit === this.#visit) this.#fail(trouble);
    }
  }

  set(changes) {
    Object.assign(this, changes);
    const video = this.#clip?.video;
    if (video) video.muted = !this.sound || this.hushed;
    if (video && this.running) video.play().catch((error) => this.#refused(video, error));
    else video?.pause();
    this.onChange();
  }

  // To be called during a click or a key press. Safari then lets each video that is touched speak.
  allowSound() {
    for (const { video } of this.#clips) {
      video.muted = !video.muted;
      video.muted = !video.muted;
    }
    if (this.hushed) this.set({ hushed: false });
  }

  async #showClip(visit) {
    const usable = (clip) => clip.beat === this.beat && (clip.unplayed || clip.video === this.#front);
    const clip = this.#clips.find(usable) ?? this.#spare().load(this.beat);
    await clip.readyToSeek();
    if (visit !== this.#visit) return;
    if (clip.video.currentTime !== this.#time) clip.video.currentTime = this.#time;
    this.#clip = Object.assign(clip, { unplayed: false });
    this.set({ trouble: null });
    this.#revealWhenReady();
  }

  async #showStill(visit) {
    const still = element("img", { src: this.beat.still, draggable: false });
    await still.decode().catch(() => Promise.reject(hosted ? "offline" : "missing"));
    if (visit !== this.#visit) return;
    if (this.ended) this.trouble = null;
    this.#reveal(this.room.appendChild(still));
  }

  #preload() {
    const [previous, next] = [beats[this.beat.index - 1], beats[this.beat.index + 1]];
    if (previous) element("img", { src: previous.still });
    if (next && !this.#clips.some((clip) => clip.beat === next && clip.unplayed)) {
      this.#spare().load(next);
    }
  }

  #spare() {
    const idle = this.#clips.filter((clip) => clip !== this.#clip && clip.video !== this.#front);
    return idle.find(({ video }) => !video.classList.contains("shown")) ?? idle[0];
  }

  // Until a click or a key, browsers allow no sound, and a phone that saves power no video.
  #refused(video, error) {
    if (error.name !== "NotAllowedError" || video !== this.#clip?.video) return;
    if (video.muted) this.#reveal(video);
    this.set(video.muted ? { paused: true } : { hushed: true });
  }

  // Better no picture than another beat's under this one's name.
  #fail(trouble) {
    const [visit, isNews] = [this.#visit, !this.trouble];
    this.#time = this.time;
    this.#clip = null;
    this.set({ trouble, loading: false });
    const ifStillHere = (step) => () => visit === this.#visit && step();
    const wipe = () => this.#reveal(this.room.appendChild(element("div")));
    if (isNews) this.#showStill(visit).catch(ifStillHere(wipe));
    const retry = () => this.show(this.beat, this.#time);
    if (trouble === "offline") setTimeout(ifStillHere(retry), RETRY_MILLISECONDS);
  }

  #revealWhenReady() {
    const { video } = this.#clip;
    if (video.readyState >= video.HAVE_CURRENT_DATA && !video.seeking) this.#reveal(video);
  }

  #reveal(layer) {
    const covered = this.#front;
    layer.style.zIndex = 1 + Number(covered?.style.zIndex ?? 0);
    layer.classList.add("shown");
    this.#front = layer;
    this.loading = false;
    this.onChange();
    // A video can report a frame a moment before the screen has it.
    setTimeout(() => {
      if (!covered || covered === this.#front) return;
      covered.classList.remove("shown");
      if (covered.localName !== "video") covered.remove();
    }, 200);
  }
}

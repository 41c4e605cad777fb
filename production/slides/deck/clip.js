// A video element that takes one clip after another. What goes wrong is named as in [web-deck].
class Clip {
  video = element("video", { preload: "auto", playsInline: true, muted: true });
  beat = null;
  unplayed = false;
  #opened;
  #opening;

  load(beat) {
    this.#opening?.abort();
    const { signal } = (this.#opening = new AbortController());
    this.video.classList.remove("shown");
    Object.assign(this, { beat, unplayed: true });
    this.#opened = this.#open(beat, signal);
    this.#opened.catch(() => signal.aborted || (this.beat = null));
    return this;
  }

  // Chromium can hang for good if a seek begins before the last has ended.
  async readyToSeek() {
    await this.#opened;
    if (this.video.seeking) await this.#until("seeked");
  }

  get trouble() {
    const { error } = this.video;
    if (!this.video.canPlayType('video/mp4; codecs="avc1.640028"')) return "unplayable";
    if (error.code === error.MEDIA_ERR_DECODE) return "unplayable";
    return hosted ? "offline" : "missing";
  }

  async #open(beat, signal) {
    const src = await seekable(beat.clip, signal);
    await this.#lastHasOpened();
    signal.throwIfAborted();
    URL.revokeObjectURL(this.video.src);
    Object.assign(this.video, { poster: beat.poster, src });
    await this.#until("loadedmetadata");
  }

  // WebKitGTK can deadlock if a video is given another source while it is opening one.
  async #lastHasOpened() {
    const { video } = this;
    if (!video.src || video.error || video.readyState >= video.HAVE_CURRENT_DATA) return;
    await new Promise((resolve) => {
      video.addEventListener("loadeddata", resolve, { once: true });
      setTimeout(resolve, 300);
    });
  }

  #until(event) {
    return new Promise((resolve, reject) => {
      this.video[`on${event}`] = resolve;
      this.video.onerror = () => ((this.beat = null), reject(this.trouble));
    });
  }
}

// A host that ignores Range, as Python's does, answers with the whole clip. No browser can seek in
// such a host's stream, so the answer is kept and played from memory.
async function seekable(address, signal) {
  if (!hosted) return address;
  const offline = () => Promise.reject("offline");
  const answer = await fetch(address, { headers: { Range: "bytes=0-1" }, signal }).catch(offline);
  if (!answer.ok) throw answer.status < 500 ? "missing" : "offline";
  return answer.status === 206 ? address : URL.createObjectURL(await answer.blob().catch(offline));
}

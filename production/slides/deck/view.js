// Makes everything round the picture agree with the player's state.
let drawnBeat = null;
let spokenLine = null;

function draw(state) {
  const beat = beats[state.index];
  if (beat !== drawnBeat) drawBeat((drawnBeat = beat));
  drawTime(beat, state);
  byId("start").hidden = state.started;
  byId("deck").inert = !state.started;
  document.title = state.started ? `${beat.headline} · ${lecture.title}` : lecture.title;
  byId("pause").ariaLabel = lecture.words[state.running ? "pause" : "play"];
  for (const name of ["sound", "captions", "watching", "blank", "notes"]) {
    byId(`toggle-${name}`).ariaPressed = Boolean(state[name]);
  }
  for (const name of ["running", "loading", "blank", "bare"]) {
    document.body.classList.toggle(name, Boolean(state[name]));
  }
  byId("notes").hidden = !state.notes;
  byId("asking").hidden = !state.asking;
  say(byId("trouble"), lecture.words[state.trouble ?? (state.hushed && "hushed")] ?? "");
}

// A screen reader would read an alert again each time that it was set.
function say(place, text) {
  if (place.textContent !== text) place.textContent = text;
}

function drawBeat(beat) {
  const following = beats[beat.index + 1];
  byId("count").textContent = `${beat.index + 1} / ${beats.length}`;
  byId("chapter").textContent = beat.chapter;
  byId("headline").textContent = byId("stage").ariaLabel = beat.headline;
  byId("previous").ariaDisabled = beat.index === 0;
  byId("next").ariaDisabled = !following;
  byId("seek").max = beat.seconds;
  byId("duration").textContent = clock(beat.seconds);
  for (const other of beats) {
    other.segment.classList.toggle("seen", other.index < beat.index);
    other.segment.ariaCurrent = other.card.ariaCurrent = other === beat;
  }
  byId("lines").replaceChildren(...beat.lines.map(({ text }) => element("p", { dir: "auto" }, text)));
  byId("lines").scrollTop = 0;
  byId("coming").hidden = !following;
  if (!following) return;
  byId("coming-headline").textContent = following.headline;
  byId("coming-still").src = following.still;
}

function drawTime(beat, { time, captions, notes }) {
  const seek = byId("seek");
  if (!seek.matches(":active")) seek.value = time;
  seek.style.setProperty("--played", time / beat.seconds);
  seek.ariaValueText = byId("time").textContent = clock(time);
  const subtitle = beat.subtitles.find(({ start, end }) => start <= time && time < end);
  say(byId("caption").firstChild, (captions && subtitle?.text) || "");
  const spoken = beat.lines.findLastIndex(({ start }) => start <= time);
  followVoice((notes && byId("lines").children[spoken]) || null);
}

// Only a new line scrolls the notes, so that a reader can scroll them too.
function followVoice(line) {
  if (line === spokenLine) return;
  spokenLine?.classList.remove("now");
  spokenLine = line;
  line?.classList.add("now");
  // The notes may be about to be shown, and have no size until then.
  requestAnimationFrame(() => {
    const spare = Math.max(0, byId("lines").clientHeight - (line?.offsetHeight ?? 0));
    if (line) byId("lines").scrollTo({ top: line.offsetTop - spare / 4 });
  });
}

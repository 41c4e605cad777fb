// The lists of chapters and beats: on the start screen, in the timeline and in the overview.
function clock(seconds) {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

const lengthOf = (beats) => Math.round(beats.reduce((sum, beat) => sum + beat.seconds, 0));

function linkTo(beat, action, properties, ...children) {
  const link = element("a", { href: `#${beat.link}`, ...properties }, ...children);
  Object.assign(link.dataset, { action, value: beat.index });
  return link;
}

const stillOf = (beat) =>
  element("img", { loading: "lazy", decoding: "async", alt: "", src: beat.still });

function buildStart() {
  byId("length").textContent = clock(lengthOf(beats));
  lecture.chapters.forEach(({ title, beats }, index) => {
    // A chapter's last picture often only points to the next, and no answer may be given away.
    const tellsNothing = beats.filter((_, place) => !beats[place - 1]?.question);
    const picture = stillOf(tellsNothing[Math.floor(tellsNothing.length / 2)]);
    const label = element("span", { dir: "auto" }, element("b", {}, index + 1), title);
    const tip = `${lecture.words.watch}: ${title}`;
    const watch = linkTo(beats[0], "watch", { title: tip, ariaLabel: tip }, clock(lengthOf(beats)));
    byId("chapters").append(element("li", {}, linkTo(beats[0], "jump", {}, picture, label), watch));
  });
}

function buildTimeline() {
  for (const { title, beats } of lecture.chapters) {
    for (const beat of beats) {
      beat.segment = linkTo(beat, "jump", { title: `${title}: ${beat.headline}`, tabIndex: -1 });
      beat.segment.style.flexGrow = beat.seconds;
    }
    const group = element("div", {}, ...beats.map((beat) => beat.segment));
    group.style.flexGrow = lengthOf(beats);
    byId("timeline").append(group);
  }
}

function buildOverview() {
  for (const { title, beats } of lecture.chapters) {
    for (const beat of beats) {
      const label = element("span", { dir: "auto" }, element("b", {}, beat.index + 1), beat.headline);
      beat.card = linkTo(beat, "jump", {}, stillOf(beat), label);
    }
    const heading = element("h3", { dir: "auto" }, title, element("small", {}, clock(lengthOf(beats))));
    const cards = element("div", { className: "cards" }, ...beats.map((beat) => beat.card));
    byId("overview").append(element("section", {}, heading, cards));
  }
}

// For pictures that were asked for while the network was down.
function reloadBrokenPictures() {
  for (const picture of document.images) {
    if (picture.src && picture.complete && !picture.naturalWidth) picture.src = picture.src;
  }
}

// The card that an arrow key leads to: the next in order, or the nearest above or below.
function cardTowards(key, card, cards) {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (step) return cards[cards.indexOf(card) + step];
  const way = { ArrowUp: -1, ArrowDown: 1 }[key];
  const distance = (other) =>
    1000 * Math.abs(other.offsetTop - card.offsetTop) + Math.abs(other.offsetLeft - card.offsetLeft);
  const beyond = cards.filter((other) => (other.offsetTop - card.offsetTop) * way > 0);
  return beyond.sort((a, b) => distance(a) - distance(b))[0];
}

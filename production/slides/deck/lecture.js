// The lecture that the page carries, and how a link names one of its beats.
const byId = (id) => document.getElementById(id);

function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const lecture = JSON.parse(byId("lecture").textContent);
const beats = lecture.chapters.flatMap((chapter) =>
  chapter.beats.map((beat) => Object.assign(beat, { chapter: chapter.title })),
);
beats.forEach((beat, index) => (beat.index = index));
const hosted = location.protocol !== "file:";

// As on the command line, race/04-wall and Race/wall are race/wall. A beat that this deck lacks,
// such as a recap, leads to its chapter.
function beatNamed(hash) {
  const plain = (link) => link.toLowerCase().replaceAll("_", "-").split("/").filter(Boolean);
  const [chapter, name = ""] = plain(new URLSearchParams(`to=${hash.slice(1)}`).get("to"));
  const within = beats.filter((beat) => plain(beat.link)[0] === chapter);
  const called = (wanted) => within.find((beat) => plain(beat.link)[1] === wanted);
  return called(name) ?? called(name.replace(/^\d+-|\.mp4$/g, "")) ?? within[0];
}

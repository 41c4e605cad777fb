// The dialog that gives a beat's files, its link and a snippet for a course page.
function fillShare(beat) {
  const address = (path) => (hosted ? new URL(path, location).href : path.split("/").pop());
  const quoted = (text) => `"${text.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt()};`)}"`;
  byId("share-title").textContent = beat.headline;
  for (const link of byId("downloads").children) link.href = beat[link.dataset.file];
  showPath(byId("downloads").firstElementChild);
  byId("link").value = new URL(`${location.pathname}#${beat.link}`, location).href;
  byId("embed").value = `\
<video src=${quoted(address(beat.clip))} poster=${quoted(address(beat.still))}
  title=${quoted(beat.headline)} controls playsinline style="width: 100%">
  <track kind="captions" srclang=${quoted(lecture.language)} src=${quoted(address(beat.captions))}>
</video>`;
}

// Browsers do not let a file: page save another file. It is on this computer, so say where.
function showPath(link) {
  if (hosted) return;
  const path = decodeURIComponent(link.host ? `//${link.host}${link.pathname}` : link.pathname);
  const onWindows = /^\/([a-z]:|\/)/i.test(path);
  byId("path").value = onWindows ? path.replace(/^\/(?!\/)/, "").replaceAll("/", "\\") : path;
  for (const other of byId("downloads").children) other.ariaCurrent = other === link;
}

async function copyField(button) {
  const field = byId(button.dataset.copies);
  field.select();
  // A page served without TLS has no clipboard, and leaves the text selected.
  if (!navigator.clipboard) return;
  await navigator.clipboard.writeText(field.value);
  button.textContent = lecture.words.copied;
  setTimeout(() => (button.textContent = lecture.words.copy), 1500);
}

function listenToShare() {
  byId("share").classList.toggle("hosted", hosted);
  for (const button of document.querySelectorAll("[data-copies]")) {
    button.addEventListener("click", () => copyField(button));
  }
  for (const link of hosted ? [] : byId("downloads").children) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      showPath(link);
      byId("path").select();
    });
  }
}

import { facesOf } from "./pictures-page.js";

/** Runs in the page. Films a face that sways, hides behind a book and leaves, and drops the file on the lab. */
async function filmAndDrop({ width, height, levels }) {
  const face = new OffscreenCanvas(width, height);
  const colours = Uint8ClampedArray.from(levels.flatMap((level) => [level, level, level, 255]));
  face.getContext("2d").putImageData(new ImageData(colours, width), 0, 0);
  const canvas = Object.assign(document.createElement("canvas"), { width: 320, height: 240 });
  const pen = canvas.getContext("2d");
  const recorder = new MediaRecorder(canvas.captureStream(), { videoBitsPerSecond: 4e6 });
  const filmed = new Promise((resolve) => (recorder.ondataavailable = ({ data }) => resolve(data)));
  recorder.start();
  for (
    let start = performance.now(), time = 0;
    time < 7;
    time = (performance.now() - start) / 1000
  ) {
    const [x, y] = [105 + 14 * Math.sin(2 * time), 50 + 6 * Math.cos(3 * time)];
    pen.fillStyle = "#333";
    pen.fillRect(0, 0, 320, 240);
    if (time < 6) pen.drawImage(face, x, y, 2.4 * width, 2.4 * height);
    pen.fillStyle = "#ddd";
    if (time > 4.3 && time < 6) pen.fillRect(x - 20, y + 92, 150, 80);
    await new Promise((resolve) => setTimeout(resolve, 33));
  }
  recorder.stop();
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([await filmed], "film.webm", { type: "video/webm" }));
  const drop = Object.assign(new Event("drop", { bubbles: true, cancelable: true }), {
    dataTransfer,
  });
  document.querySelector("occlusion-lab").dispatchEvent(drop);
}

/** Runs in the page. Enrols Ann, and gives what the lab then says, each time that it changes. */
async function enrolAndWatch() {
  const root = document.querySelector("occlusion-lab").shadowRoot;
  const words = (selector) => root.querySelector(selector)?.textContent.trim() ?? "";
  const said = [];
  const hear = async (isLast) => {
    for (const deadline = Date.now() + 40_000; Date.now() < deadline;) {
      const isCoverFound = root.querySelector(".restored path")?.getAttribute("d").length > 300;
      const now = root.querySelector(".nobody")
        ? words(".live-words b")
        : words(".headline h2") + (isCoverFound ? ", covered" : "");
      if (now && now !== said.at(-1)) said.push(now);
      if (isLast(now)) return;
      await new Promise((resolve) => setTimeout(resolve, 30));
    }
  };
  await hear(() => /Type a name/.test(words(".live-words b")));
  root.querySelector(".live-bar input").value = "Ann";
  root.querySelector(".live-bar form").requestSubmit();
  for (const wanted of ["It’s Ann, covered", "Nobody is in view.", "It’s Ann"])
    await hear((now) => now === wanted);
  return said;
}

/** A newcomer, as a blend of two built-in people, goes through Live as a video file. Takes either driver's page. */
export async function sayingsOnFilm(page) {
  const [[one], [other]] = [facesOf(5), facesOf(21)];
  const levels = Array.from(one.data, (level, at) => (level + other.data[at]) / 2);
  await page.evaluate(filmAndDrop, { width: one.width, height: one.height, levels });
  return (await page.evaluate(enrolAndWatch)).join(" → ");
}

export const NAMED_GONE_AND_BACK = /It’s Ann, covered → .*Nobody is in view\. → .*It’s Ann$/;

/** Checks the record that a proof page shows, and says how that went. */

import { Fault, verifyProof } from "../client.js";

const verdict = document.querySelector("#verdict");
const time = document.querySelector("time");
const say = (state) => Object.assign(verdict, { className: state, textContent: verdict.dataset[state] });

/** A right proof is worth nothing if the page shows another record, or other dice. */
function isShown({ hash, body }) {
  const faces = Array.from(document.querySelectorAll(".draws b"), (face) => face.textContent);
  const drawn = (body?.rolls ?? []).map((draw) => String(draw.card ?? draw.value));
  return hash === document.querySelector("main").dataset.hash && faces.every((face, at) => face === drawn[at]);
}

time.textContent = new Date(time.dateTime).toLocaleString(document.documentElement.lang);
say("checking");
try {
  const checked = await verifyProof(document.querySelector("#proof").href);
  say(isShown(checked.record) ? checked.verdict : "wrong");
} catch (error) {
  say(error instanceof Fault ? "wrong" : "unchecked");
}

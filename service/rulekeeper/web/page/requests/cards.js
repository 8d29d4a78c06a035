/** A request with everyone's result side by side, and what this seat can do about it. */

import { ask } from "../common/dialogs.js";
import { actions, button, fill, h, tag } from "../common/dom.js";
import { valueLabel } from "../labels/labels.js";
import { tr } from "../labels/language.js";
import { offersFor, PRIMARY, QUIET } from "../common/offers.js";
import { firstItems } from "../common/paged.js";
import { within } from "../common/values.js";
import { inWords } from "./terms.js";
import { isPending } from "./watching.js";

const TONES = {
  RAISE: "good",
  SUCCESS: "good",
  CLEAN: "good",
  EXCEPTIONAL: "good",
  FAILURE: "bad",
  CRITICAL_FAILURE: "bad",
};

/** An answer's form is there for physical dice, so it opens with their field in view. */
const BY_HAND = { ...QUIET, begun: { dice: [] } };

/** The chat lines that each table has fetched, by their records' numbers. */
const chatLines = new WeakMap();

/** `dismiss` takes a finished request off the page. */
export function requestCard(app, request, dismiss) {
  const { title, details } = inWords(app, request);
  const about = [request.reason, ...details].filter(Boolean).join(" · ");
  const closer = isPending(request)
    ? withdrawal(app, request)
    : button(tr("Dismiss"), () => dismiss(request.request), ".quiet", {
        "aria-label": `${tr("Dismiss")}: ${title}`,
      });
  return h(
    "article.request",
    { "aria-label": title },
    h("header", h("b", title), closer),
    about && h("p.hint", about),
    request.status === "PROPOSED" ? proposal(app, request, title) : rolls(app, request),
  );
}

/** The GM sees everyone's result, and a player what they have yet to roll. */
function rolls(app, request) {
  if (!app.may("GM")) return ownRolls(app, request);
  return h(
    "ul.answers",
    request.characters.map((name) => place(app, request, name)),
  );
}

function proposal(app, { request, characters: [name] }, title) {
  const options = { ...PRIMARY, label: tr("Grade…") };
  return actions(
    h("span", tr("{name} proposes this.", { name })),
    offersFor(app, title).form("approveRoll", { request }, options) ||
      tag(tr("Waiting for the GM")),
  );
}

/** The button that ends a request. It is named for what that means just now. */
export function withdrawal(app, asked, onceAgreed) {
  const { request, status, answers, waiting, tokenId } = asked;
  const isOwn = tokenId === app.info.caller.id;
  const values = { roll: inWords(app, asked).title, names: waiting.join(", ") };
  const [label, question] = answers.length
    ? [tr("Close early"), tr("Close “{roll}” with no answer from {names}?", values)]
    : status === "PROPOSED" && !isOwn
      ? [tr("Decline"), tr("Decline “{roll}” from {names}?", values)]
      : [tr("Withdraw"), tr("Withdraw “{roll}”?", values)];
  const offers = offersFor(app, values.roll, {}, isOwn || app.may("GM"));
  return offers.action("withdrawRequest", { ...QUIET, label }, async () => {
    if (!(await ask(label, question))) return;
    onceAgreed?.();
    await app.act("withdrawRequest", { request });
  });
}

/** One character's place in the GM's row. */
function place(app, asked, character) {
  const { request, status, answers } = asked;
  const answer = answers.find((one) => one.character === character);
  const offers = offersFor(app, character, { request, character });
  const offer = app.options.playersRollPhysicalDice ? offers.form : offers.now;
  const awaited = [
    h("span.hint", status === "OPEN" ? tr("Waiting…") : tr("No answer")),
    status === "OPEN" && offer("answerRequest", {}, { ...BY_HAND, label: tr("Roll for them") }),
  ];
  const name = h("b.name", { title: character }, character);
  return h("li", name, answer ? resultOf(app, asked, answer) : awaited);
}

function ownRolls(app, { request, waiting }) {
  return waiting.filter(app.owns).map((character) => {
    const offers = offersFor(app, character, { request, character });
    return actions(
      h("b", character),
      app.options.playersRollPhysicalDice &&
        offers.form("answerRequest", {}, { ...BY_HAND, label: tr("Physical dice") }),
      offers.now("answerRequest", {}, { ...PRIMARY, label: tr("Roll it") }),
    );
  });
}

/** The roll that a result turns on: the character's own, where it holds others too. */
const ownRoll = (result, character) =>
  within(result, (part) => "traitTotal" in part && part.name === character)[0];

function resultOf(app, { request, procedure }, { character, result, undone, seq }) {
  if (undone) return tag(tr("Undone"), "warn");
  if (procedure === "customRoll" && result?.outcome) return tag(result.outcome);
  const roll = ownRoll(result, character) ?? result ?? {};
  const total = roll.totals?.join(" · ") ?? roll.total ?? roll.successes;
  if (total == null) {
    const opening = tr("{name} answers request {number}.", { name: character, number: request });
    return chatLine(app, seq, opening);
  }
  const outcome = [result.outcome, roll.outcome].find((one) => typeof one === "string");
  return [h("b.total", total), outcome && tag(valueLabel(outcome), TONES[outcome])];
}

/** A result with no total, such as a table's row, is told by its chat line after the `opening`. */
function chatLine({ game, language }, seq, opening) {
  const known = chatLines.get(game) ?? chatLines.set(game, new Map()).get(game);
  if (known.has(seq)) return h("small", known.get(seq));
  const node = h("small", tr("Answered"));
  firstItems(game, "chat", 1, { after: seq - 1, language }).then(
    ([{ text }]) => {
      known.set(seq, text.replace(opening, "").trim());
      fill(node, known.get(seq));
    },
    () => {}, // The log has the line too, and reports an outage.
  );
  return node;
}

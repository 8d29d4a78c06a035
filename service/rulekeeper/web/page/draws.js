/** Dice and playing cards. */

import { h, svg } from "./dom.js";
import { tr, trc } from "./language.js";

const DRAWS_SHOWN = 60;
const KITE = "20,1 38,17 36,26 20,39 4,26 2,17";
const OUTLINES = {
  4: "20,1 39.5,36 .5,36",
  6: "4,4 36,4 36,36 4,36",
  8: "20,1 39,20 20,39 1,20",
  10: KITE,
  12: "20,1 39,15 32,37 8,37 1,15",
  20: "20,1 37,10.5 37,29.5 20,39 3,29.5 3,10.5",
  100: KITE,
};
const SUITS = { C: "♣", D: "♦", H: "♥", S: "♠" };
const FUDGE_FACES = { "-1": "−", 0: "0", 1: "+" };

export function die(sides, face, name, { dropped = false } = {}) {
  const outline = OUTLINES[sides];
  const size = Math.min(sides === 4 ? 14 : 16, 42 / String(face).length);
  return svg(
    "svg.die",
    {
      viewBox: "0 0 40 40",
      role: "img",
      "aria-label": name,
      "data-top": sides > 1 && face === sides && !dropped,
      "data-dropped": dropped,
    },
    svg("title", name),
    outline ? svg("polygon", { points: outline }) : svg("circle", { cx: 20, cy: 20, r: 18 }),
    svg("text", { x: 20, y: sides === 4 ? 26 : 20.5, "font-size": size }, face),
  );
}

function cardName(rank, suit) {
  const faces = {
    J: trc("card", "jack"),
    Q: trc("card", "queen"),
    K: trc("card", "king"),
    A: trc("card", "ace"),
  };
  const values = { rank: faces[rank] ?? rank };
  return {
    C: tr("{rank} of clubs", values),
    D: tr("{rank} of diamonds", values),
    H: tr("{rank} of hearts", values),
    S: tr("{rank} of spades", values),
  }[suit];
}

const withLabel = (name, label) => (label ? `${name}, ${label}` : name);

export function playingCard(code, purpose) {
  const [rank, suit] = code.startsWith("JOKER") ? ["Jk"] : [code.slice(0, -1), code.at(-1)];
  const name = withLabel(suit ? cardName(rank, suit) : trc("card", "joker"), purpose);
  const attributes = {
    role: "img",
    "aria-label": name,
    title: name,
    "data-red": /[DH]$/.test(code),
  };
  return h("span.playing-card", attributes, h("b", rank), h("i", SUITS[suit] ?? "★"));
}

const dieName = (sides, face) => [tr("d{sides}", { sides }), face].join(": ");

function drawn({ kind, sides, value, label, card }) {
  if (kind === "CARD") return playingCard(card, label);
  if (kind === "DIE") return die(sides, value, withLabel(dieName(sides, value), label));
  return die(0, value, withLabel(`${value}/${sides}`, label));
}

function row(items, draw) {
  const more = items.length - DRAWS_SHOWN;
  const rest = more > 0 && h("span.hint", tr("and {count} more", { count: more }));
  return items.length > 0 && h(".draws", items.slice(0, DRAWS_SHOWN).map(draw), rest);
}

/** Every draw of a call, as it fell. */
export const draws = (rolls = []) => row(rolls, drawn);

/** The oldest records give a term's sides only in its expression. */
const sidesOf = ({ fudge, sides, expression }) =>
  fudge ? "F" : (sides ?? /d(F|\d+)/.exec(expression)?.[1] ?? 100);

/** The dice of an expression's terms, which know what was dropped and what a Fudge die is worth. */
export function termDice(terms) {
  const dice = terms.flatMap((term) => term.dice.map((one) => ({ term, ...one })));
  return row(dice, ({ term, value, status }) => {
    const written = sidesOf(term);
    const [sides, face] = written === "F" ? [6, FUDGE_FACES[value]] : [Number(written), value];
    const dropped = status !== "KEPT" || !term.kept;
    const name = withLabel(dieName(written, face ?? value), dropped ? tr("dropped") : term.label);
    return die(sides, face ?? value, name, { dropped });
  });
}

// As much of Foundry as the recipes in docs/vtt.md touch. `seen` is what they were given.
const seen = (window.seen = { logged: [], thrown: [], messages: [] });
const console = { log: (...parts) => seen.logged.push(parts.join(" ")) };

class RollTerm {
  static fromData = (data) => Object.assign(new RollTerm(), data);
}

const formulaOf = ({ operator, number, faces, results, modifiers, class: kind }) =>
  operator ?? (results ? `${number}d${kind === "FateDie" ? "f" : faces}${modifiers.join("")}` : number);

/** Foundry adds up a term's active results, each by its `count` if it has one. */
const totalOf = ({ number = 0, results }) =>
  results?.filter(({ active }) => active).reduce((sum, { count, result }) => sum + (count ?? result), 0) ?? number;

class Roll {
  static fromTerms(terms) {
    if (!terms.every((term) => term instanceof RollTerm && term.evaluated))
      throw new Error("Not evaluated terms");
    const formula = terms.map(formulaOf).join(" ");
    const total = terms.reduce((sum, term, at) => sum + (terms[at - 1]?.operator === "-" ? -1 : 1) * totalOf(term), 0);
    return { toMessage: async ({ flavor }) => seen.messages.push({ formula, total, flavor }) };
  }
}

const foundry = { dice: { terms: { RollTerm } } };
const ChatMessage = { create: async (message) => seen.messages.push(message) };
const Handlebars = {
  escapeExpression: (text) =>
    Object.assign(document.createElement("p"), { textContent: text }).innerHTML,
};
const game = {
  user: { name: "Ylva's player" },
  dice3d: { show: async ({ throws }) => seen.thrown.push(...throws[0].dice) },
};

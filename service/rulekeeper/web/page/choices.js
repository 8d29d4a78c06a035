/** The names that the campaign knows, for the fields that take one. Typing works without them. */

import { trc } from "./language.js";
import { itsName, sameName } from "./names.js";
import { firstItems } from "./paged.js";

const MOST_OFFERED = 200;

const CHARACTER_FIELDS = [
  ...["character", "caster", "donor", "against", "supported", "target", "participant", "name"],
  ...["participants", "characters", "heroes", "ridesWith"],
];
/** In these procedures, and in any that starts something, a name may well be a new one. */
const MAKERS =
  /^(set|save|create|start|deal|grant|addWeapon|establish|network|spendContact|install|buy|rename)/;
const SHEET_NEEDED = {
  Sorcery: "caster",
  "Svart Sol": "spacer",
  "Armour and weariness": "wayfarer",
};

export const attributes = () => [
  trc("trait", "Agility"),
  trc("trait", "Smarts"),
  trc("trait", "Spirit"),
  trc("trait", "Strength"),
  trc("trait", "Vigor"),
];

/** What the other fields' lists are made of: the collection to load, and how to name an item. */
const COLLECTIONS = {
  scene: ["scenes", itsName, { status: "RUNNING" }],
  realm: ["realms", itsName],
  table: ["tables", itsName],
  tables: ["tables", itsName],
  rollsTable: ["tables", itsName],
  counter: ["counters", ({ counter }) => counter],
  roll: ["customRolls", ({ roll }) => roll],
};

/** The names on a character's sheets, by the field that takes them. */
const ON_SHEETS = {
  weapon: ({ arsenal, hero }, { name }) =>
    /attack$/i.test(name) ? hero?.weapons : arsenal?.weapons,
  item: ({ spacer }) => spacer?.gear,
  gear: ({ spacer }) => spacer?.gear,
  omen: ({ spacer }) => spacer?.omenKeys.map((name) => ({ name })),
  removeTraits: ({ hero }) => hero?.traits,
};

const fieldsIn = (schema) =>
  [schema, ...Object.values(schema.$defs ?? {})].flatMap((part) =>
    Object.keys(part.properties ?? {}),
  );

/** Gives a function of `input()`, the form's present input, that makes the lists for `fieldsOf`. */
export async function knownNames(app, procedure, given, lists = {}) {
  const fields = new Set(fieldsIn(procedure.inputSchema));
  // The `name` that the query `realm` asks for is a realm's, and so on.
  const meaningOf = (field) => (field === "name" && procedure.readOnly ? procedure.name : field);
  const wanted = [...fields].map(meaningOf);
  const load = (collection, filters) =>
    firstItems(app.game, collection, MOST_OFFERED, filters).catch(() => []);
  const named = {};
  const loadNames = async (field) => {
    const [collection, nameOf, filters] = COLLECTIONS[field];
    named[field] = (await load(collection, filters)).map(nameOf);
    if (collection === "tables" && !MAKERS.test(procedure.name))
      named[field].push(...(await builtIn(app)));
  };
  const [characters, realms] = await Promise.all([
    wanted.some((field) => CHARACTER_FIELDS.includes(field)) ? load("characters") : [],
    fields.has("city") ? realmsFor(app, given.realm, load) : [],
    ...wanted.filter((field) => field in COLLECTIONS).map(loadNames),
  ]);
  const sheetOf = (name) => characters.find((one) => sameName(one.name, name));
  const heroOf = (name) => sheetOf(name)?.hero;
  const isMaker = MAKERS.test(procedure.name);

  function people(field) {
    const system = field === "donor" ? "caster" : SHEET_NEEDED[procedure.system];
    const fits = (one) => isMaker || !system || one[system];
    const mustBeOwn =
      ["character", "caster", "by"].includes(field) && !procedure.readOnly && !app.may("GM");
    if (mustBeOwn) return app.info.caller.characters.filter((name) => fits(sheetOf(name) ?? {}));
    return characters.filter(fits).map(itsName);
  }

  return (input) => {
    const actor = () => sheetOf(input().character ?? input().by?.character) ?? {};
    const cities = () => realms.find(({ name }) => sameName(name, input().realm))?.cities ?? [];
    function namesFor(field, typeName) {
      if (field in lists) return () => lists[field];
      if (field in named) return () => named[field];
      if (field in ON_SHEETS)
        return () => (ON_SHEETS[field](actor(), procedure) ?? []).map(itsName);
      if (fields.has("city") && ["city", "to"].includes(field)) return () => cities().map(itsName);
      if (field === "name" && typeName === "HeroTraitInput") return attributes;
      if (field === "name" && !/Runner|Combatant|Participant/.test(typeName)) return null;
      return CHARACTER_FIELDS.includes(field) && (() => people(field));
    }
    return {
      heroOf,
      people: (field) =>
        lists[field] ?? people(field).filter((name) => heroOf(name) || app.owns(name)),
      traitsOf: (name) => heroOf(name)?.traits.map(itsName) ?? [],
      hasUsualTrait: !/^(trait|opposed|support|dramatic|heroMission|quick)/.test(procedure.name),
      choices(field, typeName) {
        const names = namesFor(meaningOf(field), typeName);
        const mayBeNew = isMaker && !(field === "realm" && fields.has("city")) && !(field in lists);
        return names && { names, open: mayBeNew };
      },
    };
  };
}

const builtIn = (app) =>
  app.query("listBuiltInTables").then(
    ({ result }) => result.tables.map(itsName),
    () => [],
  );

/** The realm that a form is about or, if that is still open, the first few. */
async function realmsFor(app, realm, load) {
  const names = realm ? [realm] : (await load("realms")).slice(0, 5).map(itsName);
  const found = await Promise.allSettled(names.map((name) => app.query("realm", { name })));
  return found.flatMap(({ value }) => value?.result ?? []);
}

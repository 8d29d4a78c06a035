"""A draft of each stat block in a text."""

import re

from rulekeeper.character_files import vocabulary, words
from rulekeeper.character_files.draft import DIE, Draft
from rulekeeper.character_files.stat_blocks import (
    abilities,
    blocks,
    entries,
    gear,
    labels,
    lines,
    sections,
)
from rulekeeper.character_files.stat_blocks.blocks import EXTRA, RANK, Block
from rulekeeper.character_files.stat_blocks.labels import NUMBERS, TRAITS, Label
from rulekeeper.character_files.stat_blocks.sections import Section
from rulekeeper.core.messages import tr, trc
from rulekeeper.rules.adventure.characters.sheets import BASE_DEFENCE, HeroTrait
from rulekeeper.rules.adventure.characters.trait_dice import LARGEST_DIE
from rulekeeper.rules.adventure.characters.trait_names import ATTRIBUTES, BUILT_IN, VIGOR

_RANK_IN_TITLE = re.compile(rf"[ ,:—-]{{0,3}}[(\[]?(?<!\w)({RANK.pattern})(?!\w)[)\]]?[ :]?", re.I)
_NUMBERING = re.compile(r"^(?:\d{1,3}\.)+\d{0,2} (?=\D)")
_RANK_LINE = re.compile(
    rf"^(?:[•#] )?(?:\w+: )?[(\[]?({RANK.pattern})[)\]]?(?:: ?(yes|no|true|false))?(?:[.,;] ?|$)",
    re.I | re.M,
)
_GOES_ON = re.compile(r"(?:\b(?:an?|one|the|as|is|not|or|and)\n[^•#]|[a-z,]\n[a-z])\Z")
"""A line break in the middle of a sentence, and the first letter after it."""
_WILD_CARD = re.compile(r"(\b(?:not|never|if|as|unless)\b[^.]{0,20})?\bwild[\s-]?card\b", re.I)
_TRAIT = re.compile(
    rf" ?(?P<name>.{{1,400}}?)[ :-]{{0,3}}"
    rf"(?:(?<![^\W\d])(?P<die>{DIE.pattern})|(?<= )(?:[-—]+|n/a)(?= |$))"
    r"(?: ?(?P<remark>\([^()]{0,200}\)))?(?![^ ])",
    re.I,
)
_ALL_SKILLS = re.compile(
    r"(?:all|everything)\b(?: (?:of them|others?|else))?(?: skills)?(?: at)?", re.I
)
_DIE_IN_BRACKETS = re.compile(rf"(?: \(|\(([^()]{{1,60}}) )({DIE.pattern})\)$", re.I)
_NUMBER = re.compile(
    r"\s*+(?:ground )?(?:(?P<number>[+-]?\s?\d{1,4})(?!\d)[\"”″]?|[-—]+|n/a)"
    r"(?:\s?[(\[]\s?(?:\+?(?P<armour>\d{1,4})(?: (?:armou?r|heavy|mdc|natural))*|-?)\s?[)\]])?",
    re.I,
)
_REMARK_ENDS = re.compile(r"[;,\n]|\. ")
_FIELDS = {label: label.name.lower() for label in NUMBERS - {Label.CHARISMA}}
_SECOND_LINE = re.compile(rf"^{labels.pattern(*labels.STAT_LINE)} ?: ?\d.*", re.I | re.M)


def read(content: str) -> tuple[list[Draft], str | None]:
    """The characters, and a warning of any text that belongs to none of them."""
    before, found = blocks.split(lines.read(content))
    left_out = before and tr(
        "The text before the first character was left out: {text}.",
        text=words.quoted(" ".join(line.text for line in before[:20])),
    )
    return [_draft(block) for block in found], left_out or None


def _draft(block: Block) -> Draft:
    draft = Draft()
    _read_title(draft, block)
    head, *labelled = sections.split(block.lines)
    entries.read_text(draft, _read_rank(draft, head.text))
    for section in labelled:
        _read_section(draft, section._replace(text=_read_rank_line(draft, section.text)))
    entries.keep_following(draft, [line.text for line in block.following])
    _count_named_armour(draft)
    _check(draft, {section.label for section in labelled})
    return draft


def _read_title(draft: Draft, block: Block) -> None:
    title = _NUMBERING.sub("", block.title or "")
    if (rank := _RANK_IN_TITLE.search(title)) and (rank.start() or rank[1].lower() not in EXTRA):
        draft.wild_card = rank[1].lower() not in EXTRA
        title = f"{title[: rank.start()]} {title[rank.end() :]}"
    draft.set_name(words.capitalised(title.strip(" :,—-")))
    if block.guessed:
        draft.warn(tr("More than one line could be the name. Put # before the right one."))


def _read_rank(draft: Draft, prose: str) -> str:
    """Find out from the text above the dice whether it is a Wild Card, and give the rest."""
    prose = _read_rank_line(draft, prose)
    if any(not found[1] for found in _WILD_CARD.finditer(prose)):
        draft.take_for_wild_card()
    return prose


def _read_rank_line(draft: Draft, text: str) -> str:
    """Take a line such as `Wild Card` or `Type: Extra`, and give the rest of the text."""
    rank = next((found for found in _RANK_LINE.finditer(text) if not _goes_on(found)), None)
    if rank is None:
        return text
    denied = (rank[2] or "").lower() in ("no", "false")
    is_wild_card = (rank[1].lower() not in EXTRA) != denied
    if draft.wild_card not in (None, is_wild_card):  # It may be about others: `Minions: Extra`.
        draft.not_understood(rank[0])
        return text
    draft.wild_card = is_wild_card
    return text[: rank.start()] + text[rank.end() :]


def _goes_on(line: re.Match[str]) -> bool:
    return bool(_GOES_ON.search(line.string, max(0, line.start() - 4), line.start() + 1))


def _read_section(draft: Draft, section: Section) -> None:
    label, written, text = section
    if second := _SECOND_LINE.search(text):
        draft.not_understood(second[0])
    if label in TRAITS:
        _read_traits(draft, text)
    elif label in NUMBERS:
        _read_number(draft, section)
    elif label is Label.EDGES:
        abilities.read_edges(draft, text)
    elif label is Label.SPECIAL:
        abilities.read_special_abilities(draft, text)
    elif label is Label.GEAR:
        gear.read(draft, written, text)
    elif label is Label.POWERS:
        draft.keep(f"{words.capitalised(written)}: {words.one_line(text)}")
    else:
        value, _, rest = text.strip().partition("\n")
        _read_exported(draft, label, value)
        entries.read_text(draft, rest)


def _read_traits(draft: Draft, text: str) -> None:
    own, rest = sections.list_and_rest(text)
    for item in sorted(words.items(own), key=lambda item: bool(_ALL_SKILLS.match(item))):
        item = _DIE_IN_BRACKETS.sub(_die_after_brackets, item)
        outside, at = words.masked(item), 0
        while found := _TRAIT.match(outside, at):
            _add_trait(draft, item, found)
            at = found.end()
        if item[at:].strip("-— ") and item.lower() != "none":
            draft.keep_unread(item[at:].strip())
    entries.read_text(draft, rest)


def _die_after_brackets(found: re.Match[str]) -> str:
    """`Language (English d6)` and `Fighting (d6)` in the usual order."""
    return f"({found[1]}) {found[2]}" if found[1] else f" {found[2]}"


def _add_trait(draft: Draft, item: str, found: re.Match[str]) -> None:
    name, remark = (item[found.start(part) : found.end(part)] for part in ("name", "remark"))
    name = name.removeprefix("and ")
    if name.upper().endswith("(A)"):
        name = name[:-3].strip()
    if _ALL_SKILLS.fullmatch(name) and found["die"]:
        _add_other_skills(draft, found["die"])
        return
    if not vocabulary.can_be_trait(name):
        draft.keep_unread(item[found.start() : found.end()].strip())
        return
    draft.add_written_trait(name, found["die"] or "-")
    if remark.upper() not in ("", "(A)", "(M)"):  # An animal's Smarts, or a mindless thing's.
        draft.not_understood(item[found.start() : found.end()])
        draft.keep(item[found.start() : found.end()].strip())


def _add_other_skills(draft: Draft, die: str) -> None:
    for skill in BUILT_IN:
        if skill not in ATTRIBUTES and skill not in draft.absent and not draft.trait(skill):
            draft.add_written_trait(skill, die)
    draft.warn(tr("Every other skill that the rules roll is given {die}.", die=die))


def _read_number(draft: Draft, section: Section) -> None:
    label, written, text = section
    found = _NUMBER.match(text)
    if found is None:
        draft.keep_unread(f"{written}: {words.one_line(text)}")
        return
    remark, _, rest = _REMARK_ENDS.sub("\n", text[found.end() :], count=1).partition("\n")
    if remark.strip(" ./•·") or (found["armour"] and label is not Label.TOUGHNESS):
        if label is not Label.SIZE:
            draft.not_understood(f"{written}: {found[0].strip()}{remark}")
        draft.keep(words.one_line(f"{written}: {found[0]}{remark}"))
    if found["number"]:
        number = int("".join(found["number"].split()))
        if label is Label.TOUGHNESS:
            draft.set_total_toughness(number, int(found["armour"] or 0))
        elif label in _FIELDS:
            setattr(draft, _FIELDS[label], number)
        elif number:
            draft.keep(f"{words.capitalised(written)}: {number:+}")
    entries.read_text(draft, rest)


def _read_exported(draft: Draft, label: Label, value: str) -> None:
    """The lines that only our own export has."""
    if label is Label.EXTERNAL_ID:
        draft.external_id = words.revealed(value)
        return
    options = set(words.items(value))
    draft.player = labels.PLAYER in options or None
    draft.metal_armour = labels.METAL_ARMOUR in options or None
    draft.follows = {field for field, option in labels.FOLLOWS.items() if option in options}
    for unknown in sorted(options - {labels.PLAYER, labels.METAL_ARMOUR, *labels.FOLLOWS.values()}):
        draft.keep_unread(unknown)


def _count_named_armour(draft: Draft) -> None:
    """Older blocks print `Armor +2`, and a Toughness with no brackets that may hold it."""
    armour = draft.named_armour
    if draft.armour or not armour:
        return
    draft.armour = armour
    if draft.toughness and _holds_armour(draft, draft.toughness):
        draft.toughness -= armour
        message = tr(
            "Armour +{armour} is taken to be part of the printed Toughness.", armour=armour
        )
    else:
        message = tr("Armour +{armour} is taken to come on top of Toughness.", armour=armour)
    draft.warn(message)


def _holds_armour(draft: Draft, printed: int) -> bool:
    """It does as a rule, unless it is nearer to what Vigor and size give as it stands."""
    bare, vigor = printed - draft.armour, draft.trait(VIGOR)
    if vigor is None or bare < 1:
        return bare > 0
    by_dice = BASE_DEFENCE + HeroTrait(**vigor._asdict()).defence + draft.size
    return abs(bare - by_dice) <= abs(printed - by_dice)


def _check(draft: Draft, found: set[Label]) -> None:
    if Label.SKILLS not in found and all(t.name in ATTRIBUTES for t in draft.traits.values()):
        draft.warn(tr("No skills were found."))
    for number, value in (
        (trc("sheet", "Toughness"), draft.toughness),
        (trc("sheet", "Parry"), draft.parry),
    ):
        if value is None:
            draft.warn(tr("{number} is not given, so it follows the dice.", number=number))
    if (notice := draft.notice_with_alertness()) and notice.die < LARGEST_DIE:
        draft.warn(tr("Alertness adds 2 to Notice. If Notice's bonus is that one, take it off."))

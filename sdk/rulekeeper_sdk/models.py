"""Results, enums and nested inputs. Written by scripts/generate. Do not edit."""

from collections.abc import Sequence
from typing import Any, Literal, NotRequired, TypedDict

from rulekeeper_sdk._base import Hashed, Model, NameEnum


class Role(NameEnum):
    """A `GM` does everything, a `PLAYER` acts for some characters, and a `VIEWER` reads."""

    GM = "GM"
    PLAYER = "PLAYER"
    VIEWER = "VIEWER"


class Token(Model):
    """What a campaign knows of a token. The token itself is shown only when it is issued."""

    id: str
    role: Role
    label: str
    characters: list[str]
    """The characters for whom a player acts."""
    external_id: str | None = None
    """What the issuer knows its holder by, such as a chat user's id."""


class Language(NameEnum):
    """The language of chat lines, refusals, warnings and built-in tables."""

    EN = "EN"
    HU = "HU"
    SV = "SV"


class CampaignInfo(Model):
    id: str
    name: str
    public_key: str
    """The Ed25519 key that signs the campaign's records."""
    seeded: bool
    seq: int
    """The latest record."""
    hash: str
    """The hash of the latest record."""
    caller: Token
    """The token that asked."""
    external_id: str | None = None
    language: Language


class Receipt(Model):
    """What it takes to reproduce a call or, in a campaign, to find and check its record."""

    procedure: str
    version: int
    """The edition of the rules."""
    seed: str
    manual: bool
    """Whether the caller supplied the draws."""
    campaign: str | None
    seq: int | None
    hash: str | None
    signature: str | None
    replayed: bool
    """Whether this repeats the first answer to an idempotency key."""
    proof: str | None = None
    """The path of a page that proves this one record to anyone, with no token."""
    language: Language
    """Of this answer. The record keeps the result's own words, such as warnings, in English."""


class NewToken(Model):
    id: str
    role: Role
    label: str
    characters: list[str]
    """The characters for whom a player acts."""
    external_id: str | None = None
    """What the issuer knows its holder by, such as a chat user's id."""
    token: str
    """The bearer token. It is shown only here."""
    receipt: Receipt


class RevokedToken(Model):
    id: str
    role: Role
    label: str
    characters: list[str]
    """The characters for whom a player acts."""
    external_id: str | None = None
    """What the issuer knows its holder by, such as a chat user's id."""
    receipt: Receipt


class UpdatedToken(Model):
    id: str
    role: Role
    label: str
    characters: list[str]
    """The characters for whom a player acts."""
    external_id: str | None = None
    """What the issuer knows its holder by, such as a chat user's id."""
    receipt: Receipt


class Author(Model):
    token_id: str
    role: Role
    label: str


class Change(Model):
    """One entity before and after a record. Null means absent."""

    key: str
    before: Any | None
    value: Any | None


class HiddenMarker(Model):
    """Says that a record has a sealed part."""

    group: str | None
    """The sealed part is for the GM alone while the entity `hidden-group/GROUP` exists."""
    undoable: bool
    """The record changed something in the game."""
    kept_secret: bool
    """The GM asked for `secret`, so it takes `revealRecord` as well to open the record."""


class RecordHeader(Hashed):
    """The part of a record that every role can read."""

    format: int
    campaign: str
    seq: int
    prev: str
    """The hash of the record before."""
    at: str
    by: Author
    procedure: str
    version: int
    secret: bool
    body_hash: str
    commitment: str
    """The SHA-256 of the next record's nonce."""
    changes: list[Change]
    hidden: HiddenMarker | None = None
    """If no hidden thing took part, the header that is hashed has no such member."""
    manual: bool | None = None
    """True if a secret record has physical dice. Any other header has no such member."""


class DrawKind(NameEnum):
    """What was drawn. A `PICK` is any random choice that is neither a die nor a card."""

    DIE = "DIE"
    CARD = "CARD"
    PICK = "PICK"


class Draw(Model):
    """One die, card or other random choice."""

    kind: DrawKind
    sides: int
    """How many outcomes there were. For a card, the cards left in the deck."""
    value: int
    """From 1 to `sides`."""
    label: str
    """What the draw was for, in English or in a user's own words."""
    card: str | None
    """Such as `2C`, `10H`, `QS`, `AD`, `JOKER1` or `JOKER2`."""


class RecordBody(Hashed):
    nonce: str
    """The server's share of the dice."""
    seed: str
    """The caller's share of the dice."""
    manual: bool
    note: str | None
    input: Any
    rolls: list[Draw]
    result: Any | None
    error: str | None
    """The code of a failure that came after dice were drawn."""
    sealed_hash: str | None = None
    """The hash of the sealed part. Without one, the body that is hashed has no such member."""


class Record(Hashed):
    """One call in a campaign's signed, chained log."""

    header: RecordHeader
    body: RecordBody | None
    """Null while the record is secret from this token."""
    hash: str
    signature: str
    messages: Any | None = None
    """The ids and values of Rulekeeper's own words in the body, by which they are translated."""
    sealed: Any | None = None
    """The whole input and result, and the hidden entities. Null until they are all revealed."""


class Proof(Model):
    """One record, and all that it takes to check its signature and its dice."""

    public_key: str
    previous: Record | None
    """The record before, always without its body. Record 0 has none."""
    record: Record


class CampaignSummary(Model):
    id: str
    name: str
    external_id: str | None
    records: int
    size: float
    """The bytes that it takes in the store, which can be more than GraphQL's `Int` holds."""
    last_used: str | None
    """The time of its latest record."""


class DrawLabel(Model):
    """One of Rulekeeper's own labels, in another language."""

    label: str
    """As it stands in `rolls`."""
    text: str


class Affected(Model):
    """Something that a record has made, changed or removed."""

    kind: str
    """Such as `character`, `scene`, `table`, `realm`, `counter`, `fact`, `token` or `options`."""
    name: str | None
    """It is in lower case if the record has no other spelling, and null where there is only
    one.
    """


class Phrase(Model):
    english: str
    text: str


class ChatLine(Model):
    """A record as its `text`. It is rendered anew, and is no part of what is signed."""

    seq: int
    text: str
    proof: str | None = None
    """The path of a page that proves this one record to anyone, with no token."""
    draw_labels: list[DrawLabel] | None = None
    """Rulekeeper's own labels of draws, translated. It is null in English."""
    public_text: str | None = None
    """The line as a player gets it. A bot that reads as the GM posts this one."""
    at: str | None = None
    """When the record was made, in UTC."""
    by: Author | None = None
    """Who called. `tokenId` tells two seats with the same label apart."""
    note: str | None = None
    """The caller's own words. Unlike `text`, they are not made safe to post."""
    affected: list[Affected] | None = None
    """What the record changed, as far as this reader may know."""
    phrases: list[Phrase] | None = None
    """The result's warnings, built-in rows and the like, translated. It is null in English."""


class Luck(Model):
    """How high some dice fell. High is not good in every game."""

    deviations: float
    """How many standard deviations they lie above what fair dice give on average."""
    chance: float
    """How often as many fair dice lie at least that far out, high or low. From 0 to 1."""


class RepeatedRoll(Model):
    """The same call with the same input, made several times close together."""

    procedure: str
    records: list[int]


class SeatRecords(Model):
    """The records behind each count of a seat."""

    calls: list[int]
    dice: list[int]
    undone: list[int]
    secret: list[int]
    revealed: list[int]
    physical: list[int]
    hidden_changes: list[int]


class SeatRecap(Model):
    """What one token did."""

    token_id: str
    label: str
    role: Role
    calls: int
    dice: int
    """The dice that the reader can see, without cards and other random choices."""
    luck: Luck | None
    """Null for fewer than 30 dice."""
    undone: int
    """The records that it undid, whoever made them."""
    secret: int
    """Its secret records, whether they have been revealed or not."""
    revealed: int
    """The secret records that it revealed."""
    physical: int
    """Its records with physical dice or cards, secret ones too."""
    hidden_changes: int
    """The records in which it made or changed something hidden. Harm in open play is none."""
    runs: list[RepeatedRoll]
    """The longest first."""
    records: SeatRecords
    text: str
    """All this in one line that is safe to post in a chat."""


class Recap(Model):
    """What happened in a stretch of the log. It reports, and accuses nobody."""

    after: int
    until: int
    """The last record that it covers."""
    next: int | None
    """If it had to stop early, send this as `after` to go on."""
    story: str
    """Short Markdown, safe to post in a chat. It tells only what everyone can see."""
    seats: list[SeatRecap]
    """Those that made a record, in the order of their tokens."""


class FieldError(Model):
    path: str
    """Such as `input.hp`."""
    message: str


class WantedDraw(Model):
    """The die or card that a call draws next."""

    kind: DrawKind
    sides: int
    label: str


class ProcedureSummary(Model):
    """A procedure in brief."""

    name: str
    title: str
    """What players call it."""
    role: Role
    """The least role that may call it."""
    read_only: bool
    summary: str
    """The first line of its help."""


class RequestForm(Model):
    """What a form must know to request or propose a procedure."""

    roller_path: list[str]
    """The way to the object that says who rolls, such as `by`. `0` is a list's first item."""
    roller_fields: list[str]
    """The fields of that object that a request fills with the character's name."""
    judgements: list[str]
    """The fields of its input that a proposal can leave for the GM."""


class ProcedureInfo(Model):
    """All that it takes to call a procedure."""

    name: str
    title: str
    """What players call it."""
    role: Role
    """The least role that may call it."""
    read_only: bool
    summary: str
    """The first line of its help."""
    system: str
    help: str
    version: int
    """The edition of the rules."""
    example: Any
    """A valid input."""
    input_schema: Any
    result_schema: Any
    request_form: RequestForm | None = None
    """Null if it cannot be requested or proposed."""


class Dialect(NameEnum):
    """The tool whose reading holds for the spellings on which tools disagree.

    With `NONE`, those spellings are refused.
    """

    ROLL20 = "ROLL20"
    FOUNDRY = "FOUNDRY"
    AVRAE = "AVRAE"
    SAVAGEBOT = "SAVAGEBOT"
    DICE_MAIDEN = "DICE_MAIDEN"
    NONE = "NONE"


class Association(NameEnum):
    """How much the offering resembles the effect: best of two dice, one die, or worst of two."""

    OVERWHELMING = "OVERWHELMING"
    STRONG = "STRONG"
    WEAK = "WEAK"


class SpellInput(TypedDict):
    effect: str
    """What the spell does. 1 to 200 characters."""
    offering: str
    """The valuable thing that is destroyed. 1 to 200 characters."""


class Boon(NameEnum):
    """A good side effect, or the return of the offering and any HP that were not lost for good."""

    SIDE_EFFECT = "SIDE_EFFECT"
    KEEP_SACRIFICE = "KEEP_SACRIFICE"


class SpacerSkillsInput(TypedDict):
    """A number for any of the skills."""

    strength: NotRequired[int | None]
    """From 0 to 100."""
    focus: NotRequired[int | None]
    """From 0 to 100."""
    handiness: NotRequired[int | None]
    """From 0 to 100."""
    interaction: NotRequired[int | None]
    """From 0 to 100."""
    knowledge: NotRequired[int | None]
    """From 0 to 100."""
    vehicles: NotRequired[int | None]
    """From 0 to 100."""


class OptionalSpacerField(NameEnum):
    """A field that a spacer can be without."""

    CAREER = "CAREER"


class SpacerSkill(NameEnum):
    """The six skills, in the order of a die's faces."""

    STRENGTH = "STRENGTH"
    FOCUS = "FOCUS"
    HANDINESS = "HANDINESS"
    INTERACTION = "INTERACTION"
    KNOWLEDGE = "KNOWLEDGE"
    VEHICLES = "VEHICLES"


class Bargain(NameEnum):
    """The price of life: a loss from skills or from maximum HP, or else 2 infection."""

    SKILLS = "SKILLS"
    MAX_HP = "MAX_HP"
    INFECTION = "INFECTION"


class PurchaseKind(NameEnum):
    """What money can buy. An `IMPLANT` comes only from `installImplant`."""

    WEAPON = "WEAPON"
    EQUIPMENT = "EQUIPMENT"
    TRAINING = "TRAINING"
    IMPLANT = "IMPLANT"


class OmenInput(TypedDict):
    name: str
    """What `liftOmen` knows it by. 1 to 200 characters."""
    text: str
    """1 to 4,000 characters."""
    blocks_healing: NotRequired[bool]
    """`healSpacer` is refused."""
    blocks_career: NotRequired[bool]
    """The career lowers no difficulty."""
    weakens: NotRequired[
        SpacerSkill
        | Literal["STRENGTH", "FOCUS", "HANDINESS", "INTERACTION", "KNOWLEDGE", "VEHICLES"]
        | None
    ]
    """Tests of this skill have one die fewer, but always one."""


class FixedBonus(NameEnum):
    """One of the two bonuses that levels give."""

    DAMAGE = "DAMAGE"
    ATTACK = "ATTACK"


class TableRowInput(TypedDict):
    """A row with a range, or else with a weight."""

    text: NotRequired[str]
    """Dice in double brackets are rolled: `[[2d6]] wolves`. Up to 4,000 characters."""
    low: NotRequired[int | None]
    """The lowest total that gives this row. From -1,000,000,000 to 1,000,000,000."""
    high: NotRequired[int | None]
    """The highest. It is `low` if left out. From -1,000,000,000 to 1,000,000,000."""
    weight: NotRequired[int | None]
    """A row without a range takes this many of the next totals, or one if left out. From 1 to
    1,000,000.
    """
    table: NotRequired[str | None]
    """Another table, which this row rolls. 1 to 200 characters."""
    split_day: NotRequired[bool]
    """This row rolls its table twice more: for the morning, and for the afternoon."""


class SaveTableInput(TypedDict):
    hidden: NotRequired[bool]
    """Hide it from the players until `reveal`. What is hidden stays so without this."""
    table: str
    """1 to 200 characters."""
    rows: Sequence[TableRowInput]
    """1 to 10,000 items."""
    formula: NotRequired[str | None]
    """The dice to roll. If left out, it follows from the rows' ranges or weights. 1 to 1,000
    characters.
    """
    purpose: NotRequired[str | None]
    """What the table is for, so that those who add to it know what suits. Up to 4,000
    characters.
    """
    replacement: NotRequired[bool]
    """If false, a row that has come up is out until `resetTable` puts it back."""
    daily: NotRequired[bool | None]
    """Whether `rollDay` rolls it. If left out, that stays as it is."""
    remarks: NotRequired[Sequence[str]]
    """Repeated among the warnings. `importTable` puts here what it had to say about the file.
    Up to 50 items.
    """
    remark_messages: NotRequired[Sequence[str]]
    """`importTable` puts here the id and values of each remark, by which it is translated. Up
    to 50 items.
    """
    keep_purpose: NotRequired[bool]
    """If the table exists, its purpose stays as it is."""
    keep_replacement: NotRequired[bool]
    """If the table exists, its manner of drawing stays as it is."""
    grow_die: NotRequired[bool]
    """If the table exists, its die grows to make room for new rows, as in `addTableRows`."""


class TableFormat(NameEnum):
    """A kind of table file. `CSV` includes TSV, and `TEXT` is a row a line.

    `FOUNDRY` is Foundry's JSON, and `YAML` is the same in YAML.
    """

    FOUNDRY = "FOUNDRY"
    ROLL20 = "ROLL20"
    MARKDOWN = "MARKDOWN"
    CSV = "CSV"
    TEXT = "TEXT"
    YAML = "YAML"
    HTML = "HTML"
    XLSX = "XLSX"
    ODS = "ODS"


class RealmGrid(NameEnum):
    """How distance is measured: in squares with diagonals, in axial hexes, or in days by road."""

    SQUARE = "SQUARE"
    HEX = "HEX"
    ROADS = "ROADS"


class CityInput(TypedDict):
    name: str
    """1 to 200 characters."""
    size: int
    """From 1 to 6, unless the option `capCitySize` is off. From 1 to 100."""
    x: NotRequired[int | None]
    """On a hex map, the axial q. On a road map it is optional, and serves only for drawing.
    From -1,000,000 to 1,000,000.
    """
    y: NotRequired[int | None]
    """On a hex map, the axial r. From -1,000,000 to 1,000,000."""


class RoadInput(TypedDict):
    from_: str
    """The city at one end. A road runs both ways. 1 to 200 characters."""
    to: str
    """1 to 200 characters."""
    days: int
    """How long it takes to travel. From 1 to 1,000."""


class RealmBoundsInput(TypedDict):
    """The edges of a map, which are part of it."""

    min_x: int
    """From -1,000,000 to 1,000,000."""
    min_y: int
    """From -1,000,000 to 1,000,000."""
    max_x: int
    """From -1,000,000 to 1,000,000."""
    max_y: int
    """From -1,000,000 to 1,000,000."""


class CityCoordinate(NameEnum):
    """A city of a `ROADS` map can be without both of these."""

    X = "X"
    Y = "Y"


class CharacterFormat(NameEnum):
    """`STAT_BLOCK` is text, Markdown or HTML. The others are JSON."""

    STAT_BLOCK = "STAT_BLOCK"
    FOUNDRY = "FOUNDRY"
    SAVAGED_US = "SAVAGED_US"
    RULEKEEPER = "RULEKEEPER"


class CharacterExportFormat(NameEnum):
    """`RULEKEEPER` is JSON, and `STAT_BLOCK` is Markdown."""

    RULEKEEPER = "RULEKEEPER"
    STAT_BLOCK = "STAT_BLOCK"


class HeroTraitInput(TypedDict):
    name: str
    """An attribute or a skill, such as Vigor or Driving. 1 to 200 characters."""
    die: int
    """One of 4, 6, 8, 10, 12."""
    bonus: NotRequired[int]
    """As in d12+2. From -20 to 20."""


class HeroWeaponInput(TypedDict):
    name: str
    """1 to 200 characters."""
    damage: str
    """Such as `2d6+1`, or `Str+d6` with the Strength die. 1 to 200 characters."""
    skill: NotRequired[str | None]
    """What is rolled at range, if it is not Shooting. 1 to 200 characters."""
    armour_piercing: NotRequired[int]
    """How much armour it ignores. From 0 to 1,000."""
    ranges: NotRequired[Sequence[int]]
    """Short, medium and long, as the sheet prints them. Up to 4 items."""
    notes: NotRequired[str | None]
    """1 to 4,000 characters."""
    uses_ammo: NotRequired[bool]
    """It is also a Teknochock weapon of the same name, and attacks use up its ammo."""


class ImportRemarkInput(TypedDict):
    """What an import had to say, to be repeated among the warnings."""

    text: str
    """1 to 4,000 characters."""
    message: NotRequired[str | None]
    """Its id and values, by which it is translated. Up to 40,000 characters."""


class CharacterToSaveInput(TypedDict):
    name: str
    """1 to 200 characters."""
    wild_card: NotRequired[bool]
    player: NotRequired[bool | None]
    """If left out, a new character is not a player's, and an existing one stays as they are."""
    traits: NotRequired[Sequence[HeroTraitInput]]
    """Up to 100 items."""
    toughness: NotRequired[int | None]
    """Without armour. If left out, it follows Vigor. From 1 to 1,000."""
    armour: NotRequired[int]
    """From 0 to 1,000."""
    metal_armour: NotRequired[bool | None]
    """If left out, it stays as it is."""
    parry: NotRequired[int | None]
    """If left out, it follows Fighting. From 1 to 100."""
    pace: NotRequired[int | None]
    """From 0 to 1,000."""
    size: NotRequired[int]
    """From -10 to 100."""
    bennies: NotRequired[int | None]
    """For a new character. An existing one keeps theirs. From 0 to 1,000."""
    max_wounds: NotRequired[int | None]
    """From 0 to 20."""
    ignored_wounds: NotRequired[int | None]
    """From 0 to 3."""
    abilities: NotRequired[Sequence[str]]
    """Up to 200 items."""
    weapons: NotRequired[Sequence[HeroWeaponInput]]
    """Up to 200 items."""
    description: NotRequired[str | None]
    """1 to 4,000 characters."""
    external_id: NotRequired[str | None]
    """It finds an existing character before the name does. If left out, it stays as it is. 1 to
    200 characters.
    """
    remarks: NotRequired[Sequence[ImportRemarkInput]]
    """Up to 20 items."""


class HeroDefence(NameEnum):
    """A number that follows a die unless it is set."""

    TOUGHNESS = "TOUGHNESS"
    PARRY = "PARRY"


class HeroEdge(NameEnum):
    """Four abilities that can also be given as `edges`. Any other is named in `abilities`."""

    LEVEL_HEADED = "LEVEL_HEADED"
    QUICK = "QUICK"
    HESITANT = "HESITANT"
    ACE = "ACE"


class FatigueSource(NameEnum):
    """What caused a level of Fatigue."""

    SMOKE = "SMOKE"
    DROWNING = "DROWNING"
    COLD = "COLD"
    HEAT = "HEAT"
    HUNGER = "HUNGER"
    THIRST = "THIRST"
    LOST_SLEEP = "LOST_SLEEP"
    POISON = "POISON"
    DISEASE = "DISEASE"
    FEAR = "FEAR"
    COLLISION = "COLLISION"
    ENCOUNTER = "ENCOUNTER"
    OTHER = "OTHER"


class HeroFatigueInput(TypedDict):
    source: NotRequired[
        FatigueSource
        | Literal[
            "SMOKE",
            "DROWNING",
            "COLD",
            "HEAT",
            "HUNGER",
            "THIRST",
            "LOST_SLEEP",
            "POISON",
            "DISEASE",
            "FEAR",
            "COLLISION",
            "ENCOUNTER",
            "OTHER",
        ]
    ]
    levels: int
    """From 0 to 3."""


class OptionalHeroField(NameEnum):
    """A field that a sheet can be without."""

    MAX_WOUNDS = "MAX_WOUNDS"
    IGNORED_WOUNDS = "IGNORED_WOUNDS"
    PACE = "PACE"
    DESCRIPTION = "DESCRIPTION"
    EXTERNAL_ID = "EXTERNAL_ID"


class TraitNameInput(TypedDict):
    name: str
    """What the sheets call it. 1 to 200 characters."""
    trait: str
    """The trait that the rules know, such as Vigor or Driving. 1 to 200 characters."""


class HeroCondition(NameEnum):
    """Shaken must be shaken off. The others end with the victim's next turn."""

    SHAKEN = "SHAKEN"
    DISTRACTED = "DISTRACTED"
    VULNERABLE = "VULNERABLE"


class RollerInput(TypedDict):
    """Who rolls: a stored `character` and a `trait`, or an inline `die`."""

    character: NotRequired[str | None]
    """A stored hero, whose sheet applies and takes the consequences. 1 to 200 characters."""
    trait: NotRequired[str | None]
    """The attribute or skill. It may be left out where the rule names one. 1 to 200 characters."""
    name: NotRequired[str | None]
    """What to call an inline roller. In a scene, the participant. 1 to 200 characters."""
    die: NotRequired[int | None]
    """An inline roller's die. One of 4, 6, 8, 10, 12."""
    wild_card: NotRequired[bool]
    """Whether an inline roller has a wild die."""
    modifier: NotRequired[int]
    """From -1,000 to 1,000. A judgement."""
    untrained: NotRequired[bool]
    """The `trait` is meant as it is written, even if it is close to another trait's name."""
    conviction: NotRequired[bool]
    """Spend a point of Conviction for an acing d6."""


class HoldForInput(TypedDict):
    """The call that must use a held roll."""

    procedure: str
    """Such as `fearCheck`, or `traitRoll` for a roll with no consequences here. 1 to 200
    characters.
    """
    scene: NotRequired[str | None]
    """Unless given, the hero's only scene of that procedure's kind, or else any scene. 1 to 200
    characters.
    """


class OpponentInput(TypedDict):
    """Someone who rolls at another's call: a stored `character`, or an inline `die`."""

    character: NotRequired[str | None]
    """A stored hero, whose sheet applies. 1 to 200 characters."""
    trait: NotRequired[str | None]
    """The attribute or skill. It may be left out where the rule names one. 1 to 200 characters."""
    name: NotRequired[str | None]
    """What to call an inline roller. 1 to 200 characters."""
    die: NotRequired[int | None]
    """An inline roller's die. One of 4, 6, 8, 10, 12."""
    wild_card: NotRequired[bool]
    """Whether an inline roller has a wild die."""
    modifier: NotRequired[int]
    """From -1,000 to 1,000. A judgement."""
    untrained: NotRequired[bool]
    """The `trait` is meant as it is written, even if it is close to another trait's name."""


class FightSide(NameEnum):
    HEROES = "HEROES"
    OPPOSITION = "OPPOSITION"


class CombatantInput(TypedDict):
    """The scene remembers the side and the numbers, so a later deal can leave them out."""

    hidden: NotRequired[bool]
    """Hide it from the players until `reveal`. What is hidden stays so without this."""
    name: str
    """A stored hero, or anyone else. 1 to 200 characters."""
    count: NotRequired[int | None]
    """Seats that many copies, such as Goblin 1 to Goblin 4, each with harm of its own. From 1
    to 100.
    """
    armour: NotRequired[int | None]
    """The part of an inline participant's `toughness` that armour piercing can take off. From 0
    to 1,000.
    """
    bennies: NotRequired[int | None]
    """An inline participant's. Unless given, a Wild Card has 2. From 0 to 1,000."""
    edges: NotRequired[Sequence[HeroEdge | Literal["LEVEL_HEADED", "QUICK", "HESITANT", "ACE"]]]
    """When none are given, a stored hero's own apply. Up to 4 items."""
    side: NotRequired[FightSide | Literal["HEROES", "OPPOSITION"] | None]
    """Unless given, a player's stored hero is one of the `HEROES`, and anyone else is not."""
    die: NotRequired[int | None]
    """An inline participant's die, for every roll in which a call gives none. One of 4, 6, 8,
    10, 12.
    """
    wild_card: NotRequired[bool | None]
    """Whether an inline participant is a Wild Card. Unless given, they are."""
    parry: NotRequired[int | None]
    """An inline participant's. Unless given, 2 plus half their die. From 1 to 100."""
    toughness: NotRequired[int | None]
    """An inline participant's, with armour. Unless given, 5. From 1 to 1,000."""
    damage: NotRequired[str | None]
    """What an inline participant deals, such as `2d6` or `Str+d6`. Their Strength is their die.
    1 to 200 characters.
    """


class NewcomerInput(TypedDict):
    """Someone who joins a running scene."""

    hidden: NotRequired[bool]
    """Hide it from the players until `reveal`. What is hidden stays so without this."""
    name: str
    """A stored hero, or anyone else. 1 to 200 characters."""
    count: NotRequired[int | None]
    """Seats that many copies, such as Goblin 1 to Goblin 4, each with harm of its own. From 1
    to 100.
    """
    armour: NotRequired[int | None]
    """The part of an inline participant's `toughness` that armour piercing can take off. From 0
    to 1,000.
    """
    bennies: NotRequired[int | None]
    """An inline participant's. Unless given, a Wild Card has 2. From 0 to 1,000."""
    edges: NotRequired[Sequence[HeroEdge | Literal["LEVEL_HEADED", "QUICK", "HESITANT", "ACE"]]]
    """When none are given, a stored hero's own apply. Up to 4 items."""
    side: NotRequired[FightSide | Literal["HEROES", "OPPOSITION"] | None]
    """Unless given, a player's stored hero is one of the `HEROES`, and anyone else is not."""
    die: NotRequired[int | None]
    """An inline participant's die, for every roll in which a call gives none. One of 4, 6, 8,
    10, 12.
    """
    wild_card: NotRequired[bool | None]
    """Whether an inline participant is a Wild Card. Unless given, they are."""
    parry: NotRequired[int | None]
    """An inline participant's. Unless given, 2 plus half their die. From 1 to 100."""
    toughness: NotRequired[int | None]
    """An inline participant's, with armour. Unless given, 5. From 1 to 1,000."""
    damage: NotRequired[str | None]
    """What an inline participant deals, such as `2d6` or `Str+d6`. Their Strength is their die.
    1 to 200 characters.
    """
    supports: NotRequired[str | None]
    """The speaker whom they help in a social conflict, or their commander in a mass battle. 1
    to 200 characters.
    """


class ChaseRange(NameEnum):
    """The same card, then one, two and three cards apart."""

    SHORT = "SHORT"
    MEDIUM = "MEDIUM"
    LONG = "LONG"
    EXTREME = "EXTREME"


class Hazard(NameEnum):
    """A danger that lasts until it is relieved."""

    FIRE = "FIRE"
    SMOKE = "SMOKE"
    DROWNING = "DROWNING"
    COLD = "COLD"
    HEAT = "HEAT"
    HUNGER = "HUNGER"
    THIRST = "THIRST"
    LOST_SLEEP = "LOST_SLEEP"
    POISON = "POISON"
    DISEASE = "DISEASE"


class HazardModifierInput(TypedDict):
    """What helps or hinders one hero against one hazard, such as a fur coat against the cold."""

    character: str
    """1 to 200 characters."""
    hazard: (
        Hazard
        | Literal[
            "FIRE",
            "SMOKE",
            "DROWNING",
            "COLD",
            "HEAT",
            "HUNGER",
            "THIRST",
            "LOST_SLEEP",
            "POISON",
            "DISEASE",
        ]
    )
    modifier: int
    """From -1,000 to 1,000."""


class ChaseSide(NameEnum):
    PURSUER = "PURSUER"
    QUARRY = "QUARRY"


class ChaseSkill(NameEnum):
    """What a participant manoeuvres with. `ATHLETICS` is on foot."""

    DRIVING = "DRIVING"
    PILOTING = "PILOTING"
    BOATING = "BOATING"
    RIDING = "RIDING"
    ATHLETICS = "ATHLETICS"


class ChaseVehicleInput(TypedDict):
    """A vehicle or a mount. For one that the campaign keeps, give only its `name`."""

    name: NotRequired[str | None]
    """1 to 200 characters."""
    toughness: NotRequired[int]
    """From 1 to 1,000."""
    handling: NotRequired[int]
    """From -20 to 20."""
    bears: NotRequired[int]
    """The Wounds that it can take; the next disables it. Give 0 for an Extra's vehicle. From 0
    to 20.
    """
    bennies: NotRequired[int]
    """Its own pool, for soaking. From 0 to 1,000."""


class ChaseRunnerInput(TypedDict):
    hidden: NotRequired[bool]
    """Hide it from the players until `reveal`. What is hidden stays so without this."""
    name: str
    """A stored hero, or anyone else with a `die`. 1 to 200 characters."""
    count: NotRequired[int | None]
    """Seats that many copies, such as Goblin 1 to Goblin 4, each with harm of its own. From 1
    to 100.
    """
    armour: NotRequired[int | None]
    """The part of an inline participant's `toughness` that armour piercing can take off. From 0
    to 1,000.
    """
    bennies: NotRequired[int | None]
    """An inline participant's. Unless given, a Wild Card has 2. From 0 to 1,000."""
    side: NotRequired[ChaseSide | Literal["PURSUER", "QUARRY"] | None]
    """Needed for all but a passenger."""
    position: NotRequired[int | None]
    """Unless given, pursuers start on card 1 and the quarry on card 2. From 1 to 9."""
    skill: NotRequired[
        ChaseSkill | Literal["DRIVING", "PILOTING", "BOATING", "RIDING", "ATHLETICS"]
    ]
    vehicle: NotRequired[ChaseVehicleInput | None]
    """Anyone who is not on foot has one, with the defaults unless it is given."""
    modifier: NotRequired[int]
    """On every manoeuvre roll. From -1,000 to 1,000."""
    die: NotRequired[int | None]
    """An inline participant's manoeuvre die, with which they also resist. One of 4, 6, 8, 10,
    12.
    """
    wild_card: NotRequired[bool]
    """Whether an inline participant is a Wild Card."""
    toughness: NotRequired[int]
    """An inline participant's own, with armour. From 1 to 1,000."""
    ace: NotRequired[bool]
    """Whether an inline participant has the Ace edge."""
    damage: NotRequired[str | None]
    """What an inline participant's attacks deal, such as `2d6+1`. 1 to 200 characters."""
    rides_with: NotRequired[str | None]
    """Makes them a passenger of this driver, with the driver's side, place, skill and vehicle.
    1 to 200 characters.
    """


class ChaseMishap(NameEnum):
    """What failing a complication costs."""

    LOST_GROUND = "LOST_GROUND"
    COLLISION = "COLLISION"
    LOST_CONTROL = "LOST_CONTROL"


class TaskDifficulty(NameEnum):
    """4, 6, 8 and 10 tokens."""

    MEDIUM = "MEDIUM"
    HARD = "HARD"
    TEAM = "TEAM"
    DEATHTRAP = "DEATHTRAP"


class FearEffect(NameEnum):
    """`OTHER` is played out at the table. The rest are written to the sheet."""

    DISTRACTED = "DISTRACTED"
    VULNERABLE = "VULNERABLE"
    SHAKEN = "SHAKEN"
    FLIGHT = "FLIGHT"
    FATIGUE = "FATIGUE"
    SCAR = "SCAR"
    OTHER = "OTHER"


class FearRowInput(TypedDict):
    at_least: int
    """The lowest total of the row. It runs until the next begins. From 1 to 200."""
    effect: (
        FearEffect
        | Literal["DISTRACTED", "VULNERABLE", "SHAKEN", "FLIGHT", "FATIGUE", "SCAR", "OTHER"]
    )
    text: NotRequired[str | None]
    """What to tell the player. 1 to 200 characters."""


class Voltage(NameEnum):
    """2d6, and 3d6 or more."""

    HOUSEHOLD = "HOUSEHOLD"
    HIGH = "HIGH"


class AfflictionEffect(NameEnum):
    """What a poison or a disease does to one who fails to resist it."""

    FATIGUE = "FATIGUE"
    WOUND = "WOUND"
    PARALYSIS = "PARALYSIS"
    SPECIAL = "SPECIAL"


class CommanderInput(TypedDict):
    """A stored `character`, or an inline `die`."""

    character: NotRequired[str | None]
    """1 to 200 characters."""
    name: NotRequired[str | None]
    """What to call an inline commander. Without it, they go by their army's name. 1 to 200
    characters.
    """
    die: NotRequired[int | None]
    """An inline commander's Battle die. One of 4, 6, 8, 10, 12."""
    spirit: NotRequired[int | None]
    """An inline commander's Spirit die, if it is not the same. One of 4, 6, 8, 10, 12."""
    wild_card: NotRequired[bool]


class BattleArmyInput(TypedDict):
    name: str
    """1 to 200 characters."""
    tokens: NotRequired[int | None]
    """Its force tokens. Give these for both armies, or `troops` for both. From 1 to 100."""
    troops: NotRequired[int | None]
    """The larger army gets 10 tokens, and the other its share. From 1 to 1,000,000,000."""
    commander: CommanderInput
    modifier: NotRequired[int]
    """For its quality, on every Battle roll. From -1,000 to 1,000."""
    heroes: NotRequired[Sequence[str]]
    """Those who may go on missions for it. Up to 49 items."""


class BattleOrdersInput(TypedDict):
    """What is new for one army this round."""

    modifier: NotRequired[int]
    """For terrain, tactics and the like, on this Battle roll. From -1,000 to 1,000."""
    commander: NotRequired[CommanderInput | None]
    """Someone who takes command from now on, as they must when the last is incapacitated."""


class EncounterHarm(NameEnum):
    """What a failure costs in a dangerous encounter."""

    FATIGUE = "FATIGUE"
    WOUND = "WOUND"


class EncounterActionInput(TypedDict):
    by: RollerInput
    crucial: NotRequired[bool]
    """If this fails, so does the whole plan. A judgement."""
    harm: NotRequired[EncounterHarm | Literal["FATIGUE", "WOUND"] | None]
    """In place of the encounter's own. A judgement."""


class NetworkAim(NameEnum):
    INFORMATION = "INFORMATION"
    FAVOUR = "FAVOUR"


class NetworkMishap(NameEnum):
    """What a critical failure brings."""

    ENEMY = "ENEMY"
    FALSE_NEWS = "FALSE_NEWS"


class InterludeReward(NameEnum):
    BENNY = "BENNY"
    CONVICTION = "CONVICTION"


class SceneChoiceInput(TypedDict):
    name: str
    """A participant, or the name under which several were seated with a `count`. 1 to 200
    characters.
    """
    trait: NotRequired[str | None]
    """What a stored hero rolls to attack, work on a task, argue, help or go on a mission. 1 to
    200 characters.
    """
    weapon: NotRequired[str | None]
    """What a stored hero attacks with. A driver who is given one attacks whenever they can. 1
    to 200 characters.
    """
    die: NotRequired[int | None]
    """What an inline participant rolls, if the scene has no die for them. One of 4, 6, 8, 10,
    12.
    """


class CounterBound(NameEnum):
    """A counter's minimum or its maximum."""

    MIN = "MIN"
    MAX = "MAX"


class CustomParameterInput(TypedDict):
    """A number that the caller gives. With no `default` and no `counter`, they must."""

    name: str
    """One word, by which formulas and dice refer to it. 1 to 200 characters."""
    default: NotRequired[int | None]
    """From -2,147,483,647 to 2,147,483,647."""
    counter: NotRequired[str | None]
    """A counter of the character that gives the default. If they lack it, `default` is used. 1
    to 200 characters.
    """
    min: NotRequired[int | None]
    """From -2,147,483,647 to 2,147,483,647."""
    max: NotRequired[int | None]
    """From -2,147,483,647 to 2,147,483,647."""


class CustomDiceInput(TypedDict):
    """Dice that are rolled together, under one name."""

    name: str
    """One word, by which formulas refer to them. 1 to 200 characters."""
    expression: str
    """Dice notation, in which `@name` is a parameter and `@(…)` a formula over parameters. 1 to
    1,000 characters.
    """


class CustomChangeInput(TypedDict):
    """What an outcome does to a counter."""

    counter: str
    """The character's counter of this name, or else the campaign's. 1 to 200 characters."""
    by: str
    """A formula, such as `1` or `-highest(d)`. 1 to 300 characters."""


class CustomOutcomeInput(TypedDict):
    """One way in which a roll can come out."""

    name: str
    """1 to 200 characters."""
    when: NotRequired[str | None]
    """A condition, such as `highest(d) >= 4`. Leave it out of the last to take all other rolls.
    1 to 300 characters.
    """
    text: NotRequired[str | None]
    """Each `{formula}` in it is replaced by its value. 1 to 1,000 characters."""
    changes: NotRequired[Sequence[CustomChangeInput]]
    """Up to 8 items. A judgement."""
    table: NotRequired[str | None]
    """A table to roll on. 1 to 200 characters."""


class CustomDefinitionInput(TypedDict):
    """A roll of the GM's own."""

    roll: NotRequired[str]
    """Its name. 1 to 200 characters."""
    description: NotRequired[str | None]
    """What it is for, to show to players. 1 to 1,000 characters."""
    parameters: NotRequired[Sequence[CustomParameterInput]]
    """Up to 12 items."""
    dice: Sequence[CustomDiceInput]
    """They are rolled in this order. 1 to 8 items."""
    outcomes: NotRequired[Sequence[CustomOutcomeInput]]
    """The first whose `when` holds is the result. With none, the roll only shows its dice. Up
    to 30 items.
    """


class CustomArgumentInput(TypedDict):
    """The value of a parameter."""

    name: str
    """1 to 200 characters."""
    value: int
    """From -2,147,483,647 to 2,147,483,647."""


class SpellIdentity(NameEnum):
    """What makes two spells the same."""

    OFFERING_AND_EFFECT = "OFFERING_AND_EFFECT"
    OFFERING = "OFFERING"


class TributeLimit(NameEnum):
    """How often a city can be made to pay in a season."""

    ONCE_PER_TAKER = "ONCE_PER_TAKER"
    ONCE_PER_SEASON = "ONCE_PER_SEASON"


class DonorOrder(NameEnum):
    """Whom a city taxes first."""

    RICHEST_FIRST = "RICHEST_FIRST"
    NEAREST_FIRST = "NEAREST_FIRST"


class DieStatus(NameEnum):
    """Whether a die is part of the total, and if not, why."""

    KEPT = "KEPT"
    DROPPED = "DROPPED"
    REROLLED = "REROLLED"


class RolledDie(Model):
    """One die of a roll."""

    value: int
    """What it is worth, after compounding, penetration, `min` and `max`."""
    faces: list[int]
    """Its draws: several for a d66 or a compounded die, and 1 to 3 for a Fudge die."""
    status: DieStatus
    exploded: bool
    """It brought another roll."""
    success: bool
    """It met the target of a count."""
    failure: bool
    """It was counted as a failure."""


class RolledTerm(Model):
    """The dice of one term of an expression."""

    expression: str
    """Such as `4d6kh3`."""
    label: str | None
    """Its own label, or else that of the nearest brackets around it."""
    dice: list[RolledDie]
    """In the order drawn, so rerolls and explosions come after the first dice."""
    total: int
    """The sum or the count of this term alone, before any sign or arithmetic."""
    kept: bool
    """False if a group dropped it, and with it all its dice."""
    sides: int | None = None
    """Of each die: 3 for Fudge dice, and 66 for a d66. Null in a record of edition 1."""
    fudge: bool
    """They are Fudge dice, each worth -1, 0 or 1. A record of edition 1 does not say."""
    part: int
    """The index in `totals` of the roll that it belongs to."""


class RollOutcome(NameEnum):
    """How a roll fared against its target."""

    SUCCESS = "SUCCESS"
    RAISE = "RAISE"
    FAILURE = "FAILURE"
    CRITICAL_FAILURE = "CRITICAL_FAILURE"


class RolledPart(Model):
    """One total of a call that has several, or that has a target."""

    expression: str
    """Without its repeat and its target."""
    working: str | None
    """Null for the later totals of a roll such as `2s8`, whose dice are shown with the first."""
    total: int
    target: int | None
    roll_under: bool
    """The total had to be at most the target."""
    outcome: RollOutcome | None
    """Null if there was no target."""
    raises: int


class RollResult(Model):
    total: int
    """The sum of `totals`."""
    totals: list[int]
    """One for each roll, in order."""
    expression: str
    """The canonical form, which rolls the same when it is sent back."""
    labels: list[str]
    """Each `[label]` of the expression, once."""
    comment: str | None
    """What stood after the `#`."""
    working: str
    """The expression with its dice, such as `4d6kh3 (1 dropped, 4, 5, 6)`, cut short if long."""
    breakdown: list[RolledTerm]
    """Every term that has dice, from left to right."""
    parts: list[RolledPart]
    """One for each of `totals`, with its outcome. Empty for a single roll with no target."""
    warnings: list[str]
    """How the text was read, where it often means another thing, as `1-3d6` does."""


class ChanceResult(Model):
    happened: bool
    roll: int
    x: int
    out_of: int


class NewName(Model):
    """A character or a city that a call has just made, perhaps by a typing mistake."""

    kind: str
    """`character` or `city`."""
    name: str
    similar: str | None
    """An existing name that is close to it."""


class Backlash(NameEnum):
    """The caster's own HP are lost for good; borrowed blood brings a misfortune."""

    NONE = "NONE"
    PERMANENT_LOSS = "PERMANENT_LOSS"
    MISFORTUNE = "MISFORTUNE"


class PendingBoon(Model):
    """An exceptional casting whose caster has yet to choose a boon."""

    effect: str
    offering: str
    payer: str
    hp: int
    backlash: Backlash


class CasterResult(Model):
    """The caster's sheet as it now stands."""

    created: list[NewName]
    """The characters or cities that this call made."""
    name: str
    hp: int
    max_hp: int
    witch: bool
    level: int
    school: str | None
    pending_boon: PendingBoon | None


class SpellOutcome(NameEnum):
    """10 or less fails, 11 has a side effect, 16 is clean and 20 is exceptional."""

    FAILED = "FAILED"
    SIDE_EFFECT = "SIDE_EFFECT"
    CLEAN = "CLEAN"
    EXCEPTIONAL = "EXCEPTIONAL"
    ALREADY_CAST = "ALREADY_CAST"


class SorceryRollResult(Model):
    total: int
    outcome: SpellOutcome
    backlash: Backlash
    natural: int
    """The d20 that was kept."""
    school_roll: int | None


class Wording(Model):
    effect: str
    offering: str


class Spell(Model):
    """A spell that has been used up."""

    effect: str
    offering: str
    caster: str
    """Who cast it first."""
    outcome: SpellOutcome
    seq: int
    """The record of that casting."""
    same_as: Wording | None = None
    """The first wording, if this one was declared to be a repeat of it."""


class Element(Model):
    name: str
    uses: int
    """How many of its spells have been used up in the campaign."""
    wear: int
    """The steps that its school die has shrunk, under the option `elementsWearOut`."""


class Caster(Model):
    """Sorcery: the character's blood and school."""

    name: str
    hp: int
    max_hp: int
    witch: bool
    level: int
    school: str | None
    pending_boon: PendingBoon | None


class CastSpellResult(Model):
    caster: str
    effect: str
    offering: str
    total: int | None = None
    """Null for a repeat, which rolls only for backlash."""
    outcome: SpellOutcome
    backlash: Backlash
    natural: int
    """The d20 that was kept."""
    school_die: int | None = None
    school_roll: int | None = None
    school_left_out: str | None = None
    """The caster's school, if it gave no die since it was not among the `elements`."""
    damage: int | None = None
    consumed: bool
    """Whether the spell is now used up."""
    first_casting: Spell | None = None
    """For a repeat, who cast it first."""
    elements: list[Element]
    element_worn: bool
    """Whether the school's die shrank for everyone."""
    payer: Caster
    """The sheet of whoever bled, afterwards."""
    boon_pending: bool
    """The caster must call `chooseSpellBoon` before casting again."""
    similar: list[Spell]
    """Up to three used spells that are close to this one, for the GM to judge."""


class ChooseSpellBoonResult(Model):
    caster: str
    boon: Boon
    effect: str
    offering: str
    backlash: Backlash
    """The backlash that stands after the choice."""
    payer: Caster
    """The sheet of whoever bled, afterwards."""


class CheckSpellResult(Model):
    consumed: bool
    spell: Spell | None
    """The casting that used it up."""
    similar: list[Spell]
    """Near matches, closest first, for the GM to judge."""


class Probability(Model):
    """An exact probability."""

    fraction: str
    """Reduced, such as `5/36`, `0` or `1`."""
    decimal: float


class SorceryOddsResult(Model):
    """The four outcomes add up to 1. A backlash can come with any of them."""

    failed: Probability
    side_effect: Probability
    clean: Probability
    exceptional: Probability
    backlash: Probability


class CastSpellOddsResult(Model):
    """The four outcomes add up to 1. A backlash can come with any of them."""

    failed: Probability
    side_effect: Probability
    clean: Probability
    exceptional: Probability
    backlash: Probability
    school_die: int | None
    """The die that the caster's school adds."""
    already_cast: bool
    """The spell is used up, so it is sure to fail, and only the backlash die is rolled."""


class SpacerSkills(Model):
    """How many dice each skill gives."""

    strength: int
    focus: int
    handiness: int
    interaction: int
    knowledge: int
    vehicles: int


class PendingBargain(Model):
    """What the voices offer, until `settleDeath` chooses."""

    loss: int
    """What `SKILLS` or `MAX_HP` would cost."""
    offers: list[Bargain]
    """The bargains that can be paid in full."""


class SpacerProfileResult(Model):
    """The spacer as they now stand."""

    created: list[NewName]
    """The characters or cities that this call made."""
    name: str
    skills: SpacerSkills
    career: str | None = None
    """Null for the unemployed, and for those who have yet to choose."""
    unemployed: bool
    hp: int
    """At 0 the spacer is finished, unless they cheat death."""
    max_hp: int
    money: int
    """In space dollars."""
    infection: int
    pending_bargain: PendingBargain | None = None


class PoolOutcome(NameEnum):
    """No successes, fewer than the difficulty, enough, or a difficulty of 0."""

    FAILURE = "FAILURE"
    PARTIAL = "PARTIAL"
    SUCCESS = "SUCCESS"
    AUTOMATIC = "AUTOMATIC"


class PoolTestResult(Model):
    character: str | None
    skill: SpacerSkill | None
    pool: int
    """The dice in the pool, after gear and omens. An automatic success rolls none of them."""
    successes: int
    difficulty: int
    """After any career."""
    outcome: PoolOutcome
    qualities_won: list[str]
    qualities_missed: list[str]


class PoolOddsResult(Model):
    """The four outcomes add up to 1."""

    pool: int
    """After gear and omens."""
    difficulty: int
    """After any career."""
    failure: Probability
    partial: Probability
    success: Probability
    automatic: Probability
    at_least: list[Probability]
    """The chance that the pool rolls at least 1 success, at least 2, and so on."""


class SpacerResult(Model):
    """The spacer as they now stand."""

    name: str
    skills: SpacerSkills
    career: str | None = None
    """Null for the unemployed, and for those who have yet to choose."""
    unemployed: bool
    hp: int
    """At 0 the spacer is finished, unless they cheat death."""
    max_hp: int
    money: int
    """In space dollars."""
    infection: int
    pending_bargain: PendingBargain | None = None


class CheatDeathResult(Model):
    """The roll, and the spacer after it."""

    name: str
    skills: SpacerSkills
    career: str | None = None
    """Null for the unemployed, and for those who have yet to choose."""
    unemployed: bool
    hp: int
    """At 0 the spacer is finished, unless they cheat death."""
    max_hp: int
    money: int
    """In space dollars."""
    infection: int
    pending_bargain: PendingBargain | None = None
    total: int
    woke: bool
    """If not, `pendingBargain` holds the offers, and `settleDeath` takes one."""
    modifier: int
    """What the total holds besides the die."""


class Omen(Model):
    name: str
    text: str
    blocks_healing: bool
    """`healSpacer` is refused."""
    blocks_career: bool
    """The career lowers no difficulty."""
    weakens: SpacerSkill | None = None
    """Tests of this skill have one die fewer, but always one."""


class SettleDeathResult(Model):
    """The bargain, and the spacer who came back."""

    name: str
    skills: SpacerSkills
    career: str | None = None
    """Null for the unemployed, and for those who have yet to choose."""
    unemployed: bool
    hp: int
    """At 0 the spacer is finished, unless they cheat death."""
    max_hp: int
    money: int
    """In space dollars."""
    infection: int
    pending_bargain: PendingBargain | None = None
    bargain: Bargain
    omen: Omen | None
    """What the infection brought."""


class SpacerGear(Model):
    """A weapon, a piece of equipment or an implant."""

    name: str
    kind: PurchaseKind
    gear_dice: int
    """What it adds to a test that names it."""
    skill: SpacerSkill | None
    """The one skill that it helps, or null for any."""
    uses_ammo: bool
    """It is also a Teknochock weapon of the same name."""


class BuyResult(Model):
    """The purchase, and the spacer after it."""

    name: str
    skills: SpacerSkills
    career: str | None = None
    """Null for the unemployed, and for those who have yet to choose."""
    unemployed: bool
    hp: int
    """At 0 the spacer is finished, unless they cheat death."""
    max_hp: int
    money: int
    """In space dollars."""
    infection: int
    pending_bargain: PendingBargain | None = None
    price: int
    gear: SpacerGear | None
    trained: SpacerSkill | None
    ammo: int | None = None
    """What an item that uses ammo holds."""


class DiscardGearResult(Model):
    character: str
    gear: SpacerGear


class InstallImplantResult(Model):
    """The implant, and the spacer after the surgery."""

    name: str
    skills: SpacerSkills
    career: str | None = None
    """Null for the unemployed, and for those who have yet to choose."""
    unemployed: bool
    hp: int
    """At 0 the spacer is finished, unless they cheat death."""
    max_hp: int
    money: int
    """In space dollars."""
    infection: int
    pending_bargain: PendingBargain | None = None
    implant: SpacerGear
    roll: int
    perfect: bool
    """If not, it works all the same, but has brought 1 infection."""
    omen: Omen | None


class ImplantOddsResult(Model):
    """The two add up to 1."""

    perfect: Probability
    infection: Probability


class InfectResult(Model):
    """The omen, and the spacer who now suffers it."""

    name: str
    skills: SpacerSkills
    career: str | None = None
    """Null for the unemployed, and for those who have yet to choose."""
    unemployed: bool
    hp: int
    """At 0 the spacer is finished, unless they cheat death."""
    max_hp: int
    money: int
    """In space dollars."""
    infection: int
    pending_bargain: PendingBargain | None = None
    omen: Omen


class LiftOmenResult(Model):
    character: str
    lifted: Omen
    omens: list[Omen]
    """Those that remain."""


class OmenTableResult(Model):
    """The omens that a rise of infection can bring."""

    rows: list[Omen]
    """One for each face of the die."""
    built_in: bool


class SceneKind(NameEnum):
    INITIATIVE = "INITIATIVE"
    CHASE = "CHASE"
    DRAMATIC_TASK = "DRAMATIC_TASK"
    SOCIAL_CONFLICT = "SOCIAL_CONFLICT"
    MASS_BATTLE = "MASS_BATTLE"


class SceneStatus(NameEnum):
    """A task has `SUCCEEDED` or `FAILED`; a quarry has `ESCAPED`, `PARTLY_ESCAPED` or been
    `CAUGHT`; a fight, a conflict or a battle is `DECIDED`. The GM can make any scene
    `ENDED`.
    """

    RUNNING = "RUNNING"
    SUCCEEDED = "SUCCEEDED"
    FAILED = "FAILED"
    ESCAPED = "ESCAPED"
    PARTLY_ESCAPED = "PARTLY_ESCAPED"
    CAUGHT = "CAUGHT"
    DECIDED = "DECIDED"
    ENDED = "ENDED"


class FatigueLevels(Model):
    source: FatigueSource
    levels: int


class Affliction(Model):
    """Paralysis or a special effect, which lasts until its hazard is relieved."""

    hazard: Hazard
    effect: AfflictionEffect
    special: str | None


class FreshWounds(Model):
    """The Wounds of the latest blow, which can still be soaked."""

    count: int
    before: int
    """The Wounds borne before that blow."""


class HealingTry(Model):
    """A healer has had their one try at these Wounds."""

    healer: str
    day: int


class HeroStanding(Model):
    """How someone stands. For an inline roller it holds only what this call or scene has done."""

    hidden: bool | None = None
    """It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty."""
    wild_card: bool
    wounds: int
    shaken: bool
    tried_to_shake_off: bool
    """They have failed to shake it off this round, or this turn outside a scene."""
    fatigue: int
    """The levels from all sources."""
    fatigue_by_source: list[FatigueLevels]
    conditions: list[HeroCondition]
    """Distracted and Vulnerable, until the end of their next turn."""
    burning: int
    """The intensity of the fire that they have caught, or 0."""
    afflictions: list[Affliction]
    incapacitated: bool
    support: int
    """The modifier that helpers have put on their next roll."""
    helpers: list[str]
    """Those who have supported that roll outside a scene."""
    jokers: list[str]
    """The scenes in which they hold a Joker this round."""
    fresh_wounds: FreshWounds | None = None
    healing_tries: list[HealingTry]
    """Those who have tried to heal them since they were last wounded."""
    fleeing: bool
    """They run from what frightened them, until the end of their next turn."""


class HeldRoll(Model):
    """Dice that have been seen, and that one procedure must use."""

    procedure: str
    scene: str | None
    trait: str
    die: int
    trait_total: int
    wild_total: int | None
    conviction_total: int | None
    critical: bool
    modifier: int
    """It counts when the dice are used."""
    target: int
    """For the preview only."""
    by_player: bool
    """A player's token made the hold, and not a GM's."""
    seq: int
    """The record that made the hold."""
    total: int | None = None
    """The preview, as it stood at the hold or the latest Benny."""
    bennies_in: list[int]
    """The records of the Bennies that have been spent on it."""
    rerolled: bool
    """A Benny bought these dice."""


class SceneRole(NameEnum):
    """A participant's part in a chase or a battle."""

    DRIVER = "DRIVER"
    PASSENGER = "PASSENGER"
    ON_FOOT = "ON_FOOT"
    COMMANDER = "COMMANDER"


class HeroWeapon(Model):
    name: str
    damage: str
    """Such as `2d6+1`, or `Str+d6` with the Strength die."""
    skill: str | None = None
    """What is rolled at range, if it is not Shooting."""
    armour_piercing: int
    """How much armour it ignores."""
    ranges: list[int]
    """Short, medium and long, as the sheet prints them."""
    notes: str | None = None
    uses_ammo: bool
    """It is also a Teknochock weapon of the same name, and attacks use up its ammo."""


class WeaponAmmo(Model):
    weapon: str
    ammo: int


class SceneParticipant(Model):
    hidden: bool | None = None
    """It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty."""
    name: str
    stored: bool
    """They have a sheet, and roll as `{character, trait}`. Others roll as `{name, die}`."""
    card: str | None
    """This round's action card."""
    acted: bool
    standing: HeroStanding
    """Its `support` includes what was given in this scene."""
    bennies: int | None
    """Null for an inline Extra who was given none."""
    held_roll: HeldRoll | None
    """Dice that they must use before they make any other roll."""
    waits: bool
    """They have chosen to let lower cards go first."""
    side: str | None = None
    """`HEROES` or `OPPOSITION`, `PURSUER` or `QUARRY`, their army's name, or a speaker's own."""
    role: SceneRole | None = None
    die: int | None = None
    """The die that an inline participant rolls when a call gives none."""
    parry: int | None = None
    toughness: int | None = None
    """With armour."""
    damage: str | None = None
    """What an inline participant deals."""
    weapons: list[HeroWeapon]
    """A stored hero's."""
    conviction: int | None = None
    """A stored hero's."""
    armour: int | None = None
    """The part of `toughness` that can be pierced, if it is known."""
    actions_left: int
    """Of those that they have this round: one, unless they have declared more."""
    copy_of: str | None = None
    """The name under which they were seated with a `count`."""
    supports: str | None = None
    """The speaker whom an ally in a social conflict may help."""
    player: bool
    """They are a player's hero."""
    abilities: list[str]
    """Those on their sheet."""
    ranged_weapons: list[str]
    """Those of their `weapons` that are shot or thrown even if an attack gives no `range`."""
    ammo: list[WeaponAmmo]
    """What is left in each of their `weapons` that uses ammo."""


class SceneMove(Model):
    """A call that the scene would accept now."""

    actor: str | None
    """The participant who makes it, or null for the GM."""
    procedure: str
    targets: list[str]
    """Whom it may name."""
    target_field: str | None = None
    """The field of the input that takes one of the `targets`, such as `against`."""
    needs: list[str]
    """What else the input must hold that the scene cannot know, such as `by.trait`."""
    input: Any = None
    """The call's input, ready but for the target and what `needs` lists."""


class InitiativeCard(Model):
    name: str
    card: str
    drawn: list[str]
    """Every card that was drawn, the kept one among them."""


class Initiative(Model):
    order: list[InitiativeCard]
    """The first to act comes first."""
    cards_left: int
    reshuffle: bool
    """A Joker has shown, so the deck is shuffled before the next round."""
    joker_bennies: int
    """The Bennies that this round's Jokers gave to each player's hero."""


class ChasePlace(Model):
    """One card of the track."""

    position: int
    names: list[str]
    """Those on it who are still running."""


class ChaseVehicle(Model):
    """A vehicle or a mount."""

    hidden: bool | None = None
    """It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty."""
    name: str | None
    toughness: int
    handling: int
    bears: int
    """The Wounds that it can take. The next disables it."""
    bennies: int
    wounds: int
    disabled: bool
    fresh_wounds: FreshWounds | None = None


class ChaseFate(NameEnum):
    """Whether a participant is still in the chase, or how they left it."""

    RUNNING = "RUNNING"
    ESCAPED = "ESCAPED"
    CAUGHT = "CAUGHT"
    DISABLED = "DISABLED"


class ChaseRunner(Model):
    """One participant's place in a chase."""

    hidden: bool | None = None
    """It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty."""
    name: str
    side: ChaseSide
    position: int
    """From 1 to 9. The quarry runs towards 9."""
    skill: ChaseSkill
    modifier: int
    """On every manoeuvre roll."""
    vehicle: ChaseVehicle | None
    fate: ChaseFate
    complication: int | None = None
    """The penalty of the roll that a club has forced, until it is made."""
    rides_with: str | None = None
    """A passenger's driver, whose place, vehicle and fate they share."""
    kept_vehicle: str | None = None
    """The name of their vehicle, if the campaign keeps it."""
    unpursued: bool
    """They escaped because no pursuer was left."""
    die: int | None
    """An inline participant's manoeuvre die."""
    toughness: int | None
    """An inline participant's own Toughness."""
    ace: bool
    """Whether an inline participant has the Ace edge."""
    damage: str | None = None
    """What an inline participant's attacks deal."""


class Chase(Model):
    track: list[ChasePlace]
    """All nine cards."""
    runners: list[ChaseRunner]
    gap: int | None
    """The cards between the leading pursuer and the last quarry, while both sides run."""


class DramaticTask(Model):
    difficulty: TaskDifficulty | None
    tokens: int
    """Gathered so far."""
    needed: int
    rounds: int


class ConflictSide(Model):
    name: str
    tokens: int


class ConflictMargin(NameEnum):
    """A difference of 0, 1–2, 3–4 or 5–6 tokens."""

    DEADLOCK = "DEADLOCK"
    NARROW = "NARROW"
    CLEAR = "CLEAR"
    TOTAL = "TOTAL"


class SocialConflict(Model):
    topic: str | None
    rounds: int
    sides: list[ConflictSide]
    leader: str | None = None
    """Who is ahead and, once the conflict is decided, who has won."""
    margin: ConflictMargin
    traits: list[str]
    """What players may argue with under `judgementsNeedGm`. The first is the usual one."""


class BattleCommander(Model):
    name: str
    die: int | None
    """An inline commander's Battle die."""
    spirit: int | None
    """An inline commander's Spirit die."""
    wild_card: bool


class ArmyFate(NameEnum):
    FIGHTING = "FIGHTING"
    RETREATED = "RETREATED"
    ROUTED = "ROUTED"


class BattleArmy(Model):
    name: str
    tokens: int
    lost: int
    modifier: int
    """For its quality, on every Battle roll."""
    commander: BattleCommander
    heroes: list[str]
    """Those who may go on missions for it."""
    fate: ArmyFate


class MassBattle(Model):
    attacker: BattleArmy
    defender: BattleArmy
    winner: str | None = None


class Fight(Model):
    """An initiative scene that ends when one side has fallen."""

    winner: FightSide | None = None
    """Null until it is decided, and if both sides fall."""


class Scene(Model):
    """A scene as it stands, and who may do what next."""

    name: str
    kind: SceneKind
    status: SceneStatus
    round: int
    participants: list[SceneParticipant]
    """In the order of their cards."""
    waiting: list[str]
    """Those who have yet to act this round. The first is next."""
    next: list[SceneMove]
    """The moves that are open now. A finished scene has none."""
    initiative: Initiative | None
    """The action cards, in every kind of scene that deals them."""
    chase: Chase | None
    task: DramaticTask | None
    conflict: SocialConflict | None
    battle: MassBattle | None
    fight: Fight | None = None
    alight: list[str]
    """Those who are on fire, and for whom `burn` has not been called this round."""


class WeaponResult(Model):
    created: list[NewName]
    """The characters or cities that this call made."""
    character: str
    weapon: str
    ammo: int
    reloads: int | None
    """Spares left, or null when reloads are unlimited."""
    scene: Scene | None = None
    """The scene in which it was reloaded."""


class DeleteWeaponResult(Model):
    character: str
    weapon: str


class GrantContactsResult(Model):
    created: list[NewName]
    """The characters or cities that this call made."""
    character: str
    remaining: int


class SpendContactResult(Model):
    """The contact, now spent."""

    character: str
    name: str
    relationship: str
    effect: str
    method: str | None
    remaining: int


class AttackProgressionResult(Model):
    level: int
    attack_bonus: int
    damage_bonus: int
    crit_die: int
    """Its sides. It stops at d30."""
    crit_steps: int
    """How many of the levels went to the crit die."""


class AttackRollResult(Model):
    natural: int
    """The d20 as it fell."""
    attack_bonus: int
    """The level's bonus, or the die that was rolled in its place."""
    total: int
    armour_class: int
    hit: bool
    critical: bool
    damage: int
    """All of it: the weapon, the bonus and the crit die. It is 0 on a miss, and never less."""
    weapon_damage: int | None = None
    """Null on a miss, as is `damageBonus`."""
    damage_bonus: int | None = None
    """The level's bonus, or the die that was rolled in its place."""
    crit_die: int
    crit_roll: int | None = None
    """Null unless the hit is critical."""


class WayfarerResult(Model):
    """The wayfarer's sheet as it now stands."""

    created: list[NewName]
    """The characters or cities that this call made."""
    name: str
    endurance: int
    max_endurance: int
    gear_load: int
    """The load of all that they carry besides armour."""
    armour_dice: int
    wounds: int
    load: int
    """The gear's load, and 4 for each armour die."""
    weary: bool
    """Endurance is at or under the load."""
    down: bool
    """Endurance is 0."""
    dying: bool
    """They have a second wound."""


class TakeHitResult(Model):
    """The hit, and the wayfarer's sheet after it."""

    name: str
    endurance: int
    max_endurance: int
    gear_load: int
    """The load of all that they carry besides armour."""
    armour_dice: int
    wounds: int
    load: int
    """The gear's load, and 4 for each armour die."""
    weary: bool
    """Endurance is at or under the load."""
    down: bool
    """Endurance is 0."""
    dying: bool
    """They have a second wound."""
    damage: int
    injury: int | None
    protection: int | None
    """The d12 and the armour's d6s. Null unless the hit was piercing."""
    wounded: bool
    """Whether this hit gave a wound."""


class DayPeriod(NameEnum):
    """A half of a split day."""

    MORNING = "MORNING"
    AFTERNOON = "AFTERNOON"


class TableProblem(NameEnum):
    """Why a nested or daily table gave no row."""

    MISSING = "MISSING"
    EXHAUSTED = "EXHAUSTED"


class TableEntry(Model):
    """One row that came up."""

    text: str
    """With its inline dice rolled."""
    roll: int | None
    """The total, with any modifier. Null if there is a `problem`."""
    period: DayPeriod | None
    table: str
    row: int | None
    """The row's place in its table, from 1."""
    problem: TableProblem | None
    built_in: bool
    """The row is from one of Rulekeeper's tables, so its text is in the caller's language."""


class RollTableResult(Model):
    entries: list[TableEntry]
    """In the order rolled. There are several after a split day, a nested table or an overlap."""
    remaining: int | None
    """The rows still in a table that is drawn without replacement."""


class SaveTableResult(Model):
    """The table as it now stands."""

    hidden: bool | None = None
    """It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty."""
    name: str
    purpose: str | None
    formula: str
    replacement: bool
    """If false, a row that has come up is out until `resetTable` puts it back."""
    row_count: int
    drawn_count: int
    daily: bool
    """`rollDay` rolls it."""
    built_in: bool
    """It is one of Rulekeeper's tables, and not the campaign's own."""
    warnings: list[str]
    """Gaps, overlaps, and whatever else may not be as it was meant."""
    replaced: bool
    """It took the place of the campaign's earlier table of this name."""


class SaveTablesResult(Model):
    tables: list[SaveTableResult]


class TableRow(Model):
    """One row of a table."""

    low: int
    high: int
    text: str
    table: str | None = None
    """Another table, which this row rolls."""
    split_day: bool
    """This row rolls its table twice more: for the morning, and for the afternoon."""


class ChangeTableRowResult(Model):
    """The table as it now stands, and the row that was changed."""

    hidden: bool | None = None
    """It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty."""
    name: str
    purpose: str | None
    formula: str
    replacement: bool
    """If false, a row that has come up is out until `resetTable` puts it back."""
    row_count: int
    drawn_count: int
    daily: bool
    """`rollDay` rolls it."""
    built_in: bool
    """It is one of Rulekeeper's tables, and not the campaign's own."""
    warnings: list[str]
    """Gaps, overlaps, and whatever else may not be as it was meant."""
    replaced: bool
    """It took the place of the campaign's earlier table of this name."""
    row: TableRow


class DeleteTableRowsResult(Model):
    """The table as it now stands, and the rows that were deleted."""

    hidden: bool | None = None
    """It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty."""
    name: str
    purpose: str | None
    formula: str
    replacement: bool
    """If false, a row that has come up is out until `resetTable` puts it back."""
    row_count: int
    drawn_count: int
    daily: bool
    """`rollDay` rolls it."""
    built_in: bool
    """It is one of Rulekeeper's tables, and not the campaign's own."""
    warnings: list[str]
    """Gaps, overlaps, and whatever else may not be as it was meant."""
    replaced: bool
    """It took the place of the campaign's earlier table of this name."""
    deleted: list[TableRow]


class ResetTableResult(Model):
    name: str
    returned: int
    """How many rows were put back."""
    remaining: int
    """How many the table now has to give."""


class DeleteTableResult(Model):
    name: str


class GetTableResult(Model):
    """A whole table."""

    hidden: bool | None = None
    """It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty."""
    name: str
    purpose: str | None
    formula: str
    replacement: bool
    """If false, a row that has come up is out until `resetTable` puts it back."""
    row_count: int
    drawn_count: int
    daily: bool
    """`rollDay` rolls it."""
    built_in: bool
    """It is one of Rulekeeper's tables, and not the campaign's own."""
    rows: list[TableRow]
    drawn: list[int]
    """The places, from 1, of the rows that are out."""


class TableSummary(Model):
    """A table without its rows. `getTable` gives those."""

    hidden: bool | None = None
    """It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty."""
    name: str
    purpose: str | None
    formula: str
    replacement: bool
    """If false, a row that has come up is out until `resetTable` puts it back."""
    row_count: int
    drawn_count: int
    daily: bool
    """`rollDay` rolls it."""
    built_in: bool
    """It is one of Rulekeeper's tables, and not the campaign's own."""


class ListBuiltInTablesResult(Model):
    tables: list[TableSummary]


class RollDayResult(Model):
    day: int
    entries: list[TableEntry]


class DayResult(Model):
    day: int
    """0 until the first `rollDay`."""
    daily_tables: list[str]
    """What `rollDay` rolls, in order."""
    hour: int
    """The hours that have passed since the day began."""


class EstablishFactResult(Model):
    """The fact, as the campaign's `facts` list it."""

    hidden: bool | None = None
    """It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty."""
    seq: int
    """The record that established it."""
    day: int
    text: str
    subject: str | None
    table: str | None


class DeleteFactResult(Model):
    """The fact that was deleted."""

    hidden: bool | None = None
    """It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty."""
    seq: int
    """The record that established it."""
    day: int
    text: str
    subject: str | None
    table: str | None


class TableInFile(Model):
    """One of the tables that a file holds."""

    number: int
    """Give it as `pick` to preview or import this table."""
    name: str | None
    formula: str | None
    row_count: int
    problem: str | None
    """Why it cannot be imported."""


class PreviewTableResult(Model):
    format: TableFormat
    name: str | None
    """The title that the file gives."""
    purpose: str | None
    formula: str
    replacement: bool
    rows: list[TableRow]
    warnings: list[str]
    """Gaps, overlaps, guesses, and any text that was left out."""
    number: int | None
    """Which of the file's tables this is: the one picked, or else the first that can be read.
    Null if the file's lists were read as one table.
    """
    tables: list[TableInFile]
    """All the tables in the file."""


class ExportTableResult(Model):
    name: str
    format: TableFormat
    content: str
    """The text of the file."""
    warnings: list[str]
    """What the other tool will do differently."""


class RealmBounds(Model):
    """The edges of a map, which are part of it."""

    min_x: int
    min_y: int
    max_x: int
    max_y: int


class RuinState(NameEnum):
    """A `FRESH` ruin is rolled for next season. The roll gives one of the other three.

    An `ABANDONED` ruin is rolled for again only under the option `ruinsKeepRolling`.
    """

    FRESH = "FRESH"
    RETURNING = "RETURNING"
    RETURNING_AS_TWINS = "RETURNING_AS_TWINS"
    ABANDONED = "ABANDONED"


class City(Model):
    name: str
    size: int
    """0 for a ruin."""
    x: int | None
    """Null only on a road map, where a place is optional and serves only for drawing."""
    y: int | None
    ruin: RuinState | None = None
    """Null for a living city."""
    order: int
    """Its place in the order of creation, from 0."""
    twin_of: str | None = None
    """The ruin from which it sprang, if it is a second twin."""


class Road(Model):
    """A road between two cities. It runs both ways."""

    from_: str
    to: str
    days: int


class Deed(Model):
    """Something that the characters did, which counts in the coming season."""

    city: str
    modifier: int
    reason: str
    seq: int
    """The record in which it was noted."""


class Tribute(Model):
    """One level of prosperity, taxed or plundered."""

    donor: str
    taker: str


class RealmResult(Model):
    """A realm's whole map."""

    name: str
    grid: RealmGrid
    bounds: RealmBounds | None
    """Null for a map without edges."""
    season: int
    """How many seasons have passed."""
    city_count: int
    """Ruins included."""
    road_count: int
    cities: list[City]
    """In order of creation, ruins included."""
    roads: list[Road]
    deeds: list[Deed]
    """Those that will count in the coming season, oldest first."""
    tributes: list[Tribute]
    """Last season's, in the order that they were paid."""


class SetCityResult(Model):
    """The city as it now stands."""

    created: list[NewName]
    """The characters or cities that this call made."""
    name: str
    size: int
    """0 for a ruin."""
    x: int | None
    """Null only on a road map, where a place is optional and serves only for drawing."""
    y: int | None
    ruin: RuinState | None = None
    """Null for a living city."""
    order: int
    """Its place in the order of creation, from 0."""
    twin_of: str | None = None
    """The ruin from which it sprang, if it is a second twin."""
    realm: str


class SetRoadResult(Model):
    realm: str
    city: str
    to: str
    days: int | None
    """Null when there is no longer a road."""


class RecordDeedResult(Model):
    """The deed, as it was noted."""

    city: str
    modifier: int
    reason: str
    seq: int
    """The record in which it was noted."""
    realm: str
    net: int
    """What all of the season's deeds for this city come to: -1, 0 or 1."""
    counts: bool
    """False for a ruin that does not return in the coming season, and so has no roll to modify."""


class Prosperity(NameEnum):
    """A roll under the city's size is need, an equal one is rationing, and over is surplus."""

    NEED = "NEED"
    RATIONING = "RATIONING"
    SURPLUS = "SURPLUS"


class CityChange(NameEnum):
    """What the end of a season did to a city. One that `FELL` shrank into a ruin."""

    UNCHANGED = "UNCHANGED"
    GREW = "GREW"
    SHRANK = "SHRANK"
    FELL = "FELL"


class CitySeason(Model):
    """A city's line in the chronicle. Its `size` and `ruin` are as the season left them."""

    name: str
    size: int
    """0 for a ruin."""
    x: int | None
    """Null only on a road map, where a place is optional and serves only for drawing."""
    y: int | None
    ruin: RuinState | None = None
    """Null for a living city."""
    order: int
    """Its place in the order of creation, from 0."""
    twin_of: str | None = None
    """The ruin from which it sprang, if it is a second twin."""
    returned: bool
    """It rose from ruin, or was founded as a twin, at the start of this season."""
    ruin_roll: int | None
    """Null unless it was rolled for as a ruin."""
    size_before: int
    """The size that it rolled against."""
    roll: int | None
    """The die as it fell. Null for a ruin, as is its prosperity."""
    modifier: int
    """What deeds added to the roll."""
    prosperity_before: Prosperity | None
    """Before any tribute was paid."""
    prosperity_after: Prosperity | None
    change: CityChange


class AdvanceSeasonResult(Model):
    """The chronicle of a season."""

    realm: str
    season: int
    """The first is 1."""
    cities: list[CitySeason]
    """In order of creation, ruins included."""
    tributes: list[Tribute]
    """In the order that they were paid."""


class DeleteCityResult(Model):
    realm: str
    city: str


class DeleteRealmResult(Model):
    realm: str


class HeroTrait(Model):
    name: str
    die: int
    bonus: int


class HeroChange(Model):
    """One value on a sheet that has changed."""

    field: str
    """The sheet's field, such as `toughness`, `traits` or `weapons`."""
    name: str | None
    """Which trait or weapon."""
    before: str | None
    """Null when it was not on the sheet."""
    after: str | None
    """Null when it was removed. It equals `before` if only a weapon's details changed."""


class ExistingCharacter(Model):
    """The hero whose sheet an import would replace."""

    hidden: bool | None = None
    """It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty."""
    name: str
    """In the campaign. It differs from the file's if an external id found them."""
    player: bool
    """They would be a player's after the import."""
    changed: list[HeroChange]
    changed_text: str | None
    """Those changes as a sentence."""


class CharacterInFile(Model):
    """One character as they would be imported. One with a `problem` has only a name."""

    name: str
    """Give it in `pick` to import this one. A name that repeats in the file has a number."""
    wild_card: bool
    player: bool
    """The file marks them as a player's."""
    traits: list[HeroTrait]
    toughness: int | None = None
    """Without armour."""
    armour: int
    parry: int | None = None
    pace: int | None = None
    size: int
    bennies: int
    max_wounds: int | None = None
    ignored_wounds: int | None = None
    abilities: list[str]
    weapons: list[HeroWeapon]
    description: str | None = None
    """Prose, powers, gear, and whatever else is kept as text."""
    external_id: str | None = None
    warnings: list[str]
    """Guesses, and what was left out or not understood."""
    problem: str | None = None
    """Why they cannot be imported."""
    existing: ExistingCharacter | None = None
    """Who has this name or external id in the campaign. Only the GM is told."""


class PreviewCharactersResult(Model):
    format: CharacterFormat
    characters: list[CharacterInFile]
    warnings: list[str]
    """About the file as a whole."""


class SavedCharacter(Model):
    name: str
    """In the campaign. It may have a number added, or be the name of the one whom the id found."""
    created: bool
    """False if an existing sheet was updated."""
    changed: list[HeroChange]
    """What changed on an existing sheet."""
    warnings: list[str]


class SaveCharactersResult(Model):
    created: list[NewName]
    """The characters or cities that this call made."""
    characters: list[SavedCharacter]
    warnings: list[str]
    """About the file as a whole."""


class ExportCharactersResult(Model):
    format: CharacterExportFormat
    characters: list[str]
    """Those who are in the file."""
    content: str
    """The text of the file."""
    warnings: list[str]


class ExposureClock(Model):
    hazard: Hazard
    elapsed: int
    """Rounds of smoke or drowning, or hours of the rest."""


class InterludeTheme(NameEnum):
    """What the story is about. On a Joker it is the player's `CHOICE`."""

    TRAGEDY = "TRAGEDY"
    DESIRE = "DESIRE"
    VICTORY = "VICTORY"
    LOVE = "LOVE"
    CHOICE = "CHOICE"


class HeroResult(Model):
    """The sheet as it now stands."""

    created: list[NewName]
    """The characters or cities that this call made."""
    hidden: bool | None = None
    """It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty."""
    wild_card: bool
    wounds: int
    shaken: bool
    tried_to_shake_off: bool
    """They have failed to shake it off this round, or this turn outside a scene."""
    fatigue: int
    """The levels from all sources."""
    fatigue_by_source: list[FatigueLevels]
    conditions: list[HeroCondition]
    """Distracted and Vulnerable, until the end of their next turn."""
    burning: int
    """The intensity of the fire that they have caught, or 0."""
    afflictions: list[Affliction]
    incapacitated: bool
    support: int
    """The modifier that helpers have put on their next roll."""
    helpers: list[str]
    """Those who have supported that roll outside a scene."""
    jokers: list[str]
    """The scenes in which they hold a Joker this round."""
    fresh_wounds: FreshWounds | None = None
    healing_tries: list[HealingTry]
    """Those who have tried to heal them since they were last wounded."""
    fleeing: bool
    """They run from what frightened them, until the end of their next turn."""
    name: str
    player: bool
    """A player's hero, to whom a Joker gives a Benny."""
    traits: list[HeroTrait]
    toughness: int
    """Without armour."""
    armour: int
    metal_armour: bool
    edges: list[HeroEdge]
    bennies: int
    conviction: int
    held_roll: HeldRoll | None = None
    exposure: list[ExposureClock]
    interlude: InterludeTheme | None = None
    """A story that has been told and not yet rewarded."""
    parry: int
    toughness_set: bool
    """The GM has set Toughness, so it does not follow the Vigor die."""
    parry_set: bool
    """The GM has set Parry, so it does not follow the Fighting die."""
    weapons: list[HeroWeapon]
    tried: list[str]
    """The procedures at which their player has had the one try, until time passes."""
    abilities: list[str]
    """Edges, Hindrances and special abilities. Those that the rules know take effect."""
    max_wounds: int | None = None
    """How many Wounds they can have and still act, in place of what their abilities give."""
    ignored_wounds: int | None = None
    """The points of Wound penalty that they ignore, in place of what their abilities give."""
    pace: int | None = None
    size: int
    """It adds to a Toughness that follows Vigor."""
    description: str | None = None
    external_id: str | None = None
    """What another tool knows them by. An import matches it before the name."""
    changed: list[HeroChange]
    """What `setHero` changed. Other calls leave it empty."""
    warning: str | None = None
    """From `setHero`: a d4 stands in for Vigor in working out Toughness."""


class TraitName(Model):
    """Another name for a trait that the rules know."""

    name: str
    trait: str
    """The English name, such as Vigor."""


class TraitNames(Model):
    names: list[TraitName]
    """The campaign's own."""
    built_in: list[TraitName]
    """The Swedish and Hungarian names, which count in every campaign."""


class StandingResult(Model):
    """How someone now stands."""

    hidden: bool | None = None
    """It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty."""
    wild_card: bool
    wounds: int
    shaken: bool
    tried_to_shake_off: bool
    """They have failed to shake it off this round, or this turn outside a scene."""
    fatigue: int
    """The levels from all sources."""
    fatigue_by_source: list[FatigueLevels]
    conditions: list[HeroCondition]
    """Distracted and Vulnerable, until the end of their next turn."""
    burning: int
    """The intensity of the fire that they have caught, or 0."""
    afflictions: list[Affliction]
    incapacitated: bool
    support: int
    """The modifier that helpers have put on their next roll."""
    helpers: list[str]
    """Those who have supported that roll outside a scene."""
    jokers: list[str]
    """The scenes in which they hold a Joker this round."""
    fresh_wounds: FreshWounds | None = None
    healing_tries: list[HealingTry]
    """Those who have tried to heal them since they were last wounded."""
    fleeing: bool
    """They run from what frightened them, until the end of their next turn."""
    name: str
    scene: Scene | None
    gained: HeroCondition | None = None
    """The condition that `setCondition` gave."""


class HeroNoteKind(NameEnum):
    INFORMATION = "INFORMATION"
    FAVOUR = "FAVOUR"
    ENEMY = "ENEMY"
    SCAR = "SCAR"


class RemoveHeroNoteResult(Model):
    """The note that is gone."""

    character: str
    seq: int
    """The record that made it."""
    kind: HeroNoteKind
    subject: str | None


class ModifierReason(NameEnum):
    """Why a trait roll is modified. `GIVEN` is the caller's own `modifier`, and `PARTICIPANT`
    the one with which they entered a chase. An `ABILITY` or a `CONDITION` has a `name`.
    """

    GIVEN = "GIVEN"
    TRAIT = "TRAIT"
    UNTRAINED = "UNTRAINED"
    WOUNDS = "WOUNDS"
    FATIGUE = "FATIGUE"
    DISTRACTED = "DISTRACTED"
    VULNERABLE_OPPONENT = "VULNERABLE_OPPONENT"
    SUPPORT = "SUPPORT"
    JOKER = "JOKER"
    CLUB = "CLUB"
    RANGE = "RANGE"
    PARTICIPANT = "PARTICIPANT"
    HANDLING = "HANDLING"
    VEHICLE_WOUNDS = "VEHICLE_WOUNDS"
    FEAR = "FEAR"
    HAZARD = "HAZARD"
    NUMBERS = "NUMBERS"
    ARMY = "ARMY"
    LOSSES = "LOSSES"
    PATIENT_WOUNDS = "PATIENT_WOUNDS"
    ABILITY = "ABILITY"
    CONDITION = "CONDITION"
    IGNORED_WOUNDS = "IGNORED_WOUNDS"
    GANG_UP = "GANG_UP"
    COVER = "COVER"
    WILD_ATTACK = "WILD_ATTACK"
    MULTI_ACTION = "MULTI_ACTION"


class TraitModifier(Model):
    reason: ModifierReason
    value: int
    name: str | None = None
    """Which ability or condition, in English."""


class TraitOutcome(NameEnum):
    """How a trait roll went."""

    CRITICAL_FAILURE = "CRITICAL_FAILURE"
    FAILURE = "FAILURE"
    SUCCESS = "SUCCESS"
    RAISE = "RAISE"


class TraitRollResult(Model):
    """One trait roll, and the scene in which it is made or held."""

    hidden: bool | None = None
    """It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty."""
    name: str | None
    trait: str | None
    die: int
    trait_total: int
    """The trait die and its aces."""
    wild_total: int | None
    """The wild die and its aces. An Extra has none."""
    conviction_total: int | None
    modifiers: list[TraitModifier]
    total: int
    target: int
    outcome: TraitOutcome
    raises: int
    held_for: str | None
    """The procedure that will use these dice. Until then the total and outcome are a preview."""
    benny_open: bool
    """When this was answered, the roller could pay for `spendBenny` and use it on this roll."""
    warning: str | None = None
    """A d4 stood in for an attribute that the sheet lacks."""
    scene: Scene | None


class TraitRoll(Model):
    """One trait roll, with everything that went into it."""

    hidden: bool | None = None
    """It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty."""
    name: str | None
    trait: str | None
    die: int
    trait_total: int
    """The trait die and its aces."""
    wild_total: int | None
    """The wild die and its aces. An Extra has none."""
    conviction_total: int | None
    modifiers: list[TraitModifier]
    total: int
    target: int
    outcome: TraitOutcome
    raises: int
    held_for: str | None
    """The procedure that will use these dice. Until then the total and outcome are a preview."""
    benny_open: bool
    """When this was answered, the roller could pay for `spendBenny` and use it on this roll."""
    warning: str | None = None
    """A d4 stood in for an attribute that the sheet lacks."""


class DamageReroll(Model):
    """What the damage dice gave, with the d6 of a raise and without any other bonus."""

    earlier: int
    reroll: int
    kept: int


class SpendBennyResult(Model):
    hidden: bool | None = None
    """It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty."""
    total: int
    """Of the roll that is kept. For a held roll it is a preview."""
    outcome: TraitOutcome
    raises: int
    reroll: TraitRoll
    """What the Benny bought."""
    kept: TraitRoll
    """The better of the two, unless the reroll is a critical failure."""
    bennies: int
    """Those left."""
    scene: Scene | None
    benny_open: bool
    """Another Benny can be spent."""
    seq: int | None = None
    """The record of the call that made the roll. Null for a held roll, as the fields below are."""
    replaces: int | None = None
    """The record whose consequences this one replaces: that call, or the last Benny on it."""
    procedure: str | None = None
    """That call's."""
    roll_number: int | None = None
    """Which of the hero's rolls in that call it was, counted from 1."""
    result: Any = None
    """That call's result as it now stands, in the form that its procedure gives."""
    damage: DamageReroll | None = None
    """After a Benny on damage. `reroll` and `kept` are then both the roll to hit."""


class DiscardHeldRollResult(Model):
    """The sheet without its held roll."""

    created: list[NewName]
    """The characters or cities that this call made."""
    hidden: bool | None = None
    """It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty."""
    wild_card: bool
    wounds: int
    shaken: bool
    tried_to_shake_off: bool
    """They have failed to shake it off this round, or this turn outside a scene."""
    fatigue: int
    """The levels from all sources."""
    fatigue_by_source: list[FatigueLevels]
    conditions: list[HeroCondition]
    """Distracted and Vulnerable, until the end of their next turn."""
    burning: int
    """The intensity of the fire that they have caught, or 0."""
    afflictions: list[Affliction]
    incapacitated: bool
    support: int
    """The modifier that helpers have put on their next roll."""
    helpers: list[str]
    """Those who have supported that roll outside a scene."""
    jokers: list[str]
    """The scenes in which they hold a Joker this round."""
    fresh_wounds: FreshWounds | None = None
    healing_tries: list[HealingTry]
    """Those who have tried to heal them since they were last wounded."""
    fleeing: bool
    """They run from what frightened them, until the end of their next turn."""
    name: str
    player: bool
    """A player's hero, to whom a Joker gives a Benny."""
    traits: list[HeroTrait]
    toughness: int
    """Without armour."""
    armour: int
    metal_armour: bool
    edges: list[HeroEdge]
    bennies: int
    conviction: int
    held_roll: HeldRoll | None = None
    exposure: list[ExposureClock]
    interlude: InterludeTheme | None = None
    """A story that has been told and not yet rewarded."""
    parry: int
    toughness_set: bool
    """The GM has set Toughness, so it does not follow the Vigor die."""
    parry_set: bool
    """The GM has set Parry, so it does not follow the Fighting die."""
    weapons: list[HeroWeapon]
    tried: list[str]
    """The procedures at which their player has had the one try, until time passes."""
    abilities: list[str]
    """Edges, Hindrances and special abilities. Those that the rules know take effect."""
    max_wounds: int | None = None
    """How many Wounds they can have and still act, in place of what their abilities give."""
    ignored_wounds: int | None = None
    """The points of Wound penalty that they ignore, in place of what their abilities give."""
    pace: int | None = None
    size: int
    """It adds to a Toughness that follows Vigor."""
    description: str | None = None
    external_id: str | None = None
    """What another tool knows them by. An import matches it before the name."""
    changed: list[HeroChange]
    """What `setHero` changed. Other calls leave it empty."""
    warning: str | None = None
    """From `setHero`: a d4 stands in for Vigor in working out Toughness."""
    scene: Scene | None


class OpposedRollResult(Model):
    """Two rolls against each other, and the scene in which they are made."""

    hidden: bool | None = None
    """It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty."""
    actor: TraitRoll
    defender: TraitRoll
    outcome: TraitOutcome
    """The actor's, who must reach 4 and beat the defender."""
    raises: int
    """Counted from the higher of 4 and the defender's total."""
    margin: int | None = None
    """The actor's total less the defender's."""
    scene: Scene | None


class SupportRollResult(Model):
    roll: TraitRoll
    bonus: int
    """What this roll gives: -2, 0, +1 or +2."""
    supported: str | None
    support: int
    """All that is now on their next roll, from -4 to +4."""
    scene: Scene | None = None


class DamageRollResult(Model):
    """What a blow did, and the scene in which it fell."""

    hidden: bool | None = None
    """It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty."""
    name: str | None
    total: int
    toughness: int
    """With any armour that counted."""
    shaken: bool
    """Whether the victim is now Shaken."""
    wounds: int
    """The Wounds that this blow gave."""
    incapacitated: bool
    standing: HeroStanding
    abilities: list[str]
    """The victim's abilities that lessened the blow, or kept them on their feet."""
    capped: bool
    """The option `woundCap` lessened the Wounds."""
    scene: Scene | None
    formula: str | None = None
    """The dice that were rolled."""


class SoakResult(Model):
    roll: TraitRoll
    soaked: int
    wounds: int
    """What is left of the blow's Wounds."""
    shaken: bool
    bennies: int | None
    """Those left, unless the caller counts them."""
    standing: HeroStanding
    scene: Scene | None


class ShakeOffResult(Model):
    roll: TraitRoll
    """With `benny` nothing is rolled, and this is a success whose die and totals are 0."""
    shaken: bool
    scene: Scene | None
    benny: bool
    """A Benny was spent in place of the roll."""
    bennies: int | None = None
    """Those left, unless the caller counts them."""


class TraitOddsResult(Model):
    """`success`, `failure` and `criticalFailure` add up to 1."""

    success: Probability
    """With or without raises."""
    raise_: Probability
    """At least one."""
    plain_success: Probability
    """A success with no raise."""
    failure: Probability
    """One that is not critical."""
    critical_failure: Probability
    modifier: int
    """All of the modifiers that would apply."""
    warning: str | None = None
    """A d4 stands in for an attribute that the sheet lacks."""


class DealInitiativeResult(Model):
    order: list[InitiativeCard]
    """The first to act comes first."""
    scene: Scene | None
    dropped: list[str]
    """Those who took part until this deal, and whom its `participants` left out."""


class DrawCardsResult(Model):
    cards: list[str]
    """In the order drawn."""
    left: int
    """The cards still in the deck."""
    scene: Scene | None


class JoinSceneResult(Model):
    scene: Scene
    joined: list[str]
    """The newcomers, with any numbers that a `count` gave them."""
    joker_bennies: int
    """The Bennies that their Jokers gave to each player's hero."""


class LeaveSceneResult(Model):
    scene: Scene
    name: str


class EndTurnResult(Model):
    name: str
    standing: HeroStanding
    scene: Scene | None


class NextRoundResult(Model):
    scene: Scene
    skipped: list[str]
    """Those who had not acted, and lost their turn."""


class SceneResult(Model):
    scene: Scene


class DamageBonuses(Model):
    """What was added to the damage dice of a hit."""

    modifiers: list[TraitModifier]
    """For a Joker, a wild attack, or the caller's `damageModifier`."""
    conviction: int | None = None
    """The acing d6 of Conviction."""


class AttackResult(Model):
    hidden: bool | None = None
    """It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty."""
    target: str
    weapon: str | None
    range: ChaseRange | None
    roll: TraitRoll
    """Its `target` is the Parry, or 4 at range."""
    hit: bool
    formula: str
    """The damage dice, without the d6 of a raise."""
    lacks_strength: bool
    """The attacker's sheet has no Strength, so a d4 stands in for it."""
    damage: int | None
    """Null after a miss."""
    raise_damage: int
    """The part of it that the d6 of a raise gave."""
    toughness: int
    """With any armour that counts against this weapon."""
    wounds: int
    """The Wounds that this blow gave."""
    shaken: bool
    incapacitated: bool
    standing: HeroStanding
    """The target's, right after the blow."""
    scene: Scene | None
    damage_bonuses: DamageBonuses | None = None
    """The other parts of the damage. Null after a miss."""
    armour: int | None = None
    """What the call gave as an inline target's."""
    pierced: int
    """What armour piercing took off the target's Toughness."""
    piercing_unused: bool
    """The weapon pierces armour, but the target's is not known."""
    abilities: list[str]
    """The target's abilities that lessened the blow, or kept them on their feet."""
    capped: bool
    """The option `woundCap` lessened the Wounds."""
    ammo: int | None = None
    """What is left in a weapon that uses ammo."""


class AttackOddsResult(Model):
    """Every chance is of the whole attack, with misses counted."""

    hit: Probability
    raise_: Probability
    """A hit with a raise."""
    shaken: Probability
    """The damage reaches Toughness, with or without Wounds."""
    wounds: list[Probability]
    """Of exactly 0 Wounds, 1 and so on, before any soak. The last is of that many or more."""
    incapacitated: Probability
    modifier: int
    """All that would be added to the roll to hit."""
    target: int
    """The Parry, or 4 at range."""
    formula: str
    """The damage dice, without the d6 of a raise."""
    toughness: int
    """With any armour that counts against this weapon."""


class HealResult(Model):
    target: str
    roll: TraitRoll
    healed: int
    """The Wounds removed, or -1 if a critical failure has added one."""
    wounds: int
    """Those that the patient now has."""
    standing: HeroStanding
    scene: Scene | None


class WaitTurnResult(Model):
    scene: Scene
    name: str


class DeleteSceneResult(Model):
    name: str


class TimedCheck(Model):
    at: int
    """The hour or the round on the clock."""
    roll: TraitRoll
    fatigue: int
    """From all sources, after this check."""
    hazard: Hazard


class HeroAfterTime(Model):
    name: str
    checks: list[TimedCheck]
    """In the order in which they fell due."""
    changed: bool
    """Something ended, or they gained Fatigue."""
    standing: HeroStanding


class PassTimeResult(Model):
    hours: int
    day: int
    hour: int
    """From 0 to 23."""
    heroes: list[HeroAfterTime]
    days: list[RollDayResult]
    """Each day that began, with its daily tables."""


class DamageVehicleResult(Model):
    """What the blow did, and the chase after it."""

    scene: Scene
    total: int | None
    """The damage, if it was rolled."""
    wounds: int
    """The Wounds that this blow gave."""
    vehicle: ChaseVehicle
    capped: bool
    """The option `woundCap` lessened the Wounds."""
    formula: str | None = None
    """The dice, if the damage was rolled."""


class ChaseComplicationResult(Model):
    scene: Scene
    roll: TraitRoll
    consequence: ChaseMishap | None
    """Null after a success."""
    action_lost: bool
    """It cost the action: they lost control, or had no ground to lose."""


class OpposedRoll(Model):
    """Two rolls against each other. Each shows its own outcome against 4."""

    hidden: bool | None = None
    """It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty."""
    actor: TraitRoll
    defender: TraitRoll
    outcome: TraitOutcome
    """The actor's, who must reach 4 and beat the defender."""
    raises: int
    """Counted from the higher of 4 and the defender's total."""
    margin: int | None = None
    """The actor's total less the defender's."""


class ChaseContestResult(Model):
    scene: Scene
    contest: OpposedRoll
    against: str
    outcome: TraitOutcome
    moved: int
    """The cards gained."""
    conditions: list[HeroCondition]
    """What a trick did to its target."""
    caught: bool


class DamageTaken(Model):
    """What a blow did."""

    hidden: bool | None = None
    """It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty."""
    name: str | None
    total: int
    toughness: int
    """With any armour that counted."""
    shaken: bool
    """Whether the victim is now Shaken."""
    wounds: int
    """The Wounds that this blow gave."""
    incapacitated: bool
    standing: HeroStanding
    abilities: list[str]
    """The victim's abilities that lessened the blow, or kept them on their feet."""
    capped: bool
    """The option `woundCap` lessened the Wounds."""


class VehicleDamage(Model):
    """What a blow did to a vehicle. It is never Shaken, so only raises count."""

    total: int | None
    """The damage, if it was rolled."""
    wounds: int
    """The Wounds that this blow gave."""
    vehicle: ChaseVehicle
    capped: bool
    """The option `woundCap` lessened the Wounds."""


class ChaseAttackResult(Model):
    hidden: bool | None = None
    """It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty."""
    scene: Scene
    against: str
    range: ChaseRange
    roll: TraitRoll
    hit: bool
    damage: DamageTaken | None
    """To the person."""
    vehicle_damage: VehicleDamage | None
    formula: str | None = None
    """The damage dice."""
    lacks_strength: bool
    """The attacker's sheet has no Strength, so a d4 stands in for it."""
    weapon: str | None = None
    damage_bonuses: DamageBonuses | None = None
    """What was added to the damage dice, if they were rolled."""
    pierced: int
    """What armour piercing took off the person's Toughness."""
    piercing_unused: bool
    """The weapon pierces armour, but the target's is not known."""
    ammo: int | None = None
    """What is left in a weapon that uses ammo."""


class ChaseEscapeResult(Model):
    scene: Scene
    name: str
    roll: TraitRoll | None
    escaped: bool


class SoakVehicleResult(Model):
    hidden: bool | None = None
    """It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty."""
    scene: Scene
    roll: TraitRoll
    soaked: int
    wounds: int
    """What is left of the blow's Wounds."""
    own_benny: bool
    """The driver paid, as an Ace, and not the vehicle's pool."""
    vehicle: ChaseVehicle


class ChaseRepairResult(Model):
    scene: Scene
    roll: TraitRoll
    repaired: int
    """The Wounds removed: 0 or 1."""
    vehicle: ChaseVehicle


class ChaseTakeWheelResult(Model):
    scene: Scene
    name: str
    """The new driver."""
    relieved: str
    """The old driver, who rides on as a passenger."""


class ChaseOnFootResult(Model):
    scene: Scene
    names: list[str]
    """Those who go on."""


class SetVehicleResult(Model):
    """The vehicle as it now stands."""

    hidden: bool | None = None
    """It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty."""
    name: str
    toughness: int
    handling: int
    bears: int
    """The Wounds that it can take. The next disables it."""
    bennies: int
    wounds: int
    disabled: bool
    fresh_wounds: FreshWounds | None = None
    chase: str | None = None
    """The running chase that uses it."""
    scene: Scene | None
    """The running chase that uses it."""


class DeleteVehicleResult(Model):
    name: str


class DramaticTaskResult(Model):
    scene: Scene
    tokens: int
    """Gathered so far."""
    needed: int
    round: int
    """The round now being played, or the one in which the task ended."""
    status: SceneStatus


class DramaticTaskActionResult(Model):
    scene: Scene
    tokens: int
    """Gathered so far."""
    needed: int
    round: int
    """The round now being played, or the one in which the task ended."""
    status: SceneStatus
    roll: TraitRoll
    gained: int
    """The change in tokens, which a critical failure can make -1."""


class DramaticTaskOddsResult(Model):
    succeeded: Probability
    failed: Probability
    by_round: list[Probability]
    """The chance of reaching the goal in exactly the first round, the second, and so on."""
    needed: int


class FearCheckResult(Model):
    hidden: bool | None = None
    """It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty."""
    roll: TraitRoll
    """The Fearless roll nothing, and theirs is a success whose die and totals are 0."""
    outcome: TraitOutcome
    penalty: int
    """The size of the penalty, after hardening."""
    table_total: int | None
    """The d20, plus the penalty, plus 2 after a critical failure. Null after a success."""
    effect: FearEffect | None
    text: str | None
    """The row's own words, in a campaign's table."""
    standing: HeroStanding
    explanation: str | None = None
    """What the effect does, and when it ends."""
    scene: Scene | None = None
    abilities: list[str]
    """Those that spared them the roll, or that changed the total on the fear table."""


class HardenAgainstFearResult(Model):
    roll: TraitRoll
    threat: str
    hardened: bool
    levels: int
    """By how much the threat's penalty is now lessened. For an inline roller, by this roll."""


class FearRow(Model):
    at_least: int
    """The lowest total of the row. It runs until the next begins."""
    effect: FearEffect
    text: str | None = None


class FearTable(Model):
    rows: list[FearRow]


class FallResult(Model):
    hidden: bool | None = None
    """It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty."""
    name: str | None
    total: int
    toughness: int
    """With any armour that counted."""
    shaken: bool
    """Whether the victim is now Shaken."""
    wounds: int
    """The Wounds that this blow gave."""
    incapacitated: bool
    standing: HeroStanding
    abilities: list[str]
    """The victim's abilities that lessened the blow, or kept them on their feet."""
    capped: bool
    """The option `woundCap` lessened the Wounds."""
    damage: int
    """The same as `total`."""
    formula: str
    """The dice that were rolled."""
    scene: Scene | None = None
    athletics: TraitRoll | None
    metres: int
    """The height that counted."""


class BurnResult(Model):
    hidden: bool | None = None
    """It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty."""
    name: str | None
    total: int
    toughness: int
    """With any armour that counted."""
    shaken: bool
    """Whether the victim is now Shaken."""
    wounds: int
    """The Wounds that this blow gave."""
    incapacitated: bool
    standing: HeroStanding
    abilities: list[str]
    """The victim's abilities that lessened the blow, or kept them on their feet."""
    capped: bool
    """The option `woundCap` lessened the Wounds."""
    damage: int
    """The same as `total`."""
    formula: str
    """The dice that were rolled."""
    scene: Scene | None = None
    caught_fire: bool
    """In this call."""
    burning: int
    """The intensity at which they burn until `relieveHazard`, or 0."""


class HazardDamage(Model):
    """What a hazard did."""

    hidden: bool | None = None
    """It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty."""
    name: str | None
    total: int
    toughness: int
    """With any armour that counted."""
    shaken: bool
    """Whether the victim is now Shaken."""
    wounds: int
    """The Wounds that this blow gave."""
    incapacitated: bool
    standing: HeroStanding
    abilities: list[str]
    """The victim's abilities that lessened the blow, or kept them on their feet."""
    capped: bool
    """The option `woundCap` lessened the Wounds."""
    damage: int
    """The same as `total`."""
    formula: str
    """The dice that were rolled."""
    scene: Scene | None = None


class ExposureCheck(Model):
    at: int
    """The hour or the round on the clock."""
    roll: TraitRoll
    fatigue: int
    """From all sources, after this check."""


class EndureResult(Model):
    name: str | None
    hazard: Hazard
    checks: list[ExposureCheck]
    fatigue: int
    """From all sources."""
    gained: int
    """The levels that this call added."""
    incapacitated: bool
    elapsed: int
    """The clock, which stops at incapacitation."""
    standing: HeroStanding


class ResistAfflictionResult(Model):
    healing: TraitRoll | None
    roll: TraitRoll
    resisted: bool
    effect: AfflictionEffect | None
    """Null when it was resisted."""
    special: str | None
    standing: HeroStanding
    scene: Scene | None = None


class SocialConflictRoundResult(Model):
    scene: Scene
    arguments: list[TraitRoll]
    """This call's rolls."""
    status: SceneStatus
    winner: str | None
    """Null until the third round is over, and after a deadlock."""
    margin: ConflictMargin
    """As the tokens stand."""


class MassBattleRoundResult(Model):
    scene: Scene
    attacker: TraitRoll
    defender: TraitRoll
    loser: str | None
    """The army that lost this round, if either did."""
    losses: int
    """The tokens that it lost."""
    morale: TraitRoll | None
    """Its commander's Spirit roll. An army with no tokens left makes none."""
    status: SceneStatus
    winner: str | None
    """The army that holds the field, once the battle is decided."""


class EncounterAction(Model):
    roll: TraitRoll
    crucial: bool
    harm: EncounterHarm | None
    """What it cost."""
    standing: HeroStanding


class QuickEncounterResult(Model):
    won: bool
    """More succeeded than failed, and nothing crucial failed."""
    sunk: bool
    """A crucial action failed."""
    successes: int
    failures: int
    raises: int
    """All of them together, which measure how well it went."""
    actions: list[EncounterAction]


class NetworkResult(Model):
    roll: TraitRoll
    outcome: TraitOutcome
    gained: NetworkAim | None
    """What was truly gained."""
    strong: bool
    """A raise gave more detail, or stronger help."""
    mishap: NetworkMishap | None


class InterludeResult(Model):
    character: str | None
    card: str
    theme: InterludeTheme
    rewardable: bool
    """The teller has a sheet, so the GM may call `rewardInterlude`."""


class TravelEvent(NameEnum):
    """A `RESOURCE` may also be a place."""

    OBSTACLE = "OBSTACLE"
    RESOURCE = "RESOURCE"
    MEETING = "MEETING"
    DANGER = "DANGER"


class TravelLeg(Model):
    number: int
    day: int
    """The day on which it ends."""
    cards: list[str]
    """One, and two more for each Joker."""
    events: list[TravelEvent]
    """One for each card that is not a Joker."""


class TravelResult(Model):
    days: int
    legs: list[TravelLeg]
    time: PassTimeResult | None = None
    """With `passTime`, what the days brought."""


class SceneOutcome(NameEnum):
    """The side that wins a fight, or else the status with which the scene ends.

    A fight in which both sides fall is `DECIDED`. A run is `UNFINISHED` after 30 rounds.
    """

    HEROES = "HEROES"
    OPPOSITION = "OPPOSITION"
    SUCCEEDED = "SUCCEEDED"
    FAILED = "FAILED"
    ESCAPED = "ESCAPED"
    PARTLY_ESCAPED = "PARTLY_ESCAPED"
    CAUGHT = "CAUGHT"
    DECIDED = "DECIDED"
    ENDED = "ENDED"
    UNFINISHED = "UNFINISHED"


class OutcomeOdds(Model):
    runs: int
    share: float
    """Of all runs, from 0 to 1."""
    low: float
    """With 95% confidence, the true chance lies between `low` and `high`."""
    high: float
    outcome: SceneOutcome
    winner: str | None
    """The speaker or the army that wins a conflict or a battle."""


class Estimate(Model):
    """How often something happened."""

    runs: int
    share: float
    """Of all runs, from 0 to 1."""
    low: float
    """With 95% confidence, the true chance lies between `low` and `high`."""
    high: float


class ParticipantOdds(Model):
    name: str
    side: str | None
    falls: Estimate
    """How often they are incapacitated or paralysed at the end."""
    wounds: float
    """The mean at the end, with those that they have now."""
    bennies_spent: float
    """The mean."""


class SceneOddsResult(Model):
    """An estimate, which holds for the policy by which the runs were played."""

    scene: str
    runs: int
    """How many were played."""
    runs_asked: int
    outcomes: list[OutcomeOdds]
    """Those that came up, the most frequent first."""
    rounds: float
    """The mean number of the last round."""
    participants: list[ParticipantOdds]
    moves: int
    """The calls that were made, in all runs together."""
    warnings: list[str]
    """What had to be assumed or was rolled untrained, and any of `choices` that went unused."""


class SizeOdds(Model):
    runs: int
    share: float
    """Of all runs, from 0 to 1."""
    low: float
    """With 95% confidence, the true chance lies between `low` and `high`."""
    high: float
    size: int
    """0 for a ruin."""


class CityOdds(Model):
    name: str
    size: int
    """As it is now."""
    mean_size: float
    sizes: list[SizeOdds]
    """Those that it has after the last season, from the smallest."""
    ruin: Estimate
    """How often it lies in ruin after the last season."""
    falls: Estimate
    """How often it falls into ruin on the way, even if it returns."""


class RealmOddsResult(Model):
    """An estimate, for seasons in which nobody does any new deed."""

    realm: str
    seasons: int
    runs: int
    """How many were played."""
    runs_asked: int
    cities: list[CityOdds]
    """Those on the map now, ruins included. Twins that are yet to be founded are not listed."""


class SetCounterResult(Model):
    """The counter as it stands."""

    created: list[NewName]
    """The characters or cities that this call made."""
    hidden: bool | None = None
    """It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty."""
    counter: str
    """Its name."""
    character: str | None
    """Null for a counter of the campaign."""
    value: int
    min: int | None
    max: int | None


class ChangeCounterResult(Model):
    """The counter after the change."""

    hidden: bool | None = None
    """It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty."""
    counter: str
    """Its name."""
    character: str | None
    """Null for a counter of the campaign."""
    value: int
    min: int | None
    max: int | None
    before: int
    by: int
    """The change that was asked for. A bound may have cut it short."""
    stopped_at: CounterBound | None
    """Null if the whole change was made."""


class DeleteCounterResult(Model):
    """The counter as it stood."""

    hidden: bool | None = None
    """It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty."""
    counter: str
    """Its name."""
    character: str | None
    """Null for a counter of the campaign."""
    value: int
    min: int | None
    max: int | None


class CustomParameter(Model):
    """A number that the caller gives. With no `default` and no `counter`, they must."""

    name: str
    """One word, by which formulas and dice refer to it. 1 to 200 characters."""
    default: int | None = None
    """From -2,147,483,647 to 2,147,483,647."""
    counter: str | None = None
    """A counter of the character that gives the default. If they lack it, `default` is used. 1
    to 200 characters.
    """
    min: int | None = None
    """From -2,147,483,647 to 2,147,483,647."""
    max: int | None = None
    """From -2,147,483,647 to 2,147,483,647."""


class CustomDice(Model):
    """Dice that are rolled together, under one name."""

    name: str
    """One word, by which formulas refer to them. 1 to 200 characters."""
    expression: str
    """Dice notation, in which `@name` is a parameter and `@(…)` a formula over parameters. 1 to
    1,000 characters.
    """


class CustomChange(Model):
    """What an outcome does to a counter."""

    counter: str
    """The character's counter of this name, or else the campaign's. 1 to 200 characters."""
    by: str
    """A formula, such as `1` or `-highest(d)`. 1 to 300 characters."""


class CustomOutcome(Model):
    """One way in which a roll can come out."""

    name: str
    """1 to 200 characters."""
    when: str | None = None
    """A condition, such as `highest(d) >= 4`. Leave it out of the last to take all other rolls.
    1 to 300 characters.
    """
    text: str | None = None
    """Each `{formula}` in it is replaced by its value. 1 to 1,000 characters."""
    changes: list[CustomChange]
    table: str | None = None
    """A table to roll on. 1 to 200 characters."""


class SaveCustomRollResult(Model):
    """The roll as it is saved."""

    roll: str
    """Its name."""
    description: str | None = None
    parameters: list[CustomParameter]
    dice: list[CustomDice]
    outcomes: list[CustomOutcome]
    replaced: bool
    """There was a roll of this name already."""
    warnings: list[str]
    """Conditions that are always true or never true, and outcomes that never come up."""


class CustomArgument(Model):
    """The value of a parameter."""

    name: str
    """1 to 200 characters."""
    value: int
    """From -2,147,483,647 to 2,147,483,647."""


class CustomRolledDice(Model):
    """Named dice as they fell."""

    name: str
    expression: str
    """With the parameters filled in."""
    total: int
    working: str
    """The expression with its dice, cut short if long."""
    breakdown: list[RolledTerm]


class CounterChange(Model):
    """A counter after a change."""

    hidden: bool | None = None
    """It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty."""
    counter: str
    """Its name."""
    character: str | None
    """Null for a counter of the campaign."""
    value: int
    min: int | None
    max: int | None
    before: int
    by: int
    """The change that was asked for. A bound may have cut it short."""
    stopped_at: CounterBound | None
    """Null if the whole change was made."""


class CustomRollResult(Model):
    roll: str
    character: str | None
    arguments: list[CustomArgument]
    """The value of every parameter, whether it was given or not."""
    dice: list[CustomRolledDice]
    outcome: str | None = None
    """The name of the first outcome whose condition held. Null if the roll has no outcomes."""
    text: str | None = None
    """The outcome's text, with its values filled in."""
    changes: list[CounterChange]
    entries: list[TableEntry]
    """What the outcome's table gave."""


class CustomOutcomeOdds(Model):
    """The chance of one outcome."""

    name: str
    probability: Probability


class CustomRollOddsResult(Model):
    roll: str
    arguments: list[CustomArgument]
    """The value of every parameter, whether it was given or not."""
    outcomes: list[CustomOutcomeOdds]
    """In the order of the definition."""


class CustomOutcomePreview(Model):
    """One outcome of a definition that is being tried."""

    name: str
    probability: Probability | None
    """Null if the dice can fall in too many ways."""
    warning: str | None
    """Says that its condition is always true or never true, or that it never comes up."""


class MissingCounter(Model):
    """A counter that a roll needs, and that nobody has."""

    counter: str
    character_only: bool
    """A parameter reads it, so a counter of the campaign would not do."""


class CustomTrial(Model):
    """A roll that is only tried. It changes no counter and rolls on no table."""

    rolls: list[Draw]
    dice: list[CustomRolledDice]
    outcome: str | None
    text: str | None


class PreviewCustomRollResult(Model):
    roll: str
    arguments: list[CustomArgument]
    """The value that each parameter has in the odds and in the trial."""
    outcomes: list[CustomOutcomePreview]
    missing_counters: list[MissingCounter]
    missing_tables: list[str]
    trial: CustomTrial | None
    """Null without a `seed`."""


class GetCustomRollResult(Model):
    """A roll's definition, which `saveCustomRoll` takes as it is."""

    roll: str
    """Its name."""
    description: str | None = None
    parameters: list[CustomParameter]
    dice: list[CustomDice]
    outcomes: list[CustomOutcome]


class DeleteCustomRollResult(Model):
    roll: str


class RequestStatus(NameEnum):
    """`PROPOSED` waits for the GM, and `OPEN` for an answer."""

    PROPOSED = "PROPOSED"
    OPEN = "OPEN"
    ANSWERED = "ANSWERED"
    WITHDRAWN = "WITHDRAWN"


class RequestedRoll(Model):
    """A request as it stands."""

    request: int
    """Its number, which is that of the record that made it."""
    status: RequestStatus
    characters: list[str]
    """Those who are to answer."""
    procedure: str
    input: Any
    """The terms: all of the procedure's input but who rolls."""
    reason: str | None
    token_id: str
    """The token that made it."""
    proposed: bool
    """It began as a proposal."""
    fixed_in: int | None
    """The record in which the GM fixed the terms. Null until a proposal is approved."""
    waiting: list[str]
    """Those who have yet to answer."""


class AnswerRequestResult(Model):
    created: list[NewName]
    """The characters or cities that this call made."""
    request: int
    character: str
    fixed_in: int
    """The record in which the GM fixed the terms."""
    procedure: str
    input: Any
    """The call that was made: the terms, with who rolls."""
    result: Any
    """In the form that the procedure gives."""
    waiting: list[str]
    """Those who have yet to answer."""


class SpacerSheet(Model):
    """Svart Sol: the character's skills, health, belongings and omens."""

    name: str
    skills: SpacerSkills
    career: str | None = None
    """Null for the unemployed, and for those who have yet to choose."""
    unemployed: bool
    hp: int
    """At 0 the spacer is finished, unless they cheat death."""
    max_hp: int
    money: int
    """In space dollars."""
    infection: int
    pending_bargain: PendingBargain | None = None
    gear: list[SpacerGear]
    """Weapons, equipment and implants: the first 1,000."""
    omens: list[Omen]
    """Those that are not yet lifted."""
    omen_keys: list[str]
    """What `liftOmen` calls each of `omens`. Unlike a built-in name, it is never translated."""


class Weapon(Model):
    character: str
    name: str
    ammo: int
    reloads: int
    """Spares, which are used up only under the option `countReloads`."""
    reloads_left: int | None = None
    """How often it can still be reloaded, or null when reloads are unlimited."""


class Arsenal(Model):
    """Teknochock: the character's weapons."""

    weapons: list[Weapon]
    """The first 1,000. The campaign's `weapons` pages hold them all."""


class SpentContact(Model):
    """Someone who has helped. They may remain a friend and informant, but owe nothing."""

    character: str
    name: str
    relationship: str
    effect: str
    method: str | None


class AddressBook(Model):
    """Teknochock: the character's contacts."""

    remaining: int
    spent: list[SpentContact]
    """The first 1,000. The campaign's `contacts` pages hold them all."""


class Wayfarer(Model):
    """Armour and weariness: the character's endurance, load and wounds."""

    name: str
    endurance: int
    max_endurance: int
    gear_load: int
    """The load of all that they carry besides armour."""
    armour_dice: int
    wounds: int
    load: int
    """The gear's load, and 4 for each armour die."""
    weary: bool
    """Endurance is at or under the load."""
    down: bool
    """Endurance is 0."""
    dying: bool
    """They have a second wound."""


class HeroNote(Model):
    """Something learnt, owed or suffered."""

    character: str
    seq: int
    """The record that made it."""
    kind: HeroNoteKind
    subject: str | None


class FearHardening(Model):
    threat: str
    levels: int
    """By how much this kind of threat's Fear penalty is lessened."""


class HeroSheet(Model):
    """Adventure toolkit: the character's traits, harm, Bennies, ties and scars."""

    hidden: bool | None = None
    """It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty."""
    wild_card: bool
    wounds: int
    shaken: bool
    tried_to_shake_off: bool
    """They have failed to shake it off this round, or this turn outside a scene."""
    fatigue: int
    """The levels from all sources."""
    fatigue_by_source: list[FatigueLevels]
    conditions: list[HeroCondition]
    """Distracted and Vulnerable, until the end of their next turn."""
    burning: int
    """The intensity of the fire that they have caught, or 0."""
    afflictions: list[Affliction]
    incapacitated: bool
    support: int
    """The modifier that helpers have put on their next roll."""
    helpers: list[str]
    """Those who have supported that roll outside a scene."""
    jokers: list[str]
    """The scenes in which they hold a Joker this round."""
    fresh_wounds: FreshWounds | None = None
    healing_tries: list[HealingTry]
    """Those who have tried to heal them since they were last wounded."""
    fleeing: bool
    """They run from what frightened them, until the end of their next turn."""
    name: str
    player: bool
    """A player's hero, to whom a Joker gives a Benny."""
    traits: list[HeroTrait]
    toughness: int
    """Without armour."""
    armour: int
    metal_armour: bool
    edges: list[HeroEdge]
    bennies: int
    conviction: int
    held_roll: HeldRoll | None = None
    exposure: list[ExposureClock]
    interlude: InterludeTheme | None = None
    """A story that has been told and not yet rewarded."""
    parry: int
    toughness_set: bool
    """The GM has set Toughness, so it does not follow the Vigor die."""
    parry_set: bool
    """The GM has set Parry, so it does not follow the Fighting die."""
    weapons: list[HeroWeapon]
    tried: list[str]
    """The procedures at which their player has had the one try, until time passes."""
    abilities: list[str]
    """Edges, Hindrances and special abilities. Those that the rules know take effect."""
    max_wounds: int | None = None
    """How many Wounds they can have and still act, in place of what their abilities give."""
    ignored_wounds: int | None = None
    """The points of Wound penalty that they ignore, in place of what their abilities give."""
    pace: int | None = None
    size: int
    """It adds to a Toughness that follows Vigor."""
    description: str | None = None
    external_id: str | None = None
    """What another tool knows them by. An import matches it before the name."""
    notes: list[HeroNote]
    """The first 1,000. The campaign's `notes` pages hold them all."""
    hardened: list[FearHardening]


class Counter(Model):
    """A named whole number."""

    hidden: bool | None = None
    """It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty."""
    counter: str
    """Its name."""
    character: str | None
    """Null for a counter of the campaign."""
    value: int
    min: int | None
    max: int | None


class CounterSheet(Model):
    """The character's counters, in order of name."""

    counters: list[Counter]


class CharacterSheets(Model):
    """A character's sheet in each system, or null where they have none."""

    hidden: bool | None = None
    """It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty."""
    name: str
    caster: Caster | None
    """Sorcery: the character's blood and school."""
    spacer: SpacerSheet | None
    """Svart Sol: the character's skills, health, belongings and omens."""
    arsenal: Arsenal | None
    """Teknochock: the character's weapons."""
    contacts: AddressBook | None
    """Teknochock: the character's contacts."""
    wayfarer: Wayfarer | None
    """Armour and weariness: the character's endurance, load and wounds."""
    hero: HeroSheet | None
    """Adventure toolkit: the character's traits, harm, Bennies, ties and scars."""
    counters: CounterSheet | None
    """The character's counters, in order of name."""


class RenameCharacterResult(Model):
    character: str
    """The old name."""
    to: str


class DeleteCharacterResult(Model):
    character: str


class Situation(Model):
    """How a campaign stands for one token."""

    seq: int
    """The log's last record, for `ifSeq`."""
    day: int
    hour: int
    scenes: list[Scene]
    """The first 10 that are running, the caller's own first. `waiting` says whose turn it is."""
    more_scenes: int
    """How many more are running."""
    requests: list[RequestedRoll]
    """The 20 oldest that are open or proposed. A player gets those that wait for them."""
    moves: list[SceneMove]
    """What this token may do now, the most likely first. A free roll is always open too."""
    sheets: list[CharacterSheets]
    """The sheets of the token's first 20 characters, or of the one that was asked for."""


class CheckCallResult(Model):
    allowed: bool
    code: str | None = None
    """Of the refusal that the call would get."""
    detail: str | None = None
    remedy: str | None = None
    """The procedure that would help."""
    remedy_input: Any | None = None
    """The part of the remedy's input that says what it is for."""
    wanted: WantedDraw | None = None
    """What it would draw first. For a player, it is also null if something hidden takes part."""


class HiddenKind(NameEnum):
    """A `PARTICIPANT` has no sheet, and is known only to one scene."""

    CHARACTER = "CHARACTER"
    PARTICIPANT = "PARTICIPANT"
    VEHICLE = "VEHICLE"
    TABLE = "TABLE"
    FACT = "FACT"
    COUNTER = "COUNTER"


class HiddenChange(Model):
    """A change that was made out of the players' sight. Harm in open play is none."""

    seq: int
    fields: list[str]
    """The stored fields that changed, such as `toughness` or `rows`."""


class RevealedThing(Model):
    kind: HiddenKind
    name: str
    value: Any
    """Its sheet, its rows or the like, as it is now or as it was when it was deleted."""
    hidden_in: int
    """The record that hid it."""
    was_public: bool
    """It had been public before that."""
    deleted: bool
    change_count: int
    """How often it was changed while it was hidden. Harm in open play does not count."""
    changes: list[HiddenChange]
    """The latest 50 of those changes."""


class RevealResult(Model):
    things: list[RevealedThing]
    records_opened: int
    """The earlier records that everyone can now check in full."""


class OptionsResult(Model):
    """All of the options, as they now stand."""

    players_roll_physical_dice: bool
    """Players too may send `dice` and `cards`."""
    judgements_need_gm: bool
    """Only the GM may send inputs that are judgements, such as an association or a modifier."""
    language: Language
    """The language of chat lines, refusals, warnings and built-in tables."""
    dice_dialect: Dialect
    """The dialect of a `roll` that names none. `NONE` clears it."""
    spell_identity: SpellIdentity
    """Sorcery: what makes two spells the same."""
    failure_consumes_spell: bool
    """Sorcery: a failed casting also uses the spell up."""
    boon_undoes_backlash: bool
    """Sorcery: keeping the sacrifice also undoes the backlash."""
    elements_wear_out: bool
    """Sorcery: a school casting may shrink its element's die for everyone."""
    training_cap: int
    """Svart Sol: the highest skill that training can buy. From 1 to 100."""
    count_reloads: bool
    """Teknochock: each reload uses up one of the weapon's spares."""
    crit_step_every: int
    """Attack progression: levels divisible by this improve the crit die. One of 3, 4."""
    tribute_limit: TributeLimit
    """Rise and fall: how often a city can be made to pay in a season."""
    donor_order: DonorOrder
    """Rise and fall: whom a city taxes first."""
    cap_city_size: bool
    """Rise and fall: growth stops at size 6."""
    ruins_keep_rolling: bool
    """Rise and fall: a ruin goes on rolling each season."""
    enforce_card_order: bool
    """Adventure: nobody acts before a higher card has acted or chosen to wait."""
    joker_gives_bennies: bool
    """Adventure: a Joker gives each player's hero a Benny."""
    task_token_per_raise: bool
    """Adventure: in a dramatic task every raise gives a token, not only the first."""
    falling_dice_ace: bool
    """Adventure: the dice of falling damage ace."""
    smoke_incapacitates_at_two: bool
    """Adventure: the second level of Fatigue from smoke incapacitates."""
    wound_cap: bool
    """Adventure: one blow deals at most 4 Wounds, counted before the soak."""


class RevealRecordResult(Model):
    seq: int


class UndoEffect(NameEnum):
    """What becomes of an entity."""

    REMOVED = "REMOVED"
    RESTORED = "RESTORED"
    CHANGED = "CHANGED"


class RevertedField(Model):
    field: str
    now: str | None
    """The value that is undone, as JSON. It is null if that is too long to show."""
    back_to: str | None


class RevertedEntity(Model):
    kind: str
    """Such as `hero`, `caster` or `scene`."""
    name: str
    effect: UndoEffect
    fields: list[RevertedField]


class UndoResult(Model):
    seq: int
    """The record whose changes were reverted."""
    procedure: str
    redo: bool
    """That record was itself an undo, so what it had undone is back."""
    reverted: list[RevertedEntity]
    """The first 20 entities that go back."""


class UndoPreview(Model):
    """What `undo` would answer."""

    seq: int
    """The record whose changes were reverted."""
    procedure: str
    redo: bool
    """That record was itself an undo, so what it had undone is back."""
    reverted: list[RevertedEntity]
    """The first 20 entities that go back."""


class RenameCampaignResult(Model):
    name: str


class Fact(Model):
    """Something that play has made true."""

    hidden: bool | None = None
    """It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty."""
    seq: int
    """The record that established it."""
    day: int
    text: str
    subject: str | None
    table: str | None


class Realm(Model):
    """A map of cities. The `realm` query gives the whole of it."""

    name: str
    grid: RealmGrid
    bounds: RealmBounds | None
    """Null for a map without edges."""
    season: int
    """How many seasons have passed."""
    city_count: int
    """Ruins included."""
    road_count: int


class KeptVehicle(Model):
    """A vehicle or a mount that keeps its Wounds and Bennies between chases."""

    hidden: bool | None = None
    """It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty."""
    name: str
    toughness: int
    handling: int
    bears: int
    """The Wounds that it can take. The next disables it."""
    bennies: int
    wounds: int
    disabled: bool
    fresh_wounds: FreshWounds | None = None
    chase: str | None = None
    """The running chase that uses it."""


class CustomRoll(Model):
    """A roll of the GM's own."""

    roll: str
    """Its name."""
    description: str | None = None
    parameters: list[CustomParameter]
    dice: list[CustomDice]
    outcomes: list[CustomOutcome]


class RequestAnswer(Model):
    """One character's answer."""

    character: str
    seq: int
    """Its record."""
    result: Any
    """As the players may see it, after any Benny and without its `scene`. Null if it is undone."""
    undone: bool
    """The GM has undone its consequences. It still counts as the character's one answer."""


class ListedRequest(Model):
    """A request, with everyone's result side by side."""

    request: int
    """Its number, which is that of the record that made it."""
    status: RequestStatus
    characters: list[str]
    """Those who are to answer."""
    procedure: str
    input: Any
    """The terms: all of the procedure's input but who rolls."""
    reason: str | None
    token_id: str
    """The token that made it."""
    proposed: bool
    """It began as a proposal."""
    fixed_in: int | None
    """The record in which the GM fixed the terms. Null until a proposal is approved."""
    waiting: list[str]
    """Those who have yet to answer."""
    answers: list[RequestAnswer]
    """In the order of `characters`."""

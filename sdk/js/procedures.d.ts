// Written by scripts/generate. Do not edit.

export interface Mutations {
  /** Roll a dice expression, as a player would type it. */
  roll: { input: RollInput; result: RollResult };
  /** Roll one die for an x-in-n chance. */
  chance: { input: ChanceInput; result: ChanceResult };
  /** Make or replace a caster's sheet. A boon that is waiting to be chosen is kept. */
  setCaster: { input: SetCasterInput; result: CasterResult };
  /** Restore HP, up to the caster's maximum. */
  healCaster: { input: HealCasterInput; result: CasterResult };
  /** Take HP away, down to 0. The maximum stays as it is. */
  harmCaster: { input: HarmCasterInput; result: CasterResult };
  /** Roll the dice of a casting alone: no blood is paid and no spell is used up. */
  sorceryRoll: { input: SorceryRollInput; result: SorceryRollResult };
  /** Destroy an offering and spill witch blood for an effect. A spell that anyone has already cast does nothing but cost the HP. */
  castSpell: { input: CastSpellInput; result: CastSpellResult };
  /** Settle an exceptional casting. Keeping the sacrifice returns the offering and any HP that were not lost for good. A backlash stands, unless the option `boonUndoesBacklash` is set. The spell stays used either way. */
  chooseSpellBoon: { input: ChooseSpellBoonInput; result: ChooseSpellBoonResult };
  /** Roll six dice, each of which adds 1 to the skill of its number. Six alike leave the character unemployed and infected, and are rolled again. */
  createSpacer: { input: CreateSpacerInput; result: SpacerProfileResult };
  /** Pick the career that was left open at creation. */
  chooseCareer: { input: ChooseCareerInput; result: SpacerProfileResult };
  /** Make or change a spacer's sheet without dice. What is left out keeps its value. */
  setSpacer: { input: SetSpacerInput; result: SpacerProfileResult };
  /** Roll a pool of d6s against a difficulty. Each 5 or 6 is a success. */
  poolTest: { input: PoolTestInput; result: PoolTestResult };
  /** Take HP from a spacer, down to 0. */
  harmSpacer: { input: SpacerHpInput; result: SpacerResult };
  /** Restore HP, up to the maximum. It cannot help at 0 HP, or against an omen that forbids it. */
  healSpacer: { input: SpacerHpInput; result: SpacerResult };
  /** Listen to the voices at 0 HP. 6 or more wakes you with 1 HP; less calls for a bargain. */
  cheatDeath: { input: CheatDeathInput; result: CheatDeathResult };
  /** Take one of the voices' offers. A loss from skills or from maximum HP leaves 1 HP. Infection gives full HP, and an omen. */
  settleDeath: { input: SettleDeathInput; result: SettleDeathResult };
  /** Give a spacer money, or take some away. */
  paySpacer: { input: PaySpacerInput; result: SpacerResult };
  /** Buy a weapon, a piece of equipment, or training that raises a skill by 1. */
  buy: { input: BuyInput; result: BuyResult };
  /** Strike an item or an implant that is lost, sold or used up. No money comes back. */
  discardGear: { input: DiscardGearInput; result: DiscardGearResult };
  /** Pay for an implant and roll a d6. Over the thousands paid brings 1 infection and an omen. */
  installImplant: { input: InstallImplantInput; result: InstallImplantResult };
  /** Raise a spacer's infection through some event, and roll one omen. */
  infect: { input: InfectInput; result: InfectResult };
  /** End an omen, once its price is paid. The infection stays. */
  liftOmen: { input: LiftOmenInput; result: LiftOmenResult };
  /** Replace the campaign's omen table. Omens that are already suffered stay as they are. */
  setOmenTable: { input: SetOmenTableInput; result: OmenTableResult };
  /** Give a character a loaded weapon. */
  addWeapon: { input: AddWeaponInput; result: WeaponResult };
  /** Fire for a round, which costs 1 ammo. */
  fireWeapon: { input: WeaponInput; result: WeaponResult };
  /** Fill a weapon to 3 ammo. Reloading a full one costs nothing. In a scene it is the action. */
  reloadWeapon: { input: WeaponInput; result: WeaponResult };
  /** Add spares to a weapon, for campaigns that count reloads. */
  grantReloads: { input: GrantReloadsInput; result: WeaponResult };
  /** Remove a weapon, with its ammo and spares. */
  deleteWeapon: { input: WeaponInput; result: DeleteWeaponResult };
  /** Give a character more blank contacts. */
  grantContacts: { input: GrantContactsInput; result: GrantContactsResult };
  /** Introduce a new person, who gets the character out of one fix. */
  spendContact: { input: SpendContactInput; result: SpendContactResult };
  /** Roll a d20 against armour class and, on a hit, the weapon, any bonus die and any crit die. A natural 1 misses. A natural roll in the crit range hits, and adds the crit die. */
  attackRoll: { input: AttackRollInput; result: AttackRollResult };
  /** Make or change a wayfarer's sheet. What is left out keeps its value. */
  setWayfarer: { input: SetWayfarerInput; result: WayfarerResult };
  /** Lose endurance. A piercing hit also wounds, unless a d12 and the armour reach its injury. */
  takeHit: { input: TakeHitInput; result: TakeHitResult };
  /** Restore endurance. Rest heals no wound, and the dying must be treated first. */
  restWayfarer: { input: RestWayfarerInput; result: WayfarerResult };
  /** Heal a wound. It restores no endurance. */
  treatWayfarer: { input: TreatWayfarerInput; result: WayfarerResult };
  /** Roll on a built-in table, a campaign's table, or rows given for this roll alone. */
  rollTable: { input: RollTableInput; result: RollTableResult };
  /** Make a table, or replace the one of that name. All of its rows start undrawn. */
  saveTable: { input: SaveTableInput; result: SaveTableResult };
  /** Save several tables, which may roll one another. Either all are saved or none is. */
  saveTables: { input: SaveTablesInput; result: SaveTablesResult };
  /** Add rows to a campaign's table. Players may too: friends can write a table together. */
  addTableRows: { input: AddTableRowsInput; result: SaveTableResult };
  /** Change one row of a campaign's table. If it has been drawn, it stays out. */
  changeTableRow: { input: ChangeTableRowInput; result: ChangeTableRowResult };
  /** Delete rows of a campaign's table. The others keep their odds against one another. */
  deleteTableRows: { input: DeleteTableRowsInput; result: DeleteTableRowsResult };
  /** Put drawn rows back into a table that is drawn without replacement. */
  resetTable: { input: ResetTableInput; result: ResetTableResult };
  /** Delete a campaign's table. Rows that roll it will say that it is missing. */
  deleteTable: { input: TableNameInput; result: DeleteTableResult };
  /** Begin the next day, and roll the daily tables: at first weather, monsters and father. */
  rollDay: { input: RollDayInput; result: RollDayResult };
  /** Choose the tables that `rollDay` rolls. */
  setDailyTables: { input: SetDailyTablesInput; result: DayResult };
  /** Write down something that play has made true. Until then, a table's row is only a prompt. */
  establishFact: { input: EstablishFactInput; result: EstablishFactResult };
  /** Take a fact off the campaign's list. The log still shows that it was once established. */
  deleteFact: { input: DeleteFactInput; result: DeleteFactResult };
  /** Read a table file into the campaign. It is recorded as the `saveTable` of its rows. */
  importTable: { input: ImportTableInput; result: SaveTableResult };
  /** Import every table in a file under its own title. It is recorded as a `saveTables`. */
  importTables: { input: ImportTablesInput; result: SaveTablesResult };
  /** Draw a map of cities. */
  createRealm: { input: CreateRealmInput; result: RealmResult };
  /** Found, resize, move, raze or rebuild a city. What is left out keeps its value. */
  setCity: { input: SetCityInput; result: SetCityResult };
  /** Build, change or close the road between two cities of a `ROADS` map. */
  setRoad: { input: SetRoadInput; result: SetRoadResult };
  /** Note a deed that helps or harms a city in the coming season. A city's deeds are added up, and count as at most +1 or -1. They never touch a ruin's roll. */
  recordDeed: { input: RecordDeedInput; result: RecordDeedResult };
  /** Play one season of a realm. Last season's returns come first, with a pick for each twin's square. Then comes a d6 for each fresh ruin (or, under `ruinsKeepRolling`, each ruin), and then a d6 for each living city, all in order of creation. */
  advanceSeason: { input: AdvanceSeasonInput; result: AdvanceSeasonResult };
  /** Remove a city with its roads, deeds and tributes. It leaves no ruin. */
  deleteCity: { input: DeleteCityInput; result: DeleteCityResult };
  /** Remove a realm with its cities, roads, deeds and tributes. Its seasons stay in the log. */
  deleteRealm: { input: DeleteRealmInput; result: DeleteRealmResult };
  /** Read a file of characters into the campaign. It is recorded as `saveCharacters`. */
  importCharacters: { input: ImportCharactersInput; result: SaveCharactersResult };
  /** Save whole sheets, all or none. One who exists keeps their harm and their Bennies. */
  saveCharacters: { input: SaveCharactersInput; result: SaveCharactersResult };
  /** Make a sheet for a hero, a villain or an Extra, or change parts of one. */
  setHero: { input: SetHeroInput; result: HeroResult };
  /** Let the rules find Vigor, Fighting and the rest under the campaign's own names too. */
  setTraitNames: { input: SetTraitNamesInput; result: TraitNames };
  /** Give a hero Bennies or Conviction, up to 1,000 of each. */
  award: { input: AwardInput; result: HeroResult };
  /** Heal Wounds, lift Fatigue or end Shaken. With none of these given, mend everything. */
  recover: { input: RecoverInput; result: StandingResult };
  /** Make someone Shaken, Distracted or Vulnerable, or end that. */
  setCondition: { input: SetConditionInput; result: StandingResult };
  /** Strike a note from a sheet: a favour is called in, an enemy is gone, a scar has healed. */
  removeHeroNote: { input: RemoveHeroNoteInput; result: RemoveHeroNoteResult };
  /** Roll a trait die, and a wild die for a Wild Card, against a target of 4. Both ace. */
  traitRoll: { input: TraitRollInput; result: TraitRollResult };
  /** Reroll a hero's held roll, or else their latest trait roll, and keep the better. After an ordinary roll, the new outcome's consequences replace the first one's. A critical failure stands, old or new. With `damage`, the latest attack's damage is rerolled instead. */
  spendBenny: { input: HeroInput; result: SpendBennyResult };
  /** Throw away a held roll, so that its hero can roll again. */
  discardHeldRoll: { input: HeroInput; result: DiscardHeldRollResult };
  /** Roll against a defender. The actor must reach 4 and beat them; a tie does not win. */
  opposedRoll: { input: OpposedRollInput; result: OpposedRollResult };
  /** Help with someone's next roll: +1, or +2 on a raise, but -2 on a critical failure. */
  supportRoll: { input: SupportRollInput; result: SupportRollResult };
  /** Roll damage against Toughness: reaching it makes Shaken, and each raise is a Wound. */
  damageRoll: { input: DamageRollInput; result: DamageRollResult };
  /** Spend a Benny and roll Vigor to cancel the Wounds of the latest blow. */
  soak: { input: SoakInput; result: SoakResult };
  /** Stop being Shaken with a Spirit roll, once a round, or with a Benny. It costs no action. */
  shakeOff: { input: FreeRollInput; result: ShakeOffResult };
  /** Deal a round of action cards. The first deal under a scene's name starts a fight. A participant's player can deal the next round once all have acted, if the heroes still face someone. All else is for the GM. */
  dealInitiative: { input: DealInitiativeInput; result: DealInitiativeResult };
  /** Draw cards for any purpose. They are not action cards, so a Joker gives nothing. */
  drawCards: { input: DrawCardsInput; result: DrawCardsResult };
  /** Bring more people into any running scene but a chase. Each draws a card, and acts at once. */
  joinScene: { input: JoinSceneInput; result: JoinSceneResult };
  /** Take someone out of a running scene. Like a fall, that can decide a fight or a chase. */
  leaveScene: { input: LeaveSceneInput; result: LeaveSceneResult };
  /** End a turn in initiative, or pass in any other scene. Distracted and Vulnerable end too. */
  endTurn: { input: EndTurnInput; result: EndTurnResult };
  /** Move any scene on to its next round, past those who have not acted. */
  nextRound: { input: SceneInput; result: NextRoundResult };
  /** End a running scene where it stands. Its conditions, support and held rolls end too. */
  endScene: { input: SceneInput; result: SceneResult };
  /** Roll Fighting against Parry, or shoot at a range, and deal the damage. A raise adds a d6. */
  attack: { input: AttackInput; result: AttackResult };
  /** Roll Healing at minus the patient's Wounds. A success removes one, and a raise two. A critical failure adds one. Each healer has one try until new Wounds or a new day. */
  heal: { input: HealInput; result: HealResult };
  /** Let lower cards go first, and keep the action for any time before the round ends. */
  waitTurn: { input: WaitTurnInput; result: WaitTurnResult };
  /** Take a finished scene off the campaign's list. Its records stay in the log. */
  deleteScene: { input: SceneInput; result: DeleteSceneResult };
  /** Let hours pass. Conditions end, exposure brings its checks, and each midnight a new day. */
  passTime: { input: PassTimeInput; result: PassTimeResult };
  /** Put pursuers and quarry on a track of nine cards, and deal the first round. */
  startChase: { input: StartChaseInput; result: SceneResult };
  /** Deal the chase's next round. Anyone who has not acted is passed over. */
  nextChaseRound: { input: SceneInput; result: NextRoundResult };
  /** Hurt a vehicle. Each Wound is -1 to its handling, and one more than it bears disables it. */
  damageVehicle: { input: DamageVehicleInput; result: DamageVehicleResult };
  /** Make the manoeuvre roll that a club forces. It comes before the action, and is not one. */
  chaseComplication: { input: ChaseComplicationInput; result: ChaseComplicationResult };
  /** Close or open the gap by a card, or by two with a raise. Losing moves nobody. */
  chaseManeuver: { input: ChaseContestInput; result: ChaseContestResult };
  /** Make an opponent Distracted or Vulnerable, and with a raise Shaken as well. */
  chaseTrick: { input: ChaseTrickInput; result: ChaseContestResult };
  /** Attack an opponent up to three cards away, at 0, -2, -4 or -8. Shooting by default. */
  chaseAttack: { input: ChaseAttackInput; result: ChaseAttackResult };
  /** Get away with a manoeuvre roll, once the nearest pursuer is at least four cards behind. */
  chaseEscape: { input: ChaseEscapeInput; result: ChaseEscapeResult };
  /** Draw alongside a quarry on the same card, and catch them by winning an opposed roll. */
  chaseForceStop: { input: ChaseContestInput; result: ChaseContestResult };
  /** Cancel a vehicle's latest Wounds with a manoeuvre roll and its Benny, or an Ace's own. */
  soakVehicle: { input: SoakVehicleInput; result: SoakVehicleResult };
  /** Roll Repair as the action of anyone aboard. A success removes one of the vehicle's Wounds. */
  chaseRepair: { input: SceneActionInput; result: ChaseRepairResult };
  /** A passenger becomes the driver. It is their action, and needs no roll. */
  chaseTakeWheel: { input: SceneActionInput; result: ChaseTakeWheelResult };
  /** Send all who can walk on from their disabled vehicle. A chase that it ended runs again. */
  chaseOnFoot: { input: ChaseOnFootInput; result: ChaseOnFootResult };
  /** Bring more people into a running chase. Each draws a card, and acts this round. */
  joinChase: { input: JoinChaseInput; result: JoinSceneResult };
  /** Keep a vehicle, or change or repair one. A chase that names it leaves its Wounds on it. */
  setVehicle: { input: SetVehicleInput; result: SetVehicleResult };
  /** Stop keeping a vehicle that no running chase uses. */
  deleteVehicle: { input: VehicleInput; result: DeleteVehicleResult };
  /** Start a race against time, and deal its first cards. */
  startDramaticTask: { input: StartDramaticTaskInput; result: DramaticTaskResult };
  /** Roll for tokens: 1 for a success, 2 for a raise. The round's last action deals the next. */
  dramaticTaskAction: { input: SceneActionInput; result: DramaticTaskActionResult };
  /** Roll Spirit at the Fear penalty and, on a failure, a d20 on the fear table. */
  fearCheck: { input: FearCheckInput; result: FearCheckResult };
  /** After a major victory, roll Spirit to lessen that kind of threat's Fear penalty by 1. */
  hardenAgainstFear: { input: HardenAgainstFearInput; result: HardenAgainstFearResult };
  /** Replace the campaign's fear table. */
  setFearTable: { input: SetFearTableInput; result: FearTable };
  /** Take 1d6+1 for each full 3 m, at most 10d6+10. Armour does not help. */
  fall: { input: FallInput; result: FallResult };
  /** Take a round of fire, and then perhaps catch. */
  burn: { input: BurnInput; result: BurnResult };
  /** Take an electric shock. Metal armour is ignored unless it is said to help. */
  shock: { input: ShockInput; result: HazardDamage };
  /** Run a hazard's clock on, and make every Vigor check that falls due. Failure is Fatigue. */
  endure: { input: EndureInput; result: EndureResult };
  /** Roll Vigor against a poison or a disease, or suffer its effect. */
  resistAffliction: { input: ResistAfflictionInput; result: ResistAfflictionResult };
  /** Fresh air, food, rest or a cure: end one hazard's clock, Fatigue and effects, or a fire. */
  relieveHazard: { input: RelieveHazardInput; result: HeroResult };
  /** Start a debate, a hearing or an interrogation of three rounds. */
  startSocialConflict: { input: StartSocialConflictInput; result: SceneResult };
  /** Argue for one side or both: 1 token for a success, 2 for a raise. Persuasion by default. */
  socialConflictRound: { input: SocialConflictRoundInput; result: SocialConflictRoundResult };
  /** Draw up two armies. */
  startMassBattle: { input: StartMassBattleInput; result: SceneResult };
  /** Fight a round: opposed Battle rolls, then losses, then the loser's morale. */
  massBattleRound: { input: MassBattleRoundInput; result: MassBattleRoundResult };
  /** Go on a personal mission, once a round. It counts as support for one's own commander. */
  heroMission: { input: SceneActionInput; result: SupportRollResult };
  /** Settle a whole scene with one roll each. More successes than failures wins. */
  quickEncounter: { input: QuickEncounterInput; result: QuickEncounterResult };
  /** Spend a few hours seeking information or a favour. A secret roll hides false news. */
  network: { input: NetworkInput; result: NetworkResult };
  /** Draw a card for the theme of a short story from a hero's past. */
  interlude: { input: InterludeInput; result: InterludeResult };
  /** Give a Benny or Conviction for a hero's latest story, once. */
  rewardInterlude: { input: RewardInterludeInput; result: HeroResult };
  /** Count a journey's days, and draw a card for what each leg brings. */
  travel: { input: TravelInput; result: TravelResult };
  /** Make or set a counter on a character or on the campaign. A bound that is left out is kept. */
  setCounter: { input: SetCounterInput; result: SetCounterResult };
  /** Add to a counter or take from it, as far as its bounds allow. A player may change their own characters' counters. Those of the campaign are the GM's. */
  changeCounter: { input: ChangeCounterInput; result: ChangeCounterResult };
  /** Remove a counter, with its bounds. */
  deleteCounter: { input: CounterInput; result: DeleteCounterResult };
  /** Save a roll of your own: its parameters, its dice, and the outcomes that they can have. */
  saveCustomRoll: { input: SaveCustomRollInput; result: SaveCustomRollResult };
  /** Make one of the campaign's own rolls, or one that is defined for this call alone. */
  customRoll: { input: CustomRollInput; result: CustomRollResult };
  /** Remove a custom roll. Its counters stay, and the rolls made with it still verify. */
  deleteCustomRoll: { input: CustomRollNameInput; result: DeleteCustomRollResult };
  /** Ask some characters for a roll, on terms that are fixed before any die is drawn. */
  requestRoll: { input: RequestRollInput; result: RequestedRoll };
  /** Make the roll that a request asks of a character. Each character has one answer. */
  answerRequest: { input: AnswerRequestInput; result: AnswerRequestResult };
  /** Put a call to the GM. No die is drawn until it is approved, and you then answer it. */
  proposeRoll: { input: ProposeRollInput; result: RequestedRoll };
  /** Fix the terms of a proposal, with your own input laid over the player's. */
  approveRoll: { input: ApproveRollInput; result: RequestedRoll };
  /** Close a request or a proposal. The answers that it has already stand. */
  withdrawRequest: { input: RequestInput; result: RequestedRoll };
  /** Rename a character on every sheet, token and scene. History keeps the old name. */
  renameCharacter: { input: RenameCharacterInput; result: RenameCharacterResult };
  /** Remove a character from every sheet, token and scene. Their spells stay used. */
  deleteCharacter: { input: DeleteCharacterInput; result: DeleteCharacterResult };
  /** Show a hidden thing to everyone, and prove what it has been all along. It is never undone. */
  reveal: { input: RevealInput; result: RevealResult };
  /** Change some of the campaign's options. */
  setOptions: { input: SetOptionsInput; result: OptionsResult };
  /** Let everyone read and check a secret record. */
  revealRecord: { input: RevealRecordInput; result: RevealRecordResult };
  /** Revert one of the latest 50 changes, unless a later record changed the same things. Undoing an undo is a redo. It never rewinds the dice or erases history, and it neither issues nor revokes a token, nor hides what was revealed. */
  undo: { input: UndoInput; result: UndoResult };
  /** Give the campaign another name. Its id, its tokens and its links stay as they are. */
  renameCampaign: { input: RenameCampaignInput; result: RenameCampaignResult };
}

export interface Queries {
  /** Ask whether a spell has been used up, and which used ones resemble it. */
  checkSpell: { input: SpellInput; result: CheckSpellResult };
  /** The exact odds of `sorceryRoll`. */
  sorceryOdds: { input: SorceryRollInput; result: SorceryOddsResult };
  /** The exact odds of `castSpell`, with the caster's school die. */
  castSpellOdds: { input: CastSpellOddsInput; result: CastSpellOddsResult };
  /** The exact odds of `poolTest`. */
  poolOdds: { input: PoolTestInput; result: PoolOddsResult };
  /** The exact odds of `installImplant` at a price. */
  implantOdds: { input: ImplantOddsInput; result: ImplantOddsResult };
  /** The campaign's omen table or, without a campaign, the built-in one. */
  omenTable: { input: OmenTableInput; result: OmenTableResult };
  /** What a level has earned. Every third level improves the crit die. Other odd levels give +1 to attack, and other even levels +1 to damage. */
  attackProgression: { input: AttackProgressionInput; result: AttackProgressionResult };
  /** A built-in table or a campaign's, with all of its rows. */
  getTable: { input: TableNameInput; result: GetTableResult };
  /** The tables that every game has, less any that the campaign has replaced with its own. */
  listBuiltInTables: { input: ListBuiltInTablesInput; result: ListBuiltInTablesResult };
  /** The campaign's day, and its daily tables. */
  getDay: { input: GetDayInput; result: DayResult };
  /** Read a table file, and show what importing it would give. */
  previewTable: { input: PreviewTableInput; result: PreviewTableResult };
  /** Write a built-in table or a campaign's as a file, which imports again unchanged. */
  exportTable: { input: ExportTableInput; result: ExportTableResult };
  /** A realm's cities, ruins and roads, its pending deeds, and last season's tributes. */
  realm: { input: RealmInput; result: RealmResult };
  /** Read stat blocks or a character file, and show what importing it would give. */
  previewCharacters: { input: PreviewCharactersInput; result: PreviewCharactersResult };
  /** Write heroes' sheets, without their harm, as a file that imports again unchanged. */
  exportCharacters: { input: ExportCharactersInput; result: ExportCharactersResult };
  /** The other names under which the rules find their traits on a sheet. */
  traitNames: { input: TraitNamesInput; result: TraitNames };
  /** The exact odds of a `traitRoll` with new dice, before any Benny. */
  traitOdds: { input: TraitRollInput; result: TraitOddsResult };
  /** A scene as it stands, and who may do what next. */
  scene: { input: SceneNameInput; result: Scene };
  /** The exact odds that an `attack` with new dice hits, shakes and wounds, before any Benny. */
  attackOdds: { input: AttackOddsInput; result: AttackOddsResult };
  /** The exact odds that one roller completes a task, clubs and Jokers counted and Bennies not. */
  dramaticTaskOdds: { input: DramaticTaskOddsInput; result: DramaticTaskOddsResult };
  /** The table on which failed fear checks are rolled. */
  fearTable: { input: FearTableInput; result: FearTable };
  /** Estimate how a running scene will end, by playing it many times from where it stands. Everyone follows a plain policy: they attack a random enemy, soak whenever they can, and spend Bennies on nothing else. It leaves no record, and tells nothing of the campaign's own dice. */
  sceneOdds: { input: SceneOddsInput; result: SceneOddsResult };
  /** Estimate each city's size and its chance of ruin, by playing the seasons many times. It leaves no record, and tells nothing of the campaign's own dice. */
  realmOdds: { input: RealmOddsInput; result: RealmOddsResult };
  /** The exact chance of each outcome of a custom roll. */
  customRollOdds: { input: CustomRollInput; result: CustomRollOddsResult };
  /** Try a definition without saving it: its odds, its mistakes, what it lacks, and a roll. */
  previewCustomRoll: { input: PreviewCustomRollInput; result: PreviewCustomRollResult };
  /** The definition of one of the campaign's custom rolls. */
  getCustomRoll: { input: CustomRollNameInput; result: GetCustomRollResult };
  /** Everything that the campaign knows of a character. */
  character: { input: CharacterInput; result: CharacterSheets };
  /** The day, running scenes, open requests, your sheets, and the moves that you may make. Each move has its input ready. The text alone is enough to play from. */
  situation: { input: SituationInput; result: Situation };
  /** Whether a call would be refused now, and what it would draw first. Nothing is drawn. */
  checkCall: { input: CheckCallInput; result: CheckCallResult };
  /** The campaign's options or, without a campaign, the defaults. */
  getOptions: { input: GetOptionsInput; result: OptionsResult };
  /** Say what `undo` would revert, or why it would refuse. */
  previewUndo: { input: UndoInput; result: UndoPreview };
}

export interface Collections {
  spells: { item: Spell; query: Omit<PageQuery, "limit"> };
  weapons: { item: Weapon; query: Omit<PageQuery, "limit"> };
  contacts: { item: SpentContact; query: Omit<PageQuery, "limit"> };
  tables: { item: TableSummary; query: Omit<PageQuery, "limit"> };
  facts: { item: Fact; query: Omit<PageQuery, "limit"> };
  realms: { item: Realm; query: Omit<PageQuery, "limit"> };
  notes: { item: HeroNote; query: Omit<PageQuery, "limit"> };
  scenes: { item: Scene; query: Omit<ScenesQuery, "limit"> };
  vehicles: { item: KeptVehicle; query: Omit<PageQuery, "limit"> };
  counters: { item: Counter; query: Omit<CountersQuery, "limit"> };
  customRolls: { item: CustomRoll; query: Omit<PageQuery, "limit"> };
  requests: { item: ListedRequest; query: Omit<RequestsQuery, "limit"> };
  characters: { item: CharacterSheets; query: Omit<PageQuery, "limit"> };
  tokens: { item: Token; query: Omit<TokensQuery, "limit"> };
  records: { item: LogRecord; query: Omit<RecordsQuery, "limit"> };
  chat: { item: ChatLine; query: Omit<ChatQuery, "limit"> };
}

/** A `GM` does everything, a `PLAYER` acts for some characters, and a `VIEWER` reads. */
export type Role = "GM" | "PLAYER" | "VIEWER";

/** What a campaign knows of a token. The token itself is shown only when it is issued. */
export interface Token {
  id: string;
  role: Role;
  label: string;
  /** The characters for whom a player acts. */
  characters: Array<string>;
  /** What the issuer knows its holder by, such as a chat user's id. */
  externalId: string | null;
}

/** The language of chat lines, refusals, warnings and built-in tables. */
export type Language = "EN" | "HU" | "SV";

export interface CampaignInfo {
  id: string;
  name: string;
  /** The Ed25519 key that signs the campaign's records. */
  publicKey: string;
  seeded: boolean;
  /** The latest record. */
  seq: number;
  /** The hash of the latest record. */
  hash: string;
  /** The token that asked. */
  caller: Token;
  externalId: string | null;
  language: Language;
}

/** What it takes to reproduce a call or, in a campaign, to find and check its record. */
export interface Receipt {
  procedure: string;
  /** The edition of the rules. */
  version: number;
  seed: string;
  /** Whether the caller supplied the draws. */
  manual: boolean;
  campaign: string | null;
  seq: number | null;
  hash: string | null;
  signature: string | null;
  /** Whether this repeats the first answer to an idempotency key. */
  replayed: boolean;
  /** The path of a page that proves this one record to anyone, with no token. */
  proof: string | null;
  /** Of this answer. The record keeps the result's own words, such as warnings, in English. */
  language: Language;
}

export interface NewToken {
  id: string;
  role: Role;
  label: string;
  /** The characters for whom a player acts. */
  characters: Array<string>;
  /** What the issuer knows its holder by, such as a chat user's id. */
  externalId: string | null;
  /** The bearer token. It is shown only here. */
  token: string;
  receipt: Receipt;
}

export interface RevokedToken {
  id: string;
  role: Role;
  label: string;
  /** The characters for whom a player acts. */
  characters: Array<string>;
  /** What the issuer knows its holder by, such as a chat user's id. */
  externalId: string | null;
  receipt: Receipt;
}

export interface UpdatedToken {
  id: string;
  role: Role;
  label: string;
  /** The characters for whom a player acts. */
  characters: Array<string>;
  /** What the issuer knows its holder by, such as a chat user's id. */
  externalId: string | null;
  receipt: Receipt;
}

export interface Author {
  tokenId: string;
  role: Role;
  label: string;
}

/** One entity before and after a record. Null means absent. */
export interface Change {
  key: string;
  before: unknown | null;
  value: unknown | null;
}

/** Says that a record has a sealed part. */
export interface HiddenMarker {
  /** The sealed part is for the GM alone while the entity `hidden-group/GROUP` exists. */
  group: string | null;
  /** The record changed something in the game. */
  undoable: boolean;
  /** The GM asked for `secret`, so it takes `revealRecord` as well to open the record. */
  keptSecret: boolean;
}

/** The part of a record that every role can read. */
export interface RecordHeader {
  format: number;
  campaign: string;
  seq: number;
  /** The hash of the record before. */
  prev: string;
  at: string;
  by: Author;
  procedure: string;
  version: number;
  secret: boolean;
  bodyHash: string;
  /** The SHA-256 of the next record's nonce. */
  commitment: string;
  changes: Array<Change>;
  /** If no hidden thing took part, the header that is hashed has no such member. */
  hidden: HiddenMarker | null;
  /** True if a secret record has physical dice. Any other header has no such member. */
  manual: boolean | null;
}

/** What was drawn. A `PICK` is any random choice that is neither a die nor a card. */
export type DrawKind = "DIE" | "CARD" | "PICK";

/** One die, card or other random choice. */
export interface Draw {
  kind: DrawKind;
  /** How many outcomes there were. For a card, the cards left in the deck. */
  sides: number;
  /** From 1 to `sides`. */
  value: number;
  /** What the draw was for, in English or in a user's own words. */
  label: string;
  /** Such as `2C`, `10H`, `QS`, `AD`, `JOKER1` or `JOKER2`. */
  card: string | null;
}

export interface RecordBody {
  /** The server's share of the dice. */
  nonce: string;
  /** The caller's share of the dice. */
  seed: string;
  manual: boolean;
  note: string | null;
  input: unknown;
  rolls: Array<Draw>;
  result: unknown | null;
  /** The code of a failure that came after dice were drawn. */
  error: string | null;
  /** The hash of the sealed part. Without one, the body that is hashed has no such member. */
  sealedHash: string | null;
}

/** One call in a campaign's signed, chained log. */
export interface LogRecord {
  header: RecordHeader;
  /** Null while the record is secret from this token. */
  body: RecordBody | null;
  hash: string;
  signature: string;
  /** The ids and values of Rulekeeper's own words in the body, by which they are translated. */
  messages: unknown | null;
  /** The whole input and result, and the hidden entities. Null until they are all revealed. */
  sealed: unknown | null;
}

/** One record, and all that it takes to check its signature and its dice. */
export interface Proof {
  publicKey: string;
  /** The record before, always without its body. Record 0 has none. */
  previous: LogRecord | null;
  record: LogRecord;
}

export interface CampaignSummary {
  id: string;
  name: string;
  externalId: string | null;
  records: number;
  /** The bytes that it takes in the store, which can be more than GraphQL's `Int` holds. */
  size: number;
  /** The time of its latest record. */
  lastUsed: string | null;
}

/** One of Rulekeeper's own labels, in another language. */
export interface DrawLabel {
  /** As it stands in `rolls`. */
  label: string;
  text: string;
}

/** Something that a record has made, changed or removed. */
export interface Affected {
  /** Such as `character`, `scene`, `table`, `realm`, `counter`, `fact`, `token` or `options`. */
  kind: string;
  /** It is in lower case if the record has no other spelling, and null where there is only one. */
  name: string | null;
}

export interface Phrase {
  english: string;
  text: string;
}

/** A record as its `text`. It is rendered anew, and is no part of what is signed. */
export interface ChatLine {
  seq: number;
  text: string;
  /** The path of a page that proves this one record to anyone, with no token. */
  proof: string | null;
  /** Rulekeeper's own labels of draws, translated. It is null in English. */
  drawLabels: Array<DrawLabel> | null;
  /** The line as a player gets it. A bot that reads as the GM posts this one. */
  publicText: string | null;
  /** When the record was made, in UTC. */
  at: string | null;
  /** Who called. `tokenId` tells two seats with the same label apart. */
  by: Author | null;
  /** The caller's own words. Unlike `text`, they are not made safe to post. */
  note: string | null;
  /** What the record changed, as far as this reader may know. */
  affected: Array<Affected> | null;
  /** The result's warnings, built-in rows and the like, translated. It is null in English. */
  phrases: Array<Phrase> | null;
}

/** How high some dice fell. High is not good in every game. */
export interface Luck {
  /** How many standard deviations they lie above what fair dice give on average. */
  deviations: number;
  /** How often as many fair dice lie at least that far out, high or low. From 0 to 1. */
  chance: number;
}

/** The same call with the same input, made several times close together. */
export interface RepeatedRoll {
  procedure: string;
  records: Array<number>;
}

/** The records behind each count of a seat. */
export interface SeatRecords {
  calls: Array<number>;
  dice: Array<number>;
  undone: Array<number>;
  secret: Array<number>;
  revealed: Array<number>;
  physical: Array<number>;
  hiddenChanges: Array<number>;
}

/** What one token did. */
export interface SeatRecap {
  tokenId: string;
  label: string;
  role: Role;
  calls: number;
  /** The dice that the reader can see, without cards and other random choices. */
  dice: number;
  /** Null for fewer than 30 dice. */
  luck: Luck | null;
  /** The records that it undid, whoever made them. */
  undone: number;
  /** Its secret records, whether they have been revealed or not. */
  secret: number;
  /** The secret records that it revealed. */
  revealed: number;
  /** Its records with physical dice or cards, secret ones too. */
  physical: number;
  /** The records in which it made or changed something hidden. Harm in open play is none. */
  hiddenChanges: number;
  /** The longest first. */
  runs: Array<RepeatedRoll>;
  records: SeatRecords;
  /** All this in one line that is safe to post in a chat. */
  text: string;
}

/** What happened in a stretch of the log. It reports, and accuses nobody. */
export interface Recap {
  after: number;
  /** The last record that it covers. */
  until: number;
  /** If it had to stop early, send this as `after` to go on. */
  next: number | null;
  /** Short Markdown, safe to post in a chat. It tells only what everyone can see. */
  story: string;
  /** Those that made a record, in the order of their tokens. */
  seats: Array<SeatRecap>;
}

export interface FieldError {
  /** Such as `input.hp`. */
  path: string;
  message: string;
}

/** The die or card that a call draws next. */
export interface WantedDraw {
  kind: DrawKind;
  sides: number;
  label: string;
}

/** A procedure in brief. */
export interface ProcedureSummary {
  name: string;
  /** What players call it. */
  title: string;
  /** The least role that may call it. */
  role: Role;
  readOnly: boolean;
  /** The first line of its help. */
  summary: string;
}

/** What a form must know to request or propose a procedure. */
export interface RequestForm {
  /** The way to the object that says who rolls, such as `by`. `0` is a list's first item. */
  rollerPath: Array<string>;
  /** The fields of that object that a request fills with the character's name. */
  rollerFields: Array<string>;
  /** The fields of its input that a proposal can leave for the GM. */
  judgements: Array<string>;
}

/** All that it takes to call a procedure. */
export interface ProcedureInfo {
  name: string;
  /** What players call it. */
  title: string;
  /** The least role that may call it. */
  role: Role;
  readOnly: boolean;
  /** The first line of its help. */
  summary: string;
  system: string;
  help: string;
  /** The edition of the rules. */
  version: number;
  /** A valid input. */
  example: unknown;
  inputSchema: unknown;
  resultSchema: unknown;
  /** Null if it cannot be requested or proposed. */
  requestForm: RequestForm | null;
}

/** The tool whose reading holds for the spellings on which tools disagree. With `NONE`, those spellings are refused. */
export type Dialect = "ROLL20" | "FOUNDRY" | "AVRAE" | "SAVAGEBOT" | "DICE_MAIDEN" | "NONE";

/** How much the offering resembles the effect: best of two dice, one die, or worst of two. */
export type Association = "OVERWHELMING" | "STRONG" | "WEAK";

export interface SpellInput {
  /** What the spell does. 1 to 200 characters. */
  effect: string;
  /** The valuable thing that is destroyed. 1 to 200 characters. */
  offering: string;
}

/** A good side effect, or the return of the offering and any HP that were not lost for good. */
export type Boon = "SIDE_EFFECT" | "KEEP_SACRIFICE";

/** A number for any of the skills. */
export interface SpacerSkillsInput {
  /** From 0 to 100. */
  strength?: number | null;
  /** From 0 to 100. */
  focus?: number | null;
  /** From 0 to 100. */
  handiness?: number | null;
  /** From 0 to 100. */
  interaction?: number | null;
  /** From 0 to 100. */
  knowledge?: number | null;
  /** From 0 to 100. */
  vehicles?: number | null;
}

/** A field that a spacer can be without. */
export type OptionalSpacerField = "CAREER";

/** The six skills, in the order of a die's faces. */
export type SpacerSkill = "STRENGTH" | "FOCUS" | "HANDINESS" | "INTERACTION" | "KNOWLEDGE" | "VEHICLES";

/** The price of life: a loss from skills or from maximum HP, or else 2 infection. */
export type Bargain = "SKILLS" | "MAX_HP" | "INFECTION";

/** What money can buy. An `IMPLANT` comes only from `installImplant`. */
export type PurchaseKind = "WEAPON" | "EQUIPMENT" | "TRAINING" | "IMPLANT";

export interface OmenInput {
  /** What `liftOmen` knows it by. 1 to 200 characters. */
  name: string;
  /** 1 to 4,000 characters. */
  text: string;
  /** `healSpacer` is refused. */
  blocksHealing?: boolean;
  /** The career lowers no difficulty. */
  blocksCareer?: boolean;
  /** Tests of this skill have one die fewer, but always one. */
  weakens?: SpacerSkill | null;
}

/** One of the two bonuses that levels give. */
export type FixedBonus = "DAMAGE" | "ATTACK";

/** A row with a range, or else with a weight. */
export interface TableRowInput {
  /** Dice in double brackets are rolled: `[[2d6]] wolves`. Up to 4,000 characters. */
  text?: string;
  /** The lowest total that gives this row. From -1,000,000,000 to 1,000,000,000. */
  low?: number | null;
  /** The highest. It is `low` if left out. From -1,000,000,000 to 1,000,000,000. */
  high?: number | null;
  /** A row without a range takes this many of the next totals, or one if left out. From 1 to 1,000,000. */
  weight?: number | null;
  /** Another table, which this row rolls. 1 to 200 characters. */
  table?: string | null;
  /** This row rolls its table twice more: for the morning, and for the afternoon. */
  splitDay?: boolean;
}

export interface SaveTableInput {
  /** Hide it from the players until `reveal`. What is hidden stays so without this. */
  hidden?: boolean;
  /** 1 to 200 characters. */
  table: string;
  /** 1 to 10,000 items. */
  rows: ReadonlyArray<TableRowInput>;
  /** The dice to roll. If left out, it follows from the rows' ranges or weights. 1 to 1,000 characters. */
  formula?: string | null;
  /** What the table is for, so that those who add to it know what suits. Up to 4,000 characters. */
  purpose?: string | null;
  /** If false, a row that has come up is out until `resetTable` puts it back. */
  replacement?: boolean;
  /** Whether `rollDay` rolls it. If left out, that stays as it is. */
  daily?: boolean | null;
  /** Repeated among the warnings. `importTable` puts here what it had to say about the file. Up to 50 items. */
  remarks?: ReadonlyArray<string>;
  /** `importTable` puts here the id and values of each remark, by which it is translated. Up to 50 items. */
  remarkMessages?: ReadonlyArray<string>;
  /** If the table exists, its purpose stays as it is. */
  keepPurpose?: boolean;
  /** If the table exists, its manner of drawing stays as it is. */
  keepReplacement?: boolean;
  /** If the table exists, its die grows to make room for new rows, as in `addTableRows`. */
  growDie?: boolean;
}

/** A kind of table file. `CSV` includes TSV, and `TEXT` is a row a line. `FOUNDRY` is Foundry's JSON, and `YAML` is the same in YAML. */
export type TableFormat = "FOUNDRY" | "ROLL20" | "MARKDOWN" | "CSV" | "TEXT" | "YAML" | "HTML" | "XLSX" | "ODS";

/** How distance is measured: in squares with diagonals, in axial hexes, or in days by road. */
export type RealmGrid = "SQUARE" | "HEX" | "ROADS";

export interface CityInput {
  /** 1 to 200 characters. */
  name: string;
  /** From 1 to 6, unless the option `capCitySize` is off. From 1 to 100. */
  size: number;
  /** On a hex map, the axial q. On a road map it is optional, and serves only for drawing. From -1,000,000 to 1,000,000. */
  x?: number | null;
  /** On a hex map, the axial r. From -1,000,000 to 1,000,000. */
  y?: number | null;
}

export interface RoadInput {
  /** The city at one end. A road runs both ways. 1 to 200 characters. */
  from: string;
  /** 1 to 200 characters. */
  to: string;
  /** How long it takes to travel. From 1 to 1,000. */
  days: number;
}

/** The edges of a map, which are part of it. */
export interface RealmBoundsInput {
  /** From -1,000,000 to 1,000,000. */
  minX: number;
  /** From -1,000,000 to 1,000,000. */
  minY: number;
  /** From -1,000,000 to 1,000,000. */
  maxX: number;
  /** From -1,000,000 to 1,000,000. */
  maxY: number;
}

/** A city of a `ROADS` map can be without both of these. */
export type CityCoordinate = "X" | "Y";

/** `STAT_BLOCK` is text, Markdown or HTML. The others are JSON. */
export type CharacterFormat = "STAT_BLOCK" | "FOUNDRY" | "SAVAGED_US" | "RULEKEEPER";

/** `RULEKEEPER` is JSON, and `STAT_BLOCK` is Markdown. */
export type CharacterExportFormat = "RULEKEEPER" | "STAT_BLOCK";

export interface HeroTraitInput {
  /** An attribute or a skill, such as Vigor or Driving. 1 to 200 characters. */
  name: string;
  /** One of 4, 6, 8, 10, 12. */
  die: number;
  /** As in d12+2. From -20 to 20. */
  bonus?: number;
}

export interface HeroWeaponInput {
  /** 1 to 200 characters. */
  name: string;
  /** Such as `2d6+1`, or `Str+d6` with the Strength die. 1 to 200 characters. */
  damage: string;
  /** What is rolled at range, if it is not Shooting. 1 to 200 characters. */
  skill?: string | null;
  /** How much armour it ignores. From 0 to 1,000. */
  armourPiercing?: number;
  /** Short, medium and long, as the sheet prints them. Up to 4 items. */
  ranges?: ReadonlyArray<number>;
  /** 1 to 4,000 characters. */
  notes?: string | null;
  /** It is also a Teknochock weapon of the same name, and attacks use up its ammo. */
  usesAmmo?: boolean;
}

/** What an import had to say, to be repeated among the warnings. */
export interface ImportRemarkInput {
  /** 1 to 4,000 characters. */
  text: string;
  /** Its id and values, by which it is translated. Up to 40,000 characters. */
  message?: string | null;
}

export interface CharacterToSaveInput {
  /** 1 to 200 characters. */
  name: string;
  wildCard?: boolean;
  /** If left out, a new character is not a player's, and an existing one stays as they are. */
  player?: boolean | null;
  /** Up to 100 items. */
  traits?: ReadonlyArray<HeroTraitInput>;
  /** Without armour. If left out, it follows Vigor. From 1 to 1,000. */
  toughness?: number | null;
  /** From 0 to 1,000. */
  armour?: number;
  /** If left out, it stays as it is. */
  metalArmour?: boolean | null;
  /** If left out, it follows Fighting. From 1 to 100. */
  parry?: number | null;
  /** From 0 to 1,000. */
  pace?: number | null;
  /** From -10 to 100. */
  size?: number;
  /** For a new character. An existing one keeps theirs. From 0 to 1,000. */
  bennies?: number | null;
  /** From 0 to 20. */
  maxWounds?: number | null;
  /** From 0 to 3. */
  ignoredWounds?: number | null;
  /** Up to 200 items. */
  abilities?: ReadonlyArray<string>;
  /** Up to 200 items. */
  weapons?: ReadonlyArray<HeroWeaponInput>;
  /** 1 to 4,000 characters. */
  description?: string | null;
  /** It finds an existing character before the name does. If left out, it stays as it is. 1 to 200 characters. */
  externalId?: string | null;
  /** Up to 20 items. */
  remarks?: ReadonlyArray<ImportRemarkInput>;
}

/** A number that follows a die unless it is set. */
export type HeroDefence = "TOUGHNESS" | "PARRY";

/** Four abilities that can also be given as `edges`. Any other is named in `abilities`. */
export type HeroEdge = "LEVEL_HEADED" | "QUICK" | "HESITANT" | "ACE";

/** What caused a level of Fatigue. */
export type FatigueSource = "SMOKE" | "DROWNING" | "COLD" | "HEAT" | "HUNGER" | "THIRST" | "LOST_SLEEP" | "POISON" | "DISEASE" | "FEAR" | "COLLISION" | "ENCOUNTER" | "OTHER";

export interface HeroFatigueInput {
  source?: FatigueSource;
  /** From 0 to 3. */
  levels: number;
}

/** A field that a sheet can be without. */
export type OptionalHeroField = "MAX_WOUNDS" | "IGNORED_WOUNDS" | "PACE" | "DESCRIPTION" | "EXTERNAL_ID";

export interface TraitNameInput {
  /** What the sheets call it. 1 to 200 characters. */
  name: string;
  /** The trait that the rules know, such as Vigor or Driving. 1 to 200 characters. */
  trait: string;
}

/** Shaken must be shaken off. The others end with the victim's next turn. */
export type HeroCondition = "SHAKEN" | "DISTRACTED" | "VULNERABLE";

/** Who rolls: a stored `character` and a `trait`, or an inline `die`. */
export interface RollerInput {
  /** A stored hero, whose sheet applies and takes the consequences. 1 to 200 characters. */
  character?: string | null;
  /** The attribute or skill. It may be left out where the rule names one. 1 to 200 characters. */
  trait?: string | null;
  /** What to call an inline roller. In a scene, the participant. 1 to 200 characters. */
  name?: string | null;
  /** An inline roller's die. One of 4, 6, 8, 10, 12. */
  die?: number | null;
  /** Whether an inline roller has a wild die. */
  wildCard?: boolean;
  /** From -1,000 to 1,000. A judgement. */
  modifier?: number;
  /** The `trait` is meant as it is written, even if it is close to another trait's name. */
  untrained?: boolean;
  /** Spend a point of Conviction for an acing d6. */
  conviction?: boolean;
}

/** The call that must use a held roll. */
export interface HoldForInput {
  /** Such as `fearCheck`, or `traitRoll` for a roll with no consequences here. 1 to 200 characters. */
  procedure: string;
  /** Unless given, the hero's only scene of that procedure's kind, or else any scene. 1 to 200 characters. */
  scene?: string | null;
}

/** Someone who rolls at another's call: a stored `character`, or an inline `die`. */
export interface OpponentInput {
  /** A stored hero, whose sheet applies. 1 to 200 characters. */
  character?: string | null;
  /** The attribute or skill. It may be left out where the rule names one. 1 to 200 characters. */
  trait?: string | null;
  /** What to call an inline roller. 1 to 200 characters. */
  name?: string | null;
  /** An inline roller's die. One of 4, 6, 8, 10, 12. */
  die?: number | null;
  /** Whether an inline roller has a wild die. */
  wildCard?: boolean;
  /** From -1,000 to 1,000. A judgement. */
  modifier?: number;
  /** The `trait` is meant as it is written, even if it is close to another trait's name. */
  untrained?: boolean;
}

export type FightSide = "HEROES" | "OPPOSITION";

/** The scene remembers the side and the numbers, so a later deal can leave them out. */
export interface CombatantInput {
  /** Hide it from the players until `reveal`. What is hidden stays so without this. */
  hidden?: boolean;
  /** A stored hero, or anyone else. 1 to 200 characters. */
  name: string;
  /** Seats that many copies, such as Goblin 1 to Goblin 4, each with harm of its own. From 1 to 100. */
  count?: number | null;
  /** The part of an inline participant's `toughness` that armour piercing can take off. From 0 to 1,000. */
  armour?: number | null;
  /** An inline participant's. Unless given, a Wild Card has 2. From 0 to 1,000. */
  bennies?: number | null;
  /** When none are given, a stored hero's own apply. Up to 4 items. */
  edges?: ReadonlyArray<HeroEdge>;
  /** Unless given, a player's stored hero is one of the `HEROES`, and anyone else is not. */
  side?: FightSide | null;
  /** An inline participant's die, for every roll in which a call gives none. One of 4, 6, 8, 10, 12. */
  die?: number | null;
  /** Whether an inline participant is a Wild Card. Unless given, they are. */
  wildCard?: boolean | null;
  /** An inline participant's. Unless given, 2 plus half their die. From 1 to 100. */
  parry?: number | null;
  /** An inline participant's, with armour. Unless given, 5. From 1 to 1,000. */
  toughness?: number | null;
  /** What an inline participant deals, such as `2d6` or `Str+d6`. Their Strength is their die. 1 to 200 characters. */
  damage?: string | null;
}

/** Someone who joins a running scene. */
export interface NewcomerInput {
  /** Hide it from the players until `reveal`. What is hidden stays so without this. */
  hidden?: boolean;
  /** A stored hero, or anyone else. 1 to 200 characters. */
  name: string;
  /** Seats that many copies, such as Goblin 1 to Goblin 4, each with harm of its own. From 1 to 100. */
  count?: number | null;
  /** The part of an inline participant's `toughness` that armour piercing can take off. From 0 to 1,000. */
  armour?: number | null;
  /** An inline participant's. Unless given, a Wild Card has 2. From 0 to 1,000. */
  bennies?: number | null;
  /** When none are given, a stored hero's own apply. Up to 4 items. */
  edges?: ReadonlyArray<HeroEdge>;
  /** Unless given, a player's stored hero is one of the `HEROES`, and anyone else is not. */
  side?: FightSide | null;
  /** An inline participant's die, for every roll in which a call gives none. One of 4, 6, 8, 10, 12. */
  die?: number | null;
  /** Whether an inline participant is a Wild Card. Unless given, they are. */
  wildCard?: boolean | null;
  /** An inline participant's. Unless given, 2 plus half their die. From 1 to 100. */
  parry?: number | null;
  /** An inline participant's, with armour. Unless given, 5. From 1 to 1,000. */
  toughness?: number | null;
  /** What an inline participant deals, such as `2d6` or `Str+d6`. Their Strength is their die. 1 to 200 characters. */
  damage?: string | null;
  /** The speaker whom they help in a social conflict, or their commander in a mass battle. 1 to 200 characters. */
  supports?: string | null;
}

/** The same card, then one, two and three cards apart. */
export type ChaseRange = "SHORT" | "MEDIUM" | "LONG" | "EXTREME";

/** A danger that lasts until it is relieved. */
export type Hazard = "FIRE" | "SMOKE" | "DROWNING" | "COLD" | "HEAT" | "HUNGER" | "THIRST" | "LOST_SLEEP" | "POISON" | "DISEASE";

/** What helps or hinders one hero against one hazard, such as a fur coat against the cold. */
export interface HazardModifierInput {
  /** 1 to 200 characters. */
  character: string;
  hazard: Hazard;
  /** From -1,000 to 1,000. */
  modifier: number;
}

export type ChaseSide = "PURSUER" | "QUARRY";

/** What a participant manoeuvres with. `ATHLETICS` is on foot. */
export type ChaseSkill = "DRIVING" | "PILOTING" | "BOATING" | "RIDING" | "ATHLETICS";

/** A vehicle or a mount. For one that the campaign keeps, give only its `name`. */
export interface ChaseVehicleInput {
  /** 1 to 200 characters. */
  name?: string | null;
  /** From 1 to 1,000. */
  toughness?: number;
  /** From -20 to 20. */
  handling?: number;
  /** The Wounds that it can take; the next disables it. Give 0 for an Extra's vehicle. From 0 to 20. */
  bears?: number;
  /** Its own pool, for soaking. From 0 to 1,000. */
  bennies?: number;
}

export interface ChaseRunnerInput {
  /** Hide it from the players until `reveal`. What is hidden stays so without this. */
  hidden?: boolean;
  /** A stored hero, or anyone else with a `die`. 1 to 200 characters. */
  name: string;
  /** Seats that many copies, such as Goblin 1 to Goblin 4, each with harm of its own. From 1 to 100. */
  count?: number | null;
  /** The part of an inline participant's `toughness` that armour piercing can take off. From 0 to 1,000. */
  armour?: number | null;
  /** An inline participant's. Unless given, a Wild Card has 2. From 0 to 1,000. */
  bennies?: number | null;
  /** Needed for all but a passenger. */
  side?: ChaseSide | null;
  /** Unless given, pursuers start on card 1 and the quarry on card 2. From 1 to 9. */
  position?: number | null;
  skill?: ChaseSkill;
  /** Anyone who is not on foot has one, with the defaults unless it is given. */
  vehicle?: ChaseVehicleInput | null;
  /** On every manoeuvre roll. From -1,000 to 1,000. */
  modifier?: number;
  /** An inline participant's manoeuvre die, with which they also resist. One of 4, 6, 8, 10, 12. */
  die?: number | null;
  /** Whether an inline participant is a Wild Card. */
  wildCard?: boolean;
  /** An inline participant's own, with armour. From 1 to 1,000. */
  toughness?: number;
  /** Whether an inline participant has the Ace edge. */
  ace?: boolean;
  /** What an inline participant's attacks deal, such as `2d6+1`. 1 to 200 characters. */
  damage?: string | null;
  /** Makes them a passenger of this driver, with the driver's side, place, skill and vehicle. 1 to 200 characters. */
  ridesWith?: string | null;
}

/** What failing a complication costs. */
export type ChaseMishap = "LOST_GROUND" | "COLLISION" | "LOST_CONTROL";

/** 4, 6, 8 and 10 tokens. */
export type TaskDifficulty = "MEDIUM" | "HARD" | "TEAM" | "DEATHTRAP";

/** `OTHER` is played out at the table. The rest are written to the sheet. */
export type FearEffect = "DISTRACTED" | "VULNERABLE" | "SHAKEN" | "FLIGHT" | "FATIGUE" | "SCAR" | "OTHER";

export interface FearRowInput {
  /** The lowest total of the row. It runs until the next begins. From 1 to 200. */
  atLeast: number;
  effect: FearEffect;
  /** What to tell the player. 1 to 200 characters. */
  text?: string | null;
}

/** 2d6, and 3d6 or more. */
export type Voltage = "HOUSEHOLD" | "HIGH";

/** What a poison or a disease does to one who fails to resist it. */
export type AfflictionEffect = "FATIGUE" | "WOUND" | "PARALYSIS" | "SPECIAL";

/** A stored `character`, or an inline `die`. */
export interface CommanderInput {
  /** 1 to 200 characters. */
  character?: string | null;
  /** What to call an inline commander. Without it, they go by their army's name. 1 to 200 characters. */
  name?: string | null;
  /** An inline commander's Battle die. One of 4, 6, 8, 10, 12. */
  die?: number | null;
  /** An inline commander's Spirit die, if it is not the same. One of 4, 6, 8, 10, 12. */
  spirit?: number | null;
  wildCard?: boolean;
}

export interface BattleArmyInput {
  /** 1 to 200 characters. */
  name: string;
  /** Its force tokens. Give these for both armies, or `troops` for both. From 1 to 100. */
  tokens?: number | null;
  /** The larger army gets 10 tokens, and the other its share. From 1 to 1,000,000,000. */
  troops?: number | null;
  commander: CommanderInput;
  /** For its quality, on every Battle roll. From -1,000 to 1,000. */
  modifier?: number;
  /** Those who may go on missions for it. Up to 49 items. */
  heroes?: ReadonlyArray<string>;
}

/** What is new for one army this round. */
export interface BattleOrdersInput {
  /** For terrain, tactics and the like, on this Battle roll. From -1,000 to 1,000. */
  modifier?: number;
  /** Someone who takes command from now on, as they must when the last is incapacitated. */
  commander?: CommanderInput | null;
}

/** What a failure costs in a dangerous encounter. */
export type EncounterHarm = "FATIGUE" | "WOUND";

export interface EncounterActionInput {
  by: RollerInput;
  /** If this fails, so does the whole plan. A judgement. */
  crucial?: boolean;
  /** In place of the encounter's own. A judgement. */
  harm?: EncounterHarm | null;
}

export type NetworkAim = "INFORMATION" | "FAVOUR";

/** What a critical failure brings. */
export type NetworkMishap = "ENEMY" | "FALSE_NEWS";

export type InterludeReward = "BENNY" | "CONVICTION";

export interface SceneChoiceInput {
  /** A participant, or the name under which several were seated with a `count`. 1 to 200 characters. */
  name: string;
  /** What a stored hero rolls to attack, work on a task, argue, help or go on a mission. 1 to 200 characters. */
  trait?: string | null;
  /** What a stored hero attacks with. A driver who is given one attacks whenever they can. 1 to 200 characters. */
  weapon?: string | null;
  /** What an inline participant rolls, if the scene has no die for them. One of 4, 6, 8, 10, 12. */
  die?: number | null;
}

/** A counter's minimum or its maximum. */
export type CounterBound = "MIN" | "MAX";

/** A number that the caller gives. With no `default` and no `counter`, they must. */
export interface CustomParameterInput {
  /** One word, by which formulas and dice refer to it. 1 to 200 characters. */
  name: string;
  /** From -2,147,483,647 to 2,147,483,647. */
  default?: number | null;
  /** A counter of the character that gives the default. If they lack it, `default` is used. 1 to 200 characters. */
  counter?: string | null;
  /** From -2,147,483,647 to 2,147,483,647. */
  min?: number | null;
  /** From -2,147,483,647 to 2,147,483,647. */
  max?: number | null;
}

/** Dice that are rolled together, under one name. */
export interface CustomDiceInput {
  /** One word, by which formulas refer to them. 1 to 200 characters. */
  name: string;
  /** Dice notation, in which `@name` is a parameter and `@(…)` a formula over parameters. 1 to 1,000 characters. */
  expression: string;
}

/** What an outcome does to a counter. */
export interface CustomChangeInput {
  /** The character's counter of this name, or else the campaign's. 1 to 200 characters. */
  counter: string;
  /** A formula, such as `1` or `-highest(d)`. 1 to 300 characters. */
  by: string;
}

/** One way in which a roll can come out. */
export interface CustomOutcomeInput {
  /** 1 to 200 characters. */
  name: string;
  /** A condition, such as `highest(d) >= 4`. Leave it out of the last to take all other rolls. 1 to 300 characters. */
  when?: string | null;
  /** Each `{formula}` in it is replaced by its value. 1 to 1,000 characters. */
  text?: string | null;
  /** Up to 8 items. A judgement. */
  changes?: ReadonlyArray<CustomChangeInput>;
  /** A table to roll on. 1 to 200 characters. */
  table?: string | null;
}

/** A roll of the GM's own. */
export interface CustomDefinitionInput {
  /** Its name. 1 to 200 characters. */
  roll?: string;
  /** What it is for, to show to players. 1 to 1,000 characters. */
  description?: string | null;
  /** Up to 12 items. */
  parameters?: ReadonlyArray<CustomParameterInput>;
  /** They are rolled in this order. 1 to 8 items. */
  dice: ReadonlyArray<CustomDiceInput>;
  /** The first whose `when` holds is the result. With none, the roll only shows its dice. Up to 30 items. */
  outcomes?: ReadonlyArray<CustomOutcomeInput>;
}

/** The value of a parameter. */
export interface CustomArgumentInput {
  /** 1 to 200 characters. */
  name: string;
  /** From -2,147,483,647 to 2,147,483,647. */
  value: number;
}

/** What makes two spells the same. */
export type SpellIdentity = "OFFERING_AND_EFFECT" | "OFFERING";

/** How often a city can be made to pay in a season. */
export type TributeLimit = "ONCE_PER_TAKER" | "ONCE_PER_SEASON";

/** Whom a city taxes first. */
export type DonorOrder = "RICHEST_FIRST" | "NEAREST_FIRST";

/** Whether a die is part of the total, and if not, why. */
export type DieStatus = "KEPT" | "DROPPED" | "REROLLED";

/** One die of a roll. */
export interface RolledDie {
  /** What it is worth, after compounding, penetration, `min` and `max`. */
  value: number;
  /** Its draws: several for a d66 or a compounded die, and 1 to 3 for a Fudge die. */
  faces: Array<number>;
  status: DieStatus;
  /** It brought another roll. */
  exploded: boolean;
  /** It met the target of a count. */
  success: boolean;
  /** It was counted as a failure. */
  failure: boolean;
}

/** The dice of one term of an expression. */
export interface RolledTerm {
  /** Such as `4d6kh3`. */
  expression: string;
  /** Its own label, or else that of the nearest brackets around it. */
  label: string | null;
  /** In the order drawn, so rerolls and explosions come after the first dice. */
  dice: Array<RolledDie>;
  /** The sum or the count of this term alone, before any sign or arithmetic. */
  total: number;
  /** False if a group dropped it, and with it all its dice. */
  kept: boolean;
  /** Of each die: 3 for Fudge dice, and 66 for a d66. Null in a record of edition 1. */
  sides: number | null;
  /** They are Fudge dice, each worth -1, 0 or 1. A record of edition 1 does not say. */
  fudge: boolean;
  /** The index in `totals` of the roll that it belongs to. */
  part: number;
}

/** How a roll fared against its target. */
export type RollOutcome = "SUCCESS" | "RAISE" | "FAILURE" | "CRITICAL_FAILURE";

/** One total of a call that has several, or that has a target. */
export interface RolledPart {
  /** Without its repeat and its target. */
  expression: string;
  /** Null for the later totals of a roll such as `2s8`, whose dice are shown with the first. */
  working: string | null;
  total: number;
  target: number | null;
  /** The total had to be at most the target. */
  rollUnder: boolean;
  /** Null if there was no target. */
  outcome: RollOutcome | null;
  raises: number;
}

export interface RollResult {
  /** The sum of `totals`. */
  total: number;
  /** One for each roll, in order. */
  totals: Array<number>;
  /** The canonical form, which rolls the same when it is sent back. */
  expression: string;
  /** Each `[label]` of the expression, once. */
  labels: Array<string>;
  /** What stood after the `#`. */
  comment: string | null;
  /** The expression with its dice, such as `4d6kh3 (1 dropped, 4, 5, 6)`, cut short if long. */
  working: string;
  /** Every term that has dice, from left to right. */
  breakdown: Array<RolledTerm>;
  /** One for each of `totals`, with its outcome. Empty for a single roll with no target. */
  parts: Array<RolledPart>;
  /** How the text was read, where it often means another thing, as `1-3d6` does. */
  warnings: Array<string>;
}

export interface ChanceResult {
  happened: boolean;
  roll: number;
  x: number;
  outOf: number;
}

/** A character or a city that a call has just made, perhaps by a typing mistake. */
export interface NewName {
  /** `character` or `city`. */
  kind: string;
  name: string;
  /** An existing name that is close to it. */
  similar: string | null;
}

/** The caster's own HP are lost for good; borrowed blood brings a misfortune. */
export type Backlash = "NONE" | "PERMANENT_LOSS" | "MISFORTUNE";

/** An exceptional casting whose caster has yet to choose a boon. */
export interface PendingBoon {
  effect: string;
  offering: string;
  payer: string;
  hp: number;
  backlash: Backlash;
}

/** The caster's sheet as it now stands. */
export interface CasterResult {
  /** The characters or cities that this call made. */
  created: Array<NewName>;
  name: string;
  hp: number;
  maxHp: number;
  witch: boolean;
  level: number;
  school: string | null;
  pendingBoon: PendingBoon | null;
}

/** 10 or less fails, 11 has a side effect, 16 is clean and 20 is exceptional. */
export type SpellOutcome = "FAILED" | "SIDE_EFFECT" | "CLEAN" | "EXCEPTIONAL" | "ALREADY_CAST";

export interface SorceryRollResult {
  total: number;
  outcome: SpellOutcome;
  backlash: Backlash;
  /** The d20 that was kept. */
  natural: number;
  schoolRoll: number | null;
}

export interface Wording {
  effect: string;
  offering: string;
}

/** A spell that has been used up. */
export interface Spell {
  effect: string;
  offering: string;
  /** Who cast it first. */
  caster: string;
  outcome: SpellOutcome;
  /** The record of that casting. */
  seq: number;
  /** The first wording, if this one was declared to be a repeat of it. */
  sameAs: Wording | null;
}

export interface Element {
  name: string;
  /** How many of its spells have been used up in the campaign. */
  uses: number;
  /** The steps that its school die has shrunk, under the option `elementsWearOut`. */
  wear: number;
}

/** Sorcery: the character's blood and school. */
export interface Caster {
  name: string;
  hp: number;
  maxHp: number;
  witch: boolean;
  level: number;
  school: string | null;
  pendingBoon: PendingBoon | null;
}

export interface CastSpellResult {
  caster: string;
  effect: string;
  offering: string;
  /** Null for a repeat, which rolls only for backlash. */
  total: number | null;
  outcome: SpellOutcome;
  backlash: Backlash;
  /** The d20 that was kept. */
  natural: number;
  schoolDie: number | null;
  schoolRoll: number | null;
  /** The caster's school, if it gave no die since it was not among the `elements`. */
  schoolLeftOut: string | null;
  damage: number | null;
  /** Whether the spell is now used up. */
  consumed: boolean;
  /** For a repeat, who cast it first. */
  firstCasting: Spell | null;
  elements: Array<Element>;
  /** Whether the school's die shrank for everyone. */
  elementWorn: boolean;
  /** The sheet of whoever bled, afterwards. */
  payer: Caster;
  /** The caster must call `chooseSpellBoon` before casting again. */
  boonPending: boolean;
  /** Up to three used spells that are close to this one, for the GM to judge. */
  similar: Array<Spell>;
}

export interface ChooseSpellBoonResult {
  caster: string;
  boon: Boon;
  effect: string;
  offering: string;
  /** The backlash that stands after the choice. */
  backlash: Backlash;
  /** The sheet of whoever bled, afterwards. */
  payer: Caster;
}

export interface CheckSpellResult {
  consumed: boolean;
  /** The casting that used it up. */
  spell: Spell | null;
  /** Near matches, closest first, for the GM to judge. */
  similar: Array<Spell>;
}

/** An exact probability. */
export interface Probability {
  /** Reduced, such as `5/36`, `0` or `1`. */
  fraction: string;
  decimal: number;
}

/** The four outcomes add up to 1. A backlash can come with any of them. */
export interface SorceryOddsResult {
  failed: Probability;
  sideEffect: Probability;
  clean: Probability;
  exceptional: Probability;
  backlash: Probability;
}

/** The four outcomes add up to 1. A backlash can come with any of them. */
export interface CastSpellOddsResult {
  failed: Probability;
  sideEffect: Probability;
  clean: Probability;
  exceptional: Probability;
  backlash: Probability;
  /** The die that the caster's school adds. */
  schoolDie: number | null;
  /** The spell is used up, so it is sure to fail, and only the backlash die is rolled. */
  alreadyCast: boolean;
}

/** How many dice each skill gives. */
export interface SpacerSkills {
  strength: number;
  focus: number;
  handiness: number;
  interaction: number;
  knowledge: number;
  vehicles: number;
}

/** What the voices offer, until `settleDeath` chooses. */
export interface PendingBargain {
  /** What `SKILLS` or `MAX_HP` would cost. */
  loss: number;
  /** The bargains that can be paid in full. */
  offers: Array<Bargain>;
}

/** The spacer as they now stand. */
export interface SpacerProfileResult {
  /** The characters or cities that this call made. */
  created: Array<NewName>;
  name: string;
  skills: SpacerSkills;
  /** Null for the unemployed, and for those who have yet to choose. */
  career: string | null;
  unemployed: boolean;
  /** At 0 the spacer is finished, unless they cheat death. */
  hp: number;
  maxHp: number;
  /** In space dollars. */
  money: number;
  infection: number;
  pendingBargain: PendingBargain | null;
}

/** No successes, fewer than the difficulty, enough, or a difficulty of 0. */
export type PoolOutcome = "FAILURE" | "PARTIAL" | "SUCCESS" | "AUTOMATIC";

export interface PoolTestResult {
  character: string | null;
  skill: SpacerSkill | null;
  /** The dice in the pool, after gear and omens. An automatic success rolls none of them. */
  pool: number;
  successes: number;
  /** After any career. */
  difficulty: number;
  outcome: PoolOutcome;
  qualitiesWon: Array<string>;
  qualitiesMissed: Array<string>;
}

/** The four outcomes add up to 1. */
export interface PoolOddsResult {
  /** After gear and omens. */
  pool: number;
  /** After any career. */
  difficulty: number;
  failure: Probability;
  partial: Probability;
  success: Probability;
  automatic: Probability;
  /** The chance that the pool rolls at least 1 success, at least 2, and so on. */
  atLeast: Array<Probability>;
}

/** The spacer as they now stand. */
export interface SpacerResult {
  name: string;
  skills: SpacerSkills;
  /** Null for the unemployed, and for those who have yet to choose. */
  career: string | null;
  unemployed: boolean;
  /** At 0 the spacer is finished, unless they cheat death. */
  hp: number;
  maxHp: number;
  /** In space dollars. */
  money: number;
  infection: number;
  pendingBargain: PendingBargain | null;
}

/** The roll, and the spacer after it. */
export interface CheatDeathResult {
  name: string;
  skills: SpacerSkills;
  /** Null for the unemployed, and for those who have yet to choose. */
  career: string | null;
  unemployed: boolean;
  /** At 0 the spacer is finished, unless they cheat death. */
  hp: number;
  maxHp: number;
  /** In space dollars. */
  money: number;
  infection: number;
  pendingBargain: PendingBargain | null;
  total: number;
  /** If not, `pendingBargain` holds the offers, and `settleDeath` takes one. */
  woke: boolean;
  /** What the total holds besides the die. */
  modifier: number;
}

export interface Omen {
  name: string;
  text: string;
  /** `healSpacer` is refused. */
  blocksHealing: boolean;
  /** The career lowers no difficulty. */
  blocksCareer: boolean;
  /** Tests of this skill have one die fewer, but always one. */
  weakens: SpacerSkill | null;
}

/** The bargain, and the spacer who came back. */
export interface SettleDeathResult {
  name: string;
  skills: SpacerSkills;
  /** Null for the unemployed, and for those who have yet to choose. */
  career: string | null;
  unemployed: boolean;
  /** At 0 the spacer is finished, unless they cheat death. */
  hp: number;
  maxHp: number;
  /** In space dollars. */
  money: number;
  infection: number;
  pendingBargain: PendingBargain | null;
  bargain: Bargain;
  /** What the infection brought. */
  omen: Omen | null;
}

/** A weapon, a piece of equipment or an implant. */
export interface SpacerGear {
  name: string;
  kind: PurchaseKind;
  /** What it adds to a test that names it. */
  gearDice: number;
  /** The one skill that it helps, or null for any. */
  skill: SpacerSkill | null;
  /** It is also a Teknochock weapon of the same name. */
  usesAmmo: boolean;
}

/** The purchase, and the spacer after it. */
export interface BuyResult {
  name: string;
  skills: SpacerSkills;
  /** Null for the unemployed, and for those who have yet to choose. */
  career: string | null;
  unemployed: boolean;
  /** At 0 the spacer is finished, unless they cheat death. */
  hp: number;
  maxHp: number;
  /** In space dollars. */
  money: number;
  infection: number;
  pendingBargain: PendingBargain | null;
  price: number;
  gear: SpacerGear | null;
  trained: SpacerSkill | null;
  /** What an item that uses ammo holds. */
  ammo: number | null;
}

export interface DiscardGearResult {
  character: string;
  gear: SpacerGear;
}

/** The implant, and the spacer after the surgery. */
export interface InstallImplantResult {
  name: string;
  skills: SpacerSkills;
  /** Null for the unemployed, and for those who have yet to choose. */
  career: string | null;
  unemployed: boolean;
  /** At 0 the spacer is finished, unless they cheat death. */
  hp: number;
  maxHp: number;
  /** In space dollars. */
  money: number;
  infection: number;
  pendingBargain: PendingBargain | null;
  implant: SpacerGear;
  roll: number;
  /** If not, it works all the same, but has brought 1 infection. */
  perfect: boolean;
  omen: Omen | null;
}

/** The two add up to 1. */
export interface ImplantOddsResult {
  perfect: Probability;
  infection: Probability;
}

/** The omen, and the spacer who now suffers it. */
export interface InfectResult {
  name: string;
  skills: SpacerSkills;
  /** Null for the unemployed, and for those who have yet to choose. */
  career: string | null;
  unemployed: boolean;
  /** At 0 the spacer is finished, unless they cheat death. */
  hp: number;
  maxHp: number;
  /** In space dollars. */
  money: number;
  infection: number;
  pendingBargain: PendingBargain | null;
  omen: Omen;
}

export interface LiftOmenResult {
  character: string;
  lifted: Omen;
  /** Those that remain. */
  omens: Array<Omen>;
}

/** The omens that a rise of infection can bring. */
export interface OmenTableResult {
  /** One for each face of the die. */
  rows: Array<Omen>;
  builtIn: boolean;
}

export type SceneKind = "INITIATIVE" | "CHASE" | "DRAMATIC_TASK" | "SOCIAL_CONFLICT" | "MASS_BATTLE";

/** A task has `SUCCEEDED` or `FAILED`; a quarry has `ESCAPED`, `PARTLY_ESCAPED` or been `CAUGHT`; a fight, a conflict or a battle is `DECIDED`. The GM can make any scene `ENDED`. */
export type SceneStatus = "RUNNING" | "SUCCEEDED" | "FAILED" | "ESCAPED" | "PARTLY_ESCAPED" | "CAUGHT" | "DECIDED" | "ENDED";

export interface FatigueLevels {
  source: FatigueSource;
  levels: number;
}

/** Paralysis or a special effect, which lasts until its hazard is relieved. */
export interface Affliction {
  hazard: Hazard;
  effect: AfflictionEffect;
  special: string | null;
}

/** The Wounds of the latest blow, which can still be soaked. */
export interface FreshWounds {
  count: number;
  /** The Wounds borne before that blow. */
  before: number;
}

/** A healer has had their one try at these Wounds. */
export interface HealingTry {
  healer: string;
  day: number;
}

/** How someone stands. For an inline roller it holds only what this call or scene has done. */
export interface HeroStanding {
  /** It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty. */
  hidden: boolean | null;
  wildCard: boolean;
  wounds: number;
  shaken: boolean;
  /** They have failed to shake it off this round, or this turn outside a scene. */
  triedToShakeOff: boolean;
  /** The levels from all sources. */
  fatigue: number;
  fatigueBySource: Array<FatigueLevels>;
  /** Distracted and Vulnerable, until the end of their next turn. */
  conditions: Array<HeroCondition>;
  /** The intensity of the fire that they have caught, or 0. */
  burning: number;
  afflictions: Array<Affliction>;
  incapacitated: boolean;
  /** The modifier that helpers have put on their next roll. */
  support: number;
  /** Those who have supported that roll outside a scene. */
  helpers: Array<string>;
  /** The scenes in which they hold a Joker this round. */
  jokers: Array<string>;
  freshWounds: FreshWounds | null;
  /** Those who have tried to heal them since they were last wounded. */
  healingTries: Array<HealingTry>;
  /** They run from what frightened them, until the end of their next turn. */
  fleeing: boolean;
}

/** Dice that have been seen, and that one procedure must use. */
export interface HeldRoll {
  procedure: string;
  scene: string | null;
  trait: string;
  die: number;
  traitTotal: number;
  wildTotal: number | null;
  convictionTotal: number | null;
  critical: boolean;
  /** It counts when the dice are used. */
  modifier: number;
  /** For the preview only. */
  target: number;
  /** A player's token made the hold, and not a GM's. */
  byPlayer: boolean;
  /** The record that made the hold. */
  seq: number;
  /** The preview, as it stood at the hold or the latest Benny. */
  total: number | null;
  /** The records of the Bennies that have been spent on it. */
  benniesIn: Array<number>;
  /** A Benny bought these dice. */
  rerolled: boolean;
}

/** A participant's part in a chase or a battle. */
export type SceneRole = "DRIVER" | "PASSENGER" | "ON_FOOT" | "COMMANDER";

export interface HeroWeapon {
  name: string;
  /** Such as `2d6+1`, or `Str+d6` with the Strength die. */
  damage: string;
  /** What is rolled at range, if it is not Shooting. */
  skill: string | null;
  /** How much armour it ignores. */
  armourPiercing: number;
  /** Short, medium and long, as the sheet prints them. */
  ranges: Array<number>;
  notes: string | null;
  /** It is also a Teknochock weapon of the same name, and attacks use up its ammo. */
  usesAmmo: boolean;
}

export interface WeaponAmmo {
  weapon: string;
  ammo: number;
}

export interface SceneParticipant {
  /** It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty. */
  hidden: boolean | null;
  name: string;
  /** They have a sheet, and roll as `{character, trait}`. Others roll as `{name, die}`. */
  stored: boolean;
  /** This round's action card. */
  card: string | null;
  acted: boolean;
  /** Its `support` includes what was given in this scene. */
  standing: HeroStanding;
  /** Null for an inline Extra who was given none. */
  bennies: number | null;
  /** Dice that they must use before they make any other roll. */
  heldRoll: HeldRoll | null;
  /** They have chosen to let lower cards go first. */
  waits: boolean;
  /** `HEROES` or `OPPOSITION`, `PURSUER` or `QUARRY`, their army's name, or a speaker's own. */
  side: string | null;
  role: SceneRole | null;
  /** The die that an inline participant rolls when a call gives none. */
  die: number | null;
  parry: number | null;
  /** With armour. */
  toughness: number | null;
  /** What an inline participant deals. */
  damage: string | null;
  /** A stored hero's. */
  weapons: Array<HeroWeapon>;
  /** A stored hero's. */
  conviction: number | null;
  /** The part of `toughness` that can be pierced, if it is known. */
  armour: number | null;
  /** Of those that they have this round: one, unless they have declared more. */
  actionsLeft: number;
  /** The name under which they were seated with a `count`. */
  copyOf: string | null;
  /** The speaker whom an ally in a social conflict may help. */
  supports: string | null;
  /** They are a player's hero. */
  player: boolean;
  /** Those on their sheet. */
  abilities: Array<string>;
  /** Those of their `weapons` that are shot or thrown even if an attack gives no `range`. */
  rangedWeapons: Array<string>;
  /** What is left in each of their `weapons` that uses ammo. */
  ammo: Array<WeaponAmmo>;
}

/** A call that the scene would accept now. */
export interface SceneMove {
  /** The participant who makes it, or null for the GM. */
  actor: string | null;
  procedure: string;
  /** Whom it may name. */
  targets: Array<string>;
  /** The field of the input that takes one of the `targets`, such as `against`. */
  targetField: string | null;
  /** What else the input must hold that the scene cannot know, such as `by.trait`. */
  needs: Array<string>;
  /** The call's input, ready but for the target and what `needs` lists. */
  input: unknown;
}

export interface InitiativeCard {
  name: string;
  card: string;
  /** Every card that was drawn, the kept one among them. */
  drawn: Array<string>;
}

export interface Initiative {
  /** The first to act comes first. */
  order: Array<InitiativeCard>;
  cardsLeft: number;
  /** A Joker has shown, so the deck is shuffled before the next round. */
  reshuffle: boolean;
  /** The Bennies that this round's Jokers gave to each player's hero. */
  jokerBennies: number;
}

/** One card of the track. */
export interface ChasePlace {
  position: number;
  /** Those on it who are still running. */
  names: Array<string>;
}

/** A vehicle or a mount. */
export interface ChaseVehicle {
  /** It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty. */
  hidden: boolean | null;
  name: string | null;
  toughness: number;
  handling: number;
  /** The Wounds that it can take. The next disables it. */
  bears: number;
  bennies: number;
  wounds: number;
  disabled: boolean;
  freshWounds: FreshWounds | null;
}

/** Whether a participant is still in the chase, or how they left it. */
export type ChaseFate = "RUNNING" | "ESCAPED" | "CAUGHT" | "DISABLED";

/** One participant's place in a chase. */
export interface ChaseRunner {
  /** It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty. */
  hidden: boolean | null;
  name: string;
  side: ChaseSide;
  /** From 1 to 9. The quarry runs towards 9. */
  position: number;
  skill: ChaseSkill;
  /** On every manoeuvre roll. */
  modifier: number;
  vehicle: ChaseVehicle | null;
  fate: ChaseFate;
  /** The penalty of the roll that a club has forced, until it is made. */
  complication: number | null;
  /** A passenger's driver, whose place, vehicle and fate they share. */
  ridesWith: string | null;
  /** The name of their vehicle, if the campaign keeps it. */
  keptVehicle: string | null;
  /** They escaped because no pursuer was left. */
  unpursued: boolean;
  /** An inline participant's manoeuvre die. */
  die: number | null;
  /** An inline participant's own Toughness. */
  toughness: number | null;
  /** Whether an inline participant has the Ace edge. */
  ace: boolean;
  /** What an inline participant's attacks deal. */
  damage: string | null;
}

export interface Chase {
  /** All nine cards. */
  track: Array<ChasePlace>;
  runners: Array<ChaseRunner>;
  /** The cards between the leading pursuer and the last quarry, while both sides run. */
  gap: number | null;
}

export interface DramaticTask {
  difficulty: TaskDifficulty | null;
  /** Gathered so far. */
  tokens: number;
  needed: number;
  rounds: number;
}

export interface ConflictSide {
  name: string;
  tokens: number;
}

/** A difference of 0, 1–2, 3–4 or 5–6 tokens. */
export type ConflictMargin = "DEADLOCK" | "NARROW" | "CLEAR" | "TOTAL";

export interface SocialConflict {
  topic: string | null;
  rounds: number;
  sides: Array<ConflictSide>;
  /** Who is ahead and, once the conflict is decided, who has won. */
  leader: string | null;
  margin: ConflictMargin;
  /** What players may argue with under `judgementsNeedGm`. The first is the usual one. */
  traits: Array<string>;
}

export interface BattleCommander {
  name: string;
  /** An inline commander's Battle die. */
  die: number | null;
  /** An inline commander's Spirit die. */
  spirit: number | null;
  wildCard: boolean;
}

export type ArmyFate = "FIGHTING" | "RETREATED" | "ROUTED";

export interface BattleArmy {
  name: string;
  tokens: number;
  lost: number;
  /** For its quality, on every Battle roll. */
  modifier: number;
  commander: BattleCommander;
  /** Those who may go on missions for it. */
  heroes: Array<string>;
  fate: ArmyFate;
}

export interface MassBattle {
  attacker: BattleArmy;
  defender: BattleArmy;
  winner: string | null;
}

/** An initiative scene that ends when one side has fallen. */
export interface Fight {
  /** Null until it is decided, and if both sides fall. */
  winner: FightSide | null;
}

/** A scene as it stands, and who may do what next. */
export interface Scene {
  name: string;
  kind: SceneKind;
  status: SceneStatus;
  round: number;
  /** In the order of their cards. */
  participants: Array<SceneParticipant>;
  /** Those who have yet to act this round. The first is next. */
  waiting: Array<string>;
  /** The moves that are open now. A finished scene has none. */
  next: Array<SceneMove>;
  /** The action cards, in every kind of scene that deals them. */
  initiative: Initiative | null;
  chase: Chase | null;
  task: DramaticTask | null;
  conflict: SocialConflict | null;
  battle: MassBattle | null;
  fight: Fight | null;
  /** Those who are on fire, and for whom `burn` has not been called this round. */
  alight: Array<string>;
}

export interface WeaponResult {
  /** The characters or cities that this call made. */
  created: Array<NewName>;
  character: string;
  weapon: string;
  ammo: number;
  /** Spares left, or null when reloads are unlimited. */
  reloads: number | null;
  /** The scene in which it was reloaded. */
  scene: Scene | null;
}

export interface DeleteWeaponResult {
  character: string;
  weapon: string;
}

export interface GrantContactsResult {
  /** The characters or cities that this call made. */
  created: Array<NewName>;
  character: string;
  remaining: number;
}

/** The contact, now spent. */
export interface SpendContactResult {
  character: string;
  name: string;
  relationship: string;
  effect: string;
  method: string | null;
  remaining: number;
}

export interface AttackProgressionResult {
  level: number;
  attackBonus: number;
  damageBonus: number;
  /** Its sides. It stops at d30. */
  critDie: number;
  /** How many of the levels went to the crit die. */
  critSteps: number;
}

export interface AttackRollResult {
  /** The d20 as it fell. */
  natural: number;
  /** The level's bonus, or the die that was rolled in its place. */
  attackBonus: number;
  total: number;
  armourClass: number;
  hit: boolean;
  critical: boolean;
  /** All of it: the weapon, the bonus and the crit die. It is 0 on a miss, and never less. */
  damage: number;
  /** Null on a miss, as is `damageBonus`. */
  weaponDamage: number | null;
  /** The level's bonus, or the die that was rolled in its place. */
  damageBonus: number | null;
  critDie: number;
  /** Null unless the hit is critical. */
  critRoll: number | null;
}

/** The wayfarer's sheet as it now stands. */
export interface WayfarerResult {
  /** The characters or cities that this call made. */
  created: Array<NewName>;
  name: string;
  endurance: number;
  maxEndurance: number;
  /** The load of all that they carry besides armour. */
  gearLoad: number;
  armourDice: number;
  wounds: number;
  /** The gear's load, and 4 for each armour die. */
  load: number;
  /** Endurance is at or under the load. */
  weary: boolean;
  /** Endurance is 0. */
  down: boolean;
  /** They have a second wound. */
  dying: boolean;
}

/** The hit, and the wayfarer's sheet after it. */
export interface TakeHitResult {
  name: string;
  endurance: number;
  maxEndurance: number;
  /** The load of all that they carry besides armour. */
  gearLoad: number;
  armourDice: number;
  wounds: number;
  /** The gear's load, and 4 for each armour die. */
  load: number;
  /** Endurance is at or under the load. */
  weary: boolean;
  /** Endurance is 0. */
  down: boolean;
  /** They have a second wound. */
  dying: boolean;
  damage: number;
  injury: number | null;
  /** The d12 and the armour's d6s. Null unless the hit was piercing. */
  protection: number | null;
  /** Whether this hit gave a wound. */
  wounded: boolean;
}

/** A half of a split day. */
export type DayPeriod = "MORNING" | "AFTERNOON";

/** Why a nested or daily table gave no row. */
export type TableProblem = "MISSING" | "EXHAUSTED";

/** One row that came up. */
export interface TableEntry {
  /** With its inline dice rolled. */
  text: string;
  /** The total, with any modifier. Null if there is a `problem`. */
  roll: number | null;
  period: DayPeriod | null;
  table: string;
  /** The row's place in its table, from 1. */
  row: number | null;
  problem: TableProblem | null;
  /** The row is from one of Rulekeeper's tables, so its text is in the caller's language. */
  builtIn: boolean;
}

export interface RollTableResult {
  /** In the order rolled. There are several after a split day, a nested table or an overlap. */
  entries: Array<TableEntry>;
  /** The rows still in a table that is drawn without replacement. */
  remaining: number | null;
}

/** The table as it now stands. */
export interface SaveTableResult {
  /** It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty. */
  hidden: boolean | null;
  name: string;
  purpose: string | null;
  formula: string;
  /** If false, a row that has come up is out until `resetTable` puts it back. */
  replacement: boolean;
  rowCount: number;
  drawnCount: number;
  /** `rollDay` rolls it. */
  daily: boolean;
  /** It is one of Rulekeeper's tables, and not the campaign's own. */
  builtIn: boolean;
  /** Gaps, overlaps, and whatever else may not be as it was meant. */
  warnings: Array<string>;
  /** It took the place of the campaign's earlier table of this name. */
  replaced: boolean;
}

export interface SaveTablesResult {
  tables: Array<SaveTableResult>;
}

/** One row of a table. */
export interface TableRow {
  low: number;
  high: number;
  text: string;
  /** Another table, which this row rolls. */
  table: string | null;
  /** This row rolls its table twice more: for the morning, and for the afternoon. */
  splitDay: boolean;
}

/** The table as it now stands, and the row that was changed. */
export interface ChangeTableRowResult {
  /** It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty. */
  hidden: boolean | null;
  name: string;
  purpose: string | null;
  formula: string;
  /** If false, a row that has come up is out until `resetTable` puts it back. */
  replacement: boolean;
  rowCount: number;
  drawnCount: number;
  /** `rollDay` rolls it. */
  daily: boolean;
  /** It is one of Rulekeeper's tables, and not the campaign's own. */
  builtIn: boolean;
  /** Gaps, overlaps, and whatever else may not be as it was meant. */
  warnings: Array<string>;
  /** It took the place of the campaign's earlier table of this name. */
  replaced: boolean;
  row: TableRow;
}

/** The table as it now stands, and the rows that were deleted. */
export interface DeleteTableRowsResult {
  /** It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty. */
  hidden: boolean | null;
  name: string;
  purpose: string | null;
  formula: string;
  /** If false, a row that has come up is out until `resetTable` puts it back. */
  replacement: boolean;
  rowCount: number;
  drawnCount: number;
  /** `rollDay` rolls it. */
  daily: boolean;
  /** It is one of Rulekeeper's tables, and not the campaign's own. */
  builtIn: boolean;
  /** Gaps, overlaps, and whatever else may not be as it was meant. */
  warnings: Array<string>;
  /** It took the place of the campaign's earlier table of this name. */
  replaced: boolean;
  deleted: Array<TableRow>;
}

export interface ResetTableResult {
  name: string;
  /** How many rows were put back. */
  returned: number;
  /** How many the table now has to give. */
  remaining: number;
}

export interface DeleteTableResult {
  name: string;
}

/** A whole table. */
export interface GetTableResult {
  /** It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty. */
  hidden: boolean | null;
  name: string;
  purpose: string | null;
  formula: string;
  /** If false, a row that has come up is out until `resetTable` puts it back. */
  replacement: boolean;
  rowCount: number;
  drawnCount: number;
  /** `rollDay` rolls it. */
  daily: boolean;
  /** It is one of Rulekeeper's tables, and not the campaign's own. */
  builtIn: boolean;
  rows: Array<TableRow>;
  /** The places, from 1, of the rows that are out. */
  drawn: Array<number>;
}

/** A table without its rows. `getTable` gives those. */
export interface TableSummary {
  /** It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty. */
  hidden: boolean | null;
  name: string;
  purpose: string | null;
  formula: string;
  /** If false, a row that has come up is out until `resetTable` puts it back. */
  replacement: boolean;
  rowCount: number;
  drawnCount: number;
  /** `rollDay` rolls it. */
  daily: boolean;
  /** It is one of Rulekeeper's tables, and not the campaign's own. */
  builtIn: boolean;
}

export interface ListBuiltInTablesResult {
  tables: Array<TableSummary>;
}

export interface RollDayResult {
  day: number;
  entries: Array<TableEntry>;
}

export interface DayResult {
  /** 0 until the first `rollDay`. */
  day: number;
  /** What `rollDay` rolls, in order. */
  dailyTables: Array<string>;
  /** The hours that have passed since the day began. */
  hour: number;
}

/** The fact, as the campaign's `facts` list it. */
export interface EstablishFactResult {
  /** It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty. */
  hidden: boolean | null;
  /** The record that established it. */
  seq: number;
  day: number;
  text: string;
  subject: string | null;
  table: string | null;
}

/** The fact that was deleted. */
export interface DeleteFactResult {
  /** It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty. */
  hidden: boolean | null;
  /** The record that established it. */
  seq: number;
  day: number;
  text: string;
  subject: string | null;
  table: string | null;
}

/** One of the tables that a file holds. */
export interface TableInFile {
  /** Give it as `pick` to preview or import this table. */
  number: number;
  name: string | null;
  formula: string | null;
  rowCount: number;
  /** Why it cannot be imported. */
  problem: string | null;
}

export interface PreviewTableResult {
  format: TableFormat;
  /** The title that the file gives. */
  name: string | null;
  purpose: string | null;
  formula: string;
  replacement: boolean;
  rows: Array<TableRow>;
  /** Gaps, overlaps, guesses, and any text that was left out. */
  warnings: Array<string>;
  /** Which of the file's tables this is: the one picked, or else the first that can be read. Null if the file's lists were read as one table. */
  number: number | null;
  /** All the tables in the file. */
  tables: Array<TableInFile>;
}

export interface ExportTableResult {
  name: string;
  format: TableFormat;
  /** The text of the file. */
  content: string;
  /** What the other tool will do differently. */
  warnings: Array<string>;
}

/** The edges of a map, which are part of it. */
export interface RealmBounds {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
}

/** A `FRESH` ruin is rolled for next season. The roll gives one of the other three. An `ABANDONED` ruin is rolled for again only under the option `ruinsKeepRolling`. */
export type RuinState = "FRESH" | "RETURNING" | "RETURNING_AS_TWINS" | "ABANDONED";

export interface City {
  name: string;
  /** 0 for a ruin. */
  size: number;
  /** Null only on a road map, where a place is optional and serves only for drawing. */
  x: number | null;
  y: number | null;
  /** Null for a living city. */
  ruin: RuinState | null;
  /** Its place in the order of creation, from 0. */
  order: number;
  /** The ruin from which it sprang, if it is a second twin. */
  twinOf: string | null;
}

/** A road between two cities. It runs both ways. */
export interface Road {
  from: string;
  to: string;
  days: number;
}

/** Something that the characters did, which counts in the coming season. */
export interface Deed {
  city: string;
  modifier: number;
  reason: string;
  /** The record in which it was noted. */
  seq: number;
}

/** One level of prosperity, taxed or plundered. */
export interface Tribute {
  donor: string;
  taker: string;
}

/** A realm's whole map. */
export interface RealmResult {
  name: string;
  grid: RealmGrid;
  /** Null for a map without edges. */
  bounds: RealmBounds | null;
  /** How many seasons have passed. */
  season: number;
  /** Ruins included. */
  cityCount: number;
  roadCount: number;
  /** In order of creation, ruins included. */
  cities: Array<City>;
  roads: Array<Road>;
  /** Those that will count in the coming season, oldest first. */
  deeds: Array<Deed>;
  /** Last season's, in the order that they were paid. */
  tributes: Array<Tribute>;
}

/** The city as it now stands. */
export interface SetCityResult {
  /** The characters or cities that this call made. */
  created: Array<NewName>;
  name: string;
  /** 0 for a ruin. */
  size: number;
  /** Null only on a road map, where a place is optional and serves only for drawing. */
  x: number | null;
  y: number | null;
  /** Null for a living city. */
  ruin: RuinState | null;
  /** Its place in the order of creation, from 0. */
  order: number;
  /** The ruin from which it sprang, if it is a second twin. */
  twinOf: string | null;
  realm: string;
}

export interface SetRoadResult {
  realm: string;
  city: string;
  to: string;
  /** Null when there is no longer a road. */
  days: number | null;
}

/** The deed, as it was noted. */
export interface RecordDeedResult {
  city: string;
  modifier: number;
  reason: string;
  /** The record in which it was noted. */
  seq: number;
  realm: string;
  /** What all of the season's deeds for this city come to: -1, 0 or 1. */
  net: number;
  /** False for a ruin that does not return in the coming season, and so has no roll to modify. */
  counts: boolean;
}

/** A roll under the city's size is need, an equal one is rationing, and over is surplus. */
export type Prosperity = "NEED" | "RATIONING" | "SURPLUS";

/** What the end of a season did to a city. One that `FELL` shrank into a ruin. */
export type CityChange = "UNCHANGED" | "GREW" | "SHRANK" | "FELL";

/** A city's line in the chronicle. Its `size` and `ruin` are as the season left them. */
export interface CitySeason {
  name: string;
  /** 0 for a ruin. */
  size: number;
  /** Null only on a road map, where a place is optional and serves only for drawing. */
  x: number | null;
  y: number | null;
  /** Null for a living city. */
  ruin: RuinState | null;
  /** Its place in the order of creation, from 0. */
  order: number;
  /** The ruin from which it sprang, if it is a second twin. */
  twinOf: string | null;
  /** It rose from ruin, or was founded as a twin, at the start of this season. */
  returned: boolean;
  /** Null unless it was rolled for as a ruin. */
  ruinRoll: number | null;
  /** The size that it rolled against. */
  sizeBefore: number;
  /** The die as it fell. Null for a ruin, as is its prosperity. */
  roll: number | null;
  /** What deeds added to the roll. */
  modifier: number;
  /** Before any tribute was paid. */
  prosperityBefore: Prosperity | null;
  prosperityAfter: Prosperity | null;
  change: CityChange;
}

/** The chronicle of a season. */
export interface AdvanceSeasonResult {
  realm: string;
  /** The first is 1. */
  season: number;
  /** In order of creation, ruins included. */
  cities: Array<CitySeason>;
  /** In the order that they were paid. */
  tributes: Array<Tribute>;
}

export interface DeleteCityResult {
  realm: string;
  city: string;
}

export interface DeleteRealmResult {
  realm: string;
}

export interface HeroTrait {
  name: string;
  die: number;
  bonus: number;
}

/** One value on a sheet that has changed. */
export interface HeroChange {
  /** The sheet's field, such as `toughness`, `traits` or `weapons`. */
  field: string;
  /** Which trait or weapon. */
  name: string | null;
  /** Null when it was not on the sheet. */
  before: string | null;
  /** Null when it was removed. It equals `before` if only a weapon's details changed. */
  after: string | null;
}

/** The hero whose sheet an import would replace. */
export interface ExistingCharacter {
  /** It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty. */
  hidden: boolean | null;
  /** In the campaign. It differs from the file's if an external id found them. */
  name: string;
  /** They would be a player's after the import. */
  player: boolean;
  changed: Array<HeroChange>;
  /** Those changes as a sentence. */
  changedText: string | null;
}

/** One character as they would be imported. One with a `problem` has only a name. */
export interface CharacterInFile {
  /** Give it in `pick` to import this one. A name that repeats in the file has a number. */
  name: string;
  wildCard: boolean;
  /** The file marks them as a player's. */
  player: boolean;
  traits: Array<HeroTrait>;
  /** Without armour. */
  toughness: number | null;
  armour: number;
  parry: number | null;
  pace: number | null;
  size: number;
  bennies: number;
  maxWounds: number | null;
  ignoredWounds: number | null;
  abilities: Array<string>;
  weapons: Array<HeroWeapon>;
  /** Prose, powers, gear, and whatever else is kept as text. */
  description: string | null;
  externalId: string | null;
  /** Guesses, and what was left out or not understood. */
  warnings: Array<string>;
  /** Why they cannot be imported. */
  problem: string | null;
  /** Who has this name or external id in the campaign. Only the GM is told. */
  existing: ExistingCharacter | null;
}

export interface PreviewCharactersResult {
  format: CharacterFormat;
  characters: Array<CharacterInFile>;
  /** About the file as a whole. */
  warnings: Array<string>;
}

export interface SavedCharacter {
  /** In the campaign. It may have a number added, or be the name of the one whom the id found. */
  name: string;
  /** False if an existing sheet was updated. */
  created: boolean;
  /** What changed on an existing sheet. */
  changed: Array<HeroChange>;
  warnings: Array<string>;
}

export interface SaveCharactersResult {
  /** The characters or cities that this call made. */
  created: Array<NewName>;
  characters: Array<SavedCharacter>;
  /** About the file as a whole. */
  warnings: Array<string>;
}

export interface ExportCharactersResult {
  format: CharacterExportFormat;
  /** Those who are in the file. */
  characters: Array<string>;
  /** The text of the file. */
  content: string;
  warnings: Array<string>;
}

export interface ExposureClock {
  hazard: Hazard;
  /** Rounds of smoke or drowning, or hours of the rest. */
  elapsed: number;
}

/** What the story is about. On a Joker it is the player's `CHOICE`. */
export type InterludeTheme = "TRAGEDY" | "DESIRE" | "VICTORY" | "LOVE" | "CHOICE";

/** The sheet as it now stands. */
export interface HeroResult {
  /** The characters or cities that this call made. */
  created: Array<NewName>;
  /** It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty. */
  hidden: boolean | null;
  wildCard: boolean;
  wounds: number;
  shaken: boolean;
  /** They have failed to shake it off this round, or this turn outside a scene. */
  triedToShakeOff: boolean;
  /** The levels from all sources. */
  fatigue: number;
  fatigueBySource: Array<FatigueLevels>;
  /** Distracted and Vulnerable, until the end of their next turn. */
  conditions: Array<HeroCondition>;
  /** The intensity of the fire that they have caught, or 0. */
  burning: number;
  afflictions: Array<Affliction>;
  incapacitated: boolean;
  /** The modifier that helpers have put on their next roll. */
  support: number;
  /** Those who have supported that roll outside a scene. */
  helpers: Array<string>;
  /** The scenes in which they hold a Joker this round. */
  jokers: Array<string>;
  freshWounds: FreshWounds | null;
  /** Those who have tried to heal them since they were last wounded. */
  healingTries: Array<HealingTry>;
  /** They run from what frightened them, until the end of their next turn. */
  fleeing: boolean;
  name: string;
  /** A player's hero, to whom a Joker gives a Benny. */
  player: boolean;
  traits: Array<HeroTrait>;
  /** Without armour. */
  toughness: number;
  armour: number;
  metalArmour: boolean;
  edges: Array<HeroEdge>;
  bennies: number;
  conviction: number;
  heldRoll: HeldRoll | null;
  exposure: Array<ExposureClock>;
  /** A story that has been told and not yet rewarded. */
  interlude: InterludeTheme | null;
  parry: number;
  /** The GM has set Toughness, so it does not follow the Vigor die. */
  toughnessSet: boolean;
  /** The GM has set Parry, so it does not follow the Fighting die. */
  parrySet: boolean;
  weapons: Array<HeroWeapon>;
  /** The procedures at which their player has had the one try, until time passes. */
  tried: Array<string>;
  /** Edges, Hindrances and special abilities. Those that the rules know take effect. */
  abilities: Array<string>;
  /** How many Wounds they can have and still act, in place of what their abilities give. */
  maxWounds: number | null;
  /** The points of Wound penalty that they ignore, in place of what their abilities give. */
  ignoredWounds: number | null;
  pace: number | null;
  /** It adds to a Toughness that follows Vigor. */
  size: number;
  description: string | null;
  /** What another tool knows them by. An import matches it before the name. */
  externalId: string | null;
  /** What `setHero` changed. Other calls leave it empty. */
  changed: Array<HeroChange>;
  /** From `setHero`: a d4 stands in for Vigor in working out Toughness. */
  warning: string | null;
}

/** Another name for a trait that the rules know. */
export interface TraitName {
  name: string;
  /** The English name, such as Vigor. */
  trait: string;
}

export interface TraitNames {
  /** The campaign's own. */
  names: Array<TraitName>;
  /** The Swedish and Hungarian names, which count in every campaign. */
  builtIn: Array<TraitName>;
}

/** How someone now stands. */
export interface StandingResult {
  /** It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty. */
  hidden: boolean | null;
  wildCard: boolean;
  wounds: number;
  shaken: boolean;
  /** They have failed to shake it off this round, or this turn outside a scene. */
  triedToShakeOff: boolean;
  /** The levels from all sources. */
  fatigue: number;
  fatigueBySource: Array<FatigueLevels>;
  /** Distracted and Vulnerable, until the end of their next turn. */
  conditions: Array<HeroCondition>;
  /** The intensity of the fire that they have caught, or 0. */
  burning: number;
  afflictions: Array<Affliction>;
  incapacitated: boolean;
  /** The modifier that helpers have put on their next roll. */
  support: number;
  /** Those who have supported that roll outside a scene. */
  helpers: Array<string>;
  /** The scenes in which they hold a Joker this round. */
  jokers: Array<string>;
  freshWounds: FreshWounds | null;
  /** Those who have tried to heal them since they were last wounded. */
  healingTries: Array<HealingTry>;
  /** They run from what frightened them, until the end of their next turn. */
  fleeing: boolean;
  name: string;
  scene: Scene | null;
  /** The condition that `setCondition` gave. */
  gained: HeroCondition | null;
}

export type HeroNoteKind = "INFORMATION" | "FAVOUR" | "ENEMY" | "SCAR";

/** The note that is gone. */
export interface RemoveHeroNoteResult {
  character: string;
  /** The record that made it. */
  seq: number;
  kind: HeroNoteKind;
  subject: string | null;
}

/** Why a trait roll is modified. `GIVEN` is the caller's own `modifier`, and `PARTICIPANT` the one with which they entered a chase. An `ABILITY` or a `CONDITION` has a `name`. */
export type ModifierReason = "GIVEN" | "TRAIT" | "UNTRAINED" | "WOUNDS" | "FATIGUE" | "DISTRACTED" | "VULNERABLE_OPPONENT" | "SUPPORT" | "JOKER" | "CLUB" | "RANGE" | "PARTICIPANT" | "HANDLING" | "VEHICLE_WOUNDS" | "FEAR" | "HAZARD" | "NUMBERS" | "ARMY" | "LOSSES" | "PATIENT_WOUNDS" | "ABILITY" | "CONDITION" | "IGNORED_WOUNDS" | "GANG_UP" | "COVER" | "WILD_ATTACK" | "MULTI_ACTION";

export interface TraitModifier {
  reason: ModifierReason;
  value: number;
  /** Which ability or condition, in English. */
  name: string | null;
}

/** How a trait roll went. */
export type TraitOutcome = "CRITICAL_FAILURE" | "FAILURE" | "SUCCESS" | "RAISE";

/** One trait roll, and the scene in which it is made or held. */
export interface TraitRollResult {
  /** It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty. */
  hidden: boolean | null;
  name: string | null;
  trait: string | null;
  die: number;
  /** The trait die and its aces. */
  traitTotal: number;
  /** The wild die and its aces. An Extra has none. */
  wildTotal: number | null;
  convictionTotal: number | null;
  modifiers: Array<TraitModifier>;
  total: number;
  target: number;
  outcome: TraitOutcome;
  raises: number;
  /** The procedure that will use these dice. Until then the total and outcome are a preview. */
  heldFor: string | null;
  /** When this was answered, the roller could pay for `spendBenny` and use it on this roll. */
  bennyOpen: boolean;
  /** A d4 stood in for an attribute that the sheet lacks. */
  warning: string | null;
  scene: Scene | null;
}

/** One trait roll, with everything that went into it. */
export interface TraitRoll {
  /** It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty. */
  hidden: boolean | null;
  name: string | null;
  trait: string | null;
  die: number;
  /** The trait die and its aces. */
  traitTotal: number;
  /** The wild die and its aces. An Extra has none. */
  wildTotal: number | null;
  convictionTotal: number | null;
  modifiers: Array<TraitModifier>;
  total: number;
  target: number;
  outcome: TraitOutcome;
  raises: number;
  /** The procedure that will use these dice. Until then the total and outcome are a preview. */
  heldFor: string | null;
  /** When this was answered, the roller could pay for `spendBenny` and use it on this roll. */
  bennyOpen: boolean;
  /** A d4 stood in for an attribute that the sheet lacks. */
  warning: string | null;
}

/** What the damage dice gave, with the d6 of a raise and without any other bonus. */
export interface DamageReroll {
  earlier: number;
  reroll: number;
  kept: number;
}

export interface SpendBennyResult {
  /** It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty. */
  hidden: boolean | null;
  /** Of the roll that is kept. For a held roll it is a preview. */
  total: number;
  outcome: TraitOutcome;
  raises: number;
  /** What the Benny bought. */
  reroll: TraitRoll;
  /** The better of the two, unless the reroll is a critical failure. */
  kept: TraitRoll;
  /** Those left. */
  bennies: number;
  scene: Scene | null;
  /** Another Benny can be spent. */
  bennyOpen: boolean;
  /** The record of the call that made the roll. Null for a held roll, as the fields below are. */
  seq: number | null;
  /** The record whose consequences this one replaces: that call, or the last Benny on it. */
  replaces: number | null;
  /** That call's. */
  procedure: string | null;
  /** Which of the hero's rolls in that call it was, counted from 1. */
  rollNumber: number | null;
  /** That call's result as it now stands, in the form that its procedure gives. */
  result: unknown;
  /** After a Benny on damage. `reroll` and `kept` are then both the roll to hit. */
  damage: DamageReroll | null;
}

/** The sheet without its held roll. */
export interface DiscardHeldRollResult {
  /** The characters or cities that this call made. */
  created: Array<NewName>;
  /** It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty. */
  hidden: boolean | null;
  wildCard: boolean;
  wounds: number;
  shaken: boolean;
  /** They have failed to shake it off this round, or this turn outside a scene. */
  triedToShakeOff: boolean;
  /** The levels from all sources. */
  fatigue: number;
  fatigueBySource: Array<FatigueLevels>;
  /** Distracted and Vulnerable, until the end of their next turn. */
  conditions: Array<HeroCondition>;
  /** The intensity of the fire that they have caught, or 0. */
  burning: number;
  afflictions: Array<Affliction>;
  incapacitated: boolean;
  /** The modifier that helpers have put on their next roll. */
  support: number;
  /** Those who have supported that roll outside a scene. */
  helpers: Array<string>;
  /** The scenes in which they hold a Joker this round. */
  jokers: Array<string>;
  freshWounds: FreshWounds | null;
  /** Those who have tried to heal them since they were last wounded. */
  healingTries: Array<HealingTry>;
  /** They run from what frightened them, until the end of their next turn. */
  fleeing: boolean;
  name: string;
  /** A player's hero, to whom a Joker gives a Benny. */
  player: boolean;
  traits: Array<HeroTrait>;
  /** Without armour. */
  toughness: number;
  armour: number;
  metalArmour: boolean;
  edges: Array<HeroEdge>;
  bennies: number;
  conviction: number;
  heldRoll: HeldRoll | null;
  exposure: Array<ExposureClock>;
  /** A story that has been told and not yet rewarded. */
  interlude: InterludeTheme | null;
  parry: number;
  /** The GM has set Toughness, so it does not follow the Vigor die. */
  toughnessSet: boolean;
  /** The GM has set Parry, so it does not follow the Fighting die. */
  parrySet: boolean;
  weapons: Array<HeroWeapon>;
  /** The procedures at which their player has had the one try, until time passes. */
  tried: Array<string>;
  /** Edges, Hindrances and special abilities. Those that the rules know take effect. */
  abilities: Array<string>;
  /** How many Wounds they can have and still act, in place of what their abilities give. */
  maxWounds: number | null;
  /** The points of Wound penalty that they ignore, in place of what their abilities give. */
  ignoredWounds: number | null;
  pace: number | null;
  /** It adds to a Toughness that follows Vigor. */
  size: number;
  description: string | null;
  /** What another tool knows them by. An import matches it before the name. */
  externalId: string | null;
  /** What `setHero` changed. Other calls leave it empty. */
  changed: Array<HeroChange>;
  /** From `setHero`: a d4 stands in for Vigor in working out Toughness. */
  warning: string | null;
  scene: Scene | null;
}

/** Two rolls against each other, and the scene in which they are made. */
export interface OpposedRollResult {
  /** It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty. */
  hidden: boolean | null;
  actor: TraitRoll;
  defender: TraitRoll;
  /** The actor's, who must reach 4 and beat the defender. */
  outcome: TraitOutcome;
  /** Counted from the higher of 4 and the defender's total. */
  raises: number;
  /** The actor's total less the defender's. */
  margin: number | null;
  scene: Scene | null;
}

export interface SupportRollResult {
  roll: TraitRoll;
  /** What this roll gives: -2, 0, +1 or +2. */
  bonus: number;
  supported: string | null;
  /** All that is now on their next roll, from -4 to +4. */
  support: number;
  scene: Scene | null;
}

/** What a blow did, and the scene in which it fell. */
export interface DamageRollResult {
  /** It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty. */
  hidden: boolean | null;
  name: string | null;
  total: number;
  /** With any armour that counted. */
  toughness: number;
  /** Whether the victim is now Shaken. */
  shaken: boolean;
  /** The Wounds that this blow gave. */
  wounds: number;
  incapacitated: boolean;
  standing: HeroStanding;
  /** The victim's abilities that lessened the blow, or kept them on their feet. */
  abilities: Array<string>;
  /** The option `woundCap` lessened the Wounds. */
  capped: boolean;
  scene: Scene | null;
  /** The dice that were rolled. */
  formula: string | null;
}

export interface SoakResult {
  roll: TraitRoll;
  soaked: number;
  /** What is left of the blow's Wounds. */
  wounds: number;
  shaken: boolean;
  /** Those left, unless the caller counts them. */
  bennies: number | null;
  standing: HeroStanding;
  scene: Scene | null;
}

export interface ShakeOffResult {
  /** With `benny` nothing is rolled, and this is a success whose die and totals are 0. */
  roll: TraitRoll;
  shaken: boolean;
  scene: Scene | null;
  /** A Benny was spent in place of the roll. */
  benny: boolean;
  /** Those left, unless the caller counts them. */
  bennies: number | null;
}

/** `success`, `failure` and `criticalFailure` add up to 1. */
export interface TraitOddsResult {
  /** With or without raises. */
  success: Probability;
  /** At least one. */
  raise: Probability;
  /** A success with no raise. */
  plainSuccess: Probability;
  /** One that is not critical. */
  failure: Probability;
  criticalFailure: Probability;
  /** All of the modifiers that would apply. */
  modifier: number;
  /** A d4 stands in for an attribute that the sheet lacks. */
  warning: string | null;
}

export interface DealInitiativeResult {
  /** The first to act comes first. */
  order: Array<InitiativeCard>;
  scene: Scene | null;
  /** Those who took part until this deal, and whom its `participants` left out. */
  dropped: Array<string>;
}

export interface DrawCardsResult {
  /** In the order drawn. */
  cards: Array<string>;
  /** The cards still in the deck. */
  left: number;
  scene: Scene | null;
}

export interface JoinSceneResult {
  scene: Scene;
  /** The newcomers, with any numbers that a `count` gave them. */
  joined: Array<string>;
  /** The Bennies that their Jokers gave to each player's hero. */
  jokerBennies: number;
}

export interface LeaveSceneResult {
  scene: Scene;
  name: string;
}

export interface EndTurnResult {
  name: string;
  standing: HeroStanding;
  scene: Scene | null;
}

export interface NextRoundResult {
  scene: Scene;
  /** Those who had not acted, and lost their turn. */
  skipped: Array<string>;
}

export interface SceneResult {
  scene: Scene;
}

/** What was added to the damage dice of a hit. */
export interface DamageBonuses {
  /** For a Joker, a wild attack, or the caller's `damageModifier`. */
  modifiers: Array<TraitModifier>;
  /** The acing d6 of Conviction. */
  conviction: number | null;
}

export interface AttackResult {
  /** It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty. */
  hidden: boolean | null;
  target: string;
  weapon: string | null;
  range: ChaseRange | null;
  /** Its `target` is the Parry, or 4 at range. */
  roll: TraitRoll;
  hit: boolean;
  /** The damage dice, without the d6 of a raise. */
  formula: string;
  /** The attacker's sheet has no Strength, so a d4 stands in for it. */
  lacksStrength: boolean;
  /** Null after a miss. */
  damage: number | null;
  /** The part of it that the d6 of a raise gave. */
  raiseDamage: number;
  /** With any armour that counts against this weapon. */
  toughness: number;
  /** The Wounds that this blow gave. */
  wounds: number;
  shaken: boolean;
  incapacitated: boolean;
  /** The target's, right after the blow. */
  standing: HeroStanding;
  scene: Scene | null;
  /** The other parts of the damage. Null after a miss. */
  damageBonuses: DamageBonuses | null;
  /** What the call gave as an inline target's. */
  armour: number | null;
  /** What armour piercing took off the target's Toughness. */
  pierced: number;
  /** The weapon pierces armour, but the target's is not known. */
  piercingUnused: boolean;
  /** The target's abilities that lessened the blow, or kept them on their feet. */
  abilities: Array<string>;
  /** The option `woundCap` lessened the Wounds. */
  capped: boolean;
  /** What is left in a weapon that uses ammo. */
  ammo: number | null;
}

/** Every chance is of the whole attack, with misses counted. */
export interface AttackOddsResult {
  hit: Probability;
  /** A hit with a raise. */
  raise: Probability;
  /** The damage reaches Toughness, with or without Wounds. */
  shaken: Probability;
  /** Of exactly 0 Wounds, 1 and so on, before any soak. The last is of that many or more. */
  wounds: Array<Probability>;
  incapacitated: Probability;
  /** All that would be added to the roll to hit. */
  modifier: number;
  /** The Parry, or 4 at range. */
  target: number;
  /** The damage dice, without the d6 of a raise. */
  formula: string;
  /** With any armour that counts against this weapon. */
  toughness: number;
}

export interface HealResult {
  target: string;
  roll: TraitRoll;
  /** The Wounds removed, or -1 if a critical failure has added one. */
  healed: number;
  /** Those that the patient now has. */
  wounds: number;
  standing: HeroStanding;
  scene: Scene | null;
}

export interface WaitTurnResult {
  scene: Scene;
  name: string;
}

export interface DeleteSceneResult {
  name: string;
}

export interface TimedCheck {
  /** The hour or the round on the clock. */
  at: number;
  roll: TraitRoll;
  /** From all sources, after this check. */
  fatigue: number;
  hazard: Hazard;
}

export interface HeroAfterTime {
  name: string;
  /** In the order in which they fell due. */
  checks: Array<TimedCheck>;
  /** Something ended, or they gained Fatigue. */
  changed: boolean;
  standing: HeroStanding;
}

export interface PassTimeResult {
  hours: number;
  day: number;
  /** From 0 to 23. */
  hour: number;
  heroes: Array<HeroAfterTime>;
  /** Each day that began, with its daily tables. */
  days: Array<RollDayResult>;
}

/** What the blow did, and the chase after it. */
export interface DamageVehicleResult {
  scene: Scene;
  /** The damage, if it was rolled. */
  total: number | null;
  /** The Wounds that this blow gave. */
  wounds: number;
  vehicle: ChaseVehicle;
  /** The option `woundCap` lessened the Wounds. */
  capped: boolean;
  /** The dice, if the damage was rolled. */
  formula: string | null;
}

export interface ChaseComplicationResult {
  scene: Scene;
  roll: TraitRoll;
  /** Null after a success. */
  consequence: ChaseMishap | null;
  /** It cost the action: they lost control, or had no ground to lose. */
  actionLost: boolean;
}

/** Two rolls against each other. Each shows its own outcome against 4. */
export interface OpposedRoll {
  /** It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty. */
  hidden: boolean | null;
  actor: TraitRoll;
  defender: TraitRoll;
  /** The actor's, who must reach 4 and beat the defender. */
  outcome: TraitOutcome;
  /** Counted from the higher of 4 and the defender's total. */
  raises: number;
  /** The actor's total less the defender's. */
  margin: number | null;
}

export interface ChaseContestResult {
  scene: Scene;
  contest: OpposedRoll;
  against: string;
  outcome: TraitOutcome;
  /** The cards gained. */
  moved: number;
  /** What a trick did to its target. */
  conditions: Array<HeroCondition>;
  caught: boolean;
}

/** What a blow did. */
export interface DamageTaken {
  /** It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty. */
  hidden: boolean | null;
  name: string | null;
  total: number;
  /** With any armour that counted. */
  toughness: number;
  /** Whether the victim is now Shaken. */
  shaken: boolean;
  /** The Wounds that this blow gave. */
  wounds: number;
  incapacitated: boolean;
  standing: HeroStanding;
  /** The victim's abilities that lessened the blow, or kept them on their feet. */
  abilities: Array<string>;
  /** The option `woundCap` lessened the Wounds. */
  capped: boolean;
}

/** What a blow did to a vehicle. It is never Shaken, so only raises count. */
export interface VehicleDamage {
  /** The damage, if it was rolled. */
  total: number | null;
  /** The Wounds that this blow gave. */
  wounds: number;
  vehicle: ChaseVehicle;
  /** The option `woundCap` lessened the Wounds. */
  capped: boolean;
}

export interface ChaseAttackResult {
  /** It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty. */
  hidden: boolean | null;
  scene: Scene;
  against: string;
  range: ChaseRange;
  roll: TraitRoll;
  hit: boolean;
  /** To the person. */
  damage: DamageTaken | null;
  vehicleDamage: VehicleDamage | null;
  /** The damage dice. */
  formula: string | null;
  /** The attacker's sheet has no Strength, so a d4 stands in for it. */
  lacksStrength: boolean;
  weapon: string | null;
  /** What was added to the damage dice, if they were rolled. */
  damageBonuses: DamageBonuses | null;
  /** What armour piercing took off the person's Toughness. */
  pierced: number;
  /** The weapon pierces armour, but the target's is not known. */
  piercingUnused: boolean;
  /** What is left in a weapon that uses ammo. */
  ammo: number | null;
}

export interface ChaseEscapeResult {
  scene: Scene;
  name: string;
  roll: TraitRoll | null;
  escaped: boolean;
}

export interface SoakVehicleResult {
  /** It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty. */
  hidden: boolean | null;
  scene: Scene;
  roll: TraitRoll;
  soaked: number;
  /** What is left of the blow's Wounds. */
  wounds: number;
  /** The driver paid, as an Ace, and not the vehicle's pool. */
  ownBenny: boolean;
  vehicle: ChaseVehicle;
}

export interface ChaseRepairResult {
  scene: Scene;
  roll: TraitRoll;
  /** The Wounds removed: 0 or 1. */
  repaired: number;
  vehicle: ChaseVehicle;
}

export interface ChaseTakeWheelResult {
  scene: Scene;
  /** The new driver. */
  name: string;
  /** The old driver, who rides on as a passenger. */
  relieved: string;
}

export interface ChaseOnFootResult {
  scene: Scene;
  /** Those who go on. */
  names: Array<string>;
}

/** The vehicle as it now stands. */
export interface SetVehicleResult {
  /** It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty. */
  hidden: boolean | null;
  name: string;
  toughness: number;
  handling: number;
  /** The Wounds that it can take. The next disables it. */
  bears: number;
  bennies: number;
  wounds: number;
  disabled: boolean;
  freshWounds: FreshWounds | null;
  /** The running chase that uses it. */
  chase: string | null;
  /** The running chase that uses it. */
  scene: Scene | null;
}

export interface DeleteVehicleResult {
  name: string;
}

export interface DramaticTaskResult {
  scene: Scene;
  /** Gathered so far. */
  tokens: number;
  needed: number;
  /** The round now being played, or the one in which the task ended. */
  round: number;
  status: SceneStatus;
}

export interface DramaticTaskActionResult {
  scene: Scene;
  /** Gathered so far. */
  tokens: number;
  needed: number;
  /** The round now being played, or the one in which the task ended. */
  round: number;
  status: SceneStatus;
  roll: TraitRoll;
  /** The change in tokens, which a critical failure can make -1. */
  gained: number;
}

export interface DramaticTaskOddsResult {
  succeeded: Probability;
  failed: Probability;
  /** The chance of reaching the goal in exactly the first round, the second, and so on. */
  byRound: Array<Probability>;
  needed: number;
}

export interface FearCheckResult {
  /** It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty. */
  hidden: boolean | null;
  /** The Fearless roll nothing, and theirs is a success whose die and totals are 0. */
  roll: TraitRoll;
  outcome: TraitOutcome;
  /** The size of the penalty, after hardening. */
  penalty: number;
  /** The d20, plus the penalty, plus 2 after a critical failure. Null after a success. */
  tableTotal: number | null;
  effect: FearEffect | null;
  /** The row's own words, in a campaign's table. */
  text: string | null;
  standing: HeroStanding;
  /** What the effect does, and when it ends. */
  explanation: string | null;
  scene: Scene | null;
  /** Those that spared them the roll, or that changed the total on the fear table. */
  abilities: Array<string>;
}

export interface HardenAgainstFearResult {
  roll: TraitRoll;
  threat: string;
  hardened: boolean;
  /** By how much the threat's penalty is now lessened. For an inline roller, by this roll. */
  levels: number;
}

export interface FearRow {
  /** The lowest total of the row. It runs until the next begins. */
  atLeast: number;
  effect: FearEffect;
  text: string | null;
}

export interface FearTable {
  rows: Array<FearRow>;
}

export interface FallResult {
  /** It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty. */
  hidden: boolean | null;
  name: string | null;
  total: number;
  /** With any armour that counted. */
  toughness: number;
  /** Whether the victim is now Shaken. */
  shaken: boolean;
  /** The Wounds that this blow gave. */
  wounds: number;
  incapacitated: boolean;
  standing: HeroStanding;
  /** The victim's abilities that lessened the blow, or kept them on their feet. */
  abilities: Array<string>;
  /** The option `woundCap` lessened the Wounds. */
  capped: boolean;
  /** The same as `total`. */
  damage: number;
  /** The dice that were rolled. */
  formula: string;
  scene: Scene | null;
  athletics: TraitRoll | null;
  /** The height that counted. */
  metres: number;
}

export interface BurnResult {
  /** It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty. */
  hidden: boolean | null;
  name: string | null;
  total: number;
  /** With any armour that counted. */
  toughness: number;
  /** Whether the victim is now Shaken. */
  shaken: boolean;
  /** The Wounds that this blow gave. */
  wounds: number;
  incapacitated: boolean;
  standing: HeroStanding;
  /** The victim's abilities that lessened the blow, or kept them on their feet. */
  abilities: Array<string>;
  /** The option `woundCap` lessened the Wounds. */
  capped: boolean;
  /** The same as `total`. */
  damage: number;
  /** The dice that were rolled. */
  formula: string;
  scene: Scene | null;
  /** In this call. */
  caughtFire: boolean;
  /** The intensity at which they burn until `relieveHazard`, or 0. */
  burning: number;
}

/** What a hazard did. */
export interface HazardDamage {
  /** It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty. */
  hidden: boolean | null;
  name: string | null;
  total: number;
  /** With any armour that counted. */
  toughness: number;
  /** Whether the victim is now Shaken. */
  shaken: boolean;
  /** The Wounds that this blow gave. */
  wounds: number;
  incapacitated: boolean;
  standing: HeroStanding;
  /** The victim's abilities that lessened the blow, or kept them on their feet. */
  abilities: Array<string>;
  /** The option `woundCap` lessened the Wounds. */
  capped: boolean;
  /** The same as `total`. */
  damage: number;
  /** The dice that were rolled. */
  formula: string;
  scene: Scene | null;
}

export interface ExposureCheck {
  /** The hour or the round on the clock. */
  at: number;
  roll: TraitRoll;
  /** From all sources, after this check. */
  fatigue: number;
}

export interface EndureResult {
  name: string | null;
  hazard: Hazard;
  checks: Array<ExposureCheck>;
  /** From all sources. */
  fatigue: number;
  /** The levels that this call added. */
  gained: number;
  incapacitated: boolean;
  /** The clock, which stops at incapacitation. */
  elapsed: number;
  standing: HeroStanding;
}

export interface ResistAfflictionResult {
  healing: TraitRoll | null;
  roll: TraitRoll;
  resisted: boolean;
  /** Null when it was resisted. */
  effect: AfflictionEffect | null;
  special: string | null;
  standing: HeroStanding;
  scene: Scene | null;
}

export interface SocialConflictRoundResult {
  scene: Scene;
  /** This call's rolls. */
  arguments: Array<TraitRoll>;
  status: SceneStatus;
  /** Null until the third round is over, and after a deadlock. */
  winner: string | null;
  /** As the tokens stand. */
  margin: ConflictMargin;
}

export interface MassBattleRoundResult {
  scene: Scene;
  attacker: TraitRoll;
  defender: TraitRoll;
  /** The army that lost this round, if either did. */
  loser: string | null;
  /** The tokens that it lost. */
  losses: number;
  /** Its commander's Spirit roll. An army with no tokens left makes none. */
  morale: TraitRoll | null;
  status: SceneStatus;
  /** The army that holds the field, once the battle is decided. */
  winner: string | null;
}

export interface EncounterAction {
  roll: TraitRoll;
  crucial: boolean;
  /** What it cost. */
  harm: EncounterHarm | null;
  standing: HeroStanding;
}

export interface QuickEncounterResult {
  /** More succeeded than failed, and nothing crucial failed. */
  won: boolean;
  /** A crucial action failed. */
  sunk: boolean;
  successes: number;
  failures: number;
  /** All of them together, which measure how well it went. */
  raises: number;
  actions: Array<EncounterAction>;
}

export interface NetworkResult {
  roll: TraitRoll;
  outcome: TraitOutcome;
  /** What was truly gained. */
  gained: NetworkAim | null;
  /** A raise gave more detail, or stronger help. */
  strong: boolean;
  mishap: NetworkMishap | null;
}

export interface InterludeResult {
  character: string | null;
  card: string;
  theme: InterludeTheme;
  /** The teller has a sheet, so the GM may call `rewardInterlude`. */
  rewardable: boolean;
}

/** A `RESOURCE` may also be a place. */
export type TravelEvent = "OBSTACLE" | "RESOURCE" | "MEETING" | "DANGER";

export interface TravelLeg {
  number: number;
  /** The day on which it ends. */
  day: number;
  /** One, and two more for each Joker. */
  cards: Array<string>;
  /** One for each card that is not a Joker. */
  events: Array<TravelEvent>;
}

export interface TravelResult {
  days: number;
  legs: Array<TravelLeg>;
  /** With `passTime`, what the days brought. */
  time: PassTimeResult | null;
}

/** The side that wins a fight, or else the status with which the scene ends. A fight in which both sides fall is `DECIDED`. A run is `UNFINISHED` after 30 rounds. */
export type SceneOutcome = "HEROES" | "OPPOSITION" | "SUCCEEDED" | "FAILED" | "ESCAPED" | "PARTLY_ESCAPED" | "CAUGHT" | "DECIDED" | "ENDED" | "UNFINISHED";

export interface OutcomeOdds {
  runs: number;
  /** Of all runs, from 0 to 1. */
  share: number;
  /** With 95% confidence, the true chance lies between `low` and `high`. */
  low: number;
  high: number;
  outcome: SceneOutcome;
  /** The speaker or the army that wins a conflict or a battle. */
  winner: string | null;
}

/** How often something happened. */
export interface Estimate {
  runs: number;
  /** Of all runs, from 0 to 1. */
  share: number;
  /** With 95% confidence, the true chance lies between `low` and `high`. */
  low: number;
  high: number;
}

export interface ParticipantOdds {
  name: string;
  side: string | null;
  /** How often they are incapacitated or paralysed at the end. */
  falls: Estimate;
  /** The mean at the end, with those that they have now. */
  wounds: number;
  /** The mean. */
  benniesSpent: number;
}

/** An estimate, which holds for the policy by which the runs were played. */
export interface SceneOddsResult {
  scene: string;
  /** How many were played. */
  runs: number;
  runsAsked: number;
  /** Those that came up, the most frequent first. */
  outcomes: Array<OutcomeOdds>;
  /** The mean number of the last round. */
  rounds: number;
  participants: Array<ParticipantOdds>;
  /** The calls that were made, in all runs together. */
  moves: number;
  /** What had to be assumed or was rolled untrained, and any of `choices` that went unused. */
  warnings: Array<string>;
}

export interface SizeOdds {
  runs: number;
  /** Of all runs, from 0 to 1. */
  share: number;
  /** With 95% confidence, the true chance lies between `low` and `high`. */
  low: number;
  high: number;
  /** 0 for a ruin. */
  size: number;
}

export interface CityOdds {
  name: string;
  /** As it is now. */
  size: number;
  meanSize: number;
  /** Those that it has after the last season, from the smallest. */
  sizes: Array<SizeOdds>;
  /** How often it lies in ruin after the last season. */
  ruin: Estimate;
  /** How often it falls into ruin on the way, even if it returns. */
  falls: Estimate;
}

/** An estimate, for seasons in which nobody does any new deed. */
export interface RealmOddsResult {
  realm: string;
  seasons: number;
  /** How many were played. */
  runs: number;
  runsAsked: number;
  /** Those on the map now, ruins included. Twins that are yet to be founded are not listed. */
  cities: Array<CityOdds>;
}

/** The counter as it stands. */
export interface SetCounterResult {
  /** The characters or cities that this call made. */
  created: Array<NewName>;
  /** It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty. */
  hidden: boolean | null;
  /** Its name. */
  counter: string;
  /** Null for a counter of the campaign. */
  character: string | null;
  value: number;
  min: number | null;
  max: number | null;
}

/** The counter after the change. */
export interface ChangeCounterResult {
  /** It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty. */
  hidden: boolean | null;
  /** Its name. */
  counter: string;
  /** Null for a counter of the campaign. */
  character: string | null;
  value: number;
  min: number | null;
  max: number | null;
  before: number;
  /** The change that was asked for. A bound may have cut it short. */
  by: number;
  /** Null if the whole change was made. */
  stoppedAt: CounterBound | null;
}

/** The counter as it stood. */
export interface DeleteCounterResult {
  /** It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty. */
  hidden: boolean | null;
  /** Its name. */
  counter: string;
  /** Null for a counter of the campaign. */
  character: string | null;
  value: number;
  min: number | null;
  max: number | null;
}

/** A number that the caller gives. With no `default` and no `counter`, they must. */
export interface CustomParameter {
  /** One word, by which formulas and dice refer to it. 1 to 200 characters. */
  name: string;
  /** From -2,147,483,647 to 2,147,483,647. */
  default: number | null;
  /** A counter of the character that gives the default. If they lack it, `default` is used. 1 to 200 characters. */
  counter: string | null;
  /** From -2,147,483,647 to 2,147,483,647. */
  min: number | null;
  /** From -2,147,483,647 to 2,147,483,647. */
  max: number | null;
}

/** Dice that are rolled together, under one name. */
export interface CustomDice {
  /** One word, by which formulas refer to them. 1 to 200 characters. */
  name: string;
  /** Dice notation, in which `@name` is a parameter and `@(…)` a formula over parameters. 1 to 1,000 characters. */
  expression: string;
}

/** What an outcome does to a counter. */
export interface CustomChange {
  /** The character's counter of this name, or else the campaign's. 1 to 200 characters. */
  counter: string;
  /** A formula, such as `1` or `-highest(d)`. 1 to 300 characters. */
  by: string;
}

/** One way in which a roll can come out. */
export interface CustomOutcome {
  /** 1 to 200 characters. */
  name: string;
  /** A condition, such as `highest(d) >= 4`. Leave it out of the last to take all other rolls. 1 to 300 characters. */
  when: string | null;
  /** Each `{formula}` in it is replaced by its value. 1 to 1,000 characters. */
  text: string | null;
  changes: Array<CustomChange>;
  /** A table to roll on. 1 to 200 characters. */
  table: string | null;
}

/** The roll as it is saved. */
export interface SaveCustomRollResult {
  /** Its name. */
  roll: string;
  description: string | null;
  parameters: Array<CustomParameter>;
  dice: Array<CustomDice>;
  outcomes: Array<CustomOutcome>;
  /** There was a roll of this name already. */
  replaced: boolean;
  /** Conditions that are always true or never true, and outcomes that never come up. */
  warnings: Array<string>;
}

/** The value of a parameter. */
export interface CustomArgument {
  /** 1 to 200 characters. */
  name: string;
  /** From -2,147,483,647 to 2,147,483,647. */
  value: number;
}

/** Named dice as they fell. */
export interface CustomRolledDice {
  name: string;
  /** With the parameters filled in. */
  expression: string;
  total: number;
  /** The expression with its dice, cut short if long. */
  working: string;
  breakdown: Array<RolledTerm>;
}

/** A counter after a change. */
export interface CounterChange {
  /** It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty. */
  hidden: boolean | null;
  /** Its name. */
  counter: string;
  /** Null for a counter of the campaign. */
  character: string | null;
  value: number;
  min: number | null;
  max: number | null;
  before: number;
  /** The change that was asked for. A bound may have cut it short. */
  by: number;
  /** Null if the whole change was made. */
  stoppedAt: CounterBound | null;
}

export interface CustomRollResult {
  roll: string;
  character: string | null;
  /** The value of every parameter, whether it was given or not. */
  arguments: Array<CustomArgument>;
  dice: Array<CustomRolledDice>;
  /** The name of the first outcome whose condition held. Null if the roll has no outcomes. */
  outcome: string | null;
  /** The outcome's text, with its values filled in. */
  text: string | null;
  changes: Array<CounterChange>;
  /** What the outcome's table gave. */
  entries: Array<TableEntry>;
}

/** The chance of one outcome. */
export interface CustomOutcomeOdds {
  name: string;
  probability: Probability;
}

export interface CustomRollOddsResult {
  roll: string;
  /** The value of every parameter, whether it was given or not. */
  arguments: Array<CustomArgument>;
  /** In the order of the definition. */
  outcomes: Array<CustomOutcomeOdds>;
}

/** One outcome of a definition that is being tried. */
export interface CustomOutcomePreview {
  name: string;
  /** Null if the dice can fall in too many ways. */
  probability: Probability | null;
  /** Says that its condition is always true or never true, or that it never comes up. */
  warning: string | null;
}

/** A counter that a roll needs, and that nobody has. */
export interface MissingCounter {
  counter: string;
  /** A parameter reads it, so a counter of the campaign would not do. */
  characterOnly: boolean;
}

/** A roll that is only tried. It changes no counter and rolls on no table. */
export interface CustomTrial {
  rolls: Array<Draw>;
  dice: Array<CustomRolledDice>;
  outcome: string | null;
  text: string | null;
}

export interface PreviewCustomRollResult {
  roll: string;
  /** The value that each parameter has in the odds and in the trial. */
  arguments: Array<CustomArgument>;
  outcomes: Array<CustomOutcomePreview>;
  missingCounters: Array<MissingCounter>;
  missingTables: Array<string>;
  /** Null without a `seed`. */
  trial: CustomTrial | null;
}

/** A roll's definition, which `saveCustomRoll` takes as it is. */
export interface GetCustomRollResult {
  /** Its name. */
  roll: string;
  description: string | null;
  parameters: Array<CustomParameter>;
  dice: Array<CustomDice>;
  outcomes: Array<CustomOutcome>;
}

export interface DeleteCustomRollResult {
  roll: string;
}

/** `PROPOSED` waits for the GM, and `OPEN` for an answer. */
export type RequestStatus = "PROPOSED" | "OPEN" | "ANSWERED" | "WITHDRAWN";

/** A request as it stands. */
export interface RequestedRoll {
  /** Its number, which is that of the record that made it. */
  request: number;
  status: RequestStatus;
  /** Those who are to answer. */
  characters: Array<string>;
  procedure: string;
  /** The terms: all of the procedure's input but who rolls. */
  input: unknown;
  reason: string | null;
  /** The token that made it. */
  tokenId: string;
  /** It began as a proposal. */
  proposed: boolean;
  /** The record in which the GM fixed the terms. Null until a proposal is approved. */
  fixedIn: number | null;
  /** Those who have yet to answer. */
  waiting: Array<string>;
}

export interface AnswerRequestResult {
  /** The characters or cities that this call made. */
  created: Array<NewName>;
  request: number;
  character: string;
  /** The record in which the GM fixed the terms. */
  fixedIn: number;
  procedure: string;
  /** The call that was made: the terms, with who rolls. */
  input: unknown;
  /** In the form that the procedure gives. */
  result: unknown;
  /** Those who have yet to answer. */
  waiting: Array<string>;
}

/** Svart Sol: the character's skills, health, belongings and omens. */
export interface SpacerSheet {
  name: string;
  skills: SpacerSkills;
  /** Null for the unemployed, and for those who have yet to choose. */
  career: string | null;
  unemployed: boolean;
  /** At 0 the spacer is finished, unless they cheat death. */
  hp: number;
  maxHp: number;
  /** In space dollars. */
  money: number;
  infection: number;
  pendingBargain: PendingBargain | null;
  /** Weapons, equipment and implants: the first 1,000. */
  gear: Array<SpacerGear>;
  /** Those that are not yet lifted. */
  omens: Array<Omen>;
  /** What `liftOmen` calls each of `omens`. Unlike a built-in name, it is never translated. */
  omenKeys: Array<string>;
}

export interface Weapon {
  character: string;
  name: string;
  ammo: number;
  /** Spares, which are used up only under the option `countReloads`. */
  reloads: number;
  /** How often it can still be reloaded, or null when reloads are unlimited. */
  reloadsLeft: number | null;
}

/** Teknochock: the character's weapons. */
export interface Arsenal {
  /** The first 1,000. The campaign's `weapons` pages hold them all. */
  weapons: Array<Weapon>;
}

/** Someone who has helped. They may remain a friend and informant, but owe nothing. */
export interface SpentContact {
  character: string;
  name: string;
  relationship: string;
  effect: string;
  method: string | null;
}

/** Teknochock: the character's contacts. */
export interface AddressBook {
  remaining: number;
  /** The first 1,000. The campaign's `contacts` pages hold them all. */
  spent: Array<SpentContact>;
}

/** Armour and weariness: the character's endurance, load and wounds. */
export interface Wayfarer {
  name: string;
  endurance: number;
  maxEndurance: number;
  /** The load of all that they carry besides armour. */
  gearLoad: number;
  armourDice: number;
  wounds: number;
  /** The gear's load, and 4 for each armour die. */
  load: number;
  /** Endurance is at or under the load. */
  weary: boolean;
  /** Endurance is 0. */
  down: boolean;
  /** They have a second wound. */
  dying: boolean;
}

/** Something learnt, owed or suffered. */
export interface HeroNote {
  character: string;
  /** The record that made it. */
  seq: number;
  kind: HeroNoteKind;
  subject: string | null;
}

export interface FearHardening {
  threat: string;
  /** By how much this kind of threat's Fear penalty is lessened. */
  levels: number;
}

/** Adventure toolkit: the character's traits, harm, Bennies, ties and scars. */
export interface HeroSheet {
  /** It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty. */
  hidden: boolean | null;
  wildCard: boolean;
  wounds: number;
  shaken: boolean;
  /** They have failed to shake it off this round, or this turn outside a scene. */
  triedToShakeOff: boolean;
  /** The levels from all sources. */
  fatigue: number;
  fatigueBySource: Array<FatigueLevels>;
  /** Distracted and Vulnerable, until the end of their next turn. */
  conditions: Array<HeroCondition>;
  /** The intensity of the fire that they have caught, or 0. */
  burning: number;
  afflictions: Array<Affliction>;
  incapacitated: boolean;
  /** The modifier that helpers have put on their next roll. */
  support: number;
  /** Those who have supported that roll outside a scene. */
  helpers: Array<string>;
  /** The scenes in which they hold a Joker this round. */
  jokers: Array<string>;
  freshWounds: FreshWounds | null;
  /** Those who have tried to heal them since they were last wounded. */
  healingTries: Array<HealingTry>;
  /** They run from what frightened them, until the end of their next turn. */
  fleeing: boolean;
  name: string;
  /** A player's hero, to whom a Joker gives a Benny. */
  player: boolean;
  traits: Array<HeroTrait>;
  /** Without armour. */
  toughness: number;
  armour: number;
  metalArmour: boolean;
  edges: Array<HeroEdge>;
  bennies: number;
  conviction: number;
  heldRoll: HeldRoll | null;
  exposure: Array<ExposureClock>;
  /** A story that has been told and not yet rewarded. */
  interlude: InterludeTheme | null;
  parry: number;
  /** The GM has set Toughness, so it does not follow the Vigor die. */
  toughnessSet: boolean;
  /** The GM has set Parry, so it does not follow the Fighting die. */
  parrySet: boolean;
  weapons: Array<HeroWeapon>;
  /** The procedures at which their player has had the one try, until time passes. */
  tried: Array<string>;
  /** Edges, Hindrances and special abilities. Those that the rules know take effect. */
  abilities: Array<string>;
  /** How many Wounds they can have and still act, in place of what their abilities give. */
  maxWounds: number | null;
  /** The points of Wound penalty that they ignore, in place of what their abilities give. */
  ignoredWounds: number | null;
  pace: number | null;
  /** It adds to a Toughness that follows Vigor. */
  size: number;
  description: string | null;
  /** What another tool knows them by. An import matches it before the name. */
  externalId: string | null;
  /** The first 1,000. The campaign's `notes` pages hold them all. */
  notes: Array<HeroNote>;
  hardened: Array<FearHardening>;
}

/** A named whole number. */
export interface Counter {
  /** It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty. */
  hidden: boolean | null;
  /** Its name. */
  counter: string;
  /** Null for a counter of the campaign. */
  character: string | null;
  value: number;
  min: number | null;
  max: number | null;
}

/** The character's counters, in order of name. */
export interface CounterSheet {
  counters: Array<Counter>;
}

/** A character's sheet in each system, or null where they have none. */
export interface CharacterSheets {
  /** It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty. */
  hidden: boolean | null;
  name: string;
  /** Sorcery: the character's blood and school. */
  caster: Caster | null;
  /** Svart Sol: the character's skills, health, belongings and omens. */
  spacer: SpacerSheet | null;
  /** Teknochock: the character's weapons. */
  arsenal: Arsenal | null;
  /** Teknochock: the character's contacts. */
  contacts: AddressBook | null;
  /** Armour and weariness: the character's endurance, load and wounds. */
  wayfarer: Wayfarer | null;
  /** Adventure toolkit: the character's traits, harm, Bennies, ties and scars. */
  hero: HeroSheet | null;
  /** The character's counters, in order of name. */
  counters: CounterSheet | null;
}

export interface RenameCharacterResult {
  /** The old name. */
  character: string;
  to: string;
}

export interface DeleteCharacterResult {
  character: string;
}

/** How a campaign stands for one token. */
export interface Situation {
  /** The log's last record, for `ifSeq`. */
  seq: number;
  day: number;
  hour: number;
  /** The first 10 that are running, the caller's own first. `waiting` says whose turn it is. */
  scenes: Array<Scene>;
  /** How many more are running. */
  moreScenes: number;
  /** The 20 oldest that are open or proposed. A player gets those that wait for them. */
  requests: Array<RequestedRoll>;
  /** What this token may do now, the most likely first. A free roll is always open too. */
  moves: Array<SceneMove>;
  /** The sheets of the token's first 20 characters, or of the one that was asked for. */
  sheets: Array<CharacterSheets>;
}

export interface CheckCallResult {
  allowed: boolean;
  /** Of the refusal that the call would get. */
  code: string | null;
  detail: string | null;
  /** The procedure that would help. */
  remedy: string | null;
  /** The part of the remedy's input that says what it is for. */
  remedyInput: unknown | null;
  /** What it would draw first. For a player, it is also null if something hidden takes part. */
  wanted: WantedDraw | null;
}

/** A `PARTICIPANT` has no sheet, and is known only to one scene. */
export type HiddenKind = "CHARACTER" | "PARTICIPANT" | "VEHICLE" | "TABLE" | "FACT" | "COUNTER";

/** A change that was made out of the players' sight. Harm in open play is none. */
export interface HiddenChange {
  seq: number;
  /** The stored fields that changed, such as `toughness` or `rows`. */
  fields: Array<string>;
}

export interface RevealedThing {
  kind: HiddenKind;
  name: string;
  /** Its sheet, its rows or the like, as it is now or as it was when it was deleted. */
  value: unknown;
  /** The record that hid it. */
  hiddenIn: number;
  /** It had been public before that. */
  wasPublic: boolean;
  deleted: boolean;
  /** How often it was changed while it was hidden. Harm in open play does not count. */
  changeCount: number;
  /** The latest 50 of those changes. */
  changes: Array<HiddenChange>;
}

export interface RevealResult {
  things: Array<RevealedThing>;
  /** The earlier records that everyone can now check in full. */
  recordsOpened: number;
}

/** All of the options, as they now stand. */
export interface OptionsResult {
  /** Players too may send `dice` and `cards`. */
  playersRollPhysicalDice: boolean;
  /** Only the GM may send inputs that are judgements, such as an association or a modifier. */
  judgementsNeedGm: boolean;
  /** The language of chat lines, refusals, warnings and built-in tables. */
  language: Language;
  /** The dialect of a `roll` that names none. `NONE` clears it. */
  diceDialect: Dialect;
  /** Sorcery: what makes two spells the same. */
  spellIdentity: SpellIdentity;
  /** Sorcery: a failed casting also uses the spell up. */
  failureConsumesSpell: boolean;
  /** Sorcery: keeping the sacrifice also undoes the backlash. */
  boonUndoesBacklash: boolean;
  /** Sorcery: a school casting may shrink its element's die for everyone. */
  elementsWearOut: boolean;
  /** Svart Sol: the highest skill that training can buy. From 1 to 100. */
  trainingCap: number;
  /** Teknochock: each reload uses up one of the weapon's spares. */
  countReloads: boolean;
  /** Attack progression: levels divisible by this improve the crit die. One of 3, 4. */
  critStepEvery: number;
  /** Rise and fall: how often a city can be made to pay in a season. */
  tributeLimit: TributeLimit;
  /** Rise and fall: whom a city taxes first. */
  donorOrder: DonorOrder;
  /** Rise and fall: growth stops at size 6. */
  capCitySize: boolean;
  /** Rise and fall: a ruin goes on rolling each season. */
  ruinsKeepRolling: boolean;
  /** Adventure: nobody acts before a higher card has acted or chosen to wait. */
  enforceCardOrder: boolean;
  /** Adventure: a Joker gives each player's hero a Benny. */
  jokerGivesBennies: boolean;
  /** Adventure: in a dramatic task every raise gives a token, not only the first. */
  taskTokenPerRaise: boolean;
  /** Adventure: the dice of falling damage ace. */
  fallingDiceAce: boolean;
  /** Adventure: the second level of Fatigue from smoke incapacitates. */
  smokeIncapacitatesAtTwo: boolean;
  /** Adventure: one blow deals at most 4 Wounds, counted before the soak. */
  woundCap: boolean;
}

export interface RevealRecordResult {
  seq: number;
}

/** What becomes of an entity. */
export type UndoEffect = "REMOVED" | "RESTORED" | "CHANGED";

export interface RevertedField {
  field: string;
  /** The value that is undone, as JSON. It is null if that is too long to show. */
  now: string | null;
  backTo: string | null;
}

export interface RevertedEntity {
  /** Such as `hero`, `caster` or `scene`. */
  kind: string;
  name: string;
  effect: UndoEffect;
  fields: Array<RevertedField>;
}

export interface UndoResult {
  /** The record whose changes were reverted. */
  seq: number;
  procedure: string;
  /** That record was itself an undo, so what it had undone is back. */
  redo: boolean;
  /** The first 20 entities that go back. */
  reverted: Array<RevertedEntity>;
}

/** What `undo` would answer. */
export interface UndoPreview {
  /** The record whose changes were reverted. */
  seq: number;
  procedure: string;
  /** That record was itself an undo, so what it had undone is back. */
  redo: boolean;
  /** The first 20 entities that go back. */
  reverted: Array<RevertedEntity>;
}

export interface RenameCampaignResult {
  name: string;
}

/** Something that play has made true. */
export interface Fact {
  /** It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty. */
  hidden: boolean | null;
  /** The record that established it. */
  seq: number;
  day: number;
  text: string;
  subject: string | null;
  table: string | null;
}

/** A map of cities. The `realm` query gives the whole of it. */
export interface Realm {
  name: string;
  grid: RealmGrid;
  /** Null for a map without edges. */
  bounds: RealmBounds | null;
  /** How many seasons have passed. */
  season: number;
  /** Ruins included. */
  cityCount: number;
  roadCount: number;
}

/** A vehicle or a mount that keeps its Wounds and Bennies between chases. */
export interface KeptVehicle {
  /** It is about a hidden thing. For all but the GM, what may not be seen is null, 0 or empty. */
  hidden: boolean | null;
  name: string;
  toughness: number;
  handling: number;
  /** The Wounds that it can take. The next disables it. */
  bears: number;
  bennies: number;
  wounds: number;
  disabled: boolean;
  freshWounds: FreshWounds | null;
  /** The running chase that uses it. */
  chase: string | null;
}

/** A roll of the GM's own. */
export interface CustomRoll {
  /** Its name. */
  roll: string;
  description: string | null;
  parameters: Array<CustomParameter>;
  dice: Array<CustomDice>;
  outcomes: Array<CustomOutcome>;
}

/** One character's answer. */
export interface RequestAnswer {
  character: string;
  /** Its record. */
  seq: number;
  /** As the players may see it, after any Benny and without its `scene`. Null if it is undone. */
  result: unknown;
  /** The GM has undone its consequences. It still counts as the character's one answer. */
  undone: boolean;
}

/** A request, with everyone's result side by side. */
export interface ListedRequest {
  /** Its number, which is that of the record that made it. */
  request: number;
  status: RequestStatus;
  /** Those who are to answer. */
  characters: Array<string>;
  procedure: string;
  /** The terms: all of the procedure's input but who rolls. */
  input: unknown;
  reason: string | null;
  /** The token that made it. */
  tokenId: string;
  /** It began as a proposal. */
  proposed: boolean;
  /** The record in which the GM fixed the terms. Null until a proposal is approved. */
  fixedIn: number | null;
  /** Those who have yet to answer. */
  waiting: Array<string>;
  /** In the order of `characters`. */
  answers: Array<RequestAnswer>;
}

export interface RollInput {
  /** Such as `2d6+3`, `6#4d6kh3`, `1d20+5 adv vs 15`, `s8+2` or `1d8[fire]+2 # torch`. Up to 1,000 characters. */
  expression: string;
  /** Settles the spellings on which tools disagree, such as `1d6r1` and `5d6>4`. Left out, it is the campaign's `diceDialect`. */
  dialect?: Dialect | null;
}

export interface ChanceInput {
  /** The highest roll at which it happens. From 0 to 1,000,000. */
  x: number;
  /** The sides of the die. From 1 to 1,000,000. */
  outOf: number;
}

export interface SetCasterInput {
  /** 1 to 200 characters. */
  character: string;
  /** From 0 to 1,000,000. */
  hp: number;
  /** From 0 to 1,000,000. */
  maxHp: number;
  /** Only a witch's blood is of any use. */
  witch: boolean;
  /** From 1 to 100. */
  level: number;
  /** The one element of the caster's school. Leaving it out takes any school away. 1 to 200 characters. */
  school?: string | null;
}

export interface HealCasterInput {
  /** 1 to 200 characters. */
  character: string;
  /** From 1 to 1,000,000. */
  hp: number;
}

export interface HarmCasterInput {
  /** 1 to 200 characters. */
  character: string;
  /** From 1 to 1,000,000. */
  hp: number;
}

export interface SorceryRollInput {
  /** A judgement. */
  association: Association;
  /** The blood offered. Each HP is worth +1. From 1 to 1,000,000. */
  hp: number;
  /** The sides of the school's die, if the spell contains its element. One of 4, 6, 8, 10, 12. A judgement. */
  schoolDie?: number | null;
}

export interface CastSpellInput {
  /** What the spell does. 1 to 200 characters. */
  effect: string;
  /** The valuable thing that is destroyed. 1 to 200 characters. */
  offering: string;
  /** 1 to 200 characters. */
  caster: string;
  /** A judgement. */
  association: Association;
  /** The blood offered. Each HP is worth +1. From 1 to 1,000,000. */
  hp: number;
  /** A witch who bleeds in the caster's place. A caster who is no witch needs one. 1 to 200 characters. */
  donor?: string | null;
  /** The elements that the spell contains. Up to 20 items. A judgement. */
  elements?: ReadonlyArray<string>;
  /** Why the offering resembles the effect, for the record. 1 to 4,000 characters. */
  reasoning?: string | null;
  /** What the offering would do, as dice. It is rolled if the spell works. 1 to 1,000 characters. A judgement. */
  offeringDamage?: string | null;
  /** The used spell of which this is only a rewording. A judgement. */
  sameAs?: SpellInput | null;
}

export interface ChooseSpellBoonInput {
  /** 1 to 200 characters. */
  caster: string;
  boon: Boon;
}

export interface CastSpellOddsInput {
  /** 1 to 200 characters. */
  caster: string;
  association: Association;
  /** The blood offered. Each HP is worth +1. From 1 to 1,000,000. */
  hp: number;
  /** A witch who bleeds in the caster's place. A caster who is no witch needs one. 1 to 200 characters. */
  donor?: string | null;
  /** The elements that the spell contains. Up to 20 items. */
  elements?: ReadonlyArray<string>;
  /** With `offering`, it tells whether the spell is used up. 1 to 200 characters. */
  effect?: string | null;
  /** 1 to 200 characters. */
  offering?: string | null;
  /** The used spell of which this is only a rewording. */
  sameAs?: SpellInput | null;
}

export interface CreateSpacerInput {
  /** 1 to 200 characters. */
  character: string;
  /** From 1 to 1,000,000. A judgement. */
  hp: number;
  /** In space dollars. From 0 to 1,000,000,000. A judgement. */
  money: number;
  /** Leave it out to see the skills first, and then call `chooseCareer`. 1 to 200 characters. */
  career?: string | null;
}

export interface ChooseCareerInput {
  /** 1 to 200 characters. */
  character: string;
  /** 1 to 200 characters. */
  career: string;
}

export interface SetSpacerInput {
  /** 1 to 200 characters. */
  character: string;
  /** Each is at least 1, which is where a new spacer's skills start. */
  skills?: SpacerSkillsInput | null;
  /** Giving one ends unemployment. 1 to 200 characters. */
  career?: string | null;
  /** True takes the career away. */
  unemployed?: boolean | null;
  /** More than 0 ends any pending bargain. From 0 to 1,000,000. */
  hp?: number | null;
  /** A new spacer needs this or `hp`, and takes the one for the other. From 1 to 1,000,000. */
  maxHp?: number | null;
  /** From 0 to 1,000,000,000. */
  money?: number | null;
  /** Setting it brings no omen, as `infect` does. From 0 to 1,000,000. */
  infection?: number | null;
  /** The fields to empty. One whose career is cleared can choose another. Up to 1 items. */
  clear?: ReadonlyArray<OptionalSpacerField>;
}

/** Give either `pool`, or `character` and `skill`. */
export interface PoolTestInput {
  /** How many dice to roll, for someone without a sheet. From 1 to 100. A judgement. */
  pool?: number | null;
  /** 1 to 200 characters. */
  character?: string | null;
  skill?: SpacerSkill | null;
  /** The character's items and implants that help. Each adds its gear dice. Up to 10 items. A judgement. */
  gear?: ReadonlyArray<string>;
  /** Gear dice that are not on the sheet. From 0 to 100. A judgement. */
  bonusDice?: number;
  /** From 1 to 100. A judgement. */
  difficulty?: number;
  /** Why the career helps. It lowers the difficulty by 1, but not under 1. 1 to 4,000 characters. A judgement. */
  careerReason?: string | null;
  /** The table agrees that the career may lower the difficulty to 0. A judgement. */
  consensus?: boolean;
  /** What successes buy, such as speed or discretion, the most wanted first. Up to 100 items. */
  qualities?: ReadonlyArray<string>;
}

export interface SpacerHpInput {
  /** 1 to 200 characters. */
  character: string;
  /** From 1 to 1,000,000. */
  hp: number;
}

export interface CheatDeathInput {
  /** 1 to 200 characters. */
  character: string;
  /** From -1,000 to 1,000. A judgement. */
  modifier?: number;
}

export interface SettleDeathInput {
  /** 1 to 200 characters. */
  character: string;
  bargain: Bargain;
  /** For `SKILLS`, how much to take from each. It must add up to the loss. */
  skills?: SpacerSkillsInput | null;
}

export interface PaySpacerInput {
  /** 1 to 200 characters. */
  character: string;
  /** Space dollars earned or, if negative, lost. From -1,000,000,000 to 1,000,000,000. */
  money: number;
}

export interface BuyInput {
  /** 1 to 200 characters. */
  character: string;
  /** In space dollars. From 0 to 1,000,000,000. A judgement. */
  price: number;
  kind?: PurchaseKind;
  /** The name of the weapon or equipment. 1 to 200 characters. */
  item?: string | null;
  /** The skill that training raises by 1, or the only one that the item helps. */
  skill?: SpacerSkill | null;
  /** What the item adds to a test that names it. From 0 to 10. A judgement. */
  gearDice?: number;
  /** The item is also a Teknochock weapon, which comes loaded. */
  usesAmmo?: boolean;
}

export interface DiscardGearInput {
  /** 1 to 200 characters. */
  character: string;
  /** 1 to 200 characters. */
  item: string;
}

export interface InstallImplantInput {
  /** How many thousands of space dollars are paid. From 1 to 1,000,000. */
  thousands: number;
  /** 1 to 200 characters. */
  character: string;
  /** The implant's. 1 to 200 characters. */
  name: string;
  /** The only skill that it helps. */
  skill?: SpacerSkill | null;
  /** What it adds to a test that names it. From 0 to 10. A judgement. */
  gearDice?: number;
}

export interface ImplantOddsInput {
  /** How many thousands of space dollars are paid. From 1 to 1,000,000. */
  thousands: number;
}

export interface InfectInput {
  /** 1 to 200 characters. */
  character: string;
  /** From 1 to 100. */
  amount?: number;
  /** What happened, for the record. 1 to 4,000 characters. */
  reason?: string | null;
}

export interface LiftOmenInput {
  /** 1 to 200 characters. */
  character: string;
  /** Its name as in the sheet's `omenKeys`, or its number in that list, counted from 1. 1 to 200 characters. */
  omen: string;
}

export interface SetOmenTableInput {
  /** One for each face of the die. Leave it out to go back to the built-in table. 1 to 100 items. */
  rows?: ReadonlyArray<OmenInput> | null;
}

export interface OmenTableInput {
}

export interface AddWeaponInput {
  /** 1 to 200 characters. */
  character: string;
  /** 1 to 200 characters. */
  weapon: string;
  /** Spares, for campaigns that count reloads. From 0 to 1,000,000. A judgement. */
  reloads?: number;
}

export interface WeaponInput {
  /** 1 to 200 characters. */
  character: string;
  /** 1 to 200 characters. */
  weapon: string;
  /** Only for `reloadWeapon`: a scene in which reloading is the character's action. 1 to 200 characters. */
  scene?: string | null;
}

export interface GrantReloadsInput {
  /** 1 to 200 characters. */
  character: string;
  /** 1 to 200 characters. */
  weapon: string;
  /** From 1 to 1,000,000. */
  count: number;
}

export interface GrantContactsInput {
  /** 1 to 200 characters. */
  character: string;
  /** How many to add. From 1 to 1,000,000. */
  count: number;
}

export interface SpendContactInput {
  /** 1 to 200 characters. */
  character: string;
  /** The new person. 1 to 200 characters. */
  name: string;
  /** Their tie to the character. 1 to 4,000 characters. */
  relationship: string;
  /** What their help achieves. 1 to 4,000 characters. */
  effect: string;
  /** How they do it. 1 to 4,000 characters. */
  method?: string | null;
}

export interface AttackProgressionInput {
  /** From 1 to 100. */
  level: number;
}

export interface AttackRollInput {
  /** From 1 to 100. */
  level: number;
  /** A total of this or more hits. From -1,000 to 1,000. A judgement. */
  armourClass: number;
  /** The weapon's dice, such as `1d8`. 1 to 1,000 characters. */
  damage: string;
  /** The sides of a die to roll in place of the fixed bonus. From 2 to 100. A judgement. */
  bonusDie?: number | null;
  /** A judgement. */
  bonusDieReplaces?: FixedBonus;
  /** The lowest natural roll that is a critical hit. From 18 to 20. A judgement. */
  critFrom?: number;
  /** Added to the attack, not to the damage. From -1,000 to 1,000. A judgement. */
  modifier?: number;
}

export interface SetWayfarerInput {
  /** 1 to 200 characters. */
  character: string;
  /** A new wayfarer needs this or `maxEndurance`, and takes the one for the other. From 0 to 1,000,000. */
  endurance?: number | null;
  /** From 1 to 1,000,000. */
  maxEndurance?: number | null;
  /** The load of all that they carry besides armour. From 0 to 1,000,000. */
  gearLoad?: number | null;
  /** Each is a d6 against wounds, and adds 4 load. From 0 to 20. */
  armourDice?: number | null;
  /** From 0 to 2. */
  wounds?: number | null;
}

export interface TakeHitInput {
  /** 1 to 200 characters. */
  character: string;
  /** The endurance that it drains. From 0 to 1,000,000. A judgement. */
  damage: number;
  /** The weapon's injury number. Give it only for a piercing hit. From 1 to 1,000,000. A judgement. */
  injury?: number | null;
}

export interface RestWayfarerInput {
  /** 1 to 200 characters. */
  character: string;
  /** How much a short rest restores. A full rest restores all of it. From 1 to 1,000,000. A judgement. */
  endurance?: number | null;
}

export interface TreatWayfarerInput {
  /** 1 to 200 characters. */
  character: string;
  /** How many the treatment heals. From 1 to 2. */
  wounds?: number;
}

export interface RollTableInput {
  /** A campaign's table, or `weather`, `monsters`, `father` or `scenes`. 1 to 200 characters. */
  table?: string | null;
  /** A table for this roll alone, in place of `table`. 1 to 10,000 items. */
  rows?: ReadonlyArray<TableRowInput> | null;
  /** The dice for `rows`. If left out, it follows from their ranges or weights. 1 to 1,000 characters. */
  formula?: string | null;
  /** Added to the roll. If it takes the roll past an end of the table, the end row is given. From -1,000 to 1,000. A judgement. */
  modifier?: number;
}

export interface SaveTablesInput {
  /** Together they can hold as much as one table can. 1 to 200 items. */
  tables: ReadonlyArray<SaveTableInput>;
}

export interface AddTableRowsInput {
  /** 1 to 200 characters. */
  table: string;
  /** Rows without ranges go after the last. A single plain die grows to make room for them. 1 to 10,000 items. A judgement. */
  rows: ReadonlyArray<TableRowInput>;
}

export interface ChangeTableRowInput {
  /** 1 to 200 characters. */
  table: string;
  /** The row's place in its table, from 1. Whatever is left out below stays as it is. From 1 to 10,000. */
  row: number;
  /** Up to 4,000 characters. */
  text?: string | null;
  /** The lowest total that gives this row. If it has only one total, that total moves. From -1,000,000,000 to 1,000,000,000. */
  low?: number | null;
  /** From -1,000,000,000 to 1,000,000,000. */
  high?: number | null;
  /** Another table, which this row rolls. An empty text takes it away. Up to 200 characters. */
  rollsTable?: string | null;
  splitDay?: boolean | null;
}

export interface DeleteTableRowsInput {
  /** 1 to 200 characters. */
  table: string;
  /** The rows to delete, by their places from 1. 1 to 10,000 items. */
  rows: ReadonlyArray<number>;
  /** Move the other rows down to close every gap, and shrink the die to fit. The table's formula must be a single plain die. Without this, a roll of a deleted row's number is rolled again. */
  renumber?: boolean;
}

export interface ResetTableInput {
  /** 1 to 200 characters. */
  table: string;
  /** The rows to put back, by their places from 1. All of them, if left out. Up to 10,000 items. */
  rows?: ReadonlyArray<number> | null;
}

export interface TableNameInput {
  /** 1 to 200 characters. */
  table: string;
}

export interface ListBuiltInTablesInput {
}

export interface RollDayInput {
}

export interface SetDailyTablesInput {
  /** Built-in or the campaign's own, in the order in which they are to be rolled. Up to 20 items. */
  tables: ReadonlyArray<string>;
}

export interface GetDayInput {
}

export interface EstablishFactInput {
  /** Hide it from the players until `reveal`. What is hidden stays so without this. */
  hidden?: boolean;
  /** What is now true. 1 to 4,000 characters. */
  text: string;
  /** Whom or what it is about. 1 to 200 characters. */
  subject?: string | null;
  /** The table that suggested it. 1 to 200 characters. */
  table?: string | null;
}

export interface DeleteFactInput {
  /** The fact's `seq`, as the campaign's `facts` list it. From 0 to 2,147,483,647. */
  seq: number;
}

export interface PreviewTableInput {
  /** The text of the file. Up to 2,097,152 characters. */
  content?: string | null;
  /** The file's bytes in Base64, in place of `content`. Use it to pass on an attachment. Up to 2,097,152 characters. */
  contentBase64?: string | null;
  /** The encoding of those bytes, such as `cp1250`. Detected, if left out. Up to 40 characters. */
  encoding?: string | null;
  /** Detected, if left out. */
  format?: TableFormat | null;
  /** The dice to roll, in place of those that the file names or implies. 1 to 1,000 characters. */
  formula?: string | null;
  /** Which of the file's tables, by its number in the preview's `tables`. From 1 to 200. */
  pick?: number | null;
}

export interface ImportTableInput {
  /** Hide it from the players until `reveal`. What is hidden stays so without this. */
  hidden?: boolean;
  /** The text of the file. Up to 2,097,152 characters. */
  content?: string | null;
  /** The file's bytes in Base64, in place of `content`. Use it to pass on an attachment. Up to 2,097,152 characters. */
  contentBase64?: string | null;
  /** The encoding of those bytes, such as `cp1250`. Detected, if left out. Up to 40 characters. */
  encoding?: string | null;
  /** Detected, if left out. */
  format?: TableFormat | null;
  /** The dice to roll, in place of those that the file names or implies. 1 to 1,000 characters. */
  formula?: string | null;
  /** Which of the file's tables, by its number in the preview's `tables`. From 1 to 200. */
  pick?: number | null;
  /** The name to save it under. 1 to 200 characters. */
  table: string;
  /** In place of the file's own description. Without either, an existing table keeps its own. Up to 4,000 characters. */
  purpose?: string | null;
  /** In place of what the file says. Without either, an existing table keeps its own. */
  replacement?: boolean | null;
  /** Whether `rollDay` rolls it. If left out, that stays as it is. */
  daily?: boolean | null;
}

export interface ImportTablesInput {
  /** Hide it from the players until `reveal`. What is hidden stays so without this. */
  hidden?: boolean;
  /** The text of the file. Up to 2,097,152 characters. */
  content?: string | null;
  /** The file's bytes in Base64, in place of `content`. Use it to pass on an attachment. Up to 2,097,152 characters. */
  contentBase64?: string | null;
  /** The encoding of those bytes, such as `cp1250`. Detected, if left out. Up to 40 characters. */
  encoding?: string | null;
  /** Detected, if left out. */
  format?: TableFormat | null;
  /** Which of the file's tables, by their numbers in the preview. All of them, if left out. 1 to 200 items. */
  pick?: ReadonlyArray<number> | null;
  /** A table without a title is saved under this name and its number. 1 to 200 characters. */
  table?: string;
}

export interface ExportTableInput {
  /** 1 to 200 characters. */
  table: string;
  /** `FOUNDRY`, `ROLL20`, `MARKDOWN` or `CSV`. */
  format?: TableFormat;
}

export interface CreateRealmInput {
  /** 1 to 200 characters. */
  realm: string;
  grid?: RealmGrid;
  /** In order of creation, which settles ties. Up to 2,000 items. */
  cities: ReadonlyArray<CityInput>;
  /** Only for a `ROADS` map. Up to 10,000 items. */
  roads?: ReadonlyArray<RoadInput>;
  /** No city or twin may lie outside them. Without them the map has no edges. */
  bounds?: RealmBoundsInput | null;
}

export interface SetCityInput {
  /** 1 to 200 characters. */
  realm: string;
  /** 1 to 200 characters. */
  city: string;
  /** A new city needs one. 0 makes a fresh ruin, which is rolled for next season. From 0 to 100. */
  size?: number | null;
  /** From -1,000,000 to 1,000,000. */
  x?: number | null;
  /** From -1,000,000 to 1,000,000. */
  y?: number | null;
  /** The coordinates to remove. Up to 2 items. */
  clear?: ReadonlyArray<CityCoordinate>;
}

export interface SetRoadInput {
  /** 1 to 200 characters. */
  realm: string;
  /** The city at one end. A road runs both ways. 1 to 200 characters. */
  city: string;
  /** 1 to 200 characters. */
  to: string;
  /** How long it takes to travel. Leave it out to close the road. From 1 to 1,000. */
  days?: number | null;
}

export interface RecordDeedInput {
  /** 1 to 200 characters. */
  realm: string;
  /** 1 to 200 characters. */
  city: string;
  /** 1 if the deed helped the city, and -1 if it did harm. One of -1, 1. */
  modifier: number;
  /** What the characters did. 1 to 4,000 characters. */
  reason: string;
}

export interface AdvanceSeasonInput {
  /** 1 to 200 characters. */
  realm: string;
}

export interface DeleteCityInput {
  /** 1 to 200 characters. */
  realm: string;
  /** 1 to 200 characters. */
  city: string;
}

export interface DeleteRealmInput {
  /** 1 to 200 characters. */
  realm: string;
}

export interface RealmInput {
  /** 1 to 200 characters. */
  name: string;
}

export interface PreviewCharactersInput {
  /** The text of the file. Up to 2,097,152 characters. */
  content?: string | null;
  /** The file's bytes in Base64, in place of `content`. Use it to pass on an attachment. Up to 2,097,152 characters. */
  contentBase64?: string | null;
  /** The encoding of those bytes, such as `cp1250`. Detected, if left out. Up to 40 characters. */
  encoding?: string | null;
  /** Detected, if left out. */
  format?: CharacterFormat | null;
}

export interface ImportCharactersInput {
  /** Hide it from the players until `reveal`. What is hidden stays so without this. */
  hidden?: boolean;
  /** The text of the file. Up to 2,097,152 characters. */
  content?: string | null;
  /** The file's bytes in Base64, in place of `content`. Use it to pass on an attachment. Up to 2,097,152 characters. */
  contentBase64?: string | null;
  /** The encoding of those bytes, such as `cp1250`. Detected, if left out. Up to 40 characters. */
  encoding?: string | null;
  /** Detected, if left out. */
  format?: CharacterFormat | null;
  /** Which of the file's characters, by their names in the preview. All of them, if left out. 1 to 1,000 items. */
  pick?: ReadonlyArray<string> | null;
  /** Whether they are players' heroes, in place of what the file says. */
  player?: boolean | null;
  /** Whether they are Wild Cards, in place of what the file says. */
  wildCard?: boolean | null;
}

export interface ExportCharactersInput {
  format?: CharacterExportFormat;
  /** Every hero, if left out. 1 to 1,000 items. */
  characters?: ReadonlyArray<string> | null;
}

export interface SaveCharactersInput {
  /** Hide it from the players until `reveal`. What is hidden stays so without this. */
  hidden?: boolean;
  /** 1 to 1,000 items. */
  characters: ReadonlyArray<CharacterToSaveInput>;
  /** Up to 20 items. */
  remarks?: ReadonlyArray<ImportRemarkInput>;
}

/** What is left out keeps its value. */
export interface SetHeroInput {
  /** Hide it from the players until `reveal`. What is hidden stays so without this. */
  hidden?: boolean;
  /** 1 to 200 characters. */
  character: string;
  /** All of them. A skill that is not here is untrained, and an attribute is a d4. Up to 100 items. */
  traits?: ReadonlyArray<HeroTraitInput> | null;
  /** Traits to add or change, leaving the rest. Up to 100 items. */
  setTraits?: ReadonlyArray<HeroTraitInput> | null;
  /** Up to 100 items. */
  removeTraits?: ReadonlyArray<string> | null;
  /** True on a new sheet. */
  wildCard?: boolean | null;
  /** A player's hero, to whom a Joker gives a Benny. Unless given, a new Wild Card is one, if they are not hidden. */
  player?: boolean | null;
  /** Without armour. Until it is set, it is 2 plus half the Vigor die. From 1 to 1,000. */
  toughness?: number | null;
  /** Until it is set, it is 2 plus half the Fighting die, or 2 without one. From 1 to 100. */
  parry?: number | null;
  /** Let these follow their dice again. Up to 2 items. */
  followDice?: ReadonlyArray<HeroDefence> | null;
  /** All of them. Up to 200 items. */
  weapons?: ReadonlyArray<HeroWeaponInput> | null;
  /** From 0 to 1,000. */
  armour?: number | null;
  metalArmour?: boolean | null;
  /** Which of these four they have. Their other abilities stay. Up to 4 items. */
  edges?: ReadonlyArray<HeroEdge> | null;
  /** A new Wild Card has 3, and a new Extra none. From 0 to 1,000. */
  bennies?: number | null;
  /** From 0 to 1,000. */
  conviction?: number | null;
  /** From 0 to 21. */
  wounds?: number | null;
  /** All of it, by source. Up to 3 items. */
  fatigue?: ReadonlyArray<HeroFatigueInput> | null;
  /** All of their Edges, Hindrances and special abilities. Any name is kept. Up to 200 items. */
  abilities?: ReadonlyArray<string> | null;
  /** How many Wounds they can have and still act, in place of what their abilities give. From 0 to 20. */
  maxWounds?: number | null;
  /** The points of Wound penalty that they ignore, in place of what their abilities give. From 0 to 3. */
  ignoredWounds?: number | null;
  /** From 0 to 1,000. */
  pace?: number | null;
  /** It adds to a Toughness that follows Vigor. From -10 to 100. */
  size?: number | null;
  /** 1 to 4,000 characters. */
  description?: string | null;
  /** What another tool knows them by. An import matches it before the name. 1 to 200 characters. */
  externalId?: string | null;
  /** The fields to empty. Up to 5 items. */
  clear?: ReadonlyArray<OptionalHeroField>;
}

export interface SetTraitNamesInput {
  /** All of the campaign's own names. An empty list removes them. Up to 200 items. */
  names: ReadonlyArray<TraitNameInput>;
}

export interface TraitNamesInput {
}

export interface AwardInput {
  /** 1 to 200 characters. */
  character: string;
  /** How many to add. A negative number takes some away. From -1,000 to 1,000. */
  bennies?: number;
  /** From -1,000 to 1,000. */
  conviction?: number;
}

export interface RecoverInput {
  /** 1 to 200 characters. */
  character: string;
  /** Needed only to reach an inline participant. 1 to 200 characters. */
  scene?: string | null;
  /** How many to heal. From 0 to 21. */
  wounds?: number | null;
  /** How many levels to lift: those of `source`, or else the oldest. From 0 to 3. */
  fatigue?: number | null;
  /** Without `fatigue`, all of this source's levels are lifted. */
  source?: FatigueSource | null;
  /** End Shaken. */
  shaken?: boolean | null;
}

export interface SetConditionInput {
  /** 1 to 200 characters. */
  character: string;
  /** Needed only to reach an inline participant. 1 to 200 characters. */
  scene?: string | null;
  condition: HeroCondition;
  /** False ends it. */
  active?: boolean;
}

export interface RemoveHeroNoteInput {
  /** 1 to 200 characters. */
  character: string;
  /** The note's `seq`, as the sheet shows it. From 0 to 2,147,483,647. */
  seq: number;
}

export interface TraitRollInput {
  by: RollerInput;
  /** Needed only so that an inline participant's Joker, harm and support apply. 1 to 200 characters. */
  scene?: string | null;
  /** From 1 to 100. A judgement. */
  target?: number;
  /** A stored hero or a participant at whom the roll is aimed: +2 if they are Vulnerable. 1 to 200 characters. */
  against?: string | null;
  /** Keep the dice for a later call, so that Bennies can be spent before the consequences. */
  holdFor?: HoldForInput | null;
}

/** The hero whose roll is meant. */
export interface HeroInput {
  /** 1 to 200 characters. */
  character: string;
  /** The record of the roll, or of a Benny spent on it. With it, no other roll is touched. From 0 to 2,147,483,647. */
  seq?: number | null;
  /** Only for `spendBenny`: reroll the damage of the hero's latest attack, and not its roll. */
  damage?: boolean;
}

export interface OpposedRollInput {
  by: RollerInput;
  /** Needed only so that an inline participant's Joker, harm and support apply. 1 to 200 characters. */
  scene?: string | null;
  /** The defender. A roll that they hold for `opposedRoll` is used. */
  against: OpponentInput;
}

export interface SupportRollInput {
  by: RollerInput;
  /** A stored hero, or a participant of the scene. Without it, the bonus is only reported. 1 to 200 characters. */
  supported?: string | null;
  /** In a scene, supporting is the helper's action for the round. 1 to 200 characters. */
  scene?: string | null;
  /** With the round's first action in a fight: 2 or 3 declares that many, each at -2 or -4. From 1 to 3. */
  actions?: number | null;
}

export interface DamageRollInput {
  /** A stored hero, who takes the harm. A player can name only their own. 1 to 200 characters. */
  character?: string | null;
  /** An inline victim's, without any `armour` that is given beside it. From 1 to 1,000. */
  toughness?: number | null;
  /** An inline victim's. From 0 to 1,000. */
  armour?: number;
  /** Whether an inline victim is a Wild Card. */
  wildCard?: boolean;
  /** The victim is already Shaken. A sheet says so by itself. */
  shaken?: boolean;
  /** With it, `character` can be an inline participant. Give their `toughness` as well, unless the scene remembers it. 1 to 200 characters. */
  scene?: string | null;
  /** Such as `2d6+1`. Every die aces. 1 to 1,000 characters. A judgement. */
  damage: string;
}

export interface SoakInput {
  by: RollerInput;
  /** Needed only so that an inline participant's Joker, harm and support apply. 1 to 200 characters. */
  scene?: string | null;
  /** The new Wounds of an inline roller. A sheet or a scene knows them already. From 1 to 1,000. */
  wounds?: number | null;
}

export interface FreeRollInput {
  by: RollerInput;
  /** Needed only so that an inline participant's Joker, harm and support apply. 1 to 200 characters. */
  scene?: string | null;
  /** Spend a Benny in place of the roll. That always works, even after a failed try. */
  benny?: boolean;
}

export interface DealInitiativeInput {
  /** Keeps the deck from round to round. Without it, a fresh deck is dealt and nothing is kept. 1 to 200 characters. */
  scene?: string | null;
  /** In the order of dealing. Leave it out to deal to the same people as last round. 1 to 54 items. */
  participants?: ReadonlyArray<CombatantInput> | null;
}

export interface DrawCardsInput {
  /** From 1 to 54. */
  count?: number;
  /** The GM may draw from a scene's deck. The cards stay out until it is shuffled. 1 to 200 characters. */
  scene?: string | null;
}

export interface JoinSceneInput {
  /** 1 to 200 characters. */
  scene: string;
  /** Cards are dealt in this order. 1 to 54 items. */
  participants: ReadonlyArray<NewcomerInput>;
}

export interface LeaveSceneInput {
  /** 1 to 200 characters. */
  scene: string;
  /** 1 to 200 characters. */
  participant: string;
}

export interface EndTurnInput {
  /** A stored hero, or any participant of the scene. 1 to 200 characters. */
  character: string;
  /** Outside a scene, only the GM can say that a turn has passed. 1 to 200 characters. */
  scene?: string | null;
}

export interface SceneInput {
  /** 1 to 200 characters. */
  scene: string;
}

export interface SceneNameInput {
  /** 1 to 200 characters. */
  name: string;
}

export interface AttackInput {
  by: RollerInput;
  /** A participant of the scene. Outside one, a stored hero, or anyone with a `toughness`. 1 to 200 characters. */
  target: string;
  /** One on the attacker's sheet. Without it or `damage`, the first that suits the attack. 1 to 200 characters. */
  weapon?: string | null;
  /** In place of a weapon: `2d6+1`, or `Str+d6` with the Strength die. 1 to 200 characters. A judgement. */
  damage?: string | null;
  /** Makes it a shot or a throw, against 4 at 0, -2, -4 or -8. Without it, a ranged weapon that is named is at `SHORT`, and any other attack is against Parry. */
  range?: ChaseRange | null;
  /** An initiative scene, in which attacking is the action for the round. 1 to 200 characters. */
  scene?: string | null;
  /** An inline target's, unless the scene remembers it. From 1 to 100. A judgement. */
  parry?: number | null;
  /** An inline target's, with armour, unless the scene remembers it. From 1 to 1,000. A judgement. */
  toughness?: number | null;
  /** Whether an inline target outside a scene is a Wild Card. A judgement. */
  wildCard?: boolean;
  /** An inline target outside a scene is already Shaken. A judgement. */
  shaken?: boolean;
  /** The part of an inline target's `toughness` that armour piercing can take off. From 0 to 1,000. A judgement. */
  armour?: number | null;
  /** Added to a melee attack, for the allies who crowd the target. From 0 to 4. A judgement. */
  gangUp?: number;
  /** Taken off the roll to hit. One of 0, 2, 4, 6, 8. A judgement. */
  cover?: number;
  /** From -1,000 to 1,000. A judgement. */
  damageModifier?: number;
  /** In melee: +2 to hit and +2 damage, and the attacker is Vulnerable. */
  wildAttack?: boolean;
  /** With the round's first action in a fight: 2 or 3 declares that many, each at -2 or -4. From 1 to 3. */
  actions?: number | null;
}

/** As for `attack`. */
export interface AttackOddsInput {
  by: RollerInput;
  /** A participant of the scene. Outside one, a stored hero, or anyone with a `toughness`. 1 to 200 characters. */
  target: string;
  /** One on the attacker's sheet. Without it or `damage`, the first that suits the attack. 1 to 200 characters. */
  weapon?: string | null;
  /** In place of a weapon: `2d6+1`, or `Str+d6` with the Strength die. 1 to 200 characters. A judgement. */
  damage?: string | null;
  /** Makes it a shot or a throw, against 4 at 0, -2, -4 or -8. Without it, a ranged weapon that is named is at `SHORT`, and any other attack is against Parry. */
  range?: ChaseRange | null;
  /** An initiative scene, in which attacking is the action for the round. 1 to 200 characters. */
  scene?: string | null;
  /** An inline target's, unless the scene remembers it. From 1 to 100. A judgement. */
  parry?: number | null;
  /** An inline target's, with armour, unless the scene remembers it. From 1 to 1,000. A judgement. */
  toughness?: number | null;
  /** Whether an inline target outside a scene is a Wild Card. A judgement. */
  wildCard?: boolean;
  /** An inline target outside a scene is already Shaken. A judgement. */
  shaken?: boolean;
  /** The part of an inline target's `toughness` that armour piercing can take off. From 0 to 1,000. A judgement. */
  armour?: number | null;
  /** Added to a melee attack, for the allies who crowd the target. From 0 to 4. A judgement. */
  gangUp?: number;
  /** Taken off the roll to hit. One of 0, 2, 4, 6, 8. A judgement. */
  cover?: number;
  /** From -1,000 to 1,000. A judgement. */
  damageModifier?: number;
  /** In melee: +2 to hit and +2 damage, and the attacker is Vulnerable. */
  wildAttack?: boolean;
  /** With the round's first action in a fight: 2 or 3 declares that many, each at -2 or -4. From 1 to 3. */
  actions?: number | null;
}

export interface HealInput {
  by: RollerInput;
  /** A stored hero, or a participant of the scene. It can be the healer. 1 to 200 characters. */
  target: string;
  /** In a scene, healing is the action for the round. 1 to 200 characters. */
  scene?: string | null;
  /** With the round's first action in a fight: 2 or 3 declares that many, each at -2 or -4. From 1 to 3. */
  actions?: number | null;
}

export interface WaitTurnInput {
  /** 1 to 200 characters. */
  scene: string;
  /** A stored hero, or any participant of the scene. 1 to 200 characters. */
  character: string;
}

export interface PassTimeInput {
  /** From 1 to 2,400. */
  hours: number;
  /** Stored heroes. Unless given, every player's hero. Up to 100 items. */
  characters?: ReadonlyArray<string> | null;
  /** Which of cold, heat, hunger, thirst and lost sleep they bear. Other clocks stand still. Up to 10 items. */
  exposure?: ReadonlyArray<Hazard>;
  /** Added to the checks against `exposure`. Give at most one for each hero and hazard. Up to 500 items. */
  modifiers?: ReadonlyArray<HazardModifierInput>;
  /** If false, the days pass without their tables. */
  dailyTables?: boolean;
}

export interface StartChaseInput {
  /** 1 to 200 characters. */
  scene: string;
  /** At least one of each side. Cards are dealt in this order. 1 to 54 items. */
  participants: ReadonlyArray<ChaseRunnerInput>;
}

export interface DamageVehicleInput {
  /** 1 to 200 characters. */
  scene: string;
  /** Whose vehicle is hit. 1 to 200 characters. */
  participant: string;
  /** To roll against its Toughness. 1 to 1,000 characters. */
  damage?: string | null;
  /** To give without a roll. From 1 to 100. */
  wounds?: number | null;
}

export interface ChaseComplicationInput {
  /** 1 to 200 characters. */
  scene: string;
  by: RollerInput;
  /** A card lost; a Wound to the vehicle, or Fatigue on foot; or Distracted and no action. A judgement. */
  consequence?: ChaseMishap;
}

export interface ChaseContestInput {
  /** 1 to 200 characters. */
  scene: string;
  by: RollerInput;
  /** Who resists. Unless given, the nearest opponent. 1 to 200 characters. */
  against?: string | null;
  /** On the roll of the one who resists. From -1,000 to 1,000. A judgement. */
  againstModifier?: number;
}

export interface ChaseTrickInput {
  /** 1 to 200 characters. */
  scene: string;
  by: RollerInput;
  /** Who resists. Unless given, the nearest opponent. 1 to 200 characters. */
  against?: string | null;
  /** On the roll of the one who resists. From -1,000 to 1,000. A judgement. */
  againstModifier?: number;
  /** `DISTRACTED` or `VULNERABLE`. */
  condition?: HeroCondition;
}

export interface ChaseAttackInput {
  /** 1 to 200 characters. */
  scene: string;
  by: RollerInput;
  /** Unless given, the nearest opponent. 1 to 200 characters. */
  against?: string | null;
  /** Such as `2d6+1`. For one who has no weapon either, only the hit is rolled. 1 to 1,000 characters. A judgement. */
  damage?: string | null;
  /** The number to hit, such as the opponent's Parry. From 1 to 100. A judgement. */
  target?: number;
  /** How far the weapon carries. A blade reaches `SHORT`. A judgement. */
  reach?: ChaseRange;
  /** A judgement. */
  visible?: boolean;
  /** Aim at the person and not at their vehicle. A judgement. */
  atDriver?: boolean;
  /** One on the attacker's sheet. Without it or `damage`, the first that suits the attack. 1 to 200 characters. */
  weapon?: string | null;
}

export interface ChaseEscapeInput {
  /** 1 to 200 characters. */
  scene: string;
  by: RollerInput;
  /** The story has brought the quarry to safety, which needs no gap, roll or action. A judgement. */
  safety?: boolean;
}

export interface SoakVehicleInput {
  /** 1 to 200 characters. */
  scene: string;
  by: RollerInput;
  /** An Ace pays with their own Benny even though the vehicle has some. */
  ownBenny?: boolean;
}

export interface SceneActionInput {
  /** 1 to 200 characters. */
  scene: string;
  by: RollerInput;
}

export interface ChaseOnFootInput {
  /** 1 to 200 characters. */
  scene: string;
  /** Anyone aboard the disabled vehicle. 1 to 200 characters. */
  participant: string;
  /** The Athletics die of those who are inline. Unless given, each keeps their die. One of 4, 6, 8, 10, 12. */
  die?: number | null;
}

export interface JoinChaseInput {
  /** 1 to 200 characters. */
  scene: string;
  /** Unless placed, a pursuer starts on card 1, and a quarry beside the last of the quarry. 1 to 54 items. */
  participants: ReadonlyArray<ChaseRunnerInput>;
}

/** What is left out stays as it is. */
export interface SetVehicleInput {
  /** Hide it from the players until `reveal`. What is hidden stays so without this. */
  hidden?: boolean;
  /** 1 to 200 characters. */
  vehicle: string;
  /** A new vehicle has 10. From 1 to 1,000. */
  toughness?: number | null;
  /** From -20 to 20. */
  handling?: number | null;
  /** The Wounds that it can take; the next disables it. A new vehicle bears 3. From 0 to 20. */
  bears?: number | null;
  /** Its own pool, for soaking. From 0 to 1,000. */
  bennies?: number | null;
  /** Give 0 to repair it. From 0 to 21. */
  wounds?: number | null;
}

export interface VehicleInput {
  /** 1 to 200 characters. */
  vehicle: string;
}

export interface StartDramaticTaskInput {
  /** 1 to 200 characters. */
  scene: string;
  difficulty?: TaskDifficulty | null;
  /** The tokens needed, in place of the difficulty's. From 1 to 1,000. */
  tokens?: number | null;
  /** In place of the usual 5. From 1 to 100. */
  rounds?: number | null;
  /** Stored heroes, or names that will roll inline. Cards are dealt in this order. 1 to 54 items. */
  participants: ReadonlyArray<string>;
}

export interface DramaticTaskOddsInput {
  difficulty?: TaskDifficulty | null;
  /** The tokens needed, in place of the difficulty's. From 1 to 1,000. */
  tokens?: number | null;
  /** In place of the usual 5. From 1 to 100. */
  rounds?: number | null;
  /** Who works alone at the task. Support, conditions and Conviction count for the first roll. */
  by: RollerInput;
}

export interface FearCheckInput {
  by: RollerInput;
  /** The creature's or the scene's Fear penalty. 2 and -2 mean the same. From -100 to 100. A judgement. */
  penalty?: number;
  /** The kind of threat, against which a stored hero may be hardened. 1 to 200 characters. A judgement. */
  threat?: string | null;
  /** With it, an inline participant can roll, and keeps the effect. 1 to 200 characters. */
  scene?: string | null;
}

export interface HardenAgainstFearInput {
  by: RollerInput;
  /** The kind of threat. A new, stronger variant is a kind of its own. 1 to 200 characters. */
  threat: string;
  /** A name for the major victory, which gives each hero one roll. 1 to 200 characters. A judgement. */
  victory: string;
}

export interface SetFearTableInput {
  /** In rising order from 1. An empty list brings back the usual table. Up to 100 items. */
  rows: ReadonlyArray<FearRowInput>;
}

export interface FearTableInput {
}

export interface FallInput {
  /** A stored hero, who takes the harm. A player can name only their own. 1 to 200 characters. */
  character?: string | null;
  /** An inline victim's, without any `armour` that is given beside it. From 1 to 1,000. */
  toughness?: number | null;
  /** An inline victim's. From 0 to 1,000. */
  armour?: number;
  /** Whether an inline victim is a Wild Card. */
  wildCard?: boolean;
  /** The victim is already Shaken. A sheet says so by itself. */
  shaken?: boolean;
  /** With it, `character` can be an inline participant. Give their `toughness` as well, unless the scene remembers it. 1 to 200 characters. */
  scene?: string | null;
  /** From 0 to 1,000,000. A judgement. */
  metres: number;
  /** It removes 3 m. A judgement. */
  softSurface?: boolean;
  /** The faller's roll to land well. A success removes 3 m, and a raise 6 m. */
  athletics?: RollerInput | null;
}

export interface BurnInput {
  /** A stored hero, who takes the harm. A player can name only their own. 1 to 200 characters. */
  character?: string | null;
  /** An inline victim's, without any `armour` that is given beside it. From 1 to 1,000. */
  toughness?: number | null;
  /** An inline victim's. From 0 to 1,000. */
  armour?: number;
  /** Whether an inline victim is a Wild Card. */
  wildCard?: boolean;
  /** The victim is already Shaken. A sheet says so by itself. */
  shaken?: boolean;
  /** With it, `character` can be an inline participant. Give their `toughness` as well, unless the scene remembers it. 1 to 200 characters. */
  scene?: string | null;
  /** The number of d6. Leave it out for another round of the fire that a hero has caught. From 1 to 3. A judgement. */
  intensity?: number | null;
  /** They catch fire on a 6, a 4 or more, or a 2 or more, by intensity. A judgement. */
  flammable?: boolean;
}

export interface ShockInput {
  /** A stored hero, who takes the harm. A player can name only their own. 1 to 200 characters. */
  character?: string | null;
  /** An inline victim's, without any `armour` that is given beside it. From 1 to 1,000. */
  toughness?: number | null;
  /** An inline victim's. From 0 to 1,000. */
  armour?: number;
  /** Whether an inline victim is a Wild Card. */
  wildCard?: boolean;
  /** The victim is already Shaken. A sheet says so by itself. */
  shaken?: boolean;
  /** With it, `character` can be an inline participant. Give their `toughness` as well, unless the scene remembers it. 1 to 200 characters. */
  scene?: string | null;
  /** A judgement. */
  voltage?: Voltage;
  /** The d6 of a high voltage, in place of the `voltage`'s own. From 3 to 100. A judgement. */
  damageDice?: number | null;
  /** An inline victim's `armour` is metal. A sheet says so by itself. */
  metalArmour?: boolean;
  /** A judgement. */
  metalArmourHelps?: boolean;
}

export interface EndureInput {
  by: RollerInput;
  /** Any but fire, poison and disease. */
  hazard: Hazard;
  /** Of cold, heat, hunger, thirst or lost sleep. From 1 to 1,000. A judgement. */
  hours?: number | null;
  /** Of smoke or drowning. From 1 to 1,000. A judgement. */
  rounds?: number | null;
  /** The hours between checks for cold and heat, or the rounds for smoke. From 1 to 1,000. A judgement. */
  every?: number | null;
  /** An inline roller's earlier exposure. A sheet keeps its own clock. From 0 to 1,000,000. */
  elapsed?: number;
  /** An inline roller's earlier Fatigue from this hazard. From 0 to 2. */
  fatigue?: number;
}

export interface ResistAfflictionInput {
  by: RollerInput;
  /** `POISON` or `DISEASE`. */
  hazard?: Hazard;
  /** Its strength. 2 and -2 mean the same. From -100 to 100. A judgement. */
  penalty?: number;
  /** What a failure brings. A judgement. */
  effect?: AfflictionEffect;
  /** What a `SPECIAL` effect is. 1 to 200 characters. */
  special?: string | null;
  /** Someone who first supports with Healing, as in `supportRoll`. */
  healer?: RollerInput | null;
  /** With it, an inline participant can roll, and keeps the effect. 1 to 200 characters. */
  scene?: string | null;
}

export interface RelieveHazardInput {
  /** 1 to 200 characters. */
  character: string;
  /** Needed only to reach an inline participant. 1 to 200 characters. */
  scene?: string | null;
  /** A judgement. */
  hazard: Hazard;
}

export interface StartSocialConflictInput {
  /** 1 to 200 characters. */
  scene: string;
  /** Who speaks for each side: stored heroes, or names that will roll inline. 2 to 2 items. */
  participants: ReadonlyArray<string>;
  /** 1 to 200 characters. */
  topic?: string | null;
  /** The traits that fit, in place of Persuasion, Intimidation, Taunt and Performance. 1 to 20 items. */
  traits?: ReadonlyArray<string> | null;
}

export interface SocialConflictRoundInput {
  /** 1 to 200 characters. */
  scene: string;
  by: RollerInput;
  /** The other side, to roll the whole round at once. Otherwise they make a call of their own. */
  against?: RollerInput | null;
}

export interface StartMassBattleInput {
  /** 1 to 200 characters. */
  scene: string;
  /** Its commander rolls first, which gives no advantage. */
  attacker: BattleArmyInput;
  defender: BattleArmyInput;
}

export interface MassBattleRoundInput {
  /** 1 to 200 characters. */
  scene: string;
  attacker?: BattleOrdersInput | null;
  defender?: BattleOrdersInput | null;
}

export interface QuickEncounterInput {
  /** One for each who takes part, rolled in this order. 1 to 100 items. */
  actions: ReadonlyArray<EncounterActionInput>;
  /** Makes the encounter dangerous. A judgement. */
  harm?: EncounterHarm | null;
}

export interface NetworkInput {
  /** Persuasion, unless the trait is Intimidation. */
  by: RollerInput;
  seeking?: NetworkAim;
  /** What is sought, for the note on the sheet. 1 to 200 characters. */
  subject?: string | null;
  /** Unless given, a pick decides. A judgement. */
  mishap?: NetworkMishap | null;
}

export interface InterludeInput {
  /** Who tells the story. A stored hero can be rewarded for it. 1 to 200 characters. */
  character?: string | null;
}

export interface RewardInterludeInput {
  /** 1 to 200 characters. */
  character: string;
  reward?: InterludeReward;
}

export interface TravelInput {
  /** In any unit. From 1 to 1,000,000. A judgement. */
  distance: number;
  /** The distance covered in a day. From 1 to 1,000,000. A judgement. */
  pace: number;
  /** The significant legs. Unless given, each day is one. From 1 to 1,000. A judgement. */
  legs?: number | null;
  /** An unimportant journey draws nothing. A judgement. */
  important?: boolean;
  /** The GM lets the journey's days pass, as `passTime` does. */
  passTime?: boolean;
  /** With `passTime`, the stored heroes who travel. Unless given, every player's hero. Up to 100 items. */
  characters?: ReadonlyArray<string> | null;
  /** With `passTime`, the hazards that they bear all the way. Up to 10 items. */
  exposure?: ReadonlyArray<Hazard>;
  /** With `passTime`, what is added to each hero's checks against each hazard. Up to 500 items. */
  modifiers?: ReadonlyArray<HazardModifierInput>;
  /** With `passTime`, false lets the days pass without their tables. */
  dailyTables?: boolean;
}

export interface SceneOddsInput {
  /** 1 to 200 characters. */
  scene: string;
  /** How often to play it. A server plays only as many as fit in its budget. From 1 to 1,000,000. */
  runs?: number;
  /** The same seed, or none, gives the same answer again. Another gives a fresh estimate. Up to 4,000 characters. */
  seed?: string | null;
  /** What some participants use, in place of what the policy would pick. Up to 100 items. */
  choices?: ReadonlyArray<SceneChoiceInput>;
}

export interface RealmOddsInput {
  /** 1 to 200 characters. */
  realm: string;
  /** How often to play it. A server plays only as many as fit in its budget. From 1 to 1,000,000. */
  runs?: number;
  /** The same seed, or none, gives the same answer again. Another gives a fresh estimate. Up to 4,000 characters. */
  seed?: string | null;
  /** How far to look ahead. From 1 to 1,000. */
  seasons: number;
}

export interface SetCounterInput {
  /** Hide it from the players until `reveal`. What is hidden stays so without this. */
  hidden?: boolean;
  /** 1 to 200 characters. */
  counter: string;
  /** Leave it out for a counter of the campaign. 1 to 200 characters. */
  character?: string | null;
  /** From -2,147,483,647 to 2,147,483,647. */
  value: number;
  /** From -2,147,483,647 to 2,147,483,647. */
  min?: number | null;
  /** From -2,147,483,647 to 2,147,483,647. */
  max?: number | null;
  /** The bounds to remove. Up to 2 items. */
  clear?: ReadonlyArray<CounterBound>;
}

export interface ChangeCounterInput {
  /** 1 to 200 characters. */
  counter: string;
  /** Leave it out for a counter of the campaign. 1 to 200 characters. */
  character?: string | null;
  /** Negative to take away. From -2,147,483,647 to 2,147,483,647. A judgement. */
  by: number;
}

export interface CounterInput {
  /** 1 to 200 characters. */
  counter: string;
  /** Leave it out for a counter of the campaign. 1 to 200 characters. */
  character?: string | null;
}

export interface SaveCustomRollInput {
  /** Its name. It takes the place of any roll of that name. 1 to 200 characters. */
  roll: string;
  /** What it is for, to show to players. 1 to 1,000 characters. */
  description?: string | null;
  /** Up to 12 items. */
  parameters?: ReadonlyArray<CustomParameterInput>;
  /** They are rolled in this order. 1 to 8 items. */
  dice: ReadonlyArray<CustomDiceInput>;
  /** The first whose `when` holds is the result. With none, the roll only shows its dice. Up to 30 items. */
  outcomes?: ReadonlyArray<CustomOutcomeInput>;
}

export interface CustomRollInput {
  /** One of the campaign's custom rolls. 1 to 200 characters. */
  roll?: string | null;
  /** A roll for this call alone, in place of `roll`. It needs no campaign. */
  definition?: CustomDefinitionInput | null;
  /** Whose counters the roll reads and changes. 1 to 200 characters. */
  character?: string | null;
  /** Up to 12 items. A judgement. */
  arguments?: ReadonlyArray<CustomArgumentInput>;
}

export interface PreviewCustomRollInput {
  /** Its name. 1 to 200 characters. */
  roll?: string;
  /** What it is for, to show to players. 1 to 1,000 characters. */
  description?: string | null;
  /** Up to 12 items. */
  parameters?: ReadonlyArray<CustomParameterInput>;
  /** They are rolled in this order. 1 to 8 items. */
  dice: ReadonlyArray<CustomDiceInput>;
  /** The first whose `when` holds is the result. With none, the roll only shows its dice. Up to 30 items. */
  outcomes?: ReadonlyArray<CustomOutcomeInput>;
  /** A parameter that is left out takes its default, or else a trial value. Up to 12 items. */
  arguments?: ReadonlyArray<CustomArgumentInput>;
  /** Give one to get a trial roll. The same seed gives the same dice. 1 to 4,000 characters. */
  seed?: string | null;
}

export interface CustomRollNameInput {
  /** 1 to 200 characters. */
  roll: string;
}

export interface RequestRollInput {
  /** Each of them answers once. 1 to 100 items. */
  characters: ReadonlyArray<string>;
  /** One that a player can call, such as `traitRoll`. 1 to 200 characters. */
  procedure: string;
  /** All of its input but who rolls: `{"by": {"trait": "Notice", "modifier": -2}}`. */
  input?: unknown | null;
  /** For the table to read. 1 to 4,000 characters. */
  reason?: string | null;
}

export interface AnswerRequestInput {
  /** The request's number. From 0 to 2,147,483,647. */
  request: number;
  /** One whom it asks. The GM can answer for anyone. 1 to 200 characters. */
  character: string;
}

export interface ProposeRollInput {
  /** One that a player can call, such as `castSpell`. 1 to 200 characters. */
  procedure: string;
  /** The call as you would make it. A judgement can be left for the GM to give. */
  input?: unknown | null;
  /** For the table to read. 1 to 4,000 characters. */
  reason?: string | null;
}

export interface ApproveRollInput {
  /** The request's number. From 0 to 2,147,483,647. */
  request: number;
  /** What to lay over the player's input, such as `{"association": "STRONG"}`. */
  input?: unknown | null;
}

export interface RequestInput {
  /** The request's number. From 0 to 2,147,483,647. */
  request: number;
}

export interface CharacterInput {
  /** 1 to 200 characters. */
  name: string;
}

export interface RenameCharacterInput {
  /** 1 to 200 characters. */
  character: string;
  /** 1 to 200 characters. */
  to: string;
}

export interface DeleteCharacterInput {
  /** 1 to 200 characters. */
  character: string;
}

export interface SituationInput {
  /** Only this character's scenes, sheets and moves. By default, all that concerns the token. 1 to 200 characters. */
  character?: string | null;
}

export interface CheckCallInput {
  /** Any mutation that reads no file. 1 to 200 characters. */
  procedure: string;
  /** Its input, as you would send it. */
  input?: unknown | null;
}

/** Name one thing. `character` can go with `counter`, or with the `scene` of a participant. */
export interface RevealInput {
  /** A hero with all their copies, or an inline participant. 1 to 200 characters. */
  character?: string | null;
  /** 1 to 200 characters. */
  table?: string | null;
  /** The fact's `seq`. From 0 to 2,147,483,647. */
  fact?: number | null;
  /** 1 to 200 characters. */
  counter?: string | null;
  /** 1 to 200 characters. */
  vehicle?: string | null;
  /** By itself, it reveals all who have taken part, even if the scene is over. 1 to 200 characters. */
  scene?: string | null;
}

/** Options that are left out keep their values. */
export interface SetOptionsInput {
  /** Players too may send `dice` and `cards`. */
  playersRollPhysicalDice?: boolean | null;
  /** Only the GM may send inputs that are judgements, such as an association or a modifier. */
  judgementsNeedGm?: boolean | null;
  /** The language of chat lines, refusals, warnings and built-in tables. */
  language?: Language | null;
  /** The dialect of a `roll` that names none. `NONE` clears it. */
  diceDialect?: Dialect | null;
  /** Sorcery: what makes two spells the same. */
  spellIdentity?: SpellIdentity | null;
  /** Sorcery: a failed casting also uses the spell up. */
  failureConsumesSpell?: boolean | null;
  /** Sorcery: keeping the sacrifice also undoes the backlash. */
  boonUndoesBacklash?: boolean | null;
  /** Sorcery: a school casting may shrink its element's die for everyone. */
  elementsWearOut?: boolean | null;
  /** Svart Sol: the highest skill that training can buy. From 1 to 100. */
  trainingCap?: number | null;
  /** Teknochock: each reload uses up one of the weapon's spares. */
  countReloads?: boolean | null;
  /** Attack progression: levels divisible by this improve the crit die. One of 3, 4. */
  critStepEvery?: number | null;
  /** Rise and fall: how often a city can be made to pay in a season. */
  tributeLimit?: TributeLimit | null;
  /** Rise and fall: whom a city taxes first. */
  donorOrder?: DonorOrder | null;
  /** Rise and fall: growth stops at size 6. */
  capCitySize?: boolean | null;
  /** Rise and fall: a ruin goes on rolling each season. */
  ruinsKeepRolling?: boolean | null;
  /** Adventure: nobody acts before a higher card has acted or chosen to wait. */
  enforceCardOrder?: boolean | null;
  /** Adventure: a Joker gives each player's hero a Benny. */
  jokerGivesBennies?: boolean | null;
  /** Adventure: in a dramatic task every raise gives a token, not only the first. */
  taskTokenPerRaise?: boolean | null;
  /** Adventure: the dice of falling damage ace. */
  fallingDiceAce?: boolean | null;
  /** Adventure: the second level of Fatigue from smoke incapacitates. */
  smokeIncapacitatesAtTwo?: boolean | null;
  /** Adventure: one blow deals at most 4 Wounds, counted before the soak. */
  woundCap?: boolean | null;
}

export interface GetOptionsInput {
}

export interface RevealRecordInput {
  /** The secret record. From 0 to 2,147,483,647. */
  seq: number;
}

export interface UndoInput {
  /** The record to revert. By default it is the latest change that is not yet undone. From 0 to 2,147,483,647. */
  seq?: number | null;
}

export interface RenameCampaignInput {
  /** 1 to 200 characters. */
  name: string;
}

export interface PageQuery {
  /** The cursor that the page before gave. Up to 30,000 characters. */
  after?: string | null;
  /** The most items to give. A page also ends at 4 MB. From 1 to 1,000. */
  limit?: number;
  /** Only the items with a name that begins like this. Up to 200 characters. */
  search?: string | null;
  /** Only the items that are hidden, or with false only the others. Players see no hidden ones. */
  hidden?: boolean | null;
}

export interface ScenesQuery {
  /** The cursor that the page before gave. Up to 30,000 characters. */
  after?: string | null;
  /** The most items to give. A page also ends at 4 MB. From 1 to 1,000. */
  limit?: number;
  /** Only the items with a name that begins like this. Up to 200 characters. */
  search?: string | null;
  /** Only the items that are hidden, or with false only the others. Players see no hidden ones. */
  hidden?: boolean | null;
  /** Only the scenes that stand so, such as the `RUNNING` ones. */
  status?: SceneStatus | null;
  /** Only the scenes of this kind. */
  kind?: SceneKind | null;
}

export interface CountersQuery {
  /** The cursor that the page before gave. Up to 30,000 characters. */
  after?: string | null;
  /** The most items to give. A page also ends at 4 MB. From 1 to 1,000. */
  limit?: number;
  /** Only the items with a name that begins like this. Up to 200 characters. */
  search?: string | null;
  /** Only the items that are hidden, or with false only the others. Players see no hidden ones. */
  hidden?: boolean | null;
  /** Only this character's counters. 1 to 200 characters. */
  character?: string | null;
}

export interface RequestsQuery {
  /** The cursor that the page before gave. Up to 30,000 characters. */
  after?: string | null;
  /** The most items to give. A page also ends at 4 MB. From 1 to 1,000. */
  limit?: number;
  /** Only the items with a name that begins like this. Up to 200 characters. */
  search?: string | null;
  /** Only the items that are hidden, or with false only the others. Players see no hidden ones. */
  hidden?: boolean | null;
  /** Only the request with this number. From 0 to 2,147,483,647. */
  request?: number | null;
  /** Only the requests that stand so. */
  status?: RequestStatus | null;
  /** Only those that ask this character, whether they have answered or not. 1 to 200 characters. */
  character?: string | null;
}

export interface TokensQuery {
  /** The cursor that the page before gave. Up to 30,000 characters. */
  after?: string | null;
  /** The most items to give. A page also ends at 4 MB. From 1 to 1,000. */
  limit?: number;
  /** Only the items with a name that begins like this. Up to 200 characters. */
  search?: string | null;
  /** Only the items that are hidden, or with false only the others. Players see no hidden ones. */
  hidden?: boolean | null;
  /** Only the tokens that were issued with this id. 1 to 200 characters. */
  externalId?: string | null;
}

export interface RecordsQuery {
  /** Give the records after this `seq`. From -1 to 2,147,483,647. */
  after?: number;
  /** The most records to give. A page also ends at 4 MB. From 1 to 1,000. */
  limit?: number;
  /** Read backwards: from the latest record, or from the one before `after`. */
  newestFirst?: boolean;
  /** Only the records of this procedure. A page looks through 10,000 at most, so it can be empty and still have a next one. 1 to 200 characters. */
  procedure?: string | null;
  /** Only the records that this token made, such as `t2`. 1 to 200 characters. */
  tokenId?: string | null;
  /** Only the records whose input or result names this character, outside its list of a scene's participants. A page then looks through 2,000 at most. 1 to 200 characters. */
  character?: string | null;
}

export interface ChatQuery {
  /** Give the records after this `seq`. From -1 to 2,147,483,647. */
  after?: number;
  /** The most records to give. A page also ends at 4 MB. From 1 to 1,000. */
  limit?: number;
  /** Read backwards: from the latest record, or from the one before `after`. */
  newestFirst?: boolean;
  /** Only the records of this procedure. A page looks through 10,000 at most, so it can be empty and still have a next one. 1 to 200 characters. */
  procedure?: string | null;
  /** Only the records that this token made, such as `t2`. 1 to 200 characters. */
  tokenId?: string | null;
  /** Only the records whose input or result names this character, outside its list of a scene's participants. A page then looks through 2,000 at most. 1 to 200 characters. */
  character?: string | null;
  /** By default, the campaign's. */
  language?: Language | null;
}

/** What is left out keeps its value. */
export interface TokenChanges {
  /** 1 to 200 characters. */
  label?: string | null;
  /** All of the characters for whom a player acts. Up to 100 items. */
  characters?: ReadonlyArray<string> | null;
  /** 1 to 200 characters. */
  externalId?: string | null;
}

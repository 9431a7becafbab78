import { catalogue as shipped, content } from '../../src/content'
import {
  apply,
  battleEventsIn,
  createCatalogue,
  explainRefusal,
  forecastCommand,
  forecastEndTurn,
  freshCopy,
  isAlive,
  nodesAfter,
  positionOf,
  refusalOf,
  startRun,
  type Battle,
  type BattleCommand,
  type BattleEvent,
  type BattleTier,
  type CardCopy,
  type CardDefinition,
  type Catalogue,
  type Cheat,
  type Command,
  type Content,
  type Effect,
  type Enemy,
  type EnemyDefinition,
  type EventDefinition,
  type GameEvent,
  type ItemDefinition,
  type NodeKind,
  type Pile,
  type Relic,
  type Roll,
  type Run,
  type Scene,
  type SceneOf,
  type Unit,
} from '../../src/engine'
import type { Draft } from '../../src/engine/run/draft'
import { engage } from '../../src/engine/run/fight'

/** A card for one test: a free Attack on one enemy, unless `rest` says otherwise. */
export function card(id: string, effects: Effect[], rest: Partial<CardDefinition> = {}): CardDefinition {
  const kind = { type: 'Attack', target: 'One Enemy', rarity: 'Common', school: 'Ruin' } as const
  return { id, name: id, cost: 0, ...kind, basic: true, effects, upgrade: {}, lore: '', ...rest }
}

/** A card for one test: a free Skill with nothing to aim at. */
export function skill(id: string, effects: Effect[], rest: Partial<CardDefinition> = {}): CardDefinition {
  return card(id, effects, { type: 'Skill', target: 'Self', ...rest })
}

/** An enemy for one test: 100 health, and the same move every turn. */
export function foe(id: string, effects: Effect[], rest: Partial<EnemyDefinition> = {}): EnemyDefinition {
  const moves = [{ id: 'act', name: 'Act', effects }]
  const pattern = { kind: 'cycle', moves: ['act'] } as const
  return { id, name: id, tier: 'normal', health: 100, moves, pattern, lore: '', ...rest }
}

export function relic(id: string, rest: Partial<Relic>): Relic {
  return { id, name: id, kind: 'relic', price: 100, lore: '', ...rest }
}

/** Has 100 health and does nothing. */
export const DUMMY = foe('dummy', [])

export const CURSE = skill('doubt', [], { type: 'Curse', upgrade: null, basic: undefined })

export function times<T>(count: number, entry: T): T[] {
  return Array<T>(count).fill(entry)
}

/** An id, with `+` for an upgraded copy, or a definition that joins the catalogue. */
type CardSpec = string | CardDefinition
type EnemySpec = string | EnemyDefinition | ({ is: string | EnemyDefinition } & Partial<Enemy>)

export interface RunOptions {
  seed?: string
  hp?: number
  maxHp?: number
  gold?: number
  deck?: CardSpec[]
  items?: (string | ItemDefinition)[]
  /** Replaces whole lists of the shipped content. */
  content?: Partial<Content>
}

export interface BattleOptions extends Omit<RunOptions, 'deck'> {
  hand?: CardSpec[]
  /** The first is drawn first. */
  draw?: CardSpec[]
  discard?: CardSpec[]
  /** One dummy, if left out. */
  enemies?: EnemySpec[]
  hero?: Partial<Unit>
  energy?: number
  round?: number
  tier?: BattleTier
}

const idOf = (spec: string | { id: string }): string => (typeof spec === 'string' ? spec : spec.id)
const nameOf = (copy: CardCopy): string => copy.card + (copy.upgraded ? '+' : '')

function required<T>(value: T | null | undefined, what: string): T {
  if (value === undefined || value === null) throw new Error(`The scenario has no ${what}.`)
  return value
}

/** A run and the events of its last command. Every step gives a new game, and throws if it is refused. */
export class Game {
  constructor(
    readonly catalogue: Catalogue,
    readonly run: Run,
    readonly events: readonly GameEvent[] = [],
  ) {}

  scene<Kind extends Scene['kind']>(kind: Kind): SceneOf<Kind> {
    const { scene } = this.run
    if (scene.kind !== kind) throw new Error(`The scene is “${scene.kind}”, not “${kind}”.`)
    return scene as SceneOf<Kind>
  }

  get at() {
    return this.run.scene.kind
  }

  get battle(): Battle {
    return this.scene('battle').battle
  }

  get hero() {
    return this.battle.hero
  }

  /** The leftmost enemy. */
  get enemy() {
    return required(this.battle.enemies[0], 'enemy')
  }

  /** The enemies' health, left to right. */
  get healths() {
    return this.battle.enemies.map(({ hp }) => hp)
  }

  get deck() {
    return this.run.deck.map(nameOf)
  }

  get items() {
    return this.run.items.map(({ item }) => item)
  }

  get log() {
    return battleEventsIn(this.events)
  }

  get turnForecast() {
    return forecastEndTurn(this.catalogue, this.battle)
  }

  logged<Type extends BattleEvent['type']>(type: Type) {
    return this.log.filter((event): event is Extract<BattleEvent, { type: Type }> => event.type === type)
  }

  pile(pile: Pile) {
    return this.battle.piles[pile].map(nameOf)
  }

  /** The first copy of that name: in the hand during a battle, otherwise in the deck. */
  copy(name: string): CardCopy {
    const copies = this.at === 'battle' ? this.battle.piles.hand : this.run.deck
    return required(
      copies.find((copy) => nameOf(copy) === name),
      name,
    )
  }

  /** The instance id of a held item. */
  held(id: string) {
    return required(
      this.run.items.find(({ item }) => item === id),
      id,
    ).instance
  }

  /** The command that plays a card. Enemies are numbered from 1; by default it is the first one alive. */
  playing(name: string, target = this.battle.enemies.find(isAlive)?.id): BattleCommand {
    return { type: 'play', card: this.copy(name).instance, target }
  }

  forecast(name: string, target?: number) {
    return forecastCommand(this.catalogue, this.run, this.playing(name, target))
  }

  refusal(command: Command) {
    return refusalOf(this.catalogue, this.run, command)
  }

  with(changes: Partial<Run>): Game {
    return new Game(this.catalogue, { ...this.run, ...changes })
  }

  withBattle(changes: Partial<Battle>): Game {
    return this.with({ scene: { ...this.scene('battle'), battle: { ...this.battle, ...changes } } })
  }

  do(command: Command): Game {
    const outcome = apply(this.catalogue, this.run, command)
    if (!outcome.ok) throw new Error(`${command.type} was refused: ${explainRefusal(outcome.refusal)}`)
    return new Game(this.catalogue, outcome.state, outcome.events)
  }

  play(name: string, target?: number): Game {
    return this.do(this.playing(name, target))
  }

  use(item: string, target = this.battle.enemies.find(isAlive)?.id): Game {
    return this.do({ type: 'use-item', item: this.held(item), target })
  }

  choose(name: string): Game {
    return this.do({ type: 'choose', card: this.copy(name).instance })
  }

  endTurn(count = 1): Game {
    const next = this.do({ type: 'end-turn' })
    return count > 1 ? next.endTurn(count - 1) : next
  }

  undo(): Game {
    return this.do({ type: 'undo' })
  }

  cheat(cheat: Cheat): Game {
    return this.do({ type: 'cheat', cheat })
  }

  /** Wins the battle at once, without making the run a practice one. */
  win(): Game {
    return this.cheat({ kind: 'win' }).with({ practice: this.run.practice })
  }

  takeGold(): Game {
    return this.do({ type: 'claim', offer: 'gold' })
  }

  proceed(): Game {
    return this.do({ type: 'proceed' })
  }

  /** Enters the leftmost node in reach. */
  travel(): Game {
    const { floor, lane } = required(nodesAfter(this.run.map, positionOf(this.run))[0], 'node in reach')
    return this.do({ type: 'travel', floor, lane })
  }

  decide(choice: string, copy?: string): Game {
    return this.do({ type: 'decide', choice, ...(copy && { card: this.copy(copy).instance }) })
  }
}

function joined<Entry extends { id: string }>(list: readonly Entry[], specs: (string | Entry)[]): Entry[] {
  return [...new Set([...list, ...specs.filter((spec) => typeof spec !== 'string')])]
}

function begin(options: RunOptions, enemies: (string | EnemyDefinition)[] = []): Game {
  const { seed = 'scenario', deck, items = [] } = options
  const base = { ...content, ...options.content }
  const catalogue = createCatalogue({
    ...base,
    cards: joined(base.cards, deck ?? []),
    items: joined(base.items, items),
    enemies: joined(base.enemies, enemies),
  })
  const start = startRun(catalogue, { id: 'run', seed })
  const copies =
    deck?.map(idOf).map((name, at) => freshCopy(at + 1, name.replace('+', ''), name.endsWith('+'))) ??
    start.deck
  const { maxHp = start.maxHp, hp = maxHp, gold = start.gold } = options
  return new Game(catalogue, {
    ...start,
    hp,
    maxHp,
    gold,
    deck: copies,
    items: items.map((item, at) => ({ instance: copies.length + 1 + at, item: idOf(item) })),
    nextInstance: copies.length + items.length + 1,
    scene: { kind: 'map' },
  })
}

/** A new run of the shipped game, at its opening narration. */
export function newRun(seed = 'scenario'): Game {
  return new Game(shipped, startRun(shipped, { id: 'run', seed }))
}

/** A run at the foot of a map that is one straight path through these nodes. */
export function climb(path: NodeKind[], options: RunOptions = {}): Game {
  return begin(options).with({ map: path.map((kind, at) => ({ floor: at + 1, lane: 0, kind, exits: [0] })) })
}

/** A run that has just entered a node of this kind. */
export function visit(kind: NodeKind, options: RunOptions = {}): Game {
  return climb([kind, 'campfire'], options).travel()
}

export function atEvent(event: string | EventDefinition, options: RunOptions = {}): Game {
  const events = joined(content.events, [event])
  const game = begin({ ...options, content: { ...options.content, events } })
  return game.with({ scene: { kind: 'event', event: idOf(event), done: null } })
}

/** A battle at the hero's first decision. The piles given are the whole deck. */
export function battle(options: BattleOptions = {}): Game {
  const { hand = [], draw = [], discard = [], tier = 'normal' } = options
  const enemies = (options.enemies ?? [DUMMY]).map((spec) =>
    typeof spec === 'object' && 'is' in spec ? spec : { is: spec },
  )
  const kinds = enemies.map(({ is }) => is)
  const { catalogue, run } = begin({ ...options, deck: [...hand, ...draw, ...discard] }, kinds)
  // It starts with no cards, so that the opening triggers fire and nothing is drawn.
  const draft: Draft = { catalogue, run: { ...run, deck: [] }, events: [] }
  engage(draft, 'scenario', tier, kinds.map(idOf))
  const game = new Game(catalogue, { ...draft.run, deck: run.deck })
  const opened = game.battle
  const { energy = opened.energy, round = opened.round } = options
  return game.withBattle({
    energy,
    round,
    hero: { ...opened.hero, ...options.hero },
    enemies: enemies.map(({ is: _, ...changes }, at) => ({
      ...required(opened.enemies[at], 'enemy'),
      ...changes,
    })),
    piles: {
      ...opened.piles,
      hand: [...opened.piles.hand, ...run.deck.slice(0, hand.length)],
      draw: run.deck.slice(hand.length, hand.length + draw.length).toReversed(),
      discard: run.deck.slice(hand.length + draw.length),
    },
  })
}

/** Gives these rolls in order, and throws if asked for more. */
export function scripted(...rolls: number[]): Roll {
  return () => required(rolls.shift(), 'roll left')
}

/** The roll before this one: rolls are multiples of 2⁻⁵³. */
export const justBelow = (roll: number): number => roll - 2 ** -53
export const ALMOST_ONE = justBelow(1)

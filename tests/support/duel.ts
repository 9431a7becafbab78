import { duelCatalogue as catalogue } from '../../src/content/duel'
import {
  apply,
  BARE_PLAYER,
  type Creature,
  creatureOf,
  type Duel,
  type DuelCommand,
  type DuelEvent,
  type DuelKeyword,
  heroAt,
  type Lane,
  laneAt,
  LANES,
  type Place,
  type Player,
  startDuel,
} from '../../src/engine/duel'
import { explainRefusal } from '../../src/text/duel/refusals'

export { catalogue }

export interface CellProps extends Partial<
  Pick<Player, 'hp' | 'mana' | 'deck' | 'fatigue' | 'hero' | 'rules' | 'spare' | 'vow'>
> {
  /** Each is a card's id, or `-` for none. */
  readonly grounds?: readonly string[]
  /** Each is a card's id, `-` for none, or numbers and keywords: `3/4 Keen`, or `3/4/6` when wounded. */
  readonly lanes?: readonly string[]
  readonly hand?: readonly string[]
}

export const own = (lane: Lane): Place => laneAt(0, lane)
export const foe = (lane: Lane): Place => laneAt(1, lane)

function creature(text: string, instance: number): Creature | null {
  if (text === '-') return null
  const ready = { instance, chorus: 0, sick: false }
  if (!text.includes('/')) {
    const { attack, health, keywords = [] } = creatureOf(catalogue, text)
    return { ...ready, card: text, attack, hp: health, maxHp: health, keywords }
  }
  const [numbers = '', ...keywords] = text.split(' ')
  const [attack = 0, hp = 0, maxHp = hp] = numbers.split('/').map(Number)
  return { ...ready, card: 'votive-wisp', attack, hp, maxHp, keywords: keywords as DuelKeyword[] }
}

export class Table {
  events: DuelEvent[] = []
  constructor(public duel: Duel) {}

  give(command: DuelCommand): this {
    const outcome = apply(catalogue, this.duel, command)
    if (!outcome.ok) throw new Error(explainRefusal(outcome.refusal))
    this.duel = outcome.state
    this.events.push(...outcome.events)
    return this
  }

  play(id: string, at: Place = heroAt(this.duel.active)): this {
    const side = this.duel.active
    const card = this.duel.players[side].hand.find((copy) => copy.card === id)?.instance ?? 0
    return this.give({ type: 'play', side, card, at })
  }

  power(at: Place): this {
    return this.give({ type: 'power', side: this.duel.active, at })
  }

  attack(): this {
    return this.give({ type: 'attack', side: this.duel.active })
  }

  /** Skips the attack, if it has not been made. */
  end(): this {
    this.duel = { ...this.duel, phase: 'end' }
    return this.give({ type: 'end', side: this.duel.active })
  }

  /** Side 0's row, side 1's row and the heroes' health, with empty lanes at the right left out. */
  get shown(): string {
    const rows = this.duel.players.map(({ lanes }) =>
      lanes
        .map((unit) => (unit ? `${unit.attack}/${unit.hp}` : '-'))
        .join(' ')
        .replace(/( -)+$/, ''),
    )
    return [...rows, this.duel.players.map(({ hp }) => hp).join(' ')].join(' | ')
  }
}

/** Side 0 to act, with 8 mana. */
export function table(first: CellProps = {}, second: CellProps = {}): Table {
  let next = 1
  const seat = ({ lanes = [], grounds = [], hand = [], ...rest }: CellProps): Player => ({
    ...BARE_PLAYER,
    mana: 8,
    maxMana: 8,
    deck: ['pew-bearer', 'myrrh-asp', 'ash-cantor'],
    hand: hand.map((card) => ({ instance: next++, card })),
    lanes: LANES.map((lane) => creature(lanes[lane] ?? '-', next++)),
    grounds: LANES.map((lane) =>
      (grounds[lane] ?? '-') === '-' ? null : { instance: next++, card: grounds[lane] ?? '' },
    ),
    ...rest,
  })
  const players = [seat(first), seat(second)] as const
  return new Table({
    seed: 'test',
    turn: 15,
    active: 0,
    phase: 'act',
    players,
    nextInstance: next,
    result: null,
  })
}

/** Sixteen games in a row meet every pair of ready decks. */
export function readyDuel(game: number): Duel {
  const deck = (index: number): readonly string[] => catalogue.decks[index % 4]?.cards ?? []
  return startDuel(catalogue, { seed: `game ${game}`, decks: [deck(game), deck(game >> 2)] })
}

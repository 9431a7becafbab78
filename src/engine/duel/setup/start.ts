import { shuffled } from '../../shared/pick'
import { rollsOf } from '../../shared/stream'
import { cardOf, type DuelCatalogue, heroOf, ruleOf } from '../definitions/catalogue'
import { deckProblems } from '../definitions/deck'
import { HERO_HEALTH, OPENING_HANDS, OPENING_SPARE, SPARE_LIMIT } from '../definitions/limits'
import type { DuelRule } from '../definitions/rival'
import { type Duel, LANES, lanesOf, oppositeOf, type Player, type Side, SIDES } from '../definitions/state'
import { arrive, lay } from '../rules/board'
import { beginDraft, type Draft } from '../rules/draft'
import { draw, newCopy } from '../rules/piles'
import { beginTurn } from '../rules/turn'

type BySide<Value> = readonly [Value, Value]

export interface DuelSetup {
  readonly seed: string
  /** Card ids. Their order makes no difference. */
  readonly decks: BySide<readonly string[]>
  /** A side without one has no power and no vow. */
  readonly heroes?: BySide<string | null>
  /** The ids of rivals' rules and of boons. */
  readonly rules?: BySide<readonly string[]>
}

/** A side with nothing but its health. */
export const BARE_PLAYER: Readonly<Player> = {
  hero: null,
  rules: [],
  hp: HERO_HEALTH,
  mana: 0,
  maxMana: 0,
  spare: 0,
  vow: 0,
  powerUsed: false,
  mayRedraw: false,
  fatigue: 0,
  deck: [],
  hand: [],
  discard: [],
  lanes: LANES.map(() => null),
  grounds: LANES.map(() => null),
}

function setOut(
  draft: Draft,
  side: Side,
  { health = HERO_HEALTH, spare = 0, cards = 0, lanes = [] }: DuelRule,
): void {
  const player = draft.duel.players[side]
  player.hp = Math.min(player.hp, health)
  player.spare = Math.min(SPARE_LIMIT, player.spare + spare)
  draw(draft, side, cards)
  for (const at of lanesOf(side)) {
    const id = lanes[at.lane]
    if (!id) continue
    const card = cardOf(draft.catalogue, id)
    if (card.type === 'Ground')
      lay(draft, card.target === 'Own Lane' ? at : oppositeOf(at), newCopy(draft, id))
    else arrive(draft, at, newCopy(draft, id), null)
  }
}

/** The duel at the first side's first command. Throws on an unknown hero or rule, and on a deck that `deckProblems` objects to. */
export function startDuel(
  catalogue: DuelCatalogue,
  { seed, decks, heroes = [null, null], rules = [[], []] }: DuelSetup,
): Duel {
  const seat = (side: Side): Player => {
    const [problem] = deckProblems(catalogue, decks[side])
    if (problem !== undefined) throw new RangeError(JSON.stringify(problem))
    const hero = heroes[side]
    return {
      ...BARE_PLAYER,
      hero: hero && heroOf(catalogue, hero).id,
      rules: rules[side],
      spare: OPENING_SPARE[side],
      mayRedraw: true,
      deck: shuffled(rollsOf(seed, `duel deck ${side}`), decks[side].toSorted()),
    }
  }
  const players = [seat(0), seat(1)] as const
  const draft = beginDraft(catalogue, {
    seed,
    turn: 0,
    active: 0,
    phase: 'act',
    players,
    nextInstance: 1,
    result: null,
  })
  for (const side of SIDES) draw(draft, side, OPENING_HANDS[side])
  for (const side of SIDES) for (const id of rules[side]) setOut(draft, side, ruleOf(catalogue, id))
  beginTurn(draft, 0)
  return draft.duel
}

import {
  type Contender,
  type Creature,
  deckProblems,
  type Duel,
  type DuelCatalogue,
  findCard,
  findHero,
  findRival,
  findRule,
  type Match,
  type Player,
} from '../../engine/duel'
import { explainDeckProblem } from '../../text/duel/refusals'
import { refuse, refuseUnknown } from '../save/fault'
import { quoted } from '../save/printable'
import { checkHealth, forEachAt } from './ids'

const FINDERS = { card: findCard, hero: findHero, rival: findRival, rule: findRule } as const

export function checkId(
  catalogue: DuelCatalogue,
  kind: keyof typeof FINDERS,
  id: string,
  place: string,
): void {
  if (FINDERS[kind](catalogue, id) === undefined)
    refuseUnknown(place, `the Duel has no ${kind} with the id ${quoted(id)}`)
}

export function checkIds(
  catalogue: DuelCatalogue,
  kind: keyof typeof FINDERS,
  ids: readonly string[],
  place: string,
): void {
  forEachAt(ids, place, (id, at) => checkId(catalogue, kind, id, at))
}

/** A deck that can be played, or if it need not be `whole`, the start of one. */
export function checkCards(
  catalogue: DuelCatalogue,
  cards: readonly string[],
  place: string,
  whole = true,
): void {
  checkIds(catalogue, 'card', cards, place)
  const problem = deckProblems(catalogue, cards).find(({ code }) => whole || code !== 'wrong-size')
  if (problem !== undefined) refuse(place, explainDeckProblem(problem).slice(0, -1))
}

function checkLeader(
  catalogue: DuelCatalogue,
  { hero, rules = [] }: Contender | Player,
  place: string,
): void {
  if (typeof hero === 'string') checkId(catalogue, 'hero', hero, `${place}.hero`)
  checkIds(catalogue, 'rule', rules, `${place}.rules`)
}

function checkCreature(catalogue: DuelCatalogue, creature: Creature, place: string, over: boolean): void {
  const type = findCard(catalogue, creature.card)?.type
  if (type !== 'Creature')
    refuse(`${place}.card`, `a ${type === 'Spell' ? 'spell' : 'Ground'} cannot stand in a lane`)
  // Play stops at the lethal blow, which can leave the dead unburied.
  if (creature.hp === 0 && !over) refuse(`${place}.hp`, 'a creature in play has at least 1 health')
  if (creature.chorus > creature.attack) refuse(`${place}.chorus`, 'it is more than the whole attack')
  checkHealth(creature, place)
}

function checkDuel(catalogue: DuelCatalogue, { players, nextInstance, result }: Duel, place: string): void {
  const seen = new Set<number>()
  const laid = new Set(players.flatMap(({ grounds }) => grounds.flatMap((copy) => copy?.instance ?? [])))
  forEachAt(players, `${place}.players`, (player, seat) => {
    if (player.hp === 0 && result === null)
      refuse(`${seat}.hp`, 'a hero has fallen, but the duel has no result')
    if (player.mana > player.maxMana) refuse(`${seat}.mana`, 'it is above its maximum')
    if (player.hero === null && player.vow > 0) refuse(`${seat}.vow`, 'only a hero has a vow')
    checkLeader(catalogue, player, seat)
    checkIds(catalogue, 'card', player.deck, `${seat}.deck`)
    for (const pile of ['hand', 'discard', 'lanes', 'grounds'] as const) {
      forEachAt<(typeof player)[typeof pile][number]>(player[pile], `${seat}.${pile}`, (copy, at) => {
        if (copy === null) return
        checkId(catalogue, 'card', copy.card, `${at}.card`)
        if (pile === 'grounds' && findCard(catalogue, copy.card)?.type !== 'Ground')
          refuse(`${at}.card`, 'only a Ground can lie in a lane')
        // A Ground that was played is also among its player's discards.
        if (pile === 'discard' && laid.delete(copy.instance)) return
        if (seen.has(copy.instance))
          refuse(`${at}.instance`, `the instance id ${copy.instance} is a duplicate`)
        if (copy.instance >= nextInstance)
          refuse(`${at}.instance`, `it must be below nextInstance, which is ${nextInstance}`)
        seen.add(copy.instance)
        if ('hp' in copy) checkCreature(catalogue, copy, at, result !== null)
      })
    }
  })
}

export function checkMatch(catalogue: DuelCatalogue, match: Match, place: string): void {
  for (const side of ['own', 'rival'] as const) {
    checkCards(catalogue, match[side].cards, `${place}.${side}.cards`)
    checkLeader(catalogue, match[side], `${place}.${side}`)
  }
  if (match.gauntletRival !== undefined) {
    checkId(catalogue, 'rival', match.gauntletRival, `${place}.gauntletRival`)
    if (match.level === null) refuse(`${place}.level`, 'a rival of the Gauntlet needs one')
  }
  checkDuel(catalogue, match.duel, `${place}.duel`)
}

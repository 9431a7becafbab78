import { chooseDuelCommand, DUEL_BOTS } from '../../src/bots/duel'
import { duelCatalogue as catalogue } from '../../src/content/duel'
import { apply, dealRival, type Duel, type DuelCommand, startMatch, viewOf } from '../../src/engine/duel'
import { BLANK_SNAPSHOT, DEFAULT_SETTINGS } from '../../src/storage'
import { adviceWithCards } from '../support/duel-table'
import { test } from './support/test'
import type { Visitor } from './support/visitor'

const seed = 'engines'
const [own] = catalogue.decks
const match = startMatch(catalogue, { seed, level: 'greedy', own, rival: dealRival(catalogue, seed, own.id) })
const { seat } = match

const advice = (duel: Duel) => chooseDuelCommand(catalogue, viewOf(duel, duel.active), DUEL_BOTS.greedy)!

function after(duel: Duel, command: DuelCommand): Duel {
  const outcome = apply(catalogue, duel, command)
  if (!outcome.ok) throw new Error(outcome.refusal.code)
  const { state } = outcome
  const endsTurn = command.type === 'attack' && command.side === seat && state.result === null
  return endsTurn ? after(state, { type: 'end', side: seat }) : afterRival(state)
}

function afterRival(duel: Duel): Duel {
  return duel.result === null && duel.active !== seat ? after(duel, advice(duel)) : duel
}

async function perform(visitor: Visitor, command: DuelCommand): Promise<void> {
  if (command.type !== 'play') return visitor.press('End turn')
  const { at } = command
  const card = `[data-zone=hand] [data-instance="${command.card}"]`
  const side = `[data-side=${at.side === seat ? 'own' : 'rival'}]`
  await visitor.click(card)
  if (at.kind === 'hero') await visitor.click(at.side === seat ? card : `[data-hero]${side}`)
  else await visitor.click(`[data-lane="${at.lane}"]${side}`)
}

function expectDuel(visitor: Visitor, { players, result }: Duel): Promise<void> {
  return visitor.expectShown({
    '[data-ready]:not([data-playing])@data-screen': result === null ? ['duel'] : [],
    '[data-hero][data-side=own]@data-hp': [players[seat].hp],
    '[data-hero][data-side=rival]@data-hp': [players[1 - seat].hp],
    '[data-zone=hand] [data-instance]@data-instance': players[seat].hand.map(({ instance }) => instance),
    '[data-lane][data-side=own] [data-card]@data-card': players[seat].lanes.flatMap(
      (unit) => unit?.card ?? [],
    ),
  })
}

test('a duel is played to its end', async ({ visitor }) => {
  await visitor.arriveWith({
    ...BLANK_SNAPSHOT,
    duels: { ...BLANK_SNAPSHOT.duels, match },
    // The battle is the one that is animated.
    settings: { ...DEFAULT_SETTINGS, speed: 'instant', reduceMotion: true, muted: true },
  })
  await visitor.press('Continue')
  let duel = afterRival(match.duel)
  await expectDuel(visitor, duel)
  while (duel.result === null) {
    const command = adviceWithCards(duel)
    await perform(visitor, command)
    duel = after(duel, command)
    await expectDuel(visitor, duel)
  }
  await visitor.click('dialog button', { text: 'Back' })
  await visitor.expectScreen('setup')
})

import type { InstanceId } from '../cards/card'
import type { Catalogue } from '../catalogue'
import { pickOne } from '../chance/pick'
import type { Roll } from '../chance/stream'
import type { Refusal } from '../refusal'
import {
  affording,
  changeDeck,
  changeGold,
  changeHealth,
  gainCard,
  gainItem,
  raiseMaxHealth,
  takeItem,
  unownedRelics,
} from './belongings'
import { offerableCards } from './card-offer'
import type { CommandOf } from './commands'
import type { Consequence, DeckAction, EventChoice } from './definitions'
import { rollsHere, WRONG_PHASE, type Draft, type Rule, type Ruling } from './draft'
import { changesIn } from './events'
import type { Run } from './state'

/** What the player must pick a copy for, if the choice asks for one. */
export function deckActionOf({ consequences }: EventChoice): DeckAction | null {
  return consequences.find((consequence) => consequence.kind === 'deck')?.action ?? null
}

interface Decision {
  readonly catalogue: Catalogue
  readonly run: Run
  readonly card: InstanceId | undefined
  readonly roll: Roll
}

function rule(decision: Decision, consequence: Consequence): Ruling {
  const { catalogue, run, card, roll } = decision
  switch (consequence.kind) {
    case 'gain-gold':
      return (draft) => changeGold(draft, consequence.amount)
    case 'pay-gold':
      return affording(run, consequence.amount) ?? ((draft) => changeGold(draft, -consequence.amount))
    case 'heal':
      return (draft) => changeHealth(draft, consequence.amount)
    case 'wound':
      return run.hp > consequence.amount
        ? (draft) => changeHealth(draft, -consequence.amount)
        : { code: 'too-weak' }
    case 'max-health':
      return run.maxHp + consequence.amount > 0
        ? (draft) => raiseMaxHealth(draft, consequence.amount)
        : { code: 'too-weak' }
    case 'item':
      return takeItem(catalogue, run, consequence.item)
    case 'random-relic': {
      const relics = unownedRelics(catalogue, run)
      return relics.length > 0
        ? (draft) => gainItem(draft, pickOne(roll, relics).id)
        : { code: 'no-relic-left' }
    }
    case 'random-card': {
      const pool = offerableCards(catalogue, run.hero).filter(({ rarity }) => rarity === consequence.rarity)
      return pool.length > 0 ? (draft) => gainCard(draft, pickOne(roll, pool).id) : { code: 'not-offered' }
    }
    case 'deck':
      return changeDeck(catalogue, run, consequence.action, card)
    case 'gamble': {
      // Both outcomes must be bearable, so that a refusal says nothing about the roll.
      const won = ruleAll(decision, consequence.won)
      const lost = ruleAll(decision, consequence.lost)
      if (typeof won !== 'function') return won
      if (typeof lost !== 'function') return lost
      return (draft) => (roll() * 100 < consequence.percent ? won : lost)(draft)
    }
  }
}

function ruleAll(decision: Decision, consequences: readonly Consequence[]): Ruling {
  const steps: ((draft: Draft) => void)[] = []
  const refusals: Refusal[] = []
  for (const consequence of consequences) {
    const ruling = rule(decision, consequence)
    if (typeof ruling === 'function') steps.push(ruling)
    else refusals.push(ruling)
  }
  // A missing pick is the last thing to complain of: it is no use picking for a choice that is closed.
  const refusal = refusals.find(({ code }) => code !== 'needs-card') ?? refusals[0]
  return refusal ?? ((draft) => steps.forEach((step) => step(draft)))
}

export const decide: Rule<CommandOf<'decide'>> = (catalogue, run, { choice: id, card }) => {
  const { scene } = run
  if (scene.kind !== 'event') return WRONG_PHASE
  if (scene.done !== null) return { code: 'already-done' }
  const choice = catalogue.events.get(scene.event).choices.find((candidate) => candidate.id === id)
  if (choice === undefined) return { code: 'not-offered' }
  const ruling = ruleAll({ catalogue, run, card, roll: rollsHere(run, 'event') }, choice.consequences)
  if (typeof ruling !== 'function') return ruling
  return (draft) => {
    ruling(draft)
    draft.run.scene = { ...scene, done: { choice: id, changes: changesIn(draft.events) } }
  }
}

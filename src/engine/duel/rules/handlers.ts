import type { Variant } from '../../shared/outcome'
import type { DuelEffect, Reach } from '../definitions/card'
import { type Creature, creatureAt, type LanePlace, neighboursOf, rivalOf } from '../definitions/state'
import { arrive, change, put, retune } from './board'
import { copyOf, type Draft } from './draft'
import { blowOf, charge } from './fight'
import { heal, hurtCreature, hurtHero } from './health'
import { move, trade } from './movement'
import { draw, newCopy, takeOrBurn } from './piles'
import { lanesIn, type Origin, placesIn } from './reach'
import { keepVow } from './vow'

function forEachCreature(
  { duel }: Draft,
  reach: Reach,
  origin: Origin,
  visit: (creature: Creature, at: LanePlace) => void,
): void {
  for (const at of lanesIn(duel, reach, origin)) {
    const creature = creatureAt(duel, at)
    if (creature !== null) visit(creature, at)
  }
}

type Handler<Effect> = (draft: Draft, effect: Effect, origin: Origin) => void

const HANDLERS: { [Kind in DuelEffect['kind']]: Handler<Variant<DuelEffect, 'kind', Kind>> } = {
  damage: (draft, { to, amount }, origin) => {
    const { duel } = draft
    const hit = { cause: 'effect', source: origin.source, amount } as const
    const before = duel.players[origin.side].hp
    for (const at of placesIn(duel, to, origin)) {
      if (at.kind === 'hero') hurtHero(draft, at.side, hit)
      else hurtCreature(draft, at, hit)
    }
    if (duel.players.every(({ hp }) => hp === 0))
      duel.result = { winner: rivalOf(origin.side), reason: 'both-slain' }
    if (duel.players[origin.side].hp < before) keepVow(draft, origin.side, 'self-harm', amount)
  },
  heal: (draft, { to, amount }, origin) => {
    for (const at of placesIn(draft.duel, to, origin)) heal(draft, at, amount, origin.source)
  },
  alter: (draft, { to, attack, health, keywords }, origin) => {
    forEachCreature(draft, to, origin, (creature, at) => {
      change(draft, 'effect', at, {
        ...creature,
        // Its own attack stops at 0. What is only lent is not its to lose.
        attack: Math.max(creature.chorus, creature.attack + attack),
        hp: creature.hp + health,
        maxHp: creature.maxHp + health,
        keywords: [...new Set([...creature.keywords, ...keywords])],
        sick: creature.sick && !keywords.includes('Headlong'),
      })
      retune(draft, at.side)
    })
  },
  destroy: (draft, { to }, origin) => {
    forEachCreature(draft, to, origin, (creature, at) => put(draft, at, { ...creature, hp: 0 }))
  },
  recall: (draft, { to }, origin) => {
    forEachCreature(draft, to, origin, (creature, at) => {
      const card = copyOf(creature)
      put(draft, at, null)
      draft.events.push({ type: 'recalled', at, card, burned: takeOrBurn(draft.duel.players[at.side], card) })
      retune(draft, at.side)
    })
  },
  summon: (draft, { to, card }, origin) => {
    for (const at of lanesIn(draft.duel, to, origin)) {
      if (creatureAt(draft.duel, at) === null) arrive(draft, at, newCopy(draft, card), origin.source)
    }
  },
  draw: (draft, { count }, { side }) => draw(draft, side, count),
  move: (draft, { to, way }, origin) => move(draft, lanesIn(draft.duel, to, origin), way, origin.source),
  trade: (draft, { to }, origin) =>
    forEachCreature(draft, to, origin, (_, at) => trade(draft, at, origin.source)),
  strike: (draft, { to }, origin) => forEachCreature(draft, to, origin, (_, at) => charge(draft, at)),
  lash: (draft, { to }, origin) => {
    forEachCreature(draft, to, origin, (creature, at) => {
      for (const beside of neighboursOf(at)) hurtCreature(draft, beside, blowOf(creature, 'effect'))
    })
  },
}

export function handle(draft: Draft, effect: DuelEffect, origin: Origin): void {
  ;(HANDLERS[effect.kind] as Handler<DuelEffect>)(draft, effect, origin)
}

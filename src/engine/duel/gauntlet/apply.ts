import type { Outcome } from '../../shared/outcome'
import { type DuelCatalogue, gauntletRivalOf, heroOf } from '../definitions/catalogue'
import type { DuelRival } from '../definitions/rival'
import type { Match } from '../definitions/match'
import { startMatch } from '../setup/match'
import { drawLadder, hasRoomFor, offerBoons, offerHeroes, offerPairs, offerSpoils } from './offers'
import {
  RIVALS_PER_TIER,
  candlesOf,
  DRAFT_PICKS,
  type Gauntlet,
  type GauntletCommand,
  type GauntletRefusal,
  type GauntletStage,
  SWAPS,
  winsOf,
  withMatch,
} from './state'

type Next = Gauntlet | GauntletRefusal

const at = (gauntlet: Gauntlet, stage: GauntletStage): Gauntlet => ({ ...gauntlet, stage })

export function startGauntlet(catalogue: DuelCatalogue, seed: string): Gauntlet {
  const stage = { kind: 'hero', offers: offerHeroes(catalogue, seed) } as const
  return { seed, hero: null, deck: [], boons: [], ladder: drawLadder(catalogue, seed), bouts: [], stage }
}

/** Null once the whole ladder is beaten. */
export function nextRival(catalogue: DuelCatalogue, gauntlet: Gauntlet): DuelRival | null {
  const id = gauntlet.ladder[winsOf(gauntlet)]
  return id === undefined ? null : gauntletRivalOf(catalogue, id)
}

function drafting(catalogue: DuelCatalogue, gauntlet: Gauntlet): Gauntlet {
  const done = gauntlet.deck.length === 2 * DRAFT_PICKS
  return at(gauntlet, done ? { kind: 'ladder' } : { kind: 'draft', offers: offerPairs(catalogue, gauntlet) })
}

function choose(catalogue: DuelCatalogue, gauntlet: Gauntlet, place: number): Next {
  const { stage, deck, boons } = gauntlet
  if (stage.kind !== 'hero' && stage.kind !== 'draft' && stage.kind !== 'boon') return { code: 'not-now' }
  const offer = stage.offers[place]
  if (offer === undefined) return { code: 'not-offered' }
  if (typeof offer !== 'string') return drafting(catalogue, { ...gauntlet, deck: [...deck, ...offer] })
  if (stage.kind === 'hero') return drafting(catalogue, { ...gauntlet, hero: offer })
  return at({ ...gauntlet, boons: [...boons, offer] }, { kind: 'ladder' })
}

function fight(catalogue: DuelCatalogue, gauntlet: Gauntlet): Next {
  const { seed, stage, hero, deck, boons, bouts } = gauntlet
  const rival = nextRival(catalogue, gauntlet)
  if (stage.kind !== 'ladder' || hero === null || rival === null) return { code: 'not-now' }
  return withMatch(
    gauntlet,
    startMatch(catalogue, {
      seed: `${seed} ${bouts.length + 1}`,
      level: rival.level,
      own: { name: heroOf(catalogue, hero).name, cards: deck, hero, rules: boons },
      rival: { name: rival.name, cards: rival.cards, hero: rival.hero, rules: [rival.rule.id] },
      gauntletRival: rival.id,
    }),
  )
}

function settle(
  catalogue: DuelCatalogue,
  gauntlet: Gauntlet,
  { duel, seat, gauntletRival: rival }: Match,
): Next {
  if (duel.result === null || rival === undefined) return { code: 'not-now' }
  const won = duel.result.winner === seat
  const next = {
    ...gauntlet,
    bouts: [...gauntlet.bouts, { rival, won, turns: duel.turn, hp: duel.players[seat].hp }],
  }
  if (!won) return at(next, candlesOf(next) === 0 ? { kind: 'ended', result: 'lost' } : { kind: 'ladder' })
  if (winsOf(next) === next.ladder.length) return at(next, { kind: 'ended', result: 'won' })
  return at(next, { kind: 'spoils', offers: offerSpoils(catalogue, next, rival), swaps: SWAPS })
}

function afterSpoils(catalogue: DuelCatalogue, gauntlet: Gauntlet): Gauntlet {
  const offers = winsOf(gauntlet) % RIVALS_PER_TIER === 0 ? offerBoons(catalogue, gauntlet) : []
  return at(gauntlet, offers.length > 0 ? { kind: 'boon', offers } : { kind: 'ladder' })
}

function swap(catalogue: DuelCatalogue, gauntlet: Gauntlet, take: string, drop: string): Next {
  const { stage, deck } = gauntlet
  if (stage.kind !== 'spoils') return { code: 'not-now' }
  if (!stage.offers.includes(take)) return { code: 'not-offered' }
  if (!deck.includes(drop)) return { code: 'not-in-deck' }
  const kept = deck.toSpliced(deck.indexOf(drop), 1)
  if (!hasRoomFor(kept, take)) return { code: 'too-many-copies' }
  const next = { ...gauntlet, deck: [...kept, take] }
  if (stage.swaps === 1) return afterSpoils(catalogue, next)
  return at(next, {
    kind: 'spoils',
    offers: stage.offers.filter((id) => id !== take),
    swaps: stage.swaps - 1,
  })
}

function carryOut(catalogue: DuelCatalogue, gauntlet: Gauntlet, command: GauntletCommand): Next {
  const { stage } = gauntlet
  switch (command.type) {
    case 'choose':
      return choose(catalogue, gauntlet, command.offer)
    case 'fight':
      return fight(catalogue, gauntlet)
    case 'settle':
      return stage.kind === 'duel' ? settle(catalogue, gauntlet, stage.match) : { code: 'not-now' }
    case 'swap':
      return swap(catalogue, gauntlet, command.take, command.drop)
    case 'go-on':
      return stage.kind === 'spoils' ? afterSpoils(catalogue, gauntlet) : { code: 'not-now' }
    case 'abandon':
      return stage.kind === 'ended'
        ? { code: 'not-now' }
        : at(gauntlet, { kind: 'ended', result: 'abandoned' })
  }
}

/** The one way in which a Gauntlet changes, but for the commands of its duels. It tells no events. */
export function applyInGauntlet(
  catalogue: DuelCatalogue,
  gauntlet: Gauntlet,
  command: GauntletCommand,
): Outcome<Gauntlet, never, GauntletRefusal> {
  const next = carryOut(catalogue, gauntlet, command)
  return 'code' in next ? { ok: false, refusal: next } : { ok: true, state: next, events: [] }
}

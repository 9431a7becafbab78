import { describe, expect, test } from 'vitest'
import { catalogue, content } from '../../../src/content'
import { advanceView, type Relic, viewOf } from '../../../src/engine/climb'
import { BATTLE_SCRIPT } from '../../../src/features/climb/battle/beats'
import { aimOf, openingTrigger } from '../../../src/features/climb/battle/relic-aims'
import { breaksRule } from '../../../src/features/climb/flourishes/bites'
import { createDirector, type Cue } from '../../../src/features/climb/flourishes/director'
import { flourishing } from '../../../src/features/climb/flourishes/fetching'
import { piecesOf } from '../../../src/features/climb/flourishes/pieces'
import { RECIPES } from '../../../src/features/climb/flourishes/recipes'
import { PLACES } from '../../../src/features/climb/hud/places'
import { runFirings } from '../../../src/features/climb/hud/run-firings'
import { nextBeat } from '../../../src/ui/table/playback'
import { sketchedTable } from '../../support/flourishes'
import { battle, type BattleOptions, climb, DUMMY, type Game, newRun } from '../../support/scenario'

const RELICS = content.items.filter((item) => item.kind === 'relic')
const relicsIn = ({ items }: Game): Relic[] => RELICS.filter(({ id }) => items.includes(id))

describe('the recipes', () => {
  const recipes = Object.entries(RECIPES)

  test('are one for each rare card, and for each relic that rewrites a rule', () => {
    const owners = [...content.cards.filter(({ rarity }) => rarity === 'Rare'), ...RELICS.filter(breaksRule)]
    expect(Object.keys(RECIPES).sort()).toEqual(owners.map(({ id }) => id).sort())
  })

  test('differ in more than their owners’ pictures, their sizes and their colours', () => {
    const outlines = recipes.map(([, [, ...steps]]) =>
      steps.map(({ motion, shape, place }) => [String(motion), shape, place]).join(),
    )
    expect(recipes.filter((_, at) => outlines.indexOf(outlines[at] ?? '') !== at).map(([id]) => id)).toEqual(
      [],
    )
  })

  test.each(recipes)('%s has few pieces, which play in order and are gone in 850 ms', (_, recipe) => {
    const pieces = piecesOf(recipe, sketchedTable({ width: 1280, height: 720 }))
    expect(pieces.length).toBeLessThanOrEqual(14)
    for (const { moments } of pieces) {
      const times = [0, ...moments.map(([at]) => at), 850]
      expect(times).toEqual(times.toSorted((a, b) => a - b))
    }
  })
})

/** The cues of these steps, as a playback at normal speed calls for them, with the time of each in its command. */
function cuesOf(start: Game, ...steps: ((game: Game) => Game)[]): (Cue & { at: number })[] {
  const director = createDirector(start.catalogue)
  const cues: (Cue & { at: number })[] = []
  steps.reduce((game, step) => {
    const after = step(game)
    const plays = after.at === 'battle' ? after.battle.plays : 0
    let [view, pending, at] = [viewOf(game.battle), after.log, 0]
    while (pending.length > 0) {
      const beat = nextBeat(BATTLE_SCRIPT, { shown: view, pending, beat: 0, speed: 'normal' })
      const stretch = { view, events: beat.played, coming: beat.pending, relics: relicsIn(start), plays }
      cues.push(...director.follow(stretch).map((cue) => ({ ...cue, at })))
      ;[view, pending, at] = [beat.played.reduce(advanceView, view), [...beat.pending], at + beat.beat]
    }
    return after
  }, start)
  return cues
}

const play = (card: string, target?: number) => (game: Game) => game.play(card, target)
const endTurn = (game: Game) => game.endTurn()

describe('a rare card’s effect', () => {
  test('starts with the wind-up, at the enemy that it is played on, and a common card has none', () => {
    const start = battle({ hand: ['strike', 'last-requiem'], enemies: [DUMMY, DUMMY], energy: 9 })
    expect(cuesOf(start, play('strike'), play('last-requiem', 2))).toEqual([
      { kind: 'rare', id: 'last-requiem', target: 2, landed: false, at: 0 },
    ])
  })

  test('waits for a choice that comes before its blow', () => {
    const start = battle({ hand: ['bonfire-of-pews', 'strike', 'defend', 'bandage'], energy: 9 })
    const steps = [
      play('bonfire-of-pews'),
      (game: Game) => game.choose('strike'),
      (game: Game) => game.choose('defend'),
    ]
    expect(cuesOf(start, ...steps.slice(0, 2))).toEqual([])
    expect(cuesOf(start, ...steps)).toMatchObject([{ id: 'bonfire-of-pews', landed: false }])
  })

  test('skips to its hit when the blow has no wind-up', () => {
    const start = battle({ hand: ['the-great-halo'], enemies: [DUMMY, { is: DUMMY, hp: 200 }], energy: 9 })
    expect(cuesOf(start, play('the-great-halo'))).toMatchObject([{ target: 2, landed: true }])
  })
})

describe('a relic’s rule', () => {
  const strike = [play('strike')]
  const poisoned = { is: DUMMY, hp: 1, poisons: [{ amount: 2, turns: 2 }] }
  type Case = [relic: string, steps: ((game: Game) => Game)[], bites: BattleOptions, sleeps: BattleOptions]

  test.each<Case>([
    ['bodkin', strike, { enemies: [{ is: DUMMY, block: 5 }] }, {}],
    ['sword-of-the-gate', strike, { enemies: [DUMMY, DUMMY] }, {}],
    ['moth-lantern', strike, { enemies: [poisoned, DUMMY] }, { enemies: [{ is: DUMMY, hp: 1 }, DUMMY] }],
    ['pelican-brooch', strike, { energy: 0 }, {}],
    ['butchers-hook', strike, { hand: [{ is: 'strike', enchantment: 'hungry' }] }, {}],
    ['hourglass-of-salt', [endTurn], {}, { energy: 0 }],
    ['limpet-shell', [endTurn], { hero: { block: 4 } }, {}],
    ['mortmain', [endTurn], {}, { hand: [] }],
    ['phoenix-egg', [endTurn], { exhaust: ['defend'] }, {}],
    ['curse-tablet', [endTurn], { enemies: [{ is: DUMMY, statuses: { feeble: 1 } }] }, {}],
    ['duty-roster', [endTurn], { discard: ['dawn-at-last'] }, { discard: ['defend'] }],
  ])('shows for %s when it bites, and only then', (id, steps, bites, sleeps) => {
    const shown = (options: BattleOptions) =>
      cuesOf(battle({ hand: ['strike'], items: [id], ...options }), ...steps).filter(
        ({ kind }) => kind === 'rule',
      )
    expect([shown(bites), shown(sleeps)]).toMatchObject([[{ id }], []])
  })

  test('shows once a round', () => {
    const start = battle({ hand: ['defend', 'defend'], items: ['stone-wings'] })
    expect(cuesOf(start, play('defend'), play('defend'))).toHaveLength(1)
    expect(cuesOf(start, play('defend'), play('defend'), endTurn, play('defend'))).toHaveLength(2)
  })

  test('shows as the battle opens if it has no moment, when a number fires too', () => {
    const start = battle({ items: ['glass-eye', 'first-feather', 'bodkin'] })
    expect(createDirector(catalogue).open(viewOf(start.battle), relicsIn(start))).toMatchObject([
      { kind: 'rule', id: 'glass-eye' },
      { kind: 'number', id: 'first-feather', place: PLACES.energy },
    ])
  })
})

test('a relic that fires as a battle opens is aimed at what it gives', () => {
  const aims = ['tinderbox', 'cruse-of-oil', 'open-psalter', 'two-faced-idol', 'turning-wheel'].map((id) => {
    const trigger = RELICS.filter((relic) => relic.id === id).map(openingTrigger)[0]
    return trigger && aimOf(trigger)
  })
  expect(aims).toEqual([PLACES.resource, PLACES.energy, PLACES.discard, PLACES.hero, undefined])
})

test.each([
  ['shop', [['false-weights', PLACES.gold]]],
  ['event', [['tithe-box', PLACES.gold]]],
  ['campfire', [['travellers-anvil', PLACES.deck]]],
] as const)('reaching a node of the kind %s fires the relic that acts there', (kind, firings) => {
  const before = climb([kind, 'campfire'], {
    items: ['false-weights', 'tithe-box', 'travellers-anvil', 'straw-pallet'],
  })
  const { run, events } = before.travel()
  expect(runFirings(catalogue, { before: before.run, run, events })).toEqual(firings)
})

test('no hero sets out in need of the effects, and a rare card or a rule brings them', () => {
  expect(content.heroes.flatMap(({ id }) => flourishing(catalogue, newRun('a', { hero: id }).run))).toEqual(
    [],
  )
  const { run } = climb([], {
    deck: ['strike', 'evergreen'],
    items: ['bodkin', 'false-weights', 'tinderbox'],
  })
  expect(flourishing(catalogue, run)).toEqual(['evergreen', 'bodkin'])
})

import { describe, expect, test } from 'vitest'
import { type PlayStep, random, search } from '../../../src/bots/climb'
import { hintFor } from '../../../src/bots/climb/review/hint'
import { findingsIn } from '../../../src/bots/climb/review/review'
import { catalogue } from '../../../src/content'
import { type Catalogue, heightOf, playerView, startRun } from '../../../src/engine/climb'
import * as e from '../../../src/engine/climb/definitions/builders'
import { scriptedSteps, stepsOf } from '../../support/recorded'
import { battle, card, climb, foe, Game, skill, times } from '../../support/scenario'

const END = { type: 'end-turn' } as const
const HIT = card('Hit', [e.damage(10)], { cost: 1 })
const GUARD = skill('Guard', [e.block(10)], { cost: 1 })
const DIG = skill('Dig', [e.draw(1)], { cost: 1 })
const SMITE = card('Smite', [e.damage(99)])
const DUD = skill('Dud', [], { cost: 1 })
const SALVE = {
  id: 'salve',
  name: 'Salve',
  kind: 'consumable',
  target: 'Self',
  effects: [e.block(30)],
  price: 1,
  lore: '',
}
const ghoul = (health: number, blow = 12) => foe('Ghoul', [e.damage(blow)], { health })

const reviewOf = (rules: Catalogue, steps: PlayStep[]) =>
  findingsIn(
    rules,
    steps.map((step) => ({ ...step, faithful: true })),
  )
const review = (game: Game, ...moves) => reviewOf(game.catalogue, scriptedSteps(game, ...moves))

describe('a planted mistake is found', () => {
  test('a missed kill', () => {
    const game = battle({ hand: [HIT, HIT, DUD], energy: 2, enemies: [ghoul(20)] })
    expect(review(game, 'Hit', 'Dud', END, 'Hit')).toMatchObject([
      {
        kind: 'missed-kill',
        round: 1,
        healthSaved: 12,
        text: 'Playing Hit twice would have won the battle there, with 100 health. It went on, and left you with 88.',
      },
    ])
  })

  test('a turn that cost health for nothing', () => {
    const game = battle({ hand: [GUARD, DUD], energy: 1, enemies: [ghoul(100)] })
    expect(review(game, 'Dud', END)).toMatchObject([
      {
        kind: 'costly-turn',
        healthSaved: 10,
        text: 'Playing Guard would have cost 2 health instead of 12, with 10 more Block.',
      },
    ])
  })

  test.each([
    ['way-out', { hand: [HIT, GUARD] }, 3],
    ['consumable', { hand: [HIT], items: [SALVE] }, 5],
  ])('a death that had a %s', (kind, options, healthSaved) => {
    const game = battle({ ...options, hp: 5, energy: 1, enemies: [ghoul(100)] })
    expect(review(game, 'Hit', END)).toMatchObject([{ kind, healthSaved, estimate: false }])
  })

  test('a campfire left unused, which is called an estimate and claims nothing', () => {
    expect(
      review(climb(['campfire', 'elite', 'battle', 'boss'], { hp: 5 }).travel(), { type: 'proceed' }),
    ).toMatchObject([
      {
        kind: 'campfire',
        estimate: true,
        healthSaved: 0,
        text: expect.stringMatching(/^An estimate: .* than leave/),
      },
    ])
  })
})

describe('nothing is said', () => {
  test('of the best play, or of a death that nothing could prevent', () => {
    expect(review(battle({ hand: [GUARD, DUD], energy: 1, enemies: [ghoul(100)] }), 'Guard', END)).toEqual([])
    expect(
      review(battle({ hand: [HIT, GUARD], hp: 5, energy: 1, enemies: [ghoul(100, 50)] }), 'Hit', END),
    ).toEqual([])
  })

  test('of a kill that lay hidden on top of the draw pile', () => {
    const game = battle({
      hand: [DIG, HIT],
      draw: [SMITE, ...times(5, DUD)],
      hp: 5,
      energy: 1,
      enemies: [ghoul(50)],
    })
    expect(game.play('Dig').play('Smite').at).toBe('victory')
    expect(review(game, 'Hit', END)).toEqual([])
  })

  test('of a battle that today’s rules play otherwise', () => {
    const game = battle({ hand: [GUARD, DUD], energy: 1, enemies: [ghoul(100)] })
    const steps = scriptedSteps(game, 'Dud', END).map((step, at) => ({ ...step, faithful: at === 0 }))
    expect(findingsIn(game.catalogue, steps)).toEqual([])
  })
})

describe('in whole runs', () => {
  const starts = catalogue.heroes.all.map(({ id }) =>
    startRun(catalogue, { id: 'run', seed: `review ${id}`, hero: id }),
  )
  const careless = starts.map((start) => stepsOf(start, random))
  const reviews = careless.map((steps) => reviewOf(catalogue, steps))

  test('every claim of health comes true when its line is played again', () => {
    const claims = reviews.flatMap((findings, run) =>
      findings.filter(({ estimate }) => !estimate).map((finding) => ({ ...finding, steps: careless[run] })),
    )
    expect(claims.length).toBeGreaterThan(4)
    for (const { kind, at, played, other, healthSaved, steps } of claims) {
      const after = (commands) =>
        commands.reduce((game, command) => game.do(command), new Game(catalogue, steps[at].before))
      const [own, better] = [after(played), after(other)]
      const battleLeft = steps.slice(at).find(({ after: { scene } }) => scene.kind !== 'battle').after.hp
      const isKill = better.at === 'victory' && kind !== 'costly-turn' && kind !== 'beat-the-bot'
      expect(own.run).toEqual(steps[at + played.length - 1].after)
      expect(Math.abs(better.run.hp - (isKill ? battleLeft : own.run.hp))).toBe(healthSaved)
    }
  })

  test('the advice is the same when all that was hidden is shuffled anew', () => {
    const advice = (findings) =>
      findings.map(({ kind, at, other, healthSaved }) => ({ kind, at, other, healthSaved }))
    careless.forEach((steps, run) => {
      const reshuffled = steps.map((step) => ({ ...step, before: playerView(step.before, 'another order') }))
      expect(advice(reviewOf(catalogue, reshuffled))).toEqual(advice(reviews[run]))
    })
  })

  test('search’s own play gets at most a quarter as many findings as random’s', () => {
    const careful = starts.slice(0, 2).map((start) => stepsOf(start, search))
    expect(Math.min(...careful.map((steps) => heightOf(steps.at(-1).after)))).toBeGreaterThan(5)
    const each = (all: unknown[][]) => all.flat().length / all.length
    expect(each(careful.map((steps) => reviewOf(catalogue, steps)))).toBeLessThanOrEqual(each(reviews) / 4)
  })
})

describe('a hint', () => {
  const hint = ({ catalogue: rules, run }: Game) => hintFor(rules, run)

  test('gives the kill, or the way to live', () => {
    expect(hint(battle({ hand: [GUARD, HIT, HIT], energy: 2, enemies: [ghoul(20)] }))).toMatchObject({
      orders: ['Play Hit', 'Play Hit'],
      outlook: 'This wins the battle.',
    })
    expect(hint(battle({ hand: [HIT, GUARD], hp: 5, energy: 1, enemies: [ghoul(100)] }))).toMatchObject({
      orders: ['Play Guard', 'End the turn'],
      outlook: 'Played this way, the turn costs you 2 health.',
    })
  })

  test('does not know what will be drawn', () => {
    const game = battle({
      hand: [DIG, HIT],
      draw: [SMITE, ...times(5, DUD)],
      energy: 1,
      enemies: [ghoul(50)],
    })
    const { piles } = game.battle
    expect(hint(game.withBattle({ piles: { ...piles, draw: piles.draw.toReversed() } }))).toEqual(hint(game))
  })
})

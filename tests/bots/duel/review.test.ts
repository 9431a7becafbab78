import { expect, test } from 'vitest'
import { type DuelBot, expert, playDuel, random } from '../../../src/bots/duel'
import type { ReviewedStep } from '../../../src/bots/duel/review/forks'
import { endTurn, playOut } from '../../../src/bots/duel/review/lines'
import { duelFindingsIn, reviewedIn } from '../../../src/bots/duel/review/review'
import { type Duel, type DuelCommand, heroAt, heroOf, rivalOf, type Side } from '../../../src/engine/duel'
import { catalogue, foe, own, readyDuel, type Table, table } from '../../support/duel'

const passes = (...sides: Side[]) => sides.flatMap(endTurn)
const first = (at = heroAt(0)): DuelCommand => ({ type: 'play', side: 0, card: 1, at })
const idle: DuelBot = ({ legal }) => legal.at(-1)

const stepsOf = ({ duel }: Table, commands: DuelCommand[]): ReviewedStep[] =>
  playOut(catalogue, duel, commands).map((step) => ({ ...step, faithful: true }))
const findingsIn = (steps: ReviewedStep[], sides: Side[] = [0], bot?: DuelBot) =>
  duelFindingsIn(catalogue, { steps, sides }, bot)
const sureIn = (steps: ReviewedStep[], sides?: Side[]) =>
  findingsIn(steps, sides).filter(({ estimate }) => !estimate)

function played(game: number, bot: DuelBot): ReviewedStep[] {
  const steps: ReviewedStep[] = []
  playDuel(catalogue, readyDuel(game), [bot, bot], {
    onStep: (step) => steps.push({ ...step, faithful: true }),
  })
  return steps
}

const winnable = () => table({ hand: ['updraught'], lanes: ['5/1'] }, { hp: 5, lanes: ['0/9', '3/3'] })
const threatened = (rival = {}) =>
  table({ hp: 5, hand: ['pew-bearer'], lanes: [] }, { lanes: ['-', '5/9', '2/9'], ...rival })

test('a missed win is told with its line, to the side that missed it alone', () => {
  const steps = stepsOf(winnable(), passes(0))
  expect(findingsIn(steps)).toMatchObject([
    {
      kind: 'missed-win',
      turn: 15,
      at: 0,
      estimate: false,
      text: 'Playing Updraught would have won the duel there, by damage.',
      played: {
        orders: ['End the turn'],
        outlook: 'You: 20 health, 1 creature. Rival: 5 health, 2 creatures, threatening 3 damage.',
      },
      other: { commands: [first(foe(0)), { type: 'attack', side: 0 }], outlook: 'You win.' },
    },
  ])
  expect(findingsIn(steps, [1])).toEqual([])
  expect(sureIn(stepsOf(winnable(), [first(foe(0)), ...passes(0)]))).toEqual([])
})

test('the player’s side is reviewed, and between two players both are', () => {
  const sides = (match) => reviewedIn({ first: { seat: 1, ...match }, steps: [] }).sides
  expect(
    [{ level: 'greedy' }, { level: 'search', gauntletRival: 'any' }, { level: null }].map(sides),
  ).toEqual([[1], [1], [0, 1]])
})

test('a win by the vow counts, even if the player conceded instead', () => {
  const { vow } = heroOf(catalogue, 'portress')
  const start = table({
    hero: 'portress',
    vow: vow.goal - 1,
    hand: ['pew-bearer'],
    lanes: ['0/1', '0/1', '0/1'],
  })
  expect(findingsIn(stepsOf(start, [{ type: 'concede', side: 0 }]))).toMatchObject([
    {
      text: `Playing Pew Bearer would have won the duel there, by keeping the vow “${vow.name}”. You went on to lose.`,
      played: { orders: ['Concede'] },
    },
  ])
})

test('a winning card counts once it has been drawn, and never while it lies in the deck', () => {
  const start = () =>
    table({ hand: ['chart-the-dark'], deck: ['star-splinter', 'pew-bearer', 'pew-bearer'] }, { hp: 1 })
  expect(sureIn(stepsOf(start(), passes(0)))).toEqual([])
  expect(sureIn(stepsOf(start(), [first(), ...passes(0)]))).toMatchObject([{ kind: 'missed-win', at: 1 }])
})

test('a fatal turn is told with a line that holds against the table', () => {
  const steps = stepsOf(threatened(), [first(own(2)), ...passes(0, 1)])
  expect(findingsIn(steps)).toMatchObject([
    {
      kind: 'way-out',
      estimate: false,
      text: expect.stringContaining(
        'win without playing a card. Aiming Pew Bearer differently would have stopped',
      ),
      played: { outlook: 'If the rival only attacks, you lose.' },
      other: {
        orders: ['Play Pew Bearer in lane 2', 'End the turn'],
        outlook: 'If the rival only attacks, you have 3 health left.',
      },
    },
  ])
})

test('no way out is claimed where there was none, or where the duel was lost to a hidden card', () => {
  expect(sureIn(stepsOf(threatened({ lanes: ['5/9', '5/9'] }), passes(0, 1)))).toEqual([])
  const ambush = table({ hp: 2, hand: ['pew-bearer'] }, { hand: ['star-splinter'], lanes: ['1/9'] })
  const splinter = {
    type: 'play',
    side: 1,
    card: ambush.duel.players[1].hand[0].instance,
    at: heroAt(0),
  } as const
  const steps = stepsOf(ambush, [...passes(0), splinter, ...passes(1)])
  expect(steps.at(-1).after.result).toMatchObject({ winner: 1 })
  expect(sureIn(steps)).toEqual([])
})

test('a turn is left out if it is unfinished, or if today’s rules play it or the fatal reply otherwise', () => {
  const spoilt = (steps: ReviewedStep[], at: number) => steps.with(at, { ...steps[at], faithful: false })
  expect(findingsIn(stepsOf(winnable(), passes(0)).slice(0, 1))).toEqual([])
  expect(findingsIn(spoilt(stepsOf(winnable(), passes(0)), 1))).toEqual([])
  const fatal = stepsOf(threatened(), passes(0, 1))
  expect([sureIn(fatal).length, sureIn(spoilt(fatal, 2)).length]).toEqual([1, 0])
})

test('a wide gap between the player’s line and the bot’s is told either way, as an estimate', () => {
  const start = () =>
    table({ hp: 10, hand: ['wardens-writ'], lanes: ['-', '4/4', '4/4'] }, { hp: 12, lanes: ['12/12'] })
  const text = expect.stringMatching(/^An estimate: .* playing Warden’s Writ\./)
  expect(findingsIn(stepsOf(start(), passes(0)))).toMatchObject([
    { kind: 'doubtful-turn', estimate: true, text },
  ])
  const answered = stepsOf(start(), [first(foe(0)), ...passes(0)])
  expect(findingsIn(answered, [0], idle)).toMatchObject([{ kind: 'beat-the-bot', estimate: true, text }])
  expect(findingsIn(answered)).toEqual([])
})

test('the advice is the same whatever was hidden', () => {
  function disguised(duel: Duel, side: Side): Duel {
    const other = { ...structuredClone(duel), seed: 'other' }
    const [mine, theirs] = [other.players[side], other.players[rivalOf(side)]]
    mine.deck = mine.deck.toReversed()
    theirs.deck = theirs.deck.map(() => 'throne-eater')
    theirs.hand = theirs.hand.map(({ instance }) => ({ instance, card: 'loose-keystone' }))
    return other
  }
  const found = ([0, 1] as const).flatMap((side, game) => {
    const steps = played(game, random)
    const findings = findingsIn(steps, [side])
    const others = steps.map((step) => ({
      ...step,
      before: disguised(step.before, side),
      after: disguised(step.after, side),
    }))
    expect(findingsIn(others, [side])).toEqual(findings)
    return findings
  })
  expect(found).not.toEqual([])
})

test('it finds at most a quarter as many mistakes in the expert’s duels as in random ones', () => {
  const [ofExpert, ofRandom] = [expert, random].map(
    (bot) =>
      [1, 6]
        .flatMap((game) => findingsIn(played(game, bot), [0, 1]))
        .filter(({ kind }) => kind !== 'beat-the-bot').length,
  )
  expect(ofRandom).toBeGreaterThanOrEqual(4)
  expect(ofExpert).toBeLessThanOrEqual(ofRandom / 4)
})

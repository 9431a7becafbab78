import { type Bot, greedy, playRun, type PlayStep } from '../../src/bots/climb'
import { DUEL_BOTS, type DuelBot, type DuelStep, playDuel } from '../../src/bots/duel'
import { endTurn, playOut } from '../../src/bots/duel/review/lines'
import { catalogue } from '../../src/content'
import { type Catalogue, heightOf, type Run, startRun } from '../../src/engine/climb'
import { type Match, startMatch } from '../../src/engine/duel'
import type { Journal } from '../../src/profile/chronicle/chronicle'
import { recordOf, type RunRecord } from '../../src/profile/record'
import { withDuelStep } from '../../src/profile/recording/duel-tape'
import { journalled } from '../../src/profile/recording/journal'
import { foe, table } from './duel'
import { type Game, required } from './game'

/** Games that were played with the recorder on, for tests, stories and benchmarks. */

const THOUGHT_MS = 3000

export interface Recorded {
  readonly run: Run
  readonly journal: Journal
  readonly tape: string
  readonly steps: readonly PlayStep[]
}

export function recordSteps(rules: Catalogue, steps: readonly PlayStep[], from?: Journal): Recorded {
  const note = (old: Journal | undefined, step: PlayStep) =>
    journalled(rules, old, step, (old?.at ?? 0) + THOUGHT_MS)
  const journal = required(steps.reduce(note, from), 'journal')
  return { run: required(steps.at(-1), 'step').after, journal, tape: journal.tape ?? '', steps }
}

export function stepsOf(
  start: Run,
  bot: Bot,
  rules: Catalogue = catalogue,
  commandLimit?: number,
): PlayStep[] {
  const steps: PlayStep[] = []
  playRun(rules, start, bot, { commandLimit, onStep: (step) => steps.push(step) })
  return steps
}

/** Makes these moves in a scenario. A name plays that card, at the first enemy. */
export function scriptedSteps(start: Game, ...moves: (string | PlayStep['command'])[]): PlayStep[] {
  let game = start
  return moves.map((move) => {
    const [before, command] = [game.run, typeof move === 'string' ? game.playing(move) : move]
    game = game.do(command)
    return { before, command, events: game.events, after: game.run }
  })
}

/** Plays well up to that floor, and from there on only ends its turns. */
export const idleFrom =
  (floor: number): Bot =>
  (decision) =>
    (heightOf(decision.view) >= floor && decision.legal.find(({ type }) => type === 'end-turn')) ||
    greedy(decision)

/** A run that is lost whatever the tuning, with plenty for a review to find. */
export function lostRun(floor = 5, id = 'lost'): Recorded {
  return recordSteps(catalogue, stepsOf(startRun(catalogue, { id, seed: `matins ${id}` }), idleFrom(floor)))
}

export function recordWithChronicle({ run, journal }: Recorded, endedAt: number): RunRecord {
  return { ...required(recordOf(run, endedAt), 'ending'), chronicle: journal.chronicle }
}

interface RecordedDuel {
  readonly match: Match
  readonly tape: string
  /** After each command. */
  readonly matches: Match[]
}

function duelFrom(seed: string): Match {
  const [own, rival] = [required(catalogue.duel.decks[0], 'deck'), required(catalogue.duel.decks[1], 'deck')]
  return startMatch(catalogue.duel, { seed, level: 'greedy', own, rival })
}

function recordDuel(start: Match, steps: readonly DuelStep[]): RecordedDuel {
  let match = start
  const matches = steps.map(({ command, events, after: duel }) => {
    const after = { ...match, duel }
    return (match = { ...after, tape: withDuelStep(match.tape, { before: match, command, events, after }) })
  })
  return { match, tape: match.tape ?? '', matches }
}

/** A finished duel against the greedy bot, with its tape. */
export function recordedDuel(seed = 'lauds', player: DuelBot = DUEL_BOTS.greedy): RecordedDuel {
  const start = duelFrom(seed)
  const bots = [
    start.seat === 0 ? player : DUEL_BOTS.greedy,
    start.seat === 1 ? player : DUEL_BOTS.greedy,
  ] as const
  const steps: DuelStep[] = []
  playDuel(catalogue.duel, start.duel, bots, { onStep: (step) => steps.push(step) })
  return recordDuel(start, steps)
}

/** Whatever the tuning, the player wastes a winning spell in turn 15, and fails to block in turn 17. */
export function bungledDuel(): RecordedDuel {
  const { duel } = table({ hp: 6, hand: ['star-splinter'] }, { hp: 1, lanes: ['4/9'] })
  const waste = { type: 'play', side: 0, card: 1, at: foe(0) } as const
  const steps = playOut(catalogue.duel, duel, [waste, ...([0, 1, 0, 1] as const).flatMap(endTurn)])
  return recordDuel({ ...duelFrom('test'), seat: 0, duel }, steps)
}

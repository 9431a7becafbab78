import { type Catalogue, inTutorial, type Run } from '../../../engine/climb'
import { progressThrough, type ReviewProgress } from '../../shared/progress'
import { reviewChoice, sortOfChoice } from './estimates'
import type { Finding, ReviewedStep } from './finding'
import { reviewTurn, type Turn } from './turns'

/** A review is of use only while it is short. */
const MOST = { mistakes: 6, inOneBattle: 2, praise: 2, estimates: 2 }

interface Fight {
  readonly at: number
  readonly steps: ReviewedStep[]
}

const siteOf = ({ scene }: Run): string | null => (scene.kind === 'battle' ? scene.engagement.site : null)

function fightsIn(steps: readonly ReviewedStep[]): Fight[] {
  const fights: Fight[] = []
  steps.forEach((step, at) => {
    if (siteOf(step.before) === null || inTutorial(step.before)) return
    const last = fights.at(-1)
    if (last && last.at + last.steps.length === at) last.steps.push(step)
    else fights.push({ at, steps: [step] })
  })
  return fights
}

/** None for a battle that was played under other rules, or with the console. One that was left unfinished lacks its last. */
function turnsIn({ at, steps }: Fight): Turn[] {
  const aftermath = steps.at(-1)?.after
  if (!aftermath || steps.some(({ faithful, command }) => !faithful || command.type === 'cheat')) return []
  const turns: Turn[] = []
  let first = 0
  steps.forEach(({ command, after }, index) => {
    if (command.type === 'abandon' || (command.type !== 'end-turn' && siteOf(after) !== null)) return
    turns.push({ at: at + first, steps: steps.slice(first, index + 1), aftermath })
    first = index + 1
  })
  return turns
}

/** The dearest turns come first, and a fatal one before all, so that what matters is found soonest. */
function urgencyOf({ steps }: Turn): number {
  const [before = 0, after = 0] = [steps[0]?.before.hp, steps.at(-1)?.after.hp]
  return after === 0 ? Number.MAX_SAFE_INTEGER : before - after
}

const endsBattle = ({ kind }: Finding): boolean => kind === 'missed-kill' || kind === 'consumable'

function fewOf(all: readonly Finding[]): Finding[] {
  const ranked = all.toSorted((a, b) => b.weight - a.weight || a.at - b.at)
  const mistakes: Finding[] = []
  for (const finding of ranked.filter(({ estimate, kind }) => !estimate && kind !== 'beat-the-bot')) {
    const near = mistakes.filter(({ floor }) => floor === finding.floor)
    // Two missed kills in one battle would count the same health twice.
    if (near.length < MOST.inOneBattle && !(endsBattle(finding) && near.some(endsBattle)))
      mistakes.push(finding)
  }
  return [
    ...mistakes.slice(0, MOST.mistakes),
    ...ranked.filter(({ kind }) => kind === 'beat-the-bot').slice(0, MOST.praise),
    ...ranked.filter(({ estimate }) => estimate).slice(0, MOST.estimates),
  ].sort((a, b) => a.at - b.at)
}

/** Goes over a run, and yields after each of its turns and choices. */
export function reviewRun(
  catalogue: Catalogue,
  steps: readonly ReviewedStep[],
): Generator<ReviewProgress<Finding>> {
  const turns = fightsIn(steps)
    .flatMap(turnsIn)
    .sort((a, b) => urgencyOf(b) - urgencyOf(a))
  const tasks = [
    ...turns.map((turn) => () => reviewTurn(catalogue, turn)),
    ...steps.flatMap((step, at) =>
      step.faithful && sortOfChoice(step) ? () => reviewChoice(catalogue, step, at) : [],
    ),
  ]
  return progressThrough(tasks, fewOf)
}

export function findingsIn(catalogue: Catalogue, steps: readonly ReviewedStep[]): readonly Finding[] {
  return [...reviewRun(catalogue, steps)].at(-1)?.findings ?? []
}

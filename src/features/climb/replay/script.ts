import {
  battleEventsIn,
  type Catalogue,
  type Command,
  endingOf,
  heightOf,
  type Run,
  viewOf,
} from '../../../engine/climb'
import { chronicled } from '../../../profile/chronicle/chronicling'
import type { ClimbStep } from '../../../profile/recording/climb-tape'
import type { Speed } from '../../../storage'
import { battleOf, logged } from '../../../text/climb/log'
import { describeMove } from '../../../text/climb/moves'
import { NODE_LEGEND } from '../../../text/climb/nodes'
import { type Chapter, hasteOf, type Mark } from '../../../ui/replay/programme'
import { timeToShow } from '../../../ui/table/playback'
import { BATTLE_SCRIPT } from '../battle/beats'
import type { Moment } from './sandbox'

/** How long a moment is left on show at the slowest speed, in milliseconds. */
const DWELL = { play: 650, turn: 1300, map: 1100, victory: 3000, room: 2000 }

/** Where a card is about to be taken, the cards are what there is to see. A win is shown by its summary. */
function facing(run: Run, next: Command | undefined): Run {
  const { scene } = run
  const ending = endingOf(run)
  if (ending !== null) return { ...run, scene: { kind: 'ended', ending } }
  const takesCard = scene.kind === 'victory' && next?.type === 'claim' && next.offer === 'card'
  return takesCard ? { ...run, scene: { ...scene, showingCards: true } } : run
}

export function momentsOf(catalogue: Catalogue, start: Moment, steps: readonly ClimbStep[]): Moment[] {
  let { log, journal } = start
  const later = steps.map((step) => {
    log = logged(catalogue, log, { ...step, run: step.after })
    journal = { ...journal, chronicle: chronicled(journal.chronicle, step) }
    return { run: step.after, log, journal }
  })
  return [start, ...later].map((moment, at) => ({ ...moment, run: facing(moment.run, steps[at]?.command) }))
}

export function chaptersOf(runs: readonly Run[]): Chapter[] {
  const chapters: (Chapter & { turns: Mark[] })[] = []
  runs.forEach((run, at) => {
    const [floor, kind] = [heightOf(run), run.trail.at(-1)?.kind]
    if (chapters.at(-1)?.floor !== floor) {
      const name = kind ? `Floor ${floor}: ${NODE_LEGEND[kind].name}` : 'The start'
      chapters.push({
        at,
        floor,
        name,
        figure: kind ? String(floor) : '',
        icon: kind ? `node-${kind}` : 'map',
        turns: [],
      })
    }
    const last = runs[at - 1]
    const round = battleOf(run)?.round
    if (round !== undefined && round !== (last && battleOf(last)?.round))
      chapters.at(-1)?.turns.push({ at, name: `Round ${round}`, figure: String(round) })
  })
  return chapters
}

export function captionOf(
  catalogue: Catalogue,
  run: Run,
  next: Command | undefined,
  ending: string,
): [string, string] {
  const [floor, round] = [heightOf(run), battleOf(run)?.round]
  const start = `${catalogue.heroes.get(run.hero).name} at level ${run.level}`
  const place = (floor === 0 ? start : `Floor ${floor}`) + (round === undefined ? '' : `, round ${round}`)
  return [place, next ? `Next: ${describeMove(catalogue, run, next)}` : ending]
}

export function durationOf(step: ClimbStep | undefined, { scene }: Run, speed: Speed): number {
  const table = step && battleOf(step.before)
  const playback = table ? timeToShow(BATTLE_SCRIPT, viewOf(table), battleEventsIn(step.events), speed) : 0
  const inBattle = table?.round === (scene.kind === 'battle' && scene.battle.round) ? 'play' : 'turn'
  const dwell =
    scene.kind === 'battle' && scene.battle.choice === null
      ? inBattle
      : scene.kind === 'map' || scene.kind === 'victory'
        ? scene.kind
        : 'room'
  return playback + DWELL[dwell] / hasteOf(speed)
}

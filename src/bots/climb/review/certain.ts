import {
  apply,
  type BattleCommand,
  battleEventsIn,
  type Catalogue,
  type Command,
  forecastCommand,
  forecastEndTurn,
  HERO_ID,
  playerView,
  type Run,
} from '../../../engine/climb'
import type { LineFacts } from '../../../text/climb/findings'
import { battleOf } from '../../../text/climb/log'
import { nameOfPlay } from '../../../text/climb/moves'
import { foeName } from '../../../text/climb/narrate-battle'
import type { PlayStep } from '../play-run'

/** The review reasons on this alone, so nothing that was hidden can reach its advice. */
export const asSeen = (run: Run): Run => playerView(run, 'review')

/** The run after a command in a battle, unless that would rest on something hidden. */
export function surely(catalogue: Catalogue, view: Run, command: Command): Run | null {
  const battle = battleOf(view)
  const outcome = apply(catalogue, view, command)
  if (battle === null || !outcome.ok) return null
  const { scene } = outcome.state
  const isSure =
    command.type === 'end-turn'
      ? forecastEndTurn(catalogue, battle).exact
      : scene.kind === 'battle'
        ? scene.undo.length > 0
        : forecastCommand(catalogue, view, command as BattleCommand)?.exact
  return isSure ? outcome.state : null
}

/** A way to finish a turn whose result the player could have worked out. */
export interface Line {
  /** The last ends the turn or the battle. */
  readonly commands: readonly Command[]
  readonly end: Run
}

/** Null unless the commands finish the turn, and every one of them is sure. */
export function lineOf(catalogue: Catalogue, view: Run, commands: readonly Command[]): Line | null {
  const end = commands.reduce<Run | null>((run, command) => run && surely(catalogue, run, command), view)
  const isWhole = commands.at(-1)?.type === 'end-turn' || end?.scene.kind !== 'battle'
  return end && isWhole ? { commands, end } : null
}

export const wins = ({ end }: Line): boolean => end.scene.kind === 'victory'

/** The commands as the engine plays them, up to any that it refuses. */
export function lineFrom(catalogue: Catalogue, start: Run, commands: readonly Command[]): PlayStep[] {
  const steps: PlayStep[] = []
  for (const command of commands) {
    const before = steps.at(-1)?.after ?? start
    const outcome = apply(catalogue, before, command)
    if (!outcome.ok) break
    steps.push({ before, command, events: outcome.events, after: outcome.state })
  }
  return steps
}

/** What the commands do. Null if one is refused. */
export function factsOf(catalogue: Catalogue, start: Run, commands: readonly Command[]): LineFacts | null {
  const foes = battleOf(start)?.enemies ?? []
  const facts = { plays: [] as string[], block: 0, healed: 0, dealt: 0, slain: [] as string[] }
  const steps = lineFrom(catalogue, start, commands)
  const end = steps.at(-1)?.after
  if (end === undefined || steps.length < commands.length) return null
  for (const { before, command, events } of steps) {
    if (command.type === 'play' || command.type === 'use-item')
      facts.plays.push(nameOfPlay(catalogue, before, command))
    if (command.type === 'end-turn') facts.block = battleOf(before)?.hero.block ?? 0
    for (const event of battleEventsIn(events)) {
      if (event.type === 'damaged' && event.unit !== HERO_ID) facts.dealt += event.lost
      if (event.type === 'healed' && event.unit === HERO_ID) facts.healed += event.gained
      const fallen = event.type === 'died' && foes.find(({ id }) => id === event.unit)
      if (fallen) facts.slain.push(foeName(catalogue, foes, fallen))
    }
  }
  return { ...facts, won: end.scene.kind === 'victory', hp: end.hp, cost: start.hp - end.hp }
}

import { createEffect, createMemo, createSignal, type JSX, Show, untrack } from 'solid-js'
import { advanceView, battleEventsIn, endingOf, isUnfinished, type Run, viewOf } from '../../../engine/climb'
import type { ClimbStep } from '../../../profile/recording/climb-tape'
import { untilCleanup, useSnapshot } from '../../../ui/kit/actor'
import { useCatalogue } from '../../../ui/kit/context'
import type { Comparison, PracticeProps } from '../../../ui/replay/programme'
import { ClimbScreen } from '../ClimbScreen'
import { LaterScreen } from '../LaterScreen'
import { RunDialog } from '../RunDialogs'
import { climbMachine } from '../machine'
import { GODS } from '../gods'
import { HintDialog } from './HintDialog'
import { type Moment, type OnStaged, useSandbox } from './sandbox'

type LastBlow = Omit<ClimbStep, 'command'>

/** Names the battle that a step ends. */
const siteEndedBy = ({ before: { scene }, after }: LastBlow): string | null =>
  scene.kind === 'battle' && after.scene.kind !== 'battle' ? scene.engagement.site : null

function figuresOf(blow: LastBlow | undefined): readonly string[] {
  if (blow?.before.scene.kind !== 'battle') return ['Not fought']
  const { after } = blow
  const result = { won: 'Won', lost: 'Lost', abandoned: 'Abandoned' }[endingOf(after)?.result ?? 'won']
  const { battle } = blow.before.scene
  const { enemies } = battleEventsIn(blow.events).reduce(advanceView, viewOf(battle))
  const standing = enemies.reduce((sum, { hp }) => sum + hp, 0)
  return [result, ...[after.hp, battle.round, standing].map(String)]
}

function compared(then: LastBlow | undefined, now: LastBlow): Comparison {
  const [old, fresh] = [figuresOf(then), figuresOf(now)]
  // Nothing else tells two defeats apart.
  const nearness = old[0] === 'Lost' && fresh[0] === 'Lost' ? ['Enemies’ health'] : []
  return ['Battle', 'Health left', 'Rounds', ...nearness].map((name, row) => [
    name,
    old[row] ?? '–',
    fresh[row] ?? '–',
  ])
}

interface ClimbPracticeProps extends PracticeProps {
  readonly moment: Moment
  /** The recorded run. */
  readonly steps: readonly ClimbStep[]
  readonly onStaged: OnStaged
}

/** The Climb from a moment of a recording, under today's rules. */
export function Practice(props: ClimbPracticeProps): JSX.Element {
  const { moment, steps, speed, onStaged, onAsk } = untrack(() => ({ ...props }))
  const sandbox = useSandbox(useCatalogue(), onStaged, onAsk)
  const run: Run = { ...moment.run, practice: true }
  const actor = sandbox.start(climbMachine, { ...moment, run }, speed)
  const state = useSnapshot(actor)
  const [blow, setBlow] = createSignal<LastBlow>()
  untilCleanup(
    actor.on('applied', ({ before, events, run: after }) => {
      if (siteEndedBy({ before, events, after }) !== null) setBlow({ before, events, after })
    }),
  )
  // The last blow is seen to land first.
  const settled = createMemo(() => (state().children.battle ? undefined : blow()))
  createEffect(() => {
    const now = settled()
    if (now === undefined) return
    setBlow(undefined)
    const then = steps.find((step) => siteEndedBy(step) === siteEndedBy(now))
    untrack(() => props.onResult(compared(then, now), isUnfinished(now.after)))
  })
  const paused = createMemo(() => props.paused)
  createEffect(() => actor.send({ type: 'pause-changed', paused: paused() }))
  return (
    <>
      <ClimbScreen actor={actor} away={false} later={LaterScreen} gods={GODS} />
      <Show when={sandbox.dialog()}>{(dialog) => <RunDialog actor={actor} dialog={dialog()} />}</Show>
      <Show when={props.hinting}>
        <HintDialog actor={actor} onClose={() => onAsk('resume')} />
      </Show>
    </>
  )
}

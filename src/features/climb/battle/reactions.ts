import type { Accessor } from 'solid-js'
import { type BattleEvent, HERO_ID, isStatus, STATUSES, type UnitId } from '../../../engine/climb'
import { useCatalogue } from '../../../ui/kit/context'
import { mayFlash, useAnimate } from '../../../ui/kit/motion'
import { useTransients } from '../../../ui/kit/transient'
import { BURST_MS, type BurstKind } from '../../../ui/table/Burst'
import { BLOW_TIMING } from '../../../ui/table/timing'
import { type Cue, cuesOf } from './cues'
import { useStage } from './stage'

const FLOAT_MS = 900
const LINES = [0, 1, 2, 3]
const RETURN_SECONDS = 0.25
/** However quick the blows, a figure flashes fewer than three times a second. */
const FLASH_GAP_MS = 340

export interface Floater extends Cue {
  /** Cues that are up together take different lines. */
  readonly line: number
}

export interface Reactions {
  readonly floaters: Accessor<readonly Floater[]>
  readonly bursts: Accessor<readonly { readonly kind: BurstKind }[]>
}

/** The light that an event throws on its unit. */
export function burstOf(event: BattleEvent): BurstKind | null {
  if ('cause' in event && event.cause.kind === 'round') return null
  switch (event.type) {
    case 'damaged':
      if (event.cause.kind === 'poison') return 'venom'
      return event.lost > 0 ? 'slash' : 'parry'
    case 'block-changed':
    case 'armour-changed':
      return event.change > 0 ? 'ward' : 'parry'
    case 'poison-changed':
      return event.added && 'venom'
    case 'healed':
      return 'mend'
    case 'status-changed':
      if (!isStatus(event.status)) return 'embers'
      if (event.cause.kind === 'status' && event.change < 0) return null
      return STATUSES[event.status].harmful === event.change > 0 ? 'bane' : 'boon'
    case 'phase-began':
    case 'summoned':
      return 'surge'
    case 'died':
      return 'shatter'
    default:
      return null
  }
}

/** Makes a figure lunge and flinch with the playback, and gives the numbers and light that come off it. */
export function useReactions(unit: UnitId, figure: Accessor<HTMLElement | undefined>): Reactions {
  const stage = useStage()
  const catalogue = useCatalogue()
  const animate = useAnimate()
  const [floaters, addFloater] = useTransients<Floater>(FLOAT_MS)
  const [bursts, addBurst] = useTransients<{ kind: BurstKind }>(BURST_MS)
  const forward = unit === HERO_ID ? 1 : -1
  const pose = (step: number): string => `translateX(${step * forward}rem) rotate(${step * forward * 1.6}deg)`

  /** Each step is how far forward, and the seconds that it takes to get there. */
  function move(...steps: (readonly [reach: number, seconds: number])[]): void {
    const duration = steps.reduce((sum, [, seconds]) => sum + seconds, 0)
    const times = steps.reduce(
      (sofar, [, seconds]) => [...sofar, (sofar.at(-1) ?? 0) + seconds / duration],
      [0],
    )
    animate(
      figure(),
      { transform: [pose(0), ...steps.map(([reach]) => pose(reach))] },
      {
        duration: duration * stage.pace(),
        times: times.map((time) => Math.min(1, time)),
        ease: steps.map(() => 'easeOut'),
      },
    )
  }

  let flashedAt = -Infinity
  function flash(): void {
    if (!mayFlash() || performance.now() - flashedAt < FLASH_GAP_MS) return
    flashedAt = performance.now()
    animate(figure()?.querySelector('.figure-flash'), { opacity: [0.9, 0] }, { duration: BLOW_TIMING.flash })
  }

  function float(cue: Cue): void {
    const taken = floaters().map(({ line }) => line)
    addFloater({ ...cue, line: LINES.find((line) => !taken.includes(line)) ?? taken.length % LINES.length })
  }

  function react(event: BattleEvent): void {
    const kind = burstOf(event)
    if (kind) addBurst({ kind })
    if (event.type === 'enemy-moved') move([-0.8, 0.1], [0, 0.15])
    if (event.type === 'phase-began')
      animate(figure(), { scale: [1, 1.18, 1] }, { duration: 0.7 * stage.pace() })
    if (event.type !== 'damaged') return
    if (event.lost === 0) return move([-0.4, 0.04], [0, 0.16])
    move([-1.6, 0.04], [0.4, 0.12], [0, 0.1])
    flash()
  }

  stage.onWindUp(
    (attacker) =>
      attacker === unit &&
      move(
        [-0.8, BLOW_TIMING.hitStop],
        [4, BLOW_TIMING.nudge],
        [4, BLOW_TIMING.hitStop],
        [0, RETURN_SECONDS],
      ),
  )
  stage.onShown((event) => {
    if (!('unit' in event) || event.unit !== unit) return
    cuesOf(catalogue, event).forEach(float)
    if (stage.pace() > 0) react(event)
  })
  return { floaters, bursts }
}

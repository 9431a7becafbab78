import type { Accessor } from 'solid-js'
import {
  type BattleEvent,
  type Catalogue,
  type Damaged,
  HERO_ID,
  isStatus,
  STATUSES,
  type UnitId,
} from '../../../engine/climb'
import { useCatalogue } from '../../../ui/kit/context'
import { mayFlash } from '../../../ui/kit/motion'
import { type Moment, playOnce, sweepAfter } from '../../../ui/kit/sweep'
import { useTransients } from '../../../ui/kit/transient'
import { BURST_MS, type BurstKind, type BurstProps } from '../../../ui/table/Burst'
import { BLOW_TIMING } from '../../../ui/table/timing'
import { HEAVY, weightOf } from '../../../ui/table/weight'
import { LAST_BLOW_MS, WIND_UP_MS } from './beats'
import { fellUnstruck, harmOf, stopOf, weightOfBlow } from './blows'
import { type Cue, cuesOf } from './cues'
import { useStage } from './stage'

/** The least that a number is up for. A heavy one stays longer. */
const FLOAT_MS = 700
const LINES = [0, 1, 2, 3]
/** However quick the blows, a figure flashes fewer than three times a second. */
const FLASH_GAP_MS = 340

export interface Floater extends Cue {
  /** Cues that are up together take different lines. */
  readonly line: number
  /** For a loss of health. */
  readonly weight?: number
}

export interface Reactions {
  readonly floaters: Accessor<readonly Floater[]>
  readonly bursts: Accessor<readonly BurstProps[]>
}

/** The light that an event throws on its unit. */
export function burstOf(event: BattleEvent): BurstKind | null {
  if ('cause' in event && event.cause.kind === 'round') return null
  switch (event.type) {
    case 'damaged':
      if (event.cause.kind === 'poison') return 'venom'
      if (event.lost === 0) return 'parry'
      return weightOfBlow(event) >= HEAVY ? 'smite' : 'slash'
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

/** What floats up. A preview says what health would be lost, but the blow itself shows all that it had in it. */
function numbersOf(catalogue: Catalogue, event: BattleEvent): Cue[] {
  if (event.type === 'healed' && event.gained === 0 && event.unit !== HERO_ID) return []
  if (event.type !== 'damaged') return cuesOf(catalogue, event)
  return fellUnstruck(event) ? [] : cuesOf(catalogue, { ...event, lost: harmOf(event) })
}

/** When, in milliseconds at normal speed, and how far forward, in rems. */
type Step = readonly [at: number, reach: number]

function lungeOf(weight: number): Step[] {
  const [reach, held] = [3.2 + 3.5 * weight, WIND_UP_MS + 50 + stopOf(weight)]
  return [
    [90, -0.6 - 1.4 * weight],
    [WIND_UP_MS, reach],
    [held, reach],
    [held + 250, 0],
  ]
}

function flinchOf(weight: number, stop: number): Step[] {
  const reach = -1 - 1.2 * weight
  return [
    [35, reach],
    [35 + stop, reach * 1.1],
    [155 + stop, 0.4],
    [255 + stop, 0],
  ]
}

const BRACE: readonly Step[] = [
  [40, -0.4],
  [200, 0],
]
const STIR: readonly Step[] = [
  [100, -0.8],
  [250, 0],
]

/** Makes a figure lunge and flinch with the playback, and gives the numbers and light that come off it. */
export function useReactions(
  unit: UnitId,
  figure: Accessor<HTMLElement | undefined>,
  huge: boolean,
): Reactions {
  const stage = useStage()
  const catalogue = useCatalogue()
  const [floaters, addFloater] = useTransients<Floater>(FLOAT_MS, sweepAfter)
  const [heavyFloaters, addHeavyFloater] = useTransients<Floater>(2 * FLOAT_MS, sweepAfter)
  const [bursts, addBurst] = useTransients<BurstProps>(BURST_MS, sweepAfter)
  // A god that tilted would look like cardboard, and a whole lunge would take it off a phone.
  const forward = unit === HERO_ID ? 1 : huge ? -0.35 : -1
  const tilt = huge ? 0 : 1.4

  function move(steps: readonly Step[]): void {
    const momentOf = ([at, reach]: Step): Moment => [
      at * stage.pace(),
      { transform: `translateX(${reach * forward}rem) rotate(${reach * forward * tilt}deg)` },
    ]
    if (stage.pace() > 0) playOnce(figure(), [momentOf([0, 0]), ...steps.map(momentOf)])
  }

  let flashedAt = -Infinity
  function flash(stop: number): void {
    if (!mayFlash() || performance.now() - flashedAt < FLASH_GAP_MS) return
    flashedAt = performance.now()
    playOnce(figure()?.querySelector('.figure-flash'), [
      [0, { opacity: 0.9 }],
      [stop, { opacity: 0.7 }],
      [stop + BLOW_TIMING.flash * 1000, { opacity: 0 }],
    ])
  }

  /** When each line last had a cue. The next takes the first that is free, or else the place of the oldest. */
  const usedAt = LINES.map(() => -Infinity)
  const latest: Floater[] = []
  function float(cue: Cue): void {
    const free = usedAt.findIndex((time) => performance.now() - time > FLOAT_MS)
    const line = free >= 0 ? free : usedAt.indexOf(Math.min(...usedAt))
    usedAt[line] = performance.now()
    const weight = cue.noun === 'health' && cue.change < 0 ? weightOf(-cue.change) : undefined
    const add = (weight ?? 0) >= HEAVY ? addHeavyFloater : addFloater
    add((latest[line] = { ...cue, line, weight }))
  }

  function take(blow: Damaged): void {
    if (blow.lost === 0) return move(BRACE)
    const weight = weightOfBlow(blow)
    const stop = stage.isLastBlow(blow) ? LAST_BLOW_MS : stopOf(weight)
    move(flinchOf(weight, stop))
    flash(stop * stage.pace())
  }

  function react(event: BattleEvent): void {
    const kind = stage.isLastBlow(event) ? 'last-blow' : burstOf(event)
    if (kind) addBurst({ kind, weight: event.type === 'damaged' ? weightOfBlow(event) : undefined })
    if (event.type === 'damaged') take(event)
    if (event.type === 'enemy-moved') move(STIR)
    if (event.type === 'phase-began')
      playOnce(
        figure(),
        [1, 1.18, 1].map((scale, step) => [350 * step * stage.pace(), { scale }]),
      )
  }

  stage.onWindUp((attacker, weight) => attacker === unit && move(lungeOf(weight)))
  stage.onShown((event) => {
    if (!('unit' in event) || event.unit !== unit) return
    numbersOf(catalogue, event).forEach(float)
    if (stage.pace() > 0) react(event)
  })
  return {
    floaters: () => [...floaters(), ...heavyFloaters()].filter((each) => latest[each.line] === each),
    bursts,
  }
}

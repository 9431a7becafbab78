import { heroAt, lanesOf, SIDES, type DuelEvent, type Place } from '../../../../engine/duel'

/** How long creatures take to change places, in seconds. */
export const SHIFT_TIME = 0.45

/** A place's `data-target`. */
export function keyOf(at: Place): string {
  return `${at.side}-${at.kind === 'hero' ? 'hero' : at.lane}`
}

export function placeOf(key: string | null): Place | undefined {
  return SIDES.flatMap((side) => [heroAt(side), ...lanesOf(side)]).find((at) => keyOf(at) === key)
}

/** Calls its listener with each event as playback shows it, for as long as the component lives. */
export type OnShown = (listener: (event: DuelEvent) => void) => void

/** What every lane slot and hero is told about the play being made. */
export interface TargetProps {
  readonly own: boolean
  /** A card is held, wherever it can land. */
  readonly aiming: boolean
  readonly targetable: boolean
  readonly aimed: boolean
  readonly onShown: OnShown
  readonly onAim: (aimed: boolean) => void
  /** Says whether a card was held. If none was, the click is the slot's own. */
  readonly onDrop: () => boolean
}

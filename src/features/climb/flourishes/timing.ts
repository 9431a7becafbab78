import { BLOW_TIMING } from '../../../ui/table/timing'

/** When a flourish strikes: as long after its start as a blow is after the hero winds up. */
export const HIT = Math.round((BLOW_TIMING.nudge + BLOW_TIMING.hitStop) * 1000)

/** When it starts to leave, and when the last of it has gone. */
export const LEAVE = 660
export const END = 850

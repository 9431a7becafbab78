import type { NodeKind } from '../run/map'
import type { RunRecord } from './record'

export interface ScoreLine {
  readonly label: string
  readonly points: number
}

export interface Score {
  /** Only those that earned something. They add up to the total. */
  readonly lines: readonly ScoreLine[]
  readonly total: number
}

const LEVEL_BONUS_PERCENT = 10

export function scoreOf({ trail, trials, gold, hp, level, ending }: RunRecord): Score {
  const won = ending.result === 'won'
  // A run that was not won ended on its last floor, which it therefore did not clear.
  const cleared = won ? trail : trail.slice(0, -1)
  const count = (kind: NodeKind): number => cleared.filter((visit) => visit.kind === kind).length
  const earned = [
    { label: 'Floors cleared', points: cleared.length * 5 },
    { label: 'Elites defeated', points: count('elite') * 20 },
    { label: 'Trials passed', points: trials * 40 },
    { label: 'Gods freed', points: count('boss') * 100 },
    { label: 'Gold kept', points: Math.floor(gold / 10) },
    { label: 'Health at the summit', points: won ? hp : 0 },
  ]
  const subtotal = earned.reduce((sum, { points }) => sum + points, 0)
  const bonus = Math.round((subtotal * level * LEVEL_BONUS_PERCENT) / 100)
  const lines = [...earned, { label: `Level ${level}`, points: bonus }].filter(({ points }) => points > 0)
  return { lines, total: subtotal + bonus }
}

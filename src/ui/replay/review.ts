import type { Component } from 'solid-js'
import type { Film } from './programme'

/** How a mode hands its review to the screen, which knows neither mode. */

/** One of a turning point's two lines, as the engine plays it. */
export interface ToldLine {
  readonly name: string
  readonly orders: readonly string[]
  readonly outlook: string
  readonly film: () => Film
}

export interface TurningPoint {
  /** Its moment. No two have the same. */
  readonly at: number
  readonly kind: string
  readonly name: string
  /** In words, and as the floor or the turn that the chart marks. */
  readonly place: string
  readonly column: number
  readonly text: string
  readonly estimate: boolean
  readonly healthSaved?: number
  /** The player's first. */
  readonly lines: () => readonly ToldLine[]
}

export interface ChartProps {
  /** It numbers them from 1. */
  readonly marks: readonly { readonly column: number; readonly tone: string }[]
  /** A pointer's short cut to one of them, by its place in `marks`. */
  readonly onMark: (index: number) => void
}

/** What is reviewed. */
export interface Subject {
  readonly result: string
  readonly Chart: Component<ChartProps>
  /** What the progress counts. */
  readonly tasks: string
  /** What the review goes by, and what it leaves out. */
  readonly note: string
}

export interface Report<Finding = TurningPoint> {
  readonly done: number
  readonly total: number
  readonly findings: readonly Finding[]
}

/** Starts a review away from the page's thread, and gives the way to stop it. A null report says that it has failed. */
export type Reviewer = (report: (progress: Report | null) => void) => () => void

export const isPraise = (kind: string): boolean => kind === 'beat-the-bot'

export function lineNames({ kind, estimate }: Pick<TurningPoint, 'kind' | 'estimate'>): [string, string] {
  return ['Your line', estimate || isPraise(kind) ? 'The bot’s line' : 'The better line']
}

/**
 * Each review has a worker of its own, so that to cancel it is to end that. `start` gives one that has its job,
 * and only `tell` knows what its findings are.
 */
export function reviewerIn(start: () => Worker, tell: (finding: never) => TurningPoint): Reviewer {
  return (report) => {
    const worker = start()
    worker.onmessage = ({ data }: MessageEvent<Report<never>>) =>
      report({ ...data, findings: data.findings.map(tell) })
    worker.onerror = () => report(null)
    return () => worker.terminate()
  }
}

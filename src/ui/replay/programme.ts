import type { Component } from 'solid-js'
import type { Speed } from '../../storage'
import type { IconId } from '../art/ids'

/** How a mode hands a recording to the replay, which knows neither mode. A **moment** is a count of moves made. */

export interface Mark {
  readonly at: number
  readonly name: string
  /** What the timeline has room for. */
  readonly figure: string
}

/** A floor of a run with its turns, or a round of a duel. */
export interface Chapter extends Mark {
  readonly icon?: IconId
  readonly floor?: number
  readonly turns: readonly Mark[]
}

export interface StageProps {
  /** It plays the step to the next moment, and cuts to any other. */
  readonly at: number
  readonly speed: Speed
}

/** Some moves that can be watched. */
export interface Film {
  /** Its last moment. */
  readonly length: number
  readonly chapters: readonly Chapter[]
  /** Where the game stands, and the move that comes next or else how it ended. */
  readonly caption: (at: number) => readonly [place: string, next: string]
  /** How long it takes to show the step to that moment and to take it in, in milliseconds. */
  readonly duration: (at: number, speed: Speed) => number
  /** The real screens. */
  readonly Stage: Component<StageProps>
  /** A selector for their controls that only show things, and so still work. */
  readonly harmless: string
}

/** Two ways on from one moment. */
export interface Fork {
  readonly at: number
  readonly lines: readonly { readonly name: string; readonly film: Film }[]
}

export type Comparison = readonly (readonly [measure: string, then: string, now: string])[]

export interface PracticeProps extends StageProps {
  readonly paused: boolean
  readonly hinting: boolean
  readonly onAsk: (what: 'menu' | 'hint' | 'resume') => void
  /** A battle or a duel is over. `goesOn` says whether there is more to play. */
  readonly onResult: (comparison: Comparison, goesOn: boolean) => void
}

export interface ReviewProps {
  readonly onBack: () => void
  readonly onWatch: () => void
  readonly onShow: (fork: Fork, line: number) => void
  readonly onPlay: (at: number) => void
}

export interface Programme {
  readonly film: Film
  /** The nearest moment that can be played on from: for the last, the start of the fight that decided it. */
  readonly playableAt: (at: number) => number
  readonly Practice: Component<PracticeProps>
  readonly Review: Component<ReviewProps>
  /** Ends whatever it has at work in the background. */
  readonly close: () => void
}

const HASTE: Readonly<Record<Speed, number>> = { normal: 1, fast: 2, instant: 4 }

export const hasteOf = (speed: Speed): number => HASTE[speed]

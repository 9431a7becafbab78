export const SPEEDS = ['normal', 'fast', 'instant'] as const
export type Speed = (typeof SPEEDS)[number]

export interface Settings {
  /** How quickly a battle's events are played back. */
  readonly speed: Speed
  /** Reduces motion even when the system does not ask for that. */
  readonly reduceMotion: boolean
}

export const DEFAULT_SETTINGS: Settings = { speed: 'normal', reduceMotion: false }

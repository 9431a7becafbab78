import { deriveStream } from '../../engine/shared/stream'

/** Any change to a tape, and so to what a game showed, changes this. */
export function digestOf(tape: string): string {
  return deriveStream(tape, 'tape')
    .slice(0, 2)
    .map((word) => (word >>> 0).toString(36))
    .join('-')
}

export const duelRecordingId = (tape: string): string => `duel-${digestOf(tape)}`

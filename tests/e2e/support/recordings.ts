import { gzipSync } from 'node:zlib'
import { duelBilling } from '../../../src/profile/recording/billing'
import type { Archive, StoredRecording } from '../../../src/storage'
import { recordingText } from '../../../src/storage/recording/pack'
import { type Recorded, recordedDuel, recordSteps, recordWithChronicle } from '../../support/recorded'
import { catalogue } from '../../../src/content'

const ENDED_AT = 1e12

const packed = (mode: 'climb' | 'duel', tape: string) => gzipSync(recordingText({ mode, tape }))

export function storedDuel({ match, tape }: ReturnType<typeof recordedDuel>): StoredRecording {
  return { id: 'duel', endedAt: ENDED_AT, duel: duelBilling(match), data: packed('duel', tape) }
}

/** A history of these runs with their recordings, and a recorded duel. */
export function recordedCareer(...runs: Recorded[]): Pick<Archive, 'history' | 'recordings'> {
  return {
    history: runs.map((run, at) => recordWithChronicle(run, ENDED_AT - at)),
    recordings: [
      ...runs.map(({ run, tape: own }, at) => ({
        id: run.id,
        endedAt: ENDED_AT - at,
        data: packed('climb', own),
      })),
      storedDuel(recordedDuel()),
    ],
  }
}

/** The save of that run before its last move. */
export function atTheBrink({ steps }: Recorded): Pick<Archive, 'run' | 'journal'> {
  const { run, journal } = recordSteps(catalogue, steps.slice(0, -1))
  return { run, journal }
}

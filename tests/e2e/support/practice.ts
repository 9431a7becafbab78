import { catalogue } from '../../../src/content'
import { NEW_PROFILE, startRun, witness, type Command } from '../../../src/engine'
import { readConsoleLine } from '../../../src/machines/console'
import type { Snapshot } from '../../../src/storage'
import { after, snapshotOf } from '../../storage/playing'

function commandOf(line: string): Command {
  const request = readConsoleLine(catalogue, line)
  if (request.kind !== 'cheat') throw new Error(`“${line}” is not a cheat.`)
  return { type: 'cheat', cheat: request.cheat }
}

/** What a new player has saved after starting a run, skipping its story and typing these into the console. */
export function practice(seed: string, lines: readonly string[]): Snapshot {
  const run = startRun(catalogue, { id: 'practice', seed })
  return {
    ...snapshotOf(after(run, { type: 'proceed' }, ...lines.map(commandOf))),
    profile: witness(catalogue, NEW_PROFILE, { before: null, after: run, events: [] }),
  }
}

import { FORMAT } from './migrations'
import { escapeUnits } from './text/printable'
import type { Archive } from './vault'

export const GAME = 'halofall'

/** Pure ASCII, so that no editor's choice of encoding can change a seed or a name. */
export function writeSaveFile({ run, profile, settings, duels, slots, history }: Archive): string {
  const fields = { game: GAME, format: FORMAT, settings, profile, run, duels, slots, history }
  // A line for each run keeps the file small and still lets a line number mean something.
  const lines = Object.entries(fields).map(([name, value]) =>
    Array.isArray(value) && value.length > 0
      ? `  "${name}": [\n${value.map((entry) => `    ${JSON.stringify(entry)}`).join(',\n')}\n  ]`
      : `  "${name}": ${JSON.stringify(value)}`,
  )
  return `{\n${lines.join(',\n')}\n}\n`.replace(/[\u007f-\uffff]+/g, escapeUnits)
}

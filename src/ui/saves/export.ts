import { snapshotOf, type AppContext } from '../../machines/app-setup'
import { SAVE_PATIENCE_MS } from '../../machines/autosave'
import { writeSaveFile, type SetAside } from '../../storage'
import { download } from '../kit/dom'

function today(): string {
  return new Date().toISOString().slice(0, 10)
}

/** The run in hand is the reason to export, so it goes out even if storage never hands over the rest. */
function orNothing<Entry>(stored: Promise<readonly Entry[]>): Promise<readonly Entry[]> {
  return Promise.race([
    stored,
    new Promise<Entry[]>((resolve) => setTimeout(resolve, SAVE_PATIENCE_MS / 2, [])),
  ])
}

export async function exportSave(context: AppContext): Promise<void> {
  const [slots, history] = await Promise.all([
    orNothing(context.vault.slots()),
    orNothing(context.vault.history()),
  ])
  download(`halofall-${today()}.json`, writeSaveFile({ ...snapshotOf(context), slots, history }))
}

export function exportSetAside(entries: readonly SetAside[]): void {
  download(`halofall-damaged-${today()}.json`, JSON.stringify(entries, null, 2))
}

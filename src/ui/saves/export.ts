import { createSignal } from 'solid-js'
import type { AppContext } from '../../machines/app-setup'
import { SAVE_PATIENCE_MS, STORAGE_SILENT } from '../../machines/autosave'
import { snapshotOf, writeSaveFile, type OnGap, type SetAside } from '../../storage'

/** Why the last export is incomplete, until the player has read it. It outlives the button that was pressed. */
export const [exportGap, setExportGap] = createSignal<string | null>(null)

function download(name: string, text: string): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }))
  link.download = name
  link.click()
  // The browser reads the blob some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 30_000)
}

function today(): string {
  return new Date().toISOString().slice(0, 10)
}

/** The run in hand is the reason to export, so it goes out even if storage never hands over the rest. */
async function inTime<Entry>(
  fetch: (onGap: OnGap) => Promise<readonly Entry[]>,
  onGap: OnGap,
): Promise<readonly Entry[]> {
  const late = new Promise<null>((resolve) => setTimeout(resolve, SAVE_PATIENCE_MS, null))
  const entries = await Promise.race([fetch(onGap), late])
  if (entries === null) onGap(STORAGE_SILENT)
  return entries ?? []
}

export async function exportSave(context: AppContext): Promise<void> {
  const gaps: string[] = []
  const onGap: OnGap = (gap) => gaps.push(gap)
  const [slots, history] = await Promise.all([
    inTime(context.vault.slots, onGap),
    inTime(context.vault.history, onGap),
  ])
  const name = `halofall-${today()}${gaps.length > 0 ? '-partial' : ''}.json`
  download(name, writeSaveFile({ ...snapshotOf(context), slots, history }))
  setExportGap(gaps[0] ?? null)
}

export function exportSetAside(entries: readonly SetAside[]): void {
  download(`halofall-damaged-${today()}.json`, JSON.stringify(entries, null, 2))
}

import { type Archive, saveFileLines } from '../../../src/storage'
import { press, ready, type Tab } from './tab'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** A long career takes a while to read and to store. */
const PATIENCE_MS = 300_000

/** Imports a save as a player would, and comes back to the title. */
export async function importSave({ page, url }: Tab, archive: Archive): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'halofall-save-'))
  try {
    const file = join(folder, 'save.json')
    writeFileSync(file, saveFileLines(archive).join(''))
    await page.goto(url)
    await press(page, 'Saves')
    await page.locator('[type=file]').setInputFiles(file)
    await page.getByRole('button', { name: 'Replace', exact: true }).click({ timeout: PATIENCE_MS })
    await page.locator('dialog[data-importing]').waitFor({ state: 'detached', timeout: PATIENCE_MS })
  } finally {
    rmSync(folder, { recursive: true })
  }
  await page.goto(url)
  await ready(page, 'title')
}

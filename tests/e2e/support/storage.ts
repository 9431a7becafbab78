import { readFile } from 'node:fs/promises'
import { expect, type Locator, type Page } from '@playwright/test'
import type { NodeKind, Run } from '../../../src/engine'
import { FORMAT, type Snapshot } from '../../../src/storage'
import { DATABASE, DATABASE_VERSION } from '../../../src/storage/database/connection'
import { restored, snapshotOf } from '../../storage/playing'
import { climb, newRun, times, type RunOptions } from '../../support/scenario'
import type { Game } from './game'

type Store = 'autosave' | 'slots' | 'history' | 'set-aside'
export type Entry = [store: Store, key: string | number, value: unknown]

/** How the page's IndexedDB misbehaves. It lasts across reloads, until it is set to null. */
export type Trouble = 'blocked' | 'full' | 'hanging' | null

/** A run with only these nodes left before the boss, on a straight map of the height that the reader expects. */
export function towardsBoss(path: NodeKind[], options?: RunOptions) {
  const behind = newRun().run.map.at(-1)!.floor - 1 - path.length
  const game = climb([...times<NodeKind>(behind, 'battle'), ...path, 'boss'], options)
  const { map, act, hp } = game.run
  return game.with({
    map: map.map((node) => (node.kind === 'boss' ? { ...node, exits: [] } : node)),
    trail: map.slice(0, behind).map(({ floor, lane, kind }) => ({ act, floor, lane, kind, hp })),
  })
}

export const envelope = (piece: unknown) => ({ format: FORMAT, text: JSON.stringify(piece) })

/** Puts these entries in the database, then gives all that it holds. */
export function database(page: Page, ...entries: Entry[]) {
  return page.evaluate(async (puts) => {
    const answer = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve, reject) => {
        request.onsuccess = () => resolve(request.result)
        request.onerror = () => reject(request.error)
      })
    const opened = await answer(indexedDB.open('halofall'))
    const names = [...opened.objectStoreNames]
    const transaction = opened.transaction(names, puts.length > 0 ? 'readwrite' : 'readonly')
    const committed = new Promise((resolve) => (transaction.oncomplete = resolve))
    for (const [store, key, value] of puts) transaction.objectStore(store).put(value, key)
    const all = {} as Record<Store, Record<string, { format: number; text: string }>>
    for (const name of names) {
      const store = transaction.objectStore(name)
      const [keys, values] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())])
      all[name] = Object.fromEntries(keys.map((key, at) => [key, values[at]]))
    }
    await committed
    opened.close()
    return all
  }, entries)
}

export async function autosaved(page: Page): Promise<Snapshot> {
  return JSON.parse((await database(page)).autosave.current?.text ?? '{}')
}

export async function expectSaved(page: Page, run: Run | null): Promise<void> {
  await expect.poll(async () => (await autosaved(page)).run).toEqual(run)
}

/** Runs ahead of the game's own script. Only a database that does not exist yet is filled, so a reload is real. */
function createDatabase({ name, version, entries }: { name: string; version: number; entries: Entry[] }) {
  if (sessionStorage.getItem('trouble') === 'blocked') return
  const request = indexedDB.open(name, version)
  request.onupgradeneeded = () => {
    for (const store of ['autosave', 'slots', 'history', 'set-aside']) request.result.createObjectStore(store)
    for (const [store, key, value] of entries) request.transaction!.objectStore(store).put(value, key)
  }
  request.onsuccess = () => request.result.close()
}

/** Opens the title screen of a browser that holds these entries. */
export async function openWith({ page }: Game, ...entries: Entry[]): Promise<void> {
  const title = page.locator('[data-screen=title]')
  const isFirstVisit = page.url() === 'about:blank'
  if (isFirstVisit)
    await page.addInitScript(createDatabase, { name: DATABASE, version: DATABASE_VERSION, entries })
  await page.goto('./')
  await title.waitFor()
  if (isFirstVisit) return
  await database(page, ...entries)
  await page.reload()
  await title.waitFor()
}

/** Throws the reader's complaint if the page would take the run for damaged. */
export function autosaveHolding(snapshot: Snapshot): Entry {
  return [
    'autosave',
    'current',
    { ...envelope(restored(snapshot)), revision: 1, writer: 'earlier', sequence: 1 },
  ]
}

export const autosaveOf = (run: Run | null): Entry => autosaveHolding(snapshotOf(run))

/** Continues this run, as if it had been played up to here. */
export async function resume(game: Game, run: Run, ...more: Entry[]): Promise<void> {
  await openWith(game, autosaveOf(run), ...more)
  await game.button('Continue').click()
  await game.ready(run.scene.kind)
}

export async function reloadAndContinue(game: Game, screen: string): Promise<void> {
  await game.page.reload()
  await game.button('Continue').click()
  await game.ready(screen)
}

export async function expectHud(page: Page, run: Run): Promise<void> {
  const counts = () => page.locator('[data-hud]').evaluateAll((all) => all.map((hud) => hud.dataset.count))
  await expect.poll(counts).toEqual([run.hp, run.gold, run.items.length, run.deck.length].map(String))
}

function installTrouble(): void {
  const is = (trouble: Trouble) => sessionStorage.getItem('trouble') === trouble
  const wrap = (prototype: object, method: string, before: () => void) => {
    const real = prototype[method]
    prototype[method] = function (...args: unknown[]) {
      before.call(this)
      return real.apply(this, args)
    }
  }
  const block = () => {
    if (is('blocked')) throw new DOMException('Blocked', 'SecurityError')
  }
  const fill = () => {
    if (is('full')) throw new DOMException('Full', 'QuotaExceededError')
  }
  const { transaction } = IDBDatabase.prototype
  // A write that keeps itself busy holds up every transaction behind it.
  function hang(this: IDBDatabase) {
    if (!is('hanging')) return
    const store = transaction.call(this, 'autosave', 'readwrite').objectStore('autosave')
    const spin = () => is('hanging') && (store.count().onsuccess = spin)
    spin()
  }
  wrap(IDBFactory.prototype, 'open', block)
  wrap(IDBDatabase.prototype, 'transaction', block)
  wrap(IDBDatabase.prototype, 'transaction', hang)
  wrap(IDBObjectStore.prototype, 'put', fill)
  wrap(IDBObjectStore.prototype, 'add', fill)
}

/** Call it before the page is opened. The function that it gives starts and ends the trouble. */
export async function breakableStorage(page: Page): Promise<(trouble: Trouble) => Promise<void>> {
  await page.addInitScript(installTrouble)
  return (trouble) => page.evaluate((kind) => sessionStorage.setItem('trouble', String(kind)), trouble)
}

/** Stops the page's timers, after firing those that are pending. `page.clock` must be installed. */
export async function holdTime(page: Page): Promise<void> {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 600_000)
}

export async function downloadFrom(button: Locator) {
  const [download] = await Promise.all([button.page().waitForEvent('download'), button.click()])
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) }
}

export async function pickFile(game: Game, contents: string | Buffer): Promise<void> {
  const [chooser] = await Promise.all([
    game.page.waitForEvent('filechooser'),
    game.button('Import save').click(),
  ])
  await chooser.setFiles({ name: 'save.json', mimeType: 'application/json', buffer: Buffer.from(contents) })
}

/** Continues this run with the page's timers stopped: only `page.clock` moves them on. */
export async function resumeHeld(game: Game, run: Run, ...more: Entry[]): Promise<void> {
  await game.page.clock.install()
  await openWith(game, autosaveOf(run), ...more)
  await holdTime(game.page)
  await game.button('Continue').click()
}

import type { Locator, Page } from '@playwright/test'
import { catalogue, content } from '../../../src/content'
import { nodesAfter, type MapNode, type NodeKind, type Profile, type Run } from '../../../src/engine'
import { footOf } from '../../../src/engine/run/acts'
import type { Archive } from '../../../src/storage'
import { archiveWith } from '../../support/career'
import { climb, type RunOptions } from '../../support/scenario'
import { expect, type Game } from './game'
import { envelope, openWith, type Entry } from './storage'

export const PHONE = { width: 390, height: 844 }
const ROWS = Math.ceil((content.cards.length + content.duel.cards.length) / 3)
/** Tall enough for every row of the Library to be rendered. At this width a row is three cards, and 180 px. */
export const WHOLE_SHELF = { width: 300, height: 400 + 180 * ROWS }

/** A run on a real map, which a save must have, before its first step. */
export const atFoot = (options: RunOptions = {}) =>
  climb([], options).with({
    map: footOf(catalogue.acts.get(options.act ?? content.acts[0].id), options.seed ?? 'scenario').map,
  })

/** The run with that much more damage on every card, so that its battles are short. */
export const sharpened = (run: Run, change: number): Run => ({
  ...run,
  deck: run.deck.map((copy) => ({ ...copy, modifiers: [{ stat: 'damage', change, lasts: 'run' }] })),
})

/** A run that has just reached a campfire from which a path leads to a battle. */
export function atCampfire(options: RunOptions) {
  // One map for every seed, because not all have such a campfire.
  const game = atFoot(options).with({ map: atFoot().run.map })
  const { map, act, hp } = game.run
  const is = (kind: NodeKind) => (node: MapNode) => node.kind === kind
  const pathsFrom = (node: MapNode): MapNode[][] =>
    is('campfire')(node) && nodesAfter(map, node).some(is('battle'))
      ? [[node]]
      : nodesAfter(map, node).flatMap((next) => pathsFrom(next).map((path) => [node, ...path]))
  const [path] = nodesAfter(map, null).flatMap(pathsFrom)
  const trail = path.map(({ floor, lane, kind }) => ({ act, floor, lane, kind, hp }))
  return game.with({ trail, scene: { kind: 'campfire', done: null } })
}

/** What the database holds after this career. */
export function entriesOf(parts: Partial<Archive>): Entry[] {
  const { run, profile, settings, duels, slots, history } = archiveWith(parts)
  const autosave = {
    ...envelope({ run, profile, settings, duels }),
    revision: 1,
    writer: 'earlier',
    sequence: 1,
  }
  return [
    ['autosave', 'current', autosave],
    ...slots.map((slot): Entry => ['slots', slot.index, envelope(slot)]),
    ...history.map((record): Entry => ['history', record.id, envelope(record)]),
  ]
}

/** Opens the title screen of a browser that holds this career. */
export async function openCareer(game: Game, parts: Partial<Archive>): Promise<void> {
  await openWith(game, ...entriesOf(parts))
  await expect(game.page.locator('[data-recovery]')).toHaveCount(0)
}

export async function lookUp(game: Game, name: 'Library' | 'Bestiary' | 'History'): Promise<void> {
  await game.button(name).click()
  await game.ready(name.toLowerCase())
}

/** The ids on the shelf, in order, with “?” for a placeholder. */
export function shelved(page: Page): Promise<string[]> {
  return page
    .locator('[data-card], [data-entry], [data-locked]')
    .evaluateAll((all) => all.map(({ dataset }) => dataset.card ?? dataset.entry ?? '?'))
}

/** Searches the page's whole HTML for the name, id and lore of all that the profile has not earned. */
export async function expectNoSecrets(page: Page, { cards, items, enemies }: Profile): Promise<void> {
  const secrets = [
    ...[
      ...content.cards.filter(({ id }) => !cards.includes(id)),
      ...content.items.filter(({ id }) => !items.includes(id)),
      ...content.enemies.filter(({ id }) => !(id in enemies)),
    ].flatMap(({ id, name, lore }) => [id, name, lore]),
    ...content.enemies.filter(({ id }) => !enemies[id]?.slain).map(({ lore }) => lore),
  ]
  // The Duel's cards are open to all, and “Rubble Imp” does not give away the Climb's Rubble.
  const html = content.duel.cards
    .flatMap(({ id, name, lore }) => [lore, name, id])
    .filter((open) => !secrets.includes(open))
    .reduce((rest, open) => rest.replaceAll(open, ' '), await page.content())
    .toLowerCase()
  expect(secrets).not.toHaveLength(0)
  expect(secrets.filter((secret) => html.includes(secret.toLowerCase()))).toEqual([])
}

export async function tabTo(target: Locator): Promise<void> {
  const focused = () => target.evaluate((element) => element === document.activeElement)
  for (let presses = 0; presses < 20 && !(await focused()); presses++)
    await target.page().keyboard.press('Tab')
  await expect(target).toBeFocused()
}

import { render } from '@solidjs/testing-library'
import { onCleanup } from 'solid-js'
import { expect, test } from 'vitest'
import { page } from 'vitest/browser'
import { createActor } from 'xstate'
import { App } from '../../../../src/app/App'
import { appMachine } from '../../../../src/app/machine/machine'
import { content } from '../../../../src/content'
import { NEW_DUEL_PROGRESS } from '../../../../src/profile/duel-progress'
import { NEW_PROFILE } from '../../../../src/profile/profile'
import { DEFAULT_SETTINGS, type SaveStore } from '../../../../src/storage'
import { relic, visit } from '../../../support/scenario'
import { bundlesFor } from '../../../ui/support'
import '../../../../src/ui/kit/global.css'

const PATIENT = { timeout: 20_000 }

/** It has no art, either. */
const WORDY = relic('wordy', {
  name: 'The Thrice-Consecrated Reliquary of Saint Bartholomew',
  triggers: content.items.flatMap((item) => (item.kind === 'relic' ? (item.triggers ?? []) : [])).slice(0, 4),
})

async function offer(item: string, cards?: string[]) {
  const won = visit('battle', { content: { items: [...content.items, WORDY] } }).win()
  const scene = won.scene('victory')
  const { run, catalogue } = won.with({
    scene: { ...scene, offers: { ...scene.offers, item, ...(cards && { cards }) } },
  })
  const store: Partial<SaveStore> = {
    load: async () => ({
      status: 'ok',
      snapshot: { run, profile: NEW_PROFILE, settings: DEFAULT_SETTINGS, duels: NEW_DUEL_PROGRESS },
    }),
    save: async () => ({ status: 'saved' }),
  }
  const bundles = await bundlesFor(catalogue)
  const app = createActor(appMachine, { input: { modes: bundles, store, now: () => 0 } }).start()
  render(() => {
    onCleanup(() => app.stop())
    return <App app={app} bundles={bundles} />
  })
  await expect.poll(() => app.getSnapshot().can({ type: 'continue' }), PATIENT).toBe(true)
  app.send({ type: 'continue' })
  app.getSnapshot().context.climb?.getSnapshot().children.reward?.send({ type: 'skip-entrance' })
  await document.fonts.ready
  return app
}

const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)]

test.each([
  [1280, 720],
  [844, 390],
  [390, 844],
])('a long name and a long text shrink to fit their offer at %i × %i', async (width, height) => {
  await page.viewport(width, height)
  await offer(WORDY.id)
  const fit = () =>
    all('[data-offer=item] :is(.offer-name, .offer-text)').map((box) => {
      const text = box.firstElementChild as HTMLElement
      return {
        shrunk: parseFloat(text.style.fontSize) < 100,
        inside: text.offsetHeight <= box.clientHeight + 1 && text.scrollWidth <= box.clientWidth + 1,
      }
    })
  await expect.poll(fit, PATIENT).toEqual(Array(2).fill({ shrunk: true, inside: true }))
})

test('with no eligible card there are two offers', async () => {
  await offer('shard', [])
  expect(all('[data-offer]').map(({ dataset }) => dataset.offer)).toEqual(['gold', 'item'])
})

test('an item that has no art is taken all the same', async () => {
  const app = await offer(WORDY.id)
  // The picture goes once its request has failed.
  await expect.poll(() => all('[data-offer=item] img'), PATIENT).toEqual([])
  all('[data-offer=item]')[0].click()
  await expect.poll(() => all('[data-screen]')[0].dataset.screen, PATIENT).toBe('map')
  expect(app.getSnapshot().context.run?.items).toMatchObject([{ item: WORDY.id }])
})

test('an item explains its terms on hover, and one without any shows no tooltip', async () => {
  await offer('shroud-dust')
  await page.elementLocator(all('[data-offer=item]')[0]).hover()
  await expect.poll(() => all('[role=tooltip]')[0]?.textContent, PATIENT).toContain('Veiled: Takes half')
  await page.elementLocator(all('[data-offer=gold]')[0]).hover()
  await expect.poll(() => all('[role=tooltip]'), PATIENT).toEqual([])
})

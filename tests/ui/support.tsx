import { render } from '@solidjs/testing-library'
import { onTestFinished } from 'vitest'
import { createActor, waitFor } from 'xstate'
import { App } from '../../src/app/App'
import { createBundles } from '../../src/app/bundles'
import { appMachine } from '../../src/app/machine/machine'
import { catalogue as shipped } from '../../src/content'
import type { Catalogue, Run } from '../../src/engine/climb'
import { NEW_PROFILE, type Profile } from '../../src/profile/profile'
import { BLANK_SNAPSHOT } from '../../src/storage'
import '../../src/ui/kit/global.css'

export const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)]
export const texts = (selector: string) => all(selector).map(({ textContent }) => textContent.trim())

/** The page's bundles, with the Climb already fetched. */
export async function bundlesFor(catalogue: Catalogue) {
  const bundles = createBundles({ climb: async () => catalogue, whole: async () => catalogue })
  await Promise.all([bundles.climb.fetch(), bundles.later.fetch(), bundles.gods.fetch()])
  return bundles
}

/** The whole page with no animation, at this run or else at the setup screen. */
export async function openGame({
  run = null as Run | null,
  catalogue = shipped as Catalogue,
  profile = NEW_PROFILE as Profile,
  now = 0,
}) {
  const snapshot = {
    ...BLANK_SNAPSHOT,
    run,
    profile,
    settings: { ...BLANK_SNAPSHOT.settings, speed: 'instant', reduceMotion: true },
  }
  const store = {
    load: async () => ({ status: 'ok', snapshot }),
    save: async () => ({ status: 'saved' }),
    saveBeforeClosing: () => undefined,
  }
  const bundles = await bundlesFor(catalogue)
  const app = createActor(appMachine, { input: { modes: bundles, store, now: () => now } }).start()
  onTestFinished(() => void app.stop())
  await waitFor(app, (state) => state.matches({ screen: 'title' }))
  app.send({ type: run === null ? 'new-run' : 'continue' })
  const page = render(() => <App app={app} bundles={bundles} />)
  return {
    ...page,
    run: () => app.getSnapshot().context.run!,
    press: (name: string) => page.getByRole('button', { name }).click(),
  }
}

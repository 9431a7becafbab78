/** Retakes the README's picture from the built game. */
import { mkdirSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { chromium } from 'playwright'
import sharp from 'sharp'
import { serveSite } from '../src/cli/serve'
import { Player } from '../tests/e2e/support/player'
import { browserArgs, ensureBrowser } from './browser.mjs'
import { ensureBuilt } from './targets.mjs'

const inProject = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url))

await ensureBuilt('game')
const { server, url } = await serveSite(inProject('dist'), { host: '127.0.0.1', port: 0 })
const browser = await chromium.launch({ executablePath: await ensureBrowser(), args: browserArgs })
try {
  const page = await browser.newPage({ baseURL: url, viewport: { width: 1600, height: 900 } })
  const game = new Player(page)
  await game.startRun()
  await game.cheat(
    'battle lesser-shade dark-acolyte tomb-guardian',
    'hand strike+ defend poison-dagger starfall sealed-pact',
  )
  await game.ready('battle')
  await game.cheat('give ember-vial', 'give pilgrims-bell')
  await game.hand.nth(2).click()
  await game.enemies.nth(1).hover()
  const picture = await page.screenshot({ animations: 'disabled' })
  mkdirSync(inProject('docs/images'), { recursive: true })
  await sharp(picture).webp({ quality: 86 }).toFile(inProject('docs/images/battle.webp'))
} finally {
  await browser.close()
  server.close()
}

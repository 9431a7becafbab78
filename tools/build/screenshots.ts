/** Retakes the README's pictures from the built game. The moving one is a set hand, and the rest are moments of the greedy bot's games. */
import { mkdirSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { type BrowserContextOptions, chromium, type Page } from 'playwright'
import sharp, { type Sharp } from 'sharp'
import { greedy, playRun } from '../../src/bots/climb'
import { chooseDuelCommand, DUEL_BOTS } from '../../src/bots/duel'
import { serveSite } from '../../src/cli/serve'
import { catalogue } from '../../src/content'
import { type Battle, isAlive, positionOf, type Run, startRun } from '../../src/engine/climb'
import { apply, dealRival, startMatch, viewOf } from '../../src/engine/duel'
import { type DuelProgress, NEW_DUEL_PROGRESS } from '../../src/profile/duel-progress'
import { type Archive, saveFileLines } from '../../src/storage'
import { Player } from '../../tests/e2e/support/player'
import { BIG_TURNS } from '../../tests/support/big-turns'
import { archiveWith, fullProfile } from '../../tests/support/career'
import { required } from '../../tests/support/game'
import { browserArgs, ensureBrowser } from './browser.mjs'
import { filmTurn } from './film'
import { ensureBuilt } from './targets.mjs'

const SEEDS = Array.from({ length: 50 }, (_, index) => `vespers ${index}`)
const FRAME_MS = 50
const DEALING_MS = 3000
const DESKTOP: BrowserContextOptions = { viewport: { width: 1600, height: 900 } }
const PHONE: BrowserContextOptions = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
}

function runWhere(hero: string, act: string, wanted: (run: Run) => boolean): Run {
  for (const seed of SEEDS) {
    const moments: Run[] = []
    const start = startRun(catalogue, { id: 'pictured', seed, hero })
    playRun(catalogue, start, greedy, { onStep: ({ after }) => moments.push(after) })
    const found = moments.find((run) => run.act === act && wanted(run))
    if (found) return found
  }
  throw new Error(`No run of the ${hero} has such a moment in ${act}.`)
}

const atTurnStart =
  (wanted: (battle: Battle) => boolean) =>
  ({ scene }: Run): boolean =>
    scene.kind === 'battle' &&
    scene.battle.plays === 0 &&
    scene.battle.choice === null &&
    wanted(scene.battle)

function busyDuel(): DuelProgress {
  const own = required(catalogue.duel.decks[0], 'deck')
  for (const seed of SEEDS) {
    const rival = dealRival(catalogue.duel, seed, own.id)
    const match = startMatch(catalogue.duel, { seed, level: 'greedy', own, rival })
    for (let { duel } = match; duel.result === null;) {
      const { hand, mana, maxMana } = duel.players[match.seat]
      const creatures = duel.players.flatMap(({ lanes }) => lanes).filter(Boolean)
      if (duel.active === match.seat && mana === maxMana && hand.length >= 4 && creatures.length >= 6)
        return { ...NEW_DUEL_PROGRESS, match: { ...match, duel } }
      const command = chooseDuelCommand(catalogue.duel, viewOf(duel, duel.active), DUEL_BOTS.greedy)
      const outcome = apply(catalogue.duel, duel, required(command, 'command'))
      if (!outcome.ok) throw new Error(outcome.refusal.code)
      duel = outcome.state
    }
  }
  throw new Error('No duel has so full a board.')
}

interface Picture {
  readonly name: string
  readonly device: BrowserContextOptions
  /** The save to import, and the title's button that opens it. */
  readonly from?: readonly [save: Partial<Archive>, button: string]
}

const isBossRoused = ({ enemies }: Battle): boolean => enemies.some(({ phase }) => phase > 0)
const isCrowd = ({ enemies, round }: Battle): boolean =>
  round > 1 && new Set(enemies.filter(isAlive).map(({ enemy }) => enemy)).size === 3
const isHalfwayUp = (run: Run): boolean => run.scene.kind === 'map' && positionOf(run)?.floor === 6

/** No feat is left to earn, so no notice covers the hero. */
const VETERAN = { ...fullProfile(), feats: catalogue.feats.all.map(({ id }) => id) }

const PICTURES: readonly Picture[] = [
  {
    name: 'big-turn',
    device: {
      viewport: { width: 1280, height: 720 },
      deviceScaleFactor: 0.75,
      reducedMotion: 'no-preference',
    },
    from: [{ run: BIG_TURNS.kindler().run, profile: VETERAN }, 'Continue'],
  },
  {
    name: 'battle',
    device: DESKTOP,
    from: [{ run: runWhere('warden', 'drowned-cloister', atTurnStart(isBossRoused)) }, 'Continue'],
  },
  {
    name: 'map',
    device: DESKTOP,
    from: [{ run: runWhere('cantor', 'broken-orrery', isHalfwayUp) }, 'Continue'],
  },
  { name: 'duel', device: DESKTOP, from: [{ duels: busyDuel() }, 'Duel'] },
  {
    name: 'phone',
    device: PHONE,
    from: [{ run: runWhere('kindler', 'broken-orrery', atTurnStart(isCrowd)) }, 'Continue'],
  },
]

async function arrive(game: Player, { from }: Picture): Promise<void> {
  const { page } = game
  await page.goto('./')
  if (from) {
    const [save, button] = from
    const buffer = Buffer.from(saveFileLines(archiveWith(save)).join(''))
    await game.button('Saves').click()
    await page.locator('[type=file]').setInputFiles({ name: 'save.json', mimeType: 'text/plain', buffer })
    await game.button('Replace').click()
    await page.locator('[data-saves]').waitFor({ state: 'detached' })
    await game.button(button).click()
    await page.locator('[data-screen=title]').waitFor({ state: 'detached' })
    await page.mouse.move(0, 0)
  }
  await game.ready()
  await page.waitForFunction(() => [...document.images].every(({ complete }) => complete))
}

async function photograph(page: Page, picture: Picture): Promise<Sharp> {
  await arrive(new Player(page), picture)
  return sharp(await page.screenshot()).webp({ quality: 86 })
}

async function film(page: Page, picture: Picture): Promise<Sharp> {
  await page.clock.install()
  await arrive(new Player(page), picture)
  await page.waitForTimeout(DEALING_MS)
  const frames: Buffer[] = []
  const cards = await page.locator('[data-zone=hand] [data-instance]').count()
  await filmTurn(page, { cards, frameMs: FRAME_MS }, async () => frames.push(await page.screenshot()))
  const delay = frames.map(() => FRAME_MS)
  return sharp(frames, { join: { animated: true } }).webp({ quality: 80, delay, loop: 0 })
}

const inProject = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url))

await ensureBuilt('game')
mkdirSync(inProject('docs/images'), { recursive: true })
const { server, url } = await serveSite(inProject('dist'), { host: '127.0.0.1', port: 0 })
const browser = await chromium.launch({ executablePath: await ensureBrowser(), args: browserArgs })
try {
  for (const picture of PICTURES) {
    const quiet = { reducedMotion: 'reduce', serviceWorkers: 'block' } as const
    const page = await browser.newPage({ baseURL: url, ...quiet, ...picture.device })
    const file = `docs/images/${picture.name}.webp`
    const take = picture.device.reducedMotion === 'no-preference' ? film : photograph
    await (await take(page, picture)).toFile(inProject(file))
    await page.close()
    console.log(file)
  }
} finally {
  await browser.close()
  server.close()
}

import type { Locator, Page } from 'playwright'
import { inConsole, press, ready, type Tab } from './tab'

export const CROWD = 'lesser-shade '.repeat(5).trim()
/** Falling Portcullis hits every enemy once for each point of energy. */
const HAND =
  'strike defend falling-portcullis expose bandage poison-dagger iron-oath rift-lance doom-sigil strike'
/** Long enough for a god's entrance, and for the sound to load. */
const ENTRANCE_MS = 4000
/** For what a gesture has set off to come to rest. */
export const SETTLE_MS = 400

export interface Point {
  readonly x: number
  readonly y: number
}

/** Ten cards against these enemies, with the default settings: normal speed, every animation, and sound. */
export async function startBattle({ page }: Tab, enemies: string): Promise<void> {
  await inConsole(page, `battle ${enemies}`, `hand ${HAND}`)
  await ready(page, 'battle')
  await page.waitForTimeout(ENTRANCE_MS)
}

/** From the link to a new run, past its tutorial. */
export async function startRun({ page, url }: Tab): Promise<void> {
  await page.goto(`${url}?seed=bench`)
  for (const [screen, button] of [
    ['title', 'New run'],
    ['setup', 'Begin'],
    ['narration', 'Skip'],
    ['battle', 'Skip'],
  ] as const) {
    await ready(page, screen)
    await press(page, button)
  }
  await page.locator('[data-ready]:not([data-screen=battle])').waitFor()
}

async function pointOn(element: Locator, across = 0.5, down = 0.5): Promise<Point> {
  const box = await element.boundingBox()
  if (box === null) throw new Error(`Nothing is shown for ${String(element)}.`)
  return { x: box.x + box.width * across, y: box.y + box.height * down }
}

/** On the strip of a card that its neighbour leaves bare. */
export function gripOf(page: Page, card: string): Promise<Point> {
  return pointOn(page.locator(`[data-zone=hand] [data-card=${card}]`).first(), 0.2, 0.2)
}

export function enemyAt(page: Page, place: number): Promise<Point> {
  return pointOn(page.locator('[data-enemy]').nth(place))
}

/** Fails unless the hand comes to hold that many, so that a missed click is never taken for a quick one. */
export async function expectHand(page: Page, cards: number): Promise<void> {
  await page.waitForFunction(
    (wanted) => document.querySelectorAll('[data-zone=hand] [data-instance]').length === wanted,
    cards,
  )
}

export async function clickHere({ mouse }: Page): Promise<void> {
  await Promise.all([mouse.down(), mouse.up()])
}

/** Picks a Strike and points at the middle enemy, so that one more click plays it. */
export async function aimStrike(page: Page, pause: number): Promise<void> {
  const [strike, enemy] = [await gripOf(page, 'strike'), await enemyAt(page, 2)]
  await page.mouse.click(strike.x, strike.y)
  await page.mouse.move(enemy.x, enemy.y)
  await page.waitForTimeout(pause)
}

export async function undoPlay(page: Page): Promise<void> {
  await expectHand(page, 9)
  await page.keyboard.press('z')
  await expectHand(page, 10)
  await page.waitForTimeout(SETTLE_MS)
}

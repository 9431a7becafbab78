import type { CDPSession, Locator, Page } from '@playwright/test'
import { expect, type Game } from './game'

export const VIEWPORTS = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
  { width: 480, height: 640 },
] as const

export const PHONE = { width: 390, height: 844 }

export const TEN_CARDS =
  'strike strike+ defend defend+ expose bandage poison-dagger iron-oath rift-lance doom-sigil'

/** 24 health each, and no Armour. */
export const TWO_ENEMIES = 'lesser-shade lesser-shade'

/** Neither a card nor a unit, at any size. */
export const NOWHERE = { x: 3, y: 110 }

export interface Point {
  x: number
  y: number
}

export const inspection = (page: Page): Locator => page.locator('[data-inspection]')
export const dragLayer = (page: Page): Locator => page.locator('[data-zone=drag] > *')
export const selected = (page: Page): Locator => page.locator('[data-zone=hand] [data-selected]')

/** Waits until everything has been laid out and no card is on its way anywhere. */
export async function settle(page: Page): Promise<void> {
  await page.evaluate(async () => {
    const frame = () => new Promise(requestAnimationFrame)
    const isMoving = ({ effect, playState }: Animation) =>
      playState === 'running' && (effect as KeyframeEffect).target?.closest('[data-card]')
    do {
      await document.fonts.ready
      // A size that is observed in one frame is drawn in the next.
      await frame().then(frame)
    } while (document.fonts.status === 'loading' || document.getAnimations().some(isMoving))
  })
}

/** A point given as shares of an element's box. */
export async function pointOn(element: Locator, across = 0.5, down = 0.5): Promise<Point> {
  const { x, y, width, height } = (await element.boundingBox())!
  return { x: x + width * across, y: y + height * down }
}

/** A point near a card's cost, which no other card covers however full the hand is. */
export const gripOf = (card: Locator): Promise<Point> => pointOn(card, 0.16, 0.1)

export async function moveTo(page: Page, to: Point | Promise<Point>): Promise<void> {
  const { x, y } = await to
  await page.mouse.move(x, y)
}

/** Presses on a card and drags it, without letting go. */
export async function lift(page: Page, card: Locator, to: Point | Promise<Point> = NOWHERE): Promise<void> {
  await settle(page)
  await moveTo(page, gripOf(card))
  await page.mouse.down()
  await moveTo(page, to)
}

export async function dragTo(page: Page, card: Locator, to: Point | Promise<Point>): Promise<void> {
  await lift(page, card, to)
  await page.mouse.up()
}

export async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key)
}

const numbers = (elements: Locator, attribute: string): Promise<number[]> =>
  elements.evaluateAll((all, name) => all.map((element) => Number(element.getAttribute(name))), attribute)

export const handOf = (game: Game): Promise<number[]> => numbers(game.hand, 'data-instance')
export const healthOf = (game: Game): Promise<number[]> => numbers(game.enemies, 'data-hp')

/** The only faces on the page are those of these copies, in the hand, and nothing is held. */
export async function expectAtRest(game: Game, hand: readonly number[]): Promise<void> {
  const { page } = game
  await expect.poll(() => handOf(game)).toEqual(hand)
  await expect(page.locator('[data-face]')).toHaveCount(hand.length)
  await expect(page.locator('[data-zone=drag]')).toBeEmpty()
  await expect(dragLayer(page)).toHaveCount(0)
  await expect(page.locator('[data-dragged], [data-selected], [data-targetable], dialog')).toHaveCount(0)
}

/** The copies in the hand whose slot is off the screen or under something else. */
export function coveredIn(game: Game, slot: string): Promise<string[]> {
  return game.hand.evaluateAll((cards, name) => {
    // Hit testing finds what is drawn on top, once the faces take the pointer in place of their buttons.
    const takePointer = (byFace: boolean) =>
      cards.forEach((card) => {
        card.style.pointerEvents = byFace ? 'none' : ''
        card.querySelector<HTMLElement>('[data-face]')!.style.pointerEvents = byFace ? 'auto' : ''
      })
    takePointer(true)
    const covered = cards.filter((card) => {
      const { x, y, width, height } = card.querySelector(`[data-slot=${name}]`)!.getBoundingClientRect()
      const isSeen = (across: number, down: number) =>
        card.contains(document.elementFromPoint(x + width * across, y + height * down))
      return !(isSeen(0.05, 0.05) && isSeen(0.95, 0.05) && isSeen(0.05, 0.95) && isSeen(0.95, 0.95))
    })
    takePointer(false)
    return covered.map((card) => card.dataset.card!)
  }, slot)
}

/** Real touches, each finger known by its place in the list. */
export class Fingers {
  private constructor(private readonly session: CDPSession) {}

  static async on(page: Page): Promise<Fingers> {
    return new Fingers(await page.context().newCDPSession(page))
  }

  private async send(type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel', points: Point[]) {
    const touchPoints = points.map((point, id) => ({ ...point, id }))
    await this.session.send('Input.dispatchTouchEvent', { type, touchPoints })
  }

  down = (...points: Point[]) => this.send('touchStart', points)
  move = (...points: Point[]) => this.send('touchMove', points)
  up = () => this.send('touchEnd', [])
  cancel = () => this.send('touchCancel', [])

  // These two send their events together, so that a busy machine cannot make a long press of them.
  slide = (from: Point, to: Point) => Promise.all([this.down(from), this.move(to)])
  tap = (at: Point) => Promise.all([this.down(at), this.up()])
}

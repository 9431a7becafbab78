import { catalogue } from '../../src/content'
import { freshCopy } from '../../src/engine/climb/definitions/card'
import { liveCard, printedCard, type ResolvedCard } from '../../src/text/climb/cards'
import { expect, type Game, test } from './support/game'
import { cardAmount } from './support/numbers'
import { autosaved } from './support/storage'
import { coveredIn, press, settle, TWO_ENEMIES, VIEWPORTS } from './support/table'

type Rect = [x: number, yFromBottom: number, width: number, height: number]

// Written out, and not imported, so that a change to the game's own table fails here.
const STANDARD: Record<string, Rect> = {
  cost: [13, 402, 43, 43],
  name: [60, 414, 143, 28],
  upgrade: [203, 420, 10, 14],
  art: [16, 251, 193, 145],
  type: [75, 227, 75, 17],
  rules: [23, 36, 179, 188],
  target: [80, 15, 65, 16],
}
const SLOTS: Record<string, Record<string, Rect>> = {
  common: STANDARD,
  uncommon: { ...STANDARD, type: [75, 230.5, 75, 17], rules: [23, 39, 179, 182], target: [80, 17, 65, 16] },
  rare: STANDARD,
}

const EVERY_CARD = catalogue.cards.all
  .flatMap(({ id, upgrade }) => (upgrade ? [false, true] : [false]).map((upgraded) => ({ id, upgraded })))
  .map(({ id, upgraded }) => printedCard(catalogue, id, upgraded))

/** In a battle, a card that counts something also says what that comes to. */
const asPrinted = (text: string | null) => text!.replace(/ \(\d+ now\)/g, '')

function measureFaces(faces: HTMLElement[]) {
  return faces.map((face) => {
    // Upright, or a tilted card's boxes would be those around its corners.
    const body = face.closest<HTMLElement>('.card-body')!
    body.style.cssText = '--tilt: 0deg; transform: none; transition: none'
    const frame = face.getBoundingClientRect()
    const scale = frame.width / 225
    const logical = ({ left, bottom, width, height }: DOMRect) =>
      [left - frame.left, frame.bottom - bottom, width, height].map((length) => length / scale)
    const slots = [...face.querySelectorAll<HTMLElement>('[data-slot]')].map((slot) => {
      const box = slot.getBoundingClientRect()
      const label = (slot.querySelector('.face-text') ?? slot).getBoundingClientRect()
      const sizes = new Set<number>()
      let spill = Math.max(box.top - label.top, label.bottom - box.bottom)
      const texts = document.createTreeWalker(slot, NodeFilter.SHOW_TEXT)
      for (let text = texts.nextNode(); text; text = texts.nextNode()) {
        if (!text.textContent!.trim()) continue
        const range = document.createRange()
        range.selectNode(text)
        const { left, right } = range.getBoundingClientRect()
        spill = Math.max(spill, box.left - left, right - box.right)
        sizes.add(parseFloat(getComputedStyle(text.parentElement!).fontSize) * scale)
      }
      const measured = { rect: logical(box), text: slot.textContent, spill: spill / scale, sizes: [...sizes] }
      return [slot.dataset.slot!, measured] as const
    })
    const art = face.querySelector<HTMLImageElement>('[data-slot=art] img')
    const measured = {
      rarity: face.dataset.rarity!,
      upgraded: face.hasAttribute('data-upgraded'),
      width: frame.width,
      height: frame.height,
      overflows: face.querySelector('[data-overflow], [data-overflow-mark]') !== null,
      slots: Object.fromEntries(slots),
      art: art && {
        rect: logical(art.getBoundingClientRect()),
        fit: getComputedStyle(art).objectFit,
        ratio: art.naturalWidth / art.naturalHeight,
      },
    }
    body.style.cssText = 'transition: none'
    body.getBoundingClientRect()
    body.style.cssText = ''
    return measured
  })
}

type Face = ReturnType<typeof measureFaces>[number]

async function facesIn(game: Game, zone: string): Promise<Face[]> {
  const faces = game.page.locator(`[data-zone=${zone}] [data-face]`)
  await settle(game.page)
  await faces
    .locator('img')
    .evaluateAll((all: HTMLImageElement[]) => Promise.all(all.map((img) => img.decode())))
  return faces.evaluateAll(measureFaces)
}

function faultsOf({ rarity, upgraded, width, height, overflows, slots, art }: Face): string[] {
  const isOff = (rect: number[] | undefined, expected: Rect) =>
    !expected.every((length, index) => rect && Math.abs(rect[index]! - length) <= 1)
  const checks: [boolean, string][] = [
    [Math.abs((height / width) * 225 - 456) > 0.5, 'the face is out of shape'],
    [overflows, 'a text overflows'],
    [slots.cost!.sizes[0]! < 0.12 * width, 'the cost is small'],
    [slots.rules!.sizes.length !== 1, 'the rules are not at one size'],
    [isOff(art?.rect, STANDARD.art!) || art?.fit !== 'contain', 'the art is out of its window'],
    [!(Math.abs(145 * (art?.ratio ?? 0) - 193) <= 1), 'the art does not fill its window'],
  ]
  for (const [name, expected] of Object.entries(SLOTS[rarity]!)) {
    checks.push([isOff(slots[name]?.rect, expected), `${name} is at ${slots[name]?.rect}`])
    checks.push([slots[name]!.spill > 0.5, `${name} spills by ${slots[name]!.spill}`])
  }
  const card = `${slots.name!.text}${upgraded ? '+' : ''}`
  return checks.filter(([failed]) => failed).map(([, fault]) => `${card}: ${fault}`)
}

/** Deals the cards five at a time, and holds each hand to the slot table and to 12 px. */
async function readCards(game: Game, cards: ResolvedCard[]): Promise<Face[]> {
  const seen: Face[] = []
  for (let first = 0; first < cards.length; first += 5) {
    const five = [...cards, ...cards].slice(first, first + 5)
    // Bare keys are quicker than `game.cheat`, and a hand that was not dealt fails on its texts.
    await press(game.page, 'F1')
    await game.page.keyboard.insertText(
      `hand ${five.map(({ id, upgraded }) => `${id}${upgraded ? '+' : ''}`).join(' ')}`,
    )
    await press(game.page, 'Enter', 'F1')
    const faces = await facesIn(game, 'hand')
    expect.soft(faces.flatMap(faultsOf)).toEqual([])
    expect.soft(await coveredIn(game, 'rules')).toEqual([])
    expect.soft(Math.min(...faces.flatMap(({ slots }) => slots.rules!.sizes))).toBeGreaterThanOrEqual(12)
    seen.push(...faces)
  }
  return seen.slice(0, cards.length)
}

/** Where a card's own first effect raises its second, the face in a hand differs from the printed one. */
const IN_HAND: Record<string, string> = {
  'Steady Measure': 'Gain 1 Poise. Antiphon: gain 9 Block.',
  'Steady Measure+': 'Gain 2 Poise. Antiphon: gain 12 Block.',
}

test.describe('in a hand of five at 1280×720', () => {
  test.use({ viewport: VIEWPORTS[0], contextOptions: { reducedMotion: 'reduce' } })
  test.slow()

  test('every card, base and upgraded, has its slots in place and its rules at 12 px', async ({ game }) => {
    await game.startBattle(TWO_ENEMIES)
    await game.page.mouse.move(0, 0)
    const faces = await readCards(game, EVERY_CARD)
    const texts = ['cost', 'name', 'upgrade', 'type', 'rules', 'target']
    expect(
      faces.map(({ rarity, slots }) => [rarity, ...texts.map((slot) => asPrinted(slots[slot]!.text))]),
    ).toEqual(
      EVERY_CARD.map(({ rarity, cost, spendsAll, name, upgraded, type, text, target }) => [
        rarity.toLowerCase(),
        type === 'Status' || type === 'Curse' ? '' : spendsAll ? 'X' : String(cost),
        ...[name, upgraded ? '+' : '', type, IN_HAND[name + (upgraded ? '+' : '')] ?? text, target],
      ]),
    )
  })

  test('so has every card with live numbers of two digits', async ({ game, page }) => {
    await game.startBattle(
      'lesser-shade '.repeat(5),
      'inner-focus+ inner-focus+ inner-focus+ inner-focus+ defend+ defend+',
      { energy: 99 },
    )
    await page.mouse.move(0, 0)
    await game.cheat('give serpent-censer')
    for (let played = 0; played < 6; played++) await press(page, '1', 'Enter')
    const stored = async () => (await autosaved(page)).run.scene.battle
    await expect.poll(async () => (await stored()).plays).toBe(6)
    // Any other card looks as it does in the test above.
    const battle = await stored()
    const live = EVERY_CARD.filter(
      ({ id, upgraded, text }) =>
        liveCard(catalogue, battle, freshCopy(battle.nextInstance, id, upgraded)).text !== text,
    )
    const faces = await readCards(game, live)
    const texts = faces.map(({ slots }) => slots.rules!.text)
    expect(faces.map(({ slots }) => slots.name!.text)).toEqual(live.map(({ name }) => name))
    expect(texts).toContain(`Deal ${6 + 4 * cardAmount('inner-focus+', 'status')} damage.`)
    expect(texts.filter((text, index) => asPrinted(text) !== live[index]!.text).length).toBeGreaterThan(20)
  })
})

for (const viewport of VIEWPORTS) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport })

    test('UI-01 short and long cards of each rarity share one layout', async ({ game, page }) => {
      const byLength = EVERY_CARD.toSorted((a, b) => a.text.length - b.text.length)
      const cards = ['Common', 'Uncommon', 'Rare'].flatMap((wanted) => [
        byLength.find(({ rarity }) => rarity === wanted)!,
        byLength.findLast(({ rarity }) => rarity === wanted)!,
      ])
      await game.startBattle(
        'lesser-shade',
        cards.map((card) => card.id + (card.upgraded ? '+' : '')).join(' '),
      )
      const hand = await facesIn(game, 'hand')
      expect(hand.map(({ slots }) => asPrinted(slots.rules!.text))).toEqual(cards.map(({ text }) => text))

      await game.cheat('win')
      await game.ready('victory')
      await page.locator('[data-offer=card]').click()
      await game.ready('victory')
      const candidates = await facesIn(game, 'candidates')
      expect(candidates).toHaveLength(3)

      for (const faces of [hand, candidates]) {
        expect(faces.flatMap(faultsOf)).toEqual([])
        expect(faces[0]!.width).toBeGreaterThan(80)
        for (const { width } of faces) expect(width).toBeCloseTo(faces[0]!.width, 1)
      }
    })
  })
}

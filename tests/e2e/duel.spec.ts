import { duelCatalogue as catalogue } from '../../src/content/duel'
import {
  forecastAttack,
  NO_INSTANCE,
  viewOf,
  type DuelCommand,
  type DuelCommandOf,
} from '../../src/engine/duel'
import { DuelTable } from './support/duel'
import { expectVisibleFocus } from './support/focus'
import { expect, test } from './support/game'
import { keyboard, mouse } from './support/hands'
import { atFoot } from './support/runs'
import { openCareer } from './support/storage'
import { pointOn } from './support/table'

type Play = DuelCommandOf<'play'>

const onOwnHero = ({ at, side }: Play) => at.kind === 'hero' && at.side === side

const WAYS = {
  async drag(table: DuelTable, play: Play) {
    await table.carry(play.card, await pointOn(table.place(play.at)))
    await table.game.page.mouse.up()
  },
  async click(table: DuelTable, play: Play) {
    const clickCard = () => table.card(play.card).click({ position: { x: 20, y: 30 } })
    await clickCard()
    await (onOwnHero(play) ? clickCard() : table.place(play.at).click({ position: { x: 40, y: 30 } }))
  },
  async keyboard(table: DuelTable, play: Play) {
    const keys = keyboard(table.game.page)
    await (play.card === NO_INSTANCE ? table.game.page.keyboard.press('c') : keys.pick(table.card(play.card)))
    await keys.play(table.card(play.card), onOwnHero(play) ? undefined : table.place(play.at))
  },
}

async function playTurn(table: DuelTable, way: keyof typeof WAYS) {
  const { page } = table.game
  async function follow(command: DuelCommand) {
    await table.follow(command)
    if (way === 'keyboard') await expectVisibleFocus(page, JSON.stringify(command))
  }
  // Any move keeps the hand.
  const next = () => (table.duel.players[table.side].mayRedraw ? table.advice : table.fullAdvice)
  while (table.duel.result === null) {
    const command = next()
    if (command.type !== 'play' && command.type !== 'power') break
    await WAYS[way](table, { card: NO_INSTANCE, ...command, type: 'play' })
    await follow(command)
  }
  if (table.duel.result !== null) return
  const { lanes } = forecastAttack(catalogue, viewOf(table.duel, table.match.seat))!
  const shown = await page
    .locator('[data-outlook]')
    .evaluateAll((all) =>
      all.map(({ dataset: lane }) => [lane.outlook, lane.dealt, lane.taken, lane.toHero].map(Number)),
    )
  const hurts = ([, ...damage]: number[]) => damage.some(Boolean)
  expect(shown.filter(hurts)).toEqual(
    lanes.map(({ lane, dealt, taken, toHero }) => [lane, dealt, taken, toHero]).filter(hurts),
  )
  await (way === 'keyboard' ? page.keyboard.press('e') : table.game.button('End turn').click())
  await follow({ type: 'attack', side: table.match.seat })
}

for (const [way, level, viewport] of [
  ['drag', 'greedy', { width: 1280, height: 720 }],
  ['click', 'random', { width: 390, height: 844 }],
  ['keyboard', 'search', { width: 768, height: 1024 }],
] as const) {
  test(`a whole duel is played by ${way} against ${level}, and is scored`, async ({ game, page }) => {
    test.setTimeout(300_000)
    await page.setViewportSize(viewport)
    const hands = way === 'keyboard' ? keyboard(page) : mouse(page)
    const table = await DuelTable.open(game, { seed: way, level, hands })
    while (table.duel.result === null) await playTurn(table, way)

    const won = table.duel.result.winner === table.match.seat
    await expect(page.locator('[data-result]')).toHaveAttribute('data-result', won ? 'won' : 'lost')
    expect(page.workers()).toHaveLength(1)
    await hands.press(game.button('Back'))
    await expect(page.locator(`[data-record=${level}]`)).toHaveText(won ? '1 won, 0 lost' : '0 won, 1 lost')
  })
}

test('a duel resumes exactly after a reload, beside a run; F inspects a token; conceding leads to a rematch', async ({
  game,
  page,
}) => {
  await openCareer(game, { run: atFoot().run })
  const table = await DuelTable.open(game)
  while (!table.duel.players.some(({ lanes }) => lanes.some(Boolean))) await playTurn(table, 'click')
  await game.button('Log').click()
  await expect(page.locator('dialog li').first()).toContainText('Your turn.')
  await expect(page.locator('dialog')).toContainText(/plays? .+ in lane \d/)
  await page.reload()
  await game.button('Continue').click()
  await game.ready('map')
  await page.keyboard.press('Escape')
  for (const name of ['Quit to title', 'Duel']) await game.button(name).click()
  await table.expectModel()

  const token = page.locator('[data-lane] [data-card]').first()
  await token.hover()
  await page.keyboard.press('f')
  await expect(page.locator('[data-inspection] [data-stat]')).toHaveText(
    await token.locator('[data-stat]').allTextContents(),
  )
  await page.keyboard.press('Escape')
  for (const name of ['Concede', 'Confirm']) await game.button(name).click()
  await expect(page.locator('[data-result=lost]')).toContainText('0 won, 1 lost')
  await game.button('Rematch').click()
  await game.ready('duel')
  await expect(page.locator('[data-screen]')).toHaveAttribute('data-turn', String(2 - table.match.seat))
})

test('at every size the backdrop is the only full-screen layer, and every place can be hit', async ({
  game,
  page,
}) => {
  await DuelTable.open(game)
  for (const [width, height] of [
    [390, 844],
    [768, 1024],
    [1280, 720],
    [1920, 1080],
  ]) {
    await page.setViewportSize({ width, height })
    const survey = () => {
      const fills = (element: Element) => {
        const box = element.getBoundingClientRect()
        return box.width >= innerWidth * 0.98 && box.height >= innerHeight * 0.9
      }
      const layers = [...document.querySelectorAll('body *:not([data-screen], .backdrop *)')].filter(fills)
      const hidden = [
        ...document.querySelectorAll('[data-lane], [data-hero], [aria-label="End turn"]'),
      ].filter((place) => {
        const { x, y, width, height } = place.getBoundingClientRect()
        return (
          width < 44 ||
          height < 44 ||
          !place.contains(document.elementFromPoint(x + width / 2, y + height / 2))
        )
      })
      return {
        layers: layers.map((layer) => layer.className),
        fit: getComputedStyle(document.querySelector('img.backdrop, .backdrop img')!).objectFit,
        hidden: hidden.length,
      }
    }
    await expect.poll(() => page.evaluate(survey)).toEqual({ layers: ['backdrop'], fit: 'cover', hidden: 0 })
  }
})

test('playback pops, nudges, stops, flashes, floats and shakes, and a death is seen', async ({
  game,
  page,
}) => {
  test.setTimeout(240_000)
  await page.emulateMedia({ reducedMotion: 'no-preference' })
  await page.addInitScript(() => {
    const seen = (window.effects = {})
    const animate = Element.prototype.animate
    Element.prototype.animate = function (keyframes, options) {
      const kind =
        this.dataset.fx ??
        (this.dataset.hero ? 'shake' : this.closest('[data-lane]') && keyframes.transform?.[0])
      if (kind)
        seen[`${kind} ${Object.keys(keyframes)[0]}`] = {
          ...keyframes,
          duration: Math.round(options.duration),
        }
      return animate.call(this, keyframes, options)
    }
    new MutationObserver(() => document.querySelector('[data-fx=death]') && (seen.death = true)).observe(
      document,
      { subtree: true, childList: true },
    )
  })
  const table = await DuelTable.open(game, { speed: 'fast' })
  const effects = () => page.evaluate(() => window.effects)
  const allSeen = async () => {
    const seen = await effects()
    return 'death' in seen && 'shake transform' in seen
  }
  while (!(await allSeen()) && table.duel.result === null) await playTurn(table, 'click')

  const seen = await effects()
  const pop = seen['scale(0.5) transform']
  const nudge = seen['none transform']
  expect(pop.offset[1] * pop.duration).toBeCloseTo(150)
  expect(pop.transform[1]).toBe('scale(1.22)')
  expect(nudge.transform[1]).toBe(nudge.transform[2])
  expect((nudge.offset[2] - nudge.offset[1]) * nudge.duration).toBeCloseTo(80)
  expect(seen['flash opacity'].opacity).toEqual([0.85, 0])
  expect(seen['number opacity'].duration).toBe(500)
  expect([seen.death, seen['shake transform'].duration]).toEqual([true, 250])
})

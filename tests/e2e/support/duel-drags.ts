import { NO_INSTANCE as POWER, rivalOf } from '../../../src/engine/duel'
import { foe, own } from '../../support/duel'
import type { DuelTable } from './duel'
import { pointOn } from './table'

const NOWHERE = { x: 60, y: 560 }

/** Every way in which a drag can end. The side has a mulligan, a creature that it keeps, and a power for an enemy. */
export async function interruptDrags(table: DuelTable): Promise<void> {
  const { game, side } = table
  const { page } = game
  const [kept, swapped] = table.duel.players[side].hand.map(({ instance }) => instance)
  const [lane, enemy] = [
    { ...own(3), side },
    { ...foe(0), side: rivalOf(side) },
  ]
  const lift = async (card: number, at = lane) => table.carry(card, await pointOn(table.place(at)))
  await table.expectModel()

  await game.button('Swap cards').click()
  await table.card(swapped).click()
  await table.expectModel()
  await game.button('Put back 1').click()
  await table.follow({ type: 'mulligan', side, cards: [swapped] })

  await table.carry(kept, NOWHERE)
  await page.mouse.up()
  await table.expectModel()

  const before = table.duel
  await lift(POWER, enemy)
  await page.mouse.up()
  await table.follow({ type: 'power', side, at: enemy })

  for (const key of ['Escape', 'z']) {
    await lift(kept)
    await page.keyboard.press(key)
    await page.mouse.up()
    if (key === 'z') table.duel = before
    await table.expectModel()
  }

  await lift(kept)
  await page.mouse.up()
  await table.follow({ type: 'play', side, card: kept, at: lane })
  await game.button('Undo').click()
  table.duel = before
  await table.expectModel()

  await lift(kept)
  await page.keyboard.press('e')
  await page.mouse.up()
  table.note({ type: 'attack', side })
}

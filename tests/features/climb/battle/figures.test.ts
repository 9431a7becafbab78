import { expect, test } from 'vitest'
import { catalogue } from '../../../../src/content'
import { viewOf } from '../../../../src/engine/climb'
import { CAST } from '../../../../src/features/climb/figures/cast'
import { DEATHS } from '../../../../src/features/climb/figures/deaths'
import { fervourOf } from '../../../../src/features/climb/figures/fervour'
import { MANNERS } from '../../../../src/features/climb/figures/manners'
import { strikesHard } from '../../../../src/features/climb/figures/menace'
import type { Game } from '../../../support/game'
import { battle } from '../../../support/scenario'

test('every enemy that is no god has a manner and a death, and none of either goes unused', () => {
  const lesser = catalogue.enemies.all.filter(({ tier }) => tier !== 'boss')
  expect(Object.keys(CAST).sort()).toEqual(lesser.map(({ id }) => id).sort())
  expect(new Set(Object.values(CAST).flat())).toEqual(new Set(Object.keys({ ...MANNERS, ...DEATHS })))
})

test.each([
  [[15], 80, false],
  [[16], 80, true],
  [[4, 4, 4, 4], 80, true],
  [[5], 6, false],
  [[6], 6, true],
  [[], 0, false],
])('hits of %j on a hero with %i of 80 health are hard: %s', (hits, hp, hard) => {
  expect(strikesHard({ hits }, { hp, maxHp: 80 })).toBe(hard)
})

const fervour = ({ run, battle }: Game): number =>
  fervourOf(catalogue, run.hero, { ...viewOf(battle), tally: battle.tally })

test('the Warden’s lamp counts the Vigils in hand, and not what merely hurts to hold', () => {
  const curse = catalogue.cards.all.find(({ type, held }) => type === 'Curse' && held)!.id
  const game = battle({ hero: 'warden', hand: ['lantern-watch', 'lantern-watch', 'strike', curse] })
  expect(fervour(game)).toBe(2 / 4)
  expect(fervour(game.play('lantern-watch'))).toBe(1 / 3)
})

test('the Cantor swells with each Antiphon of a turn', () => {
  const opened = battle({ hero: 'cantor', items: [], hand: ['defend', 'strike', 'defend'] }).play('defend')
  const answered = opened.play('strike')
  expect([opened, answered, answered.play('defend')].map(fervour)).toEqual([0, 1 / 3, 2 / 4])
})

test('the Kindler burns with his Embers, and the Wheelwright’s wheel follows hers', () => {
  expect(fervour(battle({ hero: { is: 'kindler', statuses: { embers: 15 } }, items: [] }))).toBe(15 / 20)
  const game = battle({ hero: 'wheelwright', items: [] })
  expect(fervour(game.withBattle({ wheel: { ...game.battle.wheel, position: -2 } }))).toBe(-2)
})

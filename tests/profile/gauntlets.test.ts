import * as v from 'valibot'
import { expect, test } from 'vitest'
import { duelCatalogue as catalogue } from '../../src/content/duel'
import { NEW_DUEL_PROGRESS } from '../../src/profile/duel-progress'
import { duelStandings } from '../../src/profile/duels/feats'
import { listedGauntlets, withoutGauntlet } from '../../src/profile/duels/gauntlets'
import { mergeDuels } from '../../src/storage/reading/merge-duels'
import { pastGauntlet } from '../../src/storage/schema/gauntlet'
import { finished } from '../support/saved-gauntlet'

const [won, lost] = [finished('WWWWWW', 'lauds', 1), finished('WLL', 'vespers', 2)]
const whole = { ...NEW_DUEL_PROGRESS, gauntlets: [won, lost] }
const less = withoutGauntlet(whole, 'lauds')

test('a deleted Gauntlet leaves the History, can still be saved, and takes nothing from any feat', () => {
  expect(listedGauntlets(less)).toEqual([lost])
  expect(v.parse(pastGauntlet, less.gauntlets[0])).toMatchObject({ deck: [], deleted: true })
  expect(duelStandings(catalogue, less)).toEqual(duelStandings(catalogue, whole))
  expect(duelStandings(catalogue, less)).not.toEqual(
    duelStandings(catalogue, { ...whole, gauntlets: [lost] }),
  )
})

test('a merge with a save that still has it gives it back, whichever of the two is the player’s', () => {
  expect(mergeDuels(catalogue, less, whole).duels).toEqual(whole)
  expect(mergeDuels(catalogue, whole, less).duels).toEqual(whole)
})

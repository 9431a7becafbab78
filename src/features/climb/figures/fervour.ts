import { type Battle, type BattleView, type Catalogue, isPlayable, rulesOf } from '../../../engine/climb'

/** The table as it is shown, and the turn's tally, which the playback does not follow. */
export type Table = BattleView & Pick<Battle, 'tally'>

/** From 0 towards 1, which it never reaches, so that one more always shows. */
const swell = (count: number, halfway: number): number => count / (count + halfway)

function vigilsHeld(catalogue: Catalogue, { piles }: Table): number {
  const rules = piles.hand.map((copy) => rulesOf(catalogue, copy))
  return rules.filter((card) => card.held !== undefined && isPlayable(card)).length
}

/** How far the hero's own mechanic has come, as its figure shows it. */
export function fervourOf(catalogue: Catalogue, hero: string, table: Table): number {
  switch (hero) {
    case 'warden':
      return swell(vigilsHeld(catalogue, table), 2)
    case 'cantor':
      return swell(table.tally.antiphons, 2)
    case 'kindler':
      return swell(table.hero.statuses.embers ?? 0, 5)
    case 'wheelwright':
      return table.wheel.position
    default:
      return 0
  }
}

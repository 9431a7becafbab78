import { candlesOf, DECK_SIZE, type DuelCatalogue, type Gauntlet, winsOf } from '../../engine/duel'
import { refuse } from '../save/fault'
import { checkCards, checkId, checkIds, checkMatch } from './duel'
import { forEachAt } from './ids'

function checkStage(catalogue: DuelCatalogue, gauntlet: Gauntlet, place: string): void {
  const { stage, deck, ladder } = gauntlet
  const offers = `${place}.offers`
  switch (stage.kind) {
    case 'hero':
      return checkIds(catalogue, 'hero', stage.offers, offers)
    case 'draft':
      return forEachAt(stage.offers, offers, (pair, at) =>
        checkCards(catalogue, [...pair, ...deck], at, false),
      )
    case 'spoils':
      return checkCards(catalogue, stage.offers, offers, false)
    case 'boon':
      return checkIds(catalogue, 'rule', stage.offers, offers)
    case 'duel':
      checkMatch(catalogue, stage.match, `${place}.match`)
      if (stage.match.gauntletRival !== ladder[winsOf(gauntlet)])
        refuse(`${place}.match.gauntletRival`, 'it is not the next rival of the ladder')
      return
    case 'ended':
      return refuse(`${place}.kind`, 'a Gauntlet that has ended belongs among the finished ones')
    case 'ladder':
      return
  }
}

/** For the one in progress, which must be able to go on to its end. */
export function checkGauntlet(catalogue: DuelCatalogue, gauntlet: Gauntlet, place: string): void {
  const { hero, deck, boons, ladder, stage } = gauntlet
  if (hero !== null) checkId(catalogue, 'hero', hero, `${place}.hero`)
  else if (stage.kind !== 'hero') refuse(`${place}.hero`, 'none has been chosen')
  const isDrafted = stage.kind !== 'hero' && stage.kind !== 'draft'
  checkCards(catalogue, deck, `${place}.deck`, isDrafted)
  if (!isDrafted && (deck.length >= DECK_SIZE || deck.length % 2 === 1))
    refuse(`${place}.deck`, `no number of pairs would bring it to ${DECK_SIZE} cards`)
  checkIds(catalogue, 'rule', boons, `${place}.boons`)
  checkIds(catalogue, 'rival', ladder, `${place}.ladder`)
  if (winsOf(gauntlet) >= ladder.length || candlesOf(gauntlet) <= 0)
    refuse(`${place}.bouts`, 'they have decided the Gauntlet, but it goes on')
  checkStage(catalogue, gauntlet, `${place}.stage`)
}

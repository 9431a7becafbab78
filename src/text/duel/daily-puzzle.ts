import { cardOf, type DuelCatalogue, type DuelCommand, type Puzzle, startPuzzle } from '../../engine/duel'
import { pickOne } from '../../engine/shared/pick'
import type { Roll } from '../../engine/shared/stream'
import { counted, listOfWords } from '../shared/words'

const TITLES = ['Concerning', 'The Matter of', 'A Word with', 'Last Rites for', 'An Answer to', 'No Time for']

const SCENES = [
  'There will not be another turn.',
  'The other side has already ordered the flowers.',
  'It has been going badly, and is about to stop.',
  'Somebody left this game on a pew, with a note that says “easy”.',
  'The verger would like to lock up.',
  'You are advised to concede, by somebody who has not counted.',
]

const FATIGUE = 'Your deck is empty, so a draw costs health instead: 1, then 2, then 3.'

/** Names a puzzle that was found by search after its dearest enemy, and hints at the `plays` that win it. */
export function wordsForDaily(
  catalogue: DuelCatalogue,
  roll: Roll,
  puzzle: Puzzle,
  plays: readonly DuelCommand[],
): Pick<Puzzle, 'name' | 'text' | 'hint'> {
  const [own, rival] = startPuzzle(catalogue, puzzle).players
  const chief = rival.lanes
    .flatMap((creature) => (creature ? [cardOf(catalogue, creature.card)] : []))
    .reduce((dearest, card) => (card.cost > dearest.cost ? card : dearest))
  const draws = puzzle.hand
    .map((id) => cardOf(catalogue, id))
    .some((card) => card.type === 'Spell' && card.effects.some(({ kind }) => kind === 'draw'))
  const idle = own.hand
    .filter(({ instance }) => !plays.some((play) => play.type === 'play' && play.card === instance))
    .map(({ card }) => cardOf(catalogue, card).name)
  const power = plays.some(({ type }) => type === 'power') ? 'with' : 'without'
  const cards = idle.length === 0 ? 'uses every card' : `leaves ${listOfWords(idle)} in your hand`
  return {
    name: `${pickOne(roll, TITLES)} the ${chief.name.replace(/^The /, '')}`,
    text: [pickOne(roll, SCENES), ...(draws ? [FATIGUE] : [])].join(' '),
    hint: `There is a way in ${counted(plays.length, 'play')}, ${power} your hero’s power. It ${cards}.`,
  }
}

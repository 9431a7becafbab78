import { createUniqueId, type JSX } from 'solid-js'
import { DRAFT_PICKS, type DuelCatalogue, winsOf } from '../../../engine/duel'
import type { DuelProgress } from '../../../profile/duel-progress'
import { listedGauntlets } from '../../../profile/duels/gauntlets'
import { hasSolved } from '../../../profile/duels/honours'
import { Icon } from '../../../ui/art/Picture'
import type { IconId } from '../../../ui/art/ids'
import { Option } from '../../../ui/kit/Option'
import type { DuelModeRef } from '../context/mode'
import './Modes.css'

function gauntletStanding(progress: DuelProgress): string {
  const [{ gauntlet }, gauntlets] = [progress, listedGauntlets(progress)]
  if (gauntlet?.stage.kind === 'hero') return 'Choosing a hero'
  if (gauntlet?.stage.kind === 'draft') return `At pair ${gauntlet.deck.length / 2 + 1} of ${DRAFT_PICKS}`
  if (gauntlet) return `At rival ${winsOf(gauntlet) + 1} of ${gauntlet.ladder.length}`
  const won = gauntlets.filter(({ result }) => result === 'won').length
  return gauntlets.length > 0 ? `${won} of ${gauntlets.length} won` : 'Draft, then duel'
}

function puzzleStanding({ puzzles }: DuelCatalogue, progress: DuelProgress): string {
  const solved = puzzles.filter(({ id }) => hasSolved(progress, id)).length
  return solved > 0 ? `${solved} of ${puzzles.length} solved` : 'Win in one turn'
}

/** The other ways to play, each with where the player stands in it. */
export function Modes(props: { readonly mode: DuelModeRef }): JSX.Element {
  const standing = (): { catalogue: DuelCatalogue; progress: DuelProgress } =>
    props.mode.getSnapshot().context

  function way(
    name: string,
    icon: IconId,
    note: string,
    type: 'to-gauntlet' | 'to-puzzles' | 'to-two-players',
  ): JSX.Element {
    const noteId = createUniqueId()
    return (
      <Option aria-describedby={noteId} onClick={() => props.mode.send({ type })}>
        <Icon id={icon} />
        <strong>{name}</strong>
        <small id={noteId} aria-hidden="true">
          {note}
        </small>
      </Option>
    )
  }

  return (
    <nav class="lobby-modes" aria-label="Other ways to play">
      {way('Gauntlet', 'duel-gauntlet', gauntletStanding(standing().progress), 'to-gauntlet')}
      {way('Puzzles', 'duel-puzzle', puzzleStanding(standing().catalogue, standing().progress), 'to-puzzles')}
      {way('Two players', 'duel-two-players', 'On this device', 'to-two-players')}
    </nav>
  )
}

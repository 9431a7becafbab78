import type { Hear } from '../../../ui/audio/follow'
import type { ClimbActor } from '../machine'

/** Degrees of the music's scale, through two octaves. A longer chain holds the top note. */
const PHRASE = [0, 1, 2, 4, 5, 7, 8, 9, 11, 12, 14]

/** The Cantor sings the next note of the phrase for each Antiphon in a row. */
export function followAntiphons(climb: ClimbActor, hear: Hear): void {
  // The chain's length after so many plays of a turn. Undo and a new turn go back to an earlier entry.
  const chain: number[] = []
  climb.on('applied', ({ before, run, events }) => {
    if (run.hero !== 'cantor' || run.scene.kind !== 'battle' || before.scene.kind !== 'battle') return
    if (events.some(({ type }) => type === 'table-reset')) return
    const [was, { played, antiphons }] = [before.scene.battle.tally, run.scene.battle.tally]
    if (played.length > was.played.length) chain[played.length] = 0
    if (antiphons <= was.antiphons) return
    const sung = chain[played.length - 1] ?? 0
    chain[played.length] = sung + 1
    hear('antiphon', { degree: PHRASE[Math.min(sung, PHRASE.length - 1)] })
  })
}

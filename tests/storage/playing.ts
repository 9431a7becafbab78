import { readFileSync } from 'node:fs'
import { catalogue } from '../../src/content'
import { apply, type Cheat, type Command, legalCommands, type Run, startRun } from '../../src/engine/climb'
import {
  apply as applyInDuel,
  isUndecided,
  legalCommands as legalInDuel,
  startMatch,
} from '../../src/engine/duel'
import { between, pickOne, shuffled } from '../../src/engine/shared/pick'
import { type Roll, rollsOf } from '../../src/engine/shared/stream'
import { type DuelProgress, NEW_DUEL_PROGRESS } from '../../src/profile/duel-progress'
import { withMove } from '../../src/profile/duels/matches'
import { updateProfile } from '../../src/profile/update-profile'
import {
  type Archive,
  BLANK_ARCHIVE,
  BLANK_SNAPSHOT,
  explainSetAside,
  saveFileLines,
  type Snapshot,
} from '../../src/storage'
import { openDocument } from '../../src/storage/files/document'
import { archiveIn } from '../../src/storage/files/save-file'
import { attempt } from '../../src/storage/save/fault'

export const encode = (text: string): Uint8Array => new TextEncoder().encode(text)

export function fixture(name: string): string {
  return readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8')
}

export function snapshotOf(run: Run | null): Snapshot {
  return { ...BLANK_SNAPSHOT, run }
}

export function archiveOf(snapshot: Snapshot): Archive {
  return { ...BLANK_ARCHIVE, ...snapshot }
}

export function opened(file: string | Uint8Array): Archive {
  const read = readFile(typeof file === 'string' ? encode(file) : file)
  if (!read.ok) throw new Error(read.problem)
  for (const piece of read.archive.setAside) throw new Error(explainSetAside(piece))
  return read.archive
}

export function restored(snapshot: Snapshot): Snapshot {
  const { run, profile, settings, duels, log, journal } = opened(writeSaveFile(archiveOf(snapshot)))
  return { run, profile, settings, duels, log, journal }
}

export function after(run: Run, ...commands: Command[]): Run {
  return commands.reduce((state, command) => {
    const outcome = apply(catalogue, state, command)
    if (!outcome.ok) throw new Error(`${JSON.stringify(command)} was refused: ${outcome.refusal.code}`)
    return outcome.state
  }, run)
}

export const cheat = (cheat: Cheat): Command => ({ type: 'cheat', cheat })

function anyCheat(roll: Roll): Cheat {
  const card = () => ({ card: pickOne(roll, catalogue.cards.all).id, upgraded: roll() < 0.5 })
  const enemy = () => pickOne(roll, catalogue.enemies.all).id
  const cheats: Cheat[] = [
    { kind: 'hand', cards: Array.from({ length: between(roll, 0, 10) }, card) },
    { kind: 'give-card', ...card() },
    { kind: 'give-item', item: pickOne(roll, catalogue.items.all).id },
    { kind: 'hp', value: pickOne(roll, [30, 500, 9999]) },
    { kind: 'gold', value: pickOne(roll, [0, 99999]) },
    { kind: 'energy', value: pickOne(roll, [0, 999]) },
    { kind: 'win' },
    { kind: 'win' },
  ]
  // Rare, because a practice battle against a boss ends the act.
  if (roll() < 0.04) return { kind: 'battle', enemies: Array.from({ length: between(roll, 1, 5) }, enemy) }
  return roll() < 0.01 ? { kind: 'lose' } : pickOne(roll, cheats)
}

/** A legal command, or now and then one that only a person gives, which may be refused. */
function anyCommand(roll: Roll, run: Run, cheating: boolean): Command {
  if (cheating && roll() < 0.25) return cheat(anyCheat(roll))
  if (roll() < 0.1)
    return run.scene.kind === 'victory' ? { type: 'show-cards', showing: true } : { type: 'undo' }
  const legal = legalCommands(catalogue, run)
  const plays = legal.filter(({ type }) => type !== 'end-turn')
  return pickOne(roll, plays.length > 0 ? plays : legal)
}

/** Every state of a random game, to its end. `pause` may swap each for one that has been saved and restored. */
export function* playOn(
  from: Snapshot,
  seed: string,
  { cheating = false, pause = (snapshot: Snapshot) => snapshot } = {},
): Generator<Snapshot & { run: Run }> {
  const roll = rollsOf(seed, 'player')
  let snapshot = from
  while (snapshot.run !== null && snapshot.run.scene.kind !== 'ended') {
    const before = snapshot.run
    const outcome = apply(catalogue, before, anyCommand(roll, before, cheating))
    if (!outcome.ok) continue
    const run = outcome.state
    const profile = updateProfile(catalogue, snapshot.profile, { before, after: run, events: outcome.events })
    yield { ...snapshot, run, profile }
    snapshot = pause({ ...snapshot, run, profile })
  }
}

export function newRun(seed = 'seed', id = `run-${seed}`): Run {
  return startRun(catalogue, { id, seed })
}

/** In a battle with something in every corner: a power, a delayed effect, poison, and a choice with a queue. */
export function busyBattle(): Run {
  const cards = ['defend', 'restoring-light', 'poison-flask', 'purify', 'strike']
  let run = after(
    newRun(),
    cheat({ kind: 'give-item', item: 'votive-candle' }),
    cheat({ kind: 'battle', enemies: ['tomb-guardian', 'lesser-shade'] }),
    cheat({ kind: 'energy', value: 20 }),
    cheat({ kind: 'hand', cards: cards.map((card) => ({ card, upgraded: false })) }),
  )
  const play = (id: string): void => {
    const held = run.scene.kind === 'battle' ? run.scene.battle.piles.hand : []
    run = after(run, { type: 'play', card: held.find(({ card }) => card === id)?.instance ?? 0, target: 1 })
  }
  cards.slice(0, 4).forEach(play)
  return run
}

/** Every step of random play from here to the duel's end. */
export function* playDuelOn(progress: DuelProgress, seed: string): Generator<DuelProgress> {
  const roll = rollsOf(seed, 'duellists')
  while (isUndecided(progress.match)) {
    const { duel } = progress.match
    const outcome = applyInDuel(catalogue.duel, duel, pickOne(roll, legalInDuel(catalogue.duel, duel)))
    if (!outcome.ok) throw new Error(outcome.refusal.code)
    yield (progress = withMove(progress, { ...progress.match, duel: outcome.state }))
  }
}

export function newDuel(seed: string): DuelProgress {
  const [own, rival] = shuffled(rollsOf(seed, 'decks'), catalogue.duel.decks)
  return {
    ...NEW_DUEL_PROGRESS,
    match: startMatch(catalogue.duel, { seed, level: 'search', own, rival }),
    decks: [{ id: 'draft', name: ' Half a thought ', cards: own.cards.slice(0, 9) }],
  }
}

export const writeSaveFile = (archive: Archive): string => saveFileLines(archive).join('')

/** What the reader makes of a file: an archive, with what it set aside, or why it is no save. */
export const readFile = (bytes: Uint8Array, rules = catalogue) =>
  attempt(() => ({ archive: archiveIn(rules, openDocument(bytes)) }))

/** A save of format 1, less the two things that are now put otherwise: a turn's `wounded`, and an act as a cause. */
export function withoutRenamed(written: unknown): object {
  return JSON.parse(JSON.stringify(written), (key, value) =>
    key === 'wounded' || (key === 'cause' && value.kind === 'act') ? undefined : value,
  )
}

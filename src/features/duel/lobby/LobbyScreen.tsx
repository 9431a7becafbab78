import { createMemo, For, type JSX, Show, untrack } from 'solid-js'
import {
  dealRival,
  DUEL_LEVELS,
  type DuelCatalogue,
  isUndecided,
  type NamedDeck,
  type Puzzle,
} from '../../../engine/duel'
import { type DuelProgress, SAVED_DECK_LIMIT } from '../../../profile/duel-progress'
import { freeName, isShelfFull } from '../../../profile/duels/decks'
import { hasSolved } from '../../../profile/duels/honours'
import { Button } from '../../../ui/kit/Button'
import { useSnapshot } from '../../../ui/kit/actor'
import { randomText } from '../../../ui/kit/random-text'
import { type Choices, decksOf, seated } from '../context/choices'
import { RIVALS } from '../context/levels'
import type { DuelModeRef } from '../context/mode'
import { DeckChooser } from './DeckChooser'
import { Modes } from './Modes'
import { RivalPlate } from './Plates'
import { Setup } from './Setup'

const THE_GAME = 'Creatures strike whatever stands opposite, or the hero behind an empty lane.'

/** For one who has yet to win a duel, the first lesson that is unsolved. */
function lessonFor({ puzzles }: DuelCatalogue, progress: DuelProgress): Puzzle | undefined {
  const { record, gauntlets = [], gauntlet } = progress
  const bouts = [...gauntlets, ...(gauntlet ? [gauntlet] : [])].flatMap((each) => each.bouts)
  const hasWon = Object.values(record).some(({ wins }) => wins > 0) || bouts.some(({ won }) => won)
  return hasWon ? undefined : puzzles.find(({ id, grade }) => grade === 'lesson' && !hasSolved(progress, id))
}

export function LobbyScreen(props: { readonly mode: DuelModeRef }): JSX.Element {
  const mode = untrack(() => props.mode)
  const state = useSnapshot(mode)
  const { catalogue, host } = mode.getSnapshot().context
  const progress = createMemo(() => state().context.progress)
  const choices = createMemo(() => state().context.choices)
  const decks = createMemo(() => decksOf(catalogue, progress()))
  const own = createMemo(() => seated(catalogue, decks(), choices().own))
  const lesson = createMemo(() => lessonFor(catalogue, progress()))
  const saved = createMemo(() => decks().find(({ id, summary }) => id === own().id && summary === undefined))
  const isWaiting = (): boolean => isUndecided(progress().match)
  const choose = (change: Partial<Choices>): void => mode.send({ type: 'choose', choices: change })

  function editNew({ name, cards, hero }: NamedDeck): void {
    const deck = { id: randomText(12), name: freeName(decks(), name), cards, ...(hero && { hero }) }
    mode.send({ type: 'edit', deck })
  }

  /** A ready deck is edited as a copy. */
  function editChosen(): void {
    const deck = saved()
    if (deck) mode.send({ type: 'edit', deck })
    else editNew({ ...own(), name: `${own().name} (mine)` })
  }

  return (
    <Setup
      mode={mode}
      players={1}
      heading="Lane Duel"
      lore={lesson() ? 'New here? Five short lessons teach the game.' : THE_GAME}
      corner={
        <Show when={lesson()}>
          {(puzzle) => (
            <Button class="lobby-lessons" onClick={() => mode.send({ type: 'solve', puzzle: puzzle() })}>
              Lessons
            </Button>
          )}
        </Show>
      }
      nav={<Modes mode={mode} />}
      decks={[own()]}
      setupOf={(seed) => ({
        seed,
        level: choices().level,
        own: own(),
        rival: dealRival(catalogue, seed, own().id),
      })}
      onBack={() => (isWaiting() ? mode.send({ type: 'continue' }) : host.send({ type: 'to-title' }))}
      tools={
        <>
          <Show when={isWaiting()}>
            <p class="lore">Your duel is waiting. Back returns to it.</p>
          </Show>
          <Show when={isShelfFull(progress())}>
            <p class="lore">
              You have {SAVED_DECK_LIMIT} saved decks, which is the most. Delete one to make room.
            </p>
          </Show>
          <Button disabled={isShelfFull(progress()) && !saved()} onClick={editChosen}>
            {saved() ? 'Edit deck' : 'Edit a copy'}
          </Button>
          <Button disabled={isShelfFull(progress())} onClick={() => editNew({ name: 'My deck', cards: [] })}>
            New deck
          </Button>
        </>
      }
    >
      <DeckChooser
        heading="Your deck"
        decks={decks()}
        chosen={own()}
        onChoose={(seating) => choose({ own: seating })}
      />
      <section class="lobby-rivals">
        <h2 class="rubric">Your rival</h2>
        <div class="lobby-levels" role="radiogroup" aria-label="Your rival">
          <For each={DUEL_LEVELS}>
            {(level) => (
              <RivalPlate
                level={level}
                score={progress().record[level]}
                checked={level === choices().level}
                onPick={() => choose({ level })}
              />
            )}
          </For>
        </div>
        <p class="lobby-note lore" aria-hidden="true">
          {RIVALS[choices().level].text}
        </p>
      </section>
    </Setup>
  )
}

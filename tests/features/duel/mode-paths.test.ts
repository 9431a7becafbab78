import { expect, test } from 'vitest'
import { createActor, fromCallback } from 'xstate'
import { duelCatalogue as catalogue } from '../../../src/content/duel'
import { isUndecided, laneAt } from '../../../src/engine/duel'
import { gauntletMachine } from '../../../src/features/duel/gauntlet/machine'
import { puzzlesInOrder } from '../../../src/features/duel/puzzles/order'
import { type DuelProgress, NEW_DUEL_PROGRESS, type SavedGauntlet } from '../../../src/profile/duel-progress'
import { checkGauntlet } from '../../../src/storage/integrity/gauntlet'
import { flush } from '../../app/support'
import { after, decided, drafted, fighting } from '../../support/saved-gauntlet'
import { missedBy, sending, type Walk } from '../../support/walk'
import { listenedMachine, openMode } from './opening'
import { CREATURE, dealt, own, SETUP } from './playing'

const BARE = [
  ...['continue', 'concede', 'undo', 'hint', 'settle', 'retry', 'next-puzzle', 'solve-daily'],
  ...['to-lobby', 'to-gauntlet', 'to-puzzles', 'to-two-players'],
].map((type) => ({ type }))

test('on every path through the Duel’s screens, all is saved, and each duel that is over counts once', async () => {
  const puzzles = puzzlesInOrder(catalogue)
  const walk = (start: DuelProgress, resuming = false): Walk<ReturnType<typeof openMode>> => ({
    open: (inspect) =>
      openMode(start, {
        inspect,
        resuming,
        findDaily: async () => (resuming ? Promise.reject(new Error()) : puzzles[0]),
      }),
    moves: {
      ...sending(
        [
          ...BARE,
          { type: 'begin', setup: { ...SETUP, seed: 'next' } },
          { type: 'rematch', seed: 'again' },
          { type: 'command', command: { type: 'play', side: 0, card: 100, at: laneAt(0, 0) } },
          { type: 'solve', puzzle: puzzles[0] },
          { type: 'solve', puzzle: puzzles.at(-1) },
          { type: 'choose', choices: { level: 'random' } },
          { type: 'edit', deck: { ...own, id: 'mine' } },
          { type: 'change-deck', deck: { ...own, id: 'mine' } },
          { type: 'keep-deck', deck: { ...own, id: 'linked' } },
          { type: 'delete-deck', id: 'mine' },
          { type: 'speed-changed', speed: 'instant' },
          { type: 'pause-changed', paused: true },
        ],
        ({ send }, event) => send(event),
      ),
      wait: flush,
      'delete a Gauntlet': ({ send, progress }) =>
        send({ type: 'duels-changed', duels: { ...progress(), gauntlets: [] } }),
    },
    shortest: true,
    place: ({ mode, context, progress }) => {
      const { value } = mode.getSnapshot()
      const { onTable, undo } = context()
      const { puzzle, gauntletRival } = onTable ?? {}
      const table = [puzzle && puzzle === puzzles.at(-1), gauntletRival, isUndecided(onTable), undo.length]
      return [value, isUndecided(progress().match), value === 'table' && table]
    },
    check: ({ saved, progress }) => {
      expect(progress()).toBe(saved.at(-1) ?? start)
      const matches = [start, ...saved].map(({ match }) => match)
      const ended = matches.filter((match, at) => isUndecided(matches[at - 1] ?? null) && !isUndecided(match))
      const { wins, losses } = progress().record.greedy
      expect(wins + losses).toBe(ended.length)
    },
  })
  const inGauntlet = { ...NEW_DUEL_PROGRESS, gauntlet: fighting(drafted()), place: { inGauntlet: true } }
  const walks = [walk(NEW_DUEL_PROGRESS), walk(dealt(CREATURE)), walk(inGauntlet), walk(inGauntlet, true)]
  expect(await missedBy(listenedMachine, ...walks)).toEqual([])
})

test('on every path through the Gauntlet, what is shown has been saved, and can be read again', async () => {
  const walk = (
    gauntlet: SavedGauntlet | null,
    settling = false,
  ): Walk<{ actor; saved: SavedGauntlet[] }> => ({
    open(inspect) {
      const saved: SavedGauntlet[] = []
      const host = createActor(
        fromCallback(({ receive }) => receive((event) => saved.push(event.gauntlet))),
      ).start()
      const input = { catalogue, host, gauntlet, settling }
      return { actor: createActor(gauntletMachine, { input, inspect }).start(), saved }
    },
    moves: {
      ...sending(
        [
          ...['fight', 'go-on', 'ask-to-abandon', 'abandon', 'cancel', 'again'].map((type) => ({ type })),
          { type: 'begin', id: 'next', seed: 'next' },
          { type: 'choose', offer: 0 },
          { type: 'choose', offer: 7 },
          { type: 'want', card: 'not-offered' },
          { type: 'give-up', card: gauntlet?.deck[0] },
        ],
        ({ actor }, event) => actor.send(event),
      ),
    },
    shortest: true,
    place: ({ actor }) => {
      const { status, value, context } = actor.getSnapshot()
      return status === 'active' && [value, context.gauntlet?.stage.kind]
    },
    check: ({ actor, saved }) => {
      const shown = actor.getSnapshot().context.gauntlet
      if (shown !== null) expect(shown).toBe(saved.at(-1) ?? gauntlet)
      if (shown !== null && shown.stage.kind !== 'ended') checkGauntlet(catalogue, shown, 'gauntlet')
    },
  })
  const walks = [walk(null), walk(drafted()), walk(decided(after('W'), true), true)]
  expect(await missedBy(gauntletMachine, ...walks)).toEqual([])
})

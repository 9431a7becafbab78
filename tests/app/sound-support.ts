import { onTestFinished } from 'vitest'
import { createActor, waitFor } from 'xstate'
import { appMachine } from '../../src/app/machine/machine'
import { catalogue } from '../../src/content'
import { startRun } from '../../src/engine/climb'
import { climbMachine } from '../../src/features/climb/machine'
import { readConsoleLine } from '../../src/features/console/parse-line'
import { duelModeMachine } from '../../src/features/duel/machine'
import { answer } from '../../src/features/duel/rival/rival'
import { BLANK_SNAPSHOT } from '../../src/storage'

/** The machines with no page, at the title, with a new run to continue. */
export async function openApp(settings = {}, hero?: string) {
  const snapshot = {
    ...BLANK_SNAPSHOT,
    run: startRun(catalogue, { id: 'sound', seed: 'sound', hero }),
    settings: { ...BLANK_SNAPSHOT.settings, speed: 'instant', ...settings },
  }
  const store = { load: async () => ({ status: 'ok', snapshot }), save: async () => ({ status: 'saved' }) }
  const think = async (question) => answer(question)
  const modes = {
    climb: { value: () => ({ climbMachine, catalogue }) },
    duel: { value: () => ({ duelModeMachine, catalogue, think }) },
  }
  const app = createActor(appMachine, { input: { modes, store, now: () => 0 } }).start()
  onTestFinished(() => void app.stop())
  await waitFor(app, (state) => state.matches({ screen: 'title' }))
  return {
    app,
    change: (changed) => app.send({ type: 'change-settings', settings: changed }),
    cheat: (...lines: string[]) =>
      lines.forEach((line) =>
        app.getSnapshot().context.climb.send({
          type: 'command',
          command: { type: 'cheat', cheat: readConsoleLine(catalogue, line).cheat },
        }),
      ),
    playFirst() {
      const { battle } = app.getSnapshot().context.climb.getSnapshot().children
      const [{ instance }] = battle.getSnapshot().context.run.scene.battle.piles.hand
      for (const type of ['pick', 'play']) battle.send({ type, held: { kind: 'card', instance } })
    },
  }
}

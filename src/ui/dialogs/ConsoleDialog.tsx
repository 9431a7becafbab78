import { createSignal, For, type JSX } from 'solid-js'
import { explainRefusal, refusalOf } from '../../engine'
import { CONSOLE_HELP, CONSOLE_LINE_LIMIT, readConsoleLine } from '../../machines/console'
import { useCatalogue, useGame } from '../game'
import { Dialog } from '../kit/Dialog'
import './ConsoleDialog.css'

const SCROLLBACK = 100

interface Entry {
  readonly typed: string
  readonly answer: string
  readonly failed: boolean
}

/** Outlives the dialog, so that earlier lines can be recalled after closing it. */
const [entries, setEntries] = createSignal<readonly Entry[]>([])

export function ConsoleDialog(): JSX.Element {
  const { app, state } = useGame()
  const catalogue = useCatalogue()
  const [line, setLine] = createSignal('')
  let recalled = 0

  function carryOut(typed: string): Omit<Entry, 'typed'> {
    const request = readConsoleLine(catalogue, typed)
    if (request.kind === 'mistake') return { answer: request.message, failed: true }
    if (request.kind === 'help') return { answer: Object.values(CONSOLE_HELP).join('\n'), failed: false }
    if (request.kind === 'reveal') {
      app.send({ type: 'reveal' })
      return { answer: 'The Library and the Bestiary are open, until you reload.', failed: false }
    }
    const command = { type: 'cheat', cheat: request.cheat } as const
    const { run } = state().context
    if (run === null || !state().can({ type: 'command', command }))
      return {
        answer: 'That command works in a run of the Climb. Start or continue one first.',
        failed: true,
      }
    const refusal = refusalOf(catalogue, run, command)
    if (refusal !== null) return { answer: explainRefusal(refusal), failed: true }
    app.send({ type: 'command', command })
    return { answer: run.practice ? 'Done.' : 'Done. This run is now practice.', failed: false }
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    const typed = line().trim()
    if (typed === '') return
    const entry = { typed: typed.slice(0, CONSOLE_LINE_LIMIT), ...carryOut(typed) }
    setEntries((earlier) => [...earlier.slice(1 - SCROLLBACK), entry])
    setLine('')
    recalled = 0
  }

  function recall(event: KeyboardEvent): void {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return
    event.preventDefault()
    recalled = Math.max(0, Math.min(entries().length, recalled + (event.key === 'ArrowUp' ? 1 : -1)))
    setLine(entries()[entries().length - recalled]?.typed ?? '')
  }

  return (
    <Dialog
      heading="Console"
      size="medium"
      class="console"
      data-console
      onDismiss={() => app.send({ type: 'close' })}
    >
      <div class="console-log" role="log" tabindex="0" aria-label="Output">
        <div>
          <For
            each={entries()}
            fallback={
              <p class="lore">Type help for the commands. Those that change a run mark it as practice.</p>
            }
          >
            {({ typed, answer, failed }) => (
              <>
                <p class="console-typed">{typed}</p>
                <p classList={{ problem: failed }}>{answer}</p>
              </>
            )}
          </For>
        </div>
      </div>
      <form onSubmit={submit}>
        <input
          class="field"
          type="text"
          aria-label="Command"
          autofocus
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          value={line()}
          onInput={(event) => setLine(event.currentTarget.value)}
          onKeyDown={recall}
        />
      </form>
    </Dialog>
  )
}

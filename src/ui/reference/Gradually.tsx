import { createMemo, createSignal, onCleanup, Show, untrack, type JSX } from 'solid-js'

/** Script time for one turn. The style, layout and paint that follow take about twice as long again. */
const BUDGET_MS = 3

/** Where frames are far apart anyway, a turn may take this much of the wait, or filling would take seconds. */
const SHARE_OF_WAIT = 0.15

/** What is yet to be built, in order. */
const waiting = new Set<() => void>()
const [filling, setFilling] = createSignal(false)
let frame = 0
let starting = false

/** True until every part on the page has been built. */
export const isFilling = filling

function buildUntil(deadline: number): void {
  for (const build of waiting) {
    if (performance.now() >= deadline) break
    waiting.delete(build)
    build()
  }
  setFilling(waiting.size > 0)
}

function nextTurn(): void {
  const asked = performance.now()
  frame = requestAnimationFrame(() => {
    const now = performance.now()
    buildUntil(now + Math.max(BUDGET_MS, (now - asked) * SHARE_OF_WAIT))
    if (waiting.size > 0) nextTurn()
  })
}

/** The update that asks for new parts counts against their first turn, and has its frame to itself. */
function startTurns(): void {
  const deadline = performance.now() + BUDGET_MS
  queueMicrotask(() => {
    buildUntil(deadline)
    cancelAnimationFrame(frame)
    if (waiting.size > 0) frame = requestAnimationFrame(nextTurn)
    starting = false
  })
  starting = true
  setFilling(true)
}

interface GraduallyProps {
  /** Holds the part's place meanwhile. */
  readonly fallback?: JSX.Element
  /** It is wanted now, even if it was waiting its turn. */
  readonly atOnce?: boolean
  readonly children: JSX.Element
}

/** A costly part, built when a frame has time for it. A slow device fills a page later, and answers as soon. */
export function Gradually(props: GraduallyProps): JSX.Element {
  const [built, setBuilt] = createSignal(untrack(() => props.atOnce ?? false))
  if (!untrack(built)) {
    const build = (): void => void setBuilt(true)
    waiting.add(build)
    onCleanup(() => waiting.delete(build))
    if (!starting) startTurns()
  }
  const shown = createMemo((before) => before === true || built() || props.atOnce === true)
  return (
    <Show when={shown()} fallback={props.fallback}>
      {props.children}
    </Show>
  )
}

import type { Point } from '../support/table'

export interface Control extends Point {
  name: string
  /** A card in the hand, somewhere to play one, or anything else that can be pressed. */
  kind: 'card' | 'target' | 'field' | 'button'
}

/** What a player could see and reach just now. */
export interface Sight {
  screen: string
  dialog: boolean
  /** A dialog has been asked for, and has yet to load. */
  awaiting: boolean
  /** The screen or its dialog takes input. */
  ready: boolean
  controls: Control[]
  /** The text of the game's own fault screen. */
  fault: string | null
}

/** Runs in the page. A control counts only where a pointer would really hit it. */
export function look(): Sight {
  const CARD = '[data-zone=hand] [data-instance]'
  const TARGET = '[data-enemy], [data-hero], [data-lane]'
  const FIELD = 'textarea, input[type=text], input[type=search]'
  const BUTTON = 'button, input, summary, label, [role=option], [role=tab]'
  const SHARES = [0.5, 0.15, 0.85]

  function pointOn(element: Element): Point | undefined {
    const { left, top, width, height } = element.getBoundingClientRect()
    if (width === 0 || height === 0) return undefined
    return SHARES.flatMap((across) =>
      SHARES.map((down) => ({ x: left + width * across, y: top + height * down })),
    ).find(({ x, y }) => element.contains(document.elementFromPoint(x, y)))
  }

  function kindOf(element: Element): Control['kind'] {
    if (element.matches(CARD)) return 'card'
    if (element.matches(TARGET)) return 'target'
    return element.matches(FIELD) ? 'field' : 'button'
  }

  const screen = document.querySelector<HTMLElement>('[data-screen]')
  const dialog = [...document.querySelectorAll('dialog:modal')].at(-1)
  const controls = [...document.querySelectorAll([CARD, TARGET, FIELD, BUTTON].join())].flatMap((element) => {
    const point =
      element.matches(':disabled') || element.closest('[data-settling]') ? undefined : pointOn(element)
    const name = (element.ariaLabel ?? element.textContent ?? '').trim().slice(0, 40)
    return point ? [{ ...point, name, kind: kindOf(element) }] : []
  })
  return {
    screen: screen?.dataset.screen ?? 'nothing',
    dialog: dialog !== undefined,
    awaiting: document.querySelector('[data-awaited]') !== null,
    ready: dialog ? !dialog.matches('[data-settling]') : (screen?.matches('[data-ready]') ?? false),
    controls,
    fault: screen?.dataset.screen === 'error' ? screen.innerText : null,
  }
}

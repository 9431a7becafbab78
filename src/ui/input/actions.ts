import { createSignal } from 'solid-js'

/** Everything that a key or a gamepad's button can ask for. The rest of the page knows only these names. */

/** The buttons of a standard gamepad, in the browser's order. */
// prettier-ignore
export const PAD_BUTTONS = [
  'A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'View', 'Menu', 'LS', 'RS', 'Up', 'Down', 'Left', 'Right',
] as const

export interface Binding {
  readonly label: string
  /** As `keyName` gives them. */
  readonly keys: readonly string[]
  readonly button?: (typeof PAD_BUTTONS)[number]
  /** The browser gives these keys the same meaning, so they cannot be rebound. */
  readonly fixed?: true
}

const card = (place: number): Binding => ({ label: `Pick card ${place}`, keys: [String(place % 10)] })

const TABLE = {
  confirm: { label: 'Confirm', keys: ['Enter', ' '], button: 'A', fixed: true },
  back: { label: 'Back', keys: ['Escape'], button: 'B', fixed: true },
  left: { label: 'Left', keys: ['ArrowLeft'], button: 'Left', fixed: true },
  right: { label: 'Right', keys: ['ArrowRight'], button: 'Right', fixed: true },
  up: { label: 'Up', keys: ['ArrowUp'], button: 'Up', fixed: true },
  down: { label: 'Down', keys: ['ArrowDown'], button: 'Down', fixed: true },
  next: { label: 'Next control', keys: ['Tab'], button: 'RB', fixed: true },
  previous: { label: 'Previous control', keys: [], button: 'LB', fixed: true },
  'next-item': { label: 'Consumables', keys: [], button: 'RT', fixed: true },
  pause: { label: 'Pause', keys: ['p'], button: 'Menu' },
  'end-turn': { label: 'End the turn', keys: ['e'], button: 'Y' },
  undo: { label: 'Take back a play', keys: ['z'], button: 'LT' },
  log: { label: 'Read the log', keys: ['l'], button: 'View' },
  inspect: { label: 'Inspect a card', keys: ['f'], button: 'X' },
  compare: { label: 'Compare its upgrade', keys: ['u'] },
  console: { label: 'Console', keys: ['F1'] },
  'item-1': { label: 'Consumable 1, or power', keys: ['c'] },
  'item-2': { label: 'Consumable 2', keys: ['v'] },
  'item-3': { label: 'Consumable 3', keys: ['b'] },
  'card-1': card(1),
  'card-2': card(2),
  'card-3': card(3),
  'card-4': card(4),
  'card-5': card(5),
  'card-6': card(6),
  'card-7': card(7),
  'card-8': card(8),
  'card-9': card(9),
  'card-10': card(10),
} as const satisfies Record<string, Binding>

export type Action = keyof typeof TABLE
export const BINDINGS: Readonly<Record<Action, Binding>> = TABLE
export const ACTIONS = Object.keys(BINDINGS) as readonly Action[]

/** The player's own key for each action that has one. */
export type CustomKeys = Readonly<Partial<Record<string, string>>>

export const [customKeys, setCustomKeys] = createSignal<CustomKeys>({})

/** A gamepad was the last thing used, so prompts name its buttons. */
export const [usingGamepad, setUsingGamepad] = createSignal(false)

export function keysOf(action: Action, custom = customKeys()): readonly string[] {
  const { keys, fixed } = BINDINGS[action]
  const own = custom[action]
  return own === undefined || fixed ? keys : [own]
}

export function actionOfKey(key: string, custom = customKeys()): Action | null {
  return ACTIONS.find((action) => keysOf(action, custom).includes(key)) ?? null
}

/** An action that had the key takes this one's old key, so that none is left without. Null for a fixed key. */
export function rebound(custom: CustomKeys, action: Action, key: string): CustomKeys | null {
  const holder = actionOfKey(key, custom)
  if (holder !== null && BINDINGS[holder].fixed) return null
  return { ...custom, ...(holder && { [holder]: keysOf(action, custom)[0] }), [action]: key }
}

/** The place, from 0, of the card or the consumable that an action picks. Null for any other action. */
export function placeNamedBy(action: Action | null, kind: 'card' | 'item' = 'card'): number | null {
  return action?.startsWith(`${kind}-`) ? Number(action.slice(kind.length + 1)) - 1 : null
}

export function keyLabel(action: Action, custom = customKeys()): string {
  const [key = ''] = keysOf(action, custom)
  return key === 'Escape' ? 'Esc' : key.length === 1 ? key.toUpperCase() : key
}

/** What to press, on whatever the player is using. */
export function promptFor(action: Action): string {
  return (usingGamepad() ? BINDINGS[action].button : undefined) ?? keyLabel(action)
}

/** Which way a direction goes along a row. Null for any other action. */
export function stepOf(action: Action | null): number | null {
  return action === 'left' || action === 'up' ? -1 : action === 'right' || action === 'down' ? 1 : null
}

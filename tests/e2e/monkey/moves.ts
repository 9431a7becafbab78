import type { Page } from '@playwright/test'
import { between, pickOne, pickWeighted } from '../../../src/engine/shared/pick'
import type { Roll } from '../../../src/engine/shared/stream'
import type { Point } from '../support/table'
import type { Control, Sight } from './sight'

export interface Move {
  kind: string
  detail: string
  make: (page: Page) => Promise<unknown>
}

interface Moment {
  roll: Roll
  sight: Sight
  size: { width: number; height: number }
}

const KEYS =
  'Enter Enter Space Escape Tab Shift+Tab ArrowLeft ArrowRight ArrowUp ArrowDown Home End 1 2 3 0 e f z u F1'
const TEXTS = [
  '',
  'strike',
  'win',
  'lose',
  'reveal',
  'gold 500',
  'energy 9',
  'hp 1',
  '<b>&"',
  'é🙂',
  'x'.repeat(200),
]
const SIZES = [
  [1280, 720],
  [1280, 720],
  [1600, 900],
  [768, 1024],
  [480, 640],
  [390, 844],
  [844, 390],
]

/** Left to equal odds, the monkey would live in the menus. */
function appealOf({ name, kind }: Control, { screen, dialog }: Sight): number {
  if (/^(Abandon|Concede|Quit)/.test(name)) return 0.3
  if (screen === 'shop' && name.startsWith('Leave')) return 0.5
  if (!dialog && ['gauntlet', 'puzzles', 'replay', 'review'].includes(screen) && /^(Back|Close)/.test(name))
    return 0.2
  if (/^(Continue|Begin|Skip|Close|Back|Resume|Confirm|Buy|Leave|Duel$)/.test(name)) return 8
  if (dialog) return 1
  if (kind === 'card' || name.startsWith('End turn')) return 3
  return kind === 'button' && ['battle', 'duel'].includes(screen) ? 0.3 : 1
}

function anywhere({ roll, size }: Moment): Point & { name: string } {
  const [x, y] = [between(roll, 0, size.width - 1), between(roll, 0, size.height - 1)]
  return { x, y, name: `${x},${y}` }
}

/** A control, of that kind if one is in reach. */
function aim(moment: Moment, kind?: Control['kind']): Point & { name: string } {
  const { roll, sight } = moment
  const ofKind = sight.controls.filter((control) => control.kind === kind)
  const controls = ofKind.length > 0 ? ofKind : sight.controls
  return controls.length > 0
    ? pickWeighted(roll, controls, (each) => appealOf(each, sight))
    : anywhere(moment)
}

function click(moment: Moment): Move {
  const { x, y, name } = moment.roll() < 0.1 ? anywhere(moment) : aim(moment)
  const how = pickOne(moment.roll, [...Array(6).fill('once'), 'twice', 'right', 'tap', 'tap'])
  const options = { clickCount: how === 'twice' ? 2 : 1, button: how === 'right' ? 'right' : 'left' } as const
  return {
    kind: 'click',
    detail: `${how} “${name}”`,
    make: (page) => (how === 'tap' ? page.touchscreen.tap(x, y) : page.mouse.click(x, y, options)),
  }
}

function drag(moment: Moment): Move {
  const { roll } = moment
  const [from, to] = [aim(moment, 'card'), roll() < 0.2 ? anywhere(moment) : aim(moment, 'target')]
  const interruption = roll() < 0.15 ? pickOne(roll, [key, resize])(moment) : undefined
  return {
    kind: 'drag',
    detail: `“${from.name}” to “${to.name}”${interruption ? `, with ${interruption.detail} on the way` : ''}`,
    async make(page) {
      await page.mouse.move(from.x, from.y)
      await page.mouse.down()
      await page.mouse.move(to.x, to.y, { steps: 3 })
      await interruption?.make(page)
      await page.mouse.up()
    },
  }
}

function key({ roll }: Moment): Move {
  const name = pickOne(roll, KEYS.split(' '))
  return { kind: 'key', detail: name, make: (page) => page.keyboard.press(name) }
}

function type(moment: Moment): Move {
  const { x, y, name } = aim(moment, 'field')
  const text = pickOne(moment.roll, TEXTS)
  return {
    kind: 'type',
    detail: `“${text.slice(0, 20)}” into “${name}”`,
    async make(page) {
      await page.mouse.click(x, y, { clickCount: 3 })
      await page.keyboard.insertText(text)
      await page.keyboard.press('Enter')
    },
  }
}

function scroll(moment: Moment): Move {
  const { x, y } = anywhere(moment)
  const distance = between(moment.roll, -600, 600)
  return {
    kind: 'scroll',
    detail: `${distance} at ${x},${y}`,
    async make(page) {
      await page.mouse.move(x, y)
      await page.mouse.wheel(0, distance)
    },
  }
}

function resize({ roll }: Moment): Move {
  const [width, height] = pickOne(roll, SIZES)
  return {
    kind: 'resize',
    detail: `${width}×${height}`,
    make: (page) => page.setViewportSize({ width, height }),
  }
}

function reload(): Move {
  return { kind: 'reload', detail: '', make: (page) => page.reload() }
}

const MAKERS = { click, drag, key, type, scroll, resize, reload }

/** A move of that kind, or of any that suits what is on show. */
export function chooseMove(moment: Moment, kind?: keyof typeof MAKERS): Move {
  const shows = (wanted: Control['kind']) => moment.sight.controls.some((each) => each.kind === wanted)
  const odds = {
    click: 50,
    drag: shows('card') ? 60 : 4,
    key: 20,
    type: shows('field') ? 10 : 0,
    scroll: 2,
    resize: 3,
    reload: 1,
  }
  return MAKERS[kind ?? pickWeighted(moment.roll, Object.keys(odds), (each) => odds[each])](moment)
}

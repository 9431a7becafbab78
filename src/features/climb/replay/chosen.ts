import { type Accessor, createEffect, onCleanup } from 'solid-js'
import type { Command } from '../../../engine/climb'

const having = (name: string, value: string | number): string =>
  `[data-${name}="${CSS.escape(String(value))}"]`

/** Selects the control that a command picks from among several. Null where the screen has no such choice. */
function controlOf(command: Command): string | null {
  switch (command.type) {
    case 'choose':
      return `[data-zone] ${having('instance', command.card)}`
    case 'claim':
      return command.offer === 'card'
        ? `[data-zone=candidates] ${having('card', command.card)}`
        : having('offer', command.offer)
    case 'travel':
      return `[data-node]${having('floor', command.floor)}${having('column', command.lane)}`
    case 'buy-card':
      return `[data-ware]${having('card', command.card)}`
    case 'buy-item':
      return `[data-ware]${having('item', command.item)}`
    case 'remove':
      return '[data-ware=removal]'
    case 'rest':
    case 'upgrade':
      return having('campfire', command.type)
    case 'decide':
      return ['blessing', 'event-choice', 'campfire-choice', 'service']
        .map((name) => having(name, command.choice))
        .join()
    default:
      return null
  }
}

/** Marks what is about to be chosen with `data-chosen`, as soon as its screen is up. The screens know nothing of it. */
export function useChosenMark(next: Accessor<Command | undefined>): void {
  createEffect(() => {
    const command = next()
    const selector = command && controlOf(command)
    if (!selector) return
    let marked: Element | null = null
    const mark = (): void => {
      if (marked?.isConnected) return
      marked = document.querySelector(`.replay-stage :is(${selector})`)
      marked?.setAttribute('data-chosen', '')
      marked?.scrollIntoView({ block: 'nearest' })
    }
    const observer = new MutationObserver(mark)
    observer.observe(document.body, { subtree: true, childList: true })
    mark()
    onCleanup(() => {
      observer.disconnect()
      marked?.removeAttribute('data-chosen')
    })
  })
}

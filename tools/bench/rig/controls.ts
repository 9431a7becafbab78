import { pileChosenFrom, type Command, type Run } from '../../../src/engine/climb'

export const named = (name: string): string => `role=button[name=/^${name}/][disabled=false]`

const CONFIRM = named('Confirm')
const inHand = (instance: number): string => `[data-zone=hand] [data-instance="${instance}"]`
const inDialog = (instance: number): string => `dialog [data-instance="${instance}"]`
const pick = (instance?: number): string[] => (instance === undefined ? [] : [inDialog(instance), CONFIRM])
const unit = (id: number): string => `button[data-unit="${id}"], [data-unit="${id}"] button`

function itemOf({ items }: Run, instance: number): string {
  return `[data-item=${items.find((copy) => copy.instance === instance)?.item}]`
}

/** The control that begins a `decide` command in this scene. */
export function decisionControl({ scene }: Run, choice: string): string {
  switch (scene.kind) {
    case 'blessing':
      return `[data-blessing=${choice}]`
    case 'campfire':
      return `[data-campfire-choice=${choice}]`
    case 'shop':
      return `[data-service=${choice}]`
    case 'map':
      return `.hud-pouch [data-item=${choice}]`
    default:
      return `[data-event-choice=${choice}]`
  }
}

/** The controls that a player presses, in turn, to give a bot's command. Null for one that has no recipe here. */
export function controlsFor(run: Run, command: Command): string[] | null {
  if ('swap' in command && command.swap !== undefined) {
    const swap = [`[data-swap] button${itemOf(run, command.swap)}`, CONFIRM]
    // Room is made before any card is picked.
    if (command.type === 'decide')
      return [decisionControl(run, command.choice), ...swap, ...pick(command.card)]
    const offer = controlsFor(run, { ...command, swap: undefined })
    return offer && [...offer, ...swap]
  }
  switch (command.type) {
    case 'travel':
      return [`[data-node][data-floor="${command.floor}"][data-column="${command.lane}"]:enabled`]
    case 'play':
      return [inHand(command.card), command.target ? unit(command.target) : inHand(command.card)]
    case 'use-item': {
      const item = `.hud-pouch ${itemOf(run, command.item)}`
      return [item, command.target ? unit(command.target) : item]
    }
    case 'choose': {
      const choice = run.scene.kind === 'battle' ? run.scene.battle.choice : null
      const fromHand = choice !== null && pileChosenFrom(choice.action) === 'hand'
      const card = fromHand ? inHand(command.card) : `[data-zone=choice] [data-instance="${command.card}"]`
      return choice?.count === 1 ? [card, CONFIRM] : [card]
    }
    case 'end-turn':
      return [named('End turn')]
    case 'claim': {
      const offer = run.scene.kind === 'victory' ? [`[data-offer=${command.offer}]:enabled`] : []
      const offers = run.scene.kind === 'victory' ? run.scene.offers : null
      if (command.offer === 'item' && offers?.relics)
        return [...offer, `[data-relic-offer=${command.relic ?? offers.item}]:enabled`]
      return command.offer === 'card'
        ? [...offer, `[data-zone=candidates] [data-card=${command.card}]:enabled`]
        : offer
    }
    case 'enter-portal':
      return [named('Enter the Temple')]
    case 'take-treasure':
      return [named('Take')]
    case 'rest':
      return [named('Rest')]
    case 'upgrade':
      return [named('Upgrade'), inDialog(command.card), CONFIRM]
    case 'buy-card':
      return [`[data-ware=card][data-card=${command.card}]`]
    case 'buy-item':
      return [`[data-ware=item][data-item=${command.item}]`]
    case 'remove':
      return ['[data-ware=removal]', inDialog(command.card), CONFIRM]
    case 'decide':
      return [
        decisionControl(run, command.choice),
        ...(run.scene.kind === 'map' ? [named('Use')] : []),
        ...pick(command.card),
      ]
    case 'proceed':
      if (run.scene.kind === 'campfire' && !run.scene.done) return [named('Leave'), named('Leave anyway')]
      return [named('(Skip|Leave|Continue|Decline)')]
    default:
      return null
  }
}

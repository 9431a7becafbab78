import { playRun, type Bot, type PlayStep } from '../../../src/bots/climb'
import { catalogue } from '../../../src/content'
import {
  deckActionOf,
  forecastEndTurn,
  onTable,
  optionsIn,
  pileChosenFrom,
  type Command,
  type Run,
} from '../../../src/engine/climb'
import { decisionControl } from '../../../tools/bench/rig/controls'
import type { Game } from './game'
import { mouse, type Hands } from './hands'
import { expectReading } from './waiting'

/** A bot's steps to the end, on the first seed that gives a run of the kind wanted. */
export function findRun(
  bot: Bot,
  startOn: (seed: string) => Run,
  wanted: (steps: PlayStep[], last: Run) => boolean,
  commandLimit?: number,
): PlayStep[] {
  for (let attempt = 0; attempt < 500; attempt++) {
    const steps: PlayStep[] = []
    const { run } = playRun(catalogue, startOn(`act ${attempt}`), bot, {
      commandLimit,
      onStep: (step) => steps.push(step),
    })
    if (wanted(steps, run)) return steps
  }
  throw new Error('No seed gives such a run.')
}

/** The engine takes a choice card by card, and the page all at once, with the last. */
const isMarkOnly = ({ scene }: Run) => scene.kind === 'battle' && (scene.battle.choice?.count ?? 0) > 1

/** Does with real input what the command does. */
async function perform(game: Game, hands: Hands, run: Run, command: Command): Promise<void> {
  const { page } = game
  const press = (selector: string) => hands.press(page.locator(selector).first())
  const pressButton = (name: RegExp) => hands.press(page.getByRole('button', { name }))
  const itemOf = (instance: number) => run.items.find((copy) => copy.instance === instance)!.item
  const inHand = (instance: number) => page.locator(`[data-zone=hand] [data-instance="${instance}"]`)
  const unit = (id?: number) => (id ? page.locator(`[data-unit="${id}"]`) : undefined)
  const pickCopy = async (instance: number) => {
    await press(`dialog [data-instance="${instance}"]`)
    await pressButton(/^Confirm$/)
  }
  const decide = async (id: string) => {
    const control = page.locator(decisionControl(run, id)).first()
    const asksForCard = deckActionOf(optionsIn(catalogue, run).find((option) => option.id === id)!) !== null
    await (run.scene.kind === 'shop' && !asksForCard ? hands.buy(control) : hands.press(control))
    if (run.scene.kind === 'map') await pressButton(/^Use( on a card)?$/)
  }
  if ('swap' in command && command.swap !== undefined) {
    // Room is made before any card is picked.
    const card = command.type === 'decide' ? command.card : undefined
    await perform(game, hands, run, { ...command, swap: undefined, card: undefined })
    await press(`[data-swap] button[data-item=${itemOf(command.swap)}]`)
    await pressButton(/^Confirm$/)
    return card === undefined ? undefined : pickCopy(card)
  }
  switch (command.type) {
    case 'travel':
      return press(`[data-node][data-floor="${command.floor}"][data-column="${command.lane}"]`)
    case 'play':
      await hands.pick(inHand(command.card))
      return hands.play(inHand(command.card), unit(command.target))
    case 'use-item': {
      const place = run.items.filter(({ item }) => item === itemOf(command.item))
      const item = page
        .locator(`.hud-pouch [data-item=${itemOf(command.item)}]`)
        .nth(place.findIndex(({ instance }) => instance === command.item))
      await hands.press(item)
      return hands.play(item, unit(command.target))
    }
    case 'choose':
      await (pileChosenFrom(run.scene.battle.choice.action) === 'hand'
        ? hands.pick(inHand(command.card))
        : press(`[data-zone=choice] [data-instance="${command.card}"]`))
      return isMarkOnly(run) ? undefined : pressButton(/^Confirm$/)
    case 'end-turn':
      return hands.endTurn()
    case 'claim':
      if (run.scene.kind === 'victory') await press(`[data-offer=${command.offer}]`)
      if (command.offer === 'item' && run.scene.offers.relics)
        await press(`[data-relic-offer=${command.relic ?? run.scene.offers.item}]`)
      if (command.offer === 'card') await press(`[data-zone=candidates] [data-card=${command.card}]`)
      return
    case 'enter-portal':
      return pressButton(/Enter the Temple/)
    case 'take-treasure':
      return pressButton(/^Take$/)
    case 'rest':
      return pressButton(/^Rest/)
    case 'upgrade':
      await pressButton(/^Upgrade/)
      return pickCopy(command.card)
    case 'buy-card':
      return hands.buy(page.locator(`[data-ware=card][data-card=${command.card}]`))
    case 'buy-item':
      return hands.buy(page.locator(`[data-ware=item][data-item=${command.item}]`))
    case 'remove':
      await press('[data-ware=removal]')
      return pickCopy(command.card)
    case 'decide':
      await decide(command.choice)
      return command.card === undefined ? undefined : pickCopy(command.card)
    case 'proceed':
      await pressButton(run.scene.kind === 'narration' ? /^Skip$/ : /^(Leave|Continue|Decline)/)
      return run.scene.kind === 'campfire' && !run.scene.done ? pressButton(/^Leave anyway$/) : undefined
    default:
      throw new Error(`A bot does not ${command.type}.`)
  }
}

function expectedPage(run: Run) {
  const { scene } = run
  const battle = scene.kind === 'battle' ? scene.battle : null
  const ended = scene.kind === 'ended' && (scene.ending.result === 'won' ? 'summary' : 'defeat')
  return {
    screen: ended || scene.kind,
    counts: [...(run.level > 0 ? [run.level] : []), run.hp, run.gold, run.items.length, run.deck.length].map(
      String,
    ),
    hand: battle?.piles.hand.map(({ instance }) => String(instance)) ?? [],
    enemies: onTable(battle?.enemies ?? []).map(({ hp }) => String(hp)),
    forecast: battle ? [String(forecastEndTurn(catalogue, battle).loss)] : [],
  }
}

function readPage() {
  const all = (selector: string, attribute: string) =>
    [...document.querySelectorAll(selector)].map((element) => element.getAttribute(attribute))
  return {
    screen: all('[data-ready]', 'data-screen').join(),
    counts: all('[data-hud]', 'data-count'),
    hand: all('[data-zone=hand] [data-instance]', 'data-instance'),
    enemies: all('[data-enemy]', 'data-hp'),
    forecast: all('[data-forecast]', 'data-forecast'),
  }
}

/** Holds the page to the engine's own state. */
export async function expectShown(game: Game, run: Run, message?: string): Promise<void> {
  await expectReading(game.page, readPage, expectedPage(run), { message })
}

/** Plays the steps in the page, and after each holds the page to the engine's own state. */
export async function playThrough(game: Game, steps: PlayStep[], hands = mouse(game.page)): Promise<void> {
  for (const { before, command, after } of steps) {
    await perform(game, hands, before, command)
    if (!isMarkOnly(before)) await expectShown(game, after, JSON.stringify(command))
    await hands.check?.(JSON.stringify(command))
  }
}

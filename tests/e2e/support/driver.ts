import { playRun, type Bot, type PlayStep } from '../../../src/bots'
import { catalogue } from '../../../src/content'
import { forecastEndTurn, pileChosenFrom, type Command, type Run } from '../../../src/engine'
import { expect, type Game } from './game'

/** A bot's steps to the end, on the first seed that gives a run of the kind wanted. */
export function findRun(
  bot: Bot,
  startOn: (seed: string) => Run,
  wanted: (steps: PlayStep[], last: Run) => boolean,
): PlayStep[] {
  for (let attempt = 0; attempt < 500; attempt++) {
    const steps: PlayStep[] = []
    const { run } = playRun(catalogue, startOn(`act ${attempt}`), bot, { onStep: (step) => steps.push(step) })
    if (wanted(steps, run)) return steps
  }
  throw new Error('No seed gives such a run.')
}

/** Does with real clicks what the command does. */
async function click(game: Game, run: Run, command: Command): Promise<void> {
  const press = (selector: string) => game.page.locator(selector).first().click()
  const itemOf = (instance: number) => run.items.find((copy) => copy.instance === instance)!.item
  const inHand = (instance: number) =>
    game.page.locator(`[data-zone=hand] [data-instance="${instance}"]`).click({ position: { x: 30, y: 90 } })
  const pickCopy = async (instance: number) => {
    await press(`dialog [data-instance="${instance}"]`)
    await game.button('Confirm').click()
  }
  if ('swap' in command && command.swap !== undefined) {
    await click(game, run, { ...command, swap: undefined })
    return press(`[data-swap] [data-item=${itemOf(command.swap)}]`)
  }
  switch (command.type) {
    case 'travel':
      return press(`[data-node][data-floor="${command.floor}"][data-column="${command.lane}"]`)
    case 'play':
      await inHand(command.card)
      return command.target ? press(`[data-unit="${command.target}"]`) : inHand(command.card)
    case 'use-item': {
      const place = run.items.filter(({ item }) => item === itemOf(command.item))
      const item = game.page
        .locator(`.hud-pouch [data-item=${itemOf(command.item)}]`)
        .nth(place.findIndex(({ instance }) => instance === command.item))
      await item.click()
      return command.target ? press(`[data-unit="${command.target}"]`) : item.click()
    }
    case 'choose':
      return pileChosenFrom(run.scene.battle.choice.action) === 'hand'
        ? inHand(command.card)
        : press(`[data-zone=choice] [data-instance="${command.card}"]`)
    case 'end-turn':
      return game.button('End turn').click()
    case 'claim':
      await press(`[data-offer=${command.offer}]`)
      if (command.offer === 'card') await press(`[data-zone=candidates] [data-card=${command.card}]`)
      return
    case 'enter-portal':
      return game.page.getByRole('button', { name: 'Enter the Temple' }).click()
    case 'take-treasure':
      return game.button('Take').click()
    case 'rest':
      return game.page.getByRole('button', { name: /^Rest/ }).click()
    case 'upgrade':
      await game.page.getByRole('button', { name: /^Upgrade/ }).click()
      return pickCopy(command.card)
    case 'buy-card':
      return press(`[data-ware=card][data-card=${command.card}]`)
    case 'buy-item':
      return press(`[data-ware=item][data-item=${command.item}]`)
    case 'remove':
      await press('[data-ware=removal]')
      return pickCopy(command.card)
    case 'decide':
      await press(`[data-event-choice=${command.choice}]`)
      return command.card === undefined ? undefined : pickCopy(command.card)
    case 'proceed':
      if (run.scene.kind === 'narration') return game.button('Skip').click()
      return game.page.getByRole('button', { name: /^(Leave|Continue)/ }).click()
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
    counts: [run.hp, run.gold, run.items.length, run.deck.length].map(String),
    hand: battle?.piles.hand.map(({ instance }) => String(instance)) ?? [],
    enemies: battle?.enemies.map(({ hp }) => String(hp)) ?? [],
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

/** Clicks through the steps, and after each holds the page to the engine's own state. */
export async function playThrough(game: Game, steps: PlayStep[], onScene?: (run: Run) => Promise<void>) {
  for (const { before, command, after } of steps) {
    await click(game, before, command)
    await expect
      .poll(() => game.page.evaluate(readPage), {
        message: JSON.stringify(command),
        intervals: [20, 50],
        timeout: 30_000,
      })
      .toEqual(expectedPage(after))
    await onScene?.(after)
  }
}

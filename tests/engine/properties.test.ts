import { deepStrictEqual as same, ok } from 'node:assert'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  advanceView,
  apply,
  forecastCommand,
  healthLost,
  HERO_ID,
  legalCommands,
  PILES,
  playerView,
  viewOf,
  type BattleCommand,
  type BattleEvent,
  type Command,
} from '../../src/engine'
import { playSetups, randomPlay, type PlayedStep, type PlaySetup } from '../support/random-play'
import type { Game } from '../support/scenario'

// These checks run tens of thousands of times, so they use node:assert, which is far quicker than expect.

const RUNS = { seed: 20, numRuns: 12, endOnFailure: true }

const played = new Map<string, PlayedStep[]>()

/** The properties share their runs, so that each is played only once. */
function playedOnce(setup: PlaySetup): PlayedStep[] {
  const key = JSON.stringify(setup)
  const steps = played.get(key) ?? [...randomPlay(setup)]
  played.set(key, steps)
  return steps
}

/** Holds a check to every step of some random runs. A check returns false for a step that it does not concern. */
function atEveryStep(
  check: (step: PlayedStep) => boolean | void,
  play: (setup: PlaySetup) => Iterable<PlayedStep> = playedOnce,
): void {
  let checked = 0
  fc.assert(
    fc.property(playSetups, (setup) => {
      for (const step of play(setup)) if (check(step) !== false) checked++
    }),
    RUNS,
  )
  expect(checked).toBeGreaterThan(200)
}

function isBattleCommand(command: Command): command is BattleCommand {
  return ['play', 'use-item', 'choose', 'end-turn'].includes(command.type)
}

function deepFreeze(value: unknown): void {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return
  Object.values(Object.freeze(value)).forEach(deepFreeze)
}

const idsOf = (copies: readonly { instance: number }[]) =>
  copies.map(({ instance }) => instance).sort((a, b) => a - b)
const inPiles = ({ battle }: Game) => idsOf(PILES.flatMap((pile) => battle.piles[pile]))

test('the random runs reach every scene, command and ending, and the boss’s last phase', () => {
  const seen = new Set<string>()
  atEveryStep(({ command, after }) => {
    seen.add(command.type).add(after.at)
    if (after.at === 'ended') seen.add(after.scene('ended').ending.result)
    for (const { phase } of after.logged('phase-began')) seen.add(`phase ${phase + 1}`)
  })
  const wanted = [
    ...['map', 'battle', 'victory', 'portal', 'treasure', 'campfire', 'shop', 'event', 'narration'],
    ...['travel', 'play', 'use-item', 'choose', 'end-turn', 'claim', 'enter-portal', 'take-treasure', 'rest'],
    ...['upgrade', 'buy-card', 'buy-item', 'remove', 'decide', 'proceed', 'undo', 'show-cards', 'cheat'],
    ...['won', 'lost', 'phase 3'],
  ]
  expect(wanted.filter((name) => !seen.has(name))).toEqual([])
})

test('no copy is lost or duplicated across the piles', () => {
  atEveryStep(({ before, command, after }) => {
    if (after.at !== 'battle' || command.type === 'undo') return false
    const continues = before.at === 'battle' && !(command.type === 'cheat' && command.cheat.kind === 'battle')
    const made = after.logged('card-moved').flatMap(({ card, from }) => (from === null ? [card] : []))
    same(inPiles(after), [...(continues ? inPiles(before) : idsOf(after.run.deck)), ...idsOf(made)])
    ok(after.battle.piles.hand.length <= 10)
    if (after.battle.choice === null) same([after.battle.piles.playing, after.battle.queue], [[], []])
  })
})

test('an instance id names one thing, and a new thing gets a new id', () => {
  const ids = (game: Game) => [
    ...idsOf(game.run.items),
    ...(game.at === 'battle' ? inPiles(game) : idsOf(game.run.deck)),
  ]
  atEveryStep(({ before, command, after }) => {
    const now = ids(after)
    same(new Set(now).size, now.length)
    ok(now.every((id) => id < after.run.nextInstance))
    if (command.type === 'undo') return false
    const old = new Set(ids(before))
    ok(now.every((id) => old.has(id) || id >= before.run.nextInstance))
    ok(after.run.nextInstance >= before.run.nextInstance)
  })
})

test('health, gold and the rest stay whole and within bounds, and no death goes unnoticed', () => {
  atEveryStep(({ after }) => {
    const { hp, maxHp, gold } = after.run
    const units = after.at === 'battle' ? [after.hero, ...after.battle.enemies] : []
    const numbers = [hp, maxHp - hp, gold, ...units.flatMap((unit) => [unit.hp, unit.block, unit.armour])]
    ok(numbers.every((value) => Number.isInteger(value) && value >= 0))
    same(hp === 0, after.at === 'ended' && after.scene('ended').ending.result === 'lost')
    if (after.at === 'battle')
      ok(after.hero.hp === hp && after.battle.energy >= 0 && Math.max(...after.healths) > 0)
  })
})

test('a legal command exists until the run ends, and none is refused', () => {
  atEveryStep(({ after: { catalogue, run, at } }) => {
    const legal = legalCommands(catalogue, run)
    same(legal.length === 0, at === 'ended')
    for (const command of legal) ok(apply(catalogue, run, command).ok)
  })
})

test('the forecast of a play is what then happens: all of it if exact, and otherwise its beginning', () => {
  atEveryStep(({ before, command, after }) => {
    if (!isBattleCommand(command) || command.type === 'end-turn') return false
    // What follows a choice at the start of a turn is the next hand, which a forecast leaves out.
    if (before.battle.queue.some(({ kind }) => kind === 'refill')) return false
    const forecast = forecastCommand(before.catalogue, before.run, command)
    ok(forecast)
    same(forecast.events, forecast.exact ? after.log : after.log.slice(0, forecast.events.length))
  })
})

test('an exact forecast of End turn is what then happens, intents included', () => {
  const hitsOf = (unit: number, log: BattleEvent[]) =>
    log.flatMap((event) => (event.type === 'damaged' && event.source === unit ? [event.amount] : []))
  atEveryStep(({ before, command, after }) => {
    if (command.type !== 'end-turn') return false
    const { exact, loss, lethal, intents } = before.turnForecast
    if (!exact) return false
    same([loss, lethal], [healthLost(after.log, HERO_ID), after.at === 'ended'])
    const moved = after.logged('enemy-moved').map(({ unit, move }) => [unit, move])
    const foretold = intents.filter(({ acts }) => acts).map(({ unit, move }) => [unit, move])
    // A lethal turn stops short of what the enemies intended.
    same(moved, lethal ? foretold.slice(0, moved.length) : foretold)
    for (const { unit, hits } of intents) {
      const landed = hitsOf(unit, after.log)
      same(landed, lethal ? hits.slice(0, landed.length) : hits)
    }
  })
})

test('no forecast changes when hidden state does', () => {
  atEveryStep(({ before, command }) => {
    if (!isBattleCommand(command)) return false
    const forecasts = (game: Game) => [game.turnForecast, forecastCommand(game.catalogue, game.run, command)]
    same(forecasts(before.with(playerView(before.run, 'another world'))), forecasts(before))
  })
})

test('undo restores the exact state', () => {
  atEveryStep(({ before, command, after }) => {
    if (!isBattleCommand(command) || after.refusal({ type: 'undo' }) !== null) return false
    same(after.undo().run, before.run)
  })
})

test('what can be undone revealed nothing: it comes out the same in another world', () => {
  atEveryStep(({ before, command, after }) => {
    if (!isBattleCommand(command) || after.refusal({ type: 'undo' }) !== null) return false
    same(before.with(playerView(before.run, 'another world')).do(command).log, after.log)
  })
})

test('the state survives JSON unchanged', () => {
  const checked = new WeakSet<object>()
  // Most commands leave the map, the deck and the trail as they were, and once is enough for those.
  const isNew = (field: unknown) => typeof field !== 'object' || field === null || !checked.has(field)
  atEveryStep(({ after: { run } }) => {
    const fields = Object.values(run).filter(isNew)
    same(JSON.parse(JSON.stringify(fields)), fields)
    for (const field of fields) if (field instanceof Object) checked.add(field)
  })
})

test('no command, legal or refused, alters the state that it was given', () => {
  const hopeful = (instance: number): Command[] => [
    { type: 'play', card: instance, target: 1 },
    { type: 'use-item', item: instance },
    { type: 'upgrade', card: instance },
    { type: 'remove', card: instance },
    { type: 'claim', offer: 'item' },
    { type: 'end-turn' },
    { type: 'undo' },
    { type: 'abandon' },
  ]
  let instance = 0
  // A write to a frozen value throws, here or in the random play's next step.
  atEveryStep(({ after: { catalogue, run } }) => {
    deepFreeze(run)
    for (const command of hopeful(instance++ % run.nextInstance)) apply(catalogue, run, command)
  }, randomPlay)
})

test('a command’s events lead from the old view to the new one', () => {
  atEveryStep(({ before, command, after }) => {
    if (!isBattleCommand(command) || after.at !== 'battle') return false
    same(after.log.reduce(advanceView, viewOf(before.battle)), viewOf(after.battle))
  })
})

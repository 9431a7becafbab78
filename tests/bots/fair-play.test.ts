import { describe, expect, test } from 'vitest'
import { BOTS, chooseCommand, playRun, random, type Bot, type PlayStep, type Situation } from '../../src/bots'
import { catalogue } from '../../src/content'
import {
  BATTLE_STREAMS,
  deriveStream,
  legalCommands,
  startRun,
  type Battle,
  type Run,
} from '../../src/engine'

const start = (seed: string): Run => startRun(catalogue, { id: 'test', seed })

function stepsOf(bot: Bot, seed: string): PlayStep[] {
  const steps: PlayStep[] = []
  const { run, commands, fault } = playRun(catalogue, start(seed), bot, {
    onStep: (step) => steps.push(step),
  })
  expect({ fault, scene: run.scene.kind, commands }).toEqual({
    fault: null,
    scene: 'ended',
    commands: steps.length,
  })
  return steps
}

function withOtherSecrets(run: Run): Run {
  const { scene } = run
  if (scene.kind !== 'battle') return { ...run, seed: 'other' }
  const { piles } = scene.battle
  const streams = Object.fromEntries(
    BATTLE_STREAMS.map((name) => [name, deriveStream('other', name)]),
  ) as Battle['streams']
  const battle = { ...scene.battle, streams, piles: { ...piles, draw: piles.draw.toReversed() } }
  return { ...run, seed: 'other', scene: { ...scene, battle, undo: [] } }
}

describe.each(Object.entries(BOTS))('the %s bot', (_name, bot) => {
  test('plays to the end with legal commands only', () => {
    for (const seed of ['a', 'b', 'c', 'd']) {
      for (const { before, command } of stepsOf(bot, seed)) {
        expect(legalCommands(catalogue, before)).toContainEqual(command)
      }
    }
  })

  test('chooses the same whatever is hidden', () => {
    for (const { before, command } of [...stepsOf(bot, 'e'), ...stepsOf(bot, 'f')]) {
      expect(chooseCommand(catalogue, withOtherSecrets(before), bot)).toEqual(command)
    }
  })

  test('has nothing to choose once the run has ended', () => {
    expect(chooseCommand(catalogue, playRun(catalogue, start('a'), bot).run, bot)).toBeNull()
  })
})

test('nothing hidden reaches a bot', () => {
  const told: Situation[] = []
  const listener: Bot = (situation) => {
    told.push(situation)
    return random(situation)
  }
  for (const { before } of stepsOf(random, 'g')) {
    chooseCommand(catalogue, before, listener)
    chooseCommand(catalogue, withOtherSecrets(before), listener)
    expect(told.at(-1)?.view).toEqual(told.at(-2)?.view)
  }
})

test('the random bot opens different games differently', () => {
  const places = Array.from({ length: 30 }, (_, game) => {
    const run: Run = { ...start(`${game}`), scene: { kind: 'map' } }
    const chosen = JSON.stringify(chooseCommand(catalogue, run, random))
    const legal = legalCommands(catalogue, run).map((command) => JSON.stringify(command))
    return chosen === legal[0] ? 'first' : chosen === legal.at(-1) ? 'last' : 'between'
  })
  expect(new Set(places).size).toBe(3)
})

test('a refusal, an error and the command limit each stop a run with their fault', () => {
  const breaking: Bot = () => {
    throw new Error('Broken')
  }
  expect(playRun(catalogue, start('a'), () => ({ type: 'rest' })).fault).toMatchObject({ kind: 'refused' })
  expect(playRun(catalogue, start('a'), breaking).fault).toEqual({ kind: 'threw', detail: 'Error: Broken' })
  expect(playRun(catalogue, start('a'), random, { commandLimit: 3 })).toMatchObject({
    commands: 3,
    fault: { kind: 'unfinished' },
  })
})

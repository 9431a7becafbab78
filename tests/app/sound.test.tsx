import { expect, onTestFinished, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { followGame, placeOf } from '../../src/app/sound/follow'
import { startSound } from '../../src/app/sound/sound'
import { soundAfterGesture } from '../../src/app/sound/start-on-gesture'
import { catalogue } from '../../src/content'
import { eventually, watchNodes } from '../ui/audio/support'
import { openApp } from './sound-support'

const nextTask = () => new Promise((resolve) => setTimeout(resolve))

async function openSounding(settings = {}) {
  const nodes = watchNodes(AudioContext)
  const game = await openApp(settings)
  await userEvent.keyboard('a')
  startSound(game.app)
  await eventually(() => [...nodes.connected][0]?.context.state).toBe('running')
  return { ...game, ...nodes, context: [...nodes.connected][0].context }
}

test('a battle is heard as it is shown, and its music follows it', async () => {
  const { app, cheat, playFirst } = await openApp()
  const heard = []
  followGame(
    app,
    (cue) => heard.push(cue),
    () => undefined,
  )
  const place = () => placeOf(app.getSnapshot())?.kind
  expect(place()).toBe('title')
  app.send({ type: 'continue' })
  expect(place()).toBe('act')
  cheat('battle lesser-shade', 'hand strike defend')
  expect(place()).toBe('battle')
  heard.length = 0
  playFirst()
  playFirst()
  app.getSnapshot().context.climb.send({ type: 'command', command: { type: 'rest' } })
  expect(heard).toEqual(expect.arrayContaining(['lift', 'play', 'hit', 'guard', 'refusal']))
  cheat('win')
  await eventually(() => heard.at(-1)).toBe('victory')
  cheat('gold 500', 'lose')
  expect(heard).toEqual(expect.arrayContaining(['coins', 'defeat']))
  expect(place()).toBeUndefined()
})

test('a duel is heard, and so is its loss', async () => {
  const { app } = await openApp()
  const heard = []
  followGame(
    app,
    (cue) => heard.push(cue),
    () => undefined,
  )
  app.send({ type: 'duel' })
  expect(placeOf(app.getSnapshot())).toMatchObject({ kind: 'duel' })
  await vi.dynamicImportSettled()
  const { duel } = app.getSnapshot().context
  const [own, rival] = catalogue.duel.decks
  duel.send({ type: 'begin', setup: { seed: 'sound', level: 'random', own, rival } })
  await eventually(() => duel.getSnapshot().children.table.getSnapshot().hasTag('ready')).toBe(true)
  duel.getSnapshot().children.table.send({ type: 'end-turn' })
  await eventually(() => heard).toEqual(expect.arrayContaining(['their-turn', 'draw', 'own-turn']))
  duel.send({ type: 'concede' })
  await eventually(() => heard.at(-1)).toBe('defeat')
})

test('nothing starts before a real gesture', async () => {
  const { connected, started } = watchNodes(AudioContext)
  soundAfterGesture((await openApp()).app)
  dispatchEvent(new KeyboardEvent('keydown'))
  await import('../../src/app/sound/sound').then(nextTask)
  expect(connected.size).toBe(0)
  await userEvent.keyboard('a')
  await eventually(() => started.length).toBeGreaterThan(0)
})

test.each(['muted', 'hidden'])('%s, every sound ends and none is scheduled', async (why) => {
  const { app, cheat, change, playFirst, context, sounding, started } = await openSounding()
  const hush = (quiet: boolean) => {
    if (why === 'muted') return change({ muted: quiet })
    vi.spyOn(document, 'hidden', 'get').mockReturnValue(quiet)
    document.dispatchEvent(new Event('visibilitychange'))
  }
  hush(true)
  await eventually(() => context.state).toBe('suspended')
  expect(sounding()).toEqual([])
  started.length = 0
  app.send({ type: 'continue' })
  cheat('battle lesser-shade', 'hand strike')
  playFirst()
  await nextTask()
  expect(started).toEqual([])
  hush(false)
  await eventually(() => context.state).toBe('running')
  expect(sounding()).not.toEqual([])
})

test('a change of volume plays a sample, and 200 cards leave only the mixer', async () => {
  const { app, cheat, change, playFirst, connected, started } = await openSounding({ musicVolume: 0 })
  const mixer = connected.size
  expect(started).toEqual([])
  change({ soundVolume: 40 })
  await nextTask()
  expect(started).not.toEqual([])
  app.send({ type: 'continue' })

  for (let card = 0; card < 200; card++) {
    cheat('battle lesser-shade', 'hand strike')
    playFirst()
    await Promise.resolve()
  }
  await eventually(() => connected.size).toBe(mixer)
})

test.each(['AudioContext', 'OscillatorNode'])('play goes on without %s', async (missing) => {
  vi.stubGlobal(missing, undefined)
  onTestFinished(() => void vi.unstubAllGlobals())
  const { app, cheat, playFirst } = await openApp()
  // An error that escaped would fail the whole run of tests.
  startSound(app)
  await nextTask()
  app.send({ type: 'continue' })
  cheat('battle lesser-shade', 'hand defend')
  playFirst()
  await nextTask()
  expect(app.getSnapshot().context.run.scene.battle.hero.block).toBeGreaterThan(0)
})

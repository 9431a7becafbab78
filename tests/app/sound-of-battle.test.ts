import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { followGame, placeOf } from '../../src/app/sound/follow'
import { catalogue } from '../../src/content'
import { isPlayable } from '../../src/engine/climb'
import { openApp } from './sound-support'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

async function fight(hero: string, ...lines: string[]) {
  const { app, cheat } = await openApp({ speed: 'normal' }, hero)
  const heard = []
  followGame(
    app,
    (cue, manner) => heard.push({ cue, ...manner }),
    () => undefined,
  )
  app.send({ type: 'continue' })
  cheat(...lines)
  await vi.dynamicImportSettled()
  const climb = app.getSnapshot().context.climb
  const battle = () => climb.getSnapshot().context.run.scene.battle
  function send(command) {
    climb.send({ type: 'command', command })
    vi.advanceTimersByTime(5000)
  }
  return {
    cheat,
    send,
    battle,
    play: (...cards: string[]) =>
      cards.forEach((id) => {
        const { instance } = battle().piles.hand.find(({ card }) => card === id)
        send({ type: 'play', card: instance, ...(id === 'strike' && { target: 1 }) })
      }),
    layers: () => placeOf(app.getSnapshot()).layers,
    all: (...cues: string[]) => heard.filter(({ cue }) => cues.includes(cue)),
  }
}

test('a chain of Antiphons rises, steps back with Undo, and starts over when it breaks or the turn ends', async () => {
  const hand = 'hand strike strike strike strike defend defend defend defend'
  const { play, send, cheat, all } = await fight('cantor', 'battle hollow-sun', 'energy 20', hand)
  const sung = () => all('antiphon').map(({ degree }) => degree)
  play('strike', 'defend', 'strike', 'defend')
  expect(sung()).toEqual([0, 1, 2])
  send({ type: 'undo' })
  play('defend', 'defend', 'strike')
  expect(sung()).toEqual([0, 1, 2, 2, 0])
  send({ type: 'end-turn' })
  cheat(hand)
  play('defend', 'strike')
  expect(sung()).toEqual([0, 1, 2, 2, 0, 0])
})

test('danger lasts the turn through plays and Undo, and is judged again in the next', async () => {
  // The Shade opens with 6 damage.
  const { play, send, cheat, layers } = await fight('warden', 'battle lesser-shade', 'hand defend defend')
  expect(layers()).toEqual([])
  cheat('hp 6')
  expect(layers()).toEqual(['heartbeat', 'dread'])
  play('defend', 'defend')
  expect(layers()).toEqual(['heartbeat', 'dread'])
  send({ type: 'undo' })
  cheat('hp 60')
  expect(layers()).toEqual(['heartbeat', 'dread'])
  send({ type: 'end-turn' })
  expect(layers()).toEqual([])
})

test('a god is heard from its entrance to its phase, and a run of hits is counted', async () => {
  const { play, send, cheat, layers, all, battle } = await fight('warden', 'hp 500', 'battle hollow-sun')
  expect(layers()).toEqual([])
  // Chains, which hits twice, then Veil and Glare.
  for (let turn = 0; turn < 3; turn++) send({ type: 'end-turn' })
  expect(all('wound', 'blocked').map(({ nth }) => nth)).toEqual([0, 1, 0])
  while (battle().enemies[0].phase === 0) {
    cheat('energy 1', 'hand strike')
    play('strike')
  }
  expect(layers()).toEqual(['drive', 'descant'])
  const calls = ['boss', 'gathering', 'smite', 'phase']
  expect(all(...calls).flatMap(({ cue, air }) => (air ? [cue] : []))).toEqual(calls)
  cheat('win')
  vi.advanceTimersByTime(5000)
  expect(all('victory', 'freed')).toHaveLength(1)
})

test('a killing blow has its whole weight, and only the last of a battle rings', async () => {
  const { play, send, cheat, all, battle } = await fight('warden', 'battle lesser-shade lesser-shade')
  while (battle().enemies[0].hp > 0) {
    cheat('energy 1', 'hand strike+')
    play('strike')
  }
  expect(new Set(all('hit').map(({ weight }) => weight)).size).toBe(1)
  expect(all('last-blow')).toEqual([])
  cheat('hp 1', 'hand strike')
  send({ type: 'end-turn' })
  expect(all('last-blow', 'defeat').map(({ cue }) => cue)).toEqual(['last-blow', 'defeat'])
})

test('Vigils rise one by one, and a rare card and a relic have their own sounds', async () => {
  const cards = catalogue.cards.all
  const vigil = cards.find((card) => card.held && isPlayable(card)).id
  const rare = cards.find(({ rarity, type }) => rarity === 'Rare' && type === 'Power').id
  const relic = catalogue.items.all.find(
    (item) => 'triggers' in item && item.triggers[0]?.on === 'turn-end',
  ).id
  const { play, send, cheat, all } = await fight('warden', `give ${relic}`, 'battle hollow-sun', 'energy 9')
  cheat(`hand ${vigil} ${vigil} ${vigil} ${rare}`)
  play(rare)
  send({ type: 'end-turn' })
  expect(all('vigil').map(({ degree }) => degree)).toEqual([0, 1, 2])
  expect(all('rare')).toHaveLength(1)
  expect(all('relic')).not.toEqual([])
})

test('a duel’s music follows the health down, and its last blow rings once', async () => {
  const { app } = await openApp({ speed: 'normal' })
  const heard = []
  const most = new Set()
  const hear = (cue) => (heard.push(cue), most.add(placeOf(app.getSnapshot()).layers?.at(-1)))
  followGame(app, hear, () => undefined)
  app.send({ type: 'duel' })
  await vi.dynamicImportSettled()
  const { duel } = app.getSnapshot().context
  const [own, rival] = catalogue.duel.decks
  duel.send({ type: 'begin', setup: { seed: 'sound', level: 'random', own, rival } })
  for (let turn = 0; turn < 60 && !heard.includes('defeat'); turn++) {
    duel.getSnapshot().children.table.send({ type: 'end-turn' })
    await vi.advanceTimersByTimeAsync(20_000)
  }
  expect([...most].slice(0, 2)).toEqual([undefined, 'heartbeat'])
  expect(heard.filter((cue) => cue === 'last-blow')).toHaveLength(1)
})

import { BARE_WHEEL, LIMITS, newTally, type Run } from '../../engine/climb'
import { scoreOf } from '../../profile/score'
import { isRecord } from '../save/fault'

type Fields = Record<string, unknown>

/** The schema checks the result, so what is missing here need only be passed over. */
const listIn = (value: unknown): Fields[] => (Array.isArray(value) ? value.filter(isRecord) : [])
const fieldsIn = (value: unknown): Fields => (isRecord(value) ? value : {})

const FIGHTS: readonly unknown[] = ['battle', 'elite', 'boss']
const PAST_THE_FLOOR: readonly unknown[] = ['map', 'victory', 'portal', 'narration', 'boon']

/** Format 1 does not say whether the last floor was cleared. Where it held a fight, the count of victories tells. */
function floorsCleared({ trail, victories, trials }: Fields, scene: Fields): number {
  const floors = listIn(trail)
  const fights = floors.filter(({ kind }) => FIGHTS.includes(kind)).length
  const wonLast = FIGHTS.includes(floors.at(-1)?.kind) && Number(victories) - Number(trials) >= fights
  const past = wonLast || PAST_THE_FLOOR.includes(scene.kind) || fieldsIn(scene.ending).result === 'won'
  return past ? floors.length : Math.max(0, floors.length - 1)
}

/** Format 1 had no ceiling on Poison, and a dose could outgrow what a save may hold. */
function withDosesCapped(battle: unknown): unknown {
  if (!isRecord(battle) || !Array.isArray(battle.enemies)) return battle
  const cap = (dose: Fields): Fields =>
    Number(dose.amount) > LIMITS.amount ? { ...dose, amount: LIMITS.amount } : dose
  const enemies = battle.enemies.map((enemy: unknown) =>
    isRecord(enemy) && Array.isArray(enemy.poisons) ? { ...enemy, poisons: enemy.poisons.map(cap) } : enemy,
  )
  return { ...battle, enemies }
}

/** In format 1 each act had one trial, which went by the act's id. */
const FIRST_TRIALS: Readonly<Record<string, string>> = {
  'fallen-nave': 'trial-of-weight',
  'drowned-cloister': 'trial-of-breath',
  'broken-orrery': 'trial-of-glass',
}

const trialOf = (act: unknown): unknown =>
  typeof act === 'string' && Object.hasOwn(FIRST_TRIALS, act) ? FIRST_TRIALS[act] : act

/** Format 1 also had words of its own for spending Embers, which was then the only resource. */
function withNamesRenewed(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withNamesRenewed)
  if (!isRecord(value)) return value
  const fields = Object.fromEntries(Object.entries(value).map(([key, each]) => [key, withNamesRenewed(each)]))
  if (fields.kind === 'act') return { kind: 'trial', id: trialOf(fields.id) }
  if (fields.on === 'flared') return { ...fields, on: 'resource-spent', resource: 'embers' }
  if (fields.kind !== 'flare') return fields
  return { kind: 'spend', resource: 'embers', cost: fields.embers, effects: fields.effects }
}

/** Format 1 tallied less of a turn, and nothing that a run of that time can hold reads the rest. */
function battle(old: unknown): unknown {
  if (!isRecord(old)) return old
  const { wounded, ...tally } = fieldsIn(old.tally)
  return withDosesCapped({
    ...old,
    wheel: BARE_WHEEL,
    tally: { ...newTally(), ...tally, bled: Number(wounded) },
  })
}

function scene(old: Fields, act: unknown): Fields {
  if (old.kind === 'portal') return { ...old, trial: trialOf(act) }
  if (old.kind === 'shop') return { ...old, services: [] }
  if (old.kind !== 'battle' || !Array.isArray(old.undo)) return old
  const undo = old.undo.map((step: Fields) => ({ ...step, battle: battle(step.battle), commands: [] }))
  return { ...old, battle: battle(old.battle), undo }
}

function run(old: Fields): Fields {
  const next = { ...old, cleared: floorsCleared(old, fieldsIn(old.scene)) }
  return isRecord(old.scene)
    ? { ...next, scene: scene(fieldsIn(withNamesRenewed(old.scene)), old.act) }
    : next
}

function record(old: Fields): Fields {
  const cleared = floorsCleared(old, old)
  const career = { ...old, trail: listIn(old.trail), cleared } as unknown as Run
  return { ...old, score: scoreOf(career, fieldsIn(old.ending).result === 'won') }
}

/** Format 1 had no heroes, Grounds, spare mana or mulligan, so a duel of that time goes on without them. */
function match(old: Fields): Fields {
  const duel = fieldsIn(old.duel)
  if (!Array.isArray(duel.players)) return { ...old, log: [] }
  const added = {
    hero: null,
    rules: [],
    spare: 0,
    vow: 0,
    powerUsed: false,
    mayRedraw: false,
    grounds: [null, null, null, null],
  }
  const players = duel.players.map((player: unknown) => (isRecord(player) ? { ...player, ...added } : player))
  return { ...old, duel: { ...duel, players }, log: [] }
}

export const FROM_FORMAT_1 = {
  run,
  record,
  // Any run begun showed some cards. Only one that is still before its tutorial tells that it is owed.
  profile: (old: Fields, save: Fields): Fields => ({
    ...old,
    tutored: Array.isArray(old.cards) && old.cards.length > 0 && fieldsIn(save.run).tutorial !== true,
    unproven: true,
  }),
  match,
  'duel-record': (old: Fields): Fields => ({ ...old, expert: { wins: 0, losses: 0 } }),
  slot: (old: Fields): Fields => ({ ...old, log: [] }),
}

import { type BattleRuling, chooseCard, consumeItem, endTurn, playCard } from '../battle/actions'
import { runQueue } from '../battle/queue'
import { beginResolution, type Resolution } from '../battle/resolution'
import { startBattle } from '../battle/start'
import { type Battle, type Cause, onTable, PILES } from '../battle/state'
import { type CardCopy, withModifiers } from '../definitions/card'
import type { Catalogue } from '../definitions/catalogue'
import { fightIn } from '../definitions/event-pages'
import type { Refusal } from '../definitions/refusal'
import type { BattleTier, Encounter, Fight, Trial } from '../definitions/run-content'
import { termsOf, twistsOf } from '../definitions/terms'
import { bearsOnBattles, type Traits } from '../definitions/vocabulary'
import { offerBlessings } from './blessing'
import { befall, bestow } from './consequences'
import type { Draft, Rule } from './draft'
import type { GameEvent } from './events'
import { loseItem, relicsOf } from './inventory'
import {
  type BattleCommand,
  type Checkpoint,
  type Engagement,
  type Run,
  type SceneOf,
  TUTORIAL_SITE,
} from './state'
import { openVictory } from './victory'

export const NOT_IN_BATTLE: Refusal = { code: 'not-in-battle' }

function withLastingGains(deck: readonly CardCopy[], battle: Battle): readonly CardCopy[] {
  if (battle.grown.length === 0) return deck
  const inBattle = new Map(PILES.flatMap((pile) => battle.piles[pile]).map((copy) => [copy.instance, copy]))
  return deck.map((copy) => {
    const { modifiers } = inBattle.get(copy.instance) ?? copy
    return withModifiers(
      copy,
      modifiers.filter(({ lasts }) => lasts === 'run'),
    )
  })
}

export function follow({ run }: Draft, battle: Battle): void {
  run.hp = battle.hero.hp
  run.maxHp = battle.hero.maxHp
  run.nextInstance = battle.nextInstance
}

/** However it went, the tutorial costs nothing and gives nothing. */
export function leaveTutorial({ catalogue, run }: Draft): void {
  run.hp = run.maxHp
  run.tutorial = false
  run.scene = offerBlessings(catalogue, run)
}

/** The fight of the event that began this battle, if one did. */
export function quarrelOf({ events }: Catalogue, { quarrel }: Engagement): Fight | undefined {
  return quarrel && fightIn(events.get(quarrel.event), quarrel.choice)
}

function awardPrize(draft: Draft, engagement: Engagement, round: number): void {
  const fight = quarrelOf(draft.catalogue, engagement)
  if (engagement.quarrel === undefined || fight === undefined || round > (fight.rounds ?? round)) return
  bestow(draft, 'event', engagement.quarrel.event, () => befall(draft, 'prize', fight.prize))
}

/** Takes a resolved battle back into the run, and moves on if it is over. */
export function settle(
  draft: Draft,
  engagement: Engagement,
  { battle, events }: Resolution,
  undo: readonly Checkpoint[] = [],
): void {
  const { run } = draft
  const told = events.map((event): GameEvent => ({ type: 'battle', event }))
  draft.events = draft.events.length === 0 ? told : draft.events.concat(told)
  follow(draft, battle)
  if (battle.result === null) {
    run.scene = { kind: 'battle', engagement, battle, undo }
  } else if (engagement.site === TUTORIAL_SITE) {
    leaveTutorial(draft)
  } else if (battle.result === 'lost') {
    run.scene = {
      kind: 'ended',
      ending: { result: 'lost', enemies: onTable(battle.enemies).map(({ enemy }) => enemy) },
    }
  } else {
    run.deck = withLastingGains(run.deck, battle)
    awardPrize(draft, engagement, battle.round)
    openVictory(draft, engagement)
  }
}

interface Circumstances extends Pick<Engagement, 'quarrel'> {
  readonly trial?: Trial
}

export function engage(
  draft: Draft,
  site: string,
  tier: BattleTier,
  enemies: Encounter,
  { trial, quarrel }: Circumstances = {},
): void {
  const { catalogue, run } = draft
  const { seed, hero, beyond, hp, maxHp, deck, nextInstance } = run
  const traits = relicsOf(catalogue, run).map((relic): [Cause, Traits] => [
    { kind: 'item', id: relic.id },
    relic,
  ])
  for (const twist of twistsOf(catalogue, run)) {
    if (twist.kind === 'trigger') traits.push([twist.source, { triggers: [twist.trigger] }])
    if (twist.kind === 'modifier' && bearsOnBattles(twist.modifier))
      traits.push([twist.source, { modifiers: [twist.modifier] }])
  }
  if (trial) traits.push([{ kind: 'trial', id: trial.id }, trial])
  const firstCards = site === TUTORIAL_SITE ? catalogue.tutorial.hand : []
  const setup = {
    seed,
    site,
    setting: { hero, ...termsOf(run), ...(beyond && { beyond }) },
    hp,
    maxHp,
    deck,
    firstCards,
    traits,
    enemies,
    nextInstance,
  }
  settle(
    draft,
    { site, tier, profile: tier === 'normal' ? 'normal' : 'elite', ...(quarrel && { quarrel }) },
    startBattle(catalogue, setup),
  )
}

export function ruleInBattle(
  catalogue: Catalogue,
  run: Run,
  battle: Battle,
  command: BattleCommand,
): BattleRuling {
  switch (command.type) {
    case 'play':
      return playCard(catalogue, battle, command.card, command.target)
    case 'choose':
      return chooseCard(catalogue, battle, command.card)
    case 'end-turn':
      return endTurn(battle)
    case 'use-item': {
      const held = run.items.find(({ instance }) => instance === command.item)
      if (held === undefined) return { code: 'not-held' }
      const item = catalogue.items.get(held.item)
      return item.kind === 'consumable' ? consumeItem(battle, item, command.target) : { code: 'not-usable' }
    }
  }
}

/** The command without any stray field that its sender put in it, since it is about to be saved. */
function bare(command: BattleCommand): BattleCommand {
  const target = 'target' in command && Number.isInteger(command.target) ? command.target : undefined
  switch (command.type) {
    case 'play':
      return target === undefined
        ? { type: 'play', card: command.card }
        : { type: 'play', card: command.card, target }
    case 'use-item':
      return { type: 'use-item', item: command.item, ...(target !== undefined && { target }) }
    case 'choose':
      return { type: 'choose', card: command.card }
    case 'end-turn':
      return { type: 'end-turn' }
  }
}

function withStep(
  { battle, undo }: SceneOf<'battle'>,
  items: Run['items'],
  command: BattleCommand,
): Checkpoint[] {
  const last = undo.at(-1)
  if (last === undefined || last.commands.length === 0)
    return [...undo, { battle, items, commands: [bare(command)] }]
  return undo.with(-1, {
    battle: last.battle,
    items: last.items,
    commands: [...last.commands, bare(command)],
  })
}

export const act: Rule<BattleCommand> = (catalogue, run, command) => {
  const { scene } = run
  if (scene.kind !== 'battle') return NOT_IN_BATTLE
  const begin = ruleInBattle(catalogue, run, scene.battle, command)
  if (typeof begin !== 'function') return begin
  return (draft) => {
    const used = command.type === 'use-item' && run.items.find(({ instance }) => instance === command.item)
    if (used) loseItem(draft, used)
    const resolution = beginResolution(catalogue, scene.battle)
    begin(resolution)
    runQueue(resolution)
    const final = resolution.revealedAt !== null || command.type === 'end-turn'
    settle(draft, scene.engagement, resolution, final ? [] : withStep(scene, run.items, command))
  }
}

import { changed } from '../../shared/changed'
import type { CardDefinition } from '../definitions/card'
import type { Catalogue } from '../definitions/catalogue'
import { pageOf } from '../definitions/event-pages'
import type { Lack } from '../definitions/refusal'
import type { DeckAction, EventChoice, Requirement } from '../definitions/run-content'
import { bless } from './blessing'
import { campfireChoices, useAtCampfire } from './campfire'
import type { CommandOf } from './commands'
import { ruleAll, type Sequel } from './consequences'
import { andThen, rollsHere, type Rule, type Ruling, WRONG_PHASE } from './draft'
import { changesIn } from './events'
import { owns } from './inventory'
import { mapUses, useOnMap } from './map-uses'
import { buyService } from './shop'
import type { Run, SceneOf } from './state'
import { offeringDue } from './summit'

/** What the player must pick a copy for, if the choice asks for one. */
export function deckActionOf({ consequences }: Pick<EventChoice, 'consequences'>): DeckAction | null {
  return consequences.find((consequence) => consequence.kind === 'deck')?.action ?? null
}

function meets(catalogue: Catalogue, run: Run, requirement: Requirement): boolean {
  const cards = (test: (card: CardDefinition) => boolean): number =>
    run.deck.filter(({ card }) => test(catalogue.cards.get(card))).length
  switch (requirement.kind) {
    case 'item':
      return owns(run, requirement.item)
    case 'school':
      return cards(({ school }) => school === requirement.school) >= requirement.count
    case 'type':
      return cards(({ type }) => type === requirement.type) >= requirement.count
    case 'upgraded':
      return run.deck.filter(({ upgraded }) => upgraded).length >= requirement.count
  }
}

export function lackOf({ items }: Catalogue, requirement: Requirement): Lack {
  return requirement.kind === 'item'
    ? { ...requirement, name: items.get(requirement.item).name }
    : requirement
}

type Decide = CommandOf<'decide'>

function decideEvent(catalogue: Catalogue, run: Run, scene: SceneOf<'event'>, command: Decide): Ruling {
  if (scene.done !== null) return { code: 'already-done' }
  const { event, turned } = scene
  const choice = pageOf(catalogue.events.get(event), turned?.page).choices.find(
    ({ id }) => id === command.choice,
  )
  if (choice === undefined) return { code: 'not-offered' }
  if (choice.requires && !meets(catalogue, run, choice.requires)) {
    return { code: 'unmet', requirement: lackOf(catalogue, choice.requires) }
  }
  const sequels: Sequel[] = []
  const roll = rollsHere(run, `event:${event}:${turned?.page ?? ''}`)
  const ruling = ruleAll(
    { catalogue, run, card: command.card, swap: command.swap, roll, goOn: (sequel) => sequels.push(sequel) },
    choice.consequences,
  )
  return andThen(ruling, (draft) => {
    const sequel = sequels.pop()
    const decided = { choice: choice.id, changes: changesIn(draft.events) }
    draft.run.scene =
      sequel?.kind === 'page'
        ? changed(scene, { turned: Object.assign(decided, { page: sequel.page }) })
        : changed(scene, { done: decided })
  })
}

/** What `decide` can name in this scene, whether or not it is open. */
export function optionsIn(
  catalogue: Catalogue,
  run: Run,
): readonly Pick<EventChoice, 'id' | 'consequences'>[] {
  const { scene } = run
  switch (scene.kind) {
    case 'blessing':
      return scene.offers.map(({ id }) => catalogue.blessings.get(id))
    case 'event':
      return pageOf(catalogue.events.get(scene.event), scene.turned?.page).choices
    case 'campfire':
      return [campfireChoices(catalogue, run), offeringDue(catalogue, run) ?? []].flat()
    case 'shop':
      return scene.services.map(({ id }) => catalogue.services.get(id))
    case 'map':
      return mapUses(catalogue, run)
    default:
      return []
  }
}

export const decide: Rule<Decide> = (catalogue, run, command) => {
  const { scene } = run
  switch (scene.kind) {
    case 'blessing':
      return bless(catalogue, run, scene, command)
    case 'event':
      return decideEvent(catalogue, run, scene, command)
    case 'campfire':
      return useAtCampfire(catalogue, run, command)
    case 'shop':
      return buyService(catalogue, run, scene, command)
    case 'map':
      return useOnMap(catalogue, run, command)
    default:
      return WRONG_PHASE
  }
}

import {
  counted,
  describeEffects,
  describeTrigger,
  GLOSSARY,
  plainText,
  poisonOn,
  STATUS_IDS,
  STATUSES,
  voiceOf,
  type Catalogue,
  type Cause,
  type Delayed,
  type Power,
  type UnitView,
} from '../../engine'
import type { ArtKind } from '../art/catalogue'

/** A small picture with a number, which explains itself. */
export interface Mark {
  readonly icon: string
  readonly art?: ArtKind
  readonly value: string
  readonly title: string
  readonly text: string
}

function nameOf(catalogue: Catalogue, cause: Cause): string {
  if (!('id' in cause)) return ''
  return { card: catalogue.cards, item: catalogue.items, enemy: catalogue.enemies }[cause.kind].get(cause.id)
    .name
}

function statusMarks({ statuses, poisons }: UnitView): Mark[] {
  const marks = STATUS_IDS.flatMap((id): Mark[] => {
    const { name } = STATUSES[id]
    const stacks = statuses[id]
    return stacks
      ? [{ icon: id, value: String(stacks), title: `${name} ${stacks}`, text: GLOSSARY[name] }]
      : []
  })
  if (poisons.length === 0) return marks
  const total = poisonOn({ poisons })
  const doses = poisons.map(({ amount, turns }) => `${amount} for ${counted(turns, 'turn')}`).join(', ')
  return [
    ...marks,
    { icon: 'poison', value: String(total), title: `Poison ${total}`, text: `${doses}.\n${GLOSSARY.Poison}` },
  ]
}

function powerMarks(catalogue: Catalogue, powers: readonly Power[]): Mark[] {
  // The HUD shows relics already, unless they are counting; and the battle's start is past.
  const shown = powers.filter(
    ({ cause, trigger }) => trigger.on !== 'battle-start' && (cause.kind !== 'item' || trigger.every),
  )
  return shown.map(({ cause, trigger, count }) => ({
    ...(cause.kind === 'item' ? { icon: cause.id, art: 'items' } : { icon: 'power' }),
    value: trigger.every ? `${count}/${trigger.every}` : '',
    title: nameOf(catalogue, cause),
    text: plainText(describeTrigger(trigger, voiceOf(catalogue))),
  }))
}

function delayedMark(catalogue: Catalogue, { turns, effects, origin }: Delayed): Mark {
  return {
    icon: effects.some(({ kind }) => kind === 'heal') ? 'regrowth' : 'delayed',
    value: String(turns),
    title: nameOf(catalogue, origin.cause),
    text: plainText(describeEffects([{ kind: 'later', turns, effects }], voiceOf(catalogue))),
  }
}

/** Everything that is on a unit, for the row under its health bar. */
export function marksOn(catalogue: Catalogue, unit: UnitView, delayed: readonly Delayed[]): Mark[] {
  return [
    ...statusMarks(unit),
    ...powerMarks(catalogue, unit.powers),
    ...delayed.filter(({ origin }) => origin.actor === unit.id).map((entry) => delayedMark(catalogue, entry)),
  ]
}

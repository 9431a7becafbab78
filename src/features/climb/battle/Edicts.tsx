import { createMemo, type JSX } from 'solid-js'
import { type Catalogue, edictsOf, type EnemyView, isAlive } from '../../../engine/climb'
import { describeModifier } from '../../../text/climb/modifiers'
import { plainText } from '../../../text/shared/phrase'
import { Icon } from '../../../ui/art/Picture'
import type { IconId } from '../../../ui/art/ids'
import { Fitted } from '../../../ui/kit/Fitted'
import type { Mark } from './marks'
import './Edicts.css'

/** The edicts by which an enemy binds the hero now. A god's lasting ones are half of a story, so its rule is told instead. */
function rulesInForce(catalogue: Catalogue, { enemy, phase, intent }: EnemyView): string[] {
  const definition = catalogue.enemies.get(enemy)
  const { rule, edicts: lasting = [] } = definition
  const edicts = edictsOf(definition, phase, intent)
  if (rule !== undefined && edicts.length === lasting.length) return [rule]
  return edicts.map((edict) => plainText(describeModifier(edict)))
}

export interface Notice {
  readonly icon: IconId
  readonly text: string
}

/** The rules that this battle adds, and the prize that an event has staked on it. Null if it has neither. */
export function noticeOf(catalogue: Catalogue, enemies: readonly EnemyView[], stake?: Mark): Notice | null {
  const rules = enemies.filter(isAlive).flatMap((enemy) => rulesInForce(catalogue, enemy))
  const text = [...rules, ...(stake?.spent === false ? [stake.text] : [])].join(' ')
  return text === '' ? null : { icon: rules.length > 0 ? 'trait-edict' : 'score', text }
}

/** Words that stay on the table. */
export function Edicts(props: { readonly notice: Notice }): JSX.Element {
  const text = createMemo(() => props.notice.text)
  return (
    <p class="edicts" data-edicts role="note" aria-label="Rules of this battle">
      <Icon id={props.notice.icon} />
      <Fitted class="edicts-text" text={text()} />
    </p>
  )
}

import { Show, type JSX } from 'solid-js'
import { Picture } from '../art/Picture'
import type { FaceCard } from './face-card'
import './Stats.css'

function Stat(props: {
  readonly stat: 'attack' | 'health'
  readonly value: number
  readonly standing: number
}): JSX.Element {
  return (
    <span
      class="stat"
      data-stat={props.stat}
      data-standing={props.standing === 0 ? undefined : props.standing > 0 ? 'raised' : 'lowered'}
    >
      <Picture kind="icons" id={props.stat} />
      <b>{props.value}</b>
    </span>
  )
}

/** A creature's attack and health badges. Nothing for other cards. */
export function Stats(props: { readonly card: FaceCard }): JSX.Element {
  return (
    <Show when={props.card.type === 'Creature' && props.card}>
      {(card) => {
        const health = (): number => card().health ?? 0
        const wounded = (): boolean => health() < (card().maxHealth ?? 0)
        return (
          <>
            <Stat
              stat="attack"
              value={card().attack ?? 0}
              standing={(card().attack ?? 0) - (card().printedAttack ?? 0)}
            />
            <Stat
              stat="health"
              value={health()}
              standing={wounded() ? -1 : health() - (card().printedHealth ?? 0)}
            />
          </>
        )
      }}
    </Show>
  )
}

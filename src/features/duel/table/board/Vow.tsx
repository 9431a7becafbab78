import type { JSX } from 'solid-js'
import type { Deed, Vow } from '../../../../engine/duel'
import { describeVow } from '../../../../text/duel/sides'
import { Icon } from '../../../../ui/art/Picture'
import { Count } from '../../../../ui/kit/Count'
import { tip } from '../../../../ui/kit/Tooltip'
import { flag } from '../../../../ui/kit/dom'

/** What is counted, in the room that a phone has. */
const DEEDS: Readonly<Record<Deed, string>> = {
  'full-row': 'full rows',
  'ally-moved': 'moves',
  'spell-cast': 'spells',
  'self-harm': 'self-damage',
  'ally-died': 'deaths',
}

/** A vow is near when no more than this share of it is left. */
const NEAR = 1 / 4

interface VowProps {
  readonly vow: Vow
  readonly count: number
  readonly own: boolean
}

const isNear = ({ vow, count }: VowProps): boolean => vow.goal - count <= Math.ceil(vow.goal * NEAR)

export function explainVow({ vow, count, own }: VowProps): string {
  const standing = `${vow.name}: ${count} of ${vow.goal}${isNear({ vow, count, own }) ? ', nearly kept' : ''}.`
  return own
    ? `Your vow, ${standing} ${describeVow(vow)}`
    : `The rival’s vow, ${standing} ${describeVow(vow, 'rival')}`
}

export function VowCount(props: VowProps): JSX.Element {
  return (
    <span
      class="duellist-vow"
      data-vow={props.count}
      data-near={flag(isNear(props))}
      style={{ '--share': props.count / props.vow.goal }}
      {...tip('Vow', explainVow(props))}
    >
      <Icon id={isNear(props) && !props.own ? 'warning' : 'duel-vow'} />
      <span>
        <Count value={props.count} />/{props.vow.goal} {DEEDS[props.vow.deed]}
        <span class="duellist-vow-aim"> to win</span>
      </span>
    </span>
  )
}

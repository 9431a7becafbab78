import { createMemo, For, type JSX } from 'solid-js'
import type { BattleView } from '../../../engine/climb'
import { Backdrop } from '../../../ui/art/Backdrop'
import { useCatalogue } from '../../../ui/kit/context'
import { flag } from '../../../ui/kit/dom'
import { scatter, times } from './pieces'
import { pictureUrl } from './pictures'
import { ARENA_FOCUS, arenaOf, type GodId, STAGING } from './staging'
import './Arena.css'

const ADRIFT = 7

export function ArenaPicture(props: { readonly id: string; readonly unseen?: boolean }): JSX.Element {
  return (
    <img
      class="backdrop-far arena"
      src={pictureUrl('arenas', props.id)}
      alt=""
      data-unseen={flag(props.unseen)}
      style={{ '--focus': ARENA_FOCUS }}
    />
  )
}

/** A god's room. Every phase's picture is in the page from the start, so that none is late when its phase begins. */
export function Arena(props: { readonly god: GodId; readonly shown: BattleView }): JSX.Element {
  const catalogue = useCatalogue()
  const phase = createMemo(() => props.shown.enemies.find(({ enemy }) => enemy === props.god)?.phase ?? 0)
  const phases = (): number[] => times(1 + (catalogue.enemies.get(props.god).phases?.length ?? 0), (at) => at)
  return (
    <Backdrop id={arenaOf(props.god, phase())}>
      <For each={phases()}>
        {(at) => <ArenaPicture id={arenaOf(props.god, at)} unseen={at !== phase()} />}
      </For>
      <For each={times(ADRIFT, (index) => index)}>
        {(index) => (
          <img
            class="air air-mote arena-fleck"
            src={pictureUrl('sprites', STAGING[props.god].fleck)}
            alt=""
            style={{ '--index': index, '--x': 560 + index * 190, '--y': 380 + scatter(index) * 200 }}
          />
        )}
      </For>
      <i class="arena-shade" />
    </Backdrop>
  )
}

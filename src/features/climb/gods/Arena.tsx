import { createMemo, For, type JSX } from 'solid-js'
import { type BattleView, isAlive } from '../../../engine/climb'
import { Backdrop } from '../../../ui/art/Backdrop'
import { useCatalogue } from '../../../ui/kit/context'
import { flag } from '../../../ui/kit/dom'
import { scatter, times } from './pieces'
import { pictureUrl } from './pictures'
import { ARENA_FOCUS, arenaOf, type GodId, type Mood, moodsOf, STAGING } from './staging'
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

/** A god's room. Each of its moods is in the page from the start, so that none is late. */
export function Arena(props: { readonly god: GodId; readonly shown: BattleView }): JSX.Element {
  const catalogue = useCatalogue()
  const mood = createMemo((): Mood => {
    const god = props.shown.enemies.find(({ enemy }) => enemy === props.god)
    return god && isAlive(god) ? god.phase : 'freed'
  })
  return (
    <Backdrop id={arenaOf(props.god, mood())}>
      <For each={moodsOf(catalogue.enemies.get(props.god))}>
        {(each) => <ArenaPicture id={arenaOf(props.god, each)} unseen={each !== mood()} />}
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

import { For, type JSX, Show } from 'solid-js'
import { freedCaption } from '../../../text/climb/gods'
import { Backdrop } from '../../../ui/art/Backdrop'
import { useCatalogue } from '../../../ui/kit/context'
import { ArenaPicture } from './Arena'
import { pictureUrl } from './pictures'
import { PANES, scatter, times } from './pieces'
import { arenaOf, type GodId, STAGING } from './staging'
import './Freed.css'

const FALLING = 22

/** A god's room on the morning after, and the window that now stands where the god did. */
export function Freed(props: { readonly god: GodId; readonly roomless?: boolean }): JSX.Element {
  const catalogue = useCatalogue()
  return (
    <>
      <Show when={!props.roomless}>
        <Backdrop id={arenaOf(props.god, 'freed')}>
          <ArenaPicture id={arenaOf(props.god, 'freed')} />
          <For each={times(FALLING, (index) => index)}>
            {(index) => (
              <img
                class="freed-fleck"
                src={pictureUrl('sprites', PANES[index % 6] ?? STAGING[props.god].fleck)}
                alt=""
                style={{ '--across': index / FALLING, '--chance': scatter(index) }}
              />
            )}
          </For>
        </Backdrop>
      </Show>
      <figure class="freed">
        <div class="freed-window">
          <img class="freed-glory" src={pictureUrl('sprites', 'glory')} alt="" />
          <img src={pictureUrl('freed', props.god)} alt="" draggable={false} />
        </div>
        <figcaption>
          <strong class="gilt">{catalogue.enemies.get(props.god).name}</strong> {freedCaption(props.god)}
        </figcaption>
      </figure>
    </>
  )
}

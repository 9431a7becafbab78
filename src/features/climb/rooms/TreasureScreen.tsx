import { type JSX, Show } from 'solid-js'
import type { SceneOf } from '../../../engine/climb'
import { Icon } from '../../../ui/art/Picture'
import { onceSettled } from '../../../ui/input/gestures'
import { Button } from '../../../ui/kit/Button'
import { useCatalogue } from '../../../ui/kit/context'
import { useRun } from '../context/climb'
import { ItemRow } from '../hud/ItemRow'
import { RunScreen } from '../hud/RunScreen'
import { roomOf } from '../hud/room'
import { Tableau } from './Tableau'
import './TreasureScreen.css'

export function TreasureScreen(props: { readonly scene: SceneOf<'treasure'> }): JSX.Element {
  const { run, command } = useRun()
  const catalogue = useCatalogue()
  return (
    <RunScreen name="treasure" class="treasure" backdrop={roomOf(catalogue, run())}>
      <Tableau
        art="figures"
        picture="chest"
        layout="altar"
        heading="Treasure"
        story="An offering, left for a god who never came down to collect it."
      >
        <div class="aftermath">
          <ul>
            <Show when={props.scene.relic}>
              {(relic) => (
                <li>
                  <ItemRow id={relic()} />
                </li>
              )}
            </Show>
            <li class="treasure-gold">
              <Icon id="gold" /> {props.scene.gold} gold
            </li>
          </ul>
        </div>
        <div class="actions">
          <Button tone="primary" data-first onClick={onceSettled(() => command({ type: 'take-treasure' }))}>
            Take
          </Button>
        </div>
      </Tableau>
    </RunScreen>
  )
}

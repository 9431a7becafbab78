import { For, onMount, type JSX } from 'solid-js'
import { NODE_KINDS } from '../../engine'
import { Icon, Picture } from '../art/Picture'
import { useCatalogue, useRun } from '../game'
import { RunScreen } from '../hud/RunScreen'
import { KEY_PRIORITY, useKeys } from '../kit/keys'
import { moveFocus, stepOf } from '../kit/roving'
import { ActChart, NODE_LEGEND } from './ActChart'
import { actTitle, bossName } from './acts'
import './MapScreen.css'

const openNodes = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>('[data-node]:enabled')]

export function MapScreen(): JSX.Element {
  const { run, command } = useRun()
  const catalogue = useCatalogue()
  onMount(() => openNodes()[0]?.scrollIntoView({ block: 'center' }))
  useKeys(KEY_PRIORITY.screen, (key) => {
    const step = stepOf(key)
    if (step === null) return undefined
    moveFocus(openNodes(), step)
    return 'handled'
  })
  return (
    <RunScreen name="map" class="map" backdrop="map">
      <div class="map-layout">
        <div class="map-heading">
          <Picture kind="figures" id={run().hero} />
          <h1>
            <small class="act-title">{actTitle(catalogue, run().act)}</small>{' '}
            {catalogue.acts.get(run().act).name}
          </h1>
          <p class="lore">Choose your way up.</p>
        </div>
        <div class="map-chart">
          <ActChart run={run()} onTravel={({ floor, lane }) => command({ type: 'travel', floor, lane })} />
        </div>
        <figure class="map-boss" data-boss={run().boss.join(' ')}>
          <For each={run().boss}>{(boss) => <Picture kind="figures" id={boss} />}</For>
          <figcaption>
            <small>At the top waits</small> {bossName(catalogue, run())}
          </figcaption>
        </figure>
        <ul class="map-legend panel" aria-label="Legend">
          <For each={NODE_KINDS}>
            {(kind) => (
              <li>
                <Icon id={`node-${kind}`} /> {NODE_LEGEND[kind].name}
              </li>
            )}
          </For>
        </ul>
      </div>
    </RunScreen>
  )
}

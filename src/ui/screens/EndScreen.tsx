import type { JSX } from 'solid-js'
import { counted, positionOf, type Ending, type SceneOf } from '../../engine'
import { useCatalogue, useGame, useRun } from '../game'
import { RunScreen } from '../hud/RunScreen'
import { Button } from '../kit/Button'

const HEADINGS: Readonly<Record<Ending['result'], string>> = {
  won: 'The Sun Is Free',
  lost: 'Your Halo Falls',
  abandoned: 'The Climb Is Abandoned',
}

export function EndScreen(props: { readonly scene: SceneOf<'ended'> }): JSX.Element {
  const { app } = useGame()
  const { run } = useRun()
  const catalogue = useCatalogue()
  const won = (): boolean => props.scene.ending.result === 'won'
  const cause = (): string => {
    const { ending } = props.scene
    const names = ending.result === 'lost' ? ending.enemies.map((id) => catalogue.enemies.get(id).name) : []
    return names.length > 0 ? ` Slain by ${[...new Set(names)].join(' and ')}.` : ''
  }
  return (
    <RunScreen name={won() ? 'summary' : 'defeat'} backdrop={won() ? 'victory' : 'defeat'}>
      <div class="stage">
        <h1>{HEADINGS[props.scene.ending.result]}</h1>
        <p>
          Floor {positionOf(run())?.floor ?? 0}, {counted(run().victories, 'battle')} won.{cause()}
        </p>
        <p class="lore">Seed: {run().seed}</p>
        <div class="actions">
          <Button onClick={() => app.send({ type: 'to-title' })}>Title</Button>
          <Button tone="primary" data-first onClick={() => app.send({ type: 'new-run' })}>
            New run
          </Button>
        </div>
      </div>
    </RunScreen>
  )
}

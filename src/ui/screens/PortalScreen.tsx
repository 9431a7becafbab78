import type { JSX } from 'solid-js'
import { useRun } from '../game'
import { RunScreen } from '../hud/RunScreen'
import { Option } from '../kit/Option'
import { Tableau } from './Tableau'

export function PortalScreen(): JSX.Element {
  const { command } = useRun()
  return (
    <RunScreen name="portal" backdrop="temple">
      <Tableau
        art="figures"
        picture="portal"
        heading="A Portal Opens"
        story="You won with strength to spare, and something noticed. Where the wall stood there is a door, with colder stars behind it."
      >
        <Option onClick={() => command({ type: 'enter-portal' })}>
          <strong>Enter the Temple</strong> A trial harder than any elite, with no retreat. Its victory offers
          a rare relic.
        </Option>
        <Option onClick={() => command({ type: 'proceed' })}>
          <strong>Leave</strong> Return to the map. The portal will not open again in this act.
        </Option>
      </Tableau>
    </RunScreen>
  )
}

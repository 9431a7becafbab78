import { createMemo, createSignal, Index, type JSX, Show } from 'solid-js'
import { campfireChoices, offeringDue, restHealing, type SceneOf } from '../../../engine/climb'
import { purposeOfOffering } from '../../../text/climb/summit'
import { Picture } from '../../../ui/art/Picture'
import { Button } from '../../../ui/kit/Button'
import { Confirm } from '../../../ui/kit/Dialog'
import { Option } from '../../../ui/kit/Option'
import { useCatalogue } from '../../../ui/kit/context'
import { useRun } from '../context/climb'
import { RunScreen } from '../hud/RunScreen'
import { Aftermath } from './Aftermath'
import { Decision } from './Decision'
import { DeckPicker, useWhyClosed } from './DeckPicker'
import { Tableau } from './Tableau'
import './CampfireScreen.css'

export function CampfireScreen(props: { readonly scene: SceneOf<'campfire'> }): JSX.Element {
  const { run, command } = useRun()
  const catalogue = useCatalogue()
  const healing = (): number => restHealing(catalogue, run())
  const opened = createMemo(() => campfireChoices(catalogue, run()))
  const whyClosed = useWhyClosed()
  const [picking, setPicking] = createSignal(false)
  const [leaving, setLeaving] = createSignal(false)
  const noUpgrade = (): string | null => whyClosed('upgrade', (card) => ({ type: 'upgrade', card }))
  function story(): string {
    const { done } = props.scene
    if (done === null) return 'Somebody has kept a fire alive here. It will last long enough for one thing.'
    const made = done.find((change) => change.type === 'offering-made')
    const offering = made && catalogue.summit?.offerings[made.offerings - 1]
    return offering?.aftermath ?? 'The fire sinks to embers. It is time to climb.'
  }
  const choices = (): JSX.Element => (
    <>
      <Option data-campfire="rest" onClick={() => command({ type: 'rest' })}>
        <Picture kind="icons" id="rest" />
        <strong>Rest</strong>{' '}
        {healing() === 0
          ? `${run().hp === run().maxHp ? 'You are at full health. ' : ''}A rest would heal nothing.`
          : `Heal ${healing()} health.`}
      </Option>
      <Option data-campfire="upgrade" disabled={noUpgrade() !== null} onClick={() => setPicking(true)}>
        <Picture kind="icons" id="upgrade" />
        <strong>Upgrade</strong> {noUpgrade() ?? 'Improve one card for the rest of the run.'}
      </Option>
      <Index each={opened()}>
        {(choice) => (
          <Decision
            choice={choice()}
            picture={<Picture kind="items" id={choice().id} />}
            data-campfire-choice={choice().id}
          />
        )}
      </Index>
      <Show when={offeringDue(catalogue, run())}>
        {(offering) => (
          <Decision
            choice={offering()}
            picture={<Picture kind="icons" id="offering" />}
            purpose={purposeOfOffering(catalogue, run())}
            data-campfire-choice={offering().id}
            data-offering
          />
        )}
      </Show>
      <div class="actions">
        <Button onClick={() => setLeaving(true)}>Leave</Button>
      </div>
      <Show when={leaving()}>
        <Confirm
          heading="Leave the fire unused?"
          confirmAs="Leave anyway"
          onConfirm={() => command({ type: 'proceed' })}
          onCancel={() => setLeaving(false)}
        >
          <p>You have done nothing here, and you cannot come back.</p>
        </Confirm>
      </Show>
      <Show when={picking()}>
        <DeckPicker
          action="upgrade"
          onPick={(card) => command({ type: 'upgrade', card })}
          onBack={() => setPicking(false)}
        />
      </Show>
    </>
  )
  return (
    <RunScreen name="campfire" class="campfire" backdrop="campfire" view={props.scene.done}>
      <Tableau
        art="figures"
        picture="campfire"
        layout="altar"
        beside={<Picture kind="figures" id={run().hero} class="campfire-hero" />}
        heading="Campfire"
        story={story()}
      >
        <Show when={props.scene.done} fallback={choices()}>
          {(changes) => <Aftermath changes={changes()} />}
        </Show>
      </Tableau>
    </RunScreen>
  )
}

import { Show, type JSX } from 'solid-js'
import type { LaneForecast } from '../../../../engine/duel'
import { Icon } from '../../../../ui/art/Picture'
import { tip } from '../../../../ui/kit/Tooltip'

/** It strikes a creature, and a Halo or a Shelter keeps all of it off. */
function inVain({ attacks, dealt, toHero, attackerDies }: LaneForecast): boolean {
  return attacks && dealt + toHero === 0 && !attackerDies
}

/** Empty where nothing would happen. */
export function describeLane(lane: LaneForecast | undefined): string {
  if (lane === undefined) return ''
  const { movesTo, dealt, taken, attackerDies, defenderDies, toHero } = lane
  return [
    inVain(lane) && 'Your creature strikes, and deals no damage.',
    movesTo !== null && `Your creature moves to lane ${movesTo + 1}.`,
    (dealt > 0 || defenderDies) && `The rival’s creature takes ${dealt}${defenderDies ? ' and dies' : ''}.`,
    (taken > 0 || attackerDies) && `Your creature takes ${taken}${attackerDies ? ' and dies' : ''}.`,
    toHero > 0 && `The rival takes ${toHero}.`,
  ]
    .filter(Boolean)
    .join(' ')
}

function Blow(props: {
  readonly way: 'dealt' | 'taken'
  readonly amount: number
  readonly kills: boolean
}): JSX.Element {
  return (
    <Show when={props.amount > 0 || props.kills}>
      <span data-way={props.way}>
        {props.amount}
        <Show when={props.kills}>
          <Icon id="skull" />
        </Show>
      </span>
    </Show>
  )
}

/** Between a lane's two slots: what the attack would do there. What happens after it is shown on each creature. */
export function LaneOutlook(props: { readonly forecast: LaneForecast | undefined }): JSX.Element {
  return (
    <div class="lane-outlook">
      <Show when={describeLane(props.forecast) !== '' && props.forecast}>
        {(lane) => (
          <p
            role="img"
            aria-label={`Lane ${lane().lane + 1}: ${describeLane(lane())}`}
            data-outlook={lane().lane}
            data-dealt={lane().dealt}
            data-taken={lane().taken}
            data-to-hero={lane().toHero}
            {...tip('In your attack', describeLane(lane()))}
          >
            <Show when={lane().movesTo !== null}>
              <span data-way={(lane().movesTo ?? 0) < lane().lane ? 'left' : 'right'}>Moves</span>
            </Show>
            <Show when={inVain(lane())}>
              <span data-way="dealt">0</span>
            </Show>
            <Blow way="dealt" amount={lane().dealt} kills={lane().defenderDies} />
            <Blow way="taken" amount={lane().taken} kills={lane().attackerDies} />
            <Show when={lane().toHero > 0}>
              <span data-way="hero">
                {lane().toHero}
                <Icon id="health" />
              </span>
            </Show>
          </p>
        )}
      </Show>
    </div>
  )
}

import { createMemo, For, type JSX, Show } from 'solid-js'
import { endingOf } from '../../../engine/climb'
import { type Advance, advancesOf, featsAdvanced, nearestFeat } from '../../../profile/advances'
import { isCounted, streakOn } from '../../../profile/dailies'
import { panesOf, panesPerHero, type Standing } from '../../../profile/feats'
import { isFirstWin } from '../../../profile/first-win'
import type { Profile } from '../../../profile/profile'
import { describeStreak } from '../../../text/climb/daily'
import { describeChallengeRecord, describeGoal, describePrize } from '../../../text/climb/feats'
import { dateOf } from '../../../text/shared/dates'
import { Icon } from '../../../ui/art/Picture'
import { Meter } from '../../../ui/kit/Meter'
import { useCatalogue } from '../../../ui/kit/context'
import { flag } from '../../../ui/kit/dom'
import { useClimb, useRun } from '../context/climb'
import './Advances.css'

/** Of the feats that a run brought nearer without earning them. */
const MOST_NEARER = 3

function FeatRow(props: { readonly standing: Standing; readonly from?: number }): JSX.Element {
  const catalogue = useCatalogue()
  const isEarned = (): boolean => props.standing.earned
  return (
    <li data-feat={props.standing.feat.id} data-earned={flag(isEarned())}>
      <Icon id="feat" />
      <p>
        <strong>{props.standing.feat.name}</strong> {describeGoal(catalogue, props.standing.feat.goal)}{' '}
        <Show when={isEarned()}>
          <em>{describePrize(catalogue, props.standing.feat)}</em>
        </Show>
      </p>
      <Show when={!isEarned()} fallback={<b>Earned</b>}>
        <Meter done={props.standing.done} needed={props.standing.needed} from={props.from} />
      </Show>
    </li>
  )
}

/** Where a win leads. */
function Prospects(): JSX.Element {
  const { state } = useClimb()
  const { run } = useRun()
  const catalogue = useCatalogue()
  return (
    <Show when={endingOf(run())?.result === 'won'}>
      <Show when={!state().waivers.allOpen && isFirstWin(catalogue, state().profile, run())}>
        <p class="level-opened prospect" data-summit>
          <Icon id="offering" /> <strong>The summit is open.</strong> In a standard run, make an offering at a
          campfire in each act, and a fourth act follows.
        </p>
      </Show>
      <p class="prospect" data-climb-on>
        <Icon id="height" /> <strong>Keep climbing</strong> takes this deck on through ever harder acts. The
        win stands. The offer ends when you begin another run.
      </p>
    </Show>
  )
}

/** What the run that has just ended did for the profile. */
export function Advances(): JSX.Element {
  const { state } = useClimb()
  const { run } = useRun()
  const catalogue = useCatalogue()
  const profile = createMemo((): Profile => state().profile)
  const feats = createMemo((): Advance[] => {
    const all = featsAdvanced(catalogue, profile(), run())
    return all.slice(0, all.filter(({ earned }) => earned).length + MOST_NEARER)
  })
  const nearest = (): Standing | undefined =>
    feats().every(({ earned }) => earned) ? nearestFeat(catalogue, profile()) : undefined
  const streak = (): number => streakOn(profile(), dateOf(state().now()))
  const panes = (): number => panesOf(catalogue, profile(), run().hero)
  return (
    <>
      <Prospects />
      <Show
        when={!run().practice}
        fallback={<p class="lore advances-none">Nothing counts in a run once the console has changed it.</p>}
      >
        <h2>Progress</h2>
        <ul class="advances" data-advances>
          <Show when={advancesOf(profile(), run()).pane}>
            <li data-earned>
              <Icon id="level" />
              <p>
                <strong>The window</strong> This hero’s glass now reaches level {panes() - 1}.
              </p>
              <Meter done={panes()} needed={panesPerHero(catalogue)} />
            </li>
          </Show>
          <Show when={!run().beyond && run().daily !== undefined}>
            <li data-earned={flag(isCounted(profile(), run()))}>
              <Icon id="streak" />
              <p>
                <strong>Daily run</strong>{' '}
                {isCounted(profile(), run())
                  ? 'This attempt counted.'
                  : 'Only the first attempt on the day counts.'}
              </p>
              <Show when={streak() > 0}>
                <b data-streak={streak()}>{describeStreak(streak())}</b>
              </Show>
            </li>
          </Show>
          <Show when={!run().beyond && run().challenge}>
            {(id) => (
              <li data-earned={flag(profile().challenges?.[id()]?.score)}>
                <Icon id="challenge" />
                <p>
                  <strong>{catalogue.challenges.get(id()).name}</strong>{' '}
                  {describeChallengeRecord(profile().challenges?.[id()])}.
                </p>
              </li>
            )}
          </Show>
          <For each={feats()}>{(advance) => <FeatRow standing={advance} from={advance.from} />}</For>
          <Show when={nearest()}>{(standing) => <FeatRow standing={standing()} />}</Show>
        </ul>
      </Show>
    </>
  )
}

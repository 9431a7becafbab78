import { createMemo, createSignal, For, type JSX, Show } from 'solid-js'
import type { Catalogue, Goal } from '../../../engine/climb'
import type { DuelProgress } from '../../../profile/duel-progress'
import { duelStandings } from '../../../profile/duels/feats'
import { type Standing, standingsOf } from '../../../profile/feats'
import { lightsOf } from '../../../profile/next-goal'
import type { Profile } from '../../../profile/profile'
import { describeGoal, describePrize } from '../../../text/climb/feats'
import { describeDuelFeat } from '../../../text/duel/feats'
import { Icon } from '../../../ui/art/Picture'
import { Tick } from '../../../ui/kit/Choices'
import { ListScreen, Tally } from '../../../ui/kit/ListScreen'
import { Meter } from '../../../ui/kit/Meter'
import { hueOf, RoseWindow } from '../../../ui/kit/RoseWindow'
import { useCatalogue } from '../../../ui/kit/context'
import { flag } from '../../../ui/kit/dom'
import './FeatsScreen.css'

const SECTIONS = {
  'In one battle': 'These count in a standard run, up to its win.',
  'In one run': 'So do these. A modifier or a challenge would make some of them easy.',
  'Over all runs': 'Practice runs count for nothing.',
  'In Lane Duel': 'Practice and duels between two players count for nothing.',
} as const

const SECTION_OF: Readonly<Record<Goal['kind'], keyof typeof SECTIONS>> = {
  peak: 'In one battle',
  victory: 'In one battle',
  hoard: 'In one run',
  win: 'In one run',
  level: 'In one run',
  custom: 'Over all runs',
  total: 'Over all runs',
}

/** A feat of either mode, in words. */
interface Listing extends Omit<Standing, 'feat'> {
  readonly feat: { readonly id: string; readonly name: string }
  readonly section: keyof typeof SECTIONS
  readonly goal: string
  readonly prize?: string | null
}

function listed(catalogue: Catalogue, profile: Profile, duels: DuelProgress): Listing[] {
  return [
    ...standingsOf(catalogue, profile).map((standing) => ({
      ...standing,
      section: SECTION_OF[standing.feat.goal.kind],
      goal: describeGoal(catalogue, standing.feat.goal),
      prize: describePrize(catalogue, standing.feat),
    })),
    ...duelStandings(catalogue.duel, duels).map((standing) => ({
      ...standing,
      section: 'In Lane Duel' as const,
      goal: describeDuelFeat(standing.feat),
    })),
  ]
}

function Entry(props: { readonly standing: Listing }): JSX.Element {
  return (
    <li data-feat={props.standing.feat.id} data-earned={flag(props.standing.earned)}>
      <Icon id="feat" />
      <div>
        <h3>{props.standing.feat.name}</h3>
        <p>{props.standing.goal}</p>
        <Show when={props.standing.prize}>{(prize) => <p class="feat-prize">{prize()}</p>}</Show>
      </div>
      <Show when={!props.standing.earned} fallback={<b>Earned</b>}>
        <Show when={props.standing.needed > 1} fallback={<span class="unseen">Not yet earned</span>}>
          <Meter done={props.standing.done} needed={props.standing.needed} />
        </Show>
      </Show>
    </li>
  )
}

function Window(props: { readonly profile: Profile }): JSX.Element {
  const catalogue = useCatalogue()
  const lights = createMemo(() => lightsOf(catalogue, props.profile))
  const levelOf = (open = 0): string => (open > 0 ? `Level ${open - 1}` : '–')
  return (
    <section class="feats-window" aria-label="The window">
      <RoseWindow label="Your window" sectors={lights()} />
      <table>
        <thead>
          <tr>
            <th scope="col">Best</th>
            <th scope="col">Third act</th>
            <th scope="col">Summit</th>
            <th scope="col">Height</th>
          </tr>
        </thead>
        <tbody>
          <For each={lights()}>
            {({ id, name, filled }, index) => (
              <tr style={{ '--hue': hueOf(index()) }}>
                <th scope="row">{name}</th>
                <td>{levelOf(filled)}</td>
                <td>{levelOf(props.profile.summits?.[id])}</td>
                <td>{props.profile.heights?.[id] ?? '–'}</td>
              </tr>
            )}
          </For>
        </tbody>
      </table>
      <p class="lore">
        Each hero has a pane for every level, and a petal and a stretch of the rim for the summit. Finishing
        the third act of a standard run fills the panes up to its level.
      </p>
    </section>
  )
}

interface FeatsProps {
  readonly profile: Profile
  readonly duels: DuelProgress
  /** An old history is being searched, and may yet add to these. */
  readonly searching: boolean
  readonly onBack: () => void
}

export function FeatsScreen(props: FeatsProps): JSX.Element {
  const catalogue = useCatalogue()
  const [hiding, setHiding] = createSignal(false)
  const standings = createMemo(() => listed(catalogue, props.profile, props.duels))
  const under = (heading: string): Listing[] =>
    standings().filter(({ section, earned }) => section === heading && !(earned && hiding()))
  return (
    <ListScreen
      name="feats"
      backdrop="map"
      heading="Feats"
      ready={!props.searching}
      onBack={props.onBack}
      tools={
        <>
          <Tally
            count={standings().filter(({ earned }) => earned).length}
            of={standings().length}
            verb="earned"
          />
          <Tick label="Hide earned" checked={hiding()} onChange={setHiding} />
        </>
      }
    >
      <div class="panel">
        <div class="list-page feats-page" tabindex="0" role="group" aria-label="Feats">
          <Window profile={props.profile} />
          <div>
            <Show when={props.searching}>
              <p class="lore" role="status">
                Your earlier climbs are being searched for feats.
              </p>
            </Show>
            <For each={Object.entries(SECTIONS)}>
              {([heading, note]) => (
                <section>
                  <h2 class="rubric">{heading}</h2>
                  <p class="lore">{under(heading).length > 0 ? note : 'You have earned them all.'}</p>
                  <ul class="feats-list">
                    <For each={under(heading)}>{(standing) => <Entry standing={standing} />}</For>
                  </ul>
                </section>
              )}
            </For>
          </div>
        </div>
      </div>
    </ListScreen>
  )
}

import { createMemo, type JSX, Match, Switch } from 'solid-js'
import { disclose } from '../../profile/discovery'
import type { Waivers } from '../../profile/locks'
import type { Profile } from '../../profile/profile'
import { useCatalogue } from '../../ui/kit/context'
import { BestiaryScreen } from './bestiary/BestiaryScreen'
import { ChallengesScreen } from './challenges/ChallengesScreen'
import { FeatsScreen } from './feats/FeatsScreen'
import { HistoryScreen, type HistoryScreenProps } from './history/HistoryScreen'
import { LibraryScreen } from './library/LibraryScreen'

export type CompendiumPage = 'library' | 'bestiary' | 'history' | 'feats' | 'challenges'

interface CompendiumProps extends HistoryScreenProps {
  readonly page: CompendiumPage
  readonly profile: Profile
  readonly waivers: Waivers
  /** The history is being searched for feats. */
  readonly searching: boolean
  readonly onChallenge: (challenge: string) => void
  /** The console has opened every entry. */
  readonly revealed: boolean
}

export function Compendium(props: CompendiumProps): JSX.Element {
  const catalogue = useCatalogue()
  const profile = createMemo(() => props.profile)
  const revealed = createMemo(() => props.revealed)
  const discovery = createMemo(() => disclose(catalogue, profile(), revealed()))
  return (
    <Switch>
      <Match when={props.page === 'library'}>
        <LibraryScreen discovery={discovery()} onBack={props.onBack} />
      </Match>
      <Match when={props.page === 'bestiary'}>
        <BestiaryScreen discovery={discovery()} onBack={props.onBack} />
      </Match>
      <Match when={props.page === 'history'}>
        <HistoryScreen
          source={props.source}
          duels={props.duels}
          summary={props.summary}
          onReplay={props.onReplay}
          onDeleted={props.onDeleted}
          onDuelsChanged={props.onDuelsChanged}
          onBack={props.onBack}
        />
      </Match>
      <Match when={props.page === 'feats'}>
        <FeatsScreen
          profile={profile()}
          duels={props.duels}
          searching={props.searching}
          onBack={props.onBack}
        />
      </Match>
      <Match when={props.page === 'challenges'}>
        <ChallengesScreen player={props} onChoose={props.onChallenge} onBack={props.onBack} />
      </Match>
    </Switch>
  )
}

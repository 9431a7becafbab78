import { type JSX, Show, untrack } from 'solid-js'
import {
  type DuelCatalogue,
  type DuelResult,
  findHero,
  kindOf,
  type Match,
  rivalOf,
  type Side,
} from '../../../engine/duel'
import { Picture } from '../../../ui/art/Picture'
import { onceSettled, useSettling } from '../../../ui/input/gestures'
import { ACTION_PRIORITY, useActions } from '../../../ui/input/keys'
import { Button } from '../../../ui/kit/Button'
import { Dialog } from '../../../ui/kit/Dialog'
import { flag } from '../../../ui/kit/dom'
import { randomText } from '../../../ui/kit/random-text'
import { ReplayButtons } from '../../../ui/replay/ReplayButtons'
import { contenderOn } from '../context/levels'
import type { DuelModeEvent, DuelModeRef } from '../context/mode'
import { costOfBout } from '../context/stakes'
import { roundOf } from './log'
import { lastRemark, quoted, speakerOf } from './voice'
import './Outcome.css'

const FATES: Readonly<Record<Exclude<DuelResult['reason'], 'vow'>, string>> = {
  slain: 'fell',
  fatigue: 'ran out of cards, and fell to fatigue',
  'both-slain': 'struck down both heroes, and so lost',
  conceded: 'conceded',
}

/** How the duel ended, without a full stop. */
function endingOf(catalogue: DuelCatalogue, match: Match, { winner, reason }: DuelResult): string {
  const who = (side: Side): string =>
    side === match.seat && kindOf(match) !== 'two-players' ? 'You' : contenderOn(catalogue, match, side).name
  if (reason !== 'vow') return `${who(rivalOf(winner))} ${FATES[reason]}`
  const vow = findHero(catalogue, match.duel.players[winner].hero ?? '')?.vow
  return `${who(winner)} kept the vow${vow ? ` “${vow.name}”` : ''}`
}

function Victor(props: { readonly figure: string }): JSX.Element {
  return (
    <span class="outcome-victor">
      <Picture kind="figures" id={props.figure} />
    </span>
  )
}

interface OutcomeProps {
  readonly mode: DuelModeRef
  readonly match: Match
}

export function Outcome(props: OutcomeProps & { readonly result: DuelResult }): JSX.Element {
  const { mode, match, result } = untrack(() => ({ ...props }))
  const { catalogue, host, progress } = mode.getSnapshot().context
  const settling = useSettling()
  const kind = kindOf(match)
  const victor = contenderOn(catalogue, match, result.winner)
  const won = result.winner === match.seat
  const score = kind === 'computer' && match.level !== null ? progress.record[match.level] : null
  const [speaker, remark] = [speakerOf(catalogue, match), lastRemark(match.duel, match.seat)]
  const inGauntlet = kind === 'gauntlet'
  const goOn = (): void =>
    mode.send(inGauntlet ? { type: 'settle' } : { type: 'rematch', seed: randomText(8) })
  return (
    <Dialog
      heading={kind === 'two-players' ? `${victor.name} wins` : won ? 'Victory' : 'Defeat'}
      class="duel-outcome"
      data-result={won || kind === 'two-players' ? 'won' : 'lost'}
      data-reason={result.reason}
      data-shared={flag(kind === 'two-players')}
      data-settling={flag(settling())}
      dismissAs={inGauntlet ? null : 'Back'}
      onDismiss={() => mode.send({ type: inGauntlet ? 'settle' : 'to-lobby' })}
      actions={
        <Button tone="primary" autofocus onClick={goOn}>
          {inGauntlet ? 'Continue' : 'Rematch'}
        </Button>
      }
    >
      <Victor figure={victor.figure} />
      <p>
        {endingOf(catalogue, match, result)} in round {roundOf(match.duel)}.
        {inGauntlet && !won && progress.gauntlet && ` ${costOfBout(progress.gauntlet)}`}
      </p>
      {score && (
        <p class="lore">
          Against {contenderOn(catalogue, match, rivalOf(match.seat)).name}: {score.wins} won, {score.losses}{' '}
          lost.
        </p>
      )}
      {speaker && remark && (
        <p class="lore" data-voice={remark}>
          {quoted(speaker, remark)}
        </p>
      )}
      <Show when={match.tape}>
        {(tape) => (
          <ReplayButtons
            source={{ from: 'game', mode: 'duel', tape: tape() }}
            onReplay={(request) => host.send({ type: 'replay', request })}
          />
        )}
      </Show>
    </Dialog>
  )
}

export function PuzzleOutcome(props: OutcomeProps): JSX.Element {
  const { mode, match } = untrack(() => ({ ...props }))
  const { catalogue } = mode.getSnapshot().context
  const settling = useSettling()
  const { result, players } = match.duel
  const rival = rivalOf(match.seat)
  const solved = result?.winner === match.seat
  const choice = (name: string, event: DuelModeEvent, first = false): JSX.Element => (
    <Button
      tone={first ? 'primary' : 'plain'}
      autofocus={first}
      onClick={onceSettled(() => mode.send(event))}
    >
      {name}
    </Button>
  )
  useActions(ACTION_PRIORITY.dialog + 1, (action) => {
    if (action !== 'undo') return undefined
    mode.send({ type: 'undo' })
    return 'handled'
  })
  return (
    <Dialog
      heading={solved ? 'Solved' : 'Not yet'}
      class="duel-outcome"
      data-result={solved ? 'won' : 'lost'}
      data-verdict={solved ? 'solved' : 'failed'}
      data-settling={flag(settling())}
      dismissAs="Puzzles"
      onDismiss={() => mode.send({ type: 'to-puzzles' })}
      actions={
        <>
          {choice('Undo', { type: 'undo' }, !solved)}
          {choice('Try again', { type: 'retry' })}
          {choice('Next puzzle', { type: 'next-puzzle' }, solved)}
        </>
      }
    >
      <Victor figure={contenderOn(catalogue, match, solved ? match.seat : rival).figure} />
      <p>
        {result
          ? endingOf(catalogue, match, result)
          : `The turn is over, and the rival still has ${players[rival].hp} health`}
        .
      </p>
      <p class="lore">{match.puzzle?.name}</p>
    </Dialog>
  )
}

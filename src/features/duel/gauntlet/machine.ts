import { type ActorRefFrom, assign, enqueueActions, setup } from 'xstate'
import {
  applyInGauntlet,
  type DuelCatalogue,
  type GauntletCommand,
  type GauntletStage,
  startGauntlet,
} from '../../../engine/duel'
import type { SavedGauntlet } from '../../../profile/duel-progress'
import { duelRecordingId } from '../../../profile/recording/digest'
import type { Host } from '../../../ui/kit/host'
import type { GauntletChanged } from '../context/mode'

interface GauntletInput {
  readonly catalogue: DuelCatalogue
  readonly host: Host<GauntletChanged>
  /** Null if none is in progress. One that ends stays here, to be shown. */
  readonly gauntlet: SavedGauntlet | null
  /** The player has come from the table, where its duel has a result. */
  readonly settling: boolean
}

interface GauntletContext extends GauntletInput {
  /** The one of the spoils for which a card is to be given up. */
  readonly wanted: string | null
}

export type GauntletEvent =
  | { type: 'begin'; id: string; seed: string }
  | { type: 'choose'; offer: number }
  | { type: 'fight' }
  | { type: 'want'; card: string }
  | { type: 'give-up'; card: string }
  | { type: 'go-on' }
  | { type: 'ask-to-abandon' }
  | { type: 'abandon' }
  | { type: 'cancel' }
  | { type: 'again' }

const isAt =
  (...kinds: GauntletStage['kind'][]) =>
  ({ context }: { context: GauntletContext }): boolean =>
    kinds.some((kind) => context.gauntlet?.stage.kind === kind)

/** Null if the engine refuses. A bout that is settled leaves the id of its recording. */
function after({ catalogue, gauntlet }: GauntletContext, command: GauntletCommand): SavedGauntlet | null {
  const outcome = gauntlet && applyInGauntlet(catalogue, gauntlet, command)
  if (!gauntlet || !outcome?.ok) return null
  const { stage, recordings } = gauntlet
  const settled =
    command.type === 'settle' && stage.kind === 'duel' ? [duelRecordingId(stage.match.tape ?? '')] : []
  return { ...gauntlet, ...outcome.state, recordings: [...recordings, ...settled] }
}

/** The Gauntlet between its duels. It is done when one is to be played, and is started again after it. */
export const gauntletMachine = setup({
  types: { context: {} as GauntletContext, input: {} as GauntletInput, events: {} as GauntletEvent },
  guards: {
    noneBegun: ({ context }) => context.gauntlet === null,
    comesFromTable: ({ context }) => context.settling,
    atOffer: isAt('hero', 'draft', 'boon'),
    atLadder: isAt('ladder'),
    atDuel: isAt('duel'),
    atSpoils: isAt('spoils'),
  },
  actions: {
    begin: enqueueActions(({ context, enqueue }, { id, seed }: { id: string; seed: string }) => {
      const gauntlet = { ...startGauntlet(context.catalogue, seed), id, recordings: [] }
      enqueue.assign({ gauntlet })
      enqueue.sendTo(context.host, { type: 'gauntlet-changed', gauntlet })
    }),
    command: enqueueActions(({ context, enqueue }, command: GauntletCommand) => {
      const gauntlet = after(context, command)
      if (gauntlet === null) return
      enqueue.assign({ gauntlet })
      enqueue.sendTo(context.host, { type: 'gauntlet-changed', gauntlet })
    }),
  },
}).createMachine({
  id: 'gauntlet',
  context: ({ input }) => ({ ...input, wanted: null }),
  initial: 'arriving',
  states: {
    arriving: {
      always: [
        { guard: 'noneBegun', target: 'gate' },
        {
          guard: 'comesFromTable',
          target: 'routing',
          actions: { type: 'command', params: { type: 'settle' } },
        },
        'routing',
      ],
    },
    gate: { on: { begin: { target: 'routing', actions: { type: 'begin', params: ({ event }) => event } } } },
    routing: {
      always: [
        { guard: 'atOffer', target: 'underWay.offer' },
        { guard: 'atLadder', target: 'underWay.ladder' },
        { guard: 'atSpoils', target: 'underWay.spoils' },
        { guard: 'atDuel', target: 'duel' },
        'ended',
      ],
    },
    underWay: {
      initial: 'offer',
      on: { 'ask-to-abandon': 'abandoning' },
      states: {
        /** Of heroes, of pairs or of boons. */
        offer: {
          on: {
            choose: {
              target: '#gauntlet.routing',
              actions: { type: 'command', params: ({ event }) => event },
            },
          },
        },
        ladder: {
          on: {
            fight: {
              target: '#gauntlet.routing',
              actions: { type: 'command', params: ({ event }) => event },
            },
          },
        },
        spoils: {
          on: {
            want: { target: 'swapping', actions: assign({ wanted: ({ event }) => event.card }) },
            'go-on': {
              target: '#gauntlet.routing',
              actions: { type: 'command', params: ({ event }) => event },
            },
          },
        },
        swapping: {
          on: {
            'give-up': {
              target: '#gauntlet.routing',
              actions: {
                type: 'command',
                params: ({ context, event }) => ({
                  type: 'swap',
                  take: context.wanted ?? '',
                  drop: event.card,
                }),
              },
            },
            cancel: 'spoils',
          },
        },
      },
    },
    abandoning: {
      on: {
        abandon: { target: 'routing', actions: { type: 'command', params: ({ event }) => event } },
        cancel: 'routing',
      },
    },
    duel: { type: 'final' },
    ended: { on: { again: { target: 'gate', actions: assign({ gauntlet: null }) } } },
  },
})

export type GauntletActor = ActorRefFrom<typeof gauntletMachine>

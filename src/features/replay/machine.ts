import { type ActorRefFrom, assign, fromPromise, raise, setup } from 'xstate'
import { Fault, type ReplayRequest, type Speed, SPEEDS } from '../../storage'
import type { Host } from '../../ui/kit/host'
import type { Comparison, Film, Fork, Programme } from '../../ui/replay/programme'

/** What must be said before anything is watched, or in its place. */
export interface Caveat {
  readonly heading: string
  /** How the recording says that the game came out. */
  readonly result?: string
  readonly text: string
}

export interface Opened {
  /** Null if there is nothing to watch. */
  readonly programme: Programme | null
  readonly caveat: Caveat | null
}

export interface ReplayInput {
  readonly request: ReplayRequest
  readonly open: (request: ReplayRequest, signal: AbortSignal) => Promise<Opened>
  readonly host: Host<{ type: 'leave-replay' }>
}

interface ReplayContext extends ReplayInput, Opened {
  /** A moment of the film on show. */
  readonly at: number
  readonly speed: Speed
  /** While a turning point is on show: its two lines, and which of them. */
  readonly fork: (Fork & { readonly line: number }) | null
  /** The practice game. Each try at it is another object. */
  readonly attempt: { readonly at: number } | null
  readonly result: { readonly comparison: Comparison; readonly goesOn: boolean } | null
  /** Where practice was begun, and so leads back to. */
  readonly origin: 'watching' | 'review' | 'outside'
}

export type ReplayEvent =
  | { type: 'play' | 'pause' | 'change-speed' | 'watch' | 'review' | 'back' | 'leave' }
  | { type: 'step'; by: number }
  | { type: 'jump'; to: number }
  | { type: 'show-line'; fork: Fork; line: number }
  | { type: 'practise'; at?: number }
  | { type: 'menu' | 'hint' | 'resume' | 'try-again' }
  | { type: 'result'; comparison: Comparison; goesOn: boolean }

export function filmOf({ programme, fork }: Pick<ReplayContext, 'programme' | 'fork'>): Film | undefined {
  return fork ? fork.lines[fork.line]?.film : programme?.film
}

const within = (context: ReplayContext, at: number): number =>
  Math.max(0, Math.min(filmOf(context)?.length ?? 0, at))

function refusal(error: unknown): Caveat {
  const text = error instanceof Fault ? error.message : 'The browser could not read it.'
  return { heading: 'This recording cannot be opened', text }
}

function firstMoment({ floor }: ReplayRequest, programme: Programme | null): number {
  return programme?.film.chapters.find((chapter) => floor !== undefined && chapter.floor === floor)?.at ?? 0
}

const replaySetup = setup({
  types: { context: {} as ReplayContext, input: {} as ReplayInput, events: {} as ReplayEvent },
  actors: {
    open: fromPromise<Opened, ReplayInput>(({ input, signal }) => input.open(input.request, signal)),
  },
  delays: { moment: ({ context }) => filmOf(context)?.duration(context.at, context.speed) ?? 0 },
  guards: {
    mustWarn: ({ context: { programme, caveat, request } }) =>
      programme === null || (caveat !== null && ['file', 'link'].includes(request.source.from)),
    canBeWatched: ({ context }) => context.programme !== null,
    cameToReview: ({ context }) => context.request.purpose === 'review',
    cameToRetry: ({ context }) => context.request.purpose === 'retry',
    atEnd: ({ context }) => context.at === filmOf(context)?.length,
    onLine: ({ context }) => context.fork !== null,
    fromReview: ({ context }) => context.origin === 'review',
    goesOn: ({ context }) => context.result?.goesOn ?? true,
  },
  actions: {
    leaveLine: assign(({ context: { fork } }) => (fork ? { at: fork.at, fork: null } : {})),
    beginPractice: assign(({ context: { programme, fork, at }, event }, origin: ReplayContext['origin']) => {
      const asked = (event.type === 'practise' ? event.at : undefined) ?? fork?.at ?? at
      const from = programme?.playableAt(origin === 'outside' ? programme.film.length : asked) ?? 0
      return { at: from, attempt: { at: from }, fork: null, origin: fork ? 'review' : origin }
    }),
  },
})

const showLine = replaySetup.assign(({ event }) =>
  event.type === 'show-line' ? { fork: { ...event.fork, line: event.line }, at: 0 } : {},
)

/** Watching a recording, its review, and practice from it. It is handed no store, so it can change nothing that is saved. */
export const replayMachine = replaySetup.createMachine({
  id: 'replay',
  context: ({ input }) => ({
    ...input,
    programme: null,
    caveat: null,
    at: 0,
    speed: 'normal',
    fork: null,
    attempt: null,
    result: null,
    origin: 'outside',
  }),
  initial: 'opening',
  on: { leave: '.left', back: '.left' },
  states: {
    opening: {
      invoke: {
        src: 'open',
        input: ({ context }) => context,
        onDone: {
          target: 'opened',
          actions: assign(({ context, event: { output } }) => ({
            ...output,
            at: firstMoment(context.request, output.programme),
          })),
        },
        onError: { target: 'warning', actions: assign({ caveat: ({ event }) => refusal(event.error) }) },
      },
    },
    opened: {
      always: [
        { guard: 'mustWarn', target: 'warning' },
        { guard: 'cameToRetry', target: 'practice', actions: { type: 'beginPractice', params: 'outside' } },
        { guard: 'cameToReview', target: 'watching', actions: raise({ type: 'review' }) },
        'watching',
      ],
    },
    warning: { on: { watch: { guard: 'canBeWatched', target: 'watching' } } },
    watching: {
      initial: 'playing',
      on: {
        step: {
          target: '.paused',
          actions: assign({ at: ({ context, event }) => within(context, context.at + event.by) }),
        },
        jump: {
          target: '.paused',
          actions: assign({ at: ({ context, event }) => within(context, event.to) }),
        },
        'change-speed': {
          actions: assign({ speed: ({ context }) => SPEEDS[SPEEDS.indexOf(context.speed) + 1] ?? 'normal' }),
        },
        'show-line': { target: '.playing', actions: showLine },
        review: 'review',
        back: { guard: 'onLine', target: 'review' },
        practise: { target: 'practice', actions: { type: 'beginPractice', params: 'watching' } },
      },
      states: {
        playing: {
          always: { guard: 'atEnd', target: 'paused' },
          after: {
            moment: {
              target: 'playing',
              reenter: true,
              actions: assign({ at: ({ context }) => context.at + 1 }),
            },
          },
          on: { pause: 'paused' },
        },
        paused: {
          on: { play: [{ guard: 'atEnd', target: 'playing', actions: assign({ at: 0 }) }, 'playing'] },
        },
      },
    },
    review: {
      entry: 'leaveLine',
      on: {
        watch: 'watching',
        back: [{ guard: 'cameToReview', target: 'left' }, 'watching.paused'],
        'show-line': { target: 'watching', actions: showLine },
        practise: { target: 'practice', actions: { type: 'beginPractice', params: 'review' } },
      },
    },
    practice: {
      initial: 'playing',
      exit: assign({ attempt: null, result: null }),
      on: {
        'try-again': {
          target: '.playing',
          actions: assign({ attempt: ({ context }) => ({ at: context.at }), result: null }),
        },
        resume: { guard: 'goesOn', target: '.playing', actions: assign({ result: null }) },
        result: { target: '.comparing', actions: assign({ result: ({ event }) => event }) },
        back: [{ guard: 'fromReview', target: 'review' }, 'watching.paused'],
      },
      states: {
        playing: { on: { menu: 'paused', hint: 'hinting' } },
        paused: { on: { hint: 'hinting' } },
        hinting: {},
        comparing: {},
      },
    },
    left: { entry: ({ context }) => context.host.send({ type: 'leave-replay' }), type: 'final' },
  },
})

export type ReplayActor = ActorRefFrom<typeof replayMachine>

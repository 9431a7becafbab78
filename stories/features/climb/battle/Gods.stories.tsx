import type { Meta, StoryObj } from 'storybook-solidjs-vite'
import type { GodId } from '../../../../src/features/climb/context/great-moves'
import { required } from '../../../../tests/support/game'
import { aboutToStrike, facing, freeing, nearItsNextPhase } from '../../../../tests/support/gods'
import { climbOf, inRun } from '../../../support/climb'
import { type ScrubArgs, scrubbed } from '../../../support/scrubbed'
import { onPhone } from '../../../support/viewports'

/** The moments of a god's fight. Those that loop can be stood at any instant: turn `looping` off. */
export default { title: 'Climb/Gods' } satisfies Meta

const entrance = (god: GodId): StoryObj<ScrubArgs> =>
  scrubbed(
    inRun(() => facing(god), { shows: `[data-god=${god}]` }),
    2.2,
  )

function signature(god: GodId): StoryObj<ScrubArgs> {
  const story = inRun(() => aboutToStrike(god), {
    steps: (session) =>
      required(climbOf(session).getSnapshot().children.battle, 'battle').send({ type: 'end-turn' }),
    shows: '[data-forecast]',
  })
  return scrubbed(story, 1.6)
}

function phase(god: GodId): StoryObj {
  return inRun(() => nearItsNextPhase(god), {
    steps(session) {
      const actor = required(climbOf(session).getSnapshot().children.battle, 'battle')
      const { piles, enemies } = actor.getSnapshot().context.shown
      const held = { kind: 'card', instance: required(piles.hand[0], 'card').instance } as const
      actor.send({ type: 'play', held, target: enemies[0]?.id })
    },
    shows: `[data-backdrop=${god}-2]`,
  })
}

export const ARising = entrance('hollow-sun')
export const ARisingOnPhone = onPhone(ARising)
export const ADescent = entrance('silent-bell')
export const ALooming = entrance('unblinking')

export const Eclipse = signature('hollow-sun')
export const EclipseOnPhone = onPhone(Eclipse)
export const Reaping = signature('harvest-widow')
export const Strike = signature('old-serpent')
export const Palisade = signature('unrelieved')
export const Breakers = signature('tide-mother')
export const Toll = signature('silent-bell')
export const Verdict = signature('unblinking')
export const Decree = signature('empty-throne')
export const Collection = signature('borrowed-moon')
export const LettingSlip = signature('the-bearer')

export const TheApseBurns = phase('hollow-sun')

export const Victory = inRun(() => freeing('harvest-widow'), { shows: '[data-screen=victory] .freed' })
export const VictoryOnPhone = onPhone(Victory)

export const Freed = inRun(() => freeing('tide-mother').takeGold(), {
  shows: '[data-screen=narration] .freed',
})
export const FreedOnPhone = onPhone(Freed)

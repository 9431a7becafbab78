import type { Meta, StoryObj } from 'storybook-solidjs-vite'
import { type GodId, isGod } from '../../../../src/features/climb/context/great-moves'
import { type Game, required } from '../../../../tests/support/game'
import { aboutToStrike, atItsLast, facing, freeing, nearItsNextPhase } from '../../../../tests/support/gods'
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

/** The hero plays a Strike on the god. */
function struck(start: () => Game, shows: string): StoryObj {
  return inRun(start, {
    steps(session) {
      const actor = required(climbOf(session).getSnapshot().children.battle, 'battle')
      const { piles, enemies } = actor.getSnapshot().context.shown
      const { instance } = required(
        piles.hand.find(({ card }) => card === 'strike'),
        'Strike',
      )
      actor.send({
        type: 'play',
        held: { kind: 'card', instance },
        target: enemies.find(({ enemy }) => isGod(enemy))?.id,
      })
    },
    shows,
  })
}

const phase = (god: GodId): StoryObj => struck(() => nearItsNextPhase(god), `[data-backdrop=${god}-2]`)

/** It goes on from the last blow to the victory. */
const release = (god: GodId): StoryObj => struck(() => atItsLast(god), `[data-backdrop=${god}-freed]`)

export const SunEnters = entrance('hollow-sun')
export const SunAttacks = signature('hollow-sun')
export const SunChanges = phase('hollow-sun')
export const SunIsFreed = release('hollow-sun')

export const WidowEnters = entrance('harvest-widow')
export const WidowAttacks = signature('harvest-widow')
export const WidowChanges = phase('harvest-widow')
export const WidowIsFreed = release('harvest-widow')

export const SerpentEnters = entrance('old-serpent')
export const SerpentAttacks = signature('old-serpent')
export const SerpentChanges = phase('old-serpent')
export const SerpentIsFreed = release('old-serpent')

export const UnrelievedEnters = entrance('unrelieved')
export const UnrelievedAttacks = signature('unrelieved')
export const UnrelievedChanges = phase('unrelieved')
export const UnrelievedIsFreed = release('unrelieved')

export const TideMotherEnters = entrance('tide-mother')
export const TideMotherAttacks = signature('tide-mother')
export const TideMotherChanges = phase('tide-mother')
export const TideMotherIsFreed = release('tide-mother')

export const BellEnters = entrance('silent-bell')
export const BellAttacks = signature('silent-bell')
export const BellChanges = phase('silent-bell')
export const BellIsFreed = release('silent-bell')

export const UnblinkingEnters = entrance('unblinking')
export const UnblinkingAttacks = signature('unblinking')
export const UnblinkingChanges = phase('unblinking')
export const UnblinkingIsFreed = release('unblinking')

export const ThroneEnters = entrance('empty-throne')
export const ThroneAttacks = signature('empty-throne')
export const ThroneChanges = phase('empty-throne')
export const ThroneIsFreed = release('empty-throne')

export const MoonEnters = entrance('borrowed-moon')
export const MoonAttacks = signature('borrowed-moon')
export const MoonChanges = phase('borrowed-moon')
export const MoonIsFreed = release('borrowed-moon')

export const BearerEnters = entrance('the-bearer')
export const BearerAttacks = signature('the-bearer')
export const BearerChanges = phase('the-bearer')
export const BearerIsFreed = release('the-bearer')

export const EntranceOnPhone = onPhone(SunEnters)
export const AttackOnPhone = onPhone(SunAttacks)

export const Victory = inRun(() => freeing('harvest-widow'), { shows: '[data-screen=victory] .freed' })
export const VictoryOnPhone = onPhone(Victory)

export const Freed = inRun(() => freeing('tide-mother').takeGold(), {
  shows: '[data-screen=narration] .freed',
})
export const FreedOnPhone = onPhone(Freed)

import type { Meta, StoryObj } from 'storybook-solidjs-vite'
import { waitFor } from 'xstate'
import { BIG_TURNS } from '../../../../tests/support/big-turns'
import { required } from '../../../../tests/support/game'
import { climbOf, inRun } from '../../../support/climb'
import { onPhone } from '../../../support/viewports'

/** Each hero plays a hand that wins the battle. The story is held on the last blow. */
export default { title: 'Climb/Big turns' } satisfies Meta

function bigTurn(hero: keyof typeof BIG_TURNS): StoryObj {
  return inRun(BIG_TURNS[hero], {
    async steps(session) {
      const actor = required(climbOf(session).getSnapshot().children.battle, 'battle')
      const table = () => actor.getSnapshot().context.run.scene.battle
      const hand = table().piles.hand
      for (const { instance } of hand) {
        await waitFor(actor, (state) => !state.hasTag('playing'))
        const target = table().enemies.find(({ hp }) => hp > 0)?.id
        actor.send({ type: 'play', held: { kind: 'card', instance }, target })
      }
      await session.holdAt(
        actor,
        ({ context }) => context.lastBlow !== null && !context.pending.includes(context.lastBlow),
      )
    },
    shows: '[data-enemy][data-hp="0"]',
  })
}

export const Warden = bigTurn('warden')
export const WardenOnPhone = onPhone(Warden)

export const Cantor = bigTurn('cantor')
export const CantorOnPhone = onPhone(Cantor)

export const Kindler = bigTurn('kindler')
export const KindlerOnPhone = onPhone(Kindler)

export const Wheelwright = bigTurn('wheelwright')
export const WheelwrightOnPhone = onPhone(Wheelwright)

import type { Meta } from 'storybook-solidjs-vite'
import { battle } from '../../../../tests/support/scenario'
import { inRun } from '../../../support/climb'
import { onPhone } from '../../../support/viewports'

/** How figures move. Play a card or end the turn to see them strike, flinch and fall. */
export default { title: 'Climb/Figures' } satisfies Meta

const jointed = { shows: '[data-hero] [data-jointed]' }

export const WardenKeepingVigil = inRun(
  () =>
    battle({
      hero: 'warden',
      enemies: ['old-serpent'],
      hand: ['lantern-watch', 'ready-spear', 'night-rounds', 'strike'],
    }),
  jointed,
)

export const CantorInFullVoice = inRun(
  () =>
    battle({
      hero: 'cantor',
      enemies: ['tide-mother'],
      energy: 9,
      hand: ['defend', 'strike', 'defend', 'strike', 'defend', 'strike'],
    })
      .play('defend')
      .play('strike')
      .play('defend')
      .play('strike'),
  jointed,
)

export const KindlerAblaze = inRun(
  () =>
    battle({
      hero: { is: 'kindler', statuses: { embers: 9 } },
      enemies: ['harvest-widow'],
      hand: ['white-heat', 'strike'],
    }),
  jointed,
)

export const WheelwrightTurning = inRun(
  () =>
    battle({
      hero: 'wheelwright',
      enemies: ['unblinking'],
      hand: ['shoulder-to-it', 'shoulder-to-it', 'strike'],
    }),
  jointed,
)

export const AboutToStrikeHard = inRun(
  () => battle({ enemies: ['lesser-shade', 'bone-crawler'], hp: 6, hand: ['strike', 'defend'] }),
  {
    shows: '.smoulder',
  },
)
export const AboutToStrikeHardOnPhone = onPhone(AboutToStrikeHard)

/** Each dies to one Strike. */
export const MannersAndDeaths = inRun(
  () =>
    battle({
      enemies: ['window-saint', 'rafter-harpy', 'tallow-hulk', 'gear-cherub', 'lamp-angler'].map((is) => ({
        is,
        hp: 1,
      })),
      energy: 9,
      hand: ['strike', 'strike', 'strike', 'strike', 'strike'],
    }),
  jointed,
)

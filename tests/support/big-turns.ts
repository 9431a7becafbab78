import type { Game } from './game'
import { battle, type BattleOptions } from './scenario'

function turn(hand: string, options: BattleOptions): Game {
  const draw = ['strike', 'defend', 'strike', 'defend', 'strike']
  return battle({ hand: hand.split(' '), draw, energy: 5, round: 3, ...options })
}

function atWheel(game: Game): Game {
  const spokes = [{ damage: 9 }, { sweep: 7 }, { damage: 6, sweep: 4 }]
  return game.withBattle({ wheel: { ...game.battle.wheel, spokes } })
}

/** For each hero, a hand that wins its battle when played from the left, each card on the first enemy that stands. */
export const BIG_TURNS = {
  warden: () =>
    turn('nettle-lash+ warding-sweep+ ready-spear+ pull-the-keystone+', {
      hero: { is: 'warden', armour: 12 },
      enemies: ['rafter-harpy', 'dark-acolyte', 'dust-verger'],
    }),
  cantor: () =>
    turn('quick-trill+ defend call-and-answer+ defend great-amen+', {
      act: 'drowned-cloister',
      hero: { is: 'cantor', statuses: { strength: 2 } },
      energy: 6,
      enemies: [{ is: 'eel-abbot', hp: 88 }],
    }),
  kindler: () =>
    turn('flint-and-steel+ lamp-swing+ flint-and-steel+ pillar-of-fire+', {
      act: 'broken-orrery',
      hero: { is: 'kindler', statuses: { embers: 3 } },
      enemies: [{ is: 'meteor-ram', hp: 92 }, 'star-moth', { is: 'null-priest', hp: 50 }],
    }),
  wheelwright: () =>
    atWheel(
      turn('studded-rim+ scythed-hub+ shoulder-to-it+ the-wheels-come-off+', {
        act: 'drowned-cloister',
        hero: 'wheelwright',
        enemies: [{ is: 'eel-abbot', hp: 95 }, 'weeping-siren'],
      }),
    ),
} satisfies Record<string, () => Game>

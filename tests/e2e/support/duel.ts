import type { Locator } from '@playwright/test'
import { chooseDuelCommand, DUEL_BOTS } from '../../../src/bots/duel'
import { duelCatalogue as catalogue } from '../../../src/content/duel'
import {
  apply,
  dealRival,
  kindOf,
  NO_INSTANCE,
  type Side,
  startMatch,
  viewOf,
  type Duel,
  type DuelCommand,
  type DuelLevel,
  type Match,
  type Place,
} from '../../../src/engine/duel'
import type { Speed } from '../../../src/storage'
import { adviceWithCards } from '../../support/duel-table'
import { expect, type Game } from './game'
import { mouse, type Hands } from './hands'
import { expectReading } from './waiting'

interface TableOptions {
  seed?: string
  level?: DuelLevel
  speed?: Speed
  hands?: Hands
}

/** The table in the page, beside the same duel played through the engine. */
export class DuelTable {
  duel: Duel

  constructor(
    readonly game: Game,
    readonly match: Match,
  ) {
    this.duel = match.duel
    this.playRival()
  }

  /** From a fresh page to the player's first turn, with the first ready deck. */
  static async open(game: Game, options: TableOptions = {}) {
    const { seed = 'duel', level = 'greedy', speed = 'instant', hands = mouse(game.page) } = options
    await game.page.goto(`./?seed=${seed}`)
    await hands.press(game.button('Settings'))
    await hands.choose(game.page.getByRole('radio', { name: speed }))
    for (const name of ['Close', 'Duel']) await hands.press(game.button(name))
    await hands.choose(game.page.locator(`input[value=${level}]`))
    await hands.press(game.button('Begin'))
    const [own] = catalogue.decks
    const table = new DuelTable(
      game,
      startMatch(catalogue, { seed, level, own, rival: dealRival(catalogue, seed, own.id) }),
    )
    await table.expectModel()
    return table
  }

  /** What a greedy player would do now. */
  get fullAdvice(): DuelCommand {
    return chooseDuelCommand(catalogue, viewOf(this.duel, this.side), DUEL_BOTS.greedy)!
  }

  /** The same, for one who only plays cards and ends the turn. */
  get advice(): DuelCommand {
    return adviceWithCards(this.duel)
  }

  /** The near side of the table. */
  get side(): Side {
    return kindOf(this.match) === 'two-players' ? this.duel.active : this.match.seat
  }

  /** The hero's power goes by the id 0. */
  card(instance: number): Locator {
    return this.game.page.locator(
      instance === NO_INSTANCE
        ? '[data-owner=own] [data-power]'
        : `[data-zone=hand] [data-instance="${instance}"]`,
    )
  }

  place(at: Place): Locator {
    const side = `[data-side=${at.side === this.side ? 'own' : 'rival'}]`
    return this.game.page.locator(
      at.kind === 'hero' ? `[data-hero]${side}` : `[data-lane="${at.lane}"]${side}`,
    )
  }

  /** Lifts a card and holds it over a point, with the button still down. */
  async carry(instance: number, to: { x: number; y: number }): Promise<void> {
    const { page } = this.game
    await this.card(instance).hover({ position: { x: 20, y: 30 } })
    await page.mouse.down()
    await page.mouse.move(to.x, to.y, { steps: 3 })
    await expect(this.game.page.locator('[data-zone=drag] [data-face]')).toHaveCount(1)
  }

  /** Makes in the engine the move that was just made in the page, and holds the page to the result. */
  async follow(command: DuelCommand): Promise<void> {
    this.note(command)
    await this.expectModel()
    // A creature ignores a press in its first moments, as the second half of a double click.
    const next = this.duel.result === null && this.duel.active === this.side ? this.advice : null
    if (next?.type === 'play') await expect(this.place(next.at).locator('[data-settling]')).toHaveCount(0)
  }

  /** Only makes it in the engine. */
  note(command: DuelCommand): void {
    this.apply(command)
    if (command.type === 'attack' && this.duel.result === null)
      this.apply({ type: 'end', side: command.side })
    this.playRival()
  }

  /** Views = model, and the drag layer is empty. */
  async expectModel(): Promise<void> {
    const seat = this.side
    const { players, result, turn } = this.duel
    const sides = { own: players[seat], rival: players[1 - seat] }
    const read = () => {
      const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)]
      return {
        turn: all('[data-screen=duel]')[0]?.dataset.turn,
        ready: all('[data-ready]').length === 1,
        hand: all('[data-zone=hand] [data-face]').map(
          (face) => face.closest<HTMLElement>('[data-instance]')!.dataset.instance,
        ),
        heroes: Object.fromEntries(all('[data-hero]').map(({ dataset }) => [dataset.side, dataset.hp])),
        tokens: all('[data-lane] [data-card]')
          .map((token) => {
            const { side, lane } = token.closest<HTMLElement>('[data-lane]')!.dataset
            const stats = [...token.querySelectorAll('[data-stat]')].map((stat) => stat.textContent)
            return `${side} ${lane} ${token.dataset.card} ${stats.join('/')}`
          })
          .sort(),
        faces: all('[data-face]').filter((face) => !face.closest('.last-played')).length,
        dragged: all('[data-zone=drag] *').length,
      }
    }
    await expectReading(this.game.page, read, {
      turn: String(turn),
      ready: result === null,
      hand: sides.own.hand.map(({ instance }) => String(instance)),
      heroes: { own: String(sides.own.hp), rival: String(sides.rival.hp) },
      tokens: Object.entries(sides)
        .flatMap(([side, { lanes }]) =>
          lanes.flatMap((unit, lane) =>
            unit ? `${side} ${lane} ${unit.card} ${unit.attack}/${unit.hp}` : [],
          ),
        )
        .sort(),
      faces: sides.own.hand.length,
      dragged: 0,
    })
  }

  private apply(command: DuelCommand): void {
    const outcome = apply(catalogue, this.duel, command)
    if (!outcome.ok) throw new Error(outcome.refusal.code)
    this.duel = outcome.state
  }

  private playRival(): void {
    const { level, seat } = this.match
    while (level !== null && this.duel.result === null && this.duel.active !== seat) {
      this.apply(chooseDuelCommand(catalogue, viewOf(this.duel, this.duel.active), DUEL_BOTS[level])!)
    }
  }
}

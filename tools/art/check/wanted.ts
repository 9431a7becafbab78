import { type Content, NODE_KINDS, STATUS_IDS } from '../../../src/engine/climb'
import { PROP_IDS } from '../../../src/features/climb/flourishes/props'
import { arenaOf, moodsOf, SPRITE_IDS } from '../../../src/features/climb/gods/staging'
import { DUEL_TERMS } from '../../../src/text/duel/glossary'
import {
  DUEL_SIGNS,
  EXTRAS,
  FRAMES,
  INTENT_ICONS,
  MARK_ICONS,
  ORNAMENTS,
  PLAIN_ICONS,
  TRAIT_ICONS,
} from '../../../src/ui/art/ids'
import { SCENERY } from '../../../src/ui/art/scenery'

/** The backdrops that have near pictures at their sides. */
const FRAMED = [
  'title',
  'temple',
  'nave',
  'orchard',
  'cloister',
  'orrery',
  'summit',
  'duel',
  'shop',
  'campfire',
]

const under = (kind: string, ids: readonly string[]): string[] => ids.map((id) => `${kind}/${id}`)
const idsOf = (things: readonly { readonly id: string }[]): string[] => things.map(({ id }) => id)
const phasesOf = ({ id, phases = [] }: Content['enemies'][number]): string[] =>
  phases.map((_, later) => `${id}-${later + 2}`)

/** Every picture that the game can ask for, as `kind/id`. Two things with one id are listed twice. */
export function wantedBy({
  cards,
  duel,
  items,
  heroes,
  enemies,
  events,
  acts,
  resources = [],
  enchantments = [],
}: Content): string[] {
  const phases = enemies.flatMap(phasesOf)
  const gods = enemies.filter(({ tier }) => tier === 'boss')
  return [
    ...under('cards', idsOf([...cards, ...duel.cards, ...duel.heroes.map(({ power }) => power)])),
    ...under('items', idsOf(items)),
    ...under('events', [...idsOf(events), 'blessing']),
    ...under('figures', [...idsOf([...heroes, ...enemies]), ...phases, ...EXTRAS]),
    ...under('figures', [
      ...duel.heroes.map(({ id }) => `duellist-${id}`),
      ...duel.rivals.map(({ id }) => `rival-${id}`),
    ]),
    ...under('parts', [...idsOf(heroes), ...gods.flatMap((god) => [god.id, ...phasesOf(god)])]),
    ...under('portraits', idsOf(heroes)),
    ...under('icons', [
      ...STATUS_IDS,
      ...idsOf(resources),
      ...enchantments.map(({ id }) => `enchantment-${id}`),
      ...MARK_ICONS,
      ...TRAIT_ICONS,
      ...INTENT_ICONS,
      ...PLAIN_ICONS,
      ...DUEL_SIGNS,
      ...NODE_KINDS.map((kind) => `node-${kind}`),
      ...DUEL_TERMS.map(({ term }) => `duel-${term}`),
    ]),
    ...under('backdrops', [...new Set([...Object.keys(SCENERY), ...acts.map(({ backdrop }) => backdrop)])]),
    ...under('scenery', [...FRAMED.flatMap((id) => [`${id}-left`, `${id}-right`]), 'title-adrift']),
    ...under(
      'arenas',
      gods.flatMap((god) => moodsOf(god).map((mood) => arenaOf(god.id, mood))),
    ),
    ...under('freed', idsOf(gods)),
    ...under('sprites', SPRITE_IDS),
    ...under('cutouts', [...idsOf(cards.filter(({ rarity }) => rarity === 'Rare')), ...PROP_IDS]),
    ...under('frames', FRAMES),
    ...under('ornaments', ORNAMENTS),
  ]
}

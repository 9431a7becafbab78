import { type Catalogue, endingOf, heightOf, positionOf, type Run, type Scene } from '../../engine/climb'
import { isUndecided } from '../../engine/duel'
import type { DuelProgress } from '../../profile/duel-progress'
import { listedGauntlets } from '../../profile/duels/gauntlets'
import { openLevel } from '../../profile/profile'
import { quoted } from '../save/printable'
import type { Archive } from '../save/save'

const WHEREABOUTS: Readonly<Record<Scene['kind'], string>> = {
  narration: 'hearing the story',
  blessing: 'choosing a blessing',
  draft: 'drafting a deck',
  boon: 'between acts',
  map: 'on the map',
  battle: 'in a battle',
  victory: 'choosing a reward',
  portal: 'at a portal',
  treasure: 'at a treasure',
  campfire: 'at a campfire',
  shop: 'in a shop',
  event: 'at an event',
  ended: 'ended',
}

function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en-GB')} ${count === 1 ? one : many}`
}

/** The player's own texts are shown whole: the schema has bounded them. */
export function summariseRun(catalogue: Catalogue, run: Run): string {
  const here = positionOf(run)
  return [
    catalogue.heroes.get(run.hero).name,
    `seed ${quoted(run.seed, Infinity)}`,
    ...(run.level > 0 ? [`level ${run.level}`] : []),
    ...(here ? [`floor ${heightOf(run)}`] : []),
    endingOf(run)?.result ?? WHEREABOUTS[run.scene.kind],
    `${run.hp}/${run.maxHp} health`,
    `${run.gold} gold`,
    counted(run.deck.length, 'card'),
    ...(run.practice ? ['practice'] : []),
  ].join(', ')
}

function summariseDuels(progress: DuelProgress): string {
  const { match, decks, record, gauntlet, honours } = progress
  const gauntlets = listedGauntlets(progress)
  const played = Object.values(record).reduce((sum, { wins, losses }) => sum + wins + losses, 0)
  const won = gauntlets.filter(({ result }) => result === 'won').length
  return [
    ...(isUndecided(match) ? ['one in progress'] : []),
    `${played} played`,
    counted(decks.length, 'saved deck'),
    ...(gauntlet ? ['a Gauntlet in progress'] : []),
    ...(gauntlets.length > 0 ? [`${won} of ${counted(gauntlets.length, 'Gauntlet')} won`] : []),
    ...(honours?.puzzles.length ? [`${counted(honours.puzzles.length, 'puzzle')} solved`] : []),
  ].join(', ')
}

/** What a file holds, in plain lines that are safe to print. */
export function summariseArchive(catalogue: Catalogue, archive: Archive): string[] {
  const { run, slots, history, profile, settings, duels, setAside } = archive
  const wins = history.filter(({ ending }) => ending.result === 'won').length
  const slotLines = slots
    .toSorted((a, b) => a.index - b.index)
    .map(
      (slot) =>
        `Slot ${slot.index + 1}, ${quoted(slot.name, Infinity)}: ${summariseRun(catalogue, slot.run)}`,
    )
  const levels = catalogue.heroes.all.flatMap(({ id, name }) =>
    profile.levels[id] ? `${name} ${openLevel(catalogue, profile, id)}` : [],
  )
  const discoveries = [
    counted(profile.cards.filter(catalogue.cards.has).length, 'card'),
    counted(profile.items.filter(catalogue.items.has).length, 'item'),
    counted(Object.keys(profile.enemies).filter(catalogue.enemies.has).length, 'enemy', 'enemies'),
  ]
  return [
    `Run: ${run ? summariseRun(catalogue, run) : setAside.some(({ section }) => section === 'run') ? 'set aside' : 'none'}`,
    ...(slots.length > 0 ? slotLines : ['Slots: none']),
    `History: ${history.length > 0 ? `${counted(history.length, 'run')}, ${wins} won` : 'none'}`,
    ...(archive.recordings.length > 0
      ? [`Recordings: ${archive.recordings.length.toLocaleString('en-GB')}`]
      : []),
    `Lane Duel: ${summariseDuels(duels)}`,
    `Discovered: ${discoveries.join(', ')}`,
    ...(levels.length > 0 ? [`Levels open: ${levels.join(', ')}`] : []),
    `Settings: ${settings.speed} speed${settings.reduceMotion ? ', reduced motion' : ''}`,
  ]
}

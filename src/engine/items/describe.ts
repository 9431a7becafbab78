import { voiceOf } from '../cards/resolve'
import type { Catalogue } from '../catalogue'
import { describeEffects, describeTraits, type Lens } from '../effects/describe'
import { plainText, withArticle } from '../effects/phrase'
import { listConsequences } from '../run/describe'

export function describeItem(catalogue: Catalogue, id: string, lens?: Lens): string {
  const item = catalogue.items.get(id)
  const voice = voiceOf(catalogue, lens)
  switch (item.kind) {
    case 'consumable':
      return plainText(describeEffects(item.effects, voice))
    case 'relic':
      return [
        ...describeTraits(item, voice),
        ...(item.triggers?.some(({ every }) => every !== undefined)
          ? ['It counts afresh in each battle.']
          : []),
        ...(item.gained ? [`When you find it, ${listConsequences(catalogue, item.gained)}.`] : []),
        ...(item.visit
          ? [
              `On reaching ${withArticle(item.visit.node)}, ${listConsequences(catalogue, item.visit.consequences)}.`,
            ]
          : []),
      ].join(' ')
    case 'shard':
      return `Spent when you next take Gold at a victory, for a bonus of ${item.bonusPercent}% of all your gold, at most ${item.bonusLimit}.`
  }
}

import { voiceOf } from '../cards/resolve'
import type { Catalogue } from '../catalogue'
import { describeEffects, describeModifier, describeTrigger, type Lens } from '../effects/describe'
import { plainText } from '../effects/phrase'

export function describeItem(catalogue: Catalogue, id: string, lens?: Lens): string {
  const item = catalogue.items.get(id)
  const voice = voiceOf(catalogue, lens)
  switch (item.kind) {
    case 'consumable':
      return plainText(describeEffects(item.effects, voice))
    case 'relic':
      return [
        ...(item.triggers ?? []).map((trigger) => describeTrigger(trigger, voice)),
        ...(item.modifiers ?? []).map(describeModifier),
      ]
        .map(plainText)
        .join(' ')
    case 'shard':
      return `Spent when you next take Gold at a victory, for a bonus of ${item.bonusPercent}% of all your gold, at most ${item.bonusLimit}.`
  }
}

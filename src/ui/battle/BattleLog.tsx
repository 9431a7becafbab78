import type { JSX } from 'solid-js'
import type { EnemyView } from '../../engine'
import type { Action } from '../../machines/battle'
import { useCatalogue } from '../game'
import { narrateBattle } from '../narration/battle'
import { RESETS } from '../narration/words'
import { Log } from '../table/Log'
import './BattleLog.css'

interface BattleLogProps {
  readonly log: readonly Action[]
  readonly enemies: readonly EnemyView[]
}

export function BattleLog(props: BattleLogProps): JSX.Element {
  const catalogue = useCatalogue()
  const entries = (): string[][] =>
    props.log
      // The console can swap the enemies for others, whom the earlier entries do not mean.
      .slice(Math.max(0, props.log.lastIndexOf('console')))
      .map((action) =>
        typeof action === 'string' ? [RESETS[action]] : narrateBattle(catalogue, props.enemies, action),
      )
      .filter((sentences) => sentences.length > 0)
  return (
    <Log entries={entries()} listClass="battle-log" buttonClass="pile">
      {([first, ...rest]) => (
        <li>
          <strong>{first}</strong> {rest.join(' ')}
        </li>
      )}
    </Log>
  )
}

// The text of docs/machines.md.
import { battleMachine } from '../../src/features/climb/battle/machine'
import { rewardMachine } from '../../src/features/climb/reward/machine'
import { gauntletMachine } from '../../src/features/duel/gauntlet/machine'
import { replayMachine } from '../../src/features/replay/machine'
import { inspectionMachine } from '../../src/ui/inspection/machine'
import { diagramOf } from './diagram'

export const MACHINES_PAGE = new URL('../../docs/machines.md', import.meta.url)

export function machinesPage(): string {
  return `# State machines

\`npm run diagrams\` writes this page from the machines, so do not edit it by hand.

A box is a state. An arrow names the event that leads to another, with any condition in brackets. An arrow with only a
condition is taken as soon as that holds, and one with no label is taken if no other is. \`done\` and \`error\` end a
state's background work. Events that leave the state unchanged are not drawn.

## Battle

\`turn\` and \`playback\` run side by side, so the player can act while the last move is still being shown. \`left\` follows
the aftermath, or an abandoned run. \`endTurn\` keeps a repeated press from ending a second turn.

\`\`\`mermaid
${diagramOf(battleMachine)}
\`\`\`

## Gauntlet

This is the Gauntlet between its duels. At \`duel\` it is done, and the Duel's own machine takes the match to the table.
That machine starts it again when the duel has been settled. \`routing\` goes by the stage that the engine has reached.

\`\`\`mermaid
${diagramOf(gauntletMachine)}
\`\`\`

## Inspection

The enlarged view of a card stays on that card until it closes.

\`\`\`mermaid
${diagramOf(inspectionMachine)}
\`\`\`

## Replay

A recording is watched, reviewed, or played on from as practice. \`warning\` says why one cannot be opened or checked.

\`\`\`mermaid
${diagramOf(replayMachine)}
\`\`\`

## Reward

After a victory, the player takes one reward. It is saved, and then its animation plays. If either never reports back, a
timer moves on.

\`\`\`mermaid
${diagramOf(rewardMachine)}
\`\`\`
`
}

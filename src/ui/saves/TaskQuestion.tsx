import { For, type JSX } from 'solid-js'
import type { Catalogue } from '../../engine'
import type { SavesTask } from '../../machines/saves'
import { summariseArchive, type Slot } from '../../storage'
import { useCatalogue } from '../game'
import { Confirm } from '../kit/Dialog'

const WORDING: Readonly<Record<SavesTask['kind'], { heading: string; confirmAs: string }>> = {
  save: { heading: 'Overwrite this slot?', confirmAs: 'Overwrite' },
  delete: { heading: 'Delete this slot?', confirmAs: 'Delete' },
  load: { heading: 'Load this slot?', confirmAs: 'Load' },
  import: { heading: 'Import this file?', confirmAs: 'Replace' },
  salvage: { heading: 'Nothing was imported', confirmAs: 'Play it anyway' },
}

function fate(slot: Slot | undefined, words: string): JSX.Element {
  return (
    <p>
      “<bdi>{slot?.name}</bdi>” {words}
    </p>
  )
}

function consequences(catalogue: Catalogue, task: SavesTask, slots: readonly Slot[]): JSX.Element {
  switch (task.kind) {
    case 'save':
      return fate(
        slots.find(({ index }) => index === task.index),
        'will be lost.',
      )
    case 'delete':
      return fate(task.slot, 'will be lost.')
    case 'load':
      return fate(task.slot, 'will replace the run in progress.')
    case 'import':
      return (
        <>
          <p>
            It will replace your run, slots, duels and decks, discoveries, history and settings with these:
          </p>
          <ul class="import-preview">
            <For each={summariseArchive(catalogue, task.archive)}>{(line) => <li>{line}</li>}</For>
          </ul>
        </>
      )
    case 'salvage':
      return (
        <>
          <p class="problem">{task.cause}</p>
          <p>
            You can still play from the file. Its run, duels and decks, discoveries and settings will replace
            yours, and be saved when storage works. Its slots and history will be left out.
          </p>
        </>
      )
  }
}

interface TaskQuestionProps {
  readonly task: SavesTask
  readonly slots: readonly Slot[]
  readonly onConfirm: () => void
  readonly onCancel: () => void
}

/** Says what a task of the Saves dialog would lose, and asks. */
export function TaskQuestion(props: TaskQuestionProps): JSX.Element {
  const catalogue = useCatalogue()
  return (
    <Confirm {...WORDING[props.task.kind]} onConfirm={props.onConfirm} onCancel={props.onCancel}>
      {consequences(catalogue, props.task, props.slots)}
    </Confirm>
  )
}

import { type Accessor, createEffect, createSignal, onCleanup } from 'solid-js'
import type { Sheet } from './sheet'

const LAYOUTS = import.meta.glob<Sheet>('../../../../assets/parts/*.json', { import: 'default' })
const PICTURES = import.meta.glob<string>('../../../../assets/parts/*.avif', {
  eager: true,
  query: '?url',
  import: 'default',
})

export interface LoadedSheet extends Sheet {
  readonly url: string
}

/** Null for a figure without parts, and when they do not arrive. */
export async function fetchSheet(figure: string): Promise<LoadedSheet | null> {
  const file = `../../../../assets/parts/${figure}`
  const [layout, url] = [LAYOUTS[`${file}.json`], PICTURES[`${file}.avif`]]
  if (!layout || !url) return null
  const image = Object.assign(new Image(), { src: url })
  return Promise.all([layout(), image.decode()]).then(
    ([sheet]) => ({ ...sheet, url }),
    () => null,
  )
}

/** A figure's parts, once they can be drawn. */
export function useSheet(figure: Accessor<string>): Accessor<LoadedSheet | null> {
  const [sheet, setSheet] = createSignal<LoadedSheet | null>(null)
  createEffect(() => {
    let wanted = true
    void fetchSheet(figure()).then((loaded) => wanted && setSheet(loaded))
    onCleanup(() => {
      wanted = false
      setSheet(null)
    })
  })
  return sheet
}

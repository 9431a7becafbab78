import { createEffect, createMemo } from 'solid-js'
import { offer } from '../../ui/input/keys'
import type { InspectionController } from '../../ui/inspection/controller'
import { foreground } from '../../ui/kit/modal'
import type { Game } from '../context/game'
import { COMPENDIUM_PAGES } from '../menus/CompendiumButtons'
import { linkOnShow } from './links'
import { rememberedPlace, useSessionHistory } from './session-history'

/** Back closes the top layer or pauses, and a reload returns to the compendium's page or to a link's recording. */
export function useBrowserBack(
  { app, state }: Pick<Game, 'app' | 'state'>,
  inspection: InspectionController,
): void {
  const isAt = (screen: 'loading' | 'title' | 'fetching'): boolean => state().matches({ screen })
  const place = createMemo(
    () => linkOnShow(state()) ?? COMPENDIUM_PAGES.find((page) => state().matches({ compendium: page })),
  )
  const isCovered = (): boolean =>
    place() !== undefined || state().context.replay !== null || foreground() !== document.body

  let returnTo = COMPENDIUM_PAGES.find((page) => page === rememberedPlace())
  createEffect(() => {
    if (returnTo === undefined || isAt('loading')) return
    const page = returnTo
    returnTo = undefined
    // News of a damaged save comes first.
    if (isAt('title') && state().context.overlays.length === 0) app.send({ type: 'look-up', page })
  })

  useSessionHistory({
    holding: () => !isAt('loading') && (isCovered() || !(isAt('title') || isAt('fetching'))),
    place,
    // Escape would go on from an inspection to the pause menu.
    onBack: () => (inspection.isOpen() ? inspection.close() : offer('back')),
  })
}

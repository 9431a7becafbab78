import type { JSX } from 'solid-js'
import { render } from 'solid-js/web'
import { isKnown, type Discovery } from '../../engine'
import { CardFace } from '../card/CardFace'
import { LibraryScreen } from './LibraryScreen'

/** Lays it out unseen, and takes it away again before anything else can run. */
function runThrough(view: () => JSX.Element): void {
  const stage = document.createElement('div')
  stage.inert = true
  stage.style.cssText = 'position: fixed; inset: 0; visibility: hidden; contain: strict'
  document.body.append(stage)
  try {
    const dispose = render(view, stage)
    stage.getBoundingClientRect()
    dispose()
  } finally {
    stage.remove()
  }
}

/**
 * Half of a first opening goes to what the browser does only once: compiling code, preparing fonts and fetching
 * pictures. These steps have it done beforehand. They are separate so that input can come between them.
 */
export function rehearsalOf(discovery: Discovery): (() => void)[] {
  const first = discovery.cards.find(isKnown)
  return [
    () => first && runThrough(() => <CardFace card={first.base} />),
    () => runThrough(() => <LibraryScreen discovery={discovery} onBack={() => undefined} />),
  ]
}

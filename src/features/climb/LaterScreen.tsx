import { type Component, type JSX, untrack } from 'solid-js'
import { Dynamic } from 'solid-js/web'
import type { SceneOf } from '../../engine/climb'
import { EndScreen } from './review/EndScreen'
import { BoonScreen } from './rooms/BoonScreen'
import { CampfireScreen } from './rooms/CampfireScreen'
import { EventScreen } from './rooms/EventScreen'
import { PortalScreen } from './rooms/PortalScreen'
import { ShopScreen } from './rooms/ShopScreen'
import { TreasureScreen } from './rooms/TreasureScreen'

const SCREENS = {
  boon: BoonScreen,
  portal: PortalScreen,
  treasure: TreasureScreen,
  campfire: CampfireScreen,
  shop: ShopScreen,
  event: EventScreen,
  ended: EndScreen,
} as const

export type LaterKind = keyof typeof SCREENS

export interface LaterProps {
  readonly scene: SceneOf<LaterKind>
}

/** The screen of any scene that comes only after a run's first battle. */
export function LaterScreen(props: LaterProps): JSX.Element {
  const screen = SCREENS[untrack(() => props.scene.kind)] as Component<LaterProps>
  return <Dynamic component={screen} scene={props.scene} />
}

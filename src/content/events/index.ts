import type { EventDefinition } from '../../engine'
import { CLOISTER_EVENTS } from './cloister'
import { NAVE_EVENTS } from './nave'
import { ORRERY_EVENTS } from './orrery'

export const EVENTS: readonly EventDefinition[] = [...NAVE_EVENTS, ...CLOISTER_EVENTS, ...ORRERY_EVENTS]

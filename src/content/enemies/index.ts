import type { EnemyDefinition } from '../../engine'
import { CLOISTER_ENEMIES } from './cloister'
import { NAVE_ENEMIES } from './nave'
import { ORRERY_ENEMIES } from './orrery'

export const ENEMIES: readonly EnemyDefinition[] = [...NAVE_ENEMIES, ...CLOISTER_ENEMIES, ...ORRERY_ENEMIES]

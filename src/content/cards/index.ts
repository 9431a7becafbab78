import type { CardDefinition } from '../../engine'
import { ANTIPHON_CARDS } from './cantor/antiphon'
import { LAMENT_CARDS } from './cantor/lament'
import { NOTE_CARDS } from './cantor/notes'
import { ASH_CARDS } from './kindler/ash'
import { EMBER_CARDS } from './kindler/embers'
import { MARTYR_CARDS } from './kindler/martyr'
import { MADE_CARDS } from './made'
import { SHARED_CARDS } from './shared'
import { BULWARK_CARDS } from './warden/bulwark'
import { VENOM_CARDS } from './warden/venom'
import { VIGIL_CARDS } from './warden/vigil'

export const CARDS: readonly CardDefinition[] = [
  ...SHARED_CARDS,
  ...BULWARK_CARDS,
  ...VENOM_CARDS,
  ...VIGIL_CARDS,
  ...ANTIPHON_CARDS,
  ...NOTE_CARDS,
  ...LAMENT_CARDS,
  ...EMBER_CARDS,
  ...ASH_CARDS,
  ...MARTYR_CARDS,
  ...MADE_CARDS,
]

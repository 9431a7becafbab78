import type { Gods } from '../context/gods'
import { Arena } from './Arena'
import { Freed } from './Freed'
import { Spectacle } from './Spectacle'

export const GODS: Gods = { Arena, Freed, Spectacle }

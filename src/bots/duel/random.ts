import { pickOne } from '../../engine/chance/pick'
import { rollsOf } from '../../engine/chance/stream'
import type { DuelBot } from './bot'

/** Any legal command, each as likely as the next. */
export const random: DuelBot = ({ guess, legal }) => pickOne(rollsOf(guess, 'bot'), legal)

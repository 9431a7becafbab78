import { pickOne, rollsOf } from '../engine'
import type { Bot } from './bot'

/** Any legal command, each as likely as the next. */
export const random: Bot = ({ view, legal }) => pickOne(rollsOf(view.seed, 'bot'), legal)

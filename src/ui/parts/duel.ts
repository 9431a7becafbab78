export { duelModeMachine } from '../../machines/duel/mode'
export { ConcedeDialog } from '../duel/ConcedeDialog'
export { DuelMode } from '../duel/DuelMode'
export { thinkInWorker as think } from '../duel/think'

/** All that the app machine needs to play the Climb. It is fetched as one part. */

export { apply, isNewcomer, startRun, witness } from '../engine'
export { battleMachine } from './battle'
export { rewardMachine } from './reward'

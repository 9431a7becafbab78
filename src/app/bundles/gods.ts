export { GODS } from '../../features/climb/gods'

export { LaterScreen } from '../../features/climb/LaterScreen'

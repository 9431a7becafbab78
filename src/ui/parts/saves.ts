export { SavesDialog } from '../saves/SavesDialog'

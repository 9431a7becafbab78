import './ui/kit/global.css'
import { startGame } from './ui/start'

const root = document.getElementById('game')
if (root === null) throw new Error('The page has no #game element.')

startGame(root, {
  climb: async () => (await import('./content/climb')).climbCatalogue,
  whole: async () => (await import('./content')).catalogue,
})

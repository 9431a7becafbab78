import './ui/kit/global.css'
import { render } from 'solid-js/web'
import { createActor } from 'xstate'
import { catalogue } from './content'
import { appMachine } from './machines/app'
import { openVault } from './storage'
import { App } from './ui/App'
import { thinkInWorker } from './ui/duel/think'

const root = document.getElementById('game')
if (root === null) throw new Error('The page has no #game element.')

const app = createActor(appMachine, {
  input: { catalogue, vault: openVault(catalogue), think: thinkInWorker, now: Date.now },
}).start()

render(() => <App app={app} />, root)

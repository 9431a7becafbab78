import { createSignal, onCleanup, onMount, type Accessor } from 'solid-js'

const openModals: HTMLDialogElement[] = []
const [frontmost, setFrontmost] = createSignal<HTMLDialogElement>()

/** Where something must be put to stay in reach: in the top dialog, or else in the page. */
export const foreground: Accessor<HTMLElement> = () => frontmost() ?? document.body

/** The dialog that has the player's attention, if any. Everything outside it is inert. */
export function topModal(): HTMLDialogElement | undefined {
  return openModals.at(-1)
}

/** Shows a dialog while the component lives: it holds the focus, and then hands it back if it still can. */
export function useModal(element: Accessor<HTMLDialogElement | undefined>, dismiss: () => void): void {
  onMount(() => {
    const dialog = element()
    if (dialog === undefined) return
    const previous = document.activeElement
    // The browser's own ways out, such as a phone's back gesture.
    dialog.oncancel = (event) => {
      if (event.target !== dialog) return
      event.preventDefault()
      dismiss()
    }
    dialog.showModal()
    openModals.push(dialog)
    setFrontmost(dialog)
    onCleanup(() => {
      openModals.splice(openModals.indexOf(dialog), 1)
      setFrontmost(topModal())
      dialog.close()
      if (previous instanceof HTMLElement && previous.isConnected) previous.focus({ preventScroll: true })
    })
  })
}

/** These run in the page, so each is whole in itself. They give one line for each fault that they find. */

/** Every control is on screen or can be scrolled there, takes its own clicks, and is large enough for a finger. */
export function controlFaults(touch: boolean): string[] {
  const FINGER = 44
  const POINTER = 24
  const SLACK = 1
  const CONTROLS = 'button, a[href], input, select, textarea, summary, [role=tab], [role=button]'
  const scope = document.elementFromPoint(0, 0)?.closest(':modal') ?? document.body

  const nameOf = (element: Element) =>
    `${element.localName}${element.classList[0] ? `.${element.classList[0]}` : ''} “${(element.ariaLabel ?? element.textContent).trim().slice(0, 24)}”`

  function listsAround(element: Element): Element[] {
    const lists = []
    for (let box = element.parentElement; box; box = box.parentElement) {
      const scrolls = box === document.scrollingElement || /auto|scroll/.test(getComputedStyle(box).overflowY)
      if (scrolls && box.scrollHeight > box.clientHeight) lists.push(box)
    }
    return lists
  }

  function faultOf(control: Element, target: Element): string | null {
    const { left, top, right, bottom, width, height } = target.getBoundingClientRect()
    const isOwn = (hit: Element | null) => target.contains(hit) || control.contains(hit)
    const takes = (x: number, y: number) => isOwn(document.elementFromPoint(x, y))
    const side = touch ? FINGER : POINTER

    function showsSquare(): boolean {
      const reach = side - SLACK
      for (let y = Math.max(0, top) + 0.5; y + reach <= bottom; y += 6)
        for (let x = Math.max(0, left) + 0.5; x + reach <= right; x += 2)
          if (takes(x + reach, y + reach) && takes(x, y) && takes(x + reach, y) && takes(x, y + reach))
            return true
      return false
    }

    // A card that is held up hides what is behind it on purpose, but never all of a target.
    const held = scope.querySelector('[data-zone=hand] [data-selected]')
    if (control.closest('[data-zone=hand]')) {
      const excused = held !== null && held !== control
      return excused || showsSquare() ? null : `shows less than ${side} px of itself`
    }
    if (left < -SLACK || top < -SLACK || right > innerWidth + SLACK || bottom > innerHeight + SLACK)
      return 'is off screen'
    const isDisabled = control.matches(':disabled')
    if (isDisabled && getComputedStyle(target).pointerEvents === 'none') return null

    const [x, y] = [left + width / 2, top + height / 2]
    const covers = [
      [0, 0],
      [-1, -1],
      [1, -1],
      [-1, 1],
      [1, 1],
    ]
      .map(([across, down]) => document.elementFromPoint(x + (across * width) / 4, y + (down * height) / 4))
      .map((hit) => hit ?? document.documentElement)
      .filter((hit) => !isOwn(hit))
    const cover = covers.find((hit) => !held?.contains(hit))
    if (cover) return `is covered by ${nameOf(cover.closest(CONTROLS) ?? cover)}`
    if (covers.length > 0)
      return control.closest('[data-targetable]') && !showsSquare() ? 'is hidden by the held card' : null

    // A small control may reach further than its box. A link in a sentence is as tall as its line.
    const half = (FINGER - SLACK) / 2
    const isWide = width >= FINGER - SLACK / 2 || (takes(x - half, y) && takes(x + half, y))
    const isTall = height >= FINGER - SLACK / 2 || (takes(x, y - half) && takes(x, y + half))
    const isInSentence = control.matches('p a') && getComputedStyle(control).display === 'inline'
    return !touch || isDisabled || (isWide && isTall) || isInSentence
      ? null
      : `is only ${Math.round(width)}×${Math.round(height)}`
  }

  const scrolled = new Map<Element, number>()
  const faults = [...scope.querySelectorAll<HTMLInputElement>(CONTROLS)].flatMap((control) => {
    const target = (control.matches('[type=radio], [type=checkbox]') && control.labels?.[0]) || control
    if (!target.checkVisibility({ visibilityProperty: true }) || control.closest('[inert]')) return []
    let fault = faultOf(control, target)
    if (fault === null) return []
    for (const list of listsAround(target)) {
      if (!scrolled.has(list)) scrolled.set(list, list.scrollTop)
      const middleOf = ({ top, height }: DOMRect) => top + height / 2
      const middle =
        list === document.scrollingElement ? innerHeight / 2 : middleOf(list.getBoundingClientRect())
      list.scrollBy({ top: middleOf(target.getBoundingClientRect()) - middle, behavior: 'instant' })
      fault = faultOf(control, target)
    }
    return fault === null ? [] : [`${nameOf(target)} ${fault}`]
  })
  scrolled.forEach((top, list) => list.scrollTo({ top, behavior: 'instant' }))
  return faults
}

/** Nothing scrolls sideways, no text is cut off, and the rules of a card that is held up can be read. */
export function textFaults(): string[] {
  const LEGIBLE = 14
  const scope = document.elementFromPoint(0, 0)?.closest(':modal') ?? document.body
  const faults: string[] = []

  for (const box of [document.documentElement, ...scope.querySelectorAll('*')]) {
    if (box.scrollWidth <= box.clientWidth + 1 || box.matches('input')) continue
    if (box === document.documentElement || /auto|scroll/.test(getComputedStyle(box).overflowX))
      faults.push(`${box.localName}.${box.classList[0] ?? ''} scrolls sideways`)
  }

  function isCut(text: DOMRect, parent: Element): boolean {
    // A line's box is taller than its letters.
    let [top, bottom] = [text.top + text.height / 4, text.bottom - text.height / 4]
    const [left, right] = [text.left + 1.5, text.right - 1.5]
    for (let box: Element | null = parent; box && box !== document.body; box = box.parentElement) {
      const { overflowX, overflowY, position, flexDirection } = getComputedStyle(box)
      const edge = box.getBoundingClientRect()
      const isHiddenFromSight = box.clientWidth <= 1 && overflowX !== 'visible'
      if (isHiddenFromSight) return false
      const holdsText = overflowX !== 'visible' || (box === parent && box.matches('button'))
      if (holdsText && (left < edge.left || right > edge.right)) return true
      if (/auto|scroll/.test(overflowY) && box.scrollHeight > box.clientHeight) {
        const isAboveReach = flexDirection !== 'column-reverse' && top + box.scrollTop < edge.top
        if (isAboveReach || edge.height < parseFloat(getComputedStyle(parent).fontSize)) return true
        // Scrolling brings it no further than the list's own ends.
        top = bottom = Math.min(Math.max(top, edge.top + 1), edge.bottom - 1)
      } else if (overflowY !== 'visible' && (top < edge.top || bottom > edge.bottom)) return true
      if (position === 'fixed') break
    }
    return (
      left < 0 || top + scrollY < 0 || right > innerWidth || bottom > document.documentElement.scrollHeight
    )
  }

  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT)
  const range = document.createRange()
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const [parent, words] = [text.parentElement!, text.textContent!.trim()]
    if (words === '' || !parent.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue
    // A card in the fan is read when it is held up.
    if (parent.closest('[data-zone=hand] [data-card]:not([data-selected])')) continue
    range.selectNodeContents(text)
    const box = range.getBoundingClientRect()
    if (box.width > 0 && isCut(box, parent)) faults.push(`text “${words.slice(0, 24)}” is cut off`)
  }

  const rules = scope.querySelector<HTMLElement>('[data-zone=hand] [data-selected] [data-slot=rules]')
  if (rules) {
    const scale = rules.getBoundingClientRect().width / rules.offsetWidth
    const size = Math.round(parseFloat(getComputedStyle(rules).fontSize) * scale * 10) / 10
    if (size < LEGIBLE) faults.push(`the held card’s rules are ${size} px`)
  }
  return faults
}

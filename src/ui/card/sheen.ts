const SLANT_DEGREES = 16

function follow({ currentTarget: host, clientX, clientY }: PointerEvent): void {
  const band = host instanceof Element ? host.querySelector<HTMLElement>('.sheen i') : null
  if (!(host instanceof Element) || band === null) return
  const { x, y, width, height } = host.getBoundingClientRect()
  const across =
    clientX - x - width / 2 + Math.tan((SLANT_DEGREES * Math.PI) / 180) * (clientY - y - height / 2)
  band.style.transform = `translateX(${Math.round((across / width) * 100)}%) skewX(-${SLANT_DEGREES}deg)`
  host.toggleAttribute('data-lit', true)
}

function dim({ currentTarget: host }: PointerEvent): void {
  if (host instanceof Element) host.removeAttribute('data-lit')
}

/** Spread on whatever holds a face and takes the pointer for it: a Rare's sheen then follows the pointer. */
export const SHEEN = { onPointerMove: follow, onPointerLeave: dim } as const

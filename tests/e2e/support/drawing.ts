import type { BrowserContext, Page } from '@playwright/test'

/**
 * Without a graphics card, making pixels is the dearest thing that a page does, and no test reads one.
 * A transparent page is still laid out, animated and hit by the pointer, but Chromium does not draw it.
 */
export async function skipDrawing(context: BrowserContext): Promise<void> {
  await context.addInitScript(() => {
    const transparent = new CSSStyleSheet()
    transparent.replaceSync('html { opacity: 0 }')
    document.adoptedStyleSheets = [transparent]
  })
}

/** A screenshot, whether or not the page was being drawn. */
export async function takePicture(page: Page, path: string): Promise<void> {
  await page.evaluate(() => void (document.adoptedStyleSheets = []))
  await page.screenshot({ path })
}

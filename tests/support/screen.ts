// What a reader would notice on a screen: text that is cut off, and texts that are missing.

import type { Page } from 'playwright';

/** Texts that run past an ancestor which cuts them off. One that scrolls may hold more, but only downwards. */
export function clippedText(page: Page, within = 'body'): Promise<string[]> {
  return page.locator(within).evaluate((root) => {
    const SLACK = 2;
    function isCut(text: Node, box: DOMRect): boolean {
      // A line's box has some room above and below its letters.
      const [top, bottom] = [box.top + box.height / 5, box.bottom - box.height / 5];
      let scrolls = false;
      for (let parent = text.parentElement; parent; parent = parent.parentElement) {
        const { overflowX, overflowY, contain } = getComputedStyle(parent);
        const frame = parent.getBoundingClientRect();
        const contained = /strict|paint/.test(contain) || parent.id === 'root';
        if (frame.width <= 1) return false;
        if (
          (contained || overflowX !== 'visible') &&
          (box.left < frame.left - SLACK || box.right > frame.right + SLACK)
        )
          return true;
        scrolls ||= /auto|scroll/.test(overflowY);
        if (
          !scrolls &&
          (contained || overflowY !== 'visible') &&
          (top < frame.top - SLACK || bottom > frame.bottom + SLACK)
        )
          return true;
      }
      return false;
    }

    const cut: string[] = [];
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const text = texts.currentNode;
      const parent = text.parentElement!;
      if (!text.textContent!.replace(/[\s\u200b]/g, '') || !parent.checkVisibility({ visibilityProperty: true }))
        continue;
      // An excerpt is a ranked list of the data's words, which goes on for as long as there is room.
      if (parent.closest('option, .katex-mathml, .visually-hidden, [data-excerpt]')) continue;
      const range = new Range();
      range.selectNodeContents(text);
      if (isCut(text, range.getBoundingClientRect())) cut.push(text.textContent!.slice(0, 60));
    }
    return cut;
  });
}

/** i18next shows a missing text as its key, and a missing value as its {{name}}. */
export async function missingTexts(page: Page, groups: string[]): Promise<string[]> {
  const shown = await page.evaluate(() => [
    ...[...document.querySelectorAll('body *:not(annotation, :has(*))')].map(({ textContent }) => textContent),
    document.body.innerText,
    ...[...document.querySelectorAll('[aria-label]')].map(({ ariaLabel }) => ariaLabel),
  ]);
  const missing = new RegExp(
    `\\b(${groups.join('|')})\\.(?!npz)[a-z][\\w.-]+|{{\\w+.*?}}|\\b(undefined|NaN)\\b|\\[object`,
    'g',
  );
  return [...new Set(shown.join('\n').match(missing))];
}

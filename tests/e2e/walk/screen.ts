// All that a walk looks at, read in one moment.

import type { Page } from 'playwright';
import { readLink } from '../../../src/state/link';

/** Runs in the page. */
function glance() {
  const one = <T extends HTMLElement>(selector: string) => document.querySelector<T>(selector) ?? undefined;
  const control = (name: string) =>
    ([...document.querySelectorAll('label')].find(({ textContent }) => textContent === name)?.control ?? undefined) as
      HTMLInputElement | undefined;
  const status = one('[data-testid=status]')?.dataset;
  const notices = [...document.querySelectorAll('[role=status]')].map(({ textContent }) => textContent).join('\n');
  const offer = /The one before is kept at update ([\d,]*\d)/.exec(notices)?.[1];
  const { index, key } = navigation.currentEntry!;
  const keys = navigation.entries().map((entry) => entry.key);
  return {
    hash: location.hash,
    run: history.state?.run as string | undefined,
    entry: { key, back: keys[index - 1] as string | undefined, forward: keys[index + 1] as string | undefined },
    ready: one('main')?.ariaBusy === 'false' && one('main')!.childElementCount > 0,
    update: status && Number(status.update),
    epoch: Number(status?.epoch),
    finished: status?.finished === 'true',
    playing: status !== undefined && one('button[aria-label=Pause]') !== undefined,
    timeline: Number(one<HTMLInputElement>('input[aria-label=Timeline]')?.max ?? NaN),
    thumb: Number(one<HTMLInputElement>('input[aria-label=Timeline]')?.value ?? NaN),
    model: control('Model')?.value,
    data: control('Data')?.value,
    rate: control('Rate')?.value,
    hidden: control('Hidden units')?.value,
    offer: offer === undefined ? undefined : Number(offer.replaceAll(',', '')),
    playsAgain: notices.includes('plays again'),
    sweep: one('[data-testid=sweep]')?.dataset.state,
    alerts: [...document.querySelectorAll('[role=alert]')].map(({ textContent }) => textContent),
  };
}

export async function look(page: Page) {
  const seen = await page.evaluate(glance);
  const link = readLink(seen.hash);
  const inLesson = /^lessons\/./.test(link.page ?? '');
  return { ...seen, link, inLesson, inLab: !link.page };
}

export type Screen = Awaited<ReturnType<typeof look>>;

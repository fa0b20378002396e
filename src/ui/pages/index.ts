import type { ComponentType } from 'react';
import type { Titled } from '../../locales/message';

/** A page beside the lab, at #/<model>/<id>. It starts from the main run's settings. */
export interface PageEntry {
  id: Titled;
  order: number;
  /** It is about no one model. */
  general?: boolean;
  Page: ComponentType;
}

const ENTRIES = import.meta.glob<PageEntry>('./*/page.ts', { eager: true, import: 'page' });

export const PAGES = Object.values(ENTRIES).sort((a, b) => a.order - b.order);

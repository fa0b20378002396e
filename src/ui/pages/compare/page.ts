import type { PageEntry } from '..';
import { lazyPart } from '../../kit';

export const page: PageEntry = { id: 'compare', order: 10, Page: lazyPart(() => import('./ComparePage')) };

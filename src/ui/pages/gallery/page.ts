import type { PageEntry } from '..';
import { lazyPart } from '../../kit';

export const page: PageEntry = { id: 'gallery', order: 50, general: true, Page: lazyPart(() => import('./Gallery')) };

import type { PageEntry } from '..';
import { lazyPart } from '../../kit';

export const page: PageEntry = { id: 'lessons', order: 40, general: true, Page: lazyPart(() => import('./Lessons')) };

import type { PageEntry } from '..';
import { lazyPart } from '../../kit';

export const page: PageEntry = { id: 'sweep', order: 20, Page: lazyPart(() => import('./SweepPage')) };

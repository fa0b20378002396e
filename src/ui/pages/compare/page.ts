import { lazy } from 'react';
import type { PageEntry } from '..';

export const page: PageEntry = { id: 'compare', order: 10, Page: lazy(() => import('./ComparePage')) };

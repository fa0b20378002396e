import { lazy } from 'react';
import type { PageEntry } from '..';

export const page: PageEntry = { id: 'search', order: 30, Page: lazy(() => import('./SearchPage')) };

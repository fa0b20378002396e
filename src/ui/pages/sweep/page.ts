import { lazy } from 'react';
import type { PageEntry } from '..';

export const page: PageEntry = { id: 'sweep', order: 20, Page: lazy(() => import('./SweepPage')) };

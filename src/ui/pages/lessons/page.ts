import { lazy } from 'react';
import type { PageEntry } from '..';

export const page: PageEntry = { id: 'lessons', order: 40, general: true, Page: lazy(() => import('./Lessons')) };

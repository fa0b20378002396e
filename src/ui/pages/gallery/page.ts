import { lazy } from 'react';
import type { PageEntry } from '..';

export const page: PageEntry = { id: 'gallery', order: 50, general: true, Page: lazy(() => import('./Gallery')) };

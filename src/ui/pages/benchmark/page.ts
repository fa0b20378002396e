import { lazy } from 'react';
import type { PageEntry } from '..';

export const page: PageEntry = { id: 'benchmark', order: 90, Page: lazy(() => import('./BenchmarkPage')) };

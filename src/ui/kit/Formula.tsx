import { memo } from 'react';
import { lazyPart } from './lazy';

/** TeX, typeset once KaTeX has loaded; if it cannot load, the source shows instead. */
export const Formula = memo(
  lazyPart(
    () => import('./Typeset'),
    ({ tex }) => <code>{tex}</code>,
  ),
);

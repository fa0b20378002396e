import { lazy, memo, Suspense } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import type { FormulaProps } from './Typeset';

const Typeset = lazy(() => import('./Typeset'));

/** TeX, typeset once KaTeX has loaded; if it cannot load, the source shows instead. */
export const Formula = memo(function Formula(props: FormulaProps) {
  return (
    <ErrorBoundary fallback={<code>{props.tex}</code>}>
      <Suspense>
        <Typeset {...props} />
      </Suspense>
    </ErrorBoundary>
  );
});

import { useRef, type ReactNode } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { useTranslation } from 'react-i18next';
import { ChartMenu } from './ChartMenu';
import { Help } from './Help';
import { Notice } from './Notice';
import styles from './Panel.module.css';

interface PanelProps {
  title: string;
  help?: string;
  /** Controls at the end of the title row. */
  actions?: ReactNode;
  /** Offers the panel's content as a PNG or SVG file. */
  exportable?: boolean;
  /** A failed panel tries again by itself when one of these changes. */
  resetKeys?: unknown[];
  className?: string;
  children: ReactNode;
}

function Failure({ error, resetErrorBoundary }: FallbackProps) {
  const { t } = useTranslation();
  return (
    <Notice kind="error" action={{ label: t('kit.retry'), onClick: resetErrorBoundary }}>
      {t('kit.panelFailed', { cause: error instanceof Error ? error.message : String(error) })}
    </Notice>
  );
}

/** A titled card. Its content is a column in which charts share the free height, and it fails alone. */
export function Panel({ title, help, actions, exportable, resetKeys, className = '', children }: PanelProps) {
  const body = useRef<HTMLDivElement>(null);
  return (
    <section className={`${styles.panel} ${className}`} aria-label={title}>
      <header className={styles.header}>
        <h2>{title}</h2>
        {help && <Help topic={title} text={help} />}
        <div className={styles.actions}>
          {actions}
          {exportable && <ChartMenu title={title} target={body} />}
        </div>
      </header>
      <div ref={body} className={styles.body}>
        <ErrorBoundary FallbackComponent={Failure} resetKeys={resetKeys}>
          {children}
        </ErrorBoundary>
      </div>
    </section>
  );
}

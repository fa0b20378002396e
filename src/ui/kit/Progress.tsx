import { Progress as Radix } from 'radix-ui';
import styles from './status.module.css';

/** `value` runs from 0 to 1; without it the bar shows only that work is going on. */
export function Progress({ label, value }: { label: string; value?: number }) {
  const percent = value === undefined || Number.isNaN(value) ? null : Math.round(100 * Math.max(0, Math.min(1, value)));
  return (
    <Radix.Root className={styles.progress} aria-label={label} value={percent}>
      <Radix.Indicator style={{ width: `${percent ?? 30}%` }} />
    </Radix.Root>
  );
}

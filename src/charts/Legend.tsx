import styles from './charts.module.css';

export interface LegendEntry {
  name: string;
  colour: string;
  symbol?: 'line' | 'dashed' | 'box';
}

export const DASHES = '6 4';

export function Swatch({ colour, symbol = 'box' }: Omit<LegendEntry, 'name'>) {
  return (
    <svg className={styles.swatch} viewBox={`0 0 ${symbol === 'box' ? 10 : 16} 10`} aria-hidden>
      {symbol === 'box' ? (
        <rect width={10} height={10} rx={3} fill={colour} />
      ) : (
        <path d="M0 5H16" stroke={colour} strokeWidth={3} strokeDasharray={symbol === 'dashed' ? DASHES : undefined} />
      )}
    </svg>
  );
}

export function Legend({ entries }: { entries: LegendEntry[] }) {
  return entries.map(({ name, colour, symbol }, index) => (
    <span key={index} className={styles.entry}>
      <Swatch colour={colour} symbol={symbol} />
      <span>{name}</span>
    </span>
  ));
}

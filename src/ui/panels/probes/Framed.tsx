import type { ReactNode } from 'react';
import styles from './probes.module.css';

interface FramedProps {
  name: string;
  /** A short formula in plain characters. */
  symbol?: string;
  /** Its share of the width, against 1 for the others. */
  grow?: number;
  children: ReactNode;
}

/** One captioned picture of a probe. */
export function Framed({ name, symbol, grow, children }: FramedProps) {
  return (
    <figure className={styles.framed} style={{ flexGrow: grow }}>
      <figcaption>
        <b>{symbol}</b> {name}
      </figcaption>
      <div>{children}</div>
    </figure>
  );
}

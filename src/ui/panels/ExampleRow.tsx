import { Tiles } from '../../charts';
import type { Scale } from '../../models/views';
import { useRowShape } from '../hooks';
import styles from './panels.module.css';

interface ExampleRowProps {
  name: string;
  values: Float32Array;
  count: number;
  scale: Scale;
  /** The name stands to the left, not above. */
  beside?: boolean;
}

/** A named row of examples. */
export function ExampleRow({ name, beside, ...tiles }: ExampleRowProps) {
  const shape = useRowShape();
  return (
    <div className={beside ? styles.named : styles.column}>
      <p className={styles.note}>{name}</p>
      <Tiles {...shape} {...tiles} label={name} itemName={name} columns={tiles.count} />
    </div>
  );
}

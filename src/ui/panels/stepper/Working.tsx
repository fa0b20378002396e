import type { Narration } from '../../../models/narration';
import type { Figure, Line } from '../../../models/working/pencil';
import { useSay } from '../../hooks';
import styles from './stepper.module.css';

function Named({ text, name }: Figure) {
  return (
    <span className={styles.figure}>
      {text}
      <small>{useSay()(name)}</small>
    </span>
  );
}

/** Each number stands over its name. A long line breaks between its terms. */
export function WorkedLine({ line: { name, parts, result } }: { line: Line }) {
  return (
    <span className={styles.line} data-testid="line">
      <span>
        {parts.map((part, place) =>
          typeof part === 'string' ? (
            <span key={place} className={/ [+−] /.test(part) ? styles.break : undefined}>
              {part}
            </span>
          ) : (
            <Named key={place} {...part} />
          ),
        )}
      </span>
      <b>
        = <Named text={result} name={name} />
      </b>
    </span>
  );
}

/** The lines that lead up to the one in the caption. They lie over the part of a diagram that has done its work. */
export function Working({ view: { numbers }, className }: { view: Narration; className: string }) {
  const lines = typeof numbers === 'string' ? [] : numbers.slice(0, -1);
  return (
    lines.length > 0 && (
      <div className={`${styles.working} ${className}`}>
        {lines.map((line, place) => (
          <WorkedLine key={place} line={line} />
        ))}
      </div>
    )
  );
}

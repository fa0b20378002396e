import { useId, type ReactNode } from 'react';
import styles from './controls.module.css';
import { Help } from './Help';

export interface FieldProps {
  label: string;
  /** Keeps the label for screen readers alone. */
  hideLabel?: boolean;
  help?: string;
  error?: string;
  disabled?: boolean;
}

interface ControlProps {
  id: string;
  disabled?: boolean;
  'aria-invalid': boolean;
  'aria-describedby'?: string;
}

/** A label above a control and an error below it. `children` is given the attributes that tie the three together. */
export function Field(props: FieldProps & { aside?: string; children: (control: ControlProps) => ReactNode }) {
  const { label, hideLabel, help, error, disabled, aside, children } = props;
  const id = useId();
  const errorId = error ? `${id}-error` : undefined;
  return (
    <div className={styles.field}>
      <div className={hideLabel ? 'visually-hidden' : styles.label}>
        <label htmlFor={id}>{label}</label>
        {help && !hideLabel && <Help topic={label} text={help} />}
        {aside && <span className={styles.aside}>{aside}</span>}
      </div>
      {children({ id, disabled, 'aria-invalid': Boolean(error), 'aria-describedby': errorId })}
      {error && (
        <p id={errorId} role="alert" className={styles.error}>
          {error}
        </p>
      )}
    </div>
  );
}

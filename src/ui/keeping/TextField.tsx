import type { ComponentProps } from 'react';
import { Field } from '../kit';
import styles from '../kit/controls.module.css';

const LONGEST_NAME = 60;

interface TextFieldProps extends Pick<ComponentProps<'input'>, 'placeholder'> {
  label: string;
  value: string;
  onChange(value: string): void;
}

export function TextField({ label, onChange, ...input }: TextFieldProps) {
  return (
    <Field label={label}>
      {(control) => (
        <input
          {...control}
          {...input}
          className={styles.input}
          maxLength={LONGEST_NAME}
          autoComplete="off"
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </Field>
  );
}

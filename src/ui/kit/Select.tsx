import { ChevronDown } from 'lucide-react';
import { chooseByText, type ChoiceProps } from './choice';
import styles from './controls.module.css';
import { Field, type FieldProps } from './Field';

export function Select<Value extends string | number>(props: FieldProps & ChoiceProps<Value>) {
  return (
    <Field {...props}>
      {(control) => (
        <div className={styles.select}>
          <select
            {...control}
            className={styles.input}
            value={props.value}
            onChange={(event) => chooseByText(props, event.target.value)}
          >
            {props.options.map(({ value, label, disabled }) => (
              <option key={value} value={value} disabled={disabled}>
                {label}
              </option>
            ))}
          </select>
          <ChevronDown size="1rem" aria-hidden />
        </div>
      )}
    </Field>
  );
}

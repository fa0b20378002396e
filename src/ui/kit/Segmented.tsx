import { ToggleGroup } from 'radix-ui';
import { chooseByText, type ChoiceProps } from './choice';
import styles from './controls.module.css';
import { Field, type FieldProps } from './Field';

/** A few choices, all on show. */
export function Segmented<Value extends string | number>(props: FieldProps & ChoiceProps<Value>) {
  return (
    <Field {...props}>
      {(control) => (
        <ToggleGroup.Root
          {...control}
          type="single"
          className={styles.segmented}
          aria-label={props.label}
          value={String(props.value)}
          onValueChange={(text) => chooseByText(props, text)}
        >
          {props.options.map(({ value, label, disabled }) => (
            <ToggleGroup.Item key={value} value={String(value)} disabled={disabled}>
              {label}
            </ToggleGroup.Item>
          ))}
        </ToggleGroup.Root>
      )}
    </Field>
  );
}

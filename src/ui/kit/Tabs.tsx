import { Tabs as Radix } from 'radix-ui';
import type { ReactNode } from 'react';
import { chooseByText, type ChoiceProps } from './choice';
import styles from './Tabs.module.css';

/** `children` is the content of the chosen tab alone, so that the others cost nothing. */
export function Tabs<Value extends string>(props: ChoiceProps<Value> & { label: string; children: ReactNode }) {
  return (
    <Radix.Root className={styles.tabs} value={props.value} onValueChange={(text) => chooseByText(props, text)}>
      <Radix.List className={styles.list} aria-label={props.label}>
        {props.options.map(({ value, label, disabled }) => (
          <Radix.Trigger key={value} value={value} disabled={disabled}>
            {label}
          </Radix.Trigger>
        ))}
      </Radix.List>
      <Radix.Content className={styles.tabs} value={props.value}>
        {props.children}
      </Radix.Content>
    </Radix.Root>
  );
}

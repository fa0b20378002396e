import { Switch as Radix } from 'radix-ui';
import { useId } from 'react';
import styles from './controls.module.css';
import type { FieldProps } from './Field';
import { Help } from './Help';

interface SwitchProps extends Pick<FieldProps, 'label' | 'help' | 'disabled'> {
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, help, onChange, ...state }: SwitchProps) {
  const id = useId();
  return (
    <div className={styles.switchRow}>
      <Radix.Root id={id} className={styles.switch} onCheckedChange={onChange} {...state}>
        <Radix.Thumb />
      </Radix.Root>
      <label htmlFor={id}>{label}</label>
      {help && <Help topic={label} text={help} />}
    </div>
  );
}

import { Tooltip as Radix } from 'radix-ui';
import type { ReactElement } from 'react';
import styles from './floating.module.css';

type TooltipProps = Pick<Radix.TooltipProps, 'open' | 'onOpenChange'> & { text?: string; children: ReactElement };

export function Tooltip({ text, children, ...state }: TooltipProps) {
  if (!text) return children;
  return (
    <Radix.Provider delayDuration={300}>
      <Radix.Root {...state}>
        <Radix.Trigger asChild>{children}</Radix.Trigger>
        <Radix.Portal>
          <Radix.Content className={styles.tooltip} sideOffset={6} collisionPadding={8}>
            {text}
          </Radix.Content>
        </Radix.Portal>
      </Radix.Root>
    </Radix.Provider>
  );
}

import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from './Button';
import styles from './floating.module.css';
import { focusLayer } from './focus';

interface DialogProps extends Pick<Radix.DialogProps, 'open' | 'onOpenChange'> {
  title: string;
  trigger?: ReactElement;
  /** Buttons along the bottom. */
  actions?: ReactNode;
  wide?: boolean;
  children: ReactNode;
}

export function Dialog({ title, trigger, actions, wide, children, ...state }: DialogProps) {
  const { t } = useTranslation();
  return (
    <Radix.Root {...state}>
      {trigger && <Radix.Trigger asChild>{trigger}</Radix.Trigger>}
      <Radix.Portal>
        <Radix.Overlay className={styles.overlay} data-overlay>
          <Radix.Content
            className={styles.dialog}
            data-wide={wide}
            aria-describedby={undefined}
            onOpenAutoFocus={focusLayer}
          >
            <div className={styles.titleRow}>
              <Radix.Title>{title}</Radix.Title>
              <Radix.Close asChild>
                <IconButton icon={X} label={t('kit.close')} />
              </Radix.Close>
            </div>
            {children}
            {actions && <div className={styles.actions}>{actions}</div>}
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

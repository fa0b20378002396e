import { CircleAlert, Info, TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, IconButton } from './Button';
import styles from './status.module.css';

const ICONS = { info: Info, warning: TriangleAlert, error: CircleAlert };

interface NoticeProps {
  kind?: keyof typeof ICONS;
  action?: { label: string; onClick: () => void };
  onDismiss?: () => void;
  children: ReactNode;
}

export function Notice({ kind = 'info', action, onDismiss, children }: NoticeProps) {
  const { t } = useTranslation();
  const Icon = ICONS[kind];
  return (
    <div className={styles.notice} data-kind={kind} role={kind === 'error' ? 'alert' : 'status'}>
      <Icon size="1.125rem" aria-hidden />
      <p>{children}</p>
      {action && (
        // The second click of a double one would land on the notice that the first has brought.
        <Button size="small" onClick={({ detail }) => detail < 2 && action.onClick()}>
          {action.label}
        </Button>
      )}
      {onDismiss && <IconButton size="small" icon={X} label={t('kit.dismiss')} onClick={() => onDismiss()} />}
    </div>
  );
}

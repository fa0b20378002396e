import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import styles from './Button.module.css';
import { Tooltip } from './Tooltip';

export interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'primary' | 'plain' | 'quiet';
  size?: 'small' | 'medium' | 'large';
  icon?: LucideIcon;
  tooltip?: string;
}

export function Button(props: ButtonProps) {
  const { variant = 'plain', size = 'medium', icon: Icon, tooltip, className = '', children, ...rest } = props;
  return (
    <Tooltip text={tooltip}>
      <button
        type="button"
        className={`${styles.button} ${className}`}
        data-variant={variant}
        data-size={size}
        {...rest}
      >
        {Icon && <Icon aria-hidden />}
        {children}
      </button>
    </Tooltip>
  );
}

/** A button with an icon alone. Its label is its accessible name and, by default, its tooltip. */
export function IconButton({ label, ...rest }: Omit<ButtonProps, 'children'> & { icon: LucideIcon; label: string }) {
  return <Button variant="quiet" tooltip={label} aria-label={label} data-icon-only {...rest} />;
}

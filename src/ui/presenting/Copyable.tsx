import { Check, Copy } from 'lucide-react';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, Field } from '../kit';
import controls from '../kit/controls.module.css';
import styles from './presenting.module.css';

interface CopyableProps {
  label: string;
  text: string;
  /** The button's name, where “Copy” says too little. */
  action?: string;
}

export function Copyable({ label, text, action }: CopyableProps) {
  const { t } = useTranslation();
  const input = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<string>();
  const Input = text.includes('\n') ? 'textarea' : 'input';
  function copy() {
    input.current?.select();
    // Unlike navigator.clipboard, this works on a classroom's plain http too.
    if (document.execCommand('copy')) setCopied(text);
  }
  return (
    <Field label={label}>
      {(control) => (
        <div className={styles.row}>
          <Input {...control} ref={input} readOnly className={controls.input} value={text} />
          <Button icon={copied === text ? Check : Copy} onClick={copy}>
            {copied === text ? t('sharing.copied') : (action ?? t('sharing.copy'))}
          </Button>
        </div>
      )}
    </Field>
  );
}

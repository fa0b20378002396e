import { ChevronDown } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './controls.module.css';
import { Field, type FieldProps } from './Field';

interface NumberFieldProps extends FieldProps {
  /** Undefined shows the placeholder. */
  value: number | string | undefined;
  placeholder?: string;
  /** Values that a list beside the field offers. */
  stops?: readonly (number | string)[];
  /** On Enter or blur, after an edit. Text that is no number gives NaN; the caller judges it and sets `error`. */
  onCommit: (value: number, text: string) => void;
}

/** Also takes the full-width digits and the full stop of a Chinese keyboard, and a true minus sign. */
function parse(text: string): number {
  const plain = text.normalize('NFKC').replace('。', '.').replace('−', '-').trim();
  return plain === '' ? NaN : Number(plain);
}

export function NumberField({ value, placeholder, stops, onCommit, ...field }: NumberFieldProps) {
  const { t } = useTranslation();
  const [typed, setTyped] = useState<{ text: string; committed: boolean }>();
  // Refused text stays beside its error, to be corrected.
  const text = typed && (!typed.committed || field.error) ? typed.text : String(value ?? '');

  function commit() {
    if (!typed || typed.committed) return;
    setTyped({ ...typed, committed: true });
    onCommit(parse(typed.text), typed.text);
  }

  return (
    <Field {...field}>
      {(control) => (
        <div className={styles.select}>
          <input
            {...control}
            className={styles.input}
            inputMode={typeof value === 'string' ? 'text' : 'decimal'}
            autoComplete="off"
            size={typeof value === 'string' ? 10 : 6}
            placeholder={placeholder}
            value={text}
            onChange={(event) => setTyped({ text: event.target.value, committed: false })}
            onBlur={commit}
            onKeyDown={({ key }) => {
              if (key === 'Enter') commit();
              if (key === 'Escape') setTyped(undefined);
            }}
          />
          {stops && (
            <>
              <select
                className={styles.stops}
                aria-label={t('kit.usualValues', { topic: field.label })}
                value={stops.includes(value ?? NaN) ? value : ''}
                onChange={({ target }) => onCommit(Number(target.value), target.value)}
              >
                <option hidden value="" />
                {stops.map((stop) => (
                  <option key={stop}>{stop}</option>
                ))}
              </select>
              <ChevronDown size="1rem" aria-hidden />
            </>
          )}
        </div>
      )}
    </Field>
  );
}

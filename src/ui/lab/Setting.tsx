import { useTranslation } from 'react-i18next';
import { optionText } from '../../models/option-texts';
import type { Value } from '../../models/options';
import { useLive, useRun, useSpec } from '../hooks';
import { NumberField, Select, Switch } from '../kit';

/** The control for one of the model's options. */
export function Setting({ name }: { name: string }) {
  const { t } = useTranslation();
  const run = useRun();
  const { id, options } = useSpec();
  const value = useLive(({ tuning }) => tuning.settings[name]);
  const option = options[name];
  const text = (part: string) => optionText(id, name, part);
  const field = {
    label: text('label'),
    help: option.live ? text('help') : `${text('help')} ${t('transport.restarts')}`,
  };
  const set = (next: Value) => next !== value && run.set(name, next);

  if (option.kind === 'flag') return <Switch {...field} checked={value === true} onChange={set} />;
  if (option.kind === 'choice') {
    const choices = option.choices.map((choice) => ({ value: choice, label: text(`choices.${choice}`) }));
    return <Select {...field} value={String(value)} options={choices} onChange={set} />;
  }
  const commit = (number: number, typed: string) =>
    set(Number.isNaN(number) || option.kind === 'sizes' ? typed : number);
  return <NumberField {...field} value={value as number | string} stops={option.stops} onCommit={commit} />;
}

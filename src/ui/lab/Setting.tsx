import { useTranslation } from 'react-i18next';
import { optionText } from '../../models/option-texts';
import type { Value } from '../../models/options';
import { specOf } from '../../models/registry';
import { useLive, useRun } from '../hooks';
import { NumberField, Select, Switch } from '../kit';

interface OptionControlProps {
  model: string;
  name: string;
  value: Value;
  onChange: (next: Value) => void;
}

/** The control for one of a model's options. */
export function OptionControl({ model, name, value, onChange }: OptionControlProps) {
  const { t } = useTranslation();
  const option = specOf(model).options[name];
  const text = (part: string) => optionText(model, name, part);
  const field = {
    label: text('label'),
    help: option.live ? text('help') : `${text('help')} ${t('transport.restarts')}`,
  };
  const set = (next: Value) => next !== value && onChange(next);

  if (option.kind === 'flag') return <Switch {...field} checked={value === true} onChange={set} />;
  if (option.kind === 'choice') {
    const choices = option.choices.map((choice) => ({ value: choice, label: text(`choices.${choice}`) }));
    return <Select {...field} value={String(value)} options={choices} onChange={set} />;
  }
  const commit = (number: number, typed: string) =>
    set(Number.isNaN(number) || option.kind === 'sizes' ? typed : number);
  return <NumberField {...field} value={value as number | string} stops={option.stops} onCommit={commit} />;
}

/** An option of the run on show. */
export function Setting({ name }: { name: string }) {
  const run = useRun();
  const model = useLive(({ info }) => info.model);
  const value = useLive(({ tuning }) => tuning.settings[name]);
  return <OptionControl model={model} name={name} value={value} onChange={(next) => run.set(name, next)} />;
}

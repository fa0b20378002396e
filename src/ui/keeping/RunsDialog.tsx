import { Trash2 } from 'lucide-react';
import { useEffect, useState, type FormEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { reasonFor } from '../../locales/message';
import { specOf } from '../../models/registry';
import { newRunId } from '../../runner/saved';
import { forget, keepRun, kept, refreshKept } from '../../state/kept';
import { openKept } from '../../state/model-files';
import type { RunEntry } from '../../worker/database';
import { useLive, useRun, useSay } from '../hooks';
import { Button, Dialog, IconButton, Notice } from '../kit';
import { dataTitle } from './data-title';
import styles from './keeping.module.css';
import { RunFiles } from './RunFiles';
import { TextField } from './TextField';

interface ItemProps {
  name: string;
  details: (string | false)[];
  onOpen(): void;
  /** Absent for what is on show. */
  onDelete?(): void;
}

function Item({ name, details, onOpen, onDelete }: ItemProps) {
  const { t } = useTranslation();
  const [asked, setAsked] = useState(false);
  return (
    <li>
      <button type="button" className={styles.item} onClick={onOpen}>
        <b>{name}</b>
        <small>{details.filter(Boolean).join(' · ')}</small>
      </button>
      {onDelete && !asked && (
        <IconButton icon={Trash2} label={t('runs.delete', { name })} onClick={() => setAsked(true)} />
      )}
      {onDelete && asked && (
        <Button autoFocus onClick={onDelete} onBlur={() => setAsked(false)}>
          {t('runs.confirm')}
        </Button>
      )}
    </li>
  );
}

function Shelf({ title, help, children }: { title: string; help?: string; children: ReactNode[] }) {
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      {help && <p className={styles.muted}>{help}</p>}
      <ul>{children}</ul>
    </section>
  );
}

function Naming({ usual }: { usual: string }) {
  const { t } = useTranslation();
  const run = useRun();
  const [name, setName] = useState('');
  async function keep(event: FormEvent) {
    event.preventDefault();
    try {
      if (await keepRun(newRunId(), run.setup!, await run.save(), name.trim() || usual)) setName('');
    } catch (error) {
      kept.setState({ trouble: reasonFor(error) });
    }
  }
  return (
    <form className={styles.naming} onSubmit={keep}>
      <TextField label={t('runs.name')} placeholder={usual} value={name} onChange={setName} />
      <Button type="submit" variant="primary">
        {t('runs.keep')}
      </Button>
    </form>
  );
}

export default function RunsDialog({ onClose }: { onClose(): void }) {
  const { t, i18n } = useTranslation();
  const say = useSay();
  const run = useRun();
  const info = useLive(({ info }) => info);
  const { runs, data, trouble } = useStore(kept);
  useEffect(() => void refreshKept(), []);

  const when = (time: number) =>
    new Date(time).toLocaleString(i18n.language, { dateStyle: 'medium', timeStyle: 'short' });
  const titleOf = ({ model, data }: { model: string; data: string }) =>
    `${t(`${specOf(model).id}.title`)} · ${dataTitle(data)}`;
  const leaveFor = (open: () => unknown) => () => {
    onClose();
    open();
  };

  function runItem(entry: RunEntry) {
    const { id, name, setup, update, keptAt } = entry;
    const onShow = id === info.runId;
    const settings = Object.entries(setup.chosen).map(([option, value]) => `${option}=${value}`);
    return (
      <Item
        key={id}
        name={name ?? titleOf(setup)}
        details={[
          onShow ? t('runs.thisTab') : when(keptAt),
          t('runs.update', { update }),
          name !== undefined && titleOf(setup),
          ...settings,
        ]}
        onOpen={leaveFor(() => onShow || openKept(entry, name ?? titleOf(setup)))}
        onDelete={onShow ? undefined : () => forget('run', id)}
      />
    );
  }

  const named = runs.filter(({ name }) => name !== undefined);
  const recent = runs.filter(({ name }) => name === undefined);
  return (
    <Dialog open wide onOpenChange={onClose} title={t('runs.title')}>
      {trouble && <Notice kind="warning">{say(trouble)}</Notice>}
      <div className={styles.runs}>
        <div className={styles.stack}>
          <Naming usual={dataTitle(info.data)} />
          <RunFiles onOpen={onClose} />
        </div>
        <div className={styles.shelves}>
          <Shelf title={t('runs.named')} help={named.length === 0 ? t('runs.noneNamed') : undefined}>
            {named.map(runItem)}
          </Shelf>
          <Shelf title={t('runs.recent')} help={t('runs.recentHelp')}>
            {recent.map(runItem)}
          </Shelf>
          {data.length > 0 && (
            <Shelf title={t('runs.ownData')}>
              {data.map(({ id, rows, columns, keptAt }) => {
                const users = runs.filter(({ setup }) => setup.data === id).length;
                return (
                  <Item
                    key={id}
                    name={dataTitle(id)}
                    details={[
                      when(keptAt),
                      t('runs.size', { rows, columns }),
                      users > 0 && t('runs.usedBy', { runs: users }),
                    ]}
                    onOpen={leaveFor(() => run.restart({ data: id, chosen: {} }, false))}
                    onDelete={id === info.data ? undefined : () => forget('data', id)}
                  />
                );
              })}
            </Shelf>
          )}
        </div>
      </div>
    </Dialog>
  );
}

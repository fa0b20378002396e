import { Download, FolderOpen } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { reasonFor, type Message } from '../../locales/message';
import { Cancelled } from '../../runner/pool';
import type { SavedRun } from '../../runner/saved';
import { historyTable } from '../../runner/tables';
import { featureFileOf, modelFileOf, type FileJob } from '../../state/model-files';
import { useRun, useSay } from '../hooks';
import { Button, download, Notice, Progress } from '../kit';
import { pickModelFile } from './find-files';
import styles from './keeping.module.css';

const nameFor = ({ model, checkpoint }: SavedRun, ending: string) => `${model}-${checkpoint.update}${ending}`;

/** The run on show as files. */
export function RunFiles({ onOpen }: { onOpen(): void }) {
  const { t } = useTranslation();
  const say = useSay();
  const run = useRun();
  const [job, setJob] = useState<FileJob>();
  const [share, setShare] = useState<number>();
  const [problem, setProblem] = useState<Message>();
  useEffect(() => job?.close, [job]);

  async function make(ending: string, start: (saved: SavedRun) => FileJob | string) {
    setProblem(undefined);
    setShare(undefined);
    try {
      const saved = await run.save();
      const made = start(saved);
      if (typeof made !== 'string') setJob(made);
      download(nameFor(saved, ending), typeof made === 'string' ? made : await made.file);
    } catch (error) {
      if (!(error instanceof Cancelled)) setProblem(reasonFor(error));
    }
    setJob(undefined);
  }

  const button = (label: string, ...what: Parameters<typeof make>) => (
    <Button icon={Download} disabled={job !== undefined} onClick={() => make(...what)}>
      {label}
    </Button>
  );
  const features = (format: 'npy' | 'csv', name: string) =>
    button(t('runs.features', { format: name }), `-features.${format}`, (saved) =>
      featureFileOf(saved, format, setShare),
    );
  return (
    <>
      {button(t('runs.save'), '.npz', modelFileOf)}
      <Button
        icon={FolderOpen}
        onClick={() => {
          pickModelFile();
          onOpen();
        }}
      >
        {t('runs.open')}
      </Button>
      {features('npy', '.npy')}
      {features('csv', 'CSV')}
      {button(t('runs.history'), '-history.csv', ({ curves }) => historyTable(curves))}
      {job && (
        <div className={styles.footer}>
          <Progress label={t('runs.making')} value={share} />
          <Button size="small" onClick={job.close}>
            {t('bring.cancel')}
          </Button>
        </div>
      )}
      {problem && <Notice kind="error">{say(problem)}</Notice>}
    </>
  );
}

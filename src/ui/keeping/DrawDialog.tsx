import { Eraser, Plus, Trash2 } from 'lucide-react';
import { useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { Tiles } from '../../charts';
import { addOwnData } from '../../state/kept';
import { BLANK, drawnData, sketchbook } from '../../state/sketchbook';
import { useRun } from '../hooks';
import { Button, Dialog, Select } from '../kit';
import { DrawPad } from '../probes/DrawPad';
import styles from './keeping.module.css';
import { TextField } from './TextField';

const SIDES = [3, 5, 7, 10, 16, 28];
/** The gallery keeps room for this many, so that the first picture is not huge. */
const GALLERY_COLUMNS = 6;

export default function DrawDialog({ onClose }: { onClose(): void }) {
  const { t } = useTranslation();
  const run = useRun();
  const book = useStore(sketchbook);
  const { name, side, drawings } = book;
  const image = useMemo(() => ({ height: side, width: side }), [side]);
  const gallery = useMemo(() => Float32Array.from(drawings.flatMap(({ values }) => [...values])), [drawings]);
  const [draft, setDraft] = useState<Float32Array>();
  const [label, setLabel] = useState('');
  const [selected, setSelected] = useState<number>();

  const inked = draft?.some((value) => value > 0) ? { values: draft, label: label.trim() } : undefined;
  const withDraft = inked ? drawings.toSpliced(selected ?? drawings.length, 1, inked) : drawings;

  function turnTo(change: Partial<typeof book>) {
    sketchbook.setState(change);
    setDraft(undefined);
    setSelected(undefined);
  }

  function select(index: number) {
    setSelected(index);
    setDraft(drawings[index].values);
    setLabel(drawings[index].label);
  }

  async function train() {
    turnTo({ drawings: withDraft });
    onClose();
    const dataset = drawnData(sketchbook.getState(), t('sketchbook.unlabelled'));
    await run.restart(
      { data: await addOwnData(name.trim() || t('sketchbook.defaultName'), dataset, true), chosen: {} },
      true,
    );
  }

  const actions = (
    <>
      <p className={`${styles.grow} ${styles.muted}`}>{t('sketchbook.help')}</p>
      <Button disabled={drawings.length === 0} onClick={() => turnTo({ ...BLANK, side })}>
        {t('sketchbook.startOver')}
      </Button>
      <Button variant="primary" disabled={withDraft.length === 0} onClick={train}>
        {t('sketchbook.use')}
      </Button>
    </>
  );
  return (
    <Dialog open wide onOpenChange={onClose} title={t('sketchbook.title')} actions={actions}>
      <div className={styles.sketchbook}>
        <div className={styles.pad}>
          <DrawPad
            label={t('sketchbook.pad')}
            prompt={t('sketchbook.prompt')}
            image={image}
            values={draft ?? new Float32Array(side * side)}
            onChange={setDraft}
          />
        </div>
        <div className={styles.stack}>
          <TextField label={t('sketchbook.label')} value={label} onChange={setLabel} />
          <Button variant="primary" icon={Plus} disabled={!inked} onClick={() => turnTo({ drawings: withDraft })}>
            {t(selected === undefined ? 'sketchbook.add' : 'sketchbook.replace')}
          </Button>
          <Button icon={Eraser} disabled={!inked} onClick={() => setDraft(undefined)}>
            {t('sketchbook.clear')}
          </Button>
          <Button
            icon={Trash2}
            disabled={selected === undefined}
            onClick={() => turnTo({ drawings: drawings.toSpliced(selected!, 1) })}
          >
            {t('sketchbook.remove')}
          </Button>
          <div className={styles.grow} />
          <Select
            label={t('sketchbook.size')}
            disabled={drawings.length > 0}
            value={side}
            options={SIDES.map((value) => ({ value, label: `${value} × ${value}` }))}
            onChange={(side) => turnTo({ side })}
          />
          <TextField
            label={t('sketchbook.name')}
            placeholder={t('sketchbook.defaultName')}
            value={name}
            onChange={(name) => sketchbook.setState({ name })}
          />
        </div>
        <div className={styles.stack}>
          <p className={styles.muted}>{t('sketchbook.pictures', { pictures: drawings.length })}</p>
          <div className={styles.gallery}>
            <Tiles
              label={t('sketchbook.title')}
              itemName={t('sketchbook.picture')}
              values={gallery}
              count={drawings.length}
              columns={Math.max(GALLERY_COLUMNS, Math.ceil(Math.sqrt(drawings.length)))}
              image={image}
              scale="grey"
              selected={selected}
              onSelect={select}
            />
          </div>
        </div>
      </div>
    </Dialog>
  );
}

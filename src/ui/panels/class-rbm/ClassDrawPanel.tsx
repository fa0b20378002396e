import { Eraser } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { maxIndex } from 'd3';
import { formatNumber, Picture } from '../../../charts';
import { useLive, useView } from '../../hooks';
import { IconButton, PanelActions } from '../../kit';
import { DrawPad } from '../../probes/DrawPad';
import { usePad } from '../../probes/use-pad';
import { ClassBars } from '../classes/ClassBars';
import styles from '../panels.module.css';
import { Framed } from '../probes/Framed';

export default function ClassDrawPanel() {
  const { t } = useTranslation();
  const { image, classNames } = useLive(({ info }) => info.profile);
  const [values, setDrawn] = usePad(image!);
  const view = useView('classPosterior', { values: [...values], drawn: true });
  const best = view && maxIndex(view.posterior);
  return (
    <div className={styles.row}>
      <PanelActions>
        <IconButton variant="quiet" icon={Eraser} label={t('draw.clear')} onClick={() => setDrawn()} />
      </PanelActions>
      <div className={styles.column}>
        <DrawPad label={t('draw.pad')} prompt={t('draw.prompt')} image={image!} values={values} onChange={setDrawn} />
      </div>
      {view?.framed && (
        <Framed symbol="v" name={t('queries.asTrained')} grow={0.5}>
          <Picture label={t('queries.asTrained')} image={image!} values={view.framed} scale="grey" />
        </Framed>
      )}
      {view && (
        <div className={styles.column} style={{ visibility: values.some((value) => value > 0) ? undefined : 'hidden' }}>
          <b className="numeric" data-testid="verdict">
            p({classNames![best!]} | v) = {formatNumber(view.posterior[best!], 2)}
          </b>
          <ClassBars label="p(y|v)" values={view.posterior} scale="grey" />
        </div>
      )}
    </div>
  );
}

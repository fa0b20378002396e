import { FileDown } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { reasonFor } from '../../../locales/message';
import { useRun } from '../../hooks';
import { download, IconButton, PanelActions } from '../../kit';

/** The update on show as an .npz. */
export function SaveUpdate() {
  const { t } = useTranslation();
  const run = useRun();
  async function save() {
    try {
      const [{ view, update }, { writeNpz }] = await Promise.all([
        run.viewOnce('updateArrays', {}),
        import('../../../data/formats/npz'),
      ]);
      download(`update-${update + 1}.npz`, writeNpz(view));
    } catch (error) {
      run.complain(reasonFor(error));
    }
  }
  return (
    <PanelActions>
      <IconButton variant="quiet" icon={FileDown} label={t('queries.update')} onClick={save} />
    </PanelActions>
  );
}

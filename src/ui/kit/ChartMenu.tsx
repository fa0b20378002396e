import { Download } from 'lucide-react';
import { memo, useState, type RefObject } from 'react';
import { useTranslation } from 'react-i18next';
import { chartToPng, chartToSvg } from '../../charts/export';
import { Button, IconButton } from './Button';
import { download, fileName } from './download';
import { Notice } from './Notice';
import { Popover } from './Popover';

const EXPORTERS = { png: chartToPng, svg: chartToSvg };

interface ChartMenuProps {
  title: string;
  /** An element that holds the charts and their legends. */
  target: RefObject<HTMLElement | null>;
}

/** Whose picture it is, such as a run's or a layer's, from each `data-subject` around or within the element. */
function subjectsOf(element: HTMLElement): string[] {
  const named = [
    element.closest<HTMLElement>('[data-subject]'),
    ...element.querySelectorAll<HTMLElement>('[data-subject]'),
  ];
  return named.flatMap((each) => each?.dataset.subject || []);
}

export const ChartMenu = memo(function ChartMenu({ title, target }: ChartMenuProps) {
  const { t } = useTranslation();
  const [state, setState] = useState<'closed' | 'open' | 'failed'>('closed');

  async function save(format: keyof typeof EXPORTERS) {
    if (!target.current) return;
    const subjects = subjectsOf(target.current);
    try {
      download(fileName([title, ...subjects], format), await EXPORTERS[format](target.current, title, subjects));
      setState('closed');
    } catch {
      setState('failed');
    }
  }

  return (
    <Popover
      label={t('kit.export')}
      trigger={<IconButton size="small" icon={Download} label={t('kit.export')} />}
      open={state !== 'closed'}
      onOpenChange={(open) => setState(open ? 'open' : 'closed')}
    >
      {(['png', 'svg'] as const).map((format) => (
        <Button key={format} variant="quiet" onClick={() => void save(format)}>
          {t('kit.exportAs', { format: format.toUpperCase() })}
        </Button>
      ))}
      {state === 'failed' && <Notice kind="error">{t('kit.exportFailed')}</Notice>}
    </Popover>
  );
});

import { Archive } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../kit';

const RunsDialog = lazy(() => import('./RunsDialog'));

export function RunsMenu() {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="quiet" icon={Archive} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('runs.menu')}
      </Button>
      <Suspense>{open && <RunsDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}

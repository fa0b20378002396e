import { QrCode } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, Dialog } from '../kit';

const ShareOptions = lazy(() => import('./ShareOptions'));

export function Share() {
  const { t } = useTranslation();
  const [site, setSite] = useState(location.origin + location.pathname);
  const trigger = (
    <Button variant="quiet" icon={QrCode}>
      {t('sharing.share')}
    </Button>
  );
  return (
    <Dialog wide title={t('sharing.heading')} trigger={trigger}>
      <Suspense>
        <ShareOptions site={site} onSiteChange={setSite} />
      </Suspense>
    </Dialog>
  );
}

import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from './Notice';

/** Once the server has a new build, the scripts of this one are gone for good. */
async function isOutdated(): Promise<boolean> {
  const scriptOf = (page: Document) => page.querySelector('script[src*="assets/"]')?.getAttribute('src');
  const html = await (await fetch(location.pathname, { cache: 'no-store' })).text();
  const latest = scriptOf(new DOMParser().parseFromString(html, 'text/html'));
  return Boolean(latest) && latest !== scriptOf(document);
}

interface LoadFailureProps {
  text?: string;
  onRetry(): void;
  onDismiss?(): void;
}

/** Says that a part of the app could not be loaded, and offers what will get it. */
export function LoadFailure({ text, onRetry, onDismiss }: LoadFailureProps) {
  const { t } = useTranslation();
  const [outdated, setOutdated] = useState(false);
  const check = () => void isOutdated().then(setOutdated, () => {});
  useEffect(check, []);
  function retry() {
    check();
    onRetry();
  }
  const action = outdated
    ? { label: t('kit.reload'), onClick: () => location.reload() }
    : { label: t('kit.retry'), onClick: retry };
  return (
    <Notice kind="error" action={action} onDismiss={onDismiss}>
      {outdated ? t('kit.outdated') : (text ?? t('run.loadFailed'))}
    </Notice>
  );
}

// Parts of the page that are downloaded when first shown. React's own `lazy` cannot try again after a failure.

import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import { Dialog } from './Dialog';
import { LoadFailure } from './LoadFailure';
import styles from './status.module.css';

type Load<Props> = () => Promise<{ default: ComponentType<Props> }>;

/** Parts tend to fail together, so one Retry serves all that are on show. */
const retries = createStore(() => 0);

export const retryParts = () => retries.setState((count) => count + 1);

const inPlace = () => (
  <div className={styles.absent}>
    <LoadFailure onRetry={retryParts} />
  </div>
);

/** `instead` is shown if the part cannot be loaded. It is tried again whenever it is shown anew. */
export function lazyPart<Props extends object>(
  load: Load<Props>,
  instead: (props: Props) => ReactNode = inPlace,
): ComponentType<Props> {
  const loaded = createStore<{ Part?: ComponentType<Props> }>(() => ({}));
  return function LazyPart(props) {
    const { Part } = useStore(loaded);
    const attempt = useStore(retries);
    const [failed, setFailed] = useState(false);
    useEffect(() => {
      if (Part) return;
      load().then(
        (module) => loaded.setState({ Part: module.default }),
        () => setFailed(true),
      );
    }, [Part, attempt]);
    return Part ? <Part {...props} /> : failed && instead(props);
  };
}

interface DialogProps {
  onClose(): void;
}

function AbsentDialog({ onClose }: DialogProps) {
  const { t } = useTranslation();
  return (
    <Dialog open onOpenChange={onClose} title={t('kit.notLoaded')}>
      <LoadFailure onRetry={retryParts} />
    </Dialog>
  );
}

export const lazyDialog = (load: Load<DialogProps>) => lazyPart(load, (props) => <AbsentDialog {...props} />);

import { createContext, useContext, useEffect, useId } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './Panel.module.css';
import { Tooltip } from './Tooltip';

/** Why what a panel shows is not yet the whole truth. */
export type Mark = 'estimate' | 'lagging';

/** By the id of the component that asks. */
export type Marks = Record<string, Mark | undefined>;

export const MarkPanel = createContext<((change: (marks: Marks) => Marks) => void) | undefined>(undefined);

/** Marks the panel that the component is in. */
export function useMark(mark: Mark | false | undefined): void {
  const [change, id] = [useContext(MarkPanel), useId()];
  useEffect(() => {
    if (!mark) return;
    change?.((marks) => ({ ...marks, [id]: mark }));
    return () => change?.((marks) => ({ ...marks, [id]: undefined }));
  }, [change, id, mark]);
}

/** It lies over the panel's corner, so nothing moves when it comes or goes. */
export function PanelMark({ marks }: { marks: Marks }) {
  const { t } = useTranslation();
  const mark = (['estimate', 'lagging'] as const).find((one) => Object.values(marks).includes(one));
  return (
    mark && (
      <Tooltip text={t(`figures.marks.${mark}.help`)}>
        <span className={styles.mark} data-provisional={mark}>
          {t(`figures.marks.${mark}.label`)}
        </span>
      </Tooltip>
    )
  );
}

import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CLASSIFIERS, FEATURES } from '../../../models/gait/options';
import styles from './gait.module.css';

/** Features down, classifiers across. */
export function MethodsTable({ label, cell }: { label: string; cell(row: number, column: number): ReactNode }) {
  const { t } = useTranslation();
  return (
    <table className={styles.table} aria-label={label}>
      <thead>
        <tr>
          <td />
          {CLASSIFIERS.map((classifier) => (
            <th key={classifier} scope="col">
              {t(`gait.options.classifier.choices.${classifier}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {FEATURES.map((features, row) => (
          <tr key={features}>
            <th scope="row">{t(`gait.options.features.choices.${features}`)}</th>
            {CLASSIFIERS.map((classifier, column) => (
              <td key={classifier}>{cell(row, column)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

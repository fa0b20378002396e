import { useTranslation } from 'react-i18next';
import styles from '../panels.module.css';
import { MethodsTable } from './MethodsTable';

/** As published: not measured by this app. */
const CASIA_A = [
  ['0.9897', '0.9569', '0.9713', '0.9374'],
  ['0.9918', '0.9918', '0.9672', '0.9733'],
  ['0.9764', '0.9795', '0.9856', '0.9795'],
  ['0.9877', '0.9877', '0.9897', '0.9815'],
];

export default function CasiaPanel() {
  const { t } = useTranslation();
  return (
    <>
      <MethodsTable label={t('casia.title')} cell={(row, column) => CASIA_A[row][column]} />
      <p className={styles.note}>{t('casia.source')}</p>
    </>
  );
}

import { useTranslation } from 'react-i18next';
import { useView } from '../../hooks';
import { Table } from '../../kit';
import { twoPlaces } from '../formats';

const SHOWN = 8;

export default function AnswersPanel() {
  const { t } = useTranslation();
  const view = useView('answers', { count: SHOWN }, { lag: 100 });
  if (!view) return null;
  const head = (['inputs', 'hidden', 'answer', 'wanted', 'chance'] as const).map((name) => t(`answers.${name}`));
  const rows = view.map(({ inputs, hidden, answer, wanted, chance }) => {
    const [given, right] = [answer, wanted].map((bits) => bits.join(''));
    return [inputs.join(''), hidden.join(''), `${given} ${given === right ? '✓' : '✗'}`, right, twoPlaces(chance)];
  });
  return <Table fill head={head} rows={rows} />;
}

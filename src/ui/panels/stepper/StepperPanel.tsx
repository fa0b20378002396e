import { useTranslation } from 'react-i18next';
import { useFocus, useView } from '../../hooks';
import { Diagram } from './Diagram';
import { PhaseCaption, usePhase, useStepping } from './PhaseCaption';
import { SaveUpdate } from './SaveUpdate';

export default function StepperPanel() {
  const { t } = useTranslation();
  const { unit, visible } = useFocus((state) => state);
  const stepping = useStepping();
  const view = useView('update', { phase: usePhase(), unit, visible });
  if (!view) return null;
  return (
    <>
      <SaveUpdate />
      <Diagram view={view} stepping={stepping} />
      <PhaseCaption view={view}>
        <b>{view.method}.</b> {t('stepper.overview')}
      </PhaseCaption>
    </>
  );
}

import { AccuracyCurve } from './AccuracyCurve';

export default function ByParameterPanel() {
  return <AccuracyCurve against="parameter" />;
}

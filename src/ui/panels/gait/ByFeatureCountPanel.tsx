import { AccuracyCurve } from './AccuracyCurve';

export default function ByFeatureCountPanel() {
  return <AccuracyCurve against="count" />;
}

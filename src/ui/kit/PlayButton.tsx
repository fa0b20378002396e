import { Pause, Play } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { IconButton } from './Button';

export function PlayButton({ playing, onClick }: { playing: boolean; onClick(): void }) {
  const { t } = useTranslation();
  const label = t(playing ? 'transport.pause' : 'transport.play');
  return <IconButton variant="primary" size="large" icon={playing ? Pause : Play} label={label} onClick={onClick} />;
}

import { preferences } from '../../state/preferences';
import { useKeys } from '../use-keys';

export const switchFont = () => preferences.setState(({ font }) => ({ font: font ? undefined : 'large' }));

export function switchFullScreen(): void {
  if (!document.fullscreenEnabled) return;
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

export function usePresentingKeys(): void {
  useKeys({
    l: switchFont,
    f: switchFullScreen,
    Escape: () => preferences.getState().embed || preferences.setState({ show: undefined }),
  });
}

import { readLink, writeLink, type Link } from '../../state/link';

/** The link in the address bar, shown another way. */
export const linkShowing = (changes: Partial<Link>) => writeLink({ ...readLink(location.hash), ...changes });

export const isLoopback = ({ hostname }: URL) =>
  /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/.test(hostname);

/** The app's address as someone typed it, with or without http://. */
export function parseSite(typed: string): URL | undefined {
  const address = /^\w+:\/\//.test(typed.trim()) ? typed.trim() : `http://${typed.trim()}`;
  const site = URL.canParse(address) ? new URL(address) : undefined;
  return site && /^https?:$/.test(site.protocol) ? site : undefined;
}

/** Long enough for a browser that asks where to save before it reads the file. */
const LINK_LIFETIME_MS = 60_000;

/** Saves bytes or text as a file. */
export function download(name: string, content: Uint8Array | string | Blob): void {
  // A Blob takes no view of shared memory, so bytes are copied. The type stops browsers from adding ".txt".
  const part = content instanceof Uint8Array ? content.slice() : content;
  const href = URL.createObjectURL(new Blob([part], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFETIME_MS);
}

/** The words and numbers of these names, joined by hyphens. */
export function fileName(names: string[], extension: string): string {
  const words = names
    .join(' ')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+(\.\d+)?/gu);
  return `${words?.join('-') ?? 'chart'}.${extension}`;
}

/** A page may share memory between threads only if it, and its workers' scripts, come with these headers. */
export const ISOLATION_HEADERS = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
  // Slides that are isolated themselves frame only what says that they may.
  'Cross-Origin-Resource-Policy': 'cross-origin',
};

import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const PROGRAM = fileURLToPath(new URL('../../build/cli/main.js', import.meta.url));

/** Runs the built command line. */
export function lab(...args: string[]): Promise<{ failed: boolean; stdout: string; stderr: string }> {
  return new Promise((resolve) => {
    execFile(process.execPath, [PROGRAM, ...args], { maxBuffer: 2 ** 28 }, (error, stdout, stderr) =>
      resolve({ failed: error !== null, stdout, stderr }),
    );
  });
}

export async function labJson(...args: string[]) {
  const { failed, stdout, stderr } = await lab(...args, '--json');
  if (failed) throw new Error(stderr);
  return JSON.parse(stdout);
}

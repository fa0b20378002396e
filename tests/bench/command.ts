import { execSync } from 'node:child_process';
import { PROGRAM } from '../support/program';

const PROBE = `data:text/javascript,process.on('exit', () => console.log(process.resourceUsage().maxRSS))`;

/** The time and the peak memory of the built command line. It throws if the command is refused. */
export function timeCommand(words: string): { ms: number; kilobytes: number } {
  const started = performance.now();
  // A direct child would inherit this process's peak memory, so a shell stays between the two.
  const output = execSync(`"${process.execPath}" --import "${PROBE}" "${PROGRAM}" ${words} && exit`, { stdio: 'pipe' });
  return { ms: performance.now() - started, kilobytes: Number(String(output).trim().split('\n').at(-1)) };
}

// What a double-click runs in the folder for Windows.
import { once } from 'node:events';
import { causeOf } from '../runtime/start-up-error';
import { ACTIONS } from './actions';
import { SAY } from './messages';

/** After any other failure, `scripts/windows/button.cmd` keeps the window open itself. */
const FAILED_AND_SAID_SO = 2;

async function keepOnScreen(text: string): Promise<void> {
  console.log(text);
  if (!process.stdin.isTTY) return;
  console.log(`\n${SAY.close}`);
  await once(process.stdin, 'data');
  process.stdin.destroy();
}

process.title = 'Sokho';
try {
  const outcome = await ACTIONS[process.argv[2] ?? 'open']?.();
  if (outcome) await keepOnScreen(outcome);
} catch (error) {
  process.exitCode = FAILED_AND_SAID_SO;
  await keepOnScreen(SAY.failed(causeOf(error)));
}

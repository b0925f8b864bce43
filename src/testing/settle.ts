import { configure, getConfig } from '@testing-library/react';
import { vi } from 'vitest';

/** A reply passes through this many timers of no length, at most, before it changes the page. */
const QUIET_TURNS = 3;

/** React puts off its drawing and its effects with `setImmediate`. */
const hasWorkPutOff = () => process.getActiveResourcesInfo().includes('Immediate');

/**
 * Waits until lazy code has loaded, and the page has drawn the replies that it has and run its effects.
 * Otherwise the machine's speed would decide how much of that a test's next step finds done.
 */
export async function settle(): Promise<void> {
  let quietTurns = 0;
  const changes = new MutationObserver(() => (quietTurns = 0));
  changes.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  while (quietTurns < QUIET_TURNS) {
    await vi.dynamicImportSettled();
    quietTurns = hasWorkPutOff() ? 0 : quietTurns + 1;
  }
  changes.disconnect();
}

// Each of a user's steps ends so, and each `findBy` and `waitFor`. A worker runs this once, for all its files.
const { asyncWrapper } = getConfig();
configure({ asyncWrapper: (step) => asyncWrapper(() => step().finally(settle)) });

import type { ReactNode } from 'react';
import { useObserved } from '../../providers/observable';
import { slowCalls, wasReloadedInWork } from '../../providers/tasks';
import { lazyExtra } from '../../ui/lazyExtra';

const TaskCards = lazyExtra(() => import('./TaskCards'), 'TaskCards');

/** Loads nothing and asks nothing until the page waits for long work. */
export function Tasks(): ReactNode {
  const [slow, isResumed] = [useObserved(slowCalls), useObserved(wasReloadedInWork)];
  return (slow > 0 || isResumed) && <TaskCards isWaiting={slow > 0} isResumed={isResumed} />;
}

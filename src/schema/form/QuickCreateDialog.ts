import { lazyDialog } from '../../ui/lazyDialog';

/** Adds a record of any resource without leaving the screen, as a new agent from an order. */
export const QuickCreateDialog = lazyDialog(() => import('./RecordDialog'), 'QuickCreateForm');

import { type Module, wire } from '../http/modules';
import { accessArea } from './access';
import { buyingArea } from './buying';
import { catalogueArea } from './catalogue';
import { moneyArea } from './money';
import { operationsArea } from './operations';
import { reportsArea } from './reports';
import { sellingArea } from './selling';
import { taxArea } from './tax';
import { warehouseArea } from './warehouse';

export { needsSetup, prepareFirstRun, resetByOperator, forgetOldSessions } from './access';
export {
  adoptKey,
  continueFromPresent,
  followVariables,
  noticeRestoredDump,
  startBackupJobs,
  verifyBooks,
  readRemains,
  recordRestore,
  type Remains,
  type Restore,
} from './operations';
export { FEED_TICK_MS, pollDueFeeds } from './money';
export { startInvoiceJobs } from './tax';
export { applyDueChanges } from './catalogue';

/** The whole product. Each area imports only those before it. */
export const MODULES: readonly Module[] = [
  accessArea,
  catalogueArea,
  moneyArea,
  warehouseArea,
  buyingArea,
  sellingArea,
  taxArea,
  reportsArea,
  operationsArea,
].flat();

wire(MODULES);

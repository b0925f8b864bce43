import { addDays, today } from '../../domain/dates';
import type { App } from '../app';
import { withClock } from './clock';
import { openGrocery } from './grocery';
import { adjustDebts } from './jobs/adjustments';
import { connectBankFeed } from './jobs/bank-feed';
import { setSalesTerms } from './jobs/commission';
import { keepContainers } from './jobs/containers';
import { countStock } from './jobs/counts';
import { payExpenses } from './jobs/expenses';
import { manageFunds } from './jobs/funds';
import { importSundries } from './jobs/importing';
import { issueInvoices } from './jobs/invoices';
import { keepLots } from './jobs/lots';
import { haveMishaps } from './jobs/mishaps';
import { leaveOpenWork } from './jobs/open-work';
import { doPaperwork } from './jobs/paperwork';
import { setPrices } from './jobs/pricing';
import { runPromotions } from './jobs/promotions';
import { buyGoods } from './jobs/purchasing';
import { handleReturns } from './jobs/returns';
import { sellGoods } from './jobs/selling';
import { endShift, startShift } from './jobs/shifts';
import { buySlowGoods } from './jobs/slow-goods';
import { importStatements } from './jobs/statements';
import { transferGoods } from './jobs/transfers';
import { runTrips } from './jobs/trips';
import { honourWarranties } from './jobs/warranty';
import { takeWebOrders } from './jobs/web-shop';
import { openCompany } from './opening/company';
import { createRandom } from './random';
import type { Job, Workday } from './shop';
import { saveViews } from './views';

/** A store's day, in order. A new kind of document is one more job. */
const JOBS: readonly Job[] = [
  runPromotions,
  manageFunds,
  buyGoods,
  startShift,
  sellGoods,
  haveMishaps,
  keepLots,
  handleReturns,
  honourWarranties,
  transferGoods,
  countStock,
  keepContainers,
  payExpenses,
  adjustDebts,
  leaveOpenWork,
  takeWebOrders,
  runTrips,
  setPrices,
  setSalesTerms,
  doPaperwork,
  issueInvoices,
  importSundries,
  importStatements,
  endShift,
  connectBankFeed,
];

const DAYS = 365;
const SEED = 20_240_210;

/** Lives through a year that ends today, on an app with an empty database. */
export function seedDemo(app: App): Promise<void> {
  const firstDay = addDays(today(), -DAYS);
  const random = createRandom(SEED);

  return withClock(async (clock) => {
    clock.openOn(firstDay);
    const shops = await openCompany(app);
    const runGrocery = await openGrocery(shops, app.services.background);
    if (shops[0]) await saveViews(shops[0]);
    const agendas = shops.map((shop) => ({ shop, due: Array.from({ length: DAYS + 1 }, (): Job[] => []) }));

    for (let age = 0; age <= DAYS; age++) {
      const date = addDays(firstDay, age);
      clock.openOn(date);
      await runGrocery(date, age, DAYS - age);
      if (shops[0]) await buySlowGoods(shops[0], DAYS - age);
      for (const { shop, due } of agendas) {
        const later: Workday['later'] = (days, task) => due[age + days]?.push(task);
        for (const job of [...JOBS, ...(due[age] ?? [])]) {
          clock.wait(random.between(4, 24));
          await job({ shop, shops, date, age, daysLeft: DAYS - age, random, later });
        }
      }
    }
  });
}

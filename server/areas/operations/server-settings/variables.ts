import { lockInstallation } from '../../../db/installation';
import type { Database, Db } from '../../../db/types';
import { kindByVariables, type ProviderChoice, SEPAY, VIETTEL } from '../../../runtime/providers';
import type { Settings } from '../../../runtime/settings';
import { findSetting, readSetting, writeSetting } from '../../../runtime/stored-settings';
import { forgetInvoicePasswords } from '../../access';
import { wasLastInvoiceSample } from '../../tax';

const OFF: ProviderChoice = { is_on: false, is_test: false };

async function followInvoicing(db: Db, settings: Settings): Promise<void> {
  const before = (await findSetting(db, VIETTEL.setting))?.value;
  // Earlier releases did not keep the kind, so there only the invoices tell it.
  const is_test =
    kindByVariables(settings, VIETTEL) ?? (before ? before.is_test : await wasLastInvoiceSample(db));
  if (is_test === undefined || is_test === before?.is_test) return;
  if (before) await forgetInvoicePasswords({ db, actor: null });
  await writeSetting(db, VIETTEL.setting, { ...OFF, ...before, is_test });
}

async function followFeed(db: Db, settings: Settings): Promise<void> {
  const before = (await readSetting(db, SEPAY.setting)).value;
  const is_test = kindByVariables(settings, SEPAY) ?? before.is_test;
  if (is_test !== before.is_test) await writeSetting(db, SEPAY.setting, { ...before, is_test });
}

/**
 * Keeps the kind of account that the variables chose, live or test, so that it stays when they are removed. Where
 * they change it, the Viettel passwords go as they do on screen. No invoice does, since nobody was asked.
 */
export function followVariables(database: Database, settings: Settings): Promise<void> {
  return database.write(async (db) => {
    await lockInstallation(db);
    await followInvoicing(db, settings);
    await followFeed(db, settings);
  });
}

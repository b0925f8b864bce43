import { lockInstallation } from '../db/installation';
import { readSetting, type StoredSetting, writeSetting } from '../runtime/stored-settings';
import { type Author, type Facts, recordChange } from './audit';

/** A new sealed password, or null to forget the old one. `field` names it on the audit trail. */
interface SecretChange {
  field: string;
  sealed: string | null;
}

/** The value's keys are labels in `fields`, since it goes on the audit trail. Without `secret`, the old one stays. */
export async function saveSetting<Value extends Facts>(
  author: Author,
  setting: StoredSetting<Value>,
  value: Value,
  secret?: SecretChange,
): Promise<void> {
  const { db } = author;
  await lockInstallation(db);
  const before = await readSetting(db, setting);
  await writeSetting(db, setting, value, secret ? secret.sealed : before.sealed);
  await recordChange(author, {
    entity: 'server_settings',
    id: 1,
    storeId: null,
    label: setting.label ?? 'Sokho',
    action: 'changed',
    before: before.value,
    after: value,
    secrets: secret && secret.sealed !== before.sealed ? [secret.field] : [],
  });
}

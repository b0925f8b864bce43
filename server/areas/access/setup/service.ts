import { z } from 'zod';
import { ROLE } from '../../../../domain/permissions';
import { lockInstallation } from '../../../db/installation';
import type { Db } from '../../../db/types';
import { loadActor } from '../../../http/authenticate';
import type { Services } from '../../../http/context';
import { NewPassword } from '../../../http/fields';
import { digest, newToken } from '../../../http/tokens';
import { forbidden, found } from '../../../messages/refusals';
import { accounts, hashPassword, insertAccount, Profile, UserName } from '../accounts';
import { addStartingRoles } from '../roles';
import { type Admission, admit } from '../session';
import { insertStore, NewBusiness, StoreDetails, stores } from '../stores';

export const Setup = Profile.pick({ name: true, email: true, phone: true })
  .extend({
    token: z.string().max(255),
    user_name: UserName,
    password: NewPassword,
    store: StoreDetails.omit({ email: true }).extend(NewBusiness.shape),
  })
  .meta({ id: 'Setup' });
type Setup = z.output<typeof Setup>;
type FirstAccount = Omit<Setup, 'token' | 'password'>;

const UNATTENDED: FirstAccount = {
  name: 'Quản trị viên',
  user_name: 'admin',
  email: '',
  phone: '',
  store: {
    name: 'Cửa hàng của tôi',
    business_name: '',
    phone: '',
    address: '',
    supplier_tax_code: '',
    is_company: 1,
  },
};

export async function needsSetup(db: Db): Promise<boolean> {
  return !(await db.selectFrom('accounts').select('id').limit(1).executeTakeFirst());
}

async function createFirstAccount(
  db: Db,
  { secrets }: Services,
  first: FirstAccount,
  passwordHash: string,
): Promise<number> {
  const store_id = await insertStore(db, secrets, { ...first.store, email: first.email });
  const fields = {
    ...first,
    store_id,
    store_ids: [],
    role_id: ROLE.superAdmin,
    identity_number: '',
    address: first.store.address,
  };
  const id = await insertAccount(db, { ...fields, status: 1 }, passwordHash);
  await db.deleteFrom('setup_links').execute();

  const context = { db, actor: found(await loadActor(db, id)) };
  await stores.created(context, store_id);
  await accounts.created(context, id);
  return id;
}

/** Readies an empty database at start. Gives the token of a set-up link when a person must finish the job. */
export async function prepareFirstRun(services: Services): Promise<string | null> {
  const { database, settings } = services;
  if (!(await needsSetup(database.reader))) return null;
  const passwordHash = settings.ADMIN_PASSWORD && (await hashPassword(settings.ADMIN_PASSWORD));

  return database.write(async (db) => {
    await lockInstallation(db);
    if (!(await needsSetup(db))) return null;
    if (!(await db.selectFrom('roles').select('id').limit(1).executeTakeFirst())) await addStartingRoles(db);
    if (passwordHash) {
      await createFirstAccount(db, services, UNATTENDED, passwordHash);
      return null;
    }
    const token = newToken();
    await db
      .insertInto('setup_links')
      .values({ token_hash: digest(token) })
      .execute();
    return token;
  });
}

export async function checkLink(db: Db, token: string): Promise<void> {
  const link = await db
    .selectFrom('setup_links')
    .selectAll()
    .where('token_hash', '=', digest(token))
    .executeTakeFirst();
  if (!link) throw forbidden('setup_link_invalid');
}

/** Signs the new account in. */
export async function finishSetup(services: Services, setup: Setup): Promise<Admission> {
  await checkLink(services.database.reader, setup.token);
  const passwordHash = await hashPassword(setup.password);
  return services.database.write(async (db) => {
    await lockInstallation(db);
    await checkLink(db, setup.token);
    return admit(db, await createFirstAccount(db, services, setup, passwordHash));
  });
}

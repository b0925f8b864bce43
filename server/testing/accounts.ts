import { type Api, formOf, ok } from './api';

export const ADMIN = { user_name: 'admin', password: 'admin-secret' };

let serial = 0;

/** For names that must be unique in the installation. */
export function nextSerial(): number {
  return ++serial;
}

export const STORE = {
  business_name: 'Công ty TNHH Thử Nghiệm',
  email: 'shop@example.com',
  phone: '0905550100',
  address: '1 Lê Lợi, Huế',
  supplier_tax_code: '1809990017',
  is_company: 1,
};

/** With `branch_of`, an owner may ask too. */
export function addStore(admin: Api, fields: object = {}) {
  return ok(admin.post('/stores', formOf({ name: `Cửa hàng ${nextSerial()}`, ...STORE, ...fields })));
}

/** A new account, with its password and a signed-in `api`. */
export async function addAccount(admin: Api, fields: { store_id: number; role: number }) {
  const user_name = `user${nextSerial()}`;
  const sent = {
    user_name,
    password: 'user-secret',
    name: `Nhân viên ${user_name}`,
    email: `${user_name}@example.com`,
    phone: '0905550101',
    identity_number: '092000000001',
    address: '2 Lê Lợi, Huế',
    ...fields,
  };
  const account = await ok(admin.post('/accounts', sent));
  return { ...account, password: sent.password, api: await admin.signIn(sent) };
}

/** A new API key of whoever `maker` is signed in as, with an `api` that calls by it. */
export async function addKey(maker: Api, permissions: readonly string[], fields: object = {}) {
  const key = await ok(maker.post('/api-keys', { name: `Khoá ${nextSerial()}`, permissions, ...fields }));
  return { ...key, api: maker.with({ authorization: `Bearer ${key.token}` }) };
}

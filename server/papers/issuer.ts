import type { Db, Row } from '../db/types';
import { loadImage } from '../http/images';
import type { Letterhead, Paper } from '../print/paper';
import { asApproved } from '../documents';

const USUAL_CIRCULAR = 'Thông tư số 99/2025/TT-BTC';

/** The store as its papers show it. */
export interface Issuer {
  store: Row<'stores'>;
  letterhead: Letterhead;
  form(number: string): Paper['form'];
}

export async function dataUrl(db: Db, imageId: number | null): Promise<string | null> {
  const image = await loadImage(db, imageId);
  return image ? `data:${image.content_type};base64,${image.content.toString('base64')}` : null;
}

export const present = (...lines: (string | null | undefined)[]): string[] =>
  lines.flatMap((line) => line || []);

const ON_PAPERS = [
  'name',
  'business_name',
  'address',
  'phone',
  'supplier_tax_code',
  'form_circular',
  'logo_id',
] as const;

async function storeAsApproved(
  db: Db,
  documentId: number,
): Promise<Pick<Row<'stores'>, (typeof ON_PAPERS)[number]>> {
  const { logo_id, form_circular, ...names } = await db
    .selectFrom('documents as d')
    .select(ON_PAPERS.map((field) => asApproved<string>('stores', field, 'd.store_id').as(field)))
    .where('d.id', '=', documentId)
    .executeTakeFirstOrThrow();
  return { ...names, form_circular: form_circular || null, logo_id: Number(logo_id) || null };
}

/**
 * For the store of a record that the caller has already been allowed to read. On a document it has the names that
 * the document was approved with.
 */
export async function issuerOf(db: Db, storeId: number, documentId?: number): Promise<Issuer> {
  const store = {
    ...(await db.selectFrom('stores').selectAll().where('id', '=', storeId).executeTakeFirstOrThrow()),
    ...(documentId !== undefined && (await storeAsApproved(db, documentId))),
  };
  const { name, business_name, address, phone, supplier_tax_code } = store;
  const contact = present(
    phone && `Điện thoại: ${phone}`,
    supplier_tax_code && `MST: ${supplier_tax_code}`,
  ).join(' · ');
  return {
    store,
    letterhead: {
      name: business_name || name,
      details: present(
        business_name && business_name !== name ? name : null,
        address && `Địa chỉ: ${address}`,
        contact,
      ),
      logo: await dataUrl(db, store.logo_id),
    },
    form: (number) => ({ number, circular: store.form_circular ?? USUAL_CIRCULAR }),
  };
}

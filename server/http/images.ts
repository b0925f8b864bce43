import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { Db, Row } from '../db/types';
import { found, invalid } from '../messages/refusals';
import type { Access } from './access';
import type { Context } from './context';
import { refusedWith } from './fields';
import { fitImage, IMAGE_SIDE, mediaTypeOf } from './image-fitting';
import { accessOf, type Endpoint, readContext, type Route } from './route';

export const ImageFile = z.custom<Buffer>(Buffer.isBuffer, refusedWith('not_an_image')).meta({
  type: 'string',
  format: 'binary',
  description: 'PNG or JPEG, at most 2 MB and 16 megapixels. It is stored scaled down',
});

/** A form with each of its files decoded and scaled down, so that no route sees an image as it was sent. */
export async function withFittedImages(form: object): Promise<object> {
  const fields: Record<string, unknown> = { ...form };
  for (const [field, value] of Object.entries(fields)) {
    if (!Buffer.isBuffer(value)) continue;
    const fitted = await fitImage(value, field === 'bank_qr' ? IMAGE_SIDE.bankQr : IMAGE_SIDE.usual);
    if (typeof fitted === 'string') throw invalid(field, fitted);
    fields[field] = fitted;
  }
  return fields;
}

type Image = Pick<Row<'images'>, 'content' | 'content_type'>;

async function storedImage(db: Db, id: number | null): Promise<Row<'images'> | undefined> {
  if (id === null) return undefined;
  return db.selectFrom('images').selectAll().where('id', '=', id).executeTakeFirst();
}

/** By content. It cannot grow past the logos and bank QRs that an older Sokho stored. */
const fittedOriginals = new Map<string, ReturnType<typeof fitImage>>();

/** For a paper: a scaled-down copy of what an older Sokho stored, or undefined if that cannot be decoded. */
export async function loadImage(db: Db, id: number | null): Promise<Image | undefined> {
  const image = await storedImage(db, id);
  if (image?.state !== 'original') return image;
  const asBankQr = await db.selectFrom('funds').select('id').where('qr_id', '=', id).executeTakeFirst();
  const side = asBankQr ? IMAGE_SIDE.bankQr : IMAGE_SIDE.usual;
  const key = `${side} ${createHash('sha256').update(image.content).digest('hex')}`;
  const fitting = fittedOriginals.get(key) ?? fitImage(image.content, side);
  fittedOriginals.set(key, fitting);
  const content = await fitting;
  return typeof content === 'string' ? undefined : { ...image, content };
}

interface ImageSlot {
  storeId: number;
  currentId: number | null;
  /** Points the owning record at the new image. */
  attach(imageId: number | null): Promise<unknown>;
}

/** Null removes the image, and undefined leaves it. */
export async function replaceImage(
  db: Db,
  slot: ImageSlot,
  content: Buffer | null | undefined,
): Promise<void> {
  if (content === undefined) return;
  const stored =
    content &&
    (await db
      .insertInto('images')
      .values({ store_id: slot.storeId, content, content_type: found(mediaTypeOf(content)), state: 'fitted' })
      .returning('id')
      .executeTakeFirstOrThrow());
  await slot.attach(stored?.id ?? null);
  await deleteImage(db, slot.currentId);
}

/** A store's former logo stays, for the papers that were approved with it. */
export async function deleteImage(db: Db, id: number | null): Promise<void> {
  if (id === null) return;
  const asFormerLogo = db
    .selectFrom('former_names')
    .select('id')
    .where((eb) => eb.and({ source: 'stores', field: 'logo_id', value: String(id) }));
  await db
    .deleteFrom('images')
    .where('id', '=', id)
    .where(({ not, exists }) => not(exists(asFormerLogo)))
    .execute();
}

/** The address of a record's image, below the API's base. It changes with the image. */
export function imagePath(path: string, imageId: number | null): string | null {
  return imageId === null ? null : `${path}?v=${imageId}`;
}

/** Serves an image under the permission and scope of the record that owns it. */
export function imageRoute(
  spec: Endpoint & Access,
  imageIdOf: (context: Context, id: number) => Promise<number | null>,
): Route {
  return {
    ...spec,
    method: 'GET',
    access: accessOf(spec),
    response: 'image/*',
    async handle({ id, services, reply }, actor) {
      const context = readContext(services, actor);
      const image = found(await storedImage(context.db, await imageIdOf(context, id)));
      return reply.type(image.content_type).send(image.content);
    },
  };
}

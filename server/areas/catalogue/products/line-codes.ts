import { distinct } from '../../../../domain/collections';
import { uniqueKey } from '../../../../domain/text';
import type { Context } from '../../../http/context';
import { scoped } from '../../../http/row-scope';
import { problem, refuseAny } from '../../../messages/refusals';

export interface NamesProduct {
  product_id?: number | null;
  code?: string | null;
}

async function idsByCode(context: Context, storeId: number, codes: string[]): Promise<Map<string, number>> {
  if (codes.length === 0) return new Map();
  const products = await scoped(context)
    .db.selectFrom('products')
    .select(['id', 'code_key'])
    .where('store_id', '=', storeId)
    .where('code_key', 'in', distinct(codes.map(uniqueKey)))
    .execute();
  return new Map(products.map(({ id, code_key }) => [code_key, id]));
}

/** A request's lines, each with a `product_id` in place of its `code`. `field` is their list. */
export async function withProductIds<Request extends NamesProduct>(
  context: Context,
  storeId: number,
  requests: readonly Request[],
  field: string,
): Promise<(Request & { product_id: number })[]> {
  const codes = requests.flatMap(({ code }) => code ?? []);
  const known = await idsByCode(context, storeId, codes);
  const idOf = ({ product_id, code }: Request) => (code ? known.get(uniqueKey(code)) : product_id);
  refuseAny(
    requests.flatMap((request, index) => {
      const [{ product_id, code }, id, path] = [request, idOf(request), `${field}.${index}`];
      if (!code) return id == null ? problem(`${path}.product_id`, 'required') : [];
      if (id == null) return problem(`${path}.code`, 'unknown_product_code', { code });
      return (product_id ?? id) === id ? [] : problem(`${path}.code`, 'code_of_other_product', { code });
    }),
  );
  return requests.map((request) =>
    request.code ? { ...request, code: undefined, product_id: idOf(request) } : request,
  ) as (Request & { product_id: number })[];
}

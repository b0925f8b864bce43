import { ROLE } from '../../domain/permissions';
import { type Api, ok } from './api';
import { type Line, openShop, type Shop } from './shop';

interface Saved {
  id: number;
}

export const CARTON = { name: 'Thùng', factor: 24 };

/** A line of an order by its position, the quantity that comes back, and anything else that it sends. */
export type Returned = [position: number, quantity: number, fields?: object];

/** The life cycle of the documents at `path`. The `try` steps give the reply, and the others must succeed. */
export function documentsAt<Input extends unknown[]>(
  api: Api,
  path: string,
  bodyOf: (...input: Input) => object,
) {
  const steps = {
    trySave: (...input: Input) => api.post(path, bodyOf(...input)),
    tryApprove: ({ id }: Saved, fields?: object) => api.post(`${path}/approve/${id}`, fields),
    tryCancel: ({ id }: Saved, fields?: object) =>
      api.post(`${path}/cancel/${id}`, { reason: 'Nhập nhầm', ...fields }),
    draft: (...input: Input) => ok(steps.trySave(...input)),
    change: ({ id }: Saved, ...input: Input) => ok(api.put(`${path}/${id}`, bodyOf(...input))),
    approve: (document: Saved, fields?: object) => ok(steps.tryApprove(document, fields)),
    cancel: (document: Saved, fields?: object) => ok(steps.tryCancel(document, fields)),
    post: async (...input: Input) => steps.approve(await steps.draft(...input)),
    read: ({ id }: Saved) => ok(api.get(`${path}/${id}`)),
  };
  return steps;
}

function linesOf(lines: Line[], quantityField = 'quantity') {
  return lines.map(([{ id }, quantity, unit_price, more]) => ({
    product_id: id,
    [quantityField]: quantity,
    unit_price,
    ...more,
  }));
}

export function returnsOf(api: Api) {
  return documentsAt(
    api,
    '/warranty_refund',
    (order: Saved & { details: Saved[] }, lines: Returned[], fields: object = {}) => ({
      type: 'refund',
      order_id: order.id,
      details: lines.map(([position, quantity, more]) => ({
        order_detail_id: order.details[position].id,
        quantity,
        ...more,
      })),
      ...fields,
    }),
  );
}

/** Returns that name no order. */
export function looseReturnsOf(api: Api) {
  return documentsAt(api, '/warranty_refund', (agent: Saved, lines: Line[], fields: object = {}) => ({
    type: 'refund',
    agency_id: agent.id,
    details: linesOf(lines),
    ...fields,
  }));
}

export function countsOf(api: Api) {
  return documentsAt(api, '/inventory-check-sheet', (lines: Line[], fields: object = {}) => ({
    details: linesOf(lines, 'actual_quantity'),
    ...fields,
  }));
}

export function transfersOf(api: Api) {
  const steps = documentsAt(
    api,
    '/transfers',
    (to: { store_id: number }, lines: Line[], fields: object = {}) => ({
      to_store_id: to.store_id,
      items: linesOf(lines),
      ...fields,
    }),
  );
  const tryReceive = ({ id }: Saved, fields?: object) => api.post(`/transfers/receive/${id}`, fields);
  return {
    ...steps,
    tryReceive,
    send: async (...input: Parameters<typeof steps.draft>) =>
      steps.approve(await steps.draft(...input), { receive_later: true }),
    receive: (transfer: Saved, fields?: object) => ok(tryReceive(transfer, fields)),
    receipts: documentsAt(api, '/transfer-receipts', () => ({})),
  };
}

/** They are approved as they are saved, so `post` is the only step before `cancel`. */
export function adjustmentsOf(api: Api) {
  const { trySave, draft, tryCancel, cancel } = documentsAt(
    api,
    '/debt-adjustments',
    (kind: string, value: number, fields: object) => ({
      kind,
      value,
      note: 'Theo thoả thuận',
      ...fields,
    }),
  );
  return { trySave, post: draft, tryCancel, cancel };
}

/** A second store, and the client of an owner of both whose home is `shop`. */
export async function openBranch(admin: Api, shop: Shop, storeFields: object = {}) {
  const branch = await openShop(admin, storeFields);
  const { api } = await shop.hire(ROLE.owner, { store_ids: [shop.store_id, branch.store_id] });
  return { branch, both: api as Api };
}

/** Every row of a list with totals, oldest first unless the query says otherwise, beside those totals. */
export async function report(api: Api, path: string, query?: object) {
  const { paginate_data, ...totals } = await ok(
    api.get(path, { per_page: 1_000, sort_by: 'id', sort_direction: 'asc', ...query }),
  );
  return { rows: paginate_data.data, ...totals };
}

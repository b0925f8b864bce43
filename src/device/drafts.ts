import type { BodyOf } from '../providers/apiTypes';
import { complete, originIn } from './queue';
import { sendUnsent } from './sender';

export const ROAD_ORDER_PATH = '/road-order';

export type DraftBody = BodyOf<'/counter/drafts'> & { store_id: number };

/** Resolves once the device has it. It goes to the server whenever that can be reached. */
export async function queueDraft(body: DraftBody, shown: { customer: string; total: number }): Promise<void> {
  const { client_id, store_id } = body;
  await complete({ ...originIn(store_id), ...shown, kind: 'draft', state: 'waiting', client_id, body });
  void sendUnsent();
}

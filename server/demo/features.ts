import { distinct } from '../../domain/collections';
import type { Feature } from '../../domain/features';
import type { Shop } from './shop';

export async function switchOn({ staff: { owner }, id }: Shop, feature: Feature): Promise<void> {
  const { business_id } = await owner.get<{ business_id: number }>(`/stores/${id}`);
  const { features } = await owner.get<{ features: Feature[] }>(`/businesses/${business_id}`);
  await owner.put(`/businesses/${business_id}`, { features: distinct([...features, feature]) });
}

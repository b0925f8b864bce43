import type { Engine } from '../storage';
import { changeCatalogue, changeStores, workInBulk } from './bulk-work';
import { postLargeDocuments } from './documents';
import { neighbourOf } from './neighbour';
import { openWide } from './store';

export async function largeWrites(engine: Engine): Promise<void> {
  const store = await openWide(engine);
  const during = await neighbourOf(store, {
    calls: ['sale', 'sign-in', 'read', 'till'],
    against: 'an idle sale',
    most: engine === 'sqlite' ? 50 : undefined,
  });
  for (const work of [changeCatalogue, workInBulk, postLargeDocuments, changeStores])
    await work(store, during);
}

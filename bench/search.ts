import { report } from './report';
import { startFloor } from './servers';
import { medians } from './timing';
import { sell } from './trade';
import { barcodeOf, openCatalogue } from './wide/catalogue';

export async function search(): Promise<void> {
  const [small, large] = [await openCatalogue(2_000), await openCatalogue(20_000)];
  const bare = { ...small, agents: [1], supplier: 1, server: await startFloor() };
  const queries = {
    'Product search, common words': '/agency/products?name=nuoc+ngot',
    'Product search, one match': '/agency/products?name=bia+dong+1463',
    'Product search, barcode': `/agency/products?code=${barcodeOf(1_463)}`,
    'Product list search': '/products?name=nuoc+ngot',
  };
  for (const [measure, path] of Object.entries(queries)) {
    const times = await medians(
      {
        floor: (nth) => sell(bare, nth),
        small: () => small.server.get(path),
        large: () => large.server.get(path),
      },
      200,
    );
    report(`${measure}, 20,000`, times.large, { name: 'at 2,000', ms: times.small }, 3);
    report('', times.large, { name: 'the floor', ms: times.floor }, 5);
  }
}

import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useParams } from 'react-router-dom';
import { formatMoney } from '../../../../domain/money';
import type { Schemas } from '../../../providers/apiTypes';
import { useApiQuery } from '../../../providers/useApi';
import { DataList } from '../../../schema/DataList';
import { defineList } from '../../../schema/define';
import { day, money, quantity, search } from '../../../schema/fields';
import { ListPage } from '../../../schema/ListPage';
import { Loaded } from '../../../ui/states';
import { StockQuantity } from '../../../ui/StockQuantity';
import { usePageStore } from '../../../ui/shownStore';
import { DocumentLink } from '../../../editor/links/DocumentLink';

type Bought = Schemas['BoughtProduct'];

/** One line for each unit. A gift, or a unit that the product has lost, has only the very last price. */
function lastPricesOf({ last_prices, last_price, last_unit }: Bought): ReactNode {
  const prices = last_prices.length > 0 ? last_prices : [{ sale_price: last_price, unit: last_unit }];
  return prices.map(({ sale_price, unit }) => <div key={unit}>{`${formatMoney(sale_price)} / ${unit}`}</div>);
}

const boughtProducts = defineList({
  name: 'bought_products',
  api: { list: '/agents/products', export: '/agents/products/export' },
  fields: { quantity: quantity(), last_price: money(), last_date: day() },
  columns: [
    'name',
    'code',
    { field: 'quantity', render: (row) => <StockQuantity quantity={row.quantity} product={row} /> },
    { field: 'last_price', render: lastPricesOf },
    'last_date',
    {
      field: 'last_order_code',
      sortBy: false,
      render: (row) => <DocumentLink kind="order" id={row.last_order_id} code={row.last_order_code} />,
    },
  ],
  filters: { name: search({ label: 'resources.products.search' }) },
  storeFilter: false,
});

export function BoughtProductsPage(): ReactNode {
  const translate = useTranslate();
  const { id = '' } = useParams();
  const agent = useApiQuery('/agency/{id}', { path: { id } });
  usePageStore(agent.data?.data.store_id, '/agents');
  return (
    <Loaded query={agent}>
      {({ data: { name } }) => (
        <ListPage
          list={boughtProducts}
          filter={{ agency_id: id }}
          title={translate('resources.bought_products.title', { name })}
          back={`/agents/detail/${id}`}
        />
      )}
    </Loaded>
  );
}

/** For sales staff, whose routes do not include the page. */
export function BoughtProductsTab({ record }: { record: { id: number } }): ReactNode {
  return <DataList list={boughtProducts} filter={{ agency_id: record.id }} />;
}

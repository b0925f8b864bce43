import type { Schemas } from '../../../providers/apiTypes';
import { TabList } from '../../../schema/activity/tabLists';
import type { Activity } from '../../../schema/types';
import { defineList } from '../../../schema/define';
import { dateRange, day, money } from '../../../schema/fields';
import { StockQuantity } from '../../../ui/StockQuantity';
import { POSTING_CODE, POSTING_KIND, postingPath } from '../../../editor/links/postings';
import { ProductLabels } from '../../catalogue/labels/buttons';
import { ChangeSelected } from '../../catalogue/price-changes/buttons';
import { lots } from '../../warehouse/lots/LotListPage';
import { StockCardTab } from '../../warehouse/stock/StockCardPage';
import { SALES_TOTALS } from '../sales-report/listParts';
import { ProductOverview } from './ProductOverview';
import { ProductPrices } from './ProductPrices';

type Product = Schemas['Product'];

const sales = defineList({
  name: 'sales_report',
  texts: 'activity.sales',
  api: { list: '/sales-report', export: '/export-sales-report' },
  fields: { date: day(), total_sales_no_vat: money(), profit: money() },
  columns: [
    POSTING_CODE,
    POSTING_KIND,
    'date',
    'agency_name',
    {
      name: 'quantity',
      align: 'right',
      render: ({ quantity, product }) =>
        product && <StockQuantity quantity={quantity ?? 0} product={product} />,
    },
    'total_sales_no_vat',
    'profit',
  ],
  filters: { date: dateRange('last90Days') },
  totals: SALES_TOTALS,
  rowLink: postingPath,
});

const own = ({ id, store_id }: Product) => ({ product_id: id, store_id });

export const activity: Activity<Product> = {
  caption: ({ code, barcode, category, brand }) => [code, barcode, category?.name, brand?.name],
  Actions: ({ record }) => (
    <>
      <ProductLabels records={[record]} />
      <ChangeSelected records={[record]} />
    </>
  ),
  Overview: ProductOverview,
  tabs: [
    {
      name: 'sales',
      label: 'activity.sales.name',
      permission: 'sales-list',
      render: (product) => <TabList list={sales} filter={own(product)} />,
    },
    {
      name: 'stock_card',
      label: 'resources.stock_card.name',
      permission: 'inventory-list',
      shownFor: ({ kind }) => kind === 'goods',
      render: (product) => <StockCardTab product={product} />,
    },
    {
      name: 'lots',
      label: 'resources.lots.name',
      feature: 'lots',
      permission: 'inventory-list',
      shownFor: ({ tracks_lots }) => Boolean(tracks_lots),
      render: (product) => <TabList list={lots} filter={own(product)} without={['product_name']} />,
    },
    { name: 'prices', label: 'activity.prices', render: (product) => <ProductPrices record={product} /> },
  ],
};

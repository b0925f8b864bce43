import type * as vi from '../vi/line-search';

export const messages: typeof vi.messages = {
  resources: {
    lines: {
      menu: 'Find sold products',
      total: 'Goods total',
      order: {
        name: 'Products by order',
      },
      stock_in: {
        name: 'Products by stock-in',
        menu: 'Find received products',
      },
      stock_out: {
        name: 'Products by stock-out',
        menu: 'Find issued products',
        party: 'Supplier or agent',
      },
      fields: {
        inventory_name: 'Product name',
        product_code: 'Code',
        agency_name: 'Agent',
        cost_price: 'Cost price',
        unit_price: 'Unit price',
        market_price: 'Market price',
        discount: 'Discount',
        sub_total: 'Amount',
        order_code: 'Order',
        receipt_code: 'Receipt',
        approved_at: 'Approved',
      },
    },
  },
};

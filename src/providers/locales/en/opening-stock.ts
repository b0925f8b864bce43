import type * as vi from '../vi/opening-stock';

export const messages: typeof vi.messages = {
  resources: {
    opening_stock: {
      name: 'Opening stock',
      empty: 'Opening stock is posted when you import products, or correct it from a stock card.',
      search: 'Search by name or code',
      correct: 'Correct opening stock',
      correct_hint:
        'Enter the right figures for the day you started with Sokho, not today’s stock. A new document posts the difference, and the old one stays.',
      standing: 'In the books: %{figure}',
      former: 'Was %{figure}',
      cancel_effect: 'An opposite entry puts the stock back as it was. The document stays in the books.',
      fields: {
        code: 'Number',
        note: 'Reason',
        line_count: 'Products',
        difference_value: 'Value posted',
        created_by_name: 'Made by',
        product: 'Product',
        quantity: 'Opening quantity',
        unit_cost: 'Unit cost',
        stock_value: 'Opening value',
      },
    },
  },
};

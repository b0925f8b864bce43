export const messages = {
  resources: {
    products: {
      name: 'Products',
      simple: 'Goods and services',
      create: 'Add a product',
      edit: 'Edit the product',
      empty: 'Add the first product to start receiving and selling.',
      search: 'Search name, code, barcode',
      basic: 'Basic details',
      prices: 'Prices and tax',
      code_hint: 'Leave it empty for an automatic code',
      unit_hint: 'For example: can, bottle, kg',
      vat_hint: "Leave it empty for the store's rate",
      fields: {
        name: 'Product name',
        code: 'Code',
        barcode: 'Barcode',
        price: 'Selling price',
        market_price: 'Market price',
        cost_price: 'Cost price',
        stock_quantity: 'In stock',
        stock_value: 'Stock value',
      },
    },
  },
};

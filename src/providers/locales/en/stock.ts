export const messages = {
  fields: {
    stock_status: 'Stock status',
  },
  choices: {
    below_minimum: 'Below minimum',
    above_maximum: 'Above maximum',
    in_stock: 'In stock',
    out_of_stock: 'Out of stock',
  },
};

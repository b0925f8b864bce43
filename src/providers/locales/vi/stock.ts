export const messages = {
  fields: {
    stock_status: 'Tình trạng tồn',
  },
  choices: {
    below_minimum: 'Dưới mức tối thiểu',
    above_maximum: 'Vượt mức tối đa',
    in_stock: 'Còn hàng',
    out_of_stock: 'Hết hàng',
  },
};

// Deleting a row looks for whatever points at it, which without these read every product or every stop.

const REFERENCES = {
  products: [
    'category_id',
    'sub_category_id',
    'brand_id',
    'warranty_period_id',
    'image_id',
    'sale_unit_id',
    'purchase_unit_id',
    'code_unit_id',
  ],
  trip_stops: ['receipt_id', 'transfer_receipt_id', 'return_id'],
  shifts: ['voucher_id'],
  warranty_steps: ['exchange_id'],
};

export default (): string =>
  Object.entries(REFERENCES)
    .flatMap(([table, columns]) =>
      columns.map(
        (column) => `create index ${table}_by_${column} on ${table} (${column}) where ${column} is not null;`,
      ),
    )
    .join('\n');

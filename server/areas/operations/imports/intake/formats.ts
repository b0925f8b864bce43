import type { Subject } from '../subjects';
import { agentFormat, supplierFormat } from '../parties/format';
import { priceRowFormat } from '../price-lists/format';
import { productFormat } from '../products/format';
import type { ImportFormat } from '../reading/format';

export const FORMATS = {
  product: productFormat,
  agent: agentFormat,
  supplier: supplierFormat,
  price_row: priceRowFormat,
} satisfies Record<Subject | 'price_row', ImportFormat>;

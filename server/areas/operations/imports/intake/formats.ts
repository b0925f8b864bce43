import type { Subject } from '../subjects';
import { containerRowFormat } from '../containers/format';
import { agentFormat, supplierFormat } from '../parties/format';
import { priceRowFormat } from '../price-lists/format';
import { productFormat } from '../products/format';
import type { ImportFormat } from '../reading/format';

export const FORMATS = {
  product: productFormat,
  agent: agentFormat,
  supplier: supplierFormat,
  price_row: priceRowFormat,
  container_row: containerRowFormat,
} satisfies Record<Subject | 'price_row' | 'container_row', ImportFormat>;

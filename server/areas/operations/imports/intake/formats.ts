import type { Subject } from '../subjects';
import { agentFormat, supplierFormat } from '../parties/format';
import { productFormat } from '../products/format';
import type { ImportFormat } from '../reading/format';

export const FORMATS = {
  product: productFormat,
  agent: agentFormat,
  supplier: supplierFormat,
} satisfies Record<Subject, ImportFormat>;

import { PURCHASE_PROGRESS } from '../../../../domain/purchase-orders';
import { choice } from '../../../schema/fields';
import { choicesOf } from '../../../ui/choices';

export const PROGRESS = choice(
  choicesOf('fields', PURCHASE_PROGRESS, {
    awaited: 'info',
    part_received: 'warning',
    all_received: 'success',
    closed_short: 'secondary',
  }),
);

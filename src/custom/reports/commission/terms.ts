import { COMMISSION_BASES } from '../../../../domain/commission';
import { picker } from '../../../schema/fields';
import { choicesOf } from '../../../ui/choices';

export const BASIS_CHOICES = choicesOf('fields', COMMISSION_BASES);

export const PERSON_FILTER = {
  sales_id: picker('/common/get-sales-options', { visible: ({ isSalesStaff }) => !isSalesStaff }),
};

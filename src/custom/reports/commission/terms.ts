import { COMMISSION_BASES } from '../../../../domain/commission';
import { firstOfMonth, today, type Day } from '../../../../domain/dates';
import { picker } from '../../../schema/fields';
import { choicesOf } from '../../../ui/choices';

export const BASIS_CHOICES = choicesOf('fields', COMMISSION_BASES);

export const PERSON_FILTER = {
  sales_id: picker('/common/get-sales-options', { visible: ({ isSalesStaff }) => !isSalesStaff }),
};

/** A rate or a target that began before this month can only be ended or followed by another. */
export function hasCounted({ starts_on }: { id: number; starts_on?: Day }): boolean {
  return starts_on !== undefined && starts_on < firstOfMonth(today());
}

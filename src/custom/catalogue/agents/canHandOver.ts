import type { Access } from '../../../providers/access';

export function canHandOver({ can, has, isSalesStaff }: Access): boolean {
  return has('sales_staff') && !isSalesStaff && can('customer-update');
}

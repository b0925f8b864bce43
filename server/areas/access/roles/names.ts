import type { Language } from '../../../../domain/languages';
import type { Action, Area, Permission } from '../../../../domain/permissions';
import { matchesSearch } from '../../../../domain/text';
import type { Label } from '../../../../locales';
import { label } from '../../../messages/translate';

/** The roles that an installation starts with, by their stored names. One that is renamed is shown as typed. */
const STARTING_NAMES = new Map<string, Label>([
  ['Super Admin', 'role_super_admin'],
  ['Chủ cửa hàng', 'role_owner'],
  ['Nhân viên bán hàng', 'role_sales_staff'],
  ['Thu ngân', 'role_cashier'],
  ['Thủ kho', 'role_storekeeper'],
  ['Kế toán', 'role_accountant'],
  ['Tài xế', 'driver'],
]);

export function roleName(language: Language, storedName: string): string {
  const word = STARTING_NAMES.get(storedName);
  return word ? label(language, word) : storedName;
}

/** The stored names of the starting roles whose translation matches a search. */
export function startingNamesLike(language: Language, search: string): string[] {
  return [...STARTING_NAMES.keys()].filter((name) => matchesSearch(roleName(language, name), search));
}

export function permissionName(language: Language, permission: Permission): string {
  const [area, action] = permission.split('-') as [Area, Action];
  return `${label(language, area)}: ${label(language, action)}`;
}

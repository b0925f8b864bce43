import PhoneOutlined from '@mui/icons-material/PhoneOutlined';
import { Button, Link, type ButtonProps } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import { sumBy } from '../../../../domain/arithmetic';
import { addDays, daysBetween, formatDay, today } from '../../../../domain/dates';
import { formatMoney } from '../../../../domain/money';
import { callLink } from '../../../../domain/phone';
import { formatQuantity } from '../../../../domain/quantity';
import { useAccess } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { useApiQuery } from '../../../providers/useApi';
import { documentPath } from '../../../kinds';
import { recordPath } from '../../../records';
import { RowsBlock } from '../../../schema/activity/blocks';
import type { ActivityTab } from '../../../schema/types';
import type { Stat } from '../../../ui/StatStrip';
import { useIsPhone } from '../../../ui/useIsPhone';
import { PARTIES, type PartyField } from '../../../editor/useParty';
import { duesPath } from '../../money/dues/paths';
import { DEBT_SCREENS } from '../../money/parties/parties';
import { backToOldestDebt } from '../../money/parties/statementPath';
import { StatementTab } from '../../money/statement/StatementTab';
import { VoucherAmount } from '../../money/vouchers/cells';
import { VoucherList } from '../../money/vouchers/VoucherListDialog';
import { ContainersTab } from '../../warehouse/containers/PartyContainers';
import { useHeld } from '../../warehouse/containers/useHeld';

// What the pages of an agent and of a supplier have in common.

type Party = Schemas['Agency'] | Schemas['Supplier'];
type Standing = Omit<Schemas['SupplierActivity'], 'purchases'>;

interface OfParty {
  field: PartyField;
  party: Party;
}

export const LATEST = { per_page: 5 };
const MOST_STORES = 100;

export function contactOf({ phone, address }: Party): ReactNode[] {
  return [
    phone && (
      <Link key="phone" href={callLink(phone)}>
        {phone}
      </Link>
    ),
    address,
  ];
}

export function moneyTabs(field: PartyField): ActivityTab<Party>[] {
  return [
    {
      name: 'payments',
      label: 'activity.payments',
      permission: 'abilities-list',
      render: ({ id, store_id }) => (
        <VoucherList type={DEBT_SCREENS[field].voucher} filter={{ [field]: id, store_id }} />
      ),
    },
    {
      name: 'statement',
      label: 'menu.debt',
      permission: 'debt-list',
      render: (party) => <StatementTab {...{ field, party }} />,
    },
    {
      name: 'containers',
      label: 'activity.containers',
      feature: 'containers',
      render: (party) => <ContainersTab {...{ field, party }} />,
    },
  ];
}

export function LinkButton({
  to,
  label,
  ...look
}: { to: string; label: string } & ButtonProps<'a'>): ReactNode {
  return (
    <Button variant="outlined" {...look} component={RouterLink} to={to}>
      {useTranslate()(label)}
    </Button>
  );
}

/** On a computer the number under the name is enough. */
export function CallButton({ party: { phone } }: Pick<OfParty, 'party'>): ReactNode {
  const translate = useTranslate();
  if (!useIsPhone() || !phone) return null;
  return (
    <Button variant="outlined" startIcon={<PhoneOutlined />} href={callLink(phone)}>
      {translate('resources.agencies.call')}
    </Button>
  );
}

/** The debt, the part of it that is overdue, and the last trade against the usual gap. */
export function usePartyStats({ field, party }: OfParty, standing: Standing): [Stat, Stat | false, Stat] {
  const { id, store_id, debt, is_default, status } = party;
  const { overdue, oldest_debt_date, oldest_due_date: due, last_date, usual_days } = standing;
  const translate = useTranslate();
  const { can, has, isSalesStaff } = useAccess();
  const isAgent = field === 'agency_id';
  const days = last_date && Math.max(daysBetween(last_date, today()), 0);
  const usual = is_default ? null : usual_days;
  const habit = [
    days ? translate('activity.days_ago', { smart_count: days }) : last_date && translate('periods.today'),
    usual && translate('activity.usually', { smart_count: usual }),
  ];
  const dueText = (day: string): string =>
    overdue > 0
      ? translate('dues.late', { smart_count: daysBetween(day, today()) })
      : translate('activity.next_due', { date: formatDay(day) });
  const isLate = isAgent && status === 1 && Number(days) > (usual ?? Infinity);
  return [
    {
      label: translate(`resources.${PARTIES[field].resource}.fields.debt`),
      value: debt,
      to: can('debt-list') && recordPath(field, id, 'statement', backToOldestDebt(oldest_debt_date)),
    },
    has('due_dates', store_id) && {
      label: translate('fields.overdue'),
      value: overdue,
      tone: overdue > 0 ? 'error' : undefined,
      hint: due && dueText(due),
      to:
        overdue > 0 &&
        can('debt-list') &&
        !isSalesStaff &&
        duesPath(field, { end: addDays(today(), -1) }, { [field]: id, store_id }),
    },
    {
      label: translate(
        isAgent ? 'resources.bought_products.fields.last_order_code' : 'activity.last_delivery',
      ),
      value: last_date ? formatDay(last_date) : undefined,
      tone: isLate ? 'warning' : undefined,
      hint: habit.filter(Boolean).join(' · '),
      to:
        last_date !== null &&
        can(isAgent ? 'order-list' : 'inventory-list') &&
        recordPath(field, id, 'documents'),
    },
  ];
}

export function LatestPayments({ field, party: { id, store_id } }: OfParty): ReactNode {
  const { can, isSalesStaff } = useAccess();
  const type = DEBT_SCREENS[field].voucher;
  const { data } = useApiQuery('/abilities', {
    query: { [field]: id, store_id, type, ...LATEST },
    enabled: can('abilities-list'),
  });
  const rows = data?.paginate_data.data.map((voucher) => ({
    title: voucher.code,
    caption: voucher.date && formatDay(voucher.date),
    value: <VoucherAmount voucher={voucher} />,
    note: voucher.fund_name,
    to: documentPath(type, voucher.id, isSalesStaff),
  }));
  return <RowsBlock title="activity.payments" to={recordPath(field, id, 'payments')} rows={rows} />;
}

/** The same contact in each of the user's stores. Nothing for a user with one store of its business. */
export function DebtByStore({ field, party }: OfParty): ReactNode {
  const translate = useTranslate();
  const { user } = useAccess();
  const businessId = user.stores.find(({ id }) => id === party.store_id)?.business_id;
  const stores = user.stores.filter(({ business_id }) => business_id === businessId);
  const twins: Party[] =
    useApiQuery(field === 'agency_id' ? '/agency' : '/supplier', {
      query: { contact_id: party.contact_id, per_page: MOST_STORES },
      enabled: stores.length > 1,
    }).data?.data ?? [];
  if (twins.length < 2) return null;
  const rows = stores.flatMap(({ id, name }) => {
    const twin = twins.find(({ store_id }) => store_id === id);
    return twin
      ? { title: name, value: twin.debt, to: twin.id !== party.id && recordPath(field, twin.id) }
      : [];
  });
  const total = { title: translate('fields.all_stores'), value: sumBy(twins, ({ debt }) => debt) };
  return <RowsBlock title="activity.debt_by_store" rows={[...rows, total]} />;
}

export function HeldContainers({ field, party }: OfParty): ReactNode {
  const translate = useTranslate();
  const held = useHeld(field, useAccess().has('containers', party.store_id) ? party.id : null);
  const rows = held?.map(({ container_name, quantity, deposit }) => ({
    title: container_name,
    caption: deposit > 0 && `${translate('fields.deposit')} ${formatMoney(deposit)}`,
    value: formatQuantity(quantity),
    to: recordPath(field, party.id, 'containers'),
  }));
  return <RowsBlock title={`containers.held.${field}`} rows={rows} />;
}

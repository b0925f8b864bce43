import { Box, Button, Tab, Tabs, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatDay } from '../../../../domain/dates';
import { formatMoney } from '../../../../domain/money';
import { formatQuantity } from '../../../../domain/quantity';
import { useAccess } from '../../../providers/access';
import { choicesOf } from '../../../ui/choices';
import { SelectBox } from '../../../ui/inputs/SelectBox';
import { useShowsSeveralStores } from '../../../ui/shownStore';
import { StatStrip } from '../../../ui/StatStrip';
import { StatusChip } from '../../../ui/StatusChip';
import { useIsPhone } from '../../../ui/useIsPhone';
import type { Account } from './types';

/** More than these side by side would push the lines off the screen. */
const MAX_BUTTONS = 6;

interface AccountChoiceProps {
  accounts: Account[];
  account: Account;
  onChange: (id: number) => void;
}

export function AccountChoice({ accounts, account, onChange }: AccountChoiceProps): ReactNode {
  const translate = useTranslate();
  const { user } = useAccess();
  const [isPhone, isAcrossStores] = [useIsPhone(), useShowsSeveralStores()];
  const nameOf = ({ name, store_id }: Account): string =>
    isAcrossStores ? `${name} · ${user.stores.find(({ id }) => id === store_id)?.name}` : name;
  if (accounts.length < 2) return null;
  if (isPhone || isAcrossStores || accounts.length > MAX_BUTTONS)
    return (
      <SelectBox
        label={translate('bank.account')}
        choices={accounts.map((one) => ({
          value: one.id,
          label: nameOf(one) + (one.open.count > 0 ? ` (${one.open.count})` : ''),
        }))}
        value={account.id}
        onChange={(id) => onChange(Number(id))}
        sx={{ mb: 1.5, maxWidth: { sm: 460 } }}
      />
    );
  return (
    <Box
      role="group"
      aria-label={translate('bank.account')}
      sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mb: 1.5 }}
    >
      {accounts.map(({ id, name, open }) => (
        <Button
          key={id}
          variant="outlined"
          color={id === account.id ? 'primary' : 'secondary'}
          aria-pressed={id === account.id}
          onClick={() => onChange(id)}
          sx={{ gap: 1, '&[aria-pressed=true]': { borderColor: 'primary.main', bgcolor: 'action.selected' } }}
        >
          {name}
          {open.count > 0 && <StatusChip label={formatQuantity(open.count)} tone="warning" />}
        </Button>
      ))}
    </Box>
  );
}

export function Balances({ account }: { account: Account }): ReactNode {
  const translate = useTranslate();
  const { bank_balance, book_balance, unexplained, last_date } = account;
  const books = { label: translate('bank.in_books'), value: book_balance };
  const bank = translate('bank.at_bank', { date: formatDay(last_date ?? '') });
  const hint = bank_balance === null ? 'bank.no_balance' : unexplained !== 0 && 'bank.unexplained_hint';
  return (
    <>
      <StatStrip
        stats={
          bank_balance === null
            ? [{ label: bank, value: undefined }, books]
            : [
                { label: bank, value: bank_balance },
                books,
                { label: translate('fields.difference'), value: bank_balance - book_balance },
                {
                  label: translate('bank.unexplained'),
                  value: unexplained ?? 0,
                  tone: unexplained ? 'warning' : 'success',
                },
              ]
        }
      />
      {hint && (
        <Typography variant="body2" color="textSecondary" sx={{ mt: -1, mb: 1 }}>
          {translate(hint)}
        </Typography>
      )}
    </>
  );
}

export const VIEWS = choicesOf('bank.views', ['open', 'ignored', 'unlinked', 'all']);
type View = (typeof VIEWS)[number]['value'];

interface ViewTabsProps {
  account: Account;
  view: View;
  onChange: (view: View) => void;
}

/** Each tab but the last is one part of the difference, and says how much. */
export function ViewTabs({ account, view, onChange }: ViewTabsProps): ReactNode {
  const translate = useTranslate();
  function figureOf(part: View): string {
    if (part === 'all') return translate('bank.since', { date: formatDay(account.first_date ?? '') });
    const { total } = account[part];
    return (total > 0 ? '+' : '') + formatMoney(total);
  }
  return (
    <Tabs
      value={view}
      onChange={(_, chosen: View) => onChange(chosen)}
      variant="scrollable"
      scrollButtons={false}
      sx={{ mb: 1.5, borderBottom: 1, borderColor: 'divider' }}
    >
      {VIEWS.map(({ value, label }) => (
        <Tab
          key={value}
          value={value}
          sx={{ alignItems: 'flex-start', py: 0.75 }}
          label={
            <>
              {translate(label)}
              {value !== 'all' && ` (${formatQuantity(account[value].count)})`}
              <Typography component="span" variant="caption" color="textSecondary">
                {figureOf(value)}
              </Typography>
            </>
          }
        />
      ))}
    </Tabs>
  );
}

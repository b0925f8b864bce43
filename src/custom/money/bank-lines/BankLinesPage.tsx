import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined';
import { Card } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useAccess } from '../../../providers/access';
import { useApiQuery } from '../../../providers/useApi';
import { DialogButton } from '../../../ui/DialogButton';
import { PageHeader } from '../../../ui/PageHeader';
import { useFilteredStore } from '../../../ui/shownStore';
import { EmptyState, Loaded } from '../../../ui/states';
import { useUrlChoice, useUrlState } from '../../../ui/useUrlState';
import { AccountChoice, Balances, VIEWS, ViewTabs } from './Balances';
import { Desk } from './Desk';
import { ImportDialog } from './ImportDialog';
import { LineList, UnlinkedList } from './lists';
import type { Account } from './types';

function AccountLines({ account }: { account: Account }): ReactNode {
  const [view, setView] = useUrlChoice('view', VIEWS, 'open');
  return (
    <>
      <Balances account={account} />
      <ViewTabs {...{ account, view }} onChange={setView} />
      {view === 'open' && <Desk account={account} />}
      {view === 'all' && <LineList account={account} />}
      {view === 'ignored' && <LineList account={account} status="ignored" />}
      {view === 'unlinked' && <UnlinkedList account={account} />}
    </>
  );
}

function Accounts({ accounts }: { accounts: Account[] }): ReactNode {
  const translate = useTranslate();
  const { can } = useAccess();
  const [params, change] = useUrlState();
  // Chosen once, so that clearing its last line does not turn to another account.
  const [busyId] = useState(accounts.find(({ open }) => open.count > 0)?.id);
  const wanted = Number(params.get('fund_id')) || busyId;
  const account = accounts.find(({ id }) => id === wanted) ?? accounts[0];
  if (!account) return null;

  const action = can('abilities-create') && account.status === 1 && (
    <DialogButton
      variant="contained"
      label={translate('fields.bank_statement')}
      icon={<UploadFileOutlined />}
    >
      {(onClose) => <ImportDialog {...{ account, onClose }} />}
    </DialogButton>
  );
  return (
    <>
      <PageHeader title={translate('fields.bank_lines')} action={action} />
      <AccountChoice {...{ accounts, account }} onChange={(fund_id) => change({ fund_id })} />
      {account.first_date === null ? (
        <Card>
          <EmptyState title={translate('bank.no_statement')} hint={translate('bank.no_statement_hint')} />
        </Card>
      ) : (
        <AccountLines key={account.id} account={account} />
      )}
    </>
  );
}

/** Each bank account's statement against its books, and the desk at which its open lines are matched. */
export function BankLinesPage(): ReactNode {
  const store_id = useFilteredStore()?.id;
  const query = useApiQuery('/bank-lines/accounts', { query: { store_id } });
  return <Loaded query={query}>{({ data }) => <Accounts key={store_id} accounts={data} />}</Loaded>;
}

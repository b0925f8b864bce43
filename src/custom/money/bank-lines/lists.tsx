import DeleteOutlined from '@mui/icons-material/DeleteOutlined';
import Undo from '@mui/icons-material/Undo';
import { Link } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { LINE_STATUSES, type LineStatus } from '../../../../domain/bank-lines';
import { useAccess } from '../../../providers/access';
import { dataProvider } from '../../../providers/dataProvider';
import { DataList } from '../../../schema/DataList';
import { defineList } from '../../../schema/define';
import { choice, dateRange, day, money, search } from '../../../schema/fields';
import { HistoryButton } from '../../../schema/history/HistoryButton';
import { choicesOf } from '../../../ui/choices';
import { ConfirmButton } from '../../../ui/ConfirmButton';
import { SignedMoney } from '../../../ui/SignedMoney';
import { during } from '../../../editor/links/listPath';
import { VoucherDialog } from '../vouchers/VoucherDialog';
import type { Account, Line } from './types';

const STATUSES = choicesOf('fields', LINE_STATUSES, {
  open: 'warning',
  matched: 'success',
  ignored: 'secondary',
});

function Vouchers({ line }: { line: Line }): ReactNode {
  const [openId, setOpenId] = useState<number | null>(null);
  return (
    <>
      {line.vouchers.map(({ id, code, name }) => (
        <div key={id}>
          <Link
            component="button"
            onClick={() => setOpenId(id)}
            sx={{ font: 'inherit', verticalAlign: 'baseline', mr: 0.5 }}
          >
            {code}
          </Link>
          {name}
        </div>
      ))}
      {openId !== null && <VoucherDialog id={openId} onClose={() => setOpenId(null)} />}
    </>
  );
}

function LineActions({ record: { id, status, vouchers } }: { record: Line }): ReactNode {
  const translate = useTranslate();
  const { can } = useAccess();
  const posted =
    status === 'ignored' ? [] : vouchers.filter(({ is_posted }) => is_posted).map(({ code }) => code);
  const mayUndo = can('abilities-create') && (posted.length === 0 || can('abilities-delete'));
  return (
    <>
      <HistoryButton entity="bank_line" id={id} />
      {mayUndo && (status !== 'open' || vouchers.length > 0) && (
        <ConfirmButton
          compact
          label={translate('bank.undo')}
          icon={<Undo />}
          message={translate(posted.length > 0 ? 'bank.undo_posted' : 'bank.undo_plain', {
            codes: posted.join(', '),
          })}
          write={() => dataProvider.act('/bank-lines/undo/{id}', { path: { id } })}
        />
      )}
    </>
  );
}

function DeleteLines({ records, onDone }: { records: Line[]; onDone: () => void }): ReactNode {
  const translate = useTranslate();
  return (
    <ConfirmButton
      danger
      label={translate('fields.delete')}
      icon={<DeleteOutlined />}
      title={translate('list.delete_title', { smart_count: records.length })}
      message={translate('bank.delete_hint')}
      write={() => dataProvider.remove('/bank-lines/destroy', { body: { ids: records.map(({ id }) => id) } })}
      onDone={onDone}
    />
  );
}

const lines = defineList({
  name: 'bank_lines',
  api: { list: '/bank-lines', export: '/bank-lines/export' },
  fields: { date: day(), amount: money(), status: choice(STATUSES) },
  columns: [
    'date',
    { field: 'amount', label: 'fields.value', render: ({ amount }) => <SignedMoney amount={amount} /> },
    { field: 'note', sortBy: false, maxWidth: 340 },
    { field: 'payer_name', sortBy: false, hidden: true },
    { field: 'payer_account', sortBy: false, hidden: true },
    { field: 'reference', sortBy: false, hidden: true },
    'status',
    { name: 'voucher', render: (line) => line.vouchers.length > 0 && <Vouchers line={line} /> },
  ],
  filters: { keyword: search(), date: dateRange(), status: choice(STATUSES) },
  totals: [
    { field: 'money_in', label: 'fields.money_in', tone: 'success' },
    { field: 'money_out', label: 'fields.money_out', tone: 'error' },
  ],
  RowActions: LineActions,
  BulkActions: DeleteLines,
  canSelect: ({ can }) => can('abilities-delete'),
  isRowSelectable: ({ vouchers }) => vouchers.length === 0,
});

const { status: _, ...FILTERS_OF_ONE_STATUS } = lines.filters ?? {};
const linesOfOneStatus = { ...lines, filters: FILTERS_OF_ONE_STATUS, totals: undefined };

export function LineList({ account, status }: { account: Account; status?: LineStatus }): ReactNode {
  return status ? (
    <DataList list={linesOfOneStatus} filter={{ fund_id: account.id, status }} />
  ) : (
    <DataList list={lines} filter={{ fund_id: account.id }} />
  );
}

const unlinked = defineList({
  name: 'unlinked_vouchers',
  api: { list: '/bank-lines/vouchers', export: '/bank-lines/vouchers/export' },
  fields: { date: day(), amount: money() },
  columns: [
    { field: 'code', sortBy: false },
    'date',
    { field: 'name', label: 'fields.party', sortBy: false },
    { field: 'amount', label: 'fields.value', render: ({ amount }) => <SignedMoney amount={amount} /> },
    { field: 'note', sortBy: false, maxWidth: 300 },
  ],
  filters: { keyword: search() },
});

export function UnlinkedList({ account }: { account: Account }): ReactNode {
  const [openId, setOpenId] = useState<number | null>(null);
  return (
    <>
      <DataList
        list={unlinked}
        filter={{ fund_id: account.id, ...during(account.first_date) }}
        onOpen={({ id }) => setOpenId(id)}
      />
      {openId !== null && <VoucherDialog id={openId} onClose={() => setOpenId(null)} />}
    </>
  );
}

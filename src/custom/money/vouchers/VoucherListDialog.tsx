import { DialogActions, DialogContent } from '@mui/material';
import { useState, type ReactNode } from 'react';
import type { VoucherType } from '../../../../domain/documents';
import { DataList } from '../../../schema/DataList';
import { defineList } from '../../../schema/define';
import type { Filters, List } from '../../../schema/types';
import { Modal } from '../../../ui/Modal';
import { rowPrinter } from '../../../editor/printing/rowPrinter';
import { VOUCHER_FIELDS, VOUCHER_FILTERS, voucherColumns } from './listParts';
import { VoucherDialog } from './VoucherDialog';

function listOf(type: VoucherType, isOfParty: boolean): List {
  return defineList({
    name: 'vouchers',
    texts: isOfParty ? `vouchers.${type}.of_party` : 'vouchers.held',
    api: { list: '/abilities', export: '/abilities/export' },
    fields: VOUCHER_FIELDS,
    fixed: { type },
    columns: voucherColumns(type),
    filters: isOfParty ? VOUCHER_FILTERS : {},
    RowActions: rowPrinter('voucher'),
    totals: [{ field: 'sub_total', label: `vouchers.${type}.total` }],
  });
}

interface VoucherListProps {
  type: VoucherType;
  filter: Filters;
}

/** The vouchers of one agent, supplier or collector. */
export function VoucherList({ type, filter }: VoucherListProps): ReactNode {
  const [openId, setOpenId] = useState<number | null>(null);
  return (
    <>
      <DataList
        list={listOf(type, !filter.collector_id)}
        filter={filter}
        onOpen={({ id }) => setOpenId(id)}
      />
      {openId !== null && <VoucherDialog id={openId} onClose={() => setOpenId(null)} />}
    </>
  );
}

interface VoucherListDialogProps extends VoucherListProps {
  title: string;
  /** The dialog's actions. */
  children: ReactNode;
  onClose: () => void;
}

export function VoucherListDialog({ title, children, onClose, ...list }: VoucherListDialogProps): ReactNode {
  return (
    <Modal title={title} size="large" onClose={onClose}>
      <DialogContent dividers sx={{ px: { xs: 1.5, sm: 3 }, bgcolor: 'background.default' }}>
        <VoucherList {...list} />
      </DialogContent>
      <DialogActions>{children}</DialogActions>
    </Modal>
  );
}

import type { VoucherType } from '../../../../domain/documents';
import { hidden, type ShapeOf } from '../../../schema/define';
import { dateRange, day, money, search } from '../../../schema/fields';
import type { ListOptions } from '../../../schema/types';
import { FUND_COLUMN } from '../funds/fundColumn';
import { counterpartOf, Person, SourceLink, VoucherAmount, VoucherStatus } from './cells';

export const VOUCHER_FIELDS = { date: day(), value: money() };

export const VOUCHER_FILTERS = { keyword: search(), date: dateRange() };

export function voucherColumns(type: VoucherType): ListOptions<ShapeOf<'/abilities'>>['columns'] {
  return [
    'code',
    'date',
    { field: 'name', label: `vouchers.${type}.person`, render: (voucher) => <Person voucher={voucher} /> },
    { name: 'counterpart', render: counterpartOf, hidden: true },
    { field: 'note', maxWidth: 240 },
    {
      field: 'value',
      label: `vouchers.${type}.value`,
      render: (voucher) => <VoucherAmount voucher={voucher} />,
    },
    FUND_COLUMN,
    { field: 'status', render: (voucher) => <VoucherStatus voucher={voucher} /> },
    {
      field: 'source_code',
      sortBy: false,
      hidden: true,
      render: (voucher) => voucher.source_id && <SourceLink voucher={voucher} />,
    },
    hidden('created_by_name'),
  ];
}

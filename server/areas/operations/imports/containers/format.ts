import { LIMITS } from '../../../../../domain/limits';
import { formatQuantity } from '../../../../../domain/quantity';
import {
  BadCell,
  balance,
  choice,
  code,
  field,
  type FieldType,
  inEveryLanguage,
  listed,
  money,
  name,
  type RowOf,
} from '../../../../intake/fields';
import { agentFormat } from '../parties/format';
import type { ImportFormat } from '../reading/format';

const count: FieldType<number> = {
  ...balance,
  read(cell, reader) {
    const value = balance.read(cell, reader) ?? 0;
    if (Math.abs(value) > LIMITS.quantity)
      throw new BadCell('max_value', { max: formatQuantity(LIMITS.quantity) });
    return value;
  },
};

const partyKind = choice([
  ['agent', [...inEveryLanguage('agent'), ...listed('Khách; KH')]],
  ['supplier', [...inEveryLanguage('supplier'), 'NCC']],
]);

const ourOwn = (...labels: Parameters<typeof inEveryLanguage>[0][]): string =>
  labels.flatMap(inEveryLanguage).join(';');

const fields = {
  party_kind: field(partyKind, 'Loại đối tượng'),
  party_code: field(code, `${ourOwn('agency_code', 'supplier_code')}; Mã KH; Mã NCC; Mã; Code`),
  party: field(
    name,
    `${ourOwn('agency_name', 'supplier_name', 'agent', 'supplier')}; Tên KH; Tên NCC; Tên đối tượng; Tên quán; Tên; Name`,
  ),
  phone: agentFormat.fields.phone,
  container: field(name, 'Tên vỏ; Vỏ; Loại két; Bao bì', { required: true }),
  quantity: field(count, 'Số vỏ; Nợ vỏ; Số vỏ nợ; Vỏ đang giữ; Số két; SL; Qty', { required: true }),
  deposit: field(money, 'Tiền cọc; Tiền cược vỏ; Tiền cọc vỏ; Đặt cọc; Cược; Cọc'),
};

export type OpeningRow = RowOf<typeof fields>;

export const containerRowFormat: ImportFormat<typeof fields> = {
  fields,
  identity: ['party_code', 'party', 'phone'],
  ignored: listed('STT; Địa chỉ; Ghi chú'),
  nameOf: (row: OpeningRow) => row.party ?? row.party_code,
  worthOf: () => ({}),
};

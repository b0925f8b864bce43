import { sql, type SqlBool } from 'kysely';
import type { DocumentKind } from '../../../../domain/documents';
import type { Condition } from '../../../db/expressions';
import type { Selection } from '../../../db/types';
import type { DateFilters, Query } from '../../../http/list';
import { BATCH_SIZE, type Workbook } from '../../../http/workbook';
import type { TaxpayerContext } from '../../tax';
import {
  selectDebtChanges,
  selectParties,
  selectProducts,
  selectPurchases,
  selectSales,
  selectVouchers,
} from './misa-queries';
import { debtChangeRow, partyRow, productRow, purchaseRow, saleRows, voucherRow } from './misa-rows';
import { type MisaRow, misaSheet, type Template } from './misa-templates';

const RECEIPTS: DocumentKind[] = ['receipt_voucher'];
const PAYMENTS: DocumentKind[] = ['payment_voucher', 'fund_move'];

/**
 * The files that have rows, in the order in which they are imported. Returns, price adjustments and cancellations of
 * earlier documents are signed rows in files of their own, since MISA may want those typed.
 */
export async function misaFiles(context: TaxpayerContext, period: DateFilters): Promise<Workbook[]> {
  const files: Workbook[] = [];
  async function add<Stored>(
    name: string,
    template: Template,
    query: Query<Stored>,
    rowOf: (row: Stored) => MisaRow | MisaRow[],
  ) {
    const selection = query as Selection<Stored>;
    if (!(await selection.clearOrderBy().limit(1).executeTakeFirst())) return;
    files.push({
      name: `misa/${name}`,
      sheets: [
        ({ batches }) => {
          async function* rows(): AsyncIterable<MisaRow[]> {
            for await (const stored of batches(selection, BATCH_SIZE)) yield stored.flatMap<MisaRow>(rowOf);
          }
          return misaSheet(template, rows());
        },
      ],
    });
  }

  await add('1-khach-hang', 'Khách hàng', selectParties(context, 'agent'), partyRow);
  await add('1-nha-cung-cap', 'Nhà cung cấp', selectParties(context, 'supplier'), partyRow);
  await add('1-hang-hoa', 'Vật tư hàng hóa', selectProducts(context), productRow);

  const isCompany = context.taxpayer.is_company === 1;
  for (const isCorrection of [false, true]) {
    const name = (file: string): string => `${isCorrection ? '3-dieu-chinh' : '2'}-${file}`;
    const only = (posting: string): Condition => {
      const isUsual = sql<SqlBool>`(${sql.ref(`${posting}.is_reversal`)} = 0
        and d.kind not in ('return', 'stock_out', 'debt_adjustment'))`;
      return isCorrection ? sql<SqlBool>`not ${isUsual}` : isUsual;
    };
    const purchases = selectPurchases(context, period).where(only('posted'));
    const goods = purchases.where('d.kind', 'in', ['stock_in', 'stock_out', 'debt_adjustment']);
    await add(name('mua-hang'), 'Chứng từ mua hàng nhập kho', goods, purchaseRow);
    await add(
      name('chi-phi-mua-hang'),
      'Chứng từ mua dịch vụ',
      purchases.where('d.kind', '=', 'landed_cost'),
      purchaseRow,
    );
    const sales = selectSales(context, period).where(only('s'));
    await add(name('ban-hang'), 'Chứng từ bán hàng', sales, (sale) => saleRows(sale, isCompany));
    const debts = selectDebtChanges(context, period).where('posted.is_reversal', '=', Number(isCorrection));
    await add(name('nghiep-vu-khac'), 'Chứng từ nghiệp vụ khác', debts, debtChangeRow);
    for (const [method, money] of [
      ['cash', 'tien-mat'],
      ['banking', 'tien-gui'],
    ] as const) {
      const vouchers = (kinds: DocumentKind[]) =>
        selectVouchers(context, period, kinds, method).where(only('posted'));
      await add(name(`thu-${money}`), 'Phiếu thu', vouchers(RECEIPTS), voucherRow);
      await add(name(`chi-${money}`), 'Phiếu chi', vouchers(PAYMENTS), voucherRow);
    }
  }
  return files;
}

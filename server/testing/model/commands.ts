import { containerMove, sparesDeposits } from './containers';
import { conversion } from './conversion';
import { counterSale } from './counter';
import { answer, count, lateCount } from './counts';
import { dueDateMove, paymentTerms } from './dues';
import { backdating, choice, chosen, command } from './inputs';
import { landedCost } from './landed-costs';
import { adjustment, categoryChange, fundMove, moneyOfCancelling, refund, voucher } from './money';
import { priceList, promotion } from './price-rules';
import { looseReturn, orderReturn, warrantyExchange } from './returns';
import { backOrder, creditLimit, sale } from './sales';
import { transfer, transferReceipt } from './transfers';
import { receipt } from './warehouse';
import { expectVerdict } from './world';

/** Picks a kind first, so that rare documents are cancelled as often as common ones. */
const cancellation = command(
  14,
  { kind: choice, document: choice, refund, backdating },
  async (world, input) => {
    const { both, books } = world;
    const path = chosen([...new Set(books.documents.map((document) => document.path))], input.kind);
    if (!path) return false;
    const document = chosen(
      books.documents.filter((other) => other.path === path),
      input.document,
    );
    const date = world.day(input.backdating);
    const money = moneyOfCancelling(world, document, input.refund);
    const reply = await both.post(`${path}/cancel/${document.id}`, {
      reason: 'Nhập nhầm',
      date,
      payment: money.payment,
    });
    if (books.isHeldBack(document)) return expectVerdict(reply, false, 409);
    // Which lot has what is the affair of the model in `ledgers/lots`.
    if (reply.body.errors?.details?.[0].startsWith('Lô ')) return false;
    const isCancelled = expectVerdict(
      reply,
      money.isAllowed && sparesDeposits(books, document, date) && books.cancel(document, date),
    );
    if (isCancelled) await money.note(date);
    if (isCancelled) world.cancelled.add(path);
    return isCancelled;
  },
);

export const COMMANDS = {
  stockIn: receipt(7, null),
  landedCost,
  supplierReturn: receipt(2, 'supplier_return'),
  internalUse: receipt(2, 'internal'),
  sale,
  counterSale,
  backOrder,
  priceList,
  promotion,
  creditLimit,
  paymentTerms,
  dueDateMove,
  orderReturn,
  looseReturn,
  warrantyExchange,
  count,
  lateCount,
  answer,
  conversion,
  transfer: transfer(4, 'out'),
  transferBack: transfer(3, 'back'),
  transferReceipt,
  collection: voucher(4, 'receipt', 'agents'),
  refundToAgent: voucher(1, 'payment', 'agents'),
  paymentToSupplier: voucher(1, 'payment', 'suppliers'),
  refundFromSupplier: voucher(1, 'receipt', 'suppliers'),
  income: voucher(1, 'receipt', 'category'),
  expense: voucher(1, 'payment', 'category'),
  categoryChange,
  fundMove,
  agentAdjustment: adjustment(3, 'agents'),
  supplierAdjustment: adjustment(1, 'suppliers'),
  containerMove,
  cancellation,
};

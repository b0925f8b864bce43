import { z } from 'zod';
import { Amount, fromText } from '../../../http/fields';
import { IdFilter } from '../../../http/list';
import { out } from '../../../http/replies';
import { readRoute, type Route } from '../../../http/route';
import { printQr } from '../../../print/printer';
import { BANKS } from '../../../../domain/vietqr';
import { paymentRequest } from '../../../papers';
import { requireFund } from '../../money';
import { orders, transferFor } from '../../selling';

const PaymentQr = z
  .object({
    amount: out.money,
    note: out.text,
    payload: out.maybeText.meta({
      description: "Null for the store's own picture, which carries neither amount nor note",
    }),
    image: out.text.meta({ description: 'A data URL' }),
    bank_name: out.maybeText,
    bank_account_number: out.maybeText,
    bank_account_name: out.maybeText,
  })
  .meta({ id: 'PaymentQr' });

export const paymentQrRoutes: Route[] = [
  readRoute(
    {
      path: '/banks',
      name: 'listBanks',
      summary: 'The banks that take VietQR transfers',
      permission: ['store-list', 'store-create', 'store-update', 'abilities-update'],
      data: z.array(z.object({ bin: out.text, name: out.text, full_name: out.text })),
    },
    async () => [...BANKS],
  ),
  readRoute(
    {
      path: '/order/:id/payment-qr',
      name: 'getOrderPaymentQr',
      summary: 'The code for paying an order by transfer, or null if the account has no bank set up',
      permission: ['order-list', 'order-update'],
      salesStaff: true,
      query: z.object({
        amount: fromText(Amount).optional().meta({ description: 'What is still due by default' }),
        fund_id: IdFilter.meta({ description: 'The bank account, if not the default one' }),
      }),
      data: PaymentQr.nullable(),
    },
    async (context, { id, query }) => {
      const order = await orders.load(context, id);
      const choice = { fund_id: query.fund_id, payment_method: 'banking' } as const;
      const fund = await requireFund(context.db, order.store_id, choice);
      const due = transferFor(order);
      const transfer = { ...due, amount: query.amount ?? due.amount, fund_id: fund.id };
      const request = await paymentRequest(context.db, transfer);
      if (!request) return null;
      const { source, account, note } = request;
      const facts = {
        ...transfer,
        note,
        bank_name: account.bank_name,
        bank_account_number: account.account_number,
        bank_account_name: account.account_name,
      };
      if ('image' in source) return { ...facts, ...source, payload: null };
      const svg = Buffer.from(await printQr(source.payload));
      return { ...facts, ...source, image: `data:image/svg+xml;base64,${svg.toString('base64')}` };
    },
  ),
];

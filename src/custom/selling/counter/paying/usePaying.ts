import { useEffect, useEffectEvent, useState } from 'react';
import { useTranslate } from 'react-admin';
import { distinct } from '../../../../../domain/collections';
import { formatMoney } from '../../../../../domain/money';
import type { Device, Sale } from '../../../../device';
import { splitRefusal } from '../../../../editor/lines/refusals';
import { checkPricedLine } from '../../../../editor/pricing/pricedLine';
import { useAccess } from '../../../../providers/access';
import { errorMessage, isRefusal } from '../../../../providers/apiError';
import { refreshData } from '../../../../providers/queryClient';
import { useToast } from '../../../../providers/useApi';
import { useFundAmong, useLastFund, type FundChoice } from '../../../../ui/inputs/FundBox';
import { takeScans } from '../../../../ui/keyboard/waitingScans';
import type { OrderLine } from '../../orders/orderType';
import type { Basket } from '../basket/basket';
import type { PricedBasket } from '../basket/pricedBasket';
import { isMiscounted } from '../basket/swaps';
import type { BasketKeeper } from '../basket/useBaskets';
import { buzz } from '../finding/buzz';
import { asPosted, type Receipt } from '../receipt/receipt';
import { saleOf, type Waivers } from './saleOf';
import { settle, type Settlement } from './settlement';
import { useArrival } from './useArrival';

export interface Paying {
  settlement: Settlement;
  till: FundChoice;
  account: FundChoice;
  pay: () => void;
  /** Sells past the customer's limit or overdue debt, for those who may. */
  payAnyway: (() => void) | undefined;
  isSending: boolean;
  /** Why the basket on screen was not sold. */
  failure: string | undefined;
  problemsOf: (line: OrderLine) => string | undefined;
}

interface PayingOptions {
  device: Device;
  keeper: BasketKeeper;
  priced: PricedBasket;
  onSold: (receipt: Receipt) => void;
  onRefused: (isOfLines: boolean) => void;
}

interface Refusal {
  basketId: string;
  /** Undefined for what the screen itself finds wrong, which it words afresh as that is mended. */
  message?: string;
  /** Each lasts until its line changes. */
  lines?: Map<string, string>;
  /** What would overrule it. */
  waivers?: Waivers;
  /** Whose credit was refused, and how much. The refusal says nothing of another. */
  credit?: string;
}

const editionOf = ({ key, unit, quantity, unit_price }: OrderLine): string =>
  [key, unit, quantity, unit_price].join();

export function usePaying({ device, keeper, priced, onSold, onRefused }: PayingOptions): Paying {
  const { basket, lines, totals } = priced;
  const { store_id, funds } = device.setup;
  const translate = useTranslate();
  const toast = useToast();
  const { user, has, can } = useAccess();
  const offered = funds.filter(({ is_default }) => is_default || has('funds', store_id));
  // The till is the device's, so that a shift which is opened in another takes the sales with it.
  const [, rememberTill] = useLastFund(store_id, 'cash');
  const till = { ...useFundAmong(offered, store_id, 'cash'), pick: rememberTill };
  const account = useFundAmong(offered, store_id, 'banking');
  const [sendingId, setSendingId] = useState<string>();
  const [lastRefusal, setRefusal] = useState<Refusal>();
  const settlement = settle(totals.total, basket);
  useArrival(store_id, keeper, basket, settlement.transfer > 0 ? account.id : undefined);
  const credit = [basket.agency_id, settlement.credit].join();
  const isCurrent = lastRefusal?.basketId === basket.id && (lastRefusal.credit ?? credit) === credit;
  const refusal = isCurrent ? lastRefusal : undefined;
  const checkOf = (line: OrderLine): string | undefined => Object.values(checkPricedLine(line))[0];
  const hasWrongLine = lines.some(checkOf);

  function objection(): string | undefined {
    const typed = basket.discount_amount ?? 0;
    if (hasWrongLine) return translate('lines.see_marked');
    if (priced.swaps.some(isMiscounted)) return translate('containers.whole');
    if (!(typed >= 0 && typed <= totals.sub_total)) return translate('counter.problems.discount');
    if (settlement.problem === 'no_change_on_transfer') return translate('payment.no_change_on_transfer');
    return (
      settlement.problem &&
      translate(`counter.problems.${settlement.problem}`, { amount: formatMoney(settlement.short) })
    );
  }

  /** What was scanned during a payment is the next customer's, and must not join the basket that comes back. */
  function leaveOutScans(): string {
    const names = distinct(takeScans().map((code) => device.findByCode(code)[0]?.name ?? code));
    return names.length > 0 ? ` ${translate('counter.left_out', { names: names.join(', ') })}` : '';
  }

  function refuse({ client_id: basketId, over_limit, allow_overdue }: Sale, error: unknown): void {
    const { byLine, others } = splitRefusal(error, { linesField: 'details' });
    const marked = new Map<string, string>();
    for (const [index, problems] of byLine)
      if (lines[index]) marked.set(editionOf(lines[index]), Object.values(problems).join(' '));
    const barred = (['over_limit', 'allow_overdue'] as const).find((name) => name in others);
    const waivers = barred && { over_limit, allow_overdue, [barred]: true };
    const isShown = keeper.read().basket.id === basketId;
    const message = errorMessage(error) + (isShown && isRefusal(error) ? leaveOutScans() : '');
    setRefusal({ basketId, message, lines: marked, waivers, credit: barred && credit });
    if (isShown) onRefused(marked.size > 0);
    else toast.failure(error);
    if (isRefusal(error)) keeper.markSent(basketId, undefined);
    // The cashier is already reaching for the next customer's goods.
    buzz();
  }

  async function send(id: string, { sale, receipt }: NonNullable<Basket['sent']>): Promise<void> {
    try {
      const order = await device.submit(sale);
      // Another tab, or a second press, has finished it already.
      if (!keeper.find(id)) return;
      const final = order ? asPosted(receipt, order) : receipt;
      keeper.close(id, final);
      onSold(final);
      if (order) refreshData();
    } catch (error) {
      refuse(sale, error);
    } finally {
      setSendingId(undefined);
    }
  }

  function pay(waivers?: Waivers): void {
    if (lines.length === 0 || sendingId === basket.id || !keeper.find(basket.id)) return;
    if (!basket.sent && objection()) {
      setRefusal({ basketId: basket.id });
      buzz();
      return onRefused(hasWrongLine);
    }
    const sent =
      basket.sent ??
      saleOf(device, priced, {
        settlement,
        tillId: till.id,
        accountId: account.id,
        seller: user.name,
        waivers,
      });
    keeper.markSent(basket.id, sent);
    setSendingId(basket.id);
    setRefusal(undefined);
    void send(basket.id, sent);
  }

  // The page was closed or reloaded in mid-payment.
  const resume = useEffectEvent(() => {
    const state = keeper.read();
    for (const { id, sent } of [state.basket, ...state.held]) if (sent) void send(id, sent);
  });
  // oxlint-disable-next-line react/set-state-in-effect -- `send` sets state only once the device has answered.
  useEffect(() => resume(), []);

  return {
    settlement,
    till,
    account,
    pay: () => pay(),
    payAnyway: refusal?.waivers && can('debt-update') ? () => pay(refusal.waivers) : undefined,
    isSending: sendingId === basket.id,
    failure: refusal && (refusal.message ?? objection()),
    problemsOf: (line) => refusal && (checkOf(line) ?? refusal.lines?.get(editionOf(line))),
  };
}

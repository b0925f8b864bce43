import type { ReactNode } from 'react';
import { receiptBars } from '../../../../../domain/barcodes';
import { formatInstant } from '../../../../../domain/dates';
import { formatMoney } from '../../../../../domain/money';
import {
  ifAny,
  lookUpFacts,
  printedName,
  SALES_NOTE,
  transferCaption,
  type Fact,
} from '../../../../../domain/paper-facts';
import { formatQuantity } from '../../../../../domain/quantity';
import type { CounterSetup } from '../../../../device';
import { totalFacts, type Receipt } from './receipt';
import { barsOf, transferSymbol } from './symbols';

/** Two dots of a 203 dpi head, so that every bar prints at its own width. */
const BAR_MM = 0.25;

function Bars({ paymentCode }: { paymentCode: string }): ReactNode {
  const bars = barsOf(receiptBars(paymentCode));
  const path = [...bars.matchAll(/1+/g)].map(
    ({ index, 0: { length } }) => `M${index} 0h${length}v1h-${length}z`,
  );
  return (
    <svg
      viewBox={`0 0 ${bars.length} 1`}
      width={`${bars.length * BAR_MM}mm`}
      height="10mm"
      preserveAspectRatio="none"
      shapeRendering="crispEdges"
    >
      <path d={path.join('')} />
    </svg>
  );
}

function Facts({ facts }: { facts: Fact[] }): ReactNode {
  return facts.map(({ label, value, strong }) => (
    <div key={label} className={strong ? 'row strong' : 'row'}>
      <span>{label}</span> <span>{value}</span>
    </div>
  ));
}

function Remarks({ facts }: { facts: Fact[] }): ReactNode {
  return (
    <section>
      {facts.map(({ label, value }) => (
        <div key={label}>
          {label}: {value}
        </div>
      ))}
    </section>
  );
}

/** The sales note, as the server prints it on a roll. */
export function ReceiptPaper({ receipt, setup }: { receipt: Receipt; setup: CounterSetup }): ReactNode {
  const { code, payment_code, customer, amounts, paid, remarks = [] } = receipt;
  const { name, details, logo } = setup.letterhead;
  const account = setup.funds.find(({ kind }) => kind === 'banking');
  const symbol =
    account && paid < amounts.total && transferSymbol(account, amounts.total - paid, payment_code);
  const people = [
    { label: 'Khách hàng', value: customer.name },
    ...ifAny('Điện thoại', customer.phone),
    { label: 'Người bán', value: receipt.seller },
    ...(receipt.invoice ? lookUpFacts(receipt.invoice) : []),
  ];
  return (
    <>
      <section className="centred">
        {logo && <img className="logo" src={logo} alt="" />}
        <div className="strong">{name}</div>
        {details.map((text) => (
          <small key={text}>{text}</small>
        ))}
        <div className="title">{SALES_NOTE.title}</div>
        {[code, formatInstant(receipt.sold_at)].filter(Boolean).join(' · ')}
      </section>
      <Remarks facts={people} />
      <section>
        {receipt.lines.map((line, index) => (
          <div key={index} className="line">
            {printedName(line)}
            {line.lots?.map((lot) => (
              <div key={lot}>{lot}</div>
            ))}
            <div className="row">
              <span>
                {formatQuantity(line.quantity)} {line.unit} × {formatMoney(line.unit_price)}
              </span>{' '}
              <span>{formatMoney(line.sub_total)}</span>
            </div>
          </div>
        ))}
      </section>
      <section>
        <Facts facts={totalFacts(receipt)} />
      </section>
      {remarks.length > 0 && <Remarks facts={remarks} />}
      {symbol && (
        <section className="centred">
          <img className="qr" src={symbol.image} alt="" />
          {transferCaption(account, symbol.note).map((text) => (
            <small key={text}>{text}</small>
          ))}
        </section>
      )}
      <section className="centred">
        <Bars paymentCode={payment_code} />
        <small>{payment_code}</small>
        <i>{SALES_NOTE.farewell}</i>
      </section>
    </>
  );
}

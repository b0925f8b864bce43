import { now } from '../../../db/instants';
import type { Row } from '../../../db/types';
import { TIMING } from '../../../viettel/client';

/** The provider may still be working on a request for this long after we stop waiting for it. */
const QUIET_MS = 90_000;
const FIRST_CHECK_MS = 30_000;
const PENDING_CHECK_MS = 5 * 60_000;
const SIGN_IN_PAUSE_MS = 6 * 3_600_000;
const DAY_MS = 86_400_000;
const FOLLOW_MS = 30 * DAY_MS;

const after = (ms: number): string => new Date(Date.now() + ms).toISOString();

/** Whether a look-up could still tell us something. */
export function isUnsettled({
  status,
  unanswered,
  invoice_no,
  issued_at,
  tax_status,
}: Row<'invoices'>): boolean {
  if (status === 'pending') return true;
  if (status === 'refused') return invoice_no === null && unanswered > 0;
  return issued_at === null || (tax_status !== 'accepted' && tax_status !== 'rejected');
}

function waitFor({ sent_at }: { sent_at: string }): number {
  return Math.max(FIRST_CHECK_MS, (Date.now() - Date.parse(sent_at)) / 4);
}

/** Ever less often. A pending invoice is followed for as long as it takes. */
export function nextCheck(invoice: Row<'invoices'>): string | null {
  const age = Date.now() - Date.parse(invoice.sent_at);
  const wait = waitFor(invoice);
  if (invoice.status === 'pending') return after(Math.min(wait, PENDING_CHECK_MS));
  return isUnsettled(invoice) && age < FOLLOW_MS ? after(wait) : null;
}

/** Files that could not be fetched are asked for until they come. */
export function nextFetch(invoice: Row<'invoices'>): string {
  return after(Math.min(waitFor(invoice), DAY_MS));
}

/** A counter sale that could not be invoiced is tried ever less often too. */
export function nextTry(queuedAt: string): string {
  return after(Math.min(waitFor({ sent_at: queuedAt }), DAY_MS));
}

/** A password that is tried over and over could get the account locked. */
export function nextSignIn(): string {
  return after(SIGN_IN_PAUSE_MS);
}

/** A process that dies while it invoices a counter sale holds the others up until then. */
export function turnEnds(): string {
  return after(TIMING.createMs + QUIET_MS);
}

/** When an invoice whose send went unanswered may be sent again. */
export function quietUntil(): string {
  return after(QUIET_MS);
}

/** Whoever commits these may send once, and nobody else may until `send_after`. */
export function claim(unansweredBefore: number) {
  return {
    status: 'pending',
    sent_at: now(),
    send_after: after(TIMING.createMs + QUIET_MS),
    check_at: after(FIRST_CHECK_MS),
    unanswered: unansweredBefore + 1,
  } as const;
}

import type { PaymentMethod } from './documents';

/** The two funds that a store begins with. */
export const STARTING_FUNDS: Record<PaymentMethod, string> = { cash: 'Tiền mặt', banking: 'Ngân hàng' };

export const OTHER_KIND: Record<PaymentMethod, PaymentMethod> = { cash: 'banking', banking: 'cash' };

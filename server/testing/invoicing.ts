import { MOCK_PASSWORD } from '../viettel/mock';
import { nextSerial } from './accounts';

/** What a store needs to issue VAT invoices, with an account of its own at the mock provider. */
export function invoicingFields() {
  return {
    invoice_username: `seller${nextSerial()}`,
    invoice_password: MOCK_PASSWORD,
    template_code: '1/001',
    invoice_series: 'C26TAA',
  };
}

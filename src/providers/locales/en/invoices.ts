import type * as vi from '../vi/invoices';

export const messages: typeof vi.messages = {
  resources: {
    invoices: {
      name: 'E-invoices',
      empty: 'To issue an invoice, open an approved order or select several in the list of orders.',
      search: 'Search number, order, buyer',
      sum: 'Total in force',
      fields: {
        invoice_no: 'Invoice number',
        order_code: 'Order',
        kind: 'Kind',
        buyer: {
          name: 'Buyer',
          tax_code: 'Tax code',
          address: 'Address',
          email: 'Email',
        },
        edits_buyer: 'Enter other details for the buyer',
        sub_total: 'Before VAT',
        tax_status: 'Tax authority',
        tax_authority_code: "Tax authority's code",
        reservation_code: 'Look-up code',
        template: 'Template and series',
        issued_at: 'Issued at',
        created_by_name: 'Made by',
        parent_no: 'For invoice',
        document_code: 'From document',
        reason: 'Reason',
        agreement: 'Written agreement',
        agreement_date: 'Date of agreement',
      },
    },
  },
  invoices: {
    panel: 'Invoice',
    unnumbered: 'No number yet',
    no_tax_code: 'No tax code',
    sample: 'Sample',
    samples: 'The invoices here are samples for trying things out. They have no legal force.',
    chain: 'Invoices of order %{code}',
    see: 'See the invoice',
    download: 'Download %{name}',
    download_zip: 'Download zip',
    at_most: 'Select at most %{limit} at a time',
    check_again: 'Check again',
    checked: 'Asked Viettel: %{state}.',
    send_to_tax: 'Send to the tax authority',
    due: 'the invoice has yet to be adjusted by %{total} VNĐ.',
    change_due: 'The order has an invoice, so this document needs an adjustment invoice.',
    kinds: {
      original: 'Original',
      replacement: 'Replacement',
      money_adjustment: 'Money adjustment',
      info_adjustment: 'Information adjustment',
    },
    statuses: {
      pending: 'Pending',
      issued: 'Issued',
      replaced: 'Replaced',
      refused: 'Refused',
    },
    tax_statuses: {
      not_sent: 'Not sent',
      sent: 'Answer awaited',
      accepted: 'Accepted',
      rejected: 'Rejected',
      other: 'Unknown',
    },
    order_statuses: {
      none: 'Not invoiced',
      pending: 'Pending',
      issued: 'Invoiced',
    },
    change_statuses: {
      none: 'No adjustment needed',
      due: 'Adjustment due',
      pending: 'Pending',
      issued: 'Adjusted',
    },
    outcomes: {
      issued: 'Issued',
      pending: 'Pending',
      unconfirmed: 'Needs confirming',
      failed: 'Not issued',
    },
    lines: {
      name: 'Goods and services',
      net: 'Amount',
      discount: 'Discount %{amount}',
    },
    notices: {
      pending: {
        title: 'Viettel has not confirmed the invoice',
        text: 'It may have been issued, so do not make it again elsewhere. Sokho looks it up, and sends it again only if Viettel has none.',
      },
      refused: {
        title: 'The invoice was not issued',
        text: 'Once the cause is put right, you can try again.',
      },
      replaced: {
        title: 'This invoice is no longer in force',
        text: 'It was replaced by invoice',
      },
      not_sent: {
        title: 'Not sent to the tax authority',
        text: 'Viettel has issued the invoice, but has not passed it on.',
      },
      sent: {
        title: 'Waiting for the tax authority',
        text: 'Sokho will record the answer when it comes.',
      },
      rejected: {
        title: 'The tax authority rejected it',
        text: 'Read the reason on the S-Invoice site, then replace or adjust the invoice.',
      },
      other: {
        title: "The tax authority's answer is unclear",
        text: 'Look this invoice up on the S-Invoice site.',
      },
    },
    issue: {
      open: 'Issue invoice',
      title: 'Invoice order %{code}',
      preview: 'Preview',
      submit: 'Issue',
      final: 'An issued invoice cannot be cancelled. It can only be adjusted or replaced.',
      issued: 'Invoice %{number} issued.',
      pending: 'Viettel has not confirmed the invoice. Sokho will look it up again.',
      zero_title: 'Issue with VAT at 0%?',
      zero_confirm: 'Issue at 0% anyway',
    },
    selection: {
      open: 'Issue %{smart_count} invoice |||| Issue %{smart_count} invoices',
      title: 'Invoice %{smart_count} order |||| Invoice %{smart_count} orders',
      done: '%{issued} of %{total} issued.',
    },
    correct: {
      title: 'Is something wrong on it?',
      methods:
        "Adjust or replace it if the buyer's details are wrong. Later corrections must use the method chosen first.",
      not_now:
        'Its details cannot be corrected now: it awaits Viettel or the tax authority, or the method chosen earlier rules it out.',
      money:
        'To change the money, make a return or a debt adjustment for the order. Its invoice comes ready filled in.',
      agreement_hint: 'The title or number of the paper signed with the buyer',
      replacement: {
        open: 'Replace',
        title: 'Replace invoice %{number}',
        effect: 'The new invoice has the same goods and amounts. The old one loses its force.',
      },
      info_adjustment: {
        open: 'Adjust information',
        title: 'Adjust the information of invoice %{number}',
        effect:
          'The old invoice stays in force. The adjustment states the right details and changes no amount.',
      },
      money_adjustment: {
        open: 'Issue adjustment invoice',
        title: 'Adjust the money of invoice %{number}',
        effect: 'The amounts come from the posted document, so that invoices and books agree.',
      },
    },
    mail: {
      open: 'Email',
      title: 'Send invoice %{number}',
      hint: 'Viettel sends the invoice to this address',
      send: 'Send',
      sent: 'Invoice sent to %{email}.',
    },
    off: {
      title: 'E-invoicing is off',
      server: 'To use e-invoices, whoever runs the server must set VIETTEL_BASE_URL and restart Sokho.',
      store:
        "To issue invoices, enter the Viettel S-Invoice account, template and series in the store's settings.",
      ask_owner: "The store's owner can turn it on in the store's settings.",
    },
    usage: {
      title: 'E-invoice numbers',
      used: 'Used',
      unused: 'Unused',
      total: 'Total',
      low: 'Invoice numbers left: %{unused} (warning level: %{limit}). Buy more from Viettel.',
      none_left: 'No invoice numbers are left. Buy more from Viettel.',
      asking: 'Asking Viettel...',
      unknown: "Viettel has given no figures. Test the connection in the store's settings.",
      checked_at: 'From Viettel at %{time}',
    },
    connection: {
      test: 'Test the connection',
      works: 'Connected to Viettel. The template and series can be used.',
      choose_template: "Signed in, but the template and series do not match. Choose one of the account's:",
      no_templates: 'Signed in, but this tax code has no invoice template. Register one with Viettel.',
    },
  },
};

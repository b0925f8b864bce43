import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { type TranslateFunction, useTranslate } from 'react-admin';
import { formatDay } from '../../../../domain/dates';
import { formatMoney } from '../../../../domain/money';
import { type Listing, RETURN_FIGURES, type ReturnFigure } from '../../../../domain/vat-return';
import { documentPath } from '../../../kinds';
import { useAccess } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { useApiQuery } from '../../../providers/useApi';
import { Columns } from '../../../ui/Columns';
import { DownloadButton } from '../../../ui/DownloadButton';
import { PageHeader } from '../../../ui/PageHeader';
import { Section } from '../../../ui/Section';
import { useOneStore } from '../../../ui/shownStore';
import { Loaded } from '../../../ui/states';
import { type Figure, FigureTable } from '../../../editor/links/FigureTable';
import { during, listPath } from '../../../editor/links/listPath';
import { PeriodPicker, usePeriod } from '../../../editor/links/PeriodPicker';
import { PrintReport } from '../../../editor/printing/PrintReport';
import { WorkingFigures } from '../rules/WorkingFigures';
import { payableRow, vatRows } from './vatRows';

type VatReturn = Schemas['VatReturn'];

const SUBTOTALS: ReturnFigure[] = ['deductible_vat', 'output_vat'];
const ASSUMED = ['sales', 'purchases', 'cash', 'credit', 'left_out'];

function formRows(figures: VatReturn, translate: TranslateFunction): Figure[] {
  return RETURN_FIGURES.map(([name, box]) =>
    name === 'vat_payable'
      ? payableRow(figures, translate)
      : {
          label: `${box ? `[${box}] ` : ''}${translate(`fields.${name}`)}`,
          amount: figures[name],
          level: SUBTOTALS.includes(name) ? 'subtotal' : undefined,
        },
  );
}

function cashRuleRows({ cash_rule }: VatReturn, translate: TranslateFunction): Figure[] {
  return cash_rule.map((bill) => ({
    label: `${bill.code} · ${bill.party_name}`,
    detail: [
      formatDay(bill.invoice_date),
      ...(['in_cash', 'overdue'] as const).map(
        (part) => bill[part] > 0 && `${translate(`fields.${part}`)} ${formatMoney(bill[part])}`,
      ),
      bill.is_earlier && translate('fields.of_earlier_period'),
    ]
      .filter(Boolean)
      .join(' · '),
    amount: bill.lost_vat,
    to: documentPath(bill.document_kind, bill.document_id),
  }));
}

export function VatPage(): ReactNode {
  const translate = useTranslate();
  const { can } = useAccess();
  const store_id = useOneStore();
  const { startDate, endDate } = usePeriod();
  const query = {
    store_id,
    'date[startDate]': startDate ?? undefined,
    'date[endDate]': endDate ?? undefined,
  };
  const figures = useApiQuery('/tax/vat', { query });

  function linksOf({ taxpayer }: VatReturn): Parameters<typeof vatRows>[1] {
    const filters = {
      store_id,
      ...during(startDate, endDate),
      whole_taxpayer: taxpayer.stores.length > 1 ? 1 : null,
    };
    const to = (listing: Listing) => (vat?: number) => listPath(`/tax/vat/${listing}`, { ...filters, vat });
    const unclaimed = listPath('/month-end/purchase-vat', { ...filters, unclaimed: 1 });
    return {
      sales: to('sales'),
      purchases: to('purchases'),
      unclaimed: can('debt-list') ? unclaimed : undefined,
    };
  }

  return (
    <>
      <PageHeader title={translate('fields.vat_return')}>
        <PrintReport path="/tax/vat/export-pdf" filters={query} />
        <DownloadButton label={translate('list.export')} path="/tax/vat/export" query={query} />
      </PageHeader>
      <WorkingFigures />
      <PeriodPicker />
      <Loaded query={figures}>
        {({ data }) => (
          <>
            <Typography color="textSecondary" sx={{ mb: 2 }}>
              {[
                data.taxpayer.name,
                data.taxpayer.tax_code,
                data.taxpayer.stores.map(({ name }) => name).join(', '),
              ].join(' · ')}
            </Typography>
            <Columns
              aside={<FigureTable title={translate('taxes.vat.form')} rows={formRows(data, translate)} />}
            >
              <FigureTable
                title={translate('taxes.vat.by_rate')}
                rows={vatRows(data, linksOf(data), translate)}
              />
              <FigureTable title={translate('fields.lost_vat')} rows={cashRuleRows(data, translate)} />
              <Section title={translate('taxes.vat.assumptions')}>
                <Stack component="ul" spacing={1} sx={{ m: 0, pl: 2.5 }}>
                  {ASSUMED.map((name) => (
                    <Typography key={name} component="li" variant="body2" color="textSecondary">
                      {translate(`taxes.vat.assumed.${name}`)}
                    </Typography>
                  ))}
                </Stack>
              </Section>
            </Columns>
          </>
        )}
      </Loaded>
    </>
  );
}
